//! Reading and writing files so that nothing is lost.
//!
//! A command reads its inputs through [`Files`], then names its outputs to it, and only then
//! computes. It writes them all in one [`Transaction`].

mod changes;
pub mod directory;
mod interrupt;
mod lock;
mod memory;
mod system;
mod transaction;

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};
use std::{fmt, ops};

use bike_cli::Buffer;
use bike_cli::format::Form;
pub use interrupt::obey_signal;
use system::Identity;
pub use transaction::{Transaction, has_left_changes};

use crate::failure::{Context, Failure, Result};
use crate::messages;

/// The most that a key, a ciphertext or a seed may take up, in MiB.
const KEY_FILE_LIMIT: usize = 1;

const RESERVED: &str = "this name is reserved for the command's own use";

/// A file named on the command line, where `-` is a standard stream.
#[derive(Clone)]
pub struct Place<const IS_OUTPUT: bool>(PathBuf);

pub type Source = Place<false>;
pub type Destination = Place<true>;

impl<const IS_OUTPUT: bool> Place<IS_OUTPUT> {
    pub fn standard() -> Self {
        Self("-".into())
    }

    pub fn is_standard(&self) -> bool {
        self.0.as_os_str() == "-"
    }
}

impl<const IS_OUTPUT: bool> From<OsString> for Place<IS_OUTPUT> {
    fn from(path: OsString) -> Self {
        Self(path.into())
    }
}

impl<const IS_OUTPUT: bool> ops::Deref for Place<IS_OUTPUT> {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.0
    }
}

impl<const IS_OUTPUT: bool> fmt::Display for Place<IS_OUTPUT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.is_standard(), IS_OUTPUT) {
            (true, true) => f.write_str("standard output"),
            (true, false) => f.write_str("standard input"),
            (false, _) if self.0.as_os_str().is_empty() => f.write_str("''"),
            (false, _) => self.0.display().fmt(f),
        }
    }
}

/// Refuses to read standard input twice.
pub fn check_sources<'a>(sources: impl IntoIterator<Item = &'a Source>) -> Result {
    match sources
        .into_iter()
        .filter(|source| source.is_standard())
        .count()
    {
        0 | 1 => Ok(()),
        _ => Err(Failure::Usage(
            "only one input can be standard input".into(),
        )),
    }
}

/// What an output will hold.
#[derive(Clone, Copy)]
pub struct Content {
    pub is_secret: bool,
    pub is_binary: bool,
}

impl Content {
    pub const TEXT: Self = Self {
        is_secret: false,
        is_binary: false,
    };

    pub const BINARY: Self = Self {
        is_secret: false,
        is_binary: true,
    };

    pub const RAW_SECRET: Self = Self {
        is_secret: true,
        is_binary: true,
    };

    pub fn public(form: Form) -> Self {
        Self {
            is_secret: false,
            is_binary: form.notation.is_none(),
        }
    }

    pub fn secret(form: Form) -> Self {
        Self {
            is_secret: true,
            ..Self::public(form)
        }
    }
}

/// An output that passed the checks, and has not been written yet.
pub struct Output {
    name: Destination,
    is_secret: bool,
    may_replace: bool,
    target: Target,
}

enum Target {
    /// Standard output, a pipe or a device: it is written in place, and cannot be taken back.
    Stream(File),
    /// A regular file, with its symbolic links resolved.
    File(PathBuf),
}

impl Output {
    /// The directory of a regular file.
    fn directory(&self) -> Option<&Path> {
        match &self.target {
            Target::Stream(_) => None,
            Target::File(path) => path.parent(),
        }
    }
}

/// The files that one command has used so far.
pub struct Files {
    force: bool,
    inputs: HashMap<Identity, Source>,
    outputs: HashMap<Identity, Destination>,
    used_stdout: bool,
}

impl Files {
    pub fn new(force: bool) -> Self {
        Self {
            force,
            inputs: HashMap::new(),
            outputs: HashMap::new(),
            used_stdout: false,
        }
    }

    /// Reads a key, a ciphertext or a seed.
    pub fn read(&mut self, source: &Source) -> Result<Buffer> {
        self.read_up_to(source, KEY_FILE_LIMIT)
    }

    pub fn read_up_to(&mut self, source: &Source, mebibytes: usize) -> Result<Buffer> {
        let file = if source.is_standard() {
            bike_files::unbuffered(io::stdin())
        } else {
            File::open(&**source)
        };
        let file = file.about(source)?;
        if file.is_terminal() {
            messages::say("reading from the terminal; end with Ctrl-D on a line of its own");
        }
        let identity = Identity::of_open(&file, source);
        self.inputs
            .extend(identity.map(|identity| (identity, source.clone())));
        read_limited(file, source, mebibytes)
    }

    /// Reads a regular file without remembering it, so the outputs must have been named before.
    pub fn read_among_many(&self, source: &Source) -> Result<Buffer> {
        let found = fs::metadata(&**source).about(source)?;
        if !found.is_file() {
            return Err(Failure::about(source, "is not a regular file"));
        }
        if let Some(output) =
            Identity::of_file(&found, source).and_then(|own| self.outputs.get(&own))
        {
            return Err(is_an_input(output, source));
        }
        read_limited(File::open(&**source).about(source)?, source, KEY_FILE_LIMIT)
    }

