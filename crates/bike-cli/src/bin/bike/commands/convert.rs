//! `bike convert`.

use bike_cli::format::{OtherIdentifier, Structure};
use bike_core::{Item, Spec};
use clap::Args;

use super::document::{Document, choose_form};
use crate::failure::{Context, Failure, Result};
use crate::files::{Content, Destination, Files, Source, Transaction};
use crate::options::Format;

#[derive(Args)]
#[command(after_help = "\
Examples:
  bike convert alice.pub alice.der
  bike convert alice.key liboqs.key --format raw
  bike convert message.ct - --format base64")]
pub struct Convert {
    /// A key or a ciphertext, in any format
    input: Source,
    /// Where to write it
    output: Destination,
    /// The format to write [default: the output's extension, or else pem, but raw for a ciphertext of v5.1]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write a secret key's short raw form, which Bouncy Castle uses, and not liboqs's
    #[arg(long)]
    short: bool,
    /// The version of a raw public key or ciphertext, whose bytes do not show it [default: 5.1]
    #[arg(long, value_name = "VERSION")]
    spec: Option<Spec>,
    /// Take a key of BIKE's length for BIKE, whatever algorithm its identifier names
    #[arg(long)]
    assume_bike: bool,
}

impl Convert {
    pub fn run(&self, files: &mut Files) -> Result {
        if self.short && self.format.or(Format::of_name(&self.output)).is_none() {
            let advice = "--short needs --format, or an extension that names a format";
            return Err(Failure::Usage(advice.into()));
        }
        let other = match self.assume_bike {
            true => OtherIdentifier::AssumeBike,
            false => OtherIdentifier::Refuse,
        };
        let input = Document::parse(
            &self.input,
            &files.read(&self.input)?,
            None,
            self.spec,
            other,
        )?;
        let (spec, item) = (input.spec(), input.object.item());
        let mut form =
            choose_form(self.format, spec, item, Some(&self.output)).about(&self.input)?;
        // PKCS#8 has no choice of forms.
        if self.short && form.structure == Structure::Raw && item == Item::SecretKey {
            form.structure = Structure::Short;
        }
        let no_such_form =
            || Failure::about(&self.input, format!("BIKE v{spec} has no short form"));
        let bytes = form.object(&input.object).ok_or_else(no_such_form)?;
        let content = match item {
            Item::SecretKey => Content::secret(form),
            _ => Content::public(form),
        };
        Transaction::write_all([(files.output(&self.output, content)?, &*bytes)])
    }
}
