# Each file under mk/ holds the targets of one part of the project. It adds its quick checks to
# TESTS, or to HW_TESTS if they need no Cargo, and its long ones to FULL_TESTS.

SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DEFAULT_GOAL := help
.NOTPARALLEL:

# Installs the Debian packages that are missing, saying so first.
NEED := scripts/need.sh
TIMED := scripts/timed.sh build/times

TESTS :=
HW_TESTS :=
FULL_TESTS :=
include $(sort $(wildcard mk/*.mk))

.PHONY: help test test-tools test-full

help: ## List the targets
	@grep -hE '^[a-z0-9-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | sort | expand -t 22

# The two lists run side by side. The hardware's output is shown after the other's.
test: ## Some of every kind of test, in under 20 minutes, and the time of each part
	@mkdir -p build && : >build/times
	@$(TIMED) test-tools
	@status=0; \
	$(TIMED) $(HW_TESTS) >build/hardware.log 2>&1 & \
	trap "kill $$!" INT TERM; \
	$(TIMED) $(TESTS) || status=$$?; \
	wait $$! || status=$$?; \
	cat build/hardware.log build/times; \
	exit $$status

# Installing comes first, so that it is seen and does not run twice at once.
test-tools: liboqs-tools guest-tools hw-tools
	$(NEED) shellcheck valgrind libc6-dbg qemu-user tcl iverilog python3-venv strace

test-full: test $(FULL_TESTS) ## `test` and the long sweeps
