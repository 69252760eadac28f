//! Packs a job, and checks and unpacks its result.
//!
//! Lengths and offsets follow from the shape. Of a payload, only whether its checksum matches
//! becomes public.

use bike_core::ct;

use super::WORD_BYTES;
use super::checksum::checksum;
use super::constants::{Section, Status, job, result};
use super::shape::Shape;
use crate::secret::SecretBytes;
use crate::{Direction, Error};

/// One section of a job's payload.
#[derive(Clone, Copy)]
pub enum Operand<'a> {
    /// A ring element or a 32-byte block.
    Bytes(&'a [u8]),
    /// The positions of a key or of an error.
    Positions(&'a [u32]),
}

impl Operand<'_> {
    /// Appends it as a section of `len` bytes.
    fn write(self, bytes: &mut SecretBytes, len: usize) {
        match self {
            Self::Bytes(operand) => {
                assert_eq!(operand.len(), len, "operand of the wrong length");
                bytes.extend(operand);
            }
            Self::Positions(positions) => {
                let (slots, _) = bytes.pad_to(bytes.len() + len).as_chunks_mut();
                assert_eq!(positions.len(), slots.len(), "wrong number of positions");
                for (slot, position) in slots.iter_mut().zip(positions) {
                    *slot = position.to_le_bytes();
                }
            }
        }
    }
}

/// A job, ready for its slot.
pub struct Request {
    receipt: Receipt,
    bytes: SecretBytes,
}

/// What it takes to recognise a job's result. It holds no secret.
#[derive(Clone, Copy)]
pub struct Receipt {
    shape: Shape,
    tag: u64,
}

/// A result that arrived intact.
#[cfg(feature = "internals")]
pub struct Reply {
    /// The result's sections one after another, without their padding.
    pub output: SecretBytes,
    /// How long the board says that it computed.
    pub cycles: u64,
}

impl Request {
    /// Packs a job. No other job of this board may have the same `tag`. An element's unused bits are
    /// taken as zero, except in a ciphertext that the board is to accept or reject.
    ///
    /// # Panics
    ///
    /// If the operands do not have the number and the lengths that the shape gives them.
    pub fn new(shape: Shape, tag: u64, operands: &[Operand<'_>]) -> Self {
        let sections = shape.kind.operands();
        assert_eq!(operands.len(), sections.len(), "wrong number of operands");

        let mut header = [0; job::HEADER_WORDS];
        for (field, value) in [
            (job::TAG, tag),
            (job::KIND, shape.kind as u64),
            (job::LENGTH, shape.payload_words(sections) as u64),
            (job::R, shape.r as u64),
            (job::D, shape.d as u64),
            (job::T, shape.t as u64),
            (job::MARGIN, shape.margin.into()),
            (job::SLOPE, shape.threshold.0),
            (job::OFFSET, shape.threshold.1),
        ] {
            header[field.word] |= field.put(value);
        }

        // The output will take the job's place, so a board's thread allocates and frees nothing for it.
        let mut bytes = SecretBytes::with_room(shape.job_bytes().max(shape.result_bytes()));
        bytes.extend(header.map(u64::to_le_bytes).as_flattened());
        for (operand, &section) in operands.iter().zip(sections) {
            let len = shape.section_bytes(section);
            operand.write(&mut bytes, len);
            let end = bytes.len();
            if section == Section::Element {
                bytes[end - 1] &= u8::MAX >> (8 * len - shape.r);
            }
            bytes.pad_to(end.next_multiple_of(WORD_BYTES));
        }
        bytes.extend(&checksum(&bytes).to_le_bytes());
        let receipt = Receipt { shape, tag };
        Self { receipt, bytes }
    }

    /// The job's kind and parameters.
    pub fn shape(&self) -> &Shape {
        &self.receipt.shape
    }

    /// The header, the payload and the checksum.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What it takes to recognise the result.
    pub fn receipt(&self) -> Receipt {
        self.receipt
    }

    /// Wipes the job, and puts its result's sections there, one after another without their padding.
    /// The slot must have passed [`Receipt::check`].
    pub(crate) fn into_output(mut self, slot: &[u8]) -> SecretBytes {
        let (shape, mut payload) = (
            self.receipt.shape,
            &slot[result::HEADER_WORDS * WORD_BYTES..],
        );
        self.bytes.clear();
        for &section in shape.kind.results() {
            let len = shape.section_bytes(section);
            self.bytes.extend(&payload[..len]);
            payload = &payload[len.next_multiple_of(WORD_BYTES)..];
        }
        self.bytes
    }

    /// Checks and unpacks the result in a slot as the driver does, and keeps the job.
    #[cfg(feature = "internals")]
    pub fn parse_reply(&self, slot: &[u8]) -> Result<Reply, Error> {
        let (receipt, cycles) = (self.receipt, self.receipt.check(slot)?);
        let bytes = SecretBytes::with_room(receipt.shape.result_bytes());
        let output = Self { receipt, bytes }.into_output(slot);
        Ok(Reply { output, cycles })
    }
}

impl Receipt {
    /// The job's kind and parameters.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Checks that a slot, which may hold anything and have any length, has the job's result.
    /// Returns the cycles that the board says it computed for.
    ///
    /// # Errors
    ///
    /// [`Error::Corrupted`] unless both the job and the result travelled intact, and
    /// [`Error::Refused`] if the board would not run the job.
    pub(crate) fn check(&self, slot: &[u8]) -> Result<u64, Error> {
        const DAMAGED: Error = Error::Corrupted(Direction::FromBoard);

        let (words, _) = slot.as_chunks::<WORD_BYTES>();
        let header: &[_; result::HEADER_WORDS] = words.first_chunk().ok_or(DAMAGED)?;
        let header = header.map(u64::from_le_bytes);
        let [tag, kind, status, length, cycles] = [
            result::TAG,
            result::KIND,
            result::STATUS,
            result::LENGTH,
            result::CYCLES,
        ]
        .map(|field| field.get(header[field.word]));

        let status = Status::from_code(status).ok_or(DAMAGED)?;
        let payload_words = match status {
            Status::Ok => self.shape.payload_words(self.shape.kind.results()),
            _ => 0,
        };
        let body_words = result::HEADER_WORDS + payload_words;
        let received = words.get(body_words).ok_or(DAMAGED)?;
        let body = words[..body_words].as_flattened();
        // Public: a mismatch depends on what the link did, not on what it carried.
        let intact = ct::declassify(ct::equal(&checksum(body).to_le_bytes(), received));
        if !intact || length != payload_words as u64 {
            return Err(DAMAGED);
        }

        // A damaged job may come back under any tag.
        let ours = tag == self.tag && kind == self.shape.kind as u64;
        let reason = match status {
            Status::BadChecksum => return Err(Error::Corrupted(Direction::ToBoard)),
            _ if !ours => return Err(DAMAGED),
            Status::Ok => return Ok(cycles),
            Status::BadKind => "it does not run that kind",
            Status::BadRing => "r is out of its range",
            Status::BadWeight => "a weight is out of its range",
            Status::BadLength => "the length is wrong",
            Status::BadPosition => "a position is out of range",
            Status::BadPadding => "an unused bit is set",
        };
        Err(Error::Refused(reason))
    }
}
