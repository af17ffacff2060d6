// The npm package's own WebSocket tracker: node --input-type=module - HOST PORT < tracker.mjs
// Run it in the folder that has node_modules. It prints "listening", then each message it is sent.
import Server from 'bittorrent-tracker/server'

const [host, port] = process.argv.slice(2)
const server = new Server({ udp: false, http: false, ws: true, stats: false })
server.on('warning', () => {})
server.ws.on('connection', socket => socket.on('message', text => console.log(String(text))))
server.listen(Number(port), host, () => console.log('listening'))
