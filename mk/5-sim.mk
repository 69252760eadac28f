# The generated files, and the virtual board that runs the generated Verilog.

TESTS += test-sim
HW_TESTS += lint-verilog
FULL_TESTS += test-waves

.PHONY: generate sim-tools lint-verilog test-sim test-waves bench-driver

generate: hw-tools ## Rewrite the Verilog, the driver's constants and the protocol's tables
	$(MVN) --quiet compile exec:java -Dexec.mainClass=bike.Generate

sim-tools:
	$(NEED) verilator g++ ccache fuse3

lint-verilog: sim-tools ## Verilator's lint on the generated Verilog
	for design in hw/generated/*.v; do \
	  verilator --lint-only -Wall hw/lint.vlt "$$design" -v hw/boards/ulx3s/EHXPLLL.v; \
	done

test-sim: programs ## The manual's commands, the command and the examples on virtual boards
	scripts/documented-commands.sh docs/fpga/simulator.md '^bike-sim (run|serial) '
	scripts/on-virtual-boards.sh quick

test-waves: sim-tools ## The virtual board with waveforms, which takes a build of its own
	cargo test --locked -p bike-sim --features waves --test command waveforms

bench-driver: liboqs-tools ## Measure what a board costs the host, and rewrite docs/fpga/offload-model.{md,svg}
	mkdir -p build
	cargo bench --locked -p bike-fpga --bench host | tee build/host-times.json
	cargo run --locked --release -p bike-benches --features offload --bin offload -- \
	  build/host-times.json docs/fpga/offload-model.{jsonl,md,svg}
