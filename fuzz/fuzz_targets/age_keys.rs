//! Any file of age's keys is refused in one line, or gives keys that survive being written again. No
//! fuzzer finds a checksum, so the input is also spelled as a key of each kind.

#![no_main]

use age_plugin_bike::{Error, Identity, Recipient, bech32, parse_identities, parse_recipients};

fn check<K: PartialEq + std::fmt::Debug>(
    file: &[u8],
    parse: fn(&[u8]) -> Result<Vec<K>, Error>,
    write: fn(&K) -> String,
) -> Option<String> {
    match parse(file) {
        Ok(keys) => {
            let written = Vec::from_iter(keys.iter().map(write)).join("\n");
            assert_eq!(parse(written.as_bytes()), Ok(keys));
            Some(written)
        }
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            None
        }
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let identities = |file| {
        check(file, parse_identities, |key: &Identity| {
            key.to_text().to_string()
        })
    };
    let recipients = |file| check(file, parse_recipients, Recipient::to_string);
    identities(file);
    recipients(file);

    let identity = bech32::encode("AGE-PLUGIN-BIKE-", file);
    let written = identities(&identity).map(String::into_bytes);
    assert_eq!(written.as_ref(), (file.len() == 32).then_some(&*identity));

    let recipient = bech32::encode("age1bike", file);
    let written = recipients(&recipient).map(String::into_bytes);
    let is_valid = bike_hybrid::EncapsulationKey::from_bytes(file).is_ok();
    assert_eq!(written.as_ref(), is_valid.then_some(&*recipient));
});
