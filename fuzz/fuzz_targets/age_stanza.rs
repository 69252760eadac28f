//! Of all stanzas, only the one that was made for a key opens, and only a malformed one is an error.
//!
//! The first two bytes choose the type and the arguments, and the next two the body's length. The rest
//! are the bits to flip in a good body.

#![no_main]

use std::sync::LazyLock;

use age_plugin_bike::stanza::{self, BODY_LEN, TAG};
use bike_hybrid::DecapsulationKey;
use bike_testkit::Repeat;

const FILE_KEY: [u8; 16] = [3; 16];

static GOOD: LazyLock<([DecapsulationKey; 1], Vec<u8>)> = LazyLock::new(|| {
    let (key, public) = bike_hybrid::keypair_from_seed(&[1; 32]);
    (
        [key],
        stanza::wrap(&public, &FILE_KEY, &mut Repeat(&[2; 64])),
    )
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [tag, arguments, low, high, flips @ ..] = input else {
        return;
    };
    let (keys, good) = &*GOOD;
    let tag = if *tag < 0xf0 { TAG } else { "other" };
    let arguments = vec!["x".to_owned(); usize::from(arguments.saturating_sub(0xf0))];
    let mut body = good.clone();
    body.iter_mut()
        .zip(flips)
        .for_each(|(byte, flip)| *byte ^= flip);
    body.resize(BODY_LEN ^ usize::from(u16::from_le_bytes([*low, *high])), 0);

    let is_malformed = tag == TAG && (!arguments.is_empty() || body.len() != BODY_LEN);
    match stanza::unwrap(keys, [(tag, &arguments[..], &body[..])].into_iter()) {
        Ok(file_key) => {
            assert!(!is_malformed);
            assert_eq!(
                file_key.map(|key| *key),
                (tag == TAG && body == *good).then_some(FILE_KEY)
            );
        }
        Err((index, _)) => assert!(is_malformed && index == 0),
    }
});
