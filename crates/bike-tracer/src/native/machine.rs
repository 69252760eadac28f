//! The registers of the traced code, and the switch into it and back.

use std::arch::naked_asm;
use std::mem::offset_of;
use std::ptr;

use iced_x86::{Instruction, OpKind, Register};

pub type Vector = [u64; 8];

/// The traced code's registers while the tracer runs.
#[repr(C, align(64))]
pub struct Machine {
    vectors: [Vector; 32],
    masks: [u64; 8],
    /// In the order of their encoding: rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8 to r15.
    general: [u64; 16],
    flags: u64,
    /// Whether there are 32 vectors of 512 bits and masks, or only 16 vectors of 256 bits.
    has_avx512: u64,
}

/// Where `run` finds its way while all registers are the traced code's.
#[repr(C)]
struct Switch {
    machine: u64,
    tracer_stack: u64,
    code: u64,
    /// Whether the code left by [`taken`].
    taken: u64,
}

static mut SWITCH: Switch = Switch {
    machine: 0,
    tracer_stack: 0,
    code: 0,
    taken: 0,
};

impl Machine {
    pub fn new() -> Self {
        assert!(is_x86_feature_detected!("avx"), "the tracer needs AVX");
        Self {
            vectors: [[0; 8]; 32],
            masks: [0; 8],
            general: [0; 16],
            flags: 0,
            has_avx512: is_x86_feature_detected!("avx512bw").into(),
        }
    }

    /// A general register, whole.
    pub fn general(&mut self, register: Register) -> &mut u64 {
        &mut self.general[register.full_register().number()]
    }

    /// A vector register, whole.
    pub fn vector(&mut self, register: Register) -> &mut Vector {
        &mut self.vectors[register.full_register().number()]
    }

    /// Reads an instruction's memory operand, and pads it with zeros.
    ///
    /// # Safety
    ///
    /// The instruction must be the next to run.
    pub unsafe fn load(&mut self, instruction: &Instruction) -> Vector {
        let operand = instruction
            .op_kinds()
            .position(|kind| kind == OpKind::Memory);
        let operand = operand.expect("the instruction reads memory") as u32;
        let value = |register: Register, _, _| match register {
            Register::FS | Register::GS => None,
            _ if register.is_segment_register() => Some(0),
            _ => Some(*self.general(register)),
        };
        let address = instruction.virtual_address(operand, 0, value);
        let address = address.expect("the operand is not thread-local") as usize;
        let (mut words, len) = ([0; _], instruction.memory_size().size());
        assert!(len <= size_of::<Vector>());
        // SAFETY: the traced code is about to read these bytes itself, and they fit.
        unsafe {
            let to = ptr::from_mut::<Vector>(&mut words).cast::<u8>();
            to.copy_from(ptr::with_exposed_provenance(address), len);
        }
        words
    }

    /// Gives `sink` the value of a general, mask or vector register.
    pub fn read(&self, register: Register, mut sink: impl FnMut(u64)) {
        let (number, bytes) = (register.full_register().number(), register.size());
        if register.is_vector_register() {
            self.vectors[number][..bytes / 8]
                .iter()
                .copied()
                .for_each(sink);
        } else if register.is_k() {
            sink(self.masks[number]);
        } else {
            let high_byte = (Register::AH..=Register::BH).contains(&register);
            let value = self.general[number] >> if high_byte { 8 } else { 0 };
            sink(value & (u64::MAX >> (64 - 8 * bytes)));
        }
    }

    /// Runs `code` on these registers, and returns whether it left by [`taken`].
    ///
    /// # Safety
    ///
    /// The code must be sound on these registers, and end in a jump to [`taken`] or [`not_taken`].
    /// Only one thread may be in here.
    pub unsafe fn run(&mut self, code: u64) -> bool {
        // SAFETY: these are the caller's promises.
        unsafe { enter(self, code) != 0 }
    }
}

