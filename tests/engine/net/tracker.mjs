// The npm package's own WebSocket tracker: node --input-type=module - HOST PORT [PEM] < tracker.mjs
// Run it in the folder that has node_modules. It prints "listening", then each message it is sent.
import fs from 'node:fs'
import tls from 'node:tls'
import Server from 'bittorrent-tracker/server'

const [host, port, pem] = process.argv.slice(2)
const server = new Server({ udp: false, http: false, ws: true, stats: false })
server.on('warning', () => {})
server.ws.on('connection', socket => socket.on('message', text => console.log(String(text))))
const announce = () => console.log('listening')
if (pem) {
  const both = fs.readFileSync(pem)
  const front = tls.createServer({ key: both, cert: both }, s => server.http.emit('connection', s))
  server.listen(0, '127.0.0.1', () => front.listen(Number(port), host, announce))
} else {
  server.listen(Number(port), host, announce)
}
