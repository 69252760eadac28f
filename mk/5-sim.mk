# The generated files, and the virtual board that runs the generated Verilog.

.PHONY: generate

generate: hw-tools ## Rewrite the Verilog, the driver's constants and the protocol's tables
	$(MVN) --quiet compile exec:java -Dexec.mainClass=bike.Generate
