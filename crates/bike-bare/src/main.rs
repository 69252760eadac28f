//! BIKE with no operating system and no allocator, for the `bare` check of `bike-evidence`.
//!
//! It is built for a microcontroller, and QEMU runs it as if it were a program for Linux.

#![cfg_attr(target_os = "none", no_std, no_main)]

// The operations that are traced.
#[cfg(target_os = "none")]
mod operations;

// Input, output and signals to the tracer.
#[cfg(target_os = "none")]
mod system;

#[cfg(target_os = "none")]
#[allow(unsafe_code, reason = "the linker starts the program at this name")]
#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    operations::run();
    system::exit(0)
}

#[cfg(not(target_os = "none"))]
fn main() -> Result<(), &'static str> {
    Err("this program is for microcontrollers: `make constant-time ON=bare` builds and runs it")
}
