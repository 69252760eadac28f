//! The known answers, also on the backends that this CPU runs only with the tracer's help.

use bike_cli::kat::{self, Record, RecordSeed};
use bike_core::{Handle, Level};
use bike_testkit::Repeat;
use sha2::{Digest, Sha256};

use crate::check::Verdict;
use crate::harness::cpu::Cpu;

fn record(cpu: Cpu, level: Level, count: usize, seed: RecordSeed) -> Result<Record, String> {
    let [for_key, for_message] = kat::draws(&seed);
    let (handle, mut result) = (Handle::new(&cpu.backend), None);
    cpu.run(&mut || {
        let (key, public) = handle.keypair_from_seed(level, &for_key);
        let (ciphertext, sent) = handle
            .try_encapsulate_with_rng(&public, &mut Repeat(&for_message))
            .expect("the CPU has no faults");
        let agrees = handle.decapsulate(&key, &ciphertext).as_ref() == Ok(&sent);
        result = agrees.then_some((key, ciphertext, sent));
    });
    let (key, ciphertext, sent) = result.ok_or(format!("record {count} does not decapsulate"))?;
    Ok(Record::new(count, seed, &key, &ciphertext, &sent))
}

/// Computes the first answer, or all 100, and compares with the published digest.
pub fn check(cpu: Cpu, level: Level, all: bool) -> Verdict {
    let [of_first, of_all] = kat::published_digests(level);
    let (total, published) = if all { (100, of_all) } else { (1, of_first) };
    let mut records = Vec::new();
    for (count, seed) in kat::seeds().take(total).enumerate() {
        records.push(record(cpu, level, count, seed)?.to_string());
    }
    if hex::encode(Sha256::digest(records.join("\n"))) == published {
        Ok(format!("{total} with the published digest"))
    } else {
        Err("the digest is not the published one".into())
    }
}
