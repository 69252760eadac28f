//! Properties of the parsers, through the library.

use std::sync::LazyLock;

use bike_cli::format::{Object, parse_seed, text};
use bike_cli::kat;
use bike_core::Item;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::peers::certificate;
use crate::shell::Shell;

static FILES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let shell = Shell::with_exchange(1);
    let mut files = vec![shell.read("ct"), shell.bytes("kat --level 1 --count 1")];
    let newer = Shell::with_exchange_of("5.2", 1);
    files.extend(["key", "pub", "ct"].map(|name| newer.read(name)));
    files.push(certificate(&shell.bytes("convert pub - --format der")));
    for format in ["pem", "der", "raw", "hex", "base64", "oqs-provider"] {
        let convert = |name| shell.bytes(&format!("convert {name} - --format {format}"));
        files.extend(["key", "pub"].map(convert));
    }
    files
});

/// Whatever is accepted is written back in its own form to the same value.
fn parse_every_way(file: &[u8]) {
    for wanted in [None, Some(Item::PublicKey)] {
        match Object::parse(file, wanted) {
            Ok((object, form)) => {
                let again = Object::parse(&form.object(&object).unwrap(), wanted);
                assert_eq!(again, Ok((object, form.as_written())));
            }
            Err(error) => assert_eq!(error.to_string().lines().count(), 1),
        }
    }
    assert!(parse_seed(file).ok().is_none_or(|seed| seed.len() == 64));
    assert!(kat::parse(file) != Ok(vec![]));
}

/// Pieces of the formats, which random bytes would never spell.
fn fragment() -> impl Strategy<Value = Vec<u8>> {
    let words = "-----BEGIN |-----END |PUBLIC KEY|-----|\n|\\|=|0x|count = |seed = |\u{feff}|0";
    let words = Vec::from_iter(words.split('|').map(Vec::from));
    prop_oneof![prop::sample::select(words), vec(any::<u8>(), 0..6)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_parser_panics_on_fragments(fragments in vec(fragment(), 0..24)) {
        parse_every_way(&fragments.concat());
    }

    #[test]
    fn no_parser_panics_on_an_edited_file(
        (file, place) in any::<(Index, Index)>(),
        near_the_start: bool,
        removed in prop_oneof![0..4usize, 0..9000usize],
        inserted in fragment(),
    ) {
        let mut file = file.get(&FILES).clone();
        let at = place.index(if near_the_start { 40 } else { file.len() });
        file.splice(at..file.len().min(at + removed), inserted);
        parse_every_way(&file);
    }

    #[test]
    fn our_decoders_read_what_the_libraries_write(bytes in vec(any::<u8>(), 32..200)) {
        for line in [text::hex::encode(&bytes), text::base64::encode(&bytes)] {
            prop_assert_eq!(&*text::decode(&line, None).unwrap().0, &bytes[..]);
        }
    }
}
