//! The tracer against the CPU's own single-stepping, and on code that is known to leak.

use std::arch::{asm, naked_asm};
use std::hint::black_box;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::*;

type Function = extern "C" fn(*mut c_void);

fn record<T>(function: Function, data: &mut T) -> Summary {
    // SAFETY: each test gives its functions the data that they take.
    unsafe { bike_tracer_record(function, ptr::from_mut(data).cast(), Settings::default()) }
}

/// Branches, calls into the C library and divides.
extern "C" fn mixed_work(data: *mut c_void) {
    // SAFETY: the test passes this type.
    let numbers = unsafe { &mut *data.cast::<[u64; 200]>() };
    for (index, number) in numbers.iter_mut().enumerate() {
        *number = (index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) % black_box(1009);
    }
    numbers.sort_unstable();
    numbers.copy_within(black_box(7).., 0);
}

static TRAPS: AtomicU64 = AtomicU64::new(0);

extern "C" fn count_trap(_: libc::c_int) {
    TRAPS.fetch_add(1, Relaxed);
}

/// The instructions of a call, by the trap flag.
fn single_step(function: Function, data: *mut c_void) -> u64 {
    /// The call and the three instructions that clear the flag.
    const OVERHEAD: u64 = 4;
    // SAFETY: the handler only counts, and the flag is cleared again.
    unsafe {
        libc::signal(libc::SIGTRAP, count_trap as *const () as libc::sighandler_t);
        asm!(
            "pushfq", "bts qword ptr [rsp], 8", "popfq",
            "call {function}",
            "pushfq", "btr qword ptr [rsp], 8", "popfq",
            function = in(reg) function,
            in("rdi") data,
            clobber_abi("C"),
        );
    }
    TRAPS.load(Relaxed) - OVERHEAD
}

#[test]
fn runs_the_instructions_that_the_trap_flag_counts() {
    let mut numbers = [0u64; 200];
    mixed_work((&raw mut numbers).cast());
    let expected = std::mem::replace(&mut numbers, [0; 200]);

    let summary = record(mixed_work, &mut numbers);
    assert_eq!(numbers, expected);
    assert_eq!(
        summary.instructions,
        single_step(mixed_work, (&raw mut numbers).cast())
    );
    assert!(summary.divisions >= 200);
}

/// Whether code that starts with a secret in `rax` has different traces for the secrets 1 and 2.
macro_rules! leaks {
    ($($line:literal),*) => {{
        #[unsafe(naked)]
        extern "C" fn code(_: *mut c_void) {
            naked_asm!("mov rax, [rdi]", $($line,)* "ret")
        }
        let mut data = [0u64; 32];
        let [one, other] = [1, 2].map(|secret| {
            data[0] = secret;
            record(code, &mut data)
        });
        one != other
    }};
}

#[test]
fn arithmetic_and_conditional_moves_do_not_leak() {
    assert!(!leaks!(
        "imul rax, rax",
        "cmp rax, 1",
        "cmove rcx, rax",
        "mov [rdi + 8], rcx"
    ));
    assert!(!leaks!("lea rcx, [rdi + rax]", "push rcx", "pop rdx"));
    assert!(!leaks!(
        "mov eax, 9",
        "xor edx, edx",
        "mov ecx, 3",
        "div ecx"
    ));
}

#[test]
fn jumps_leak_even_between_paths_of_equal_length() {
    assert!(leaks!("cmp rax, 1", "je 2f", "nop", "ret", "2:", "nop"));
    assert!(leaks!("cmp rax, 1", "je 2f", "2:"));
    assert!(leaks!(
        "lea rcx, [rip + 2f - 1]",
        "add rcx, rax",
        "jmp rcx",
        "2:",
        "ret"
    ));
}

#[test]
fn addresses_leak_however_they_are_formed() {
    assert!(leaks!("mov cl, [rdi + rax]"));
    assert!(leaks!("add rdi, rax", "mov byte ptr [rdi + 8], 0"));
    assert!(leaks!(
        "sub rsp, rax",
        "push rcx",
        "pop rcx",
        "add rsp, rax"
    ));
    assert!(leaks!("shl rax, 6", "bt [rdi], rax"));
    assert!(leaks!("mov rcx, rax", "rep stosb"));
    assert!(leaks!("prefetcht0 [rdi + rax]"));
    assert!(leaks!(
        "shl rax, 30",
        "vmovq xmm1, rax",
        "vmaskmovps xmm0, xmm1, [rdi]"
    ));
}

#[test]
fn both_operands_of_a_division_leak() {
    assert!(leaks!("xor edx, edx", "mov ecx, 3", "div ecx"));
    assert!(leaks!(
        "mov ecx, eax",
        "mov eax, 9",
        "xor edx, edx",
        "div ecx"
    ));
    assert!(leaks!("mov eax, 9", "xor edx, edx", "div qword ptr [rdi]"));
}

/// Lays `words` out as the registers zmm0 to zmm2, emulates one instruction, and gives zmm0. That
/// works on any CPU. `rdi` points to a copy of zmm2.
fn emulate(code: &[u8], words: [machine::Vector; 3]) -> machine::Vector {
    let mut machine = Machine::new();
    for (register, value) in [Register::ZMM0, Register::ZMM1, Register::ZMM2]
        .iter()
        .zip(words)
    {
        *machine.vector(*register) = value;
    }
    *machine.general(Register::RDI) = words[2].as_ptr().expose_provenance() as u64;
    let instruction = iced_x86::Decoder::new(64, code, 0).decode();
    // SAFETY: the only memory that the instruction reads is at `rdi`.
    unsafe { emulation::run(&instruction, &mut machine, None) };
    *machine.vector(Register::ZMM0)
}

#[test]
fn emulated_products_pick_their_words_and_clear_the_rest_of_the_register() {
    let words = [
        [9; 8],
        [0, 3, 0, 1 << 63, 0, 7, 0, 7],
        [3, 0, 6, 0, 1, 0, 2, 0],
    ];
    // vpclmulqdq ymm0, ymm1, ymm2, 1
    let narrow = emulate(&[0xc4, 0xe3, 0x75, 0x44, 0xc2, 1], words);
    assert_eq!(narrow, [5, 0, 0, 3, 0, 0, 0, 0]);
    // vpclmulqdq zmm0, zmm1, [rdi], 1
    let wide = emulate(&[0x62, 0xf3, 0x75, 0x48, 0x44, 0x07, 1], words);
    assert_eq!(wide, [5, 0, 0, 3, 7, 0, 14, 0]);
}

#[test]
fn emulated_double_shifts_take_their_counts_modulo_64() {
    let words = [[1; 8], [0xf << 60; 8], [0, 1, 4, 63, 64, 65, 68, 127]];
    // vpshldvq zmm0, zmm1, zmm2
    let shifted = emulate(&[0x62, 0xf2, 0xf5, 0x48, 0x71, 0xc2], words);
    assert_eq!(shifted[..4], [1, 3, 0x1f, 0x1f << 59]);
    assert_eq!(shifted[..4], shifted[4..]);
}
