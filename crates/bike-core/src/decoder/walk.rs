//! Counting: the sum of an element's rotations by secret distances.
//!
//! A copy of the element walks along the sorted distances, so that each rotation is a short step
//! from the one before. `docs/internals/decoder.md` has an example.

use core::hint::black_box;
use core::iter::zip;

use bytemuck::{cast_slice, cast_slice_mut, must_cast_slice};

use super::counters::{self, PLANES, Part, ROWS};
use super::route::{self, Routes, Step};
use crate::arch::Isa;
use crate::bits;
use crate::scratch::{Scratch, padded};

/// Evaluates `$body` with `$walk` bound to the [`Walk`] that measured fastest at a vector's width.
macro_rules! with_walk {
    ($isa:expr, $r:expr, |$walk:ident| $body:expr) => {{
        let (isa, r) = ($isa, $r);
        if const { I::WORDS == 8 } {
            let $walk = Walk::<I, 1, 1> { isa, r };
            $body
        } else if const { I::WORDS == 4 || usize::BITS == 32 } {
            let $walk = Walk::<I, 3, 7> { isa, r };
            $body
        } else {
            let $walk = Walk::<I, 7, 7> { isa, r };
            $body
        }
    }};
}
pub(super) use with_walk;

/// Runs a block for at least the first `$end` of the [`ROWS`] stages.
///
/// With single vectors it is written out, so that all stages stay in registers. With longer blocks
/// it is a loop that the compiler cannot unroll: the block stays in registers, and the stages do not.
macro_rules! for_each_row {
    ($k:ident in ..$end:expr, $body:block) => {
        if const { BLOCK == 1 } {
            for_each_row!($k $body 0 1 2 3 4 5 6 7);
        } else {
            #[allow(clippy::needless_range_loop, reason = "the other form has no iterator")]
            for $k in 0..black_box($end).min(ROWS) $body
        }
    };
    ($k:ident $body:block $($n:literal)*) => { $({ let $k = $n; $body })* };
}

/// Walks modulo x^r + 1, in steps of up to `STRIDE` vectors (1, 3 or 7), on `BLOCK` vectors at a time.
///
/// An element is *dealt* into vectors: coefficient i becomes number y = WORDS i mod r, which is bit
/// ⌊y / WORDS⌋ of the run in word y mod WORDS of the vectors. Each run is a run of the element too.
#[derive(Clone, Copy)]
pub(super) struct Walk<I, const STRIDE: usize, const BLOCK: usize> {
    pub(super) isa: I,
    pub(super) r: usize,
}

impl<I: Isa, const STRIDE: usize, const BLOCK: usize> Walk<I, STRIDE, BLOCK> {
    /// The vectors before the first that [`ROWS`] steps and a turn can bring in.
    const MARGIN: usize = (ROWS * STRIDE + 1).next_multiple_of(BLOCK);

    /// The vectors in a dealt element. Beyond number r, it begins again.
    pub(super) fn vectors(self) -> usize {
        self.r.div_ceil(I::BITS).next_multiple_of(BLOCK)
    }

    /// The steps in a route through `weight` positions.
    pub(super) fn steps(self, weight: usize) -> usize {
        route::steps_needed::<I>(self.r, weight, STRIDE).next_multiple_of(ROWS)
    }

    /// The words that a dealt element takes of a scratch space.
    pub(super) fn words(self) -> usize {
        padded(self.vectors() * I::WORDS)
    }

    /// The scratch words that [`Self::count`] and [`Self::multiply_add`] need.
    pub(super) fn scratch_words(self) -> usize {
        self.words() + padded(Self::MARGIN * I::WORDS)
    }

