//! `bike decaps`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use bike_cli::format::Object;
use bike_core::{Ciphertext, DecapsulationKey, Error, Item, Parameters, SharedSecret, Spec};
use clap::Args;

use super::document::Document;
use super::shared_secret::SecretOutput;
use crate::engine::{BATCH, Engine, Load};
use crate::failure::{Context, Failure, Result};
use crate::files::directory::{OutputDirectory, file_name, stems};
use crate::files::{Content, Files, Source, Transaction, check_sources};
use crate::messages::{self, Progress};

#[derive(Args)]
#[command(override_usage = "\
bike decaps [OPTIONS] --secret-key <FILE> --ciphertext <FILE>
       bike decaps [OPTIONS] --in-dir <DIR>... --out-dir <DIR>")]
#[command(after_help = "\
Examples:
  bike decaps --secret-key alice.key --ciphertext message.ct
  bike decaps --secret-key alice.key --ciphertext - --shared-secret alice.secret < message.ct
  bike decaps --in-dir keys --in-dir sent --out-dir received

A wrong key or a damaged ciphertext yields a different secret without an error. Keys are meant for \
one use: delete the secret key afterwards.")]
pub struct Decaps {
    /// Your secret key
    #[arg(long, value_name = "FILE", required_unless_present_any = ["in_dirs", "out_dir"])]
    secret_key: Option<Source>,
    /// The ciphertext that was made for its public key
    #[arg(long, value_name = "FILE", required_unless_present_any = ["in_dirs", "out_dir"])]
    ciphertext: Option<Source>,
    /// The version of BIKE: 5.1 or 5.2 [default: the ciphertext's, or 5.1 for one in raw, hex or base64]
    #[arg(long, value_name = "VERSION")]
    spec: Option<Spec>,
    #[command(flatten)]
    secret: SecretOutput,
    /// Open each NAME.ct in this directory with its NAME.key, in batches. May be repeated
    #[arg(long = "in-dir", value_name = "DIR", requires = "out_dir")]
    #[arg(conflicts_with_all = ["secret_key", "ciphertext", "shared_secret"])]
    in_dirs: Vec<PathBuf>,
    /// Where to write each secret, as NAME.ss
    #[arg(long, value_name = "DIR", requires = "in_dirs")]
    #[arg(conflicts_with_all = ["secret_key", "ciphertext", "shared_secret"])]
    out_dir: Option<PathBuf>,
}

/// This many decapsulations take a fast CPU 0.4 s or more.
const WORTH_A_CARD: usize = 5000;

/// A secret key, and a ciphertext of its level and version.
struct Pair {
    key: DecapsulationKey<Parameters>,
    ciphertext: Ciphertext<Parameters>,
}

impl Pair {
    fn new(key: Document, ciphertext: Document) -> Result<Self> {
        let (expected, actual) = (key.object.parameters(), ciphertext.object.parameters());
        let (item, is_labelled) = (Item::Ciphertext, ciphertext.form.spec().is_some());
        let cause = match (key.object, ciphertext.object) {
            (Object::SecretKey(key), Object::Ciphertext(ciphertext)) if expected == actual => {
                return Ok(Self { key, ciphertext });
            }
            _ if expected.level != actual.level => {
                let (spec, expected, actual) = (actual.spec, expected.level, actual.level);
                let mismatch = Error::WrongLevel {
                    item,
                    spec,
                    expected,
                    actual,
                };
                format!("not at the level of {}: {mismatch}", key.source)
            }
            _ if is_labelled => {
                let (expected, actual) = (expected.spec, actual.spec);
                Error::WrongSpec {
                    item,
                    expected,
                    actual,
                }
                .to_string()
            }
            // Going by the key would hide that `encaps` took its public half for v5.1.
            _ => format!(
                "shows no version and is taken for v5.1, but {} is a key of v5.2. For a key in raw, \
                 hex or base64, `encaps` makes v5.1 unless it is given --spec 5.2; if it made v5.2, \
                 give that flag here",
                key.source
            ),
        };
        Err(Failure::about(&ciphertext.source, cause))
    }
}

impl Decaps {
    pub fn load(&self) -> Load {
        match self.list("ct") {
            Ok(ciphertexts) if ciphertexts.len() >= WORTH_A_CARD => Load::Heavy,
            _ => Load::Light,
        }
    }

