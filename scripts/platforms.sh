#!/usr/bin/env bash
# Usage: platforms.sh quick|full
# Runs the known answers on other machines under QEMU, Node and Wine, and builds for those that cannot be run.
set -euo pipefail

case $1 in
quick) answers=() ;;
full) answers=(--full) ;;
*) echo "Usage: platforms.sh quick|full" >&2 && exit 2 ;;
esac
programs=${CARGO_TARGET_DIR:-target}

# Usage: for_target TRIPLE CARGO-COMMAND ARGUMENT...
for_target() {
  local settings=()
  # These link statically with what comes with Rust, so no cross compiler is needed.
  [[ $1 != *-musl ]] || settings=(
    --config "target.$1.linker='rust-lld'"
    --config "target.$1.rustflags=['-Ctarget-feature=+crt-static']"
    --config "target.$1.runner='$(emulator "$1")'"
  )
  echo "== $1: cargo ${*:2}"
  rustup --quiet target add "$1"
  cargo "$2" --quiet --locked --target "$1" "${settings[@]}" "${@:3}"
}

emulator() {
  case ${1%%-*} in
  i686) echo qemu-i386 ;;
  powerpc64) echo qemu-ppc64 ;;
  *) echo "qemu-${1%%-*}" ;;
  esac
}

# Usage: chooses BACKEND COMMAND...; the command is `bike` under an emulator.
chooses() {
  local report
  echo "== ${*:2}"
  report=$("${@:2}" --backend cpu selftest "${answers[@]}")
  echo "$report"
  [[ $report == "backend: $1"$'\n'* ]] || { echo "The backend should be $1." >&2 && exit 1; }
}

# Usage: runs_on TRIPLE BACKEND
runs_on() {
  for_target "$1" build -p bike-cli
  chooses "$2" "$(emulator "$1")" "$programs/$1/debug/bike"
}

chooses portable qemu-x86_64 -cpu qemu64 "$programs/debug/bike"
chooses sse-pclmul qemu-x86_64 -cpu Westmere "$programs/debug/bike"
chooses avx2-pclmul qemu-x86_64 -cpu Haswell,check=off "$programs/debug/bike"
chooses sse-pclmul qemu-x86_64 -cpu max,-xsave "$programs/debug/bike"

arm=aarch64-unknown-linux-musl
for_target $arm clippy -p bike-core -- -D warnings
for_target thumbv7em-none-eabi build -p bike-core --no-default-features
[ "$1" = full ] || exit 0

runs_on $arm neon-pmull
# Every model of QEMU's has PMULL, so the other backend is named.
qemu-aarch64 "$programs/$arm/debug/bike" --cpu neon selftest "${answers[@]}"
runs_on i686-unknown-linux-musl portable
runs_on powerpc64-unknown-linux-musl portable
for target in $arm i686-unknown-linux-musl powerpc64-unknown-linux-musl; do
  for_target "$target" test -p bike-core --tests
done

for_target thumbv7em-none-eabi build -p bike-core --no-default-features --features alloc
for_target thumbv7em-none-eabi check -p bike-hybrid --no-default-features
for_target wasm32-unknown-unknown build -p bike-core --features getrandom/wasm_js
for target in thumbv6m-none-eabi thumbv7em-none-eabi riscv32imc-unknown-none-elf; do
  TARGET=$target scripts/evidence.sh 3 answers
done
command -v node >/dev/null || scripts/need.sh nodejs
for features in '' +simd128; do
  TARGET=wasm32-unknown-unknown FEATURES=$features scripts/evidence.sh 3 answers
done

scripts/need.sh gcc-mingw-w64-x86-64-win32 wine wine64
windows=x86_64-pc-windows-gnu
for_target $windows clippy -p bike-files -- -D warnings
for_target $windows build -p bike-cli -p bike-rustls
for_target $windows build -p age-plugin-bike --no-default-features --features command
scripts/under-wine.sh "$programs/$windows/debug" "$programs/debug"
# Linking needs Apple's SDK.
for_target aarch64-apple-darwin build --lib -p bike-cli -p bike-fpga -p bike-rustls
for_target aarch64-apple-darwin check -p bike-cli
