# Constant time, wiping and stack use of the compiled code. docs/internals/evidence.md explains each check.

TESTS += test-evidence
FULL_TESTS += constant-time constant-time-avx512 wiping stack sabotage

EVIDENCE := scripts/evidence.sh
AARCH64 := TARGET=aarch64-unknown-linux-musl
MUSL := TARGET=x86_64-unknown-linux-musl

# Opt-levels, with and without LTO. `make constant-time BUILDS=3` checks the release profile alone.
BUILDS := 3 2 s z 3-lto 2-lto s-lto z-lto

# Wiping is also promised where constant time is not.
WIPED_BUILDS = $(BUILDS) 1 0 debug mixed

# The levels share their compiled kernels, so only the release profile runs them all by default.
# The others also leave out the scenarios that mostly repeat another's code.
OTHERS := --levels 1 --quick
SCOPE = $$([ $$build = 3 ] || echo $(OTHERS))

# Valgrind hides the other backends from the program. Naming these makes their absence an error.
UNDER_VALGRIND := --backends $(EVERYWHERE)
UNDER_QEMU := --backends neon-pmull,neon,portable
UNDER_BOCHS := --backends avx512-vpclmul,avx512-pclmul

.PHONY: test-evidence constant-time constant-time-x86 constant-time-aarch64 constant-time-avx512
.PHONY: wiping wiping-x86 wiping-aarch64 wiping-driver stack sabotage timing

# Levels 3 and 5 would take ten minutes on a backend that the tracer has to emulate.
test-evidence: ## Valgrind and traces at level 1, wiping and stack use, on the release build
	$(NEED) valgrind libc6-dbg
	for check in valgrind trace wiping stack; do $(EVIDENCE) 3 $$check --levels 1 --planted; done
	$(EVIDENCE) 3 valgrind --levels 1 $(UNDER_VALGRIND)
	$(EVIDENCE) 3 trace --levels 1
	for check in wiping stack; do \
	  $(EVIDENCE) 3 $$check --levels 1; \
	  $(EVIDENCE) 3 $$check --levels 3,5 --native; \
	done
	$(EVIDENCE) 3 selection
	$(EVIDENCE) 3 soak 10000

constant-time: constant-time-x86 constant-time-aarch64 ## Valgrind and traces: every build, backend and level

constant-time-x86:
	$(NEED) valgrind libc6-dbg
	for build in $(BUILDS); do \
	  $(EVIDENCE) $$build valgrind --levels 1 --planted; \
	  $(EVIDENCE) $$build valgrind $(SCOPE) $(UNDER_VALGRIND); \
	  $(EVIDENCE) $$build trace --levels 1 --planted; \
	  $(EVIDENCE) $$build trace $(SCOPE); \
	done

constant-time-aarch64:
	$(NEED) qemu-user
	for build in $(BUILDS); do \
	  $(AARCH64) $(EVIDENCE) $$build trace --levels 1 --planted; \
	  $(AARCH64) $(EVIDENCE) $$build trace $(SCOPE) $(UNDER_QEMU); \
	done

constant-time-avx512: ## Known answers and traces of the AVX-512 backends, on an emulated CPU
	$(EVIDENCE) 3 bochs 'trace --levels 1 --planted' 'answers $(UNDER_BOCHS)' \
	  'trace --only keygen,encaps,decaps $(UNDER_BOCHS)'

wiping: wiping-driver wiping-x86 wiping-aarch64 ## Search for what operations leave in memory, in every build

wiping-x86:
	for build in $(WIPED_BUILDS); do \
	  $(EVIDENCE) $$build wiping --levels 1 --planted; \
	  $(EVIDENCE) $$build wiping; \
	done

wiping-aarch64:
	$(NEED) qemu-user
	for build in $(WIPED_BUILDS); do \
	  $(AARCH64) $(EVIDENCE) $$build wiping --levels 1 --planted; \
	  $(AARCH64) $(EVIDENCE) $$build wiping $(SCOPE) $(UNDER_QEMU); \
	done

wiping-driver: guest-tools
	$(EVIDENCE) 3 soak 100000
	$(EVIDENCE) 3 driver run --design ring
	$(EVIDENCE) 3 driver run --design kem
	$(EVIDENCE) 3 driver run --design kem --fault flip-bit:0.05 --fault short-transfer:0.03
	$(EVIDENCE) 3 driver guest --fault flip-bit:0.05 --fault descriptor-error:0.05
	$(EVIDENCE) 3 driver serial --fault lost-byte:0.0005 --fault garbled-byte:0.0005

stack: ## Measure each operation's stack: with and without LTO, unoptimised, on musl and on aarch64
	$(NEED) qemu-user
	for build in 3 3-lto debug; do $(EVIDENCE) $$build stack; done
	$(MUSL) $(EVIDENCE) 3 stack
	$(AARCH64) $(EVIDENCE) 3 stack $(UNDER_QEMU)
	cargo test --locked --release -p bike-core -p bike-rustls --test api --test tls smallest_thread

sabotage: ## Break a copy of the source in several ways, and see that each is caught
	$(NEED) valgrind libc6-dbg
	scripts/sabotage.sh

timing: ## A dudect-style timing test: a benchmark, in no test suite
	$(EVIDENCE) 3 timing --levels 1 --planted
	$(EVIDENCE) 3 timing --levels 1 --only 'keygen,encaps,decaps,ring Fermat,ring safegcd' $(OPTIONS)
