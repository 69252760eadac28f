#!/usr/bin/env bash
# Usage: netlist.sh DIRECTORY
# Runs a known answer through the serial transport, with the ULX3S's netlist as bike-sim's board.
#
# This is the bitstream's synthesis without two steps: Yosys has no model of the ECP5's block RAMs
# and multipliers, so memories stay memories and the one multiplier becomes logic.
set -euo pipefail

root=$(cd "$(dirname "$0")/../../.." && pwd)
yosys=$("$root/scripts/find-yosys.sh")
mkdir -p "$1"
directory=$(cd "$1" && pwd)
cp "$root/hw/generated/ulx3s.v" "$root/hw/boards/ulx3s/logic.ys" "$directory"

# Then each cell is replaced by its behaviour, as Verilator is slow to build so many instances.
cat >"$directory/lut.v" <<'VERILOG'
module LUT4 #(parameter [15:0] INIT = 0) (input A, B, C, D, output Z);
  \$lut #(.WIDTH(4), .LUT(INIT)) _TECHMAP_REPLACE_ (.A({D, C, B, A}), .Y(Z));
endmodule
VERILOG
(cd "$directory" && "$yosys" -q -l yosys.log -p "
  read_verilog ulx3s.v
  synth_ecp5 -nowidelut -nodsp -top Ulx3s -run :map_ram
  opt -fast -mux_undef -undriven -fine
  script logic.ys
  tee -o cells.txt stat
  techmap -map lut.v
  techmap -autoproc -map +/lattice/common_sim.vh -map +/lattice/ccu2c_sim.vh
  opt_expr -keepdc
  splitnets
  opt_clean -purge
  write_verilog -noattr netlist.v")

echo "--top-module Ulx3s -Wno-UNOPTFLAT $directory/netlist.v" >"$directory/sources.f"
cd "$root"
BIKE_SIM_SOURCES_ULX3S=$directory/sources.f cargo build --locked -p bike-sim -p bike-cli
programs=${CARGO_TARGET_DIR:-target}/debug

# shellcheck disable=SC2016 # The port is known only to the shell that bike-sim starts.
check='"$0" --backend fpga --device "$BIKE_SERIAL_PORT" kat --check -'
"$programs/bike" --backend cpu kat --level 1 --count 1 |
  "$programs/bike-sim" serial -- sh -c "$check" "$programs/bike"
