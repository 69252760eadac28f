# The plugin for age. Its quick tests are among those of `test-rust`.

FULL_TESTS += test-age-full

.PHONY: age-tools test-age-full

test-tools test-rust: age-tools

age-tools:
	scripts/find-age.sh

# The tests measure time and memory, so they run one at a time, on an optimised build. rustdoc is here
# because it compiles all of age once more.
test-age-full: age-tools ## A gigabyte, 10,000 stanzas and every flipped bit through age; rustdoc
	RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps --lib -p bike-hybrid -p age-plugin-bike
	cargo test --locked --release -p age-plugin-bike --test age -- --ignored --nocapture --test-threads=1 long::
