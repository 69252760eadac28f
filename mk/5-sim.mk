# The generated files, and the virtual board that runs the generated Verilog.

TESTS += lint-verilog test-sim
FULL_TESTS += test-sim-long

.PHONY: generate sim-tools lint-verilog test-sim test-sim-long

generate: hw-tools ## Rewrite the Verilog, the driver's constants and the protocol's tables
	$(MVN) --quiet compile exec:java -Dexec.mainClass=bike.Generate

sim-tools:
	$(NEED) verilator g++ ccache fuse3

lint-verilog: sim-tools ## Verilator's lint on the generated Verilog
	for design in hw/generated/*.v; do \
	  verilator --lint-only -Wall hw/lint.vlt "$$design" -v hw/boards/ulx3s/EHXPLLL.v; \
	done

test-sim: sim-tools ## Clippy and the tests of the virtual board; needs access to /dev/fuse
	cargo clippy --locked -p bike-sim --all-targets -- -D warnings
	cargo test --locked -p bike-sim

test-sim-long: sim-tools ## Wiping at the real sizes, the driver's long runs, and waveforms
	cargo test --locked -p bike-sim --test wiping --test driver -- --ignored
	cargo test --locked -p bike-sim --features waves --test command waveforms
