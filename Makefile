# Each file under mk/ holds the targets of one part of the project. It adds its quick checks to
# TESTS and its long ones to FULL_TESTS.

SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DEFAULT_GOAL := help
.NOTPARALLEL:

# Installs the Debian packages that are missing, saying so first.
NEED := scripts/need.sh

TESTS :=
FULL_TESTS :=
include $(sort $(wildcard mk/*.mk))

.PHONY: help test test-full

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | sort | expand -t 22

test: $(TESTS) ## Some of every kind of test, in under 20 minutes

test-full: test $(FULL_TESTS) ## `test` and the long sweeps
