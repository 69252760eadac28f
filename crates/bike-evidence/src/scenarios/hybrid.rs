//! The hybrid, and the plugin for age: its identities and its file keys. These ignore the level.

use std::slice;

use age_plugin_bike::{Identity, bech32, parse_identities, stanza};
use bike_hybrid::{DecapsulationKey, generate_keypair_from_rng, keypair_from_seed};
use bike_testkit::Repeat;

use super::{Scenario, Stage};
use crate::check::{Check, UNOPTIMISED};
use crate::harness::inputs::Input;

const PREFIX: &str = "AGE-PLUGIN-BIKE-";

/// ML-KEM's time depends on its public key, which comes from the seed, so only wiping is checked.
/// BIKE's part has scenarios of its own, and the stack's bounds are for that alone.
const fn hybrid(name: &'static str, script: fn(Stage<'_>)) -> Scenario {
    let mut scenario = Scenario::new(name, script);
    scenario.public = public_key_and_stanza;
    scenario.exempt_from(&[Check::Valgrind, Check::Trace, Check::Timing, Check::Stack])
}

/// In a debug build `subtle` asserts, which Valgrind would report.
const fn text(name: &'static str, script: fn(Stage<'_>)) -> Scenario {
    Scenario::new(name, script).exempt_from(if UNOPTIMISED { &[Check::Valgrind] } else { &[] })
}

pub const SCENARIOS: &[Scenario] = &[
    hybrid("hybrid keygen", keygen),
    hybrid("hybrid encaps", encaps),
    hybrid("hybrid decaps", decaps),
    hybrid("hybrid key copied", copy),
    hybrid("write an identity", write_identity),
    hybrid("read an identity file", read_identity),
    hybrid("wrap a file key", wrap),
    hybrid("unwrap a file key", unwrap),
    text("write Bech32", write_bech32),
    text("read Bech32", read_bech32),
];

fn seed(input: &Input) -> &[u8; 32] {
    input.seed.first_chunk().expect("BIKE's seed is longer")
}

fn key(input: &Input) -> DecapsulationKey {
    keypair_from_seed(seed(input)).0
}

/// A stanza's body, which starts with the ciphertext of the input's message.
fn body(key: &DecapsulationKey, input: &Input) -> Vec<u8> {
    let file_key = input.seed.last_chunk().expect("BIKE's seed is longer");
    stanza::wrap(
        key.encapsulation_key(),
        file_key,
        &mut Repeat(&input.message),
    )
}

fn public_key_and_stanza(input: &Input) -> Vec<u8> {
    let key = key(input);
    [key.encapsulation_key().as_bytes(), &body(&key, input)].concat()
}

fn keygen(stage: Stage<'_>) {
    let seed = &stage.input.seed;
    stage.observe(|output| output.push(generate_keypair_from_rng(&mut Repeat(seed)).1.as_bytes()));
}

fn encaps(stage: Stage<'_>) {
    let (key, mut rng) = (key(stage.input), Repeat(&stage.input.message));
    let public = key.encapsulation_key();
    stage.observe(|output| output.push(public.encapsulate_with_rng(&mut rng).1.as_bytes()));
}

fn decaps(stage: Stage<'_>) {
    let (key, mut rng) = (key(stage.input), Repeat(&stage.input.message));
    let (ciphertext, _) = key.encapsulation_key().encapsulate_with_rng(&mut rng);
    stage.observe(|output| output.push(key.decapsulate(&ciphertext).as_bytes()));
}

fn copy(stage: Stage<'_>) {
    let key = key(stage.input);
    stage.observe(|output| {
        let copies = vec![key.clone(); 2];
        assert_eq!(copies[0], key);
        output.push(&copies[1].to_bytes());
    });
}

fn write_identity(stage: Stage<'_>) {
    let identity = Identity::from(key(stage.input));
    stage.observe(|output| output.push(identity.to_text().as_bytes()));
}

fn read_identity(stage: Stage<'_>) {
    let identity = Identity::from(key(stage.input));
    let file = format!("\u{feff}# Zoë's\r\n{}\r\n", *identity.to_text());
    stage.observe(|output| {
        let found = parse_identities(file.as_bytes()).expect("it is an identity");
        output.push(&[u8::from(found[0] == identity)]);
    });
}

fn wrap(stage: Stage<'_>) {
    let (key, input) = (key(stage.input), stage.input);
    stage.observe(|output| output.push(&body(&key, input)));
}

fn unwrap(stage: Stage<'_>) {
    let key = key(stage.input);
    let body = body(&key, stage.input);
    stage.observe(|output| {
        let stanzas = [(stanza::TAG, &[][..], &body[..])];
        let Ok(Some(mut file_key)) = stanza::unwrap(slice::from_ref(&key), stanzas.into_iter())
        else {
            panic!("the stanza did not open");
        };
        output.push(&*file_key);
        // As age's type for a file key does.
        bike_core::zeroize::Zeroize::zeroize(&mut *file_key);
    });
}

fn write_bech32(stage: Stage<'_>) {
    let seed = seed(stage.input);
    stage.observe(|output| output.push(&bech32::encode(PREFIX, seed)));
}

fn read_bech32(stage: Stage<'_>) {
    let text = bech32::encode(PREFIX, seed(stage.input));
    stage.observe(|output| output.push(&bech32::decode(&text).expect("it is Bech32").1));
}
