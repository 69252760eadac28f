//! The known answers of both versions: also on the backends that this CPU runs only with the tracer's
//! help, and on the targets of `bike-bare`.

use bike_cli::kat::{self, Record, RecordSeed};
use bike_core::{Handle, Parameters};
use bike_testkit::Repeat;

use super::bare;
use crate::check::Verdict;
use crate::harness::cpu::Cpu;

fn record(cpu: Cpu, set: Parameters, count: usize, seed: RecordSeed) -> Result<Record, String> {
    let [for_key, for_message] = kat::draws(&seed);
    let (handle, mut result) = (Handle::new(&cpu.backend), None);
    cpu.run(&mut || {
        let (key, public) = handle.keypair_from_seed(set, &for_key);
        let (ciphertext, sent) = handle
            .try_encapsulate_with_rng(&public, &mut Repeat(&for_message))
            .expect("the CPU has no faults");
        let agrees = handle.decapsulate(&key, &ciphertext).as_ref() == Ok(&sent);
        result = agrees.then_some((key, ciphertext, sent));
    });
    let (key, ciphertext, sent) = result.ok_or(format!("record {count} does not decapsulate"))?;
    Ok(Record::new(count, seed, &key, &ciphertext, &sent))
}

/// Whether `guest`, the command that starts `bike-bare`, has this record's exchange.
fn is_repeated(guest: &[String], set: Parameters, record: &Record) -> bool {
    let number = Parameters::all().position(|other| other == set);
    let number = [number.expect("every set is listed") as u8];
    let input = [b"a", kat::draws(&record.seed).as_flattened(), &number].concat();
    let (_, output) = bare::run(guest, &input);
    output == [&record.pk[..], &record.ct, &record.ss, &record.ss].concat()
}

/// Computes the first answer, or all 100, and compares with the known digest. A guest must then give
/// the same.
pub fn check(cpu: Cpu, guest: Option<&[String]>, set: Parameters, all: bool) -> Verdict {
    let seeds = kat::seeds().take(if all { 100 } else { 1 }).enumerate();
    let records: Result<Vec<_>, _> = seeds
        .map(|(count, seed)| record(cpu, set, count, seed))
        .collect();
    let records = records?;
    if !kat::are_the_known_answers(&records) {
        return Err("the digest is not the known one".into());
    }
    match guest.and_then(|guest| {
        records
            .iter()
            .find(|record| !is_repeated(guest, set, record))
    }) {
        Some(record) => Err(format!("the guest's record {} is wrong", record.count)),
        None => Ok(format!("{} with the known digest", records.len())),
    }
}
