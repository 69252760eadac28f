//! Any file is refused in one line, or gives records that survive being written again.

#![no_main]

use bike_cli::kat::parse;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    match parse(file) {
        Ok(records) => {
            let written = String::from_iter(records.iter().map(ToString::to_string));
            assert_eq!(parse(written.as_bytes()), Ok(records));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
