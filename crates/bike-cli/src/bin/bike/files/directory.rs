//! Directories with very many files. Of each, no more is kept than its name.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{Content, Destination, Files, Output, Target, Transaction};
use crate::failure::{Context, Result};

/// `NAME` and `ct` give `NAME.ct`, whatever dots the name has.
pub fn file_name(stem: &OsStr, extension: &str) -> OsString {
    [stem, extension.as_ref()].join(OsStr::new("."))
}

/// The sorted stems of the files in `directory` that have this extension and are not hidden.
pub fn stems(directory: &Path, extension: &str) -> Result<Vec<Box<OsStr>>> {
    let mut stems = Vec::new();
    for entry in fs::read_dir(directory).about(directory.display())? {
        let name = PathBuf::from(entry.about(directory.display())?.file_name());
        let is_hidden = name.as_os_str().as_encoded_bytes().starts_with(b".");
        if !is_hidden && name.extension().is_some_and(|own| own == extension) {
            stems.extend(name.file_stem().map(Box::from));
        }
    }
    stems.sort_unstable();
    Ok(stems)
}

/// Receives all of a command's files, or none.
pub struct OutputDirectory {
    /// As the user wrote it.
    name: PathBuf,
    canonical: PathBuf,
    /// The outputs whose names are those of links or streams.
    elsewhere: HashMap<OsString, Output>,
    may_replace: bool,
    transaction: Transaction,
}

impl OutputDirectory {
    /// Makes the directory if need be, and checks that writing these files there will lose nothing.
    pub fn open(
        files: &mut Files,
        path: &Path,
        names: impl IntoIterator<Item = (OsString, Content)>,
    ) -> Result<Self> {
        let mut elsewhere = HashMap::new();
        // A million names take seconds, which a new or empty directory can spare.
        if fs::read_dir(path).map_or(path.is_dir(), |mut entries| entries.next().is_some()) {
            for (name, content) in names {
                let place = path.join(&name);
                let found = match place.symlink_metadata() {
                    Err(error) if error.kind() == ErrorKind::NotFound => continue,
                    found => found.about(place.display())?,
                };
                let output = files.output(&place.into_os_string().into(), content)?;
                if !found.is_file() {
                    elsewhere.insert(name, output);
                }
            }
        }
        let others = elsewhere.values().filter_map(Output::directory).collect();
        let (transaction, canonical) = Transaction::in_directory(path, others)?;
        Ok(Self {
            name: path.into(),
            canonical,
            elsewhere,
            may_replace: files.force,
            transaction,
        })
    }

    /// Writes one of the files that were named on opening.
    pub fn write(&mut self, (name, content): (OsString, Content), bytes: &[u8]) -> Result {
        let output = self.elsewhere.remove(&name).unwrap_or_else(|| Output {
            name: Destination::from(self.name.join(&name).into_os_string()),
            is_secret: content.is_secret,
            may_replace: self.may_replace,
            target: Target::File(self.canonical.join(&name)),
        });
        self.transaction.write(output, bytes)
    }

    pub fn commit(self) -> Result {
        self.transaction.commit()
    }
}