    /// Checks that writing to `name` will lose nothing.
    pub fn output(&mut self, name: &Destination, content: Content) -> Result<Output> {
        let (target, identity) = match system::descriptor_named_by(name) {
            _ if name.is_standard() => self.standard_output(name)?,
            Some(1) => self.standard_output(name)?,
            Some(number) => stream(system::inherited(number).about(name)?, name),
            None => locate(name, content).about(name)?,
        };
        if let Some(identity) = identity {
            self.claim(identity, name)?;
        }
        match &target {
            Target::Stream(file) if content.is_binary && file.is_terminal() => {
                let advice = "will not write binary to a terminal; name a file, or choose text";
                return Err(Failure::about(name, advice));
            }
            // A file that the shell has opened has the mode that the umask gave it.
            Target::Stream(file) if content.is_secret => {
                bike_files::make_private(file).about(name)?
            }
            Target::File(path)
                if path.ends_with(lock::NAME) || path.ends_with(changes::ORIGINALS) =>
            {
                return Err(Failure::about(name, RESERVED));
            }
            Target::File(path) if !self.force && path.exists() => {
                return Err(Failure::about(name, "already exists; --force replaces it"));
            }
            _ => {}
        }
        Ok(Output {
            name: name.clone(),
            is_secret: content.is_secret,
            may_replace: self.force,
            target,
        })
    }

    fn standard_output(&mut self, name: &Destination) -> Result<(Target, Option<Identity>)> {
        if std::mem::replace(&mut self.used_stdout, true) {
            let advice = "only one output can be standard output; name a file for the other";
            return Err(Failure::Usage(advice.into()));
        }
        Ok(stream(
            bike_files::unbuffered(io::stdout()).about(name)?,
            name,
        ))
    }

    fn claim(&mut self, identity: Identity, name: &Destination) -> Result {
        if let Some(input) = self.inputs.get(&identity) {
            return Err(is_an_input(name, input));
        }
        // Another command may have replaced that output since, and this file got the free inode.
        let has_moved_on = |output: &Destination| {
            let found = fs::metadata(&**output)
                .ok()
                .filter(|_| !output.is_standard());
            found.is_some_and(|found| Identity::of_file(&found, output).as_ref() != Some(&identity))
        };
        if let Some(output) = self
            .outputs
            .get(&identity)
            .filter(|other| !has_moved_on(other))
        {
            let cause = format!("is also the other output ({output}); give each its own file");
            return Err(Failure::about(name, cause));
        }
        self.outputs.insert(identity, name.clone());
        Ok(())
    }
}

fn is_an_input(output: &Destination, input: &Source) -> Failure {
    Failure::about(
        output,
        format!("is also an input ({input}), which is never overwritten"),
    )
}

/// An open descriptor is written in place, even if a regular file is behind it.
fn stream(file: File, name: &Path) -> (Target, Option<Identity>) {
    let identity = Identity::of_open(&file, name);
    (Target::Stream(file), identity)
}

fn read_limited(file: File, source: &Source, mebibytes: usize) -> Result<Buffer> {
    let too_large = || Failure::about(source, format!("too large: the limit is {mebibytes} MiB"));
    Buffer::read(file, mebibytes << 20)
        .about(source)?
        .ok_or_else(too_large)
}

/// Finds out what is at `path`. A stream is opened, which for a FIFO waits for its reader.
fn locate(path: &Path, content: Content) -> io::Result<(Target, Option<Identity>)> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => {
            let path = fs::canonicalize(path)?;
            let identity = Identity::of_file(&found, &path);
            Ok((Target::File(path), identity))
        }
        Ok(found) if found.is_dir() => Err(io::Error::other("is a directory")),
        Ok(found) if system::is_disk(&found) => Err(io::Error::other("is a block device")),
        Ok(found) => {
            if content.is_secret {
                bike_files::shut_others_out(path, &found);
            }
            let stream = File::options().write(true).open(path)?;
            Ok((Target::Stream(stream), None))
        }
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        Err(_) if path.is_symlink() => Err(io::Error::other("is a symbolic link to nothing")),
        Err(error) => {
            let ends_in_separator = path.to_string_lossy().ends_with(std::path::is_separator);
            let path = std::path::absolute(path)?;
            let (Some(directory), Some(file), false) =
                (path.parent(), path.file_name(), ends_in_separator)
            else {
                return Err(error);
            };
            let path = fs::canonicalize(directory)?.join(file);
            let identity = Identity::Path(path.clone());
            Ok((Target::File(path), Some(identity)))
        }
    }
}

/// Writes text to standard output. Unlike `print!`, it reports a closed pipe or a full disk.
pub fn print(text: impl AsRef<[u8]>) -> Result {
    let output = Files::new(false).output(&Destination::standard(), Content::TEXT)?;
    Transaction::write_all([(output, text.as_ref())])
}
