//! Any file is refused in one line, or gives an object that survives being written again.

#![no_main]

use bike_cli::Error;
use bike_cli::format::{Object, OtherIdentifier, parse_seed};
use bike_core::{Item, SEED_LEN};

const WANTED: [Option<Item>; 4] = [
    None,
    Some(Item::PublicKey),
    Some(Item::SecretKey),
    Some(Item::Ciphertext),
];

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let wanted = WANTED[file.len() % WANTED.len()];
    let parsed = match Object::parse(file, wanted) {
        Err(Error::Identifier { .. }) => {
            Object::parse_with(file, wanted, None, OtherIdentifier::AssumeBike)
        }
        parsed => parsed,
    };
    match parsed {
        Ok((object, form)) => {
            assert!(wanted.is_none_or(|item| item == object.item()));
            let written = form.object(&object).expect("it was read in this form");
            assert_eq!(
                Object::parse(&written, wanted),
                Ok((object, form.as_written()))
            );
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
    if file.len() < 16 * SEED_LEN
        && let Ok(seed) = parse_seed(file)
    {
        assert_eq!(seed.len(), SEED_LEN);
    }
});
