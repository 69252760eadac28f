# The `bike` command, and the crates as a user gets them.

FULL_TESTS += test-packages test-bouncy-castle

.PHONY: manual test-packages test-bouncy-castle

manual: ## Write the man page from the command's definition
	BIKE_WRITE_MANUAL=1 cargo test --locked -p bike-cli --bin bike man_page

test-packages: ## Install and package what is committed, and run the README's examples
	scripts/as-a-user.sh

test-bouncy-castle: programs hw-tools ## Exchange key files and ciphertexts with Bouncy Castle
	benches/bouncy-castle/run.sh
