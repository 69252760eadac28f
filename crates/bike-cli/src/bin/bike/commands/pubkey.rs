//! `bike pubkey`.

use bike_cli::format::Object;
use bike_core::Item;
use clap::Args;

use super::document::{Document, choose_form};
use crate::failure::{Context, Result};
use crate::files::{Content, Destination, Files, Source, Transaction};
use crate::options::Format;

#[derive(Args)]
#[command(after_help = "\
Examples:
  bike pubkey --secret-key alice.key
  bike pubkey --secret-key alice.key --public-key alice.pub")]
pub struct Pubkey {
    /// The secret key
    #[arg(long, value_name = "FILE")]
    secret_key: Source,
    /// Where to write its public key
    #[arg(long, value_name = "FILE", default_value = "-")]
    public_key: Destination,
    /// The format of the public key [default: its extension, or else pem]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
}

impl Pubkey {
    pub fn run(&self, files: &mut Files) -> Result {
        let key = Document::read(files, &self.secret_key, Item::SecretKey, None)?;
        let form = choose_form(
            self.format,
            key.spec(),
            Item::PublicKey,
            Some(&self.public_key),
        );
        let form = form.about(&self.secret_key)?;
        let output = files.output(&self.public_key, Content::public(form))?;
        let Object::SecretKey(key) = key.object else {
            unreachable!("a secret key was asked for");
        };
        let file = form.object(&Object::PublicKey(key.encapsulation_key().clone()));
        Transaction::write_all([(output, &*file.expect("the form was chosen for it"))])
    }
}
