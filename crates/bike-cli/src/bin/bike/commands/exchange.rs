//! `bike encaps` and `bike decaps`.

use bike_cli::Buffer;
use bike_cli::document::Form;
use bike_cli::text::hex;
use bike_core::{Item, SharedSecret};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::{read_ciphertext, read_public_key, read_secret_key};
use crate::arguments::Format;
use crate::engine::{Engine, fresh_seeds};
use crate::failure::{Failure, Result};
use crate::files::{Content, Destination, Files, Output, Source, Transaction, check_sources};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bike encaps --public-key alice.pub --ciphertext message.ct
  bike encaps --public-key alice.pub --ciphertext - --format base64 --shared-secret bob.secret")]
pub struct Encaps {
    /// The recipient's public key
    #[arg(long, value_name = "FILE")]
    public_key: Source,
    /// Where to write the ciphertext
    #[arg(long, value_name = "FILE")]
    ciphertext: Destination,
    /// The format of the ciphertext
    #[arg(long, default_value = "raw", ignore_case = true, value_parser = ciphertext_formats())]
    format: Format,
    #[command(flatten)]
    secret: SecretOutput,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  bike decaps --secret-key alice.key --ciphertext message.ct
  bike decaps --secret-key alice.key --ciphertext - --shared-secret alice.secret < message.ct

A wrong key or a damaged ciphertext yields a different secret without an error. Keys are meant for \
one use: delete the secret key afterwards.")]
pub struct Decaps {
    /// Your secret key
    #[arg(long, value_name = "FILE")]
    secret_key: Source,
    /// The ciphertext that was made for its public key
    #[arg(long, value_name = "FILE")]
    ciphertext: Source,
    #[command(flatten)]
    secret: SecretOutput,
}

#[derive(Args)]
struct SecretOutput {
    /// Write the secret here as 32 raw bytes, instead of printing it in hex
    #[arg(long, value_name = "FILE")]
    shared_secret: Option<Destination>,
}

fn ciphertext_formats() -> impl TypedValueParser<Value = Format> {
    let formats = [Format::Raw, Format::Hex, Format::Base64];
    PossibleValuesParser::new(formats.iter().filter_map(Format::to_possible_value))
        .try_map(|name| Format::from_str(&name, true))
}

impl Encaps {
    pub fn run(&self, files: &mut Files, engine: &Engine) -> Result {
        let key = read_public_key(files, &self.public_key)?;
        let form = Form::from(self.format);
        let secret_output = self.secret.output(files)?;
        let ciphertext_output = files.output(&self.ciphertext, Content::public(form))?;
        let (ciphertext, secret) = engine.encapsulate(&key, &fresh_seeds(1)?[0])?;
        let ciphertext = form.ciphertext(&ciphertext).expect("clap allows no DER");
        Transaction::write_all([
            (ciphertext_output, &*ciphertext),
            (secret_output, &*self.secret.encode(&secret)),
        ])
    }
}

impl Decaps {
    pub fn run(&self, files: &mut Files, engine: &Engine) -> Result {
        check_sources([&self.secret_key, &self.ciphertext])?;
        let key = read_secret_key(files, &self.secret_key)?;
        let ciphertext = read_ciphertext(files, &self.ciphertext)?;
        if key.level() != ciphertext.level() {
            let mismatch = bike_core::Error::WrongLevel {
                item: Item::Ciphertext,
                expected: key.level(),
                actual: ciphertext.level(),
            };
            let cause = format!("not at the level of {}: {mismatch}", self.secret_key);
            return Err(Failure::about(&self.ciphertext, cause));
        }
        let output = self.secret.output(files)?;
        let secret = engine.decapsulate(&key, &ciphertext)?;
        Transaction::write_all([(output, &*self.secret.encode(&secret))])
    }
}

impl SecretOutput {
    fn output(&self, files: &mut Files) -> Result<Output> {
        let content = Content {
            is_secret: true,
            is_binary: self.shared_secret.is_some(),
        };
        let name = self.shared_secret.clone();
        files.output(&name.unwrap_or_else(Destination::standard), content)
    }

    fn encode(&self, secret: &SharedSecret) -> Buffer {
        match self.shared_secret {
            Some(_) => Buffer::from(secret.as_ref()),
            None => hex::encode(secret.as_bytes()),
        }
    }
}
