#!/usr/bin/env bash
# Usage: versus.sh COMMIT [BACKEND...]
# Builds one program from today's core and that of a commit, and races the two. With "small" for
# BACKEND it compares them on a Cortex-M4 and in WebAssembly.
set -euo pipefail

commit=$(git rev-parse --verify --short "$1^{commit}")
shift
work=$PWD/target/versus

if [ ! -d "$work/$commit" ]; then
  mkdir -p "$work/$commit"
  git archive "$commit" Cargo.toml README.md crates | tar -x -C "$work/$commit"
  # Cargo links two packages of one name only if their versions differ.
  sed -i -e 's/^version.workspace = true/version = "0.0.0"/' "$work/$commit/crates/bike-core/Cargo.toml"
fi

if [ "$*" = small ]; then
  exec scripts/small-targets.sh crates/bike-core "target/versus/$commit/crates/bike-core"
fi

cat >"$work/Cargo.toml" <<MANIFEST
[workspace]
exclude = ["$commit"]

[package]
name = "versus"
edition = "2024"

[[bin]]
name = "versus"
path = "../../benches/src/bin/versus.rs"

[dependencies]
base = { package = "bike-core", path = "$commit/crates/bike-core" }
bike-core.path = "../../crates/bike-core"
bike-testkit = { path = "../../crates/bike-testkit", features = ["race"] }
getrandom = { version = "0.4", features = ["sys_rng"] }
MANIFEST
cp Cargo.lock "$work"
cd "$work"
cargo rustc --quiet --release --target-dir builds -- --cfg bike_base --check-cfg 'cfg(bike_base)'
# Processes that take turns must share a CPU, since a virtual machine's CPUs differ in speed.
exec taskset --cpu-list "$(taskset --cpu-list --pid $$ | grep -oE '[0-9]+$')" builds/release/versus "$@"
