// Prints Khronos's errors and warnings for each .glb in a folder, as JSON.
const fs = require("fs");
const path = require("path");
const [modules, folder] = process.argv.slice(2);
const validator = require(path.join(modules, "gltf-validator"));

(async () => {
  const found = {};
  for (const name of fs.readdirSync(folder)) {
    const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(path.join(folder, name))));
    found[name] = report.issues.messages.filter((each) => each.severity < 2);
  }
  console.log(JSON.stringify(found));
})();