    pub fn run(&self, files: &mut Files, engine: &Engine) -> Result {
        match (&self.secret_key, &self.ciphertext, &self.out_dir) {
            (Some(key), Some(ciphertext), _) => self.one(files, engine, key, ciphertext),
            (.., Some(to)) => self.many(files, engine, to),
            _ => unreachable!("clap requires one pair of arguments"),
        }
    }

    fn one(&self, files: &mut Files, engine: &Engine, key: &Source, ciphertext: &Source) -> Result {
        check_sources([key, ciphertext])?;
        let key = Document::read(files, key, Item::SecretKey, self.spec)?;
        let ciphertext = Document::read(files, ciphertext, Item::Ciphertext, self.spec)?;
        let pair = Pair::new(key, ciphertext)?;
        let output = self.secret.output(files)?;
        let secret = &decapsulate(engine, &[pair])?[0];
        Transaction::write_all([(output, &*self.secret.encode(secret))])
    }

    fn many(&self, files: &mut Files, engine: &Engine, to: &Path) -> Result {
        let (keys, ciphertexts) = (self.list("key")?, self.list("ct")?);
        if ciphertexts.is_empty() {
            return Err(Failure::Failed(
                "no --in-dir holds a ciphertext named NAME.ct".into(),
            ));
        }
        let key_of = |ciphertext: &Listed<'_>| {
            let index = keys.binary_search_by_key(&&ciphertext.stem, |key| &key.stem);
            let absent = format!(
                "no --in-dir holds its key, {}",
                file_name(&ciphertext.stem, "key").display()
            );
            index
                .map(|index| keys[index].source("key"))
                .map_err(|_| Failure::about(ciphertext.source("ct"), absent))
        };
        ciphertexts
            .iter()
            .try_for_each(|ciphertext| key_of(ciphertext).map(drop))?;
        let name = |listed: &Listed<'_>| (file_name(&listed.stem, "ss"), Content::RAW_SECRET);
        let mut directory = OutputDirectory::open(files, to, ciphertexts.iter().map(name))?;

        let mut progress = Progress::start("Decapsulating", ciphertexts.len());
        for batch in ciphertexts.chunks(BATCH) {
            let pairs = batch.iter().map(|listed| {
                let key =
                    Document::read_among_many(files, &key_of(listed)?, Item::SecretKey, self.spec)?;
                Pair::new(
                    key,
                    Document::read_among_many(
                        files,
                        &listed.source("ct"),
                        Item::Ciphertext,
                        self.spec,
                    )?,
                )
            });
            let secrets = decapsulate(engine, &pairs.collect::<Result<Vec<_>>>()?)?;
            for (listed, secret) in batch.iter().zip(&secrets) {
                directory.write(name(listed), secret.as_bytes())?;
                progress.advance(1);
            }
        }
        drop(progress);
        directory.commit()?;
        let unused = match keys.len() - ciphertexts.len() {
            0 => String::new(),
            count => format!("; keys that have no ciphertext: {count}"),
        };
        messages::say(format!(
            "secrets written to {}: {}{unused}",
            to.display(),
            ciphertexts.len()
        ));
        Ok(())
    }

    /// The files with this extension in all the directories, by their stems, which must differ.
    fn list(&self, extension: &str) -> Result<Vec<Listed<'_>>> {
        let (mut all, mut seen) = (Vec::new(), Vec::new());
        for directory in &self.in_dirs {
            let canonical = directory.canonicalize().about(directory.display())?;
            if !seen.contains(&canonical) {
                seen.push(canonical);
                all.extend(
                    stems(directory, extension)?
                        .into_iter()
                        .map(|stem| Listed { stem, directory }),
                );
            }
        }
        all.sort_by(|a, b| a.stem.cmp(&b.stem));
        if let Some([first, second]) = all.array_windows().find(|[a, b]| a.stem == b.stem) {
            let cause = format!("has the same name as {}; keep one", first.source(extension));
            return Err(Failure::about(second.source(extension), cause));
        }
        Ok(all)
    }
}

/// A file in one of the directories.
struct Listed<'a> {
    stem: Box<OsStr>,
    directory: &'a Path,
}

impl Listed<'_> {
    fn source(&self, extension: &str) -> Source {
        self.directory
            .join(file_name(&self.stem, extension))
            .into_os_string()
            .into()
    }
}

fn decapsulate(engine: &Engine, pairs: &[Pair]) -> Result<Vec<SharedSecret>> {
    engine.decapsulate_batch(pairs.iter().map(|pair| (&pair.key, &pair.ciphertext)))
}
