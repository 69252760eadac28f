# The Rust crates, and the scripts.

TESTS += lint test-rust
FULL_TESTS += test-long

# Everything is built at once, since each choice of packages would build the library again.
WORKSPACE := --locked --workspace --exclude bike-fuzz

# The backends that every machine that runs `make test` must have.
EVERYWHERE := avx2-pclmul,sse-pclmul,portable

.PHONY: check lint programs test-rust test-long

check: lint ## The quick loop: the linters and `cargo test`
	cargo test --locked

lint: liboqs-tools ## rustfmt, Clippy, rustdoc, ShellCheck and the licences
	$(NEED) shellcheck
	cargo fmt --all --check
	cargo clippy $(WORKSPACE) --all-targets --all-features -- -D warnings
	cargo clippy --locked -p bike-fuzz --no-default-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps --lib
	scripts/licences.sh
	find .ci benches crates fuzz hw scripts -name target -prune -o -name '*.sh' -print0 | xargs -0 shellcheck .ci/run

# The programs and examples, in target/debug.
programs: liboqs-tools sim-tools
	cargo test $(WORKSPACE) --no-run --quiet

test-rust: programs ## All Rust tests, with liboqs and the virtual board; needs access to /dev/fuse
	$(NEED) strace
	BIKE_REQUIRE_BACKENDS=$(EVERYWHERE) cargo test $(WORKSPACE)
	target/debug/examples/handshake
	target/debug/examples/seal
	target/debug/examples/with_liboqs

# Such tests are ignored by default, and stand in modules called `long`. The command's send signals at
# chosen moments, so they run one at a time, on an optimised build.
test-long: programs ## 100,000 handshakes, 1,000 races, the driver's long runs, every level on every design
	cargo test $(WORKSPACE) --exclude bike-cli --exclude age-plugin-bike --tests -- --ignored long::
	cargo test --locked --release -p bike-cli --test command -- --ignored --nocapture --test-threads=1 long::
	scripts/on-virtual-boards.sh long
