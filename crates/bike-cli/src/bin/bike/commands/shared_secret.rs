//! Where `encaps` and `decaps` put the shared secret.

use bike_cli::Buffer;
use bike_cli::format::text::{base64, hex};
use bike_core::SharedSecret;
use clap::Args;

use crate::failure::{Failure, Result};
use crate::files::{Content, Destination, Files, Output};
use crate::options::Format;

#[derive(Args)]
pub struct SecretOutput {
    /// Write the secret here instead of printing it in hex: as 32 raw bytes, unless the name ends in .hex, .base64 or .b64
    #[arg(long, value_name = "FILE")]
    shared_secret: Option<Destination>,
}

impl SecretOutput {
    fn format(&self) -> Format {
        match &self.shared_secret {
            Some(name) => Format::of_name(name).unwrap_or(Format::Raw),
            None => Format::Hex,
        }
    }

    pub fn output(&self, files: &mut Files) -> Result<Output> {
        let name = self
            .shared_secret
            .clone()
            .unwrap_or_else(Destination::standard);
        if matches!(self.format(), Format::Pem | Format::Der) {
            return Err(Failure::Usage(format!(
                "the extension of {name} chooses the format, but a shared secret has no PEM or DER \
                 form; the formats for it are raw, hex, base64"
            )));
        }
        let content = Content {
            is_secret: true,
            is_binary: self.format() == Format::Raw,
        };
        files.output(&name, content)
    }

    pub fn encode(&self, secret: &SharedSecret) -> Buffer {
        match self.format() {
            Format::Hex => hex::encode(secret.as_bytes()),
            Format::Base64 => base64::encode(secret.as_bytes()),
            _ => Buffer::from(secret.as_ref()),
        }
    }
}
