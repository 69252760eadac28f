#!/usr/bin/env bash
# Usage: run.sh SECONDS [TARGET...]
# Fuzzes each target for that long, two at a time. It builds as `cargo fuzz --sanitizer none` does,
# so the pinned toolchain is enough. Corpora, logs and findings stay under target/fuzzing.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=$1
shift
[ $# -gt 0 ] || set -- key_file backends answer_file board_reply age_keys age_stanza
work=target/fuzzing
host=$(rustc --print host-tuple)

build() {
  local flags='--cfg fuzzing -Cpasses=sancov-module -Coverflow-checks' option
  for option in level=4 inline-8bit-counters pc-table trace-compares; do
    flags+=" -Cllvm-args=-sanitizer-coverage-$option"
  done
  RUSTFLAGS=$flags cargo build --locked -p bike-fuzz --profile fuzz --target "$host"
}

# Usage: der TAG HEX; prints a DER value in hex.
der() {
  local length=$((${#2} / 2))
  if ((length < 128)); then printf '%s%02X%s' "$1" $length "$2"; else printf '%s82%04X%s' "$1" $length "$2"; fi
}

# Usage: write_peers_seeds DIRECTORY; the files that only other programs write.
write_peers_seeds() {
  local key signer name time ours foreign
  key=$(basenc --base16 -w0 "$1/raw.pub") ours=$(basenc --base16 -w0 "$1/der.pub")
  signer=$(der 30 06032B6570) foreign=$(der 30 06052BCE0F6350)
  name=$(der 30 "$(der 31 "$(der 30 06035504030C0161)")")
  time=$(der 17 3236303130313030303030305A)
  der 30 "$(der 30 "A003020102020101$signer$name$(der 30 "$time$time")$name$ours")$signer$(der 03 0000)" |
    basenc --base16 -d >"$1/certificate.der"
  printf -- '-----BEGIN CERTIFICATE-----\n%s\n-----END CERTIFICATE-----\n' \
    "$(base64 "$1/certificate.der")" >"$1/certificate.pem"
  der 30 "${ours:8:30}$(der 03 "00$(der 04 "$key")")" | basenc --base16 -d >"$1/wrapped.pub"
  der 30 "$foreign$(der 03 "00$key")" | basenc --base16 -d >"$1/foreign.pub"
  der 30 "020100$foreign$(der 04 "$(der 04 "$(basenc --base16 -w0 "$1/raw.key")$key")")" |
    basenc --base16 -d >"$1/foreign.key"
  sed /-----/d "$1/oqs-provider.key" | base64 -d >"$1/oqs-provider.der"
  base64 "$1/pem.pub" >"$1/kubernetes.pub"
}

# Valid files to start from, since no fuzzer finds a key by chance.
write_seeds() {
  local bike=(target/debug/bike --force) keys=$work/key_file/corpus format
  cargo build --locked -p bike-cli
  mkdir -p "$keys" $work/answer_file/corpus
  for format in pem der raw hex base64 oqs-provider; do
    "${bike[@]}" keygen --level 1 --format $format \
      --secret-key "$keys/$format.key" --public-key "$keys/$format.pub"
  done
  "${bike[@]}" convert "$keys/raw.key" "$keys/short.key" --format raw --short
  "${bike[@]}" encaps --public-key "$keys/raw.pub" --ciphertext "$keys/raw.ct" >"$keys/secret.hex"
  for format in pem raw; do
    "${bike[@]}" keygen --spec 5.2 --level 1 --format $format \
      --secret-key "$keys/$format-5.2.key" --public-key "$keys/$format-5.2.pub"
  done
  "${bike[@]}" convert --spec 5.2 "$keys/raw.ct" "$keys/pem-5.2.ct"
  write_peers_seeds "$keys"
  iconv -t UTF-16 "$keys/pem.pub" >"$keys/utf-16.pub"
  "${bike[@]}" kat --level 1 --count 1 --output $work/answer_file/corpus/one.kat
  "${bike[@]}" kat --spec 5.2 --level 1 --count 1 --output $work/answer_file/corpus/one-5.2.kat
}

write_age_seeds() {
  local stored=crates/age-plugin-bike/tests/stored/3 keys=$work/age_keys/corpus
  mkdir -p "$keys" $work/age_stanza/corpus
  cp $stored/{alice.key,alice.pub,armoured.age,*-key.raw} "$keys"
  iconv -t UTF-16 $stored/alice.key >"$keys/utf-16.key"
  # The good stanza, with room to flip any of its bits.
  head -c 4271 /dev/zero >$work/age_stanza/corpus/good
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
write_age_seeds
export -f fuzz
export work host seconds
# shellcheck disable=SC2016 # The inner shell expands its argument.
printf '%s\n' "$@" | xargs -P 2 -n 1 bash -c 'fuzz "$1"' bash
