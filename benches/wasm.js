// Usage: node wasm.js INPUT BASE MODULE...
// Runs builds of bike-bare in turns, and prints a row for each module: its speed against the base's.
"use strict";

const assert = require("node:assert");
const fs = require("node:fs");
const path = require("node:path");
const load = require("../crates/bike-bare/node.js");

const ROUNDS = 101;

const input = fs.readFileSync(process.argv[2]);
const names = process.argv.slice(3);
const modules = names.map(load);
const rounds = Array.from({ length: ROUNDS }, () => modules.map((run) => run(input)));
const median = (figure) => rounds.map(figure).sort((a, b) => a - b)[ROUNDS >> 1];

for (let side = 1; side < names.length; side++) {
  assert.deepEqual(rounds[0][side].output, rounds[0][0].output);
  const cells = rounds[0][0].times.map((_, operation) => {
    const ratio = median((round) => round[0].times[operation] / round[side].times[operation]);
    const times = [side, 0].map((who) => median((round) => round[who].times[operation]).toFixed(0));
    return `**${ratio.toFixed(2)}** (${times.join(" / ")})`;
  });
  console.log(`| ${path.basename(names[side])}, µs | ${cells.join(" | ")} |`);
}
