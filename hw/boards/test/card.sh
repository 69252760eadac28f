#!/usr/bin/env bash
# Usage: card.sh lint|simulate DIRECTORY
# Checks a PCIe card's project, which bike.boards.Project wrote into DIRECTORY, without Vivado.
#
#   lint      Verilator's lint on the top level, and the Tcl flow against a stand-in
#   simulate  known answers and edge vectors through the driver, with the top level as bike-sim's
#             design `kem`
set -euo pipefail

tests=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$tests/../../.." && pwd)
project=$(cd "$2" && pwd)

setting() { sed -n "s/^set card($1) //p" "$project/card.tcl"; }
defines=("-DBUS_BITS=$(setting bus_bits)" "-DLANES=$(setting lanes)" "-DFAMILY_$(setting family)")
stand_ins=(-v "$tests/xdma_0.v" -v "$tests/vendor.v")

lint() {
  verilator --lint-only -Wall "$root/hw/lint.vlt" "$tests/lint.vlt" "${defines[@]}" \
    "$project/top.v" "${stand_ins[@]}" -v "$root/hw/src/test/verilog/LUT6_2.v"
  tclsh "$tests/flow.tcl" "$project"
}

simulate() {
  # Hundreds of lanes must share their code, in short functions, or the C++ is too much to compile.
  local compact='--inline-mult 2000 -fno-gate --output-split-cfuncs 500'
  echo "--top-module Bench -Wno-ASSIGNIN $compact ${defines[*]} $tests/bench.v $project/portable.v" \
    "${stand_ins[*]}" >"$project/sources.f"
  cd "$root"
  IMAGE=${project##*/} BIKE_SIM_SOURCES_KEM=$project/sources.f \
    cargo test --locked --workspace --exclude bike-fuzz --test driver -- \
    --ignored --nocapture tile::an_image
}

case $1 in
lint | simulate) "$1" ;;
*) echo "card.sh: there is no check '$1'" >&2 && exit 2 ;;
esac
