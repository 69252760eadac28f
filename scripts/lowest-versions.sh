#!/usr/bin/env bash
# Usage: lowest-versions.sh [CRATE...]
# Tests the published crates, or those named, on the lowest version that they allow of each direct
# dependency. A user's lock file may hold any of those.
set -euo pipefail

scripts/need.sh jq
published=$(cargo metadata --format-version 1 --no-deps | jq '[.packages[] | select(.publish == null)]')
mapfile -t crates < <(jq -r '.[].name' <<<"$published")
[ $# -gt 0 ] || set -- "${crates[@]}"

copy=$PWD/target/lowest/source
export CARGO_TARGET_DIR=$PWD/target/lowest/builds
rm -rf "$copy"
mkdir -p "$copy"
tar -c --exclude=./{.git,build} --exclude=target . | tar -x -C "$copy"
cd "$copy"

# One more member of the workspace asks for exactly those versions.
# Crates that share a dependency must give it one bound, or Cargo reports a duplicate key.
mkdir -p crates/lowest/src
touch crates/lowest/src/lib.rs
{
  printf '[package]\nname = "lowest"\nedition = "2024"\n[dependencies]\n'
  jq -r '[.[].dependencies[] | select(.kind != "dev" and .source != null)
      | (.req | ltrimstr("^") | split(".") | . + ["0", "0"][:[3 - length, 0] | max] | join(".")) as $lowest
      | "\(.rename // .name) = { package = \"\(.name)\", version = \"=\($lowest)\", default-features = false }"] | unique[]' <<<"$published"
} | tee crates/lowest/Cargo.toml
sed -i 's|^members = .*|members = ["crates/*"]|' Cargo.toml
cargo generate-lockfile

cargo test --locked --all-features "${@/#/--package=}"
