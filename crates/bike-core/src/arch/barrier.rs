//! What stands between secrets and the compiler: barriers for masks, and clean registers.

/// Returns `value`, in a way that the optimiser cannot see through.
///
/// LLVM recognises a mask that is 0 or all ones, and is then free to replace arithmetic on it with
/// a branch; Rust 1.95 does so. Every secret bit passes through here before it becomes a mask.
#[inline(always)]
pub(crate) fn hide(value: u32) -> u32 {
    core::cfg_select! {
        all(
            not(miri),
            any(
                target_arch = "x86",
                target_arch = "x86_64",
                target_arch = "arm",
                target_arch = "aarch64",
                target_arch = "riscv32",
                target_arch = "riscv64",
                target_arch = "loongarch64",
                target_arch = "powerpc",
                target_arch = "powerpc64",
                target_arch = "s390x",
            )
        ) => {
            let mut register = value as usize;
            // SAFETY: the assembly is a comment, so it leaves the register as it is.
            unsafe {
                core::arch::asm!(
                    "/* {0} */",
                    inout(reg) register,
                    options(pure, nomem, nostack, preserves_flags),
                );
            }
            register as u32
        }
        _ => {
            // SAFETY: the pointer comes from a reference to an initialised integer.
            unsafe { core::ptr::read_volatile(&raw const value) }
        }
    }
}

/// Tells Valgrind that `byte` is no longer secret, in builds with `--cfg bike_valgrind`.
#[inline(always)]
pub(crate) fn mark_public(byte: u8) -> u8 {
    core::cfg_select! {
        all(bike_valgrind, target_arch = "x86_64") => {
            const MAKE_MEM_DEFINED: usize = 0x4d43_0002;
            let mut byte = byte;
            let request = [MAKE_MEM_DEFINED, (&raw mut byte).expose_provenance(), 1, 0, 0, 0];
            // SAFETY: the rotations add up to 128 bits, so a real CPU changes only its flags.
            // Valgrind reads the request and answers in `rdx`.
            unsafe {
                core::arch::asm!(
                    "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
                    in("rax") request.as_ptr(),
                    inout("rdx") 0usize => _,
                    options(nostack),
                );
            }
            byte
        }
        _ => { byte }
    }
}

/// Zeroes the integer registers that a callee need not preserve. Code that is built for size aligns
/// its stack by pushing one of them, whatever secret an earlier function has left there.
#[inline(always)]
pub(crate) fn clear_registers() {
    // SAFETY: the code touches no memory, and every register that it writes is declared.
    #[cfg(all(not(miri), target_arch = "x86_64"))]
    unsafe {
        core::arch::asm!(
            ".irp name, eax, ecx, edx, esi, edi, r8d, r9d, r10d, r11d", "xor \\name, \\name", ".endr",
            out("rsi") _, out("rdi") _, clobber_abi("C"), options(nostack),
        );
    }
    // SAFETY: the same. Naming the whole ABI would have the caller save eight vector registers.
    #[cfg(all(not(miri), target_arch = "aarch64"))]
    unsafe {
        core::arch::asm!(
            ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17",
            "mov x\\n, 0",
            ".endr",
            out("x0") _, out("x1") _, out("x2") _, out("x3") _, out("x4") _, out("x5") _,
            out("x6") _, out("x7") _, out("x8") _, out("x9") _, out("x10") _, out("x11") _,
            out("x12") _, out("x13") _, out("x14") _, out("x15") _, out("x16") _, out("x17") _,
            options(nostack),
        );
    }
}
