//! Runs of instructions whose addresses are all known when the run starts.

use iced_x86::{
    Decoder, DecoderOptions, FlowControl, Instruction, InstructionInfo, InstructionInfoFactory,
    Mnemonic, OpAccess, OpKind, Register,
};

use super::executable::Executable;
use super::{emulation, machine};

const LONGEST_INSTRUCTION: usize = 15;
const MOST_INSTRUCTIONS: u64 = 256;

/// Straight-line code in which no instruction changes a register that a later one exposes.
pub struct Stride {
    /// The address of a copy that can be run.
    pub code: u64,
    pub instructions: u64,
    /// The registers that decide its addresses and the operands of its division.
    pub exposed: Vec<Register>,
    /// A division can only come first.
    pub division: Option<Instruction>,
    /// The jump, call or return at its end, if any. The copy only evaluates its condition.
    pub transfer: Option<Instruction>,
    /// The instruction at its end that the copy leaves out, if there is no transfer.
    pub emulated: Option<Instruction>,
    /// The address after its last instruction.
    pub end: u64,
}

fn is_division(instruction: &Instruction) -> bool {
    use Mnemonic::{Div, Divsd, Divss, Idiv, Vdivsd, Vdivss};
    let mnemonic = instruction.mnemonic();
    assert!(
        !matches!(mnemonic, Divss | Divsd | Vdivss | Vdivsd),
        "a floating-point division at {:#x}",
        instruction.ip()
    );
    matches!(mnemonic, Div | Idiv)
}

/// The registers whose values an observer of caches and timing could learn from an instruction.
fn exposed_by(instruction: &Instruction, info: &InstructionInfo) -> Vec<Register> {
    use Mnemonic::{Bt, Btc, Btr, Bts, Vmaskmovpd, Vmaskmovps, Vpmaskmovd, Vpmaskmovq};

    let mut exposed = Vec::new();
    let operands = (0..instruction.op_count()).map(|index| instruction.op_register(index));
    if instruction.op_kinds().any(|kind| kind == OpKind::Memory)
        && !matches!(instruction.mnemonic(), Mnemonic::Lea | Mnemonic::Nop)
    {
        // A mask decides which parts of an operand are touched.
        let (base, index) = (instruction.memory_base(), instruction.memory_index());
        exposed.extend([base, index, instruction.op_mask()]);
        match instruction.mnemonic() {
            Bt | Btc | Btr | Bts | Vmaskmovpd | Vmaskmovps | Vpmaskmovd | Vpmaskmovq => {
                exposed.push(instruction.op1_register());
            }
            _ if instruction.is_vsib() => exposed.push(instruction.op2_register()),
            _ => {}
        }
    }
    for memory in info.used_memory() {
        exposed.extend([memory.base(), memory.index()]);
    }
    if instruction.is_string_instruction() {
        exposed.push(Register::RCX);
    }
    if is_division(instruction) {
        let read = info
            .used_registers()
            .iter()
            .filter(|used| used.access() != OpAccess::Write);
        exposed.extend(operands.chain(read.map(|used| used.register())));
    }
    exposed.retain(|&register| !matches!(register, Register::None | Register::RIP));
    exposed
}

/// The registers that an instruction changes, other than by a constant step of the stack pointer.
fn changed_by(instruction: &Instruction, info: &InstructionInfo) -> Vec<Register> {
    let is_step = matches!(instruction.mnemonic(), Mnemonic::Push | Mnemonic::Pop)
        && instruction.op0_register() != Register::RSP;
    (info.used_registers().iter())
        .filter(|used| !matches!(used.access(), OpAccess::Read | OpAccess::CondRead))
        .map(|used| used.register().full_register())
        .filter(|&register| !(is_step && register == Register::RSP))
        .collect()
}

fn jump_to(exit: unsafe extern "C" fn()) -> Vec<u8> {
    const JUMP_TO_NEXT_WORD: [u8; 6] = [0xff, 0x25, 0, 0, 0, 0];
    [&JUMP_TO_NEXT_WORD[..], &(exit as usize).to_le_bytes()].concat()
}

/// The end of a copy, which leaves by `taken` if `transfer` is a conditional jump that is.
fn exits(transfer: Option<Instruction>) -> Vec<u8> {
    const SHORT_JUMP_IF_OVERFLOW: u8 = 0x70;
    let (not_taken, taken) = (jump_to(machine::not_taken), jump_to(machine::taken));
    match transfer.filter(|jump| jump.flow_control() == FlowControl::ConditionalBranch) {
        Some(jump) => {
            assert!(
                jump.is_jcc_short_or_near(),
                "a loop instruction at {:#x}",
                jump.ip()
            );
            // iced numbers the conditions as the encoding does, from 1.
            let opcode = SHORT_JUMP_IF_OVERFLOW + jump.condition_code() as u8 - 1;
            [&[opcode, not_taken.len() as u8][..], &not_taken, &taken].concat()
        }
        None => not_taken,
    }
}

impl Stride {
    /// Decodes and copies the stride that starts at `start`.
    ///
    /// # Safety
    ///
    /// Code must start there.
    pub unsafe fn at(start: u64, memory: &mut Executable) -> Self {
        let mut stride = Self {
            code: memory.next_near(start),
            instructions: 0,
            exposed: Vec::new(),
            division: None,
            transfer: None,
            emulated: None,
            end: start,
        };
        let (mut factory, mut changed, mut copy) = (InstructionInfoFactory::new(), vec![], vec![]);

        while stride.instructions < MOST_INSTRUCTIONS {
            let at = std::ptr::with_exposed_provenance(stride.end as usize);
            // SAFETY: linkers put more sections after the last instruction of a program.
            let bytes = unsafe { std::slice::from_raw_parts(at, LONGEST_INSTRUCTION) };
            let mut decoder = Decoder::with_ip(64, bytes, stride.end, DecoderOptions::NONE);
            let instruction = decoder.decode();
            assert!(
                !instruction.is_invalid(),
                "unknown code at {:#x}",
                stride.end
            );

            let info = factory.info(&instruction);
            let exposed = exposed_by(&instruction, info);
            let is_unknown = |register: &Register| changed.contains(&register.full_register());
            let divides = is_division(&instruction);
            if exposed.iter().any(is_unknown) || (divides && stride.instructions > 0) {
                break;
            }
            changed.extend(changed_by(&instruction, info));
            stride.exposed.extend(exposed);
            stride.division = stride.division.or(divides.then_some(instruction));
            stride.instructions += 1;
            stride.end = instruction.next_ip();

            if instruction.flow_control() != FlowControl::Next {
                stride.transfer = Some(instruction);
                break;
            }
            if emulation::is_needed(&instruction) {
                stride.emulated = Some(instruction);
                break;
            }
            let offset = copy.len();
            copy.extend(&bytes[..instruction.len()]);
            if instruction.is_ip_rel_memory_operand() {
                let next = stride.code + copy.len() as u64;
                let distance = instruction.ip_rel_memory_address().wrapping_sub(next);
                let distance = i32::try_from(distance.cast_signed()).expect("the copy is near");
                let field = decoder
                    .get_constant_offsets(&instruction)
                    .displacement_offset();
                copy[offset + field..][..4].copy_from_slice(&distance.to_le_bytes());
            }
        }

        stride.exposed.sort();
        stride.exposed.dedup();
        copy.extend(exits(stride.transfer));
        memory.write(stride.code, &copy);
        stride
    }
}
