//! `bike-sim guest`, and the driver on a real kernel's `vfio-pci`. `make test-guest` runs these.
//!
//! Each test boots a guest and runs itself again in there. The guest's kernel stops at any warning
//! and at any damage to its heap, which fails the test.

mod harness;
mod in_a_guest {
    mod command;
    mod faults;
    mod opening;
    mod set_up;
    mod waiting;
}
