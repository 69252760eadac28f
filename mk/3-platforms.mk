# Other machines, other versions of the dependencies, and fuzzing. See docs/platforms.md and docs/internals/evidence.md.

TESTS += test-platforms
FULL_TESTS += test-platforms-full test-lowest-versions fuzz

FUZZ_SECONDS := 600

.PHONY: test-platforms test-platforms-full test-lowest-versions fuzz

test-platforms: programs ## A known answer on older x86-64 CPUs, Clippy for aarch64, and a Cortex-M build
	$(NEED) qemu-user
	scripts/platforms.sh quick

test-platforms-full: programs ## All known answers, under QEMU, Node and Wine, and every build
	$(NEED) qemu-user
	scripts/platforms.sh full

test-lowest-versions: ## Test the published crates, or CRATES=name, on the oldest dependencies that they allow
	scripts/lowest-versions.sh $(CRATES)

fuzz: ## Fuzz each target, or TARGETS=name, for FUZZ_SECONDS=600
	$(NEED) g++
	fuzz/run.sh $(FUZZ_SECONDS) $(TARGETS)
