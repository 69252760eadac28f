# The SpinalHDL sources under hw/.

TESTS += test-hw
FULL_TESTS += test-hw-long

# Every simulation compiles Verilator's run-time library again; ccache makes that happen once.
MVN := cd hw && OBJCACHE=ccache mvn --batch-mode --no-transfer-progress

.PHONY: hw-tools format-hw test-hw test-hw-long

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
