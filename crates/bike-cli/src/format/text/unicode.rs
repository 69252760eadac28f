//! Turns a file's bytes into text, unless the file is binary.

use bike_core::ct::{declassify, equal};
use bike_core::subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use encoding_rs::UTF_8;

use super::pem;
use crate::Buffer;
use crate::format::ct::{Count, one_of, within};

/// The byte-order mark, the spaces that copying from a web page brings along, and what stands for a
/// byte of no encoding, such as Latin-1's no-break space.
const INVISIBLE: [char; 5] = ['\u{feff}', '\u{a0}', '\u{200b}', '\u{202f}', '\u{fffd}'];

/// Whether the file is text: over three quarters of it are printable, or it has a PEM marker.
///
/// NUL counts for nothing, and is up to three bytes in four of wide text. Of random bytes under two
/// fifths are printable, and of a secret key's fewer. A byte-order mark proves nothing: one raw
/// ciphertext in 32,768 starts with one.
pub fn is_text(file: &[u8]) -> bool {
    let printable = Count::of(file, |c| within(c, b' '..=b'~') | one_of(c, b"\t\n\r"));
    let others = Count::of(file, |c| !one_of(c, b"\0"));
    let is_mostly_printable = printable.times(4).exceeds(others.times(3))
        & printable.times(16).exceeds(Count::from(3 * file.len()));
    // The verdict on the whole file is its layout.
    declassify(is_mostly_printable | has_marker(file))
}

/// Whether bytes that may be binary have the start or the end of a PEM block.
pub fn has_marker(file: &[u8]) -> Choice {
    spells(file, pem::BEGIN) | spells(file, pem::END)
}

/// Whether the bytes other than NUL hold the last eight characters of `marker`.
fn spells(file: &[u8], marker: &str) -> Choice {
    let append = |bytes: u64, byte: u8| bytes << 8 | u64::from(byte);
    let wanted = marker.bytes().fold(0, append);
    let (mut last, mut found) = (0, Choice::from(0));
    for &byte in file {
        last.conditional_assign(&append(last, byte), !one_of(byte, b"\0"));
        found |= last.ct_eq(&wanted);
    }
    found
}

/// A text file as UTF-8. It is taken to be that already, unless a byte-order mark says UTF-16.
///
/// The library branches on whether a character is ASCII. That is public in text, and not in binary.
pub fn decode(file: &[u8]) -> Buffer {
    let mut decoder = UTF_8.new_decoder();
    let room = decoder.max_utf8_buffer_length(file.len());
    let mut text = Buffer::zeroed(room.expect("a file has a few MiB at most"));
    let (_, _, len, _) = decoder.decode_to_utf8(file, &mut text, true);
    text.truncate(len);
    text
}

/// The text with spaces for what is invisible, and without NUL. UTF-32, and UTF-16 with no
/// byte-order mark, differ from UTF-8 by those alone.
pub fn tidy(text: &[u8]) -> Buffer {
    let mut spaced = Buffer::from(text);
    for invisible in INVISIBLE {
        let mut sequence = [0; 4];
        let sequence = invisible.encode_utf8(&mut sequence).as_bytes();
        for (start, window) in text.windows(sequence.len()).enumerate() {
            let found = equal(window, sequence);
            for (byte, blank) in spaced[start..][..sequence.len()].iter_mut().zip(b" \0\0") {
                byte.conditional_assign(blank, found);
            }
        }
    }
    // Where text has NUL is layout.
    spaced.retain(|&byte| !declassify(one_of(byte, b"\0")));
    spaced
}
