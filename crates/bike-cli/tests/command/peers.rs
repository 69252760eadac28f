//! Files as other programs write them, built here from their parts.

use bike_core::Level;

use crate::shell::{Shell, assert_has, pem};

/// 1.3.9999.99.80, which oqs-provider 0.6.1 gave to level 3.
const PRIVATE_OID: &[u8] = b"\x2b\xce\x0f\x63\x50";
const ED25519: &[u8] = b"\x2b\x65\x70";
const VERSION_3: &[u8] = b"\xa0\x03\x02\x01\x02";

/// A DER value.
fn value(tag: u8, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    let header = match u16::try_from(body.len()).unwrap().to_be_bytes() {
        [0, low @ ..128] => vec![tag, low],
        [0, low] => vec![tag, 0x81, low],
        [high, low] => vec![tag, 0x82, high, low],
    };
    [header, body].concat()
}

fn sequence(members: &[&[u8]]) -> Vec<u8> {
    value(0x30, members)
}

fn octets(parts: &[&[u8]]) -> Vec<u8> {
    value(4, parts)
}

fn algorithm(oid: &[u8]) -> Vec<u8> {
    sequence(&[&value(6, &[oid])])
}

fn public_key_info(oid: &[u8], key: &[u8]) -> Vec<u8> {
    sequence(&[&algorithm(oid), &value(3, &[&[0], key])])
}

fn private_key_info(oid: &[u8], key: &[&[u8]]) -> Vec<u8> {
    sequence(&[b"\x02\x01\x00", &algorithm(oid), &octets(&[&octets(key)])])
}

fn signed(fields: &[&[u8]]) -> Vec<u8> {
    sequence(&[
        &sequence(fields),
        &algorithm(ED25519),
        &value(3, &[&[0; 65]]),
    ])
}

fn name() -> Vec<u8> {
    let common_name = sequence(&[b"\x06\x03\x55\x04\x03", &value(12, &[b"example"])]);
    sequence(&[&value(0x31, &[&common_name])])
}

/// X.509, with a signature of zeros.
fn certificate_with(version: &[u8], serial: &[u8], time: &[u8], key: &[u8]) -> Vec<u8> {
    let (serial, time) = (value(2, &[serial]), value(0x17, &[time]));
    let (signer, validity) = (algorithm(ED25519), sequence(&[&time, &time]));
    signed(&[version, &serial, &signer, &name(), &validity, &name(), key])
}

pub fn certificate(public_key_info: &[u8]) -> Vec<u8> {
    certificate_with(VERSION_3, &[1], b"260101000000Z", public_key_info)
}

/// Runs a test at each level, with BIKE's identifier and the raw secret and public key.
fn at_every_level(test: impl Fn(&Shell, Level, &[u8], [&[u8]; 2])) {
    for level in Level::ALL {
        let shell = Shell::with_exchange(level.number());
        let raw = |name| shell.bytes(&format!("convert {name} - --format raw"));
        test(
            &shell,
            level,
            level.oid().as_bytes(),
            [&raw("key"), &raw("pub")],
        );
    }
}

#[test]
fn the_secret_key_of_oqs_provider_is_read_and_written() {
    at_every_level(|shell, _, oid, [secret, public]| {
        let theirs = pem("PRIVATE KEY", &private_key_info(oid, &[secret, public]));
        shell.write("theirs", &theirs);
        let decaps = "decaps --secret-key theirs --ciphertext ct --shared-secret -";
        assert_eq!(shell.bytes(decaps), shell.read("ss"));
        assert_has(&shell.ok("inspect theirs"), "PEM of oqs-provider's DER");
        assert!(shell.bytes("convert theirs -") == shell.read("key"));

        let written = shell.ok("convert key - --format oqs-provider");
        assert!(written.replace('\n', "") == theirs.replace('\n', ""));
        assert!(shell.bytes("convert pub - --format oqs-provider") == shell.read("pub"));

        let mut other = public.to_vec();
        other[7] ^= 3;
        shell.write("theirs", private_key_info(oid, &[secret, &other]));
        assert_has(&shell.fails(decaps), "contradict");
    });
}

#[test]
fn the_public_key_of_old_bouncy_castle_is_read() {
    at_every_level(|shell, _, oid, [_, public]| {
        let theirs = public_key_info(oid, &octets(&[public]));
        for file in [pem("PUBLIC KEY", &theirs).into_bytes(), theirs] {
            assert!(shell.piped(&file, "convert - -") == shell.read("pub"));
        }
    });
}

#[test]
fn a_certificate_gives_its_key_and_a_warning() {
    let issuer = pem(
        "CERTIFICATE",
        &certificate(&public_key_info(ED25519, &[5; 32])),
    );
    at_every_level(|shell, _, oid, [_, public]| {
        let der = certificate(&public_key_info(oid, public));
        let text = pem("CERTIFICATE", &der);
        for file in [der, (text.clone() + &issuer).into(), text.into()] {
            shell.write("theirs", file);
            let encaps = "encaps --force --public-key theirs --ciphertext ct --shared-secret ss";
            assert_has(
                &shell.says(encaps),
                "theirs: the certificate is not verified",
            );
            let decaps = "decaps --secret-key key --ciphertext ct --shared-secret -";
            assert_eq!(shell.bytes(decaps), shell.read("ss"));
        }
        assert_has(&shell.ok("inspect theirs"), "an unverified certificate");
        assert_has(
            &shell.fails("pubkey --secret-key theirs"),
            "expected a secret key",
        );
        shell.write("issuer", &issuer);
        assert_has(&shell.fails("inspect issuer"), "its algorithm is Ed25519");
    });
}

