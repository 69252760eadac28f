//! `bike keygen`.

use std::path::{Path, PathBuf};

use bike_cli::Buffer;
use bike_cli::format::{self, Form, Object};
use bike_core::{Item, Keypair, Level, Parameters, Spec};
use clap::Args;

use super::document::choose_form;
use crate::engine::{BATCH, Engine, fresh_seeds};
use crate::failure::{Context, Failure, Result};
use crate::files::directory::OutputDirectory;
use crate::files::{Content, Destination, Files, Source, Transaction};
use crate::messages::{self, Progress};
use crate::options::Format;

const NOTES: &str = "\
Examples:
  bike keygen --secret-key alice.key --public-key alice.pub
  bike keygen --level 1 --format raw --secret-key sk.bin --public-key pk.bin
  bike keygen --count 1000 --out-dir keys

Keys are meant for one use: make a new pair for each exchange.";

#[derive(Args)]
#[command(after_help = NOTES, override_usage = "\
bike keygen [OPTIONS] --secret-key <FILE> --public-key <FILE>
       bike keygen [OPTIONS] --count <N> --out-dir <DIR>")]
pub struct Keygen {
    /// Where to write the secret key, which only its owner can read
    #[arg(long, value_name = "FILE", required_unless_present_any = ["count", "out_dir"])]
    secret_key: Option<Destination>,
    /// Where to write the public key
    #[arg(long, value_name = "FILE", required_unless_present_any = ["count", "out_dir"])]
    public_key: Option<Destination>,
    /// The security level: 1, 3 or 5
    #[arg(long, default_value = "3")]
    level: Level,
    /// The version of BIKE: 5.1, which peers speak, or 5.2
    #[arg(long, value_name = "VERSION", default_value = "5.1")]
    spec: Spec,
    /// The format of both keys [default: each file's extension, or else pem]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Derive the pair from these 64 secret bytes (raw, hex or base64), not from fresh ones
    #[arg(long, value_name = "FILE")]
    seed_file: Option<Source>,
    /// Make this many pairs, about twice as fast as one by one
    #[arg(long, value_name = "N", requires = "out_dir")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    #[arg(conflicts_with_all = ["secret_key", "public_key", "seed_file"])]
    count: Option<u32>,
    /// Where to write them, as 0001.key, 0001.pub and so on
    #[arg(long, value_name = "DIR", requires = "count")]
    #[arg(conflicts_with_all = ["secret_key", "public_key", "seed_file"])]
    out_dir: Option<PathBuf>,
}

impl Keygen {
    pub fn run(&self, files: &mut Files, engine: &Engine) -> Result {
        match (
            &self.secret_key,
            &self.public_key,
            self.count,
            &self.out_dir,
        ) {
            (Some(secret), Some(public), ..) => self.one(files, engine, [secret, public]),
            (.., Some(count), Some(path)) => self.many(files, engine, count as usize, path),
            _ => unreachable!("clap requires one pair of arguments"),
        }
    }

    fn parameters(&self) -> Parameters {
        Parameters::new(self.spec, self.level)
    }

    /// The forms of the secret key and of the public key.
    fn forms(&self) -> Result<[Form; 2]> {
        let form = |item, name: &Option<Destination>| {
            choose_form(self.format, self.spec, item, name.as_ref()).map_err(Failure::Usage)
        };
        Ok([
            form(Item::SecretKey, &self.secret_key)?,
            form(Item::PublicKey, &self.public_key)?,
        ])
    }

    fn one(
        &self,
        files: &mut Files,
        engine: &Engine,
        [secret, public]: [&Destination; 2],
    ) -> Result {
        let (forms, mut seeds) = (self.forms()?, fresh_seeds(1)?);
        if let Some(source) = &self.seed_file {
            seeds[0].copy_from_slice(&format::parse_seed(&files.read(source)?).about(source)?);
        }
        let secret_output = files.output(secret, Content::secret(forms[0]))?;
        let public_output = files.output(public, Content::public(forms[1]))?;
        let [secret, public] = encode(forms, engine.keypair(self.parameters(), &seeds[0])?);
        Transaction::write_all([(secret_output, &*secret), (public_output, &*public)])
    }

    fn many(&self, files: &mut Files, engine: &Engine, count: usize, path: &Path) -> Result {
        let forms = self.forms()?;
        let width = count.to_string().len().max(4);
        let names = |number: usize| {
            [
                ("key", Content::secret(forms[0])),
                ("pub", Content::public(forms[1])),
            ]
            .map(|(kind, content)| (format!("{number:0width$}.{kind}").into(), content))
        };
        let mut directory = OutputDirectory::open(files, path, (1..=count).flat_map(names))?;

        let mut progress = Progress::start("Making keys", count);
        for first in (1..=count).step_by(BATCH) {
            let seeds = fresh_seeds(BATCH.min(count + 1 - first))?;
            for (number, pair) in (first..).zip(engine.keypairs(self.parameters(), &seeds)?) {
                for (name, file) in names(number).into_iter().zip(encode(forms, pair)) {
                    directory.write(name, &file)?;
                }
                progress.advance(1);
            }
        }
        drop(progress);
        directory.commit()?;
        let (level, path) = (self.level, path.display());
        messages::say(format!("{level} key pairs written to {path}: {count}"));
        Ok(())
    }
}

/// The files of the secret key and of the public key.
fn encode(forms: [Form; 2], (secret, public): Keypair<Parameters>) -> [Buffer; 2] {
    let files = [
        forms[0].object(&Object::SecretKey(secret)),
        forms[1].object(&Object::PublicKey(public)),
    ];
    files.map(|file| file.expect("the form was chosen for it"))
}
