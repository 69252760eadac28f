//! Steps through x86-64 code on the real CPU.
//!
//! The trap flag would cost a signal, about 10 µs, for each instruction. Instead the code is cut
//! into [strides](stride), which end at a jump or before an address that is not known at their
//! start. The tracer notes a stride's start and the registers that its addresses are made of, runs a
//! copy of its instructions, and follows the jump itself. A stride also ends at an instruction that
//! needs [emulation], so code for a newer CPU runs as it was compiled.

mod emulation;
mod executable;
mod machine;
mod stride;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ffi::{CStr, c_void};
use std::hash::{BuildHasherDefault, Hasher};
use std::ptr;
use std::sync::{LazyLock, Mutex};

use iced_x86::{FlowControl, Instruction, Mnemonic, OpKind, Register};

use crate::interface::{Features, Record, Settings, Summary};
use executable::Executable;
use machine::Machine;
use stride::Stride;

/// The return address of the traced function.
const FINISHED: u64 = 0;

const STACK_WORDS: usize = 1 << 18;

/// The default hash would take as long as running a stride.
impl Hasher for Summary {
    fn write(&mut self, _: &[u8]) {
        unreachable!("only addresses are hashed");
    }

    fn write_u64(&mut self, address: u64) {
        self.absorb(address);
    }

    fn finish(&self) -> u64 {
        self.digest
    }
}

#[derive(Default)]
struct Tracer {
    strides: HashMap<u64, Stride, BuildHasherDefault<Summary>>,
    copies: Executable,
    stack: Vec<u64>,
    /// The first of two traces whose difference is to be located.
    earlier: Option<Steps>,
}

/// Each stride's address, and the digest up to it.
type Steps = Vec<(u64, u64)>;

static TRACER: LazyLock<Mutex<Tracer>> = LazyLock::new(Mutex::default);

/// Reads the first operand of a division or an indirect jump.
///
/// # Safety
///
/// The instruction must be the next to run on `machine`.
unsafe fn operand(instruction: &Instruction, machine: &mut Machine) -> u64 {
    if instruction.op0_kind() == OpKind::Register {
        return *machine.general(instruction.op0_register());
    }
    // SAFETY: this is the caller's promise.
    unsafe { machine.load(instruction)[0] }
}

/// Does what the jump, call or return does, and gives the next address.
///
/// # Safety
///
/// The instruction must be the next to run on `machine`.
unsafe fn follow(transfer: &Instruction, taken: bool, machine: &mut Machine) -> u64 {
    let target = match transfer.flow_control() {
        FlowControl::ConditionalBranch if !taken => return transfer.next_ip(),
        FlowControl::IndirectBranch | FlowControl::IndirectCall => {
            // SAFETY: this is the caller's promise.
            unsafe { operand(transfer, machine) }
        }
        _ => transfer.near_branch_target(),
    };
    let stack = machine.general(Register::RSP);
    let top = ptr::with_exposed_provenance_mut::<u64>(*stack as usize);
    match transfer.mnemonic() {
        Mnemonic::Call => {
            *stack -= 8;
            // SAFETY: the call would write this word of the stack.
            unsafe { top.sub(1).write(transfer.next_ip()) };
            target
        }
        Mnemonic::Ret => {
            *stack += 8;
            // SAFETY: the return would read this word of the stack.
            unsafe { top.read() }
        }
        _ => {
            assert!(
                target != 0,
                "cannot follow the code at {:#x}",
                transfer.ip()
            );
            target
        }
    }
}

impl Tracer {
    /// Calls `function(argument)`, and tells `step` each stride's address and the digest so far.
    ///
    /// # Safety
    ///
    /// The call must be sound.
    unsafe fn run(
        &mut self,
        function: u64,
        argument: u64,
        features: Option<&Features>,
        mut step: impl FnMut(u64, u64),
    ) -> Summary {
        self.stack.resize(STACK_WORDS, FINISHED);
        let top = self.stack.as_mut_ptr_range().end.expose_provenance() as u64;
        let mut machine = Machine::new();
        // As after a call: 8 bytes below a multiple of 16, at a word that is never written.
        *machine.general(Register::RSP) = (top & !15) - 8;
        *machine.general(Register::RDI) = argument;

        let (mut summary, mut address) = (Summary::default(), function);
        while address != FINISHED {
            // SAFETY: the traced code goes on at this address.
            let decode = || unsafe { Stride::at(address, &mut self.copies) };
            let stride = self.strides.entry(address).or_insert_with(decode);

            summary.instructions += stride.instructions;
            summary.absorb(address);
            for &register in &stride.exposed {
                machine.read(register, |word| summary.absorb(word));
            }
            if let Some(division) = &stride.division {
                summary.divisions += 1;
                if division.op0_kind() == OpKind::Memory {
                    // SAFETY: a division is the first of its stride.
                    summary.absorb(unsafe { operand(division, &mut machine) });
                }
            }
            step(address, summary.digest);

            // SAFETY: the copy does what the original would, and the lock on `self` is held.
            let taken = unsafe { machine.run(stride.code) };
            summary.absorb(taken.into());
            if let Some(instruction) = &stride.emulated {
                // SAFETY: all of the stride but this has run.
                unsafe { emulation::run(instruction, &mut machine, features) };
            }
            address = match &stride.transfer {
                // SAFETY: all of the stride but this has run.
                Some(transfer) => unsafe { follow(transfer, taken, &mut machine) },
                None => stride.end,
            };
        }
        summary
    }
}

/// Says where two traces part, in a form that `addr2line` takes.
fn report_difference(one: &Steps, other: &Steps) {
    let Some(index) = one.iter().zip(other).position(|(a, b)| a != b) else {
        return;
    };
    let (what, address) = if one[index].0 == other[index].0 {
        ("an address or a division", one[index].0)
    } else {
        ("a jump", one[index - 1].0)
    };
    // SAFETY: `Dl_info` is plain data, and `dladdr` fills it with a C string for any loaded code.
    let (file, base) = unsafe {
        let mut place: libc::Dl_info = std::mem::zeroed();
        let found = libc::dladdr(ptr::without_provenance(address as usize), &raw mut place);
        assert!(found != 0, "the code is in no file");
        (CStr::from_ptr(place.dli_fname), place.dli_fbase.addr())
    };
    let (file, offset) = (file.to_string_lossy(), address as usize - base);
    eprintln!("{what} differs in the code from: addr2line -Cfipe {file} {offset:#x}");
}

/// Calls `function(argument)` and traces it.
///
/// # Safety
///
/// The call must be sound, and must not unwind.
#[unsafe(no_mangle)]
unsafe extern "C" fn bike_tracer_record(
    function: extern "C" fn(*mut c_void),
    argument: *mut c_void,
    Settings { locate, features }: Settings<'_>,
) -> Summary {
    let mut tracer = TRACER.lock().expect("a panic in here aborts");
    let mut steps = Steps::new();
    let step = |address, digest| steps.extend(locate.then_some((address, digest)));
    let (function, argument) = (function as usize, argument.expose_provenance());
    // SAFETY: this is the caller's promise.
    let summary = unsafe { tracer.run(function as u64, argument as u64, features, step) };
    if locate {
        match tracer.earlier.take() {
            Some(earlier) => report_difference(&earlier, &steps),
            None => tracer.earlier = Some(steps),
        }
    }
    summary
}

const _: Record = bike_tracer_record;