    /// The routes through `positions`, which take twice [`Self::steps`] half words of `scratch`.
    pub(super) fn plan<'a>(self, positions: &[u32], scratch: &mut Scratch<'a>) -> Routes<'a> {
        let mut routes = Routes {
            weight: positions.len(),
            counting: scratch.take(self.steps(positions.len())),
            multiplying: scratch.take(self.steps(positions.len())),
        };
        let spare = scratch.lend();
        route::plan(self.isa, &mut routes, self.r, positions, STRIDE, spare);
        routes
    }

    /// Each word of a vector, with the coefficient at which its run starts.
    #[inline(always)]
    fn runs(self) -> impl Iterator<Item = (usize, usize)> {
        (0..I::WORDS).map(move |laps| {
            let start = (laps * self.r).div_ceil(I::WORDS);
            (start * I::WORDS - laps * self.r, start)
        })
    }

    /// Deals an element into [`Self::vectors`].
    pub(super) fn deal(self, dealt: &mut [I::Vector], element: &[u64], mut scratch: Scratch<'_>) {
        self.isa.enter(
            #[inline(always)]
            move || {
                let run = scratch.take(dealt.len());
                for (word, start) in self.runs() {
                    bits::repeat(run, element, self.r, start);
                    for (vector, &bits) in dealt.iter_mut().zip(&*run) {
                        cast_slice_mut(core::slice::from_mut(vector))[word] = bits;
                    }
                }
            },
        );
    }

    /// Undoes [`Self::deal`].
    pub(super) fn gather(self, element: &mut [u64], dealt: &[I::Vector], mut scratch: Scratch<'_>) {
        self.isa.enter(
            #[inline(always)]
            move || {
                // Runs that overlap agree, and each has a word of zeros before and after it.
                let run = scratch.take_zeroed::<u64>(dealt.len() + 2);
                element.fill(0);
                for (word, start) in self.runs() {
                    for (bits, vector) in run[1..].iter_mut().zip(dealt) {
                        *bits = cast_slice(core::slice::from_ref(vector))[word];
                    }
                    let moved = bits::words_from(run, 64 - (start & 63));
                    for (sum, bits) in element[start >> 6..].iter_mut().zip(moved) {
                        *sum |= bits;
                    }
                }
                bits::truncate(element, self.r);
            },
        );
    }

    /// The ones in a dealt element, up to where it begins again.
    pub(super) fn weight(self, dealt: &[I::Vector]) -> u32 {
        self.isa.enter(
            #[inline(always)]
            move || {
                let (full, rest) = dealt.split_at(self.r >> I::BITS.ilog2());
                let mut weight = bits::weight(must_cast_slice(full));
                for (m, word) in must_cast_slice::<_, u64>(&rest[..1]).iter().enumerate() {
                    let own = (self.r & (I::BITS - 1))
                        .saturating_sub(m)
                        .div_ceil(I::WORDS);
                    let repeated = u64::MAX.unbounded_shl(own as u32);
                    weight = weight.wrapping_add((word & !repeated).count_ones());
                }
                weight
            },
        )
    }

    /// Adds to `sum` the product of `a` and the sum of x^q over the positions q. Both are dealt.
    pub(super) fn multiply_add(
        self,
        sum: &mut [I::Vector],
        a: &[I::Vector],
        routes: &Routes<'_>,
        scratch: Scratch<'_>,
    ) {
        self.add_rows::<1>(sum.as_chunks_mut().0, a, routes.multiplying, 0, scratch);
    }

    /// For each j, counts the positions q at which an element has bit j + q set.
    ///
    /// The element and the counts are dealt.
    pub(super) fn count(
        self,
        counts: &mut [[I::Vector; PLANES]],
        dealt: &[I::Vector],
        routes: &Routes<'_>,
        scratch: Scratch<'_>,
    ) {
        let below_top = (1 << (PLANES - 1)) - 1;
        let low_steps = match routes.weight <= below_top {
            true => routes.counting.len(),
            false => below_top,
        };
        self.add_rows(counts, dealt, routes.counting, low_steps, scratch);
    }

    /// Adds the rotations of `dealt` along a `route` to the `counts`, modulo 2^N. Whole counts begin
    /// at zero, and in the first `low_steps` none reaches the top plane.
    fn add_rows<const N: usize>(
        self,
        counts: &mut [[I::Vector; N]],
        dealt: &[I::Vector],
        route: &[u32],
        low_steps: usize,
        mut scratch: Scratch<'_>,
    ) {
        self.isa.enter(
            #[inline(always)]
            move || {
                let walker = scratch.take(Self::MARGIN + dealt.len());
                walker[Self::MARGIN..].copy_from_slice(dealt);
                let rows = &mut [[self.isa.zero(); ROWS]; BLOCK];
                let (low, high) = route.as_chunks().0.split_at(low_steps >> ROWS.ilog2());
                if const { N == PLANES } {
                    for (done, steps) in low.iter().enumerate() {
                        let part = Part {
                            begins: done == 0,
                            settles: (low.len() - done) & 1 == 1,
                        };
                        self.take_steps::<N, true>(walker, steps, rows, counts, part);
                    }
                }
                for steps in high {
                    let part = Part {
                        begins: false,
                        settles: true,
                    };
                    self.take_steps::<N, false>(walker, steps, rows, counts, part);
                }
            },
        );
    }

    /// Fills the margin with what lies r further on.
    #[inline(always)]
    fn restore_margin(self, walker: &mut [I::Vector]) {
        let (isa, lap) = (self.isa, self.r.div_ceil(I::BITS));
        let excess = isa.prepare_turn((lap * I::BITS - self.r) as u32, 1);
        let walker = &mut walker[..Self::MARGIN + lap];
        for i in (0..Self::MARGIN).rev() {
            walker[i] = isa.turn(walker[i + lap - 1], walker[i + lap], excess);
        }
    }

    /// Streams the walker through [`ROWS`] steps, and [adds](counters::add) their rows to the counts.
    #[inline(always)]
    fn take_steps<const N: usize, const SPARE: bool>(
        self,
        walker: &mut [I::Vector],
        steps: &[u32; ROWS],
        rows: &mut [[I::Vector; ROWS]; BLOCK],
        counts: &mut [[I::Vector; N]],
        part: Part,
    ) {
        let isa = self.isa;
        self.restore_margin(walker);
        let mut stages = Stage::<I, STRIDE>::all(isa, steps);
        let (margin, walker) = walker.split_at_mut(Self::MARGIN);
        let margin = margin.as_chunks::<BLOCK>().0;
        for (to_come, &(mut block)) in (0..margin.len()).rev().zip(margin) {
            // A stage need not begin before the steps from it on can reach back.
            let waiting = (to_come * BLOCK).div_ceil(STRIDE).saturating_sub(1);
            for_each_row!(k in ..ROWS.saturating_sub(waiting), {
                let stage = &mut stages[k];
                stage.advance(isa, &mut block);
                stage.last = block[BLOCK - 1];
            });
        }

        for (home, counts) in zip(walker.as_chunks_mut().0, counts.as_chunks_mut::<BLOCK>().0) {
            let mut block: [_; BLOCK] = *home;
            for_each_row!(k in ..ROWS, {
                let stage = &mut stages[k];
                stage.advance(isa, &mut block);
                for i in 0..BLOCK {
                    rows[i][k] = isa.turn(stage.last, block[i], stage.turn);
                    stage.last = block[i];
                }
            });
            *home = block;
            for i in 0..BLOCK {
                counters::add::<I, N, SPARE>(isa, &mut counts[i], rows[i], part);
            }
        }
    }
}

