#!/usr/bin/env bash
# Usage: small-targets.sh TODAY BASE
# Builds bike-bare on the two copies of bike-core, and compares them at level 1: in instructions on a
# Cortex-M4, and in time in WebAssembly.
set -euo pipefail

work=$PWD/target/versus/small
mkdir -p "$work"

# Usage: build NAME CORE TARGET [FLAGS]
build() {
  cat >"$work/Cargo.toml" <<MANIFEST
[workspace]

[package]
name = "bike-bare"
edition = "2024"

[[bin]]
name = "bike-bare"
path = "../../../crates/bike-bare/src/main.rs"

[dependencies]
bike-core = { path = "../../../$2", default-features = false }
MANIFEST
  cp Cargo.lock "$work"
  rustup --quiet target add "$3"
  RUSTFLAGS=${4:-} cargo rustc --quiet --release --manifest-path "$work/Cargo.toml" --target "$3" \
    --target-dir "$work/builds" -- --cfg bike_base --allow unexpected_cfgs --allow dead_code
  [[ $3 == wasm32-* ]] && suffix=.wasm || suffix=
  cp "$work/builds/$3/release/bike-bare$suffix" "$work/$1"
}

# An honest exchange: two seeds, and the number of the first parameter set.
{ printf a && head -c 128 /dev/urandom && printf '\0'; } >"$work/input"

cargo build --quiet --locked --release -p bike-tracer --target-dir "$work/builds"
for side in "today $1" "base $2"; do
  read -r name core <<<"$side"
  build "$name" "$core" thumbv7em-none-eabi
  : >"$work/$name.counts"
  BIKE_TRACER_MAILBOX=$work/$name.counts qemu-arm -plugin "$work/builds/release/libbike_tracer.so" \
    "$work/$name" <"$work/input" >"$work/$name.output"
  build "$name.wasm" "$core" wasm32-unknown-unknown
  build "$name-simd128.wasm" "$core" wasm32-unknown-unknown -Ctarget-feature=+simd128
done
cmp "$work"/{today,base}.output

echo "Times faster than the base, at level 1 (today's / the base's)"
printf '\n| | keygen | encaps | decaps |\n|---|---|---|---|\n| Cortex-M4, millions of instructions |'
paste "$work"/{today,base}.counts |
  awk '{ printf " **%.2f** (%.2f / %.2f) |", $4 / $2, $2 / 1e6, $4 / 1e6 } END { print "" }'
# Node would otherwise begin with its quick compiler.
node --no-liftoff benches/wasm.js "$work"/{input,base.wasm,today.wasm,today-simd128.wasm,base-simd128.wasm}
