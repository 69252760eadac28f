# The SpinalHDL sources under hw/.

TESTS += test-hw
FULL_TESTS += test-hw-long

MVN := cd hw && mvn --batch-mode --no-transfer-progress

.PHONY: hw-tools format-hw test-hw test-hw-long figures

hw-tools:
	command -v javac >/dev/null || $(NEED) default-jdk-headless
	command -v mvn >/dev/null || $(NEED) maven
	$(NEED) verilator g++ ccache

format-hw: hw-tools ## Format the Scala sources
	$(MVN) --quiet spotless:apply

test-hw: hw-tools ## scalafmt, scalafix and the simulations; SUITES=bike.RingTest picks some
	$(MVN) spotless:check scalafix:scalafix -Dscalafix.mode=CHECK test $(if $(SUITES),-Dsuites=$(SUITES))

test-hw-long: hw-tools ## The long simulations
	$(MVN) --activate-profiles long test $(if $(SUITES),-Dsuites=$(SUITES))

figures: hw-tools ## Simulate and synthesize DESIGN=name, and print its cycles and area as JSON
	@YOSYS=$$(scripts/find-yosys.sh) && export YOSYS && $(MVN) --quiet test-compile exec:exec@figures
