#!/usr/bin/env bash
# Usage: run.sh SECONDS [TARGET...]
# Fuzzes each target for that long, two at a time. It builds as `cargo fuzz --sanitizer none` does,
# so the pinned toolchain is enough. Corpora, logs and findings stay under target/fuzzing.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=$1
shift
[ $# -gt 0 ] || set -- key_file backends answer_file board_reply
work=target/fuzzing
host=$(rustc --print host-tuple)

build() {
  local flags='--cfg fuzzing -Cpasses=sancov-module -Coverflow-checks' option
  for option in level=4 inline-8bit-counters pc-table trace-compares; do
    flags+=" -Cllvm-args=-sanitizer-coverage-$option"
  done
  RUSTFLAGS=$flags cargo build --locked -p bike-fuzz --profile fuzz --target "$host"
}

# Valid files to start from, since no fuzzer finds a key by chance.
write_seeds() {
  local bike=(target/debug/bike --force) keys=$work/key_file/corpus format
  cargo build --locked -p bike-cli
  mkdir -p "$keys" $work/answer_file/corpus
  for format in pem der raw hex base64; do
    "${bike[@]}" keygen --level 1 --format $format \
      --secret-key "$keys/$format.key" --public-key "$keys/$format.pub"
  done
  "${bike[@]}" convert "$keys/raw.key" "$keys/short.key" --format raw --short
  "${bike[@]}" encaps --public-key "$keys/raw.pub" --ciphertext "$keys/raw.ct" >"$keys/secret.hex"
  iconv -t UTF-16 "$keys/pem.pub" >"$keys/utf-16.pub"
  "${bike[@]}" kat --level 1 --count 1 --output $work/answer_file/corpus/one.kat
}

fuzz() {
  local directory=$work/$1
  mkdir -p "$directory/corpus"
  if "target/$host/fuzz/$1" -max_total_time="$seconds" -timeout=60 \
    -artifact_prefix="$directory/" "$directory/corpus" 2>"$directory/log"; then
    echo "$1: $(tail -n 1 "$directory/log")"
  else
    tail -n 40 "$directory/log" >&2
    return 1
  fi
}

build
write_seeds
export -f fuzz
export work host seconds
# shellcheck disable=SC2016 # The inner shell expands its argument.
printf '%s\n' "$@" | xargs -P 2 -n 1 bash -c 'fuzz "$1"' bash
