# Benchmarks and long runs against liboqs, which is built from C.

.PHONY: liboqs-tools bench bench-criterion bench-tls soak

liboqs-tools:
	$(NEED) build-essential cmake libclang-dev

bench: liboqs-tools ## Print the ratios to liboqs and redraw docs/speed.svg; or, with BASE=commit, to that commit
ifdef BASE
	scripts/versus.sh $(BASE) $(BACKENDS)
else
	cargo run --locked --release -p bike-benches --bin ratios -- docs
endif

bench-criterion: liboqs-tools ## Criterion benchmarks of every backend; FILTER=regex picks some
	cargo bench --locked -p bike-benches --bench operations -- $(FILTER)

bench-tls: liboqs-tools ## TLS handshakes beside liboqs, and each side's CPU time with and without a card
	cargo run --locked --release -p bike-benches --features offload --bin handshakes
	cargo run --locked --release -p bike-benches --features offload --bin sides

soak: liboqs-tools ## 1.2 million random exchanges, a tenth of them with liboqs
	cargo run --locked --release -p bike-benches --bin soak
