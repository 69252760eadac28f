//! What age and the library refuse, and how they say so.

use age_core::format::Stanza;

use crate::shell::{Shell, decrypt, encrypt_edited, spell};

/// The first and the last byte of BIKE's c0 and c1, of ML-KEM's ciphertext, of X25519's, of the wrapped
/// file key and of its tag.
fn ends_of_parts() -> impl Iterator<Item = (usize, u8)> {
    let starts = [0, 3083, 3115, 4203, 4235, 4251, 4267];
    (0..6).flat_map(move |part| [(starts[part], 1), (starts[part + 1] - 1, 0x80)])
}

#[test]
fn a_flipped_bit_in_any_part_of_the_stanza_gives_no_output() {
    let shell = Shell::with_keys(&["alice"]);
    let alice = shell.identity("alice");
    let is_refused = |edit: &dyn Fn(&mut Stanza)| {
        let file = encrypt_edited(&alice, b"hello", |stanzas| edit(&mut stanzas[0]));
        shell.write("file.age", &file);
        shell.fails("age -d -i alice.key file.age", "no identity matched");
        let refusal = alice.decrypt(&file[..]).err();
        assert!(matches!(refusal, Some(age::DecryptError::NoMatchingKeys)));
    };
    for (at, bit) in ends_of_parts() {
        is_refused(&|stanza| stanza.body[at] ^= bit);
    }
    is_refused(&|stanza| stanza.tag = stanza.tag.replace('b', "c"));
}

#[test]
fn a_damaged_or_cut_file_is_an_error_of_the_library() {
    let alice = crate::shell::identity(1);
    let file = age::encrypt(&alice.to_public(), b"hello").unwrap();
    let mac = file.windows(5).position(|line| line == b"\n--- ").unwrap();
    for at in [
        0,
        22,
        25,
        36,
        37,
        3000,
        mac - 1,
        mac,
        mac + 1,
        mac + 9,
        file.len() - 1,
    ] {
        let mut damaged = file.clone();
        damaged[at] ^= 1;
        assert!(decrypt(&alice, &damaged).is_err(), "a flip at {at}");
        assert!(decrypt(&alice, &file[..at]).is_err(), "a cut at {at}");
    }
    // What is no file of age is not read to its end.
    let endless = std::io::repeat(b'\n');
    assert!(alice.decrypt(endless).is_err());
}

#[test]
fn a_malformed_stanza_is_named_even_beside_a_good_one() {
    type Edit = fn(&mut Stanza);

    let shell = Shell::with_keys(&["alice"]);
    let alice = shell.identity("alice");
    let flaws: [(Edit, _); 4] = [
        (|stanza| stanza.body.clear(), "stanza has 4267 bytes, not 0"),
        (
            |stanza| stanza.body.truncate(4266),
            "stanza has 4267 bytes, not 4266",
        ),
        (
            |stanza| stanza.body.push(0),
            "stanza has 4267 bytes, not 4268",
        ),
        (
            |stanza| stanza.args.push("x".into()),
            "no arguments, and this one has 1",
        ),
    ];
    for (edit, cause) in flaws {
        let file = encrypt_edited(&alice, b"hello", |stanzas| {
            let (tag, body) = (stanzas[0].tag.clone(), stanzas[0].body.clone());
            stanzas.push(Stanza {
                tag,
                args: Vec::new(),
                body,
            });
            edit(&mut stanzas[1]);
        });
        shell.write("file.age", &file);
        shell.fails("age -d -i alice.key file.age", cause);
        assert!(decrypt(&alice, &file).unwrap_err().contains(cause));
    }
}

#[test]
fn age_shows_why_a_key_is_malformed() {
    let shell = Shell::with_keys(&["alice"]);
    let mut public = bike_hybrid::keypair_from_seed(&[1; 32])
        .1
        .as_bytes()
        .to_vec();
    public[0] ^= 1;
    for (bytes, cause) in [
        (&public[..], "in BIKE's part, the public key is damaged"),
        (&public[..3083], "public key has 4299 bytes, not 3083"),
    ] {
        shell.write("bad.pub", spell("age1bike", bytes));
        shell.fails("echo hello | age -R bad.pub", cause);
    }

    shell.write("bad.key", spell("AGE-PLUGIN-BIKE-", &[1; 31]));
    shell.run("echo hello | age -R alice.pub -o file.age");
    for command in ["age -d -i bad.key file.age", "age -e -i bad.key alice.pub"] {
        shell.fails(command, "secret key has 32 bytes, not 31");
    }
}

#[test]
fn a_classical_recipient_cannot_share_the_file() {
    let shell = Shell::with_keys(&["alice"]);
    shell.write("classical.pub", spell("age", &x25519_base()));
    shell.run("age -R classical.pub alice.pub");
    shell.fails(
        "age -R alice.pub -R classical.pub alice.pub",
        "incompatible recipients",
    );

    let file_key = age_core::format::FileKey::new(Box::new([0; 16]));
    let wrapped = age::Recipient::wrap_file_key(&shell.identity("alice").to_public(), &file_key);
    assert_eq!(wrapped.unwrap().1, ["postquantum".to_owned()].into());
}

fn x25519_base() -> [u8; 32] {
    std::array::from_fn(|at| if at == 0 { 9 } else { 0 })
}
