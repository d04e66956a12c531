// Runs a solution as the real judge's Node did, on any system: with 64 MiB of stack, as on Linux,
// and with /dev/stdin. `--stack-size` only moves V8's limit, but a worker really gets its stack.
const fs = require("fs");
const { Worker, isMainThread, workerData } = require("worker_threads");

if (isMainThread) {
  const script = require("path").resolve(process.argv[2]);
  new Worker(__filename, { workerData: script, resourceLimits: { stackSizeMb: 64 } })
    .on("error", report)
    .on("exit", (code) => (process.exitCode = code));
} else {
  supplyStandardInput();
  supplyStandardOutput();
  Object.defineProperty(process, "platform", { value: "linux" });
  const modules = require("module");
  modules.syncBuiltinESMExports();
  process.argv[1] = workerData;
  modules.runMain(workerData);
}

function report(error) {
  const isOwn = (line) => !/^\s+at /.test(line) || !(line.includes("node:") || line.includes(__filename));
  console.error(String(error?.stack ?? error).split("\n").filter(isOwn).join("\n"));
}

function supplyStandardInput() {
  const isStdin = (path) => /(^|[\\/])dev[\\/]stdin$/.test(String(path));
  const { readFile, readFileSync, openSync, existsSync, createReadStream } = fs;
  fs.readFile = (path, ...rest) => readFile(isStdin(path) ? 0 : path, ...rest);
  fs.readFileSync = (path, ...rest) => readFileSync(isStdin(path) ? 0 : path, ...rest);
  fs.openSync = (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest));
  fs.existsSync = (path) => isStdin(path) || existsSync(path);
  fs.createReadStream = (path, options) => {
    if (!isStdin(path)) return createReadStream(path, options);
    const own = typeof options === "string" ? { encoding: options } : options;
    return createReadStream(null, { ...own, fd: 0, autoClose: false });
  };
  let stdin;
  const get = () => (stdin ??= fs.createReadStream("/dev/stdin"));
  Object.defineProperty(process, "stdin", { get });
}

// A worker's own streams wait for its event loop, so a solution that hangs would print nothing.
function supplyStandardOutput() {
  for (const [name, fd] of [["stdout", 1], ["stderr", 2]]) {
    process[name].fd = fd;
    process[name].write = (chunk, ...rest) => {
      fs.writeSync(fd, chunk);
      rest.filter((done) => typeof done === "function").forEach((done) => process.nextTick(done));
      return true;
    };
  }
}
