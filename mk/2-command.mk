# The `bike` command, and the crates as a user gets them.

FULL_TESTS += test-packages

.PHONY: manual test-packages

manual: ## Write the man page from the command's definition
	BIKE_WRITE_MANUAL=1 cargo test --locked -p bike-cli --bin bike manual

test-packages: ## Install and package what is committed, and run the README's examples
	scripts/as-a-user.sh
