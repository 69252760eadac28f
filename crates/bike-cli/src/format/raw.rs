//! Tells what raw bytes hold.

use bike_core::ct::declassify;
use bike_core::{Item, Level, Parameters};

use super::ct::{Count, is_line_end, one_of};

/// An object in a raw form.
pub struct Raw<'a> {
    pub item: Item,
    pub level: Level,
    pub bytes: &'a [u8],
}

impl<'a> Raw<'a> {
    /// The object that has the length of these bytes, but for a line end after it.
    pub fn find(bytes: &'a [u8]) -> Option<Self> {
        let items = [Item::PublicKey, Item::SecretKey, Item::Ciphertext];
        let fitting = items
            .into_iter()
            .flat_map(|item| Parameters::all().map(move |set| (item, set)))
            .flat_map(|(item, set)| item.lengths(set).map(move |len| (item, set.level, len)))
            .filter_map(|(item, level, len)| {
                let (bytes, rest) = bytes.split_at_checked(len)?;
                is_line_end(rest).then_some(Self { item, level, bytes })
            });
        // A short key of level 1 with a newline is as long as a ciphertext of level 3.
        fitting.min_by_key(|raw| raw.is_secret() != raw.is_sparse())
    }

    pub fn is_secret(&self) -> bool {
        self.item == Item::SecretKey
    }

    /// Whether over a quarter of the bytes are zero. That is so in every secret key, even one that
    /// is cut short, and in no real public key or ciphertext. So the verdict is layout.
    pub fn is_sparse(&self) -> bool {
        let zeros = Count::of(self.bytes, |byte| one_of(byte, b"\0"));
        declassify(zeros.times(4).exceeds(self.bytes.len().into()))
    }
}
