#!/usr/bin/env bash
# Exchanges key files and ciphertexts between target/debug/bike and Bouncy Castle, at every level.
set -euo pipefail

version=1.87

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
tools=$root/build/bouncy-castle
classes=$tools:$tools/bcprov-jdk18on-$version.jar
mvn --batch-mode --quiet org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
  -Dartifact="org.bouncycastle:bcprov-jdk18on:$version" -DoutputDirectory="$tools"
javac -Xlint:all,-deprecation -Werror -classpath "$classes" -d "$tools" "$here/Peer.java"

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

bike() { "$root/target/debug/bike" --backend cpu --force "$@"; }
peer() { java -classpath "$classes" Peer "$@"; }

# Usage: agree OURS THEIRS; Bouncy Castle keeps 16, 24 or 32 bytes of our 32.
agree() {
  [[ ${#1} == 64 && $2 == "${1:0:8*(level + 3)}" ]] || {
    echo "At level $level our secret is '$1', and Bouncy Castle's is '$2'." >&2
    exit 1
  }
}

exchange_both_ways() {
  local sent
  sent=$(bike encaps --public-key public --ciphertext ours)
  agree "$sent" "$(peer decaps secret ours)"
  sent=$(peer encaps public theirs)
  agree "$(bike decaps --secret-key secret --ciphertext theirs)" "$sent"
}

for level in 1 3 5; do
  bike keygen --level $level --format der --secret-key secret --public-key public
  exchange_both_ways

  peer keygen secret public $level
  exchange_both_ways
  bike convert secret --format der - | cmp - secret
  bike pubkey --secret-key secret --format der --public-key - | cmp - public
  echo "Level $level agrees with Bouncy Castle $version, whoever makes the key and the ciphertext."
done
