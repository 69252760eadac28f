//! `bike inspect`.

use std::fmt;

use bike_cli::Error;
use bike_cli::format::{Form, Object, SHARED_SECRET_LEN};
use bike_core::{Item, Level, SEED_LEN, Spec};
use clap::Args;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::failure::{Failure, Result};
use crate::files::{self, Files, Source, check_sources};
use crate::messages::{self, one_line};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bike inspect alice.key alice.pub message.ct
  bike inspect --json alice.pub

The fingerprint is the SHA-256 of the raw public key or ciphertext, so both keys of a pair have the \
same one in every format.")]
pub struct Inspect {
    /// Keys or ciphertexts, in any format
    #[arg(required = true, value_name = "FILE")]
    sources: Vec<Source>,
    /// Print one JSON array, with an object for each file
    #[arg(long)]
    json: bool,
}

impl Inspect {
    /// Goes on after a bad file, and fails at the end.
    pub fn run(&self, files: &mut Files) -> Result {
        check_sources(&self.sources)?;
        let (mut last_failure, mut entries) = (None, Vec::new());
        for source in &self.sources {
            let finding = examine(files, source);
            if self.json {
                entries.push(as_json(source, &finding));
            }
            match finding {
                Ok(_) if self.json => {}
                Ok(finding) => files::print(one_line(&format!("{source}: {finding}")) + "\n")?,
                Err(failure) => last_failure
                    .replace(failure)
                    .into_iter()
                    .for_each(messages::say),
            }
        }
        if self.json {
            files::print(format!("{:#}\n", Value::Array(entries)))?;
        }
        last_failure.map_or(Ok(()), Err)
    }
}

enum Finding {
    Object {
        item: Item,
        level: Level,
        spec: Option<Spec>,
        form: Form,
        fingerprint: String,
    },
    /// Any bytes of the right length may be a shared secret, or a seed.
    Bytes { len: usize, like: &'static str },
}

fn examine(files: &mut Files, source: &Source) -> Result<Finding> {
    match Object::parse(&files.read(source)?, None) {
        Ok((object, form)) => Ok(Finding::Object {
            item: object.item(),
            level: object.parameters().level,
            // A secret key's length shows it, and otherwise only a label can.
            spec: (object.item() == Item::SecretKey)
                .then_some(object.parameters().spec)
                .or(form.spec()),
            form,
            fingerprint: base16ct::lower::encode_string(&Sha256::digest(object.public_bytes())),
        }),
        Err(Error::SharedSecret) => Ok(Finding::Bytes {
            len: SHARED_SECRET_LEN,
            like: "shared secret",
        }),
        Err(Error::Seed) => Ok(Finding::Bytes {
            len: SEED_LEN,
            like: "seed",
        }),
        Err(error) => Err(Failure::about(source, error)),
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Object {
                item,
                level,
                spec,
                form,
                fingerprint,
            } => {
                let version = if *spec == Some(Spec::V5_2) {
                    " v5.2"
                } else {
                    ""
                };
                write!(
                    f,
                    "{level}{version} {item}, {form}, fingerprint {fingerprint}"
                )
            }
            Self::Bytes { len, like } => write!(f, "{len} bytes, like a {like}"),
        }
    }
}

fn as_json(source: &Source, finding: &Result<Finding>) -> Value {
    let file = source.to_string_lossy();
    match finding {
        Ok(Finding::Object {
            item,
            level,
            spec,
            form,
            fingerprint,
        }) => json!({
            "file": file,
            "kind": item.to_string(),
            "level": level.number(),
            "spec": spec.map(|spec| spec.to_string()),
            "form": form.to_string(),
            "fingerprint": fingerprint,
        }),
        Ok(Finding::Bytes { len, like }) => json!({ "file": file, "kind": like, "bytes": len }),
        Err(failure) => json!({ "file": file, "error": failure.to_string() }),
    }
}
