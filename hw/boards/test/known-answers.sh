#!/usr/bin/env bash
# Usage: known-answers.sh run|serial LEVEL...
# Builds bike-sim, and has its board compute the first known answer of each level with no fallback.
set -euo pipefail

cd "$(dirname "$0")/../../.."
cargo build --locked -p bike-sim -p bike-cli
programs=${CARGO_TARGET_DIR:-target}/debug

# shellcheck disable=SC2016 # The port is known only to the shell that bike-sim starts.
check='"$0" --backend fpga ${BIKE_SERIAL_PORT:+--device "$BIKE_SERIAL_PORT"} kat --check -'

for level in "${@:2}"; do
  "$programs/bike" --backend cpu kat --level "$level" --count 1 |
    "$programs/bike-sim" "$1" -- sh -c "$check" "$programs/bike"
done
