//! Files that cannot be used. Each gets one line with its name and the cause.

use crate::shell::{SEED, Shell, assert_has, pem};

const ENCAPS: &str = "encaps --public-key bad --ciphertext new";
const DECAPS: &str = "decaps --secret-key bad --ciphertext ct --shared-secret new";
const DECAPS_BAD_CIPHERTEXT: &str = "decaps --secret-key key --ciphertext bad";
const KEYGEN: &str = "keygen --seed-file bad --secret-key new --public-key new.pub";

#[track_caller]
fn assert_refused(shell: &Shell, command: &str, file: impl AsRef<[u8]>, cause: &str) {
    shell.write("bad", file);
    let line = shell.fails(command);
    assert!(line.starts_with("bad: "), "{line}");
    assert_has(&line, cause);
}

#[test]
fn the_wrong_kind_of_file() {
    let shell = Shell::with_exchange(1);
    let [key, public, ciphertext, secret] = ["key", "pub", "ct", "ss"].map(|name| shell.read(name));
    let answers = shell.bytes("kat --level 1 --count 1");
    for (command, file, cause) in [
        (
            ENCAPS,
            &key,
            "expected a public key, found a BIKE-L1 secret key",
        ),
        (
            ENCAPS,
            &ciphertext,
            "expected a public key, found a BIKE-L1 ciphertext",
        ),
        (
            DECAPS,
            &public,
            "expected a secret key, found a BIKE-L1 public key",
        ),
        (
            DECAPS_BAD_CIPHERTEXT,
            &public,
            "expected a ciphertext, found a BIKE-L1 public key",
        ),
        (ENCAPS, &secret, "32 bytes, like a shared secret"),
        (ENCAPS, &answers, "`bike kat --check`"),
        (KEYGEN, &secret, "a seed has 64 bytes, not 32"),
        (KEYGEN, &key, "a seed has 64 bytes"),
        (
            "convert bad new --format pem",
            &ciphertext,
            "a ciphertext has no PEM form",
        ),
        (ENCAPS, &vec![], "the file is empty"),
        (ENCAPS, &b" \r\n".to_vec(), "the file is empty"),
    ] {
        assert_refused(&shell, command, file, cause);
    }
}

#[test]
fn a_seed_is_named_with_the_command_that_makes_its_keys() {
    let shell = Shell::with_exchange(1);
    // The bytes of a seed may look like text, well-formed or not.
    for seed in [[0xc5; 64], SEED, [b'?'; 64]] {
        for file in [(hex::encode(seed) + "\n").into_bytes(), seed.into()] {
            assert_refused(&shell, DECAPS, file, "a seed; `bike keygen --seed-file`");
        }
    }
}

#[test]
fn no_part_of_a_secret_key_is_passed_on_as_public() {
    let shell = Shell::with_exchange(1);
    let [full, short] =
        ["", "--short"].map(|form| shell.bytes(&format!("convert key - --format raw {form}")));
    let mut files = Vec::from([1541, 1573, 3083, 3115, 5122, 5154].map(|len| full[..len].to_vec()));
    files.extend([b' ', b'\r', 0].map(|byte| [&short[..], &[byte]].concat()));
    for file in files {
        for file in [hex::encode(&file).into_bytes(), file] {
            assert_refused(&shell, "convert bad new", file, "part of a secret key");
        }
    }
    let mut damaged = [&short[..], b"\n"].concat();
    let cause = "expected a ciphertext, found a BIKE-L1 secret key";
    assert_refused(&shell, DECAPS_BAD_CIPHERTEXT, &damaged, cause);
    damaged[9] ^= 1;
    assert_refused(&shell, "convert bad new", damaged, "wrong weight");
}

#[test]
fn half_of_a_ciphertext_in_hex_is_not_taken_for_the_raw_one_of_its_length() {
    let shell = Shell::with_exchange(1);
    let half = &hex::encode(shell.read("ct"))[..1573];
    assert_refused(&shell, DECAPS_BAD_CIPHERTEXT, half, "truncated");
}

#[test]
fn mixed_levels() {
    let (shell, other) = (Shell::with_exchange(1), Shell::with_exchange(3));
    let cause = "not at the level of key: expected a BIKE-L1 ciphertext (1573 bytes), found a \
                 BIKE-L3 one (3115 bytes)";
    assert_refused(&shell, DECAPS_BAD_CIPHERTEXT, other.read("ct"), cause);
}

