//! How a program under QEMU tells the tracer what to record. Programs without `std` compile this too.

/// The system call that starts a trace.
pub const START_CALL: i32 = 0xb1c0;

/// The system call that ends it.
pub const STOP_CALL: i32 = 0xb1c1;
