//! `bike encaps`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use bike_cli::Buffer;
use bike_cli::format::Form;
use bike_core::{Ciphertext, EncapsulationKey, Item, SharedSecret, Spec};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::document::{Document, choose_form};
use super::shared_secret::SecretOutput;
use super::version::{Version, in_version};
use crate::engine::{BATCH, Engine, Load, fresh_seeds};
use crate::failure::{Context, Failure, Result};
use crate::files::directory::{OutputDirectory, file_name, stems};
use crate::files::{Content, Destination, Files, Source, Transaction};
use crate::messages::{self, Progress};
use crate::options::Format;

#[derive(Args)]
#[command(override_usage = "\
bike encaps [OPTIONS] --public-key <FILE> --ciphertext <FILE>
       bike encaps [OPTIONS] --in-dir <DIR> --out-dir <DIR>")]
#[command(after_help = "\
Examples:
  bike encaps --public-key alice.pub --ciphertext message.ct
  bike encaps --public-key alice.pub --ciphertext - --format base64 --shared-secret bob.secret
  bike encaps --in-dir keys --out-dir sent")]
pub struct Encaps {
    /// The recipient's public key
    #[arg(long, value_name = "FILE", required_unless_present_any = ["in_dir", "out_dir"])]
    public_key: Option<Source>,
    /// Where to write the ciphertext
    #[arg(long, value_name = "FILE", required_unless_present_any = ["in_dir", "out_dir"])]
    ciphertext: Option<Destination>,
    /// The format of the ciphertext [default: its extension, or else raw for v5.1, pem for v5.2]
    #[arg(long, ignore_case = true, value_parser = ciphertext_formats())]
    format: Option<Format>,
    /// The version of BIKE: 5.1 or 5.2 [default: the key's, or 5.1 for one in raw, hex or base64]
    #[arg(long, value_name = "VERSION")]
    spec: Option<Spec>,
    #[command(flatten)]
    secret: SecretOutput,
    /// Make a secret for each NAME.pub in this directory, in batches
    #[arg(long, value_name = "DIR", requires = "out_dir")]
    #[arg(conflicts_with_all = ["public_key", "ciphertext", "shared_secret"])]
    in_dir: Option<PathBuf>,
    /// Where to write each NAME.ct, and its secret as NAME.ss
    #[arg(long, value_name = "DIR", requires = "in_dir")]
    #[arg(conflicts_with_all = ["public_key", "ciphertext", "shared_secret"])]
    out_dir: Option<PathBuf>,
}

fn ciphertext_formats() -> impl TypedValueParser<Value = Format> {
    let formats = [Format::Raw, Format::Hex, Format::Base64, Format::Pem];
    PossibleValuesParser::new(formats.iter().filter_map(Format::to_possible_value))
        .try_map(|name| Format::from_str(&name, true))
}

/// A public key, and how to answer it.
struct Recipient {
    key: Document,
    spec: Spec,
    form: Form,
}

impl Encaps {
    pub fn load(&self) -> Load {
        self.in_dir
            .as_ref()
            .map_or(Load::OneOperation, |_| Load::Many)
    }

    pub fn run(&self, files: &mut Files, engine: &Engine) -> Result {
        match (
            &self.public_key,
            &self.ciphertext,
            &self.in_dir,
            &self.out_dir,
        ) {
            (Some(key), Some(ciphertext), ..) => self.one(files, engine, key, ciphertext),
            (.., Some(from), Some(to)) => self.many(files, engine, from, to),
            _ => unreachable!("clap requires one pair of arguments"),
        }
    }

    fn recipient(&self, key: Document, name: Option<&Destination>) -> Result<Recipient> {
        let spec = key.spec(self.spec)?;
        let form =
            choose_form(self.format, spec, Item::Ciphertext, name).map_err(Failure::Usage)?;
        Ok(Recipient { key, spec, form })
    }

    fn one(&self, files: &mut Files, engine: &Engine, key: &Source, name: &Destination) -> Result {
        let recipient = self.recipient(Document::read(files, key, Item::PublicKey)?, Some(name))?;
        let secret_output = self.secret.output(files)?;
        let ciphertext_output = files.output(name, Content::public(recipient.form))?;
        let (ciphertext, secret) = &encapsulate(engine, &[recipient])?[0];
        Transaction::write_all([
            (ciphertext_output, &**ciphertext),
            (secret_output, &*self.secret.encode(secret)),
        ])
    }

    fn many(&self, files: &mut Files, engine: &Engine, from: &Path, to: &Path) -> Result {
        let stems = stems(from, "pub")?;
        if stems.is_empty() {
            return Err(Failure::about(
                from.display(),
                "holds no public key named NAME.pub",
            ));
        }
        let names = |stem: &OsStr| {
            [
                (file_name(stem, "ct"), Content::BINARY),
                (file_name(stem, "ss"), Content::RAW_SECRET),
            ]
        };
        let mut directory =
            OutputDirectory::open(files, to, stems.iter().flat_map(|stem| names(stem)))?;

        let mut progress = Progress::start("Encapsulating", stems.len());
        for batch in stems.chunks(BATCH) {
            let recipients = batch.iter().map(|stem| {
                let source = from.join(file_name(stem, "pub")).into_os_string().into();
                self.recipient(
                    Document::read_among_many(files, &source, Item::PublicKey)?,
                    None,
                )
            });
            let results = encapsulate(engine, &recipients.collect::<Result<Vec<_>>>()?)?;
            for (stem, (ciphertext, secret)) in batch.iter().zip(&results) {
                let [for_ciphertext, for_secret] = names(stem);
                directory.write(for_ciphertext, ciphertext)?;
                directory.write(for_secret, secret.as_bytes())?;
                progress.advance(1);
            }
        }
        drop(progress);
        directory.commit()?;
        messages::say(format!(
            "ciphertexts and secrets written to {}: {}",
            to.display(),
            stems.len()
        ));
        Ok(())
    }
}

/// Each recipient's ciphertext as a file, and its secret.
fn encapsulate(engine: &Engine, recipients: &[Recipient]) -> Result<Vec<(Buffer, SharedSecret)>> {
    // With room for all, so that no secret is moved.
    let mut results = Vec::with_capacity(recipients.len());
    for run in recipients.chunk_by(|a, b| a.spec == b.spec) {
        in_version!(run[0].spec, V => encapsulate_in::<V>(engine, run, &mut results))?;
    }
    Ok(results)
}

fn encapsulate_in<V: Version>(
    engine: &Engine,
    recipients: &[Recipient],
    results: &mut Vec<(Buffer, SharedSecret)>,
) -> Result {
    let keys = recipients.iter().map(|Recipient { key, .. }| {
        EncapsulationKey::<V>::from_bytes(key.object.public_bytes()).about(&key.source)
    });
    let keys = keys.collect::<Result<Vec<_>>>()?;
    let exchanges = engine.encapsulate_batch(&keys, &fresh_seeds(keys.len())?)?;
    for (recipient, (ciphertext, secret)) in recipients.iter().zip(&exchanges) {
        let ciphertext = Ciphertext::from_bytes(ciphertext.as_bytes()).expect("the lengths agree");
        let file = recipient
            .form
            .ciphertext(&ciphertext)
            .expect("the form was chosen for it");
        results.push((file, secret.clone()));
    }
    Ok(())
}