#[test]
fn a_truncated_file() {
    let shell = Shell::with_exchange(1);
    for (command, name) in [(ENCAPS, "pub"), (DECAPS, "key")] {
        for format in ["pem", "der", "raw", "hex", "base64"] {
            let file = shell.bytes(&format!("convert {name} - --format {format}"));
            for kept in [file.len() / 3, file.len() - 7] {
                assert_refused(&shell, command, &file[..kept], "truncated");
            }
        }
    }
    let cause = "1573, 3115 or 5154 bytes, not 1572";
    assert_refused(&shell, DECAPS_BAD_CIPHERTEXT, &shell.read("ct")[1..], cause);
}

#[test]
fn an_encrypted_key() {
    let shell = Shell::with_exchange(1);
    // PBES2 without its parameters, and two bytes of data.
    let der = hex::decode("3011300b06092a864886f70d01050d0402c1c2").unwrap();
    let older = "-----BEGIN EC PRIVATE KEY-----\nProc-Type: 4,ENCRYPTED\n\nAAAA\n\
                 -----END EC PRIVATE KEY-----\n";
    for file in [
        pem("ENCRYPTED PRIVATE KEY", &der).into_bytes(),
        der,
        older.into(),
    ] {
        assert_refused(&shell, DECAPS, file, "encrypted");
    }
}

#[test]
fn a_foreign_key() {
    let shell = Shell::with_exchange(1);
    let der = |prefix| [hex::decode(prefix).unwrap(), vec![0xc5; 32]].concat();
    let public = der("302a300506032b6570032100");
    let secret = der("302e020100300506032b656e04220420");
    for (command, file, cause) in [
        (
            ENCAPS,
            pem("PUBLIC KEY", &public).into_bytes(),
            "its algorithm is Ed25519",
        ),
        (ENCAPS, public, "its algorithm is Ed25519"),
        (
            DECAPS,
            pem("PRIVATE KEY", &secret).into(),
            "its algorithm is X25519",
        ),
        (
            ENCAPS,
            pem("CERTIFICATE", b"?").into(),
            "the label CERTIFICATE",
        ),
        (
            ENCAPS,
            b"ssh-ed25519 AAAAC3Nz someone\n".into(),
            "an OpenSSH key",
        ),
    ] {
        assert_refused(&shell, command, &file, "not a BIKE key");
        assert_refused(&shell, command, &file, cause);
    }
}

#[test]
fn a_damaged_key() {
    let shell = Shell::with_exchange(1);
    let flipped = |conversion: &str, index: usize| {
        let mut bytes = shell.bytes(&format!("convert {conversion}"));
        bytes[index] ^= 0x80;
        bytes
    };
    assert_refused(
        &shell,
        ENCAPS,
        flipped("pub - --format raw", 1540),
        "unused bits",
    );
    assert_refused(
        &shell,
        DECAPS,
        flipped("key - --format raw --short", 9),
        "wrong weight",
    );
    assert_refused(
        &shell,
        DECAPS,
        flipped("key - --format raw", 0),
        "contradict",
    );
    assert_refused(&shell, ENCAPS, shell.read("pub").repeat(2), "holds 2 keys");
}

#[test]
fn a_stray_character_is_located_and_nothing_around_it_is_shown() {
    let shell = Shell::with_exchange(1);
    for (format, cause) in [
        ("hex", "line 1, column 101: not a character of hex"),
        ("base64", "line 1, column 101: not a character of base64"),
        ("pem", "line 3, column 8: not a character of PEM"),
    ] {
        let mut file = shell.bytes(&format!("convert key - --format {format}"));
        file[100] = b'?';
        shell.write("bad", file);
        assert_eq!(shell.fails(DECAPS), format!("bad: {cause}"));
    }
}

#[test]
fn the_limit_is_1_mib() {
    let shell = Shell::with_exchange(1);
    let mut padded = shell.read("pub");
    padded.resize((1 << 20) + 1, b'\n');
    assert_refused(&shell, ENCAPS, &padded, "too large: the limit is 1 MiB");
    assert_eq!(
        shell.piped(&padded[..1 << 20], "convert - -"),
        shell.read("pub")
    );
}

#[cfg(unix)]
#[test]
fn endless_missing_and_oddly_named_files() {
    let shell = Shell::new();
    assert_has(&shell.fails("inspect /dev/zero"), "/dev/zero: too large");
    assert_has(
        &shell.fails("kat --check /dev/urandom"),
        "/dev/urandom: too large",
    );
    assert_has(&shell.fails("inspect absent"), "absent: No such file");
    assert_has(&shell.fails("inspect ."), ".: Is a directory");
    let line = shell.failure_of(shell.command("inspect").arg("a\n\x1b[2J"));
    assert_has(&line, r"a\n\u{1b}[2J: No such file");
}
