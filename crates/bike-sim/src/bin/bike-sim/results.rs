//! The results of a faulty engine. Checksums are made after the engines, so these have right ones.

use std::collections::HashMap;

use bike_sim::Board;
use bike_sim::protocol::{BANK_STRIDE, Field, LINE_BYTES, RESULTS_OFFSET, result};
use crc::{CRC_64_GO_ISO, Crc};

use crate::faults::{Fault, Faults};

const CHECKSUM: Crc<u64> = Crc::<u64>::new(&CRC_64_GO_ISO);
const WORD_BYTES: usize = size_of::<u64>();
const HEADER_BYTES: usize = result::HEADER_WORDS * WORD_BYTES;

/// Stands between a board's memory and whatever reads it.
#[derive(Default)]
pub struct Results {
    /// By address, a true result and what was shown for it. A result may be read again, or in
    /// pieces, and must not change meanwhile.
    shown: HashMap<u64, (Vec<u8>, Vec<u8>)>,
    /// The last true payload of each kind and length.
    last: HashMap<(u64, usize), Vec<u8>>,
}

impl Results {
    /// As [`Board::read_memory`], with a wrong result wherever such a fault strikes.
    pub fn read(&mut self, board: &mut Board, faults: &mut Faults, address: u64, bytes: &mut [u8]) {
        board.read_memory(address, bytes);
        let is_faulty =
            faults.may_strike(Fault::ZeroResult) || faults.may_strike(Fault::StaleResult);
        if !is_faulty && self.shown.is_empty() {
            return;
        }
        // Only a walk from the bank's first result tells a header from a payload.
        let mut start = address - address % BANK_STRIDE + RESULTS_OFFSET;
        while start < address + bytes.len() as u64 {
            let result = read_result(board, start);
            let next = start + (result.len() as u64).next_multiple_of(LINE_BYTES);
            if next > address {
                let shown = self.show(start, result, faults);
                let skipped = |first: u64, from: u64| from.saturating_sub(first) as usize;
                let from = shown.iter().skip(skipped(start, address));
                for (byte, &shown) in bytes[skipped(address, start)..].iter_mut().zip(from) {
                    *byte = shown;
                }
            }
            start = next;
        }
    }

    /// What stands at `address` in the place of `result`.
    fn show(&mut self, address: u64, result: Vec<u8>, faults: &mut Faults) -> Vec<u8> {
        if let Some((_, shown)) = self.shown.get(&address).filter(|(old, _)| *old == result) {
            return shown.clone();
        }
        let (header, payload) = result[..result.len() - WORD_BYTES].split_at(HEADER_BYTES);
        // A job that was refused has no payload, and nor has the rest of a slot.
        if payload.is_empty() {
            return result;
        }
        let class = (get(result::KIND, header), payload.len());
        let payload = match self.last.insert(class, payload.into()) {
            _ if faults.strikes(Fault::ZeroResult) => vec![0; payload.len()],
            Some(stale) if faults.strikes(Fault::StaleResult) => stale,
            _ => payload.into(),
        };
        let mut shown = [header, &payload].concat();
        shown.extend(CHECKSUM.checksum(&shown).to_le_bytes());
        self.shown.insert(address, (result, shown.clone()));
        shown
    }
}

/// A header, as much of a payload as that announces, and a checksum.
fn read_result(board: &mut Board, address: u64) -> Vec<u8> {
    let mut result = vec![0; HEADER_BYTES];
    board.read_memory(address, &mut result);
    let words = get(result::LENGTH, &result) as usize + 1;
    result.resize(HEADER_BYTES + words * WORD_BYTES, 0);
    board.read_memory(address, &mut result);
    result
}

fn get(field: Field, header: &[u8]) -> u64 {
    field.get(u64::from_le_bytes(header.as_chunks().0[field.word]))
}