/// Assembly in which `{general}` and the like are offsets into the machine or the switch. It moves
/// the general registers with `push` and `pop`, so no signal may be handled meanwhile.
macro_rules! with_offsets {
    ($($line:literal,)*) => {
        naked_asm!(
            $($line,)*
            switch = sym SWITCH,
            masks = const offset_of!(Machine, masks),
            general = const offset_of!(Machine, general),
            flags = const offset_of!(Machine, flags),
            has_avx512 = const offset_of!(Machine, has_avx512),
            tracer_stack = const offset_of!(Switch, tracer_stack),
            taken = const offset_of!(Switch, taken),
            code = const offset_of!(Switch, code),
        )
    };
}

#[unsafe(naked)]
unsafe extern "C" fn enter(machine: &mut Machine, code: u64) -> u64 {
    with_offsets!(
        ".irp name, rbx, rbp, r12, r13, r14, r15",
        "push \\name",
        ".endr",
        "mov [rip + {switch}], rdi",
        "mov [rip + {switch} + {tracer_stack}], rsp",
        "mov [rip + {switch} + {code}], rsi",
        "mov qword ptr [rip + {switch} + {taken}], 0",
        "mov rax, rdi",
        "cmp qword ptr [rax + {has_avx512}], 0",
        "je 2f",
        ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
        "vmovdqa64 zmm\\n, [rax + 64 * \\n]",
        ".endr",
        ".irp n, 0,1,2,3,4,5,6,7",
        "kmovq k\\n, [rax + {masks} + 8 * \\n]",
        ".endr",
        "jmp 3f",
        "2:",
        ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
        "vmovdqa ymm\\n, [rax + 64 * \\n]",
        ".endr",
        "3:",
        "push qword ptr [rax + {flags}]",
        "popfq",
        "lea rsp, [rax + {general}]",
        ".irp name, rax, rcx, rdx, rbx, rbp, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13, r14, r15",
        "pop \\name",
        ".endr",
        "mov rsp, [rsp - 8 * 12]",
        "jmp [rip + {switch} + {code}]",
    )
}

/// Where code goes when its conditional jump is taken.
#[unsafe(naked)]
pub unsafe extern "C" fn taken() {
    naked_asm!(
        "mov qword ptr [rip + {switch} + {taken}], 1",
        "jmp {leave}",
        switch = sym SWITCH,
        taken = const offset_of!(Switch, taken),
        leave = sym not_taken,
    )
}

/// Where all other code ends. It returns from `enter`.
#[unsafe(naked)]
pub unsafe extern "C" fn not_taken() {
    with_offsets!(
        "mov [rip + {switch} + {code}], rsp",
        "mov rsp, [rip + {switch}]",
        "lea rsp, [rsp + {general} + 8 * 16]",
        ".irp name, r15, r14, r13, r12, r11, r10, r9, r8, rdi, rsi, rbp",
        "push \\name",
        ".endr",
        "push qword ptr [rip + {switch} + {code}]",
        ".irp name, rbx, rdx, rcx, rax",
        "push \\name",
        ".endr",
        "mov rax, [rip + {switch}]",
        "mov rsp, [rip + {switch} + {tracer_stack}]",
        "pushfq",
        "pop qword ptr [rax + {flags}]",
        "cmp qword ptr [rax + {has_avx512}], 0",
        "je 2f",
        ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
        "vmovdqa64 [rax + 64 * \\n], zmm\\n",
        ".endr",
        ".irp n, 0,1,2,3,4,5,6,7",
        "kmovq [rax + {masks} + 8 * \\n], k\\n",
        ".endr",
        "jmp 3f",
        "2:",
        ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
        "vmovdqa [rax + 64 * \\n], ymm\\n",
        ".endr",
        "3:",
        "vzeroupper",
        "mov rax, [rip + {switch} + {taken}]",
        ".irp name, r15, r14, r13, r12, rbp, rbx",
        "pop \\name",
        ".endr",
        "ret",
    )
}
