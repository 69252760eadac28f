//! Finds a BIKE share in the server's first records, which are not encrypted (RFC 8446, 4.1.3).
//!
//! It judges nothing. rustls reads the same bytes afterwards, and refuses what is wrong with them.

use std::ops::ControlFlow;

use crate::Group;

const CHANGE_CIPHER_SPEC: u8 = 20;
const HANDSHAKE: u8 = 22;
const SERVER_HELLO: u8 = 2;
const KEY_SHARE: [u8; 2] = [0, 51];

/// Twice the longest hello that has a BIKE share and little else.
const LONGEST_HELLO: usize = 12 << 10;

pub(super) struct Share {
    pub(super) group: Group,
    pub(super) bytes: Vec<u8>,
}

#[derive(Default)]
pub(super) struct HelloReader {
    /// The start of a record, and that of a message, which may span several.
    record: Vec<u8>,
    message: Vec<u8>,
}

impl HelloReader {
    /// Ends when there is a share, or when there will be none.
    pub(super) fn read(&mut self, bytes: &[u8]) -> ControlFlow<Option<Share>> {
        self.record.extend(bytes);
        let mut records = &self.record[..];
        while let Some((&[kind, _, _], content)) = item(&mut records, 2) {
            match kind {
                HANDSHAKE if self.message.len() <= LONGEST_HELLO => self.message.extend(content),
                CHANGE_CIPHER_SPEC => {}
                _ => return ControlFlow::Break(None),
            }
            let mut messages = &self.message[..];
            while let Some((&[kind], body)) = item(&mut messages, 3) {
                if kind != SERVER_HELLO {
                    return ControlFlow::Break(None);
                }
                // A hello with no share asks for another of ours, or is one of TLS 1.2.
                if let Some((&code, share)) = key_share(body) {
                    let group = Group::from_code(u16::from_be_bytes(code).into());
                    let bytes = share.to_vec();
                    return ControlFlow::Break(group.map(|group| Share { group, bytes }));
                }
            }
            self.message.drain(..self.message.len() - messages.len());
        }
        self.record.drain(..self.record.len() - records.len());
        ControlFlow::Continue(())
    }
}

/// The group's code point, and its share.
fn key_share(mut hello: &[u8]) -> Option<(&[u8; 2], &[u8])> {
    // The version and the random bytes come before the session's id, and then the suite and a zero.
    item::<34>(&mut hello, 1)?;
    let (_, mut extensions) = item::<3>(&mut hello, 2)?;
    loop {
        if let (&KEY_SHARE, mut entry) = item(&mut extensions, 2)? {
            return item(&mut entry, 2);
        }
    }
}

/// Takes `HEAD` bytes, a length of `width` bytes, and a content of that length, if all are there.
fn item<'a, const HEAD: usize>(
    bytes: &mut &'a [u8],
    width: usize,
) -> Option<(&'a [u8; HEAD], &'a [u8])> {
    let (head, rest) = bytes.split_first_chunk()?;
    let (length, rest) = rest.split_at_checked(width)?;
    let length = (length.iter()).fold(0, |high, &low| high << 8 | usize::from(low));
    let (content, rest) = rest.split_at_checked(length)?;
    *bytes = rest;
    Some((head, content))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hello_that_never_ends_is_given_up_in_bounded_memory() {
        let mut reader = HelloReader::default();
        let record = [HANDSHAKE, 3, 3, 0, 4, SERVER_HELLO, 0xff, 0xff, 0xff];
        let records = (0..1 << 20).position(|_| reader.read(&record).is_break());
        assert_eq!(records, Some(LONGEST_HELLO / 4 + 1));
    }
}
