//! `bike encaps`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use bike_cli::Buffer;
use bike_cli::format::{Form, Object};
use bike_core::{EncapsulationKey, Item, Parameters, SharedSecret, Spec};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::document::{Document, choose_form};
use super::shared_secret::SecretOutput;
use crate::engine::{BATCH, Engine, fresh_seeds};
use crate::failure::{Failure, Result};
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
    key: EncapsulationKey<Parameters>,
    form: Form,
}

impl Encaps {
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
        let form =
            choose_form(self.format, key.spec(), Item::Ciphertext, name).map_err(Failure::Usage)?;
        let Object::PublicKey(key) = key.object else {
            unreachable!("a public key was asked for");
        };
        Ok(Recipient { key, form })
    }

    fn one(&self, files: &mut Files, engine: &Engine, key: &Source, name: &Destination) -> Result {
        let recipient = self.recipient(
            Document::read(files, key, Item::PublicKey, self.spec)?,
            Some(name),
        )?;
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
                    Document::read_among_many(files, &source, Item::PublicKey, self.spec)?,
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
    let keys = recipients.iter().map(|recipient| &recipient.key);
    let results = engine.encapsulate_batch(keys, &fresh_seeds(recipients.len())?)?;
    let files = recipients
        .iter()
        .zip(results)
        .map(|(recipient, (ciphertext, secret))| {
            let file = recipient.form.object(&Object::Ciphertext(ciphertext));
            (file.expect("the form was chosen for it"), secret)
        });
    Ok(files.collect())
}
