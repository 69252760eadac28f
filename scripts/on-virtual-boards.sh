#!/usr/bin/env bash
# Usage: on-virtual-boards.sh quick|long
# Runs the programs in target/debug on the Verilog as a user would, and compares with the CPU.
set -euo pipefail

programs=${CARGO_TARGET_DIR:-$PWD/target}/debug
figures=$PWD/docs/fpga/offload-model.jsonl
PATH=$programs:$PATH
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

# Usage: simulated DESIGN PROGRAM...; fails unless the Verilog has counted some jobs.
simulated() {
  local board=(run --design "$1")
  [ "$1" != ulx3s ] || board=(serial)
  echo "== $*" >&2
  bike-sim "${board[@]}" -- "${@:2}" 2>log || { cat log >&2 && return 1; }
  grep -E '^jobs: [1-9]' log >&2
}

on_board() { simulated "$1" bike --force --backend fpga "${@:2}"; }
on_cpu() { bike --force --backend cpu "$@"; }

# Usage: exchange DESIGN LEVEL
exchange() {
  head -c 64 /dev/urandom >seed
  on_board "$1" keygen --level "$2" --seed-file seed --secret-key board.key --public-key board.pub
  on_cpu keygen --level "$2" --seed-file seed --secret-key cpu.key --public-key cpu.pub
  cmp board.key cpu.key
  cmp board.pub cpu.pub
  on_board "$1" encaps --public-key cpu.pub --ciphertext message --shared-secret sent
  on_board "$1" decaps --secret-key cpu.key --ciphertext message >board.secret
  on_cpu decaps --secret-key cpu.key --ciphertext message >cpu.secret
  cmp board.secret cpu.secret
  [ "$(od -An -v -tx1 sent | tr -d ' \n')" = "$(cat cpu.secret)" ]
}

# Usage: answers DESIGN LEVEL COUNT; `bike selftest --full` checks the CPU's against the published.
answers() {
  on_cpu kat --level "$2" --count "$3" --output answers
  on_board "$1" kat --check answers
}

case $1 in
quick)
  simulated kem bike devices | grep 'L5: .*decaps'
  simulated tile bike devices | grep 'L1: .*decode-v5.2'
  simulated kem bike devices --json | grep -cE '"(state": "ready|image": "kem|build": "[0-9a-f]{8})"' | grep -x 3
  # shellcheck disable=SC2016 # The inner shell expands these.
  bike-sim run -- sh -c 'flock "$BIKE_XDMA_DEV/xdma0_user" bike devices' >log
  grep -A 1 '^  busy: ' log | grep 'held by process [0-9]* (flock)$'
  # shellcheck disable=SC2016 # The simulator is the inner shell's parent.
  BIKE_JOB_TIMEOUT_MS=500 bike-sim run -- sh -c 'trap "kill -CONT $PPID" EXIT; kill -STOP $PPID
    timeout 30 bike selftest'
  bike-sim run -- bike keygen --count 2 --out-dir few 2>&1 | grep '^jobs: 0,'
  on_board tile selftest | grep 'L5: not tested, since the board does not serve'
  on_board kem bench --level 1 --batch 2 --seconds 0
  if on_board tile bench --level 3 2>/dev/null; then exit 1; fi
  grep 'the board does not serve BIKE-L3' log
  exchange ring 1
  answers ulx3s 1 1
  BIKE_ROUTING=always simulated kem "$programs/examples/board" x25519_bikel1 | grep 'jobs on the board: 2$'
  ;;
long)
  answers kem 1 100
  answers kem 3 10
  answers kem 5 10
  on_board ring selftest | grep -c 'on the CPU, as the board lacks it: decaps' | grep -x 3
  for level in 1 3 5; do
    exchange ring $level
    exchange kem $level
    answers ulx3s $level 1
  done
  simulated kem bike --backend fpga bench --level 1
  exchange tile 1
  # A decoding takes within a tenth of the cycles that `make throughput` gives.
  on_cpu keygen --level 1 --count 256 --out-dir keys
  on_cpu encaps --in-dir keys --out-dir messages
  on_board tile decaps --in-dir keys --in-dir messages --out-dir received
  diff -r --exclude '*.ct' messages received
  published=$(sed -En '/acorn.*"level": 1,/s/.*"decode": ([0-9]+).*/\1/p' "$figures")
  awk -v most=$((published * 11 / 10)) -F '[ ,]+' '/^jobs:/ { exit !($4 / $2 <= most) }' log
  ;;
*) echo "Usage: on-virtual-boards.sh quick|long" >&2 && exit 2 ;;
esac
