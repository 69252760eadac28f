//! `bike selftest`.

use bike_cli::kat::are_the_known_answers;
use bike_core::{Backend, Level, Parameters, Spec};
use clap::Args;

use super::kat::standard_records;
use crate::engine::{Engine, fresh_seeds};
use crate::failure::{Failure, Result};
use crate::files::print;

#[derive(Args)]
#[command(after_help = "\
Examples:
  bike selftest
  bike selftest --full --cpu portable")]
pub struct Selftest {
    /// Run all 100 known answers at each level, not only the first
    #[arg(long)]
    full: bool,
    /// The version of BIKE: 5.1 or 5.2
    #[arg(long, value_name = "VERSION", default_value = "5.1")]
    spec: Spec,
}

impl Selftest {
    pub fn run(&self, engine: &Engine) -> Result {
        print(format!("backend: {engine}\n"))?;
        for level in Level::ALL {
            let set = Parameters::new(self.spec, level);
            if let Some(reason) = engine.prepare(set)? {
                print(format!("{level}: not tested, since {reason}\n"))?;
                continue;
            }
            let count = if self.full { 100 } else { 1 };
            let ((), note) = engine.noting_the_cpu(|| {
                let records = standard_records(engine, set, count)?;
                require(
                    are_the_known_answers(&records),
                    level,
                    "the known answers are wrong",
                )?;
                fresh_exchange(engine, set)
            })?;
            print(format!(
                "{level}: known answers ok ({count}), fresh exchange ok{note}\n"
            ))?;
        }
        Ok(())
    }
}

/// Compares each result with that of the CPU's plainest backend, a rejection's too.
fn fresh_exchange(engine: &Engine, set: Parameters) -> Result {
    let seeds = fresh_seeds(2)?;
    let exchange = |engine: &Engine| -> Result<_> {
        let (key, public) = engine.keypair(set, &seeds[0])?;
        let (ciphertext, sent) = engine.encapsulate(&public, &seeds[1])?;
        let mut damaged = ciphertext.as_bytes().to_vec();
        damaged[0] ^= 1;
        let damaged = set
            .parse_ciphertext(&damaged)
            .expect("the length is the same");
        let received = engine.decapsulate_batch([(&key, &ciphertext), (&key, &damaged)])?;
        Ok((public, ciphertext, sent, received))
    };
    let results = exchange(engine)?;
    let ((.., sent, received), level) = (&results, set.level);
    require(
        received[0] == *sent,
        level,
        "a fresh exchange gave two different secrets",
    )?;
    require(
        received[1] != *sent,
        level,
        "a damaged ciphertext was accepted",
    )?;
    let expected = exchange(&Engine::on(Backend::PORTABLE))?;
    require(
        results == expected,
        level,
        "a fresh exchange differs from the CPU's",
    )
}

fn require(holds: bool, level: Level, otherwise: &str) -> Result {
    holds
        .then_some(())
        .ok_or_else(|| Failure::about(level, otherwise))
}
