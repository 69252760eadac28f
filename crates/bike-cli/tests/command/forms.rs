//! Files as people have them. Each must give the clean file's result.

use base64ct::{Base64, Base64UrlUnpadded, Encoding};
use bike_core::{Ciphertext, DecapsulationKey, Level};

use crate::shell::{SEED, Shell, utf16};

fn wrapped(text: &str, width: usize) -> String {
    let lines = text.trim().as_bytes().chunks(width);
    lines
        .map(|line| format!("{}\n", line.escape_ascii()))
        .collect()
}

fn each_byte(bytes: &[u8], spell: impl Fn(u8) -> String) -> String {
    bytes.iter().copied().map(spell).collect()
}

/// One text, as editors, shells and mail programs save it.
fn saved(text: &str) -> Vec<Vec<u8>> {
    let lines = |edit: fn(&str) -> String| String::from_iter(text.lines().map(edit)).into_bytes();
    vec![
        text.into(),
        text.trim_end().into(),
        format!("\n\n{text}\n \n").into(),
        format!("\u{feff}{text}").into(),
        lines(|line| format!("{line}\r\n")),
        lines(|line| format!("{line}\r")),
        lines(|line| format!("    {line} \n")),
        lines(|line| format!("\t{line}\n")),
        lines(|line| format!("\u{a0}\u{a0}{line}\n")),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes)[2..].into(),
        utf16(text, u16::to_be_bytes)[2..].into(),
        utf32(text, u32::to_le_bytes),
        utf32(text, u32::to_be_bytes),
        utf32(text, u32::to_le_bytes)[4..].into(),
        utf32(text, u32::to_be_bytes)[4..].into(),
        utf32(&text.replace('\n', "\u{a0}\n"), u32::to_be_bytes),
        [b"\xa0", text.as_bytes(), b"\x1a\0\0"].concat(),
    ]
}

fn utf32(text: &str, unit: fn(u32) -> [u8; 4]) -> Vec<u8> {
    let characters = "\u{feff}".chars().chain(text.chars());
    characters.map(u32::from).flat_map(unit).collect()
}

fn spellings(bytes: &[u8]) -> Vec<Vec<u8>> {
    let (hex, base64) = (hex::encode(bytes), Base64::encode_string(bytes));
    let others = [
        hex.clone() + "\n",
        hex::encode_upper(bytes),
        wrapped(&hex, 7),
        format!("0x{hex}"),
        format!("\"{hex}\""),
        each_byte(bytes, |byte| format!("{byte:02X} ")),
        each_byte(bytes, |byte| format!("{byte:02x}:")),
        each_byte(bytes, |byte| format!("0x{byte:02x}, ")),
        base64.clone(),
        Base64UrlUnpadded::encode_string(bytes),
    ];
    let mut files = vec![bytes.to_vec()];
    files.extend(others.map(String::into_bytes));
    files.extend(saved(&wrapped(&hex, 60)));
    files.extend(saved(&wrapped(&base64, 76)));
    files
}

fn pem_spellings(pem: &str) -> Vec<Vec<u8>> {
    let lines = Vec::from_iter(pem.lines());
    let [begin, body @ .., end] = &lines[..] else {
        panic!("not PEM");
    };
    let others = [
        format!("Here is my key, Zoë.\nBag Attributes: none\n\n{pem}\nBest wishes\n"),
        format!("{begin}\n{}{end}\n", wrapped(&body.concat(), 41)),
        format!("{begin}\n{}\n{end}\n", body.concat()),
        lines.join(" "),
        format!("{{\"key\": \"{}\"}}", lines.join("\\n")),
        Base64::encode_string(pem.as_bytes()),
        wrapped(&Base64::encode_string(&utf16(pem, u16::to_le_bytes)), 76),
        format!("-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n{pem}"),
    ];
    let letter = format!("{}\n{pem}", "这是我的密钥。".repeat(2000));
    let letters = vec![
        utf16(&letter, u16::to_le_bytes),
        utf16(&letter, u16::to_be_bytes)[2..].into(),
        letter.into(),
    ];
    [saved(pem), others.map(String::into_bytes).into(), letters].concat()
}

#[track_caller]
fn assert_all_read_as(shell: &Shell, clean: &[u8], files: Vec<Vec<u8>>) {
    for (index, file) in files.into_iter().enumerate() {
        let name = format!("variant-{index}");
        shell.write(&name, file);
        let read = shell.bytes(&format!("convert {name} - --format raw"));
        assert!(read == clean, "{name} was misread");
    }
}

#[test]
fn keys_and_ciphertexts_in_hex_and_base64() {
    let shell = Shell::with_exchange(1);
    for name in ["key", "pub", "ct"] {
        let raw = shell.bytes(&format!("convert {name} - --format raw"));
        assert_all_read_as(&shell, &raw, spellings(&raw));
    }
}

#[test]
fn keys_in_pem_and_der() {
    let shell = Shell::with_exchange(1);
    for name in ["key", "pub"] {
        let [raw, der] =
            ["raw", "der"].map(|to| shell.bytes(&format!("convert {name} - --format {to}")));
        let pem = String::from_utf8(shell.read(name)).unwrap();
        assert_all_read_as(&shell, &raw, pem_spellings(&pem));
        let texts = [hex::encode(&der), Base64::encode_string(&der)];
        assert_all_read_as(&shell, &raw, texts.map(String::into_bytes).into());
        assert_all_read_as(&shell, &raw, vec![der]);
    }
}

