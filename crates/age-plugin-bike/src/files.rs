//! Files of keys, as people save them. Where lines and comments start is public, and so is whether a
//! character is ASCII.

use std::str::FromStr;

use bike_core::ct::wipe_stack_after;
use bike_core::zeroize::Zeroizing;
use encoding_rs::UTF_8;

use crate::keys::trim;
use crate::{Error, Identity, Recipient};

/// Reads a file with a key on each line. Identities of other kinds, which age lets it hold too, are
/// passed over.
///
/// The file may have blank lines, blanks around a key, comments from `#` on, and any line ends. It is
/// UTF-8, or UTF-16 with a byte-order mark.
///
/// # Errors
///
/// If a line holds anything else, or none holds an identity of this plugin.
pub fn parse_identities(file: &[u8]) -> Result<Vec<Identity>, Error> {
    parse(file, |error| *error == Error::OtherKind)
}

/// Reads a file of recipients, which is laid out as for [`parse_identities`].
///
/// # Errors
///
/// If there is none, or a line holds anything else. That includes a recipient of another kind, who
/// would otherwise be left out unnoticed.
pub fn parse_recipients(file: &[u8]) -> Result<Vec<Recipient>, Error> {
    parse(file, |_| false)
}

fn parse<K: FromStr<Err = Error>>(
    file: &[u8],
    is_passed_over: fn(&Error) -> bool,
) -> Result<Vec<K>, Error> {
    let mut keys = Vec::new();
    wipe_stack_after(|| {
        let text = decode(file);
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (number, line) in (1..).zip(lines) {
            let line = trim(line.split_once('#').map_or(line, |(key, _)| key));
            match line {
                "" => {}
                "age-encryption.org/v1" | "-----BEGIN AGE ENCRYPTED FILE-----" => {
                    return Err(Error::Encrypted);
                }
                _ => match line.parse() {
                    Ok(key) => keys.push(key),
                    Err(error) if is_passed_over(&error) => {}
                    Err(error) => return Err(Error::Line(number, Box::new(error))),
                },
            }
        }
        Ok(())
    })?;
    if keys.is_empty() {
        Err(Error::NoKey)
    } else {
        Ok(keys)
    }
}

fn decode(file: &[u8]) -> Zeroizing<String> {
    let mut decoder = UTF_8.new_decoder();
    let room = decoder.max_utf8_buffer_length(file.len());
    let mut text = Zeroizing::new(String::with_capacity(room.expect("the file is in memory")));
    // With that much room it reads everything, and it never grows the string.
    let _ = decoder.decode_to_string(file, &mut text, true);
    text
}
