//! Reads known-answer files.

use bike_core::{Item, Level, Parameters, Spec};

use super::Record;
use crate::Error;
use crate::format::text::unicode;

/// `name = value`, with the lines that continue it.
struct Field {
    line: usize,
    name: String,
    value: String,
}

/// The records of a file, of which there is at least one.
///
/// The encoding, line ends, letter case and wrapping may be any. Words before the first record, and
/// lines that start with `#`, are ignored.
pub fn parse(file: &[u8]) -> Result<Vec<Record>, Error> {
    let text = unicode::tidy(&unicode::decode(file));
    let mut fields = fields(&String::from_utf8_lossy(&text))
        .into_iter()
        .peekable();
    fields.peek().ok_or(Error::NoRecords)?;
    let mut records = Vec::new();
    while let Some(first) = fields.next() {
        records.push(record(&first, &mut fields)?);
    }
    Ok(records)
}

fn fields(text: &str) -> Vec<Field> {
    let mut fields: Vec<Field> = Vec::new();
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (line, content) in (1..).zip(text.split(line_end)) {
        let content = content.trim_matches(|c: char| c.is_whitespace() || c.is_control());
        if content.starts_with('#') {
            continue;
        }
        if let Some((name, value)) = content.split_once('=') {
            let (name, value) = (name.trim().to_ascii_lowercase(), value.trim().to_owned());
            if !fields.is_empty() || ["count", "seed"].contains(&name.as_str()) {
                fields.push(Field { line, name, value });
            }
        } else if let Some(field) = fields.last_mut() {
            field.value.push_str(content);
        }
    }
    fields
}

fn record(first: &Field, rest: &mut impl Iterator<Item = Field>) -> Result<Record, Error> {
    first.expect("count")?;
    let count = first.value.parse();
    let count = count.map_err(|_| first.error("`count` is not a whole number"))?;
    let mut next = |name: &str| {
        let missing = || first.error(format!("truncated: record {count} has no `{name}`"));
        let field = rest.next().ok_or_else(missing)?;
        field.expect(name).map(|()| field)
    };

    let seed = next("seed")?.bytes([48])?;
    let pk = next("pk")?.bytes(Level::ALL.map(Level::public_key_len))?;
    let level = Level::ALL
        .into_iter()
        .find(|level| level.public_key_len() == pk.len())
        .expect("the length was checked");
    Ok(Record {
        count,
        level,
        seed: seed.try_into().expect("the length was checked"),
        pk,
        sk: next("sk")?.bytes(
            (Spec::ALL.iter())
                .flat_map(|&spec| Item::SecretKey.lengths(Parameters::new(spec, level))),
        )?,
        ct: next("ct")?.bytes([level.ciphertext_len()])?,
        ss: next("ss")?.bytes([32])?,
    })
}

impl Field {
    fn error(&self, problem: impl Into<String>) -> Error {
        Error::Record {
            line: self.line,
            problem: problem.into(),
        }
    }

    fn expect(&self, name: &str) -> Result<(), Error> {
        if self.name == name {
            Ok(())
        } else {
            Err(self.error(format!("expected `{name} = `")))
        }
    }

    /// The value, which must have one of these lengths.
    fn bytes(&self, lengths: impl IntoIterator<Item = usize>) -> Result<Vec<u8>, Error> {
        let name = &self.name;
        let digits: String = self.value.split_whitespace().collect();
        if digits.is_empty() {
            return Err(self.error(format!("`{name}` is empty, as in a request file")));
        }
        let bytes = base16ct::mixed::decode_vec(digits)
            .map_err(|_| self.error(format!("`{name}` is truncated or not hex")))?;
        let lengths = Vec::from_iter(lengths);
        if lengths.contains(&bytes.len()) {
            return Ok(bytes);
        }
        let expected = Vec::from_iter(lengths.iter().map(usize::to_string)).join(" or ");
        Err(self.error(format!(
            "`{name}` has {} bytes, not {expected}",
            bytes.len()
        )))
    }
}
