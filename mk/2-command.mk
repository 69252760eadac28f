# The `bike` command, and the crates as a user gets them.

.PHONY: manual

manual: ## Write the man page from the command's definition
	BIKE_WRITE_MANUAL=1 cargo test --locked -p bike-cli --bin bike manual