#[test]
fn nothing_else_in_a_certificate_or_after_it_hides_its_key() {
    at_every_level(|shell, level, oid, [_, public]| {
        let key = public_key_info(oid, public);
        let (plain, today) = (certificate(&key), b"260101000000Z");
        let for_email = sequence(&[&sequence(&[b"\x06\x08\x2b\x06\x01\x05\x05\x07\x03\x04"])]);
        let trusted = [&plain[..], &for_email].concat();
        let mut as_long_as_a_raw_key = plain.clone();
        as_long_as_a_raw_key.resize(level.secret_key_len(), 0xc5);
        for der in [
            certificate_with(VERSION_3, &[1], b"500101000000Z", &key),
            certificate_with(VERSION_3, &[0x5c; 32], today, &key),
            certificate_with(VERSION_3, &[0xff], b"2601010000+0100", &key),
            certificate_with(&[], &[0], today, &key),
            plain.repeat(2),
            as_long_as_a_raw_key,
            trusted,
        ] {
            let [text, trusted] =
                ["CERTIFICATE", "TRUSTED CERTIFICATE"].map(|label| pem(label, &der));
            for file in [text.into(), trusted.into(), der] {
                shell.write("theirs", file);
                assert!(shell.bytes("convert theirs -") == shell.read("pub"));
            }
        }
    });
}

#[test]
fn what_holds_a_key_is_named_with_the_command_that_gives_it() {
    at_every_level(|shell, _, oid, [secret, public]| {
        let pkcs7 = |kind: u8, content: &[u8]| {
            let kind = value(6, &[b"\x2a\x86\x48\x86\xf7\x0d\x01\x07", &[kind]]);
            sequence(&[&kind, &value(0xa0, &[content])])
        };
        let (safe, mac) = (
            pkcs7(1, &octets(&[&[0xc5; 9000]])),
            sequence(&[&octets(&[b"salt"])]),
        );
        let key = public_key_info(oid, public);
        let request = signed(&[b"\x02\x01\x00", &name(), &key, b"\xa0\x00"]);
        let bundle = pkcs7(2, &sequence(&[&certificate(&key)]));
        let digits = Vec::from_iter(secret.iter().map(|byte| format!("{byte:02x}")));
        let lines = Vec::from_iter(digits.chunks(15).map(|line| line.join(":"))).join(":\n    ");
        let listing = format!("bikel3 private key:\nPQ key material:\n    {lines}\n");
        for (file, what, command) in [
            (
                sequence(&[b"\x02\x01\x03", &safe, &mac]),
                "PKCS#12",
                "pkcs12",
            ),
            (sequence(&[b"\x02\x01\x03", &safe]), "PKCS#12", "pkcs12"),
            (pem("PKCS7", &bundle).into(), "PKCS#7", "pkcs7"),
            (bundle, "PKCS#7", "pkcs7"),
            (
                pem("CERTIFICATE REQUEST", &request).into(),
                "a request",
                "req",
            ),
            (request, "a request", "req"),
            (listing.into(), "OpenSSL's listing", "pkey"),
        ] {
            shell.write("theirs", file);
            let line = shell.fails("decaps --secret-key theirs --ciphertext ct");
            assert_has(&line, what);
            assert_has(&line, &format!("`openssl {command} "));
        }
    });
}

#[test]
fn a_hybrid_key_is_named_by_its_length() {
    let shell = Shell::new();
    for (group, share) in [
        ("p256_bikel1", 1606),
        ("x25519_bikel1", 1573),
        ("p384_bikel3", 3180),
        ("x448_bikel3", 3139),
        ("p521_bikel5", 5255),
    ] {
        let info = public_key_info(PRIVATE_OID, &vec![0xc5; 4 + share]);
        shell.write("theirs", pem("PUBLIC KEY", &info));
        let line = shell.fails("convert theirs new --assume-bike");
        assert_has(
            &line,
            &format!("TLS hybrid {group}, under the identifier 1.3.9999.99.80"),
        );
    }
}

#[test]
fn a_key_under_another_identifier_is_taken_only_on_the_users_word() {
    at_every_level(|shell, level, _, [secret, public]| {
        let short = shell.bytes("convert key - --format raw --short");
        let info = public_key_info(PRIVATE_OID, public);
        for (file, clean) in [
            (pem("PUBLIC KEY", &info).into_bytes(), "pub"),
            (certificate(&info), "pub"),
            (public_key_info(PRIVATE_OID, &octets(&[public])), "pub"),
            (private_key_info(PRIVATE_OID, &[secret, public]), "key"),
            (private_key_info(PRIVATE_OID, &[&short]), "key"),
        ] {
            shell.write("theirs", file);
            let line = shell.fails("convert theirs new");
            for part in [
                "1.3.9999.99.80",
                &level.to_string(),
                "bike convert --assume-bike",
            ] {
                assert_has(&line, part);
            }
            assert!(shell.bytes("convert theirs - --assume-bike") == shell.read(clean));
        }
        shell.write("theirs", public_key_info(PRIVATE_OID, &public[1..]));
        let line = shell.fails("convert theirs new --assume-bike");
        assert_has(&line, "not a BIKE key: its algorithm is 1.3.9999.99.80");
    });
}

#[test]
fn a_public_key_with_one_flipped_bit_is_refused_in_every_form() {
    at_every_level(|shell, _, oid, [_, public]| {
        let mut raw = public.to_vec();
        raw[100] ^= 4;
        let info = public_key_info(oid, &raw);
        for file in [
            hex::encode(&raw).into_bytes(),
            pem("PUBLIC KEY", &info).into(),
            pem("BIKE V5.2 PUBLIC KEY", &raw).into(),
            certificate(&info),
            info,
            raw,
        ] {
            shell.write("bad", file);
            assert_has(
                &shell.fails("encaps --public-key bad --ciphertext new"),
                "even",
            );
        }
    });
}
