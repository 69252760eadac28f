//! `bike kat`.

use bike_cli::kat::{self, Record, RecordSeed};
use bike_core::{DecapsulationKey, Level, Parameters, Spec};
use clap::Args;

use crate::engine::Engine;
use crate::failure::{Context, Failure, Result};
use crate::files::{self, Content, Destination, Files, Source, Transaction};
use crate::messages::{Progress, one_line};

/// In MiB. A level-5 file of 100 records takes 5.2, and twice that in UTF-16.
const ANSWER_FILE_LIMIT: usize = 16;

#[derive(Args)]
#[command(after_help = "\
Examples:
  bike kat --level 1 --output BIKE_L1.kat
  bike kat --check BIKE_L1.kat

Anyone can compute the keys in these files. Never use one.")]
pub struct Kat {
    /// The security level: 1, 3 or 5
    #[arg(long, default_value = "3")]
    level: Level,
    /// The version of BIKE: 5.1 or 5.2
    #[arg(long, value_name = "VERSION", default_value = "5.1")]
    spec: Spec,
    /// How many records to write
    #[arg(long, value_name = "N", default_value = "100")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=300))]
    count: u16,
    /// Where to write them
    #[arg(long, value_name = "FILE", default_value = "-")]
    output: Destination,
    /// Compute each record of this file again from its seed, and compare
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "spec", "count", "output"])]
    check: Option<Source>,
}

impl Kat {
    pub fn run(&self, files: &mut Files, engine: &Engine) -> Result {
        if let Some(source) = &self.check {
            return check(files, engine, source);
        }
        let output = files.output(&self.output, Content::TEXT)?;
        let records = standard_records(
            engine,
            Parameters::new(self.spec, self.level),
            self.count.into(),
        )?;
        Transaction::write_all([(output, kat::file(&records).as_bytes())])
    }
}

/// The first records of NIST's file.
pub fn standard_records(engine: &Engine, set: Parameters, total: usize) -> Result<Vec<Record>> {
    let mut progress = Progress::start("Known answers", total);
    let mut records = Vec::new();
    for (count, seed) in kat::seeds().take(total).enumerate() {
        records.push(compute(engine, set, count, seed)?);
        progress.advance(1);
    }
    Ok(records)
}

/// Runs the exchange that a seed determines, decapsulation included.
fn compute(engine: &Engine, set: Parameters, count: usize, seed: RecordSeed) -> Result<Record> {
    let [for_key, for_message] = kat::draws(&seed);
    let (secret_key, public_key) = engine.keypair(set, &for_key)?;
    let (ciphertext, sent) = engine.encapsulate(&public_key, &for_message)?;
    if engine.decapsulate(&secret_key, &ciphertext)? != sent {
        let cause = format!(
            "{} record {count} decapsulates to a wrong secret",
            set.level
        );
        return Err(Failure::about(engine, cause));
    }
    Ok(Record::new(count, seed, &secret_key, &ciphertext, &sent))
}

fn check(files: &mut Files, engine: &Engine, source: &Source) -> Result {
    let records = kat::parse(&files.read_up_to(source, ANSWER_FILE_LIMIT)?).about(source)?;
    let mut progress = Progress::start("Known answers", records.len());
    for theirs in &records {
        let spec = theirs.spec();
        let ours = compute(
            engine,
            Parameters::new(spec, theirs.level),
            theirs.count,
            theirs.seed,
        )?;
        let is_short_form = || {
            DecapsulationKey::<Level>::from_bytes(&ours.sk)
                .is_ok_and(|key| theirs.sk == *key.to_short_bytes())
        };
        let agreement = [
            ("pk", theirs.pk == ours.pk),
            ("sk", theirs.sk == ours.sk || is_short_form()),
            ("ct", theirs.ct == ours.ct),
            ("ss", theirs.ss == ours.ss),
        ];
        if let Some((field, _)) = agreement.iter().find(|(_, agrees)| !agrees) {
            let cause = format!(
                "record {}: `{field}` is not what BIKE v{spec} gives",
                ours.count
            );
            return Err(Failure::about(source, cause));
        }
        progress.advance(1);
    }
    drop(progress);

    for level in Level::ALL {
        let count = records
            .iter()
            .filter(|record| record.level == level)
            .count();
        if count > 0 {
            let summary = format!("{source}: {count} of {count} {level} records are correct");
            files::print(one_line(&summary) + "\n")?;
        }
    }
    Ok(())
}
