# The crates that need Rust alone, and the scripts.

TESTS += lint test-rust

.PHONY: lint test-rust

lint: ## rustfmt, Clippy, rustdoc and ShellCheck
	$(NEED) shellcheck
	cargo fmt --all --check
	cargo clippy --locked --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps --lib
	git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck

test-rust: ## The tests of the published crates
	cargo test --locked
