#!/usr/bin/env bash
# Gets the committed crates as a user would, outside the checkout, and runs the README's examples.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export CARGO_TARGET_DIR=$root/target/as-a-user PATH=$work/bin:$PATH
cp "$root/rust-toolchain.toml" "$work"

# Usage: block LANGUAGE PATTERN; the README's first such block of code that matches.
block() {
  awk -v fence="\`\`\`$1" -v pattern="$2" '
    $0 == fence { text = ""; inside = 1; next }
    inside && /^```/ { inside = 0; if (text ~ pattern) { printf "%s", text; exit } }
    inside { text = text $0 "\n" }' "$root/README.md"
}

cd "$work"
cargo install --quiet --git "file://$root" --root . bike-cli
secrets=$(block sh 'bike keygen' | grep '^bike ' | bash -e)
[[ $secrets =~ ^([0-9a-f]{64}).([0-9a-f]{64})$ && ${BASH_REMATCH[1]} == "${BASH_REMATCH[2]}" ]]
echo "The installed command gives both sides one secret."

cargo install --quiet --git "file://$root" --root . age-plugin-bike
ln -s "$("$root/scripts/find-age.sh")" bin/age
cp "$root/README.md" report.pdf
block sh 'age -R' | grep '^age' | bash -e
cmp report.pdf copy.pdf
echo "The installed plugin gives the file back."

git clone --quiet "$root" bike
for source in path git; do
  cargo new --quiet --vcs none "by-$source"
  block toml "bike-core = [{] $source" | tail -n +2 | sed "s|REPOSITORY|file://$root|" >>"by-$source/Cargo.toml"
  block rust 'fn main' >"by-$source/src/main.rs"
  (cd "by-$source" && cargo run --quiet)
done
echo "The README's program runs, with either of its dependency lines."

# The packages must build and pass their tests with nothing else of the repository.
published=(bike-{core,files,fpga,rustls,cli,hybrid} age-plugin-bike)
(cd bike && cargo package --locked --no-verify "${published[@]/#/--package=}")
mkdir packages && cd packages
printf '[workspace]\nresolver = "3"\nmembers = ["*bike*"]\n[profile.dev.package.bike-core]\nopt-level = 2\n[patch.crates-io]\n' >Cargo.toml
for crate in "${published[@]}"; do
  mkdir "$crate" && tar -xmf "$CARGO_TARGET_DIR/package/$crate"-*.crate -C "$crate" --strip-components 1
  [[ $crate == @(bike-cli|age-plugin-bike) ]] || echo "$crate.path = \"$crate\"" >>Cargo.toml
done
cp ../bike/Cargo.lock .
cargo test --quiet --all-features
echo "The packages pass their own tests."
