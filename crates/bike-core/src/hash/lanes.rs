//! Keccak states that are permuted together, where they lie.

use core::mem::MaybeUninit;

use keccak::{BackendClosure, Keccak, ParState1600, State1600};

use crate::arch::{Backend, Isa, Permutation, with_isa};
use crate::ct;

/// The most states that any CPU permutes at once.
pub(crate) const LANES: usize = 8;

/// Runs `f`, which holds states and permutes them, and wipes the stack that it used.
#[inline(always)]
pub(crate) fn wiping_lanes(f: impl FnOnce()) {
    ct::wipe_below::<{ ct::frames(17 << 10) }, _>(f);
}

/// States to permute at once. They are read by unaligned vectors, and if one of the first four
/// straddled two pages of memory, it would slow an encapsulation by a fifth.
#[derive(Default)]
#[repr(align(1024))]
pub(super) struct WithinPage<T>(pub(super) T);

/// The kernel, if the CPU has one and it is the faster way to absorb into this many states.
pub(super) fn kernel(backend: Backend, states: u32) -> Option<Permutation> {
    let kernel = with_isa!(backend, |isa| isa.shortcuts().permutation);
    kernel.filter(|kernel| states >= kernel.fewest_states)
}

/// Permutes the states that have a bit in `due`, and preserves the others that have one in `used`.
pub(super) fn permute(backend: Backend, states: &mut [State1600; LANES], due: u32, used: u32) {
    match kernel(backend, due.count_ones()) {
        Some(kernel) if !due.is_power_of_two() => (kernel.run)(states, due, None),
        _ => Keccak::new().with_backend(InParts { states, due, used }),
    }
}

/// Calls `permute`, and then undoes it for the states that have a bit in `idle`.
#[inline(always)]
fn preserving<T: AsMut<[State1600]> + Clone>(states: &mut T, idle: u32, permute: impl Fn(&mut T)) {
    if idle == 0 {
        return permute(states);
    }
    ct::in_own_frame(|| {
        let mut before = states.clone();
        permute(states);
        for (i, (state, before)) in states.as_mut().iter_mut().zip(before.as_mut()).enumerate() {
            if idle >> i & 1 == 1 {
                *state = *before;
            }
        }
    });
}

/// [`permute`], as many at a time as the `keccak` crate can.
struct InParts<'a> {
    states: &'a mut [State1600; LANES],
    due: u32,
    used: u32,
}

impl BackendClosure for InParts<'_> {
    fn call_once<B: keccak::Backend>(self) {
        let parts = ParState1600::<B>::slice_as_chunks_mut(self.states).0;
        for (number, part) in parts.iter_mut().enumerate() {
            let own = |bits: u32| bits >> (number * part.len()) & ((1 << part.len()) - 1);
            let (due, idle) = (own(self.due), own(self.used & !self.due));
            if due.is_power_of_two() {
                B::get_f1600()(&mut part[due.ilog2() as usize]);
            } else if due != 0 {
                preserving(part, idle, |part| within_page(part, B::get_par_f1600()));
            }
        }
    }
}

/// Starts the frame of `permute` at the top of a KiB. The `keccak` crate spills unaligned vectors
/// there, and at one depth of the stack in four, one of them would straddle two pages.
#[inline(never)]
fn within_page<T>(states: &mut T, permute: fn(&mut T)) {
    permute(states);
    core::hint::black_box(WithinPage(MaybeUninit::<u8>::uninit()));
}
