//! The command's files: secrets as raw bytes, DER, hex, base64 and PEM.

use bike_cli::format::text::{Notation, base64, decode_text, hex};
use bike_cli::format::{Form, Object, Structure, parse_seed};
use bike_cli::{Buffer, stack};
use bike_core::{Item, Parameters, Spec};

use super::{Scenario, Stage};
use crate::check::{Check, UNOPTIMISED};

const RAW: Form = form(Structure::Raw, None);
const DER: Form = form(Structure::Der, None);
const HEX: Form = form(Structure::Short, Some(Notation::Hex));
const BASE64: Form = form(Structure::Short, Some(Notation::Base64));
const PEM: Form = form(Structure::Der, Some(Notation::Pem));
const OQS_PROVIDER: Form = form(Structure::OqsProvider, Some(Notation::Pem));
const PEM_V5_2: Form = form(Structure::Raw, Some(Notation::PemV5_2));

const fn form(structure: Structure, notation: Option<Notation>) -> Form {
    Form {
        structure,
        notation,
    }
}

/// The stack's bounds are the library's. The command has a large thread of its own. In a debug
/// build the crates that it uses for text check for overflow, which Valgrind would report.
const fn file(name: &'static str, script: fn(Stage<'_>)) -> Scenario {
    Scenario::new(name, script).exempt_from(match UNOPTIMISED {
        true => &[Check::Stack, Check::Valgrind],
        false => &[Check::Stack],
    })
}

/// `encoding_rs` asks whether characters are ASCII. Every digit is, but Valgrind cannot know that.
/// It sees what follows that call in the scenarios of [`read_text`].
const fn text_file(name: &'static str, script: fn(Stage<'_>)) -> Scenario {
    file(name, script).exempt_from(&[Check::Stack, Check::Valgrind])
}

const fn of_v5_2(mut scenario: Scenario) -> Scenario {
    scenario.spec = Spec::V5_2;
    scenario.variant()
}

pub const SCENARIOS: &[Scenario] = &[
    file("write hex", |stage| write(stage, HEX)),
    file("write base64", |stage| write(stage, BASE64)),
    file("write PEM", |stage| write(stage, PEM)),
    file("read raw", |stage| read(stage, RAW, <[u8]>::to_vec)),
    file("read DER", |stage| read(stage, DER, <[u8]>::to_vec)),
    file("read hex", |stage| read_text(stage, HEX)),
    file("read base64", |stage| read_text(stage, BASE64)),
    file("read PEM", |stage| read_text(stage, PEM)),
    file("write for oqs-provider", |stage| write(stage, OQS_PROVIDER)).variant(),
    file("read from oqs-provider", |stage| {
        read_text(stage, OQS_PROVIDER)
    })
    .variant(),
    of_v5_2(file("write PEM", |stage| write(stage, PEM_V5_2))),
    of_v5_2(file("read PEM", |stage| read_text(stage, PEM_V5_2))),
    text_file("read PEM in base64", |stage| {
        read(stage, PEM, |pem| base64::encode(pem).to_vec())
    })
    .variant(),
    text_file("read a UTF-8 file", |stage| read(stage, PEM, with_greeting)),
    text_file("read a UTF-16 file", |stage| read(stage, PEM, to_utf16)).variant(),
    text_file("read a seed in hex", read_seed),
];

fn key(stage: &Stage<'_>, form: Form) -> Object {
    let set = Parameters::new(form.spec().unwrap_or_default(), stage.input.level);
    Object::SecretKey(set.keypair_from_seed(&stage.input.seed).0)
}

fn file_of(key: &Object, form: Form) -> Buffer {
    form.object(key).expect("it was made for this form")
}

/// Characters outside ASCII take the decoder off its fastest path.
fn with_greeting(text: &[u8]) -> Vec<u8> {
    ["Dear Zoë,\n".as_bytes(), text].concat()
}

fn to_utf16(text: &[u8]) -> Vec<u8> {
    let units = text.iter().flat_map(|&character| [character, 0]);
    [0xff, 0xfe].into_iter().chain(units).collect()
}

/// The command wipes the stack once, after all its work. These do so after theirs.
fn as_the_command(stage: Stage<'_>, work: impl Fn() -> Buffer) {
    stage.observe(|output| output.push(&stack::wipe_after(&work)));
}

fn write(stage: Stage<'_>, form: Form) {
    let key = key(&stage, form);
    as_the_command(stage, || file_of(&key, form));
}

fn read(stage: Stage<'_>, form: Form, encode: fn(&[u8]) -> Vec<u8>) {
    let file = encode(&file_of(&key(&stage, form), form));
    as_the_command(stage, || public_key_of(&file));
}

fn read_text(stage: Stage<'_>, form: Form) {
    let text = file_of(&key(&stage, form), form);
    as_the_command(stage, || {
        public_key_of(&decode_text(&text, None).expect("it is a key").0)
    });
}

fn public_key_of(file: &[u8]) -> Buffer {
    match Object::parse(file, Some(Item::SecretKey)) {
        Ok((key, _)) => key.public_bytes().into(),
        _ => panic!("the key was refused"),
    }
}

fn read_seed(stage: Stage<'_>) {
    let file = hex::encode(&stage.input.seed);
    as_the_command(stage, || parse_seed(&file).expect("it is a seed"));
}
