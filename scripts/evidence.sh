#!/usr/bin/env bash
# Usage: [TARGET=triple] evidence.sh BUILD CHECK [OPTION...] [+ CHECK [OPTION...]]...
# Builds bike-evidence and runs its checks, each under the tool that it needs.
#
# BUILD is an opt-level, alone or followed by "-lto". "3" is Cargo's release profile. It may also be
# "debug", which is what Cargo gives a user by default, or "mixed": that with only the library
# optimised. An aarch64 TARGET runs under QEMU, and so does one with no operating system, whose only
# CHECKs are "bare" and "answers". WebAssembly runs under Node, with FEATURES=+simd128 if wanted, and has
# only "answers". With "bochs" for CHECK, each OPTION is a check and its options, to be run on an
# emulated CPU with AVX-512. For the rest, see docs/internals/evidence.md.
set -euo pipefail

build=$1
shift
host=x86_64-unknown-linux-gnu
target=${TARGET:-$host}
builds=${CARGO_TARGET_DIR:-$PWD/target}/evidence
# Cargo locks a directory while it builds there. With one each, two targets can be built at once.
directory=$builds/$target
mkdir -p "$directory"

settings=() base=release folder=release
profile() {
  for setting in "$@"; do settings+=(--config "profile.$base.$setting"); done
}
case $build in
  debug) profile opt-level=0 debug-assertions=true overflow-checks=true ;;
  mixed) base=dev folder=debug && profile package.bike-core.{opt-level=3,debug-assertions=false} ;;
  [0-3] | [23]-lto) profile "opt-level=${build%-lto}" ;;
  [sz] | [sz]-lto) profile "opt-level='${build%-lto}'" ;;
  *) echo "There is no build called $build." >&2 && exit 2 ;;
esac
[[ $build != *-lto ]] || profile lto=true codegen-units=1
[[ $build != @(3|debug) ]] || profile "debug='line-tables-only'"
# Macros and build scripts are compiled once for all the builds. So are these, which see no secret.
quickly=(opt-level=0 debug=false debug-assertions=false overflow-checks=false codegen-units=16)
profile "${quickly[@]/#/build-override.}"
for package in libc linux-raw-sys nix rustix tempfile tracing tracing-core pico-args; do
  profile "${quickly[@]/#/package.$package.}"
done

flags='--cfg bike_valgrind'
[ -z "${FEATURES:-}" ] || flags+=" -C target-feature=$FEATURES"
[[ $target != *-musl* ]] || flags+=' -C linker=rust-lld'
[ "$target" = $host ] || flock "$builds" rustup --quiet target add "$target"

# Usage: compile PACKAGE PROGRAM; sets $program.
# Cargo gives every build's program the same name, so each is linked to a name of its own.
compile() {
  [ "${program:-}" != "$directory/$2-$build" ] || return 0
  program=$directory/$2-$build
  {
    flock 9
    RUSTFLAGS=$flags cargo build --quiet --locked --profile $base -p "$1" --bin "$2" \
      --target "$target" --target-dir "$directory" "${settings[@]}"
    [[ $target == wasm32-* ]] && suffix=.wasm || suffix=
    ln -f "$directory/$target/$folder/$2$suffix" "$program"
  } 9>"$directory/lock"
}

tracer=$builds/tracer/release/libbike_tracer.so
compile_tracer() {
  cargo build --quiet --locked --release -p bike-tracer --target-dir "$builds/tracer"
}

on_host() { TARGET=$host FEATURES='' "$0" 3 "$@"; }

# Usage: run CHECK [OPTION...]
run() {
  case $1-$target in
    driver-* | soak-*) compile bike-evidence driver-wiping ;;
    *-none* | *-wasm32-*) compile bike-bare bike-bare ;;
    *) compile bike-evidence bike-evidence ;;
  esac
  [[ " $* " == *' --guest '* ]] || echo "== $1, build $build, $target${FEATURES:-}"
  [[ $target == thumb* ]] && emulator=qemu-arm || emulator=qemu-riscv32

  case $1-$target in
    driver-*) cargo run --quiet --locked -p bike-sim -- "${@:2}" -- "$program" ;;
    soak-*) "$program" "${@:2}" ;;
    bochs-*)
      compile_tracer
      "$(dirname "$0")/under-bochs.sh" "$program" "$tracer" "${@:2}"
      ;;
    valgrind-*)
      # Reports are expected of planted leaks, and otherwise fail the run wherever they arise.
      [[ " $* " == *' --planted '* ]] && reports=--log-file=/dev/null || reports=--error-exitcode=1
      valgrind --quiet --default-suppressions=no --error-limit=no "$reports" "$program" "$@"
      ;;
    bare-*-none*)
      compile_tracer
      on_host "$@" --guest "$emulator,-plugin,$tracer,$program"
      ;;
    answers-*-none*) on_host "$@" --guest "$emulator,$program" ;;
    answers-wasm32-*) on_host "$@" --guest "node,crates/bike-bare/node.js,$program" ;;
    trace-aarch64-*)
      compile_tracer
      BIKE_TRACER_MAILBOX=$directory/mailbox-$$ qemu-aarch64 -plugin "$tracer" "$program" "$@"
      ;;
    *-aarch64-*) qemu-aarch64 "$program" "$@" ;;
    bare-* | timing-* | *-musl) "$program" "$@" ;;
    *)
      compile_tracer
      LD_PRELOAD=$tracer "$program" "$@"
      ;;
  esac
}

check=()
for word in "$@" +; do
  if [ "$word" = + ]; then
    run "${check[@]}"
    check=()
  else
    check+=("$word")
  fi
done