#[test]
fn pem_of_v5_2() {
    let shell = Shell::with_exchange_of("5.2", 1);
    for name in ["key", "pub", "ct"] {
        let raw = shell.bytes(&format!("convert {name} - --format raw"));
        let pem = String::from_utf8(shell.read(name)).unwrap();
        assert_all_read_as(&shell, &raw, pem_spellings(&pem));
    }
}

#[test]
fn every_format_that_is_written_is_read_back_at_every_level() {
    for level in [1, 3, 5] {
        let shell = Shell::with_exchange(level);
        let raw_forms = ["raw", "hex", "base64"];
        let key_forms = [
            &raw_forms[..],
            &["der", "pem", "raw --short", "hex --short"],
        ]
        .concat();
        for (name, formats) in [
            ("key", &key_forms[..]),
            ("pub", &key_forms),
            ("ct", &raw_forms),
        ] {
            for format in formats {
                let file = shell.bytes(&format!("convert {name} - --format {format}"));
                assert!(shell.piped(&file, "convert - -") == shell.read(name));
            }
        }
    }
}

#[test]
fn a_level_1_key_in_hex_is_not_taken_for_the_raw_level_3_key_of_its_length() {
    let shell = Shell::with_exchange(1);
    shell.ok("convert pub pub.hex --format hex");
    assert_eq!(shell.read("pub.hex").len(), 3083);
    shell.ok("encaps --public-key pub.hex --ciphertext new");
    assert_eq!(shell.read("new").len(), 1573);
}

#[test]
fn a_raw_ciphertext_may_begin_like_text_or_der() {
    let shell = Shell::with_exchange(1);
    let starts: [&[u8]; 5] = [
        b"\xff\xfe",
        b"\xfe\xff",
        b"\xef\xbb\xbf",
        b"\x30\x82\x06\x21",
        b"\r\n ",
    ];
    for start in starts {
        let mut ciphertext = shell.read("ct");
        ciphertext[..start.len()].copy_from_slice(start);
        assert_all_read_as(&shell, &ciphertext.clone(), vec![ciphertext]);
    }
}

#[test]
fn sparse_binary_is_not_wide_text() {
    let shell = Shell::with_exchange(1);
    let key = DecapsulationKey::<Level>::from_bytes(&shell.bytes("convert key - --format raw"));
    let key = key.unwrap();
    for byte in [0, b'@'] {
        let mut ciphertext = vec![0; 1573];
        ciphertext
            .iter_mut()
            .step_by(11)
            .for_each(|place| *place = byte);
        let decaps = "decaps --secret-key key --ciphertext - --shared-secret -";
        let rejection = key.decapsulate(&Ciphertext::from_bytes(&ciphertext).unwrap());
        assert_eq!(
            shell.piped(&ciphertext, decaps),
            rejection.unwrap().as_bytes()
        );
    }
}

#[test]
fn a_binary_file_may_end_in_a_newline() {
    for level in [1, 3, 5] {
        let older = [
            "key raw --short",
            "key raw",
            "key der",
            "pub raw",
            "pub der",
            "ct raw",
        ];
        for (spec, files) in [("5.1", &older[..]), ("5.2", &["key raw"])] {
            let shell = Shell::with_exchange_of(spec, level);
            for (name, format) in files.iter().map(|file| file.split_once(' ').unwrap()) {
                let clean = shell.bytes(&format!("convert {name} - --format {format}"));
                for end in ["\n", "\r\n"] {
                    let read = shell.piped(&[&clean, end.as_bytes()].concat(), "convert - -");
                    assert!(
                        read == shell.read(name),
                        "{name} {format} {end:?} at {level}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_ciphertext_whose_last_byte_is_a_newline_is_not_a_short_key() {
    let shell = Shell::with_exchange(3);
    let mut ciphertext = shell.read("ct");
    ciphertext[3114] = b'\n';
    assert_all_read_as(&shell, &ciphertext.clone(), vec![ciphertext]);
}

#[test]
fn one_file_may_hold_both_keys() {
    let shell = Shell::with_exchange(1);
    shell.write("both", [shell.read("pub"), shell.read("key")].concat());
    let sent = shell.ok("encaps --public-key both --ciphertext new");
    assert_eq!(shell.ok("decaps --secret-key both --ciphertext new"), sent);
}

#[test]
fn seeds() {
    let shell = Shell::with_exchange(1);
    for file in spellings(&SEED) {
        let keygen = "keygen --level 1 --seed-file - --force --secret-key new --public-key -";
        assert!(shell.piped(&file, keygen) == shell.read("pub"));
    }
    let keygen =
        "keygen --level 1 --seed-file seed --force --secret-key new --public-key - --format raw";
    shell.write("seed", [&SEED[..], b"\n"].concat());
    assert!(shell.bytes(keygen) == Level::L1.keypair_from_seed(&SEED).1.as_bytes());

    // As from `openssl rand -hex 32` and `-base64 48`. The error's advice keeps an earlier key.
    for digits in ["0123456789abcdef", "ghijklmnOPQRST+/"].map(|digits| digits.repeat(4)) {
        for end in ["", "\n"] {
            shell.write("seed", digits.clone() + end);
            assert!(shell.fails(keygen).contains("`od -An -v -tx1 -N64`"));
        }
        let mut od = std::process::Command::new("sh");
        let listing = od
            .args(["-c", "printf %s \"$0\" | od -An -v -tx1 -N64", &digits])
            .output();
        shell.write("seed", listing.unwrap().stdout);
        let (_, earlier) = Level::L1.keypair_from_seed(digits.as_bytes().try_into().unwrap());
        assert!(shell.bytes(keygen) == earlier.as_bytes());
    }
}
