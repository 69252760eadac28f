//! Keys, ciphertexts and secrets, from one command to the next.

use std::collections::HashSet;
use std::fs;

use base64ct::{Base64, Encoding};
use bike_core::{Backend, Ciphertext, DecapsulationKey, Handle, Level};

use crate::shell::{SEED, Shell, assert_has};

#[test]
fn both_sides_print_the_same_line_and_the_defaults_are_level_3_and_pem() {
    let shell = Shell::new();
    assert_eq!(shell.ok("keygen --secret-key key --public-key pub"), "");
    let sent = shell.ok("encaps --public-key pub --ciphertext ct");
    assert_eq!(shell.ok("decaps --secret-key key --ciphertext ct"), sent);

    let secret = hex::decode(sent.trim_end()).unwrap();
    assert_eq!((secret.len(), hex::encode(secret) + "\n"), (32, sent));
    assert!(
        shell
            .read("key")
            .starts_with(b"-----BEGIN PRIVATE KEY-----\n")
    );
    assert!(
        shell
            .read("pub")
            .starts_with(b"-----BEGIN PUBLIC KEY-----\n")
    );
    assert_eq!(shell.read("ct").len(), 3115);
}

#[test]
fn the_files_hold_the_librarys_bytes_at_every_level() {
    for level in Level::ALL {
        let shell = Shell::with_exchange(level.number());
        let cpu = Backend::detect();
        let (key, public) = Handle::new(&cpu).keypair_from_seed(level, &SEED);
        // PEM does not keep the order in which the positions were drawn.
        let sorted = DecapsulationKey::<Level>::from_der(&key.to_der()).unwrap();
        assert_eq!(
            shell.bytes("convert key - --format raw"),
            *sorted.to_bytes()
        );
        assert_eq!(shell.bytes("convert pub - --format raw"), public.as_bytes());
        assert_eq!(shell.bytes("convert key - --format der"), *key.to_der());
        assert_eq!(shell.bytes("pubkey --secret-key key"), shell.read("pub"));

        let ciphertext = Ciphertext::from_bytes(&shell.read("ct")).unwrap();
        let secret = key.decapsulate(&ciphertext).unwrap();
        assert_eq!(shell.read("ss"), secret.as_bytes());
        shell.ok("decaps --secret-key key --ciphertext ct --shared-secret again");
        assert_eq!(shell.read("again"), secret.as_bytes());
    }
}

#[test]
fn an_extension_chooses_the_format_of_each_output_unless_the_flag_does() {
    let shell = Shell::with_exchange(1);
    let keygen = "keygen --level 1 --seed-file seed --force";
    for (extension, format) in [
        ("pem", "pem"),
        ("DER", "der"),
        ("raw", "raw"),
        ("bin", "raw"),
        ("hex", "hex"),
        ("base64", "base64"),
        ("b64", "base64"),
        ("der.old", "pem"),
    ] {
        shell.ok(&format!(
            "{keygen} --format {format} --secret-key sk --public-key pk"
        ));
        for (command, expected) in [
            (
                &*format!("{keygen} --public-key other.hex --secret-key"),
                "sk",
            ),
            (
                &format!("{keygen} --secret-key other.hex --public-key"),
                "pk",
            ),
            ("pubkey --force --secret-key key --public-key", "pk"),
            ("convert --force pub", "pk"),
        ] {
            let name = format!("out.{extension}");
            assert_eq!(shell.says(&format!("{command} {name}")), "");
            assert!(
                shell.read(&name) == shell.read(expected),
                "{command} {name}"
            );
        }
    }
    shell.ok("convert pub flag.der --format pem");
    assert_eq!(shell.read("flag.der"), shell.read("pub"));
    shell.ok("convert key short.bin --short");
    assert_eq!(shell.read("short.bin").len(), 3114);

    shell.ok("encaps --public-key pub --ciphertext ct.hex --shared-secret ss.hex");
    assert_has(&shell.ok("inspect ct.hex"), "ciphertext, hex,");
    let decaps = "decaps --secret-key key --ciphertext ct.hex";
    assert_eq!(shell.read("ss.hex"), shell.bytes(decaps));
    shell.ok(&format!("{decaps} --shared-secret ss.b64"));
    let base64 = Base64::encode_string(&shell.bytes(&format!("{decaps} --shared-secret -")));
    assert_eq!(shell.read("ss.b64"), (base64 + "\n").as_bytes());
}

