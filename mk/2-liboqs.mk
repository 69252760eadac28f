# Tests and benchmarks against liboqs, which is built from C.

TESTS += test-liboqs

.PHONY: liboqs-tools test-liboqs bench bench-criterion soak

liboqs-tools:
	$(NEED) build-essential cmake libclang-dev

test-liboqs: liboqs-tools ## Exchanges with liboqs
	cargo test --locked -p bike-benches --tests
	cargo clippy --locked -p bike-benches --all-targets -- -D warnings

bench: liboqs-tools ## Print the ratios to liboqs and redraw docs/speed.svg
	cargo run --locked --release -p bike-benches --bin ratios -- docs/speed.svg

bench-criterion: liboqs-tools ## Criterion benchmarks of every backend; FILTER=regex picks some
	cargo bench --locked -p bike-benches --bench operations -- $(FILTER)

soak: liboqs-tools ## 1.2 million random exchanges, a tenth of them with liboqs
	cargo run --locked --release -p bike-benches --bin soak
