#!/usr/bin/env bash
# Usage: side-by-side.sh COMMAND...
# Runs the commands on all cores, and prints the output and time of each when it ends. It runs every
# one even if some fail, and names those last.
set -euo pipefail

[ $# -gt 0 ] || { echo "There is nothing to run." >&2 && exit 2; }
failures=$(mktemp)
trap 'rm "$failures"' EXIT

run() {
  local output
  output=$(bash -c "$2" 2>&1) || echo "FAILED: $2" >>"$1"
  flock "$1" cat <<<"$2"$'\n'"$output"$'\n'"That took $SECONDS s."
}
export -f run

# One more than there are cores, since a command may be waiting for another's build.
printf '%s\0' "$@" | xargs -0 -n 1 -P $(($(nproc) + 1)) bash -c 'run "$@"' run "$failures"
cat "$failures"
[ ! -s "$failures" ]
