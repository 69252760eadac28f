//! BIKE with no operating system and no allocator, for the checks of `bike-evidence`.
//!
//! Built for a microcontroller, QEMU runs it as if it were a program for Linux. Built for
//! WebAssembly, `node.js` runs it.

#![cfg_attr(not(unix), no_std, no_main)]

// What the program can be asked to do.
#[cfg(not(unix))]
mod operations;

// Input, output, and the signals that an operation starts and stops.
#[cfg(not(unix))]
#[cfg_attr(target_os = "none", path = "qemu.rs")]
#[cfg_attr(target_family = "wasm", path = "node.rs")]
mod system;

#[cfg(not(unix))]
#[allow(unsafe_code, reason = "the program is started at this name")]
#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    operations::run();
    system::exit(0)
}

#[cfg(not(unix))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    system::exit(101)
}

#[cfg(unix)]
fn main() -> Result<(), &'static str> {
    Err("this program is for small targets: `make test-platforms-full` builds and runs it")
}