/// One step, as a stage through which vectors stream.
struct Stage<I: Isa, const STRIDE: usize> {
    /// The bits of the step's whole vectors, as masks.
    delays: [I::Vector; 3],
    /// The last vectors that the selections were given: one, then two, then four.
    history: [I::Vector; STRIDE],
    /// The last vector that left the stage.
    last: I::Vector,
    turn: I::Turn,
}

impl<I: Isa, const STRIDE: usize> Stage<I, STRIDE> {
    #[inline(always)]
    fn all(isa: I, steps: &[u32; ROWS]) -> [Self; ROWS] {
        macro_rules! stages {
            ($($k:literal)*) => { [$(Self::new(isa, Step::unpack(steps[$k]))),*] };
        }
        stages!(0 1 2 3 4 5 6 7)
    }

    #[inline(always)]
    fn new(isa: I, step: Step) -> Self {
        let mut delays = [isa.zero(); 3];
        for (s, delay) in delays[..=STRIDE.ilog2() as usize].iter_mut().enumerate() {
            *delay = isa.mask(step.vectors >> s);
        }
        Self {
            delays,
            history: [isa.zero(); _],
            last: isa.zero(),
            turn: isa.prepare_turn(step.bits, step.counts),
        }
    }

    /// Delays the stream by the step's whole vectors.
    #[inline(always)]
    fn advance<const BLOCK: usize>(&mut self, isa: I, block: &mut [I::Vector; BLOCK]) {
        self.select::<1, BLOCK>(isa, block);
        if const { STRIDE > 1 } {
            self.select::<2, BLOCK>(isa, block);
        }
        if const { STRIDE > 3 } {
            self.select::<4, BLOCK>(isa, block);
        }
    }

    /// Passes on either each vector or the one that came `LAG` before it.
    #[inline(always)]
    fn select<const LAG: usize, const BLOCK: usize>(
        &mut self,
        isa: I,
        block: &mut [I::Vector; BLOCK],
    ) {
        let (mask, history) = (self.delays[LAG >> 1], &mut self.history[LAG - 1..]);
        let input = *block;
        for i in 0..BLOCK {
            let delayed = if i < LAG { history[i] } else { input[i - LAG] };
            block[i] = isa.select(mask, input[i], delayed);
        }
        for i in 0..LAG {
            history[i] = input[i + BLOCK - LAG];
        }
    }
}
