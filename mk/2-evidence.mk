# Constant time, wiping and stack use of the compiled code. docs/internals/evidence.md explains each check.

TESTS += test-evidence
FULL_TESTS += constant-time wiping stack sabotage

EVIDENCE := scripts/evidence.sh
AARCH64 := TARGET=aarch64-unknown-linux-musl
MUSL := TARGET=x86_64-unknown-linux-musl
BARE := thumbv6m-none-eabi thumbv7em-none-eabi riscv32imc-unknown-none-elf

# Where to check. `constant-time` also knows avx512, whose emulator is slow: `test-full` adds it.
constant-time: ON = x86 aarch64 bare $(if $(filter test-full,$(MAKECMDGOALS)),avx512)
wiping: ON = driver x86 aarch64

# Opt-levels, with and without LTO. `make constant-time BUILDS=3` checks the release profile alone.
OPTIMISED := 3 2 s z 3-lto 2-lto s-lto z-lto
constant-time: BUILDS = $(OPTIMISED) debug
wiping: BUILDS = $(OPTIMISED) debug 1 0 mixed

# The levels share their compiled kernels, so only the release profile runs them all by default.
# The others also leave out the scenarios that mostly repeat another's code.
SCOPE = $(if $(filter 3,$(build)),,--levels 1 --quick)
PLANTED := --levels 1 --planted
OPERATIONS := --only keygen,encaps,decaps

# Valgrind hides the other backends from the program. Naming these makes their absence an error.
UNDER_VALGRIND := --backends $(EVERYWHERE)
UNDER_QEMU := --backends neon-pmull,neon,portable
UNDER_BOCHS := --backends avx512-vpclmul,avx512-pclmul

# The jobs of each target, in each place, for one $(build). Each is a command in double quotes.
constant-time.x86 = $(if $(filter debug,$(build)), \
  "$(EVIDENCE) debug valgrind $(PLANTED) + valgrind --levels 1 $(UNDER_VALGRIND)", \
  "$(EVIDENCE) $(build) valgrind $(PLANTED) + valgrind $(SCOPE) $(UNDER_VALGRIND)" \
  "$(EVIDENCE) $(build) trace $(PLANTED) + trace $(SCOPE)")
constant-time.aarch64 = $(if $(filter-out debug,$(build)), \
  "$(AARCH64) $(EVIDENCE) $(build) trace $(PLANTED) + trace $(SCOPE) $(UNDER_QEMU)")
constant-time.bare = $(if $(filter 3 s z-lto,$(build)), \
  $(foreach target,$(BARE),"TARGET=$(target) $(EVIDENCE) $(build) bare --planted + bare"))
constant-time.avx512 = $(if $(filter 3,$(build)), \
  "$(EVIDENCE) 3 bochs 'trace $(PLANTED)' 'answers $(UNDER_BOCHS)' \
  'trace $(OPERATIONS) $(UNDER_BOCHS)'")
wiping.x86 = "$(EVIDENCE) $(build) wiping $(PLANTED) + wiping"
wiping.aarch64 = "$(AARCH64) $(EVIDENCE) $(build) wiping $(PLANTED) + wiping $(SCOPE) $(UNDER_QEMU)"
wiping.driver = $(if $(filter 3,$(build)), \
  "$(EVIDENCE) 3 soak 100000 + driver run --design ring + driver run --design kem \
  + driver run --design kem --fault flip-bit:0.05 --fault short-transfer:0.03 \
  + driver guest --fault flip-bit:0.05 --fault descriptor-error:0.05 \
  + driver serial --fault lost-byte:0.0005 --fault garbled-byte:0.0005")

JOBS = $(foreach build,$(BUILDS),$(foreach place,$(ON), \
  $(if $(value $@.$(place)),$($@.$(place)),$(error $@ knows no place called $(place)))))

SIDE_BY_SIDE := scripts/side-by-side.sh

.PHONY: test-evidence constant-time wiping stack sabotage timing

# Levels 3 and 5 would take ten minutes on a backend that the tracer has to emulate.
test-evidence: ## Valgrind and traces at level 1, wiping and stack use, on the release build
	$(NEED) valgrind libc6-dbg
	$(EVIDENCE) 3 $(foreach check,valgrind trace wiping stack,$(check) $(PLANTED) +) \
	  valgrind --levels 1 $(UNDER_VALGRIND) + trace --levels 1 \
	  $(foreach check,wiping stack,+ $(check) --levels 1 + $(check) --levels 3,5 --native) \
	  + selection + soak 10000

constant-time: ## Valgrind and traces of every build; ON='x86 aarch64 bare avx512' chooses where
	$(NEED) valgrind libc6-dbg qemu-user
	@$(SIDE_BY_SIDE) $(JOBS)

wiping: guest-tools ## Search memory for secrets, in every build; ON='driver x86 aarch64' chooses where
	$(NEED) qemu-user
	@$(SIDE_BY_SIDE) $(JOBS)

stack: ## Measure each operation's stack: with and without LTO, unoptimised, on musl and on aarch64
	$(NEED) qemu-user
	@$(SIDE_BY_SIDE) "$(MUSL) $(EVIDENCE) 3 stack" "$(AARCH64) $(EVIDENCE) 3 stack $(UNDER_QEMU)" \
	  $(foreach build,3 3-lto debug,"$(EVIDENCE) $(build) stack")
	cargo test --locked --release -p bike-core -p bike-rustls --test stack --test tls smallest_thread

sabotage: ## Break a copy of the source in several ways, and see that each is caught
	$(NEED) valgrind libc6-dbg
	scripts/sabotage.sh

timing: ## A dudect-style timing test: a benchmark, in no test suite
	$(EVIDENCE) 3 timing $(PLANTED)
	$(EVIDENCE) 3 timing --levels 1 --only 'keygen,encaps,decaps,ring Fermat,ring safegcd' $(OPTIONS)
