//! Keys as text, and files of them.

use age_plugin_bike::{Error, Identity, Recipient, bech32, parse_identities, parse_recipients};

use crate::shell::{identity, noise, spell};

#[test]
fn bech32_is_that_of_ages_crates() {
    for bytes in (0..=40).chain([4299]).map(noise) {
        for prefix in ["age1bike", "AGE-PLUGIN-BIKE-"] {
            let text = spell(prefix, &bytes);
            assert_eq!(*bech32::encode(prefix, &bytes), text.as_bytes());
            let decoded = bech32::decode(text.as_bytes());
            assert_eq!(decoded, Ok((prefix.as_bytes(), bytes.clone().into())));
        }
    }
}

#[test]
fn bits_after_the_last_byte_are_refused() {
    use ::bech32::{Bech32, Fe32, Fe32IterExt, Hrp};

    // One byte and two bits that are not zero, and one byte and seven bits.
    for digits in [&[Fe32::Q, Fe32::P][..], &[Fe32::Q; 3]] {
        let prefix = Hrp::parse("age").unwrap();
        let text = digits.iter().copied().with_checksum::<Bech32>(&prefix);
        let text = String::from_iter(text.chars());
        assert_eq!(bech32::decode(text.as_bytes()), Err(Error::Padding));
    }
}

#[test]
fn a_keys_text_is_its_bytes_in_bech32() {
    let (alice, (_, public)) = (identity(1), bike_hybrid::keypair_from_seed(&[1; 32]));
    let (secret, public) = (
        spell("AGE-PLUGIN-BIKE-", &[1; 32]),
        spell("age1bike", public.as_bytes()),
    );
    assert_eq!((secret.len(), public.len()), (75, 6894));
    assert_eq!(*alice.to_text(), secret);
    assert_eq!(alice.to_public().to_string(), public);
    assert_eq!(format!("{public}\r\n").parse(), Ok(alice.to_public()));
    assert!(format!("{alice:?}") == "Identity(DecapsulationKey { .. })");
    assert_eq!(secret.parse(), Ok(alice));
}

#[test]
fn no_typing_error_makes_another_key_or_gets_one_passed_over() {
    let (good, other) = (identity(1).to_text(), identity(2).to_text());
    for at in 0..good.len() {
        let (before, after) = (&good[..at], &good[at + 1..]);
        let typed = ["", "Q", "7", "1", "O", " "].map(|typed| format!("{before}{typed}{after}"));
        for text in typed.iter().filter(|text| **text != *good) {
            let error = parse_identities(format!("{text}\n{}", *other).as_bytes());
            assert!(matches!(error, Err(Error::Line(1, _))), "{text}");
        }
    }
}

#[test]
fn a_malformed_key_is_refused_for_its_cause() {
    let (secret, public) = (identity(1).to_text(), identity(1).to_public().to_string());
    let length = |text: String| text.parse::<Identity>().unwrap_err().to_string();
    assert_eq!(
        length(spell("AGE-PLUGIN-BIKE-", &[1; 33])),
        "a hybrid secret key has 32 bytes, not 33"
    );
    for (text, error) in [
        ("", Error::NotAKey),
        ("-----BEGIN PRIVATE KEY-----", Error::NotAKey),
        ("AGE-PLUGIN-BIKE-1", Error::Checksum),
        (&secret[..74], Error::Checksum),
        (
            &format!("{}B{}", &secret[..20], &secret[21..]),
            Error::Character(21),
        ),
        (&format!("{}é", *secret), Error::Character(76)),
        (&public, Error::NotSecret),
        (&spell("AGE-SECRET-KEY-", &[1; 32]), Error::OtherKind),
    ] {
        assert_eq!(text.parse::<Identity>(), Err(error));
    }
    for (text, error) in [
        (&secret[..], Error::NotPublic),
        (&public[..4096], Error::Checksum),
        (&spell("age", &[1; 32]), Error::OtherKind),
    ] {
        assert_eq!(text.parse::<Recipient>(), Err(error));
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_same_keys() {
    fn saved(first: &str, second: &str) -> Vec<Vec<u8>> {
        let clean = format!("# Zoë's keys\n{first}\n{second}\n");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            let text = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
            Vec::from_iter(text.encode_utf16().flat_map(bytes))
        };
        let texts = [
            format!("\u{feff}{first}\r\n\u{feff}{second}"),
            format!("\n\n \t{first} \t\n\n  # next\n\u{a0}{second}\u{200b}\n \n\u{1a}"),
            format!("{first} # at work\n{second}#at home\n#{first}"),
            format!("{}\n{}", first.to_lowercase(), second.to_uppercase()),
            clean.replace('\n', "\r"),
        ];
        let latin1 = clean.chars().map(|c| c as u8).collect();
        let encodings = [latin1, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        texts.map(Vec::from).into_iter().chain(encodings).collect()
    }

    let keys = [1, 2].map(identity);
    for file in saved(&keys[0].to_text(), &keys[1].to_text()) {
        assert_eq!(parse_identities(&file).unwrap(), keys);
    }
    let keys = keys.map(|key| key.to_public());
    for file in saved(&keys[0].to_string(), &keys[1].to_string()) {
        assert_eq!(parse_recipients(&file).unwrap(), keys);
    }
}

#[test]
fn no_recipient_of_a_file_is_left_out() {
    let file = format!(
        "{}\r\n\r\n{}",
        identity(1).to_public(),
        spell("age", &[9; 32])
    );
    let error = Error::Line(3, Box::new(Error::OtherKind));
    assert_eq!(parse_recipients(file.as_bytes()), Err(error));
    assert_eq!(parse_recipients(b"# no one\n"), Err(Error::NoKey));
}
