//! Strings of bits, held in words with the lowest first. Offsets and lengths are public.

use core::ops::Range;

/// Reads little-endian bytes into words, and zeroes the words beyond them.
#[inline(always)]
pub(crate) fn from_bytes(words: &mut [u64], bytes: &[u8]) {
    let (filled, rest) = bytemuck::must_cast_slice_mut(words).split_at_mut(bytes.len());
    filled.copy_from_slice(bytes);
    rest.fill(0);
    for word in words {
        *word = u64::from_le(*word);
    }
}

/// Writes the first bytes of the words.
#[inline(always)]
pub(crate) fn to_bytes(bytes: &mut [u8], words: &[u64]) {
    debug_assert!(bytes.len() <= 8 * words.len());
    let (whole, rest) = bytes.as_chunks_mut::<8>();
    for (chunk, word) in whole.iter_mut().zip(words) {
        *chunk = word.to_le_bytes();
    }
    for (i, byte) in rest.iter_mut().enumerate() {
        *byte = (words[whole.len()] >> (8 * i)) as u8;
    }
}

/// Clears every bit from `len` upward.
#[inline(always)]
pub(crate) fn truncate(words: &mut [u64], len: usize) {
    if let Some((partial, rest)) = words[len >> 6..].split_first_mut() {
        *partial &= (1 << (len & 63)) - 1;
        rest.fill(0);
    }
}

#[inline(always)]
pub(crate) fn xor_into(sum: &mut [u64], addend: &[u64]) {
    for (sum, addend) in sum.iter_mut().zip(addend) {
        *sum ^= addend;
    }
}

#[inline(always)]
pub(crate) fn and_into(product: &mut [u64], factor: &[u64]) {
    for (product, factor) in product.iter_mut().zip(factor) {
        *product &= factor;
    }
}

/// The number of ones.
#[inline(always)]
pub(crate) fn weight(words: &[u64]) -> u32 {
    words
        .iter()
        .fold(0, |sum, word| sum.wrapping_add(word.count_ones()))
}

/// The 64 bits from bit `offset` of `low` upward, for an offset below 64.
#[inline(always)]
fn straddle(low: u64, high: u64, offset: usize) -> u64 {
    debug_assert!(offset < 64);
    low >> offset | high << 1 << (63 - offset)
}

/// The 64 bits from bit `from` upward. A word must follow the one in which they start.
#[inline(always)]
fn word_at(words: &[u64], from: usize) -> u64 {
    straddle(words[from >> 6], words[(from >> 6) + 1], from & 63)
}

/// Room for both parts of 64 words that straddle two. A caller's loop clears it only once.
pub(crate) type Parts = [[u64; 64]; 2];

/// Sets `found` to [`word_at`] each of the `offsets` from bit `base`.
///
/// Moving words and shifting them are loops of their own, so that the second can use vectors.
#[inline(always)]
pub(crate) fn words_at(
    found: &mut [u64; 64],
    words: &[u64],
    base: u32,
    offsets: &[u32; 64],
    parts: &mut Parts,
) {
    let pairs: &mut [[u64; 2]; 64] = bytemuck::must_cast_mut(parts);
    for (pair, offset) in pairs.iter_mut().zip(offsets) {
        let at = (base + offset) as usize >> 6;
        *pair = words[at..at + 2].try_into().expect("two words");
    }
    for ((word, [low, high]), offset) in found.iter_mut().zip(&*pairs).zip(offsets) {
        *word = straddle(*low, *high, (base + offset) as usize & 63);
    }
}

/// Sets the ones of each of `runs` from its start upward. A word must follow the one of each start.
#[inline(always)]
pub(crate) fn or_words_at(
    words: &mut [u64],
    starts: &[u32; 64],
    runs: &[u64; 64],
    parts: &mut Parts,
) {
    let pairs: &mut [[u64; 2]; 64] = bytemuck::must_cast_mut(parts);
    for ((pair, &run), start) in pairs.iter_mut().zip(runs).zip(starts) {
        *pair = [run << (start & 63), run >> 1 >> (!start & 63)];
    }
    let last = words.len().checked_sub(2).expect("there are two words");
    for (pairs, starts) in pairs
        .as_chunks::<4>()
        .0
        .iter()
        .zip(starts.as_chunks::<4>().0)
    {
        for (pair, &start) in pairs.iter().zip(starts) {
            let at = start as usize >> 6;
            assert!(at <= last);
            let [low, high] = [words[at] | pair[0], words[at + 1] | pair[1]];
            (words[at], words[at + 1]) = (low, high);
        }
    }
}

