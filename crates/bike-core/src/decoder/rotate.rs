//! Rotation by a secret distance: a barrel shifter whose stages are fused in registers.
//!
//! A distance is some whole vectors and some bits. The vectors are taken in three digits, the
//! largest first: groups of 32 by a plain choice, groups of 4 by three stages, and single vectors
//! by two stages. The bits are left to the instruction set. `docs/decoder.md` has a diagram.

use core::marker::PhantomData;

use crate::arch::Isa;
use crate::ct::Mask;
use crate::ring::bits;
use crate::scratch::padded;

/// The vectors in a unit of the middle digit.
const FINE: usize = 4;
/// The values of the middle digit.
const MIDDLE: usize = 8;
/// The most values of the largest digit, which 128-bit vectors have at level 5.
const MOST_COARSE: usize = 11;

/// The words of a rotation that are made at once, so that their counters stay in the first cache.
const fn tile_words(r: usize) -> usize {
    padded(r.div_ceil(64).div_ceil(r.div_ceil(64 * 224)))
}

/// The number of tiles that cover an element.
pub(super) const fn tiles(r: usize) -> usize {
    r.div_ceil(64 * tile_words(r))
}

/// Rotates elements of degree `R`, a tile at a time.
pub(super) struct Rotator<I, const R: usize>(PhantomData<I>);

impl<I: Isa, const R: usize> Rotator<I, R> {
    /// The vectors in a tile.
    pub(super) const TILE: usize = tile_words(R).div_ceil(I::WORDS);
    /// The units that the last digit and the bits need, to make a tile.
    const UNITS: usize = (Self::TILE + FINE).div_ceil(FINE);
    /// The vectors in which a tile is made.
    pub(super) const WINDOW: usize = Self::UNITS * FINE;
    /// The values of the largest digit.
    const COARSE: usize = R.div_ceil(I::BITS * FINE * MIDDLE);
    /// The units that are read to make one tile.
    const REACH: usize = Self::UNITS + MIDDLE * Self::COARSE - 1;
    /// The vectors in the source of all tiles.
    pub(super) const SOURCE: usize = (tiles(R) - 1) * Self::TILE + Self::REACH * FINE;

    /// Fills `source` with `element` repeated, so that every rotation is a run of it.
    ///
    /// It starts one bit early, which turns an offset of b bits into a shift up by `!b`.
    #[inline(always)]
    pub(super) fn prepare(source: &mut [I::Vector], element: &[u64]) {
        bits::repeat(bytemuck::must_cast_slice_mut(source), element, R, R - 1);
    }

    /// Makes a tile of the element whose coefficient j is the source's j + `distance`.
    ///
    /// The tile is left at the start of `window`, which has [`Self::WINDOW`] vectors or more.
    #[inline(always)]
    pub(super) fn rotate(
        isa: I,
        window: &mut [I::Vector],
        source: &[I::Vector],
        tile: usize,
        distance: u32,
    ) {
        let source = &source[tile * Self::TILE..].as_chunks::<FINE>().0[..Self::REACH];
        let window = &mut window[..Self::WINDOW];
        let vectors = distance >> I::BITS.ilog2();
        Self::skip_units(
            isa,
            window.as_chunks_mut().0,
            source,
            vectors >> FINE.ilog2(),
        );

        let mut barrel = Barrel::<I, 2>::new(isa, vectors);
        let shift = isa.shift(!distance & (I::BITS as u32 - 1));
        let mut low = isa.zero();
        for &vector in &window[..FINE] {
            low = barrel.push(vector);
        }
        for i in 0..Self::TILE {
            let high = barrel.push(window[i + FINE]);
            window[i] = isa.funnel(low, high, shift);
            low = high;
        }
    }

    /// Copies `source` to `window`, less its first `units`.
    #[inline(always)]
    fn skip_units(
        isa: I,
        window: &mut [[I::Vector; FINE]],
        source: &[[I::Vector; FINE]],
        units: u32,
    ) {
        let mut chosen = [isa.zero(); MOST_COARSE];
        for (value, mask) in chosen[..Self::COARSE].iter_mut().enumerate().skip(1) {
            let digit = units >> MIDDLE.ilog2();
            *mask = isa.mask(Mask::zero(digit ^ value as u32).word() as u32);
        }

        let start = Barrel::<I, 3>::new(isa, units);
        for column in 0..FINE {
            let mut barrel = start;
            for unit in 0..MIDDLE - 1 {
                barrel.push(Self::choose(isa, source, &chosen, unit, column));
            }
            for (unit, out) in window.iter_mut().enumerate() {
                let vector = Self::choose(isa, source, &chosen, unit + MIDDLE - 1, column);
                out[column] = barrel.push(vector);
            }
        }
    }

    /// One vector of the source, after the largest digit is skipped.
    #[inline(always)]
    fn choose(
        isa: I,
        source: &[[I::Vector; FINE]],
        chosen: &[I::Vector; MOST_COARSE],
        unit: usize,
        column: usize,
    ) -> I::Vector {
        let mut vector = source[unit][column];
        for value in 1..Self::COARSE {
            vector = isa.select(chosen[value], vector, source[unit + value * MIDDLE][column]);
        }
        vector
    }
}

/// Skips a secret number of vectors, below 2^STAGES, of a stream that is pushed through it.
///
/// Stage s passes on either its input or what it was given 2^s pushes ago. The first 2^STAGES - 1
/// results mean nothing.
#[derive(Clone, Copy)]
struct Barrel<I: Isa, const STAGES: usize> {
    isa: I,
    skips: [I::Vector; STAGES],
    delayed: [[I::Vector; 4]; STAGES],
}

impl<I: Isa, const STAGES: usize> Barrel<I, STAGES> {
    /// Only the low `STAGES` bits of `distance` count.
    #[inline(always)]
    fn new(isa: I, distance: u32) -> Self {
        let mut skips = [isa.zero(); STAGES];
        for (stage, skip) in skips.iter_mut().enumerate() {
            *skip = isa.mask(distance >> stage);
        }
        Self {
            isa,
            skips,
            delayed: [[isa.zero(); 4]; STAGES],
        }
    }

    #[inline(always)]
    fn push(&mut self, mut vector: I::Vector) -> I::Vector {
        for stage in (0..STAGES).rev() {
            let line = self.delayed[stage];
            self.delayed[stage] = [vector, line[0], line[1], line[2]];
            vector = self
                .isa
                .select(self.skips[stage], line[(1 << stage) - 1], vector);
        }
        vector
    }
}