#[test]
fn each_run_draws_fresh_randomness() {
    let shell = Shell::with_exchange(1);
    for command in [
        "keygen --level 1 --force --secret-key other --public-key -",
        "encaps --force --public-key pub --ciphertext other",
    ] {
        assert_ne!(shell.ok(command), shell.ok(command));
    }
}

#[test]
fn a_wrong_key_or_a_damaged_ciphertext_gives_another_secret_and_no_error() {
    let shell = Shell::with_exchange(1);
    shell.ok("keygen --level 1 --secret-key other --public-key other.pub");
    let mut secrets = HashSet::from([
        hex::encode(shell.read("ss")) + "\n",
        shell.ok("decaps --secret-key other --ciphertext ct"),
    ]);
    // In c0, in its unused bits, and in c1.
    for index in [0, 1540, 1572] {
        let mut damaged = shell.read("ct");
        damaged[index] ^= 0x80;
        shell.write("damaged", damaged);
        secrets.insert(shell.ok("decaps --secret-key key --ciphertext damaged"));
    }
    assert_eq!(secrets.len(), 5);
}

#[test]
fn a_dash_is_a_standard_stream() {
    let shell = Shell::with_exchange(1);
    let encaps = "encaps --public-key - --ciphertext - --shared-secret sent";
    let ciphertext = shell.piped(&shell.read("pub"), encaps);
    let decaps = "decaps --secret-key key --ciphertext - --shared-secret -";
    assert_eq!(shell.piped(&ciphertext, decaps), shell.read("sent"));
}

#[test]
fn many_pairs_are_numbered_distinct_and_matching() {
    let shell = Shell::new();
    shell.ok("keygen --level 1 --format raw --count 66 --out-dir new/keys");
    assert_eq!(fs::read_dir(shell.path("new/keys")).unwrap().count(), 132);
    let public_keys = HashSet::<Vec<u8>>::from_iter((1..=66).map(|number| {
        let [key, public] =
            ["key", "pub"].map(|kind| shell.read(&format!("new/keys/{number:04}.{kind}")));
        let key = DecapsulationKey::<Level>::from_bytes(&key).unwrap();
        assert_eq!(key.encapsulation_key().as_bytes(), public);
        public
    }));
    assert_eq!(public_keys.len(), 66);
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_mistake() {
    let shell = Shell::with_exchange(1);
    for (arguments, named) in [
        ("", "Usage:"),
        ("keygen --secret-key a", "--public-key"),
        (
            "keygen --secret-key a --public-key b --level 2",
            "1, 3 or 5",
        ),
        ("keygen --secret-key - --public-key -", "only one output"),
        ("keygen --count 0 --out-dir keys", "--count"),
        ("keygen --count 1000001 --out-dir keys", "1000000"),
        (
            "keygen --count 2 --out-dir keys --seed-file seed",
            "--seed-file",
        ),
        ("encaps --public-key pub --ciphertext -", "only one output"),
        (
            "encaps --public-key pub --ciphertext a --format pem",
            "raw, hex, base64",
        ),
        (
            "encaps --public-key pub --ciphertext a.pem",
            "extension of a.pem",
        ),
        (
            "encaps --public-key pub --ciphertext a --shared-secret b.der",
            "extension of b.der",
        ),
        (
            "keygen --spec 5.2 --secret-key a --public-key b.der",
            "extension of b.der",
        ),
        ("convert key a --short", "--format"),
        ("decaps --secret-key - --ciphertext -", "only one input"),
        ("selftest --backend gpu", "auto, cpu, fpga"),
        ("selftest --cpu quantum", "portable"),
        ("selftest --cpu portable --backend fpga", "--backend fpga"),
        ("selftest --inverter euclid", "safegcd"),
        ("selftest --inverter safegcd --backend fpga", "--inverter"),
        ("selftest --cpu portable --device 01:00.0", "--device"),
        ("selftest --backend cpu --device 01:00.0", "--backend cpu"),
    ] {
        assert_has(&shell.misused(arguments), named);
    }
}
