//! Linear maps of bytes, in each form that an instruction set may want.

use super::{BLOCK_WORDS, Isa, each_lane};

/// A public map for which the image of a ^ b is that of a ^ that of b.
pub(crate) struct ByteMap {
    /// The images of the low four bits, and of the high.
    tables: [[u64; BLOCK_WORDS]; 2],
    /// Byte 7 - i has the bits that add up to bit i of the image.
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    pub(super) matrix: u64,
}

impl ByteMap {
    /// From the image of each bit.
    pub(crate) const fn new(images: [u8; 8]) -> Self {
        let (mut tables, mut matrix, mut i) = ([[0; 2]; 2], 0, 0);
        while i < 8 * 16 {
            let (bit, entry) = (i >> 4, i & 15);
            let image = images[bit] as u64;
            if entry >> (bit & 3) & 1 == 1 {
                tables[bit >> 2][entry >> 3] ^= image << (8 * (entry & 7));
            }
            if entry < 8 {
                matrix |= (image >> entry & 1) << (8 * (7 - entry) + bit);
            }
            i += 1;
        }
        let tables = [each_lane(tables[0]), each_lane(tables[1])];
        Self { tables, matrix }
    }

    #[inline(always)]
    pub(super) fn by_tables<I: Isa>(&self, isa: I, a: I::Vector) -> I::Vector {
        let [low, high] = isa.nibbles(a);
        let low = isa.look_up(isa.load(&self.tables[0], 0), low);
        isa.xor(low, isa.look_up(isa.load(&self.tables[1], 0), high))
    }
}
