//! Whole programs as users write them, which move and drop keys with no care for wiping.

use std::collections::HashMap;
use std::error::Error;

use bike_core::{DecapsulationKey, EncapsulationKey, Level, Parameters};
use bike_testkit::Repeat;

use super::{Output, Scenario, Stage};
use crate::check::Check;
use crate::harness::inputs::Input;

type Program = fn(&Input, &mut Output) -> Result<(), Box<dyn Error>>;

/// Their operations have scenarios of their own, and the stack's bounds are for one operation.
const fn program(name: &'static str, script: fn(Stage<'_>)) -> Scenario {
    Scenario::new(name, script).exempt_from(&[
        Check::Valgrind,
        Check::Trace,
        Check::Timing,
        Check::Stack,
    ])
}

pub const SCENARIOS: &[Scenario] = &[
    program("a program with one exchange", |stage| run(stage, exchange)),
    program("a program with a stored key", |stage| {
        run(stage, stored_key)
    }),
    program("a program with sessions", |stage| run(stage, sessions)),
];

fn run(stage: Stage<'_>, program: Program) {
    let input = stage.input;
    stage.observe(|output| program(input, output).expect("the program succeeds"));
}

/// The README's first example.
fn exchange(input: &Input, output: &mut Output) -> Result<(), Box<dyn Error>> {
    let level = input.level;
    let (key, public) = level.generate_ephemeral_from_rng(&mut Repeat(&input.seed));
    let theirs = level.parse_public_key(public.as_bytes())?;
    let (ciphertext, sent) = theirs.encapsulate_with_rng(&mut Repeat(&input.message));
    let received = key.decapsulate(&level.parse_ciphertext(ciphertext.as_bytes())?)?;
    assert_eq!(sent, received);
    output.push(received.as_bytes());
    Ok(())
}

fn stored_key(input: &Input, output: &mut Output) -> Result<(), Box<dyn Error>> {
    let (key, _) = input.level.keypair_from_seed(&input.seed);
    let (pem, der) = (key.to_pem(), key.to_der());
    drop(key);
    let key = Box::new(DecapsulationKey::<Parameters>::from_pem(&pem)?);
    let again = DecapsulationKey::<Level>::from_der(&der).map_err(|error| error.to_string())?;
    assert_eq!(key.convert()?, again);
    let ciphertext = key.parameters().parse_ciphertext(&input.ciphertext)?;
    output.push(key.clone().decapsulate(&ciphertext)?.as_bytes());
    Ok(())
}

/// Keeps keys and secrets in collections that grow, and leaves some unused.
fn sessions(input: &Input, output: &mut Output) -> Result<(), Box<dyn Error>> {
    let (key, _) = input.level.keypair_from_seed(&input.seed);
    let public = EncapsulationKey::<Level>::from_bytes(&input.public_key)?;
    let mut waiting =
        HashMap::with_hasher(std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::new());
    let mut secrets = Vec::new();
    for session in 0..9 {
        waiting.insert(session, key.clone().into_ephemeral());
        secrets.push(public.encapsulate_with_rng(&mut Repeat(&input.message)).1);
    }
    let key = waiting.remove(&4).ok_or("no such session")?;
    secrets.push(key.decapsulate(&input.level.parse_ciphertext(&input.ciphertext)?)?);
    secrets
        .into_iter()
        .for_each(|secret| output.push(secret.as_bytes()));
    Ok(())
}
