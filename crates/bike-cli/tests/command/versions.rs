//! BIKE v5.2 beside v5.1.

use bike_core::{Level, Parameters, Spec};

use crate::shell::{SEED, Shell, assert_has, pem};

#[test]
fn the_files_are_the_librarys_bytes_under_labels_of_their_own() {
    for level in Level::ALL {
        let shell = Shell::with_exchange_of("5.2", level.number());
        let raw = |name| shell.bytes(&format!("convert {name} - --format raw"));
        let set = Parameters::new(Spec::V5_2, level);
        let (key, public) = set.keypair_from_seed(&SEED);
        assert!(raw("key") == *key.to_bytes() && raw("pub") == public.as_bytes());
        let secret = key.decapsulate(&set.parse_ciphertext(&raw("ct")).unwrap());
        assert_eq!(shell.read("ss"), secret.unwrap().as_bytes());

        let decaps = "decaps --secret-key key --ciphertext ct --shared-secret -";
        assert_eq!(shell.bytes(decaps), shell.read("ss"));
        assert_eq!(shell.bytes("pubkey --secret-key key"), shell.read("pub"));
        assert!(shell.read("key") == key.to_pem().as_bytes());
        assert_eq!(shell.read("pub"), public.to_pem().as_bytes());
        for (name, label, kind) in [
            ("key", "PRIVATE KEY", "secret key"),
            ("pub", "PUBLIC KEY", "public key"),
            ("ct", "CIPHERTEXT", "ciphertext"),
        ] {
            let unwrapped = |text: &str| text.replace('\n', "");
            let expected = pem(&format!("BIKE V5.2 {label}"), &raw(name));
            let file = String::from_utf8(shell.read(name)).unwrap();
            assert!(unwrapped(&file) == unwrapped(&expected), "{name}");
            let line = shell.ok(&format!("inspect {name}"));
            assert_has(&line, &format!("{level} v5.2 {kind}, PEM"));
        }
    }
}

/// A command that must fail and name both versions.
#[track_caller]
fn assert_mismatch(shell: &Shell, command: &str) {
    let line = shell.fails(command);
    assert!(line.contains("v5.1") && line.contains("v5.2"), "{line}");
}

#[test]
fn keys_that_show_no_version_give_equal_secrets_or_an_error() {
    const FLAG: &str = "--spec 5.2";
    for format in ["raw", "hex", "base64"] {
        let bare = &*format!("{FLAG} --format {format}");
        for (spec, to_encaps, to_decaps, agree) in [
            ("5.2", "", "", false),
            ("5.2", FLAG, "", true),
            ("5.2", FLAG, FLAG, true),
            ("5.2", bare, "", false),
            ("5.2", bare, FLAG, true),
            ("5.2", "", "--spec 5.1", false),
            ("5.1", "", "--spec 5.1", true),
            ("5.1", "", FLAG, false),
            ("5.1", FLAG, "", false),
            ("5.1", FLAG, FLAG, false),
            ("5.1", bare, FLAG, false),
        ] {
            let shell = Shell::new();
            shell.ok(&format!(
                "keygen --spec {spec} --format {format} --level 1 --count 1 --out-dir ."
            ));
            let sent = shell.ok(&format!(
                "encaps {to_encaps} --public-key 0001.pub --ciphertext ct"
            ));
            shell.ok(&format!("encaps {to_encaps} --in-dir . --out-dir ."));
            let one = format!("decaps {to_decaps} --secret-key 0001.key --ciphertext ct");
            let many = format!("decaps {to_decaps} --in-dir . --out-dir received");
            if agree {
                assert_eq!(shell.ok(&one), sent);
                shell.ok(&many);
                assert_eq!(shell.read("received/0001.ss"), shell.read("0001.ss"));
            } else {
                assert_mismatch(&shell, &one);
                assert_mismatch(&shell, &many);
            }
        }
    }
}

#[test]
fn a_known_mismatch_names_both_versions() {
    let (shell, older) = (Shell::with_exchange_of("5.2", 1), Shell::with_exchange(1));
    shell.write("older.key", older.read("key"));
    shell.write("older.pub", older.read("pub"));
    let raw = older.bytes("convert key - --format raw");
    shell.write("mislabelled", pem("BIKE V5.2 PRIVATE KEY", &raw));
    for command in [
        "decaps --secret-key older.key --ciphertext ct",
        "encaps --spec 5.1 --public-key pub --ciphertext new",
        "encaps --spec 5.2 --public-key older.pub --ciphertext new",
        "convert key new --spec 5.1",
        "convert older.key new --spec 5.2",
        "inspect mislabelled",
    ] {
        assert_mismatch(&shell, command);
    }
}

#[test]
fn no_identifier_is_invented() {
    let shell = Shell::with_exchange_of("5.2", 1);
    for format in ["der", "oqs-provider"] {
        let keygen = format!("keygen --spec 5.2 --format {format} --secret-key a --public-key b");
        assert_has(&shell.misused(&keygen), "v5.2 has no identifier");
        for command in ["convert key -", "convert pub -", "pubkey --secret-key key"] {
            let line = shell.fails(&format!("{command} --format {format}"));
            assert_has(&line, "v5.2 has no identifier");
        }
    }
    assert_has(
        &shell.fails("convert key - --format raw --short"),
        "no short form",
    );
    assert_has(&shell.misused("kat --spec 5.3"), "5.1 or 5.2");
}

#[test]
fn a_secret_key_whose_mu_is_not_its_public_keys_is_refused() {
    let shell = Shell::with_exchange_of("5.2", 1);
    let mut key = shell.bytes("convert key - --format raw");
    key[2 * Level::L1.public_key_len()] ^= 1;
    shell.write("bad", key);
    assert_has(
        &shell.fails("decaps --secret-key bad --ciphertext ct"),
        "contradict",
    );
}
