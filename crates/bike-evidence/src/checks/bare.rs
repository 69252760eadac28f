//! Equal traces on a microcontroller's instruction set, and wiping with no heap. The operations are
//! those of `bike-bare`, which QEMU runs once for each input.

use std::collections::HashSet;
use std::fs::{self, File};
use std::process::Command;

use bike_core::{Ciphertext, v5_2};
use bike_testkit::Repeat;

use crate::check::Verdict;
use crate::harness::inputs::{Class, Input};
use crate::harness::tracer::{self, MAILBOX_VARIABLE, Summary};

const OPERATIONS: [&str; 4] = ["keygen", "encaps", "read a key", "decaps"];
const PLANTED: [&str; 2] = ["a secret branch", "a secret index"];

/// What the program is given, and what this machine computes from that.
struct Case {
    given: Vec<u8>,
    expected: Vec<u8>,
    /// The seed, the message, the shared secret and the key's positions.
    secrets: Vec<u8>,
}

macro_rules! cases {
    ($version:ident) => {
        Class::ALL.map(|class| {
            use $version::{Bike1, Kem};
            let input = Input::new(Bike1::default().into(), class);
            let (key, public) = Bike1::keypair_from_seed(&input.seed);
            let (sent, secret) = public.encapsulate_with_rng(&mut Repeat(&input.message));
            let ciphertext = Ciphertext::<Bike1>::from_bytes(&input.ciphertext);
            let received = key.decapsulate(&ciphertext.expect("the length is right"));
            let secrets = [&secret, &received].map(|secret| &secret.as_bytes()[..]);
            let (seed, key) = (&input.seed[..], key.to_bytes());
            Case {
                given: [seed, &input.message, &input.ciphertext, &key].concat(),
                expected: [public.as_bytes(), sent.as_bytes(), &secrets.concat()].concat(),
                secrets: [
                    seed,
                    &input.message,
                    secrets[0],
                    &key[..8 * input.level.key_weight()],
                ]
                .concat(),
            }
        })
    };
}

/// The verdict on each operation, by name. `guest` is the command that starts the program.
pub fn check(guest: &[String], planted: bool) -> Vec<(String, Verdict)> {
    let subjects = if planted {
        vec![("", b'p', &PLANTED[..], cases!(bike_core))]
    } else {
        vec![
            ("", b'1', &OPERATIONS[..], cases!(bike_core)),
            ("v5.2 ", b'2', &OPERATIONS[..], cases!(v5_2)),
        ]
    };
    let mut verdicts = Vec::new();
    for (version, choice, names, cases) in subjects {
        let runs = cases.map(|case| {
            let (traces, output) = run(guest, &[&[choice], &case.given[..]].concat());
            let is_right = planted || output == case.expected;
            assert!(is_right, "the results are not this machine's");
            assert_eq!(traces.len(), names.len(), "a trace is missing");
            traces
        });
        for (index, name) in names.iter().enumerate() {
            let traces = runs.each_ref().map(|traces| traces[index]);
            verdicts.push((format!("{version}{name}"), compare(&traces)));
        }
    }
    let [valid, ..] = cases!(bike_core);
    let (name, choice) = if planted {
        ("a forgotten key", b'f')
    } else {
        ("wiping in a slot", b's')
    };
    let (_, stack) = run(guest, &[&[choice], &valid.given[..]].concat());
    verdicts.push((name.into(), search(&stack, &valid.secrets)));
    verdicts
}

/// Looks for any eight bytes in a row of the secrets.
fn search(stack: &[u8], secrets: &[u8]) -> Verdict {
    let pieces: HashSet<_> = secrets.windows(8).collect();
    match stack
        .windows(8)
        .filter(|piece| pieces.contains(piece))
        .count()
    {
        0 => Ok(format!("nothing in {} bytes of stack", stack.len())),
        count => Err(format!("{count} pieces of secrets stay on the stack")),
    }
}

/// The traces, if the guest has a tracer, and the output.
pub fn run(guest: &[String], input: &[u8]) -> (Vec<Summary>, Vec<u8>) {
    let folder = tempfile::tempdir().expect("a temporary folder can be made");
    let [given, mailbox] = ["given", "mailbox"].map(|name| folder.path().join(name));
    fs::write(&given, input).expect("the input can be written");
    fs::write(&mailbox, "").expect("the mailbox can be made");
    let output = Command::new(&guest[0])
        .args(&guest[1..])
        .env(MAILBOX_VARIABLE, &mailbox)
        .stdin(File::open(given).expect("the input was just written"))
        .output()
        .expect("the emulator is installed");
    let (status, errors) = (output.status, String::from_utf8_lossy(&output.stderr));
    assert!(
        status.success(),
        "the program ended with {status}: {errors}"
    );
    (tracer::empty_mailbox(&mailbox), output.stdout)
}

fn compare(traces: &[Summary]) -> Verdict {
    let (count, first) = (traces.len(), traces[0]);
    match traces.iter().position(|trace| *trace != first) {
        Some(odd) => Err(format!(
            "the traces of {:?} and {:?} differ",
            Class::ALL[0],
            Class::ALL[odd]
        )),
        None => Ok(format!(
            "{count} equal traces of {} instructions",
            first.instructions
        )),
    }
}
