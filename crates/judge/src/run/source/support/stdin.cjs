// Loaded before a JavaScript program, to give it what it finds on Baekjoon: a Linux system in whose
// root folder it runs, so that `/dev/stdin`, `./dev/stdin` and `dev/stdin` all name the input.
const fs = require("fs");

const isInput = (path) => typeof path === "string" && /(^|[\\/])dev[\\/]stdin$/.test(path);

function redirect(owner, name, instead) {
  const original = owner[name];
  owner[name] = (path, ...rest) => (isInput(path) ? instead(...rest) : original(path, ...rest));
}

redirect(fs, "readFileSync", (...rest) => fs.readFileSync(0, ...rest));
redirect(fs, "readFile", (...rest) => fs.readFile(0, ...rest));
redirect(fs.promises, "readFile", async (...rest) => fs.readFileSync(0, ...rest));
redirect(fs, "createReadStream", (options) => {
  const given = typeof options === "string" ? { encoding: options } : options;
  return fs.createReadStream(null, { ...given, fd: 0 });
});
redirect(fs, "openSync", () => 0);
redirect(fs, "statSync", (...rest) => fs.fstatSync(0, ...rest));
redirect(fs, "existsSync", () => true);

// Many programs read a test file of their own unless they are on Linux.
Object.defineProperty(process, "platform", { value: "linux" });
