// Usage: node node.js MODULE
// Runs bike-bare, built for WebAssembly, on the standard input and output.
"use strict";

const fs = require("node:fs");

/** Returns a function that runs the module on an input, and gives its output and each operation's µs. */
function load(path) {
  const compiled = new WebAssembly.Module(fs.readFileSync(path));
  return (input) => {
    const run = { status: undefined, output: [], times: [] };
    const view = (start, length) => new Uint8Array(exports.memory.buffer, start, length);
    const node = {
      read: (start, length) => input.copy(view(start, length)),
      write: (start, length) => run.output.push(view(start, length).slice()),
      signal: (starts) => run.times.push(1e3 * performance.now() - (starts ? 0 : run.times.pop())),
      exit: (status) => {
        run.status = status;
        throw run;
      },
    };
    const { exports } = new WebAssembly.Instance(compiled, { node });
    try {
      exports._start();
    } catch (thrown) {
      if (thrown !== run) throw thrown;
    }
    if (run.status !== 0) throw new Error(`${path} ended with status ${run.status}`);
    return { output: Buffer.concat(run.output), times: run.times };
  };
}

module.exports = load;
if (require.main === module) process.stdout.write(load(process.argv[2])(fs.readFileSync(0)).output);
