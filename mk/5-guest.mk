# The driver on a real Linux kernel, in QEMU. It needs no KVM. docs/fpga/simulator.md describes the guest.

TESTS += test-guest-quick
FULL_TESTS += test-guest

GUEST := target/debug/bike-sim guest

.PHONY: guest-tools test-guest-quick test-guest

guest-tools: sim-tools
	$(NEED) qemu-system-x86

test-guest-quick: programs guest-tools ## Known answers through VFIO, as an unprivileged user in a guest
	$(GUEST) -- target/debug/bike --backend fpga selftest

test-guest: test-guest-quick ## VFIO under each fault, its messages, its system calls, and the files under system/
	$(NEED) systemd udev
	scripts/system-files.sh
	scripts/documented-commands.sh docs/fpga/simulator.md '^bike-sim guest --with '
	cargo test $(WORKSPACE) --test guest -- --ignored --show-output
