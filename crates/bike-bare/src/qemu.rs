//! The few system calls of Linux that the program makes of QEMU.

#![allow(unsafe_code)]

use core::arch::asm;

#[path = "../../bike-tracer/src/signals.rs"]
mod signals;

const IS_ARM: bool = cfg!(target_arch = "arm");
const EXIT: i32 = if IS_ARM { 1 } else { 93 };
const READ: i32 = if IS_ARM { 3 } else { 63 };
const WRITE: i32 = if IS_ARM { 4 } else { 64 };

/// # Safety
///
/// The call must be free to use whatever memory its arguments name.
unsafe fn call(number: i32, [mut first, second, third]: [usize; 3]) -> usize {
    // SAFETY: a system call changes only its first register, and the caller answers for memory.
    unsafe {
        core::cfg_select! {
            // The number goes in r7, which the compiler keeps for itself.
            target_arch = "arm" => {
                asm!(
                    "push {{r7}}", "mov r7, r3", "svc 0", "pop {{r7}}",
                    in("r3") number, inout("r0") first, in("r1") second, in("r2") third,
                );
            }
            target_arch = "riscv32" => {
                asm!("ecall", in("a7") number, inout("a0") first, in("a1") second, in("a2") third);
            }
        }
    }
    first
}

/// Fills `buffer` from the standard input, which is a file, and returns the part that it filled.
pub fn read(buffer: &mut [u8]) -> &[u8] {
    let start = buffer.as_mut_ptr().expose_provenance();
    // SAFETY: the call writes only to the buffer.
    let len = unsafe { call(READ, [0, start, buffer.len()]) };
    &buffer[..len]
}

/// Writes to the standard output.
pub fn write(bytes: &[u8]) {
    // SAFETY: the call only reads the bytes.
    let len = unsafe { call(WRITE, [1, bytes.as_ptr().expose_provenance(), bytes.len()]) };
    assert_eq!(len, bytes.len());
}

/// Writes the stack below `top` to the standard output.
#[inline(always)]
pub fn write_stack(top: usize) {
    /// More than any operation takes.
    const LEN: usize = 512 << 10;
    // SAFETY: the call only reads, and QEMU's stack is many times as large.
    let len = unsafe { call(WRITE, [1, top - LEN, LEN]) };
    assert_eq!(len, LEN);
}

/// Tells the tracer that an operation starts, or stops.
pub fn signal(starts: bool) {
    let number = if starts {
        signals::START_CALL
    } else {
        signals::STOP_CALL
    };
    // SAFETY: no kernel has these calls, so they do nothing but pass by the tracer.
    unsafe { call(number, [0; 3]) };
}

pub fn exit(status: usize) -> ! {
    loop {
        // SAFETY: the call names no memory.
        unsafe { call(EXIT, [status, 0, 0]) };
    }
}
