//! The instructions that the tracer computes itself: those that tell a CPU's features, and those of
//! newer CPUs that this one lacks.

use std::arch::x86_64::{__cpuid_count, _xgetbv};
use std::array;

use iced_x86::{CpuidFeature, Instruction, Mnemonic, OpKind, Register};

use super::machine::{Machine, Vector};
use crate::interface::Features;

/// Whether the instruction must not run on the CPU.
pub fn is_needed(instruction: &Instruction) -> bool {
    let is_missing = |feature: &CpuidFeature| match feature {
        CpuidFeature::VPCLMULQDQ => !is_x86_feature_detected!("vpclmulqdq"),
        CpuidFeature::AVX512_VBMI2 => !is_x86_feature_detected!("avx512vbmi2"),
        _ => false,
    };
    matches!(instruction.mnemonic(), Mnemonic::Cpuid | Mnemonic::Xgetbv)
        || instruction.cpuid_features().iter().any(is_missing)
}

/// Does what the instruction does, on a CPU that reports `features` or else this one's.
///
/// # Safety
///
/// The instruction must be the next to run on `machine`.
pub unsafe fn run(instruction: &Instruction, machine: &mut Machine, features: Option<&Features>) {
    match instruction.mnemonic() {
        Mnemonic::Cpuid => identify(machine, features),
        Mnemonic::Xgetbv => {
            // SAFETY: the tracer needs AVX, which implies XGETBV.
            let enabled = features.map_or(unsafe { _xgetbv(0) }, |cpu| cpu.xcr0.into());
            *machine.general(Register::RAX) = enabled & u64::from(u32::MAX);
            *machine.general(Register::RDX) = enabled >> 32;
        }
        // SAFETY: this is the caller's promise.
        _ => unsafe { compute(instruction, machine) },
    }
}

fn identify(machine: &mut Machine, features: Option<&Features>) {
    let [leaf, subleaf] = [Register::RAX, Register::RCX].map(|name| *machine.general(name) as u32);
    let mut answer = __cpuid_count(leaf, subleaf);
    match (features, leaf, subleaf) {
        (Some(cpu), 1, _) => answer.ecx = cpu.leaf1_ecx,
        (Some(cpu), 7, 0) => (answer.ebx, answer.ecx) = (cpu.leaf7_ebx, cpu.leaf7_ecx),
        _ => {}
    }
    *machine.general(Register::RAX) = answer.eax.into();
    *machine.general(Register::RBX) = answer.ebx.into();
    *machine.general(Register::RCX) = answer.ecx.into();
    *machine.general(Register::RDX) = answer.edx.into();
}

/// # Safety
///
/// The instruction must be the next to run on `machine`.
unsafe fn compute(instruction: &Instruction, machine: &mut Machine) {
    let target = instruction.op0_register();
    let [a, b, c] = [0, 1, 2].map(|index| match instruction.op_kind(index) {
        OpKind::Register => *machine.vector(instruction.op_register(index)),
        _ => {
            // SAFETY: this is the caller's promise.
            let words = unsafe { machine.load(instruction) };
            array::from_fn(|i| words[if instruction.is_broadcast() { 0 } else { i }])
        }
    });
    let immediate = instruction.immediate8();
    let word = |i: usize| match (instruction.mnemonic(), instruction.op_mask()) {
        (Mnemonic::Vpclmulqdq, Register::None) => {
            let [left, right] = [0, 4].map(|bit| (i & !1) + usize::from(immediate >> bit & 1));
            (carry_less_product(b[left], c[right]) >> (64 * (i & 1))) as u64
        }
        (Mnemonic::Vpshldvq, Register::None) => shift_up(a[i], b[i], c[i]),
        (Mnemonic::Vpshldq, Register::None) => shift_up(b[i], c[i], immediate.into()),
        (Mnemonic::Vpshrdvq, Register::None) => shift_down(b[i], a[i], c[i]),
        (Mnemonic::Vpshrdq, Register::None) => shift_down(c[i], b[i], immediate.into()),
        other => panic!("cannot emulate {other:?} at {:#x}", instruction.ip()),
    };
    let result: Vector = array::from_fn(|i| if i < target.size() / 8 { word(i) } else { 0 });
    *machine.vector(target) = result;
}

fn carry_less_product(a: u64, b: u64) -> u128 {
    use std::arch::x86_64::{__m128i, _mm_clmulepi64_si128, _mm_cvtsi64_si128};

    assert!(is_x86_feature_detected!("pclmulqdq"));
    // SAFETY: the CPU has the instruction, and any 16 bytes are a `u128`.
    unsafe {
        let [a, b] = [a, b].map(|word| _mm_cvtsi64_si128(word.cast_signed()));
        std::mem::transmute::<__m128i, u128>(_mm_clmulepi64_si128::<0>(a, b))
    }
}

fn shift_up(high: u64, low: u64, by: u64) -> u64 {
    ((u128::from(high) << 64 | u128::from(low)) << (by & 63) >> 64) as u64
}

fn shift_down(high: u64, low: u64, by: u64) -> u64 {
    ((u128::from(high) << 64 | u128::from(low)) >> (by & 63)) as u64
}
