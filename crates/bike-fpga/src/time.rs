//! Lengths of time as text, such as `250ms` and `1m30s`.

use std::time::Duration;

use crate::Error;

/// A time as one word, such as `1ms500us`.
pub(crate) fn format(time: Duration) -> String {
    let words = humantime::format_duration(time).to_string();
    words.replace(' ', "")
}

/// Reads the value of the setting `name`.
pub(crate) fn parse(name: &str, text: &str) -> Result<Duration, Error> {
    // The terms are added here, because `humantime` panics if the last carry of its sum overflows.
    let is_one_term = |a: &u8, b: &u8| !a.is_ascii_alphabetic() || b.is_ascii_alphabetic();
    let terms = text.trim().as_bytes().chunk_by(is_one_term);
    let times = terms.map(|term| humantime::parse_duration(str::from_utf8(term).ok()?).ok());
    let sum = times.reduce(|sum, time| sum?.checked_add(time?)).flatten();
    sum.ok_or_else(|| Error::expected(name, "a time such as 250ms", text))
}