/// Successive [`word_at`]s, for as long as `words` has them.
#[inline(always)]
pub(crate) fn words_from(words: &[u64], from: usize) -> impl Iterator<Item = u64> {
    let words = &words[from >> 6..];
    words
        .iter()
        .zip(&words[1..])
        .map(move |(&low, &high)| straddle(low, high, from & 63))
}

/// Fills `out` with the first `period` bits of `source`, repeated, starting at bit `from`.
///
/// A word must follow the one that holds the last of those bits.
#[inline(always)]
pub(crate) fn repeat(out: &mut [u64], source: &[u64], period: usize, mut from: usize) {
    debug_assert!(from < period && (period - 1) >> 6 < source.len() - 1);
    let mut at = 0;
    while at < 64 * out.len() {
        // Each period finishes the word that the last one began, and then writes whole words.
        let end = (at + period - from).div_ceil(64).min(out.len());
        let (used, free) = (at & 63, 64 - (at & 63));
        let (first, rest) = out[at >> 6..end]
            .split_first_mut()
            .expect("a period is not empty");
        *first = *first & ((1 << used) - 1) | word_at(source, from) << used;
        for (word, bits) in rest.iter_mut().zip(words_from(source, from + free)) {
            *word = bits;
        }
        at += period - from;
        from = 0;
    }
}

/// Sets `out` to the bits of `source` in `range`. A word must follow the one that holds the last.
#[inline(always)]
pub(crate) fn extract(out: &mut [u64], source: &[u64], range: Range<usize>) {
    for (word, bits) in out.iter_mut().zip(words_from(source, range.start)) {
        *word = bits;
    }
    truncate(out, range.len());
}

/// Copies the bits in `range`, and the rest of their last word, up to word `to`.
#[inline(always)]
pub(crate) fn move_up(words: &mut [u64], range: Range<usize>, to: usize) {
    let (from, len) = (range.start >> 6, range.len().div_ceil(64));
    words.copy_within(from..=from + len, to);
    let moved = &mut words[to..=to + len];
    for i in 0..len {
        moved[i] = straddle(moved[i], moved[i + 1], range.start & 63);
    }
}

/// Sets the ones of `source` in `out`, from bit `start` upward. The last word of `source` is zero.
#[inline(always)]
pub(crate) fn or_from(out: &mut [u64], start: usize, source: &[u64]) {
    let out = &mut out[start >> 6..];
    out[0] |= source[0] << (start & 63);
    for (word, bits) in out[1..]
        .iter_mut()
        .zip(words_from(source, 64 - (start & 63)))
    {
        *word |= bits;
    }
}

/// Sets `out` to the bits of `source` in `range`, last first. `source` has a bit beyond them.
#[inline(always)]
pub(crate) fn reverse(out: &mut [u64], source: &[u64], range: Range<usize>) {
    let (whole, offset) = (range.end >> 6, range.end & 63);
    let pairs = source[..whole].iter().zip(&source[1..=whole]);
    for (word, (&low, &high)) in out.iter_mut().zip(pairs.rev()) {
        *word = straddle(low, high, offset).reverse_bits();
    }
    if let Some(last) = out.get_mut(whole) {
        *last = straddle(0, source[0], offset).reverse_bits();
    }
    truncate(out, range.len());
}

/// Transposes a matrix of 64 by 64 bits, by swapping ever smaller off-diagonal blocks.
#[inline(always)]
pub(crate) fn transpose(rows: &mut [u64; 64]) {
    #[inline(always)]
    fn swap_blocks<const SIDE: usize>(rows: &mut [u64; 64], low_columns: u64) {
        for pair in rows.as_chunks_mut::<SIDE>().0.as_chunks_mut::<2>().0 {
            let [upper, lower] = pair;
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> SIDE ^ *lower) & low_columns;
                *upper ^= difference << SIDE;
                *lower ^= difference;
            }
        }
    }

    swap_blocks::<32>(rows, 0x0000_0000_ffff_ffff);
    swap_blocks::<16>(rows, 0x0000_ffff_0000_ffff);
    swap_blocks::<8>(rows, 0x00ff_00ff_00ff_00ff);
    swap_blocks::<4>(rows, 0x0f0f_0f0f_0f0f_0f0f);
    swap_blocks::<2>(rows, 0x3333_3333_3333_3333);
    swap_blocks::<1>(rows, 0x5555_5555_5555_5555);
}
