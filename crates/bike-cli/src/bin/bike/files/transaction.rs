//! Writes all of a command's outputs, or none.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use bike_cli::Buffer;

use super::changes::{Changes, ORIGINALS, each};
use super::interrupt::{self, Shield};
use super::lock::Lock;
use super::{Output, Target, memory, system};
use crate::failure::{Context, Failure, Result};
use crate::messages;

static HAS_LEFT_CHANGES: AtomicBool = AtomicBool::new(false);

/// Whether a transaction that failed could not take everything back. It has said what.
pub fn has_left_changes() -> bool {
    HAS_LEFT_CHANGES.load(SeqCst)
}

/// Changes to files, which are taken back on drop unless they were committed.
pub struct Transaction {
    /// One for each directory, however many paths lead to it.
    changes: Vec<Changes>,
    /// The index in `changes` for each of those paths.
    paths: BTreeMap<PathBuf, usize>,
    made_directories: Vec<PathBuf>,
    /// Whether new files are flushed to their disk all at once at the end, or one by one.
    flush_at_end: bool,
    shield: Shield,
}

impl Transaction {
    fn new(flush_at_end: bool) -> Self {
        Self {
            changes: Vec::new(),
            paths: BTreeMap::new(),
            made_directories: Vec::new(),
            flush_at_end,
            shield: Shield::raise(),
        }
    }

    /// Writes the files first, since those can be taken back if a stream then fails.
    pub fn write_all<'a>(outputs: impl IntoIterator<Item = (Output, &'a [u8])>) -> Result {
        let mut outputs = Vec::from_iter(outputs);
        outputs.sort_by_key(|(output, _)| output.directory().is_none());
        let directories =
            BTreeSet::from_iter(outputs.iter().filter_map(|(output, _)| output.directory()));
        if directories.is_empty() {
            return outputs
                .into_iter()
                .try_for_each(|(output, bytes)| match output.target {
                    Target::Stream(mut stream) => stream.write_all(bytes).about(output.name),
                    Target::File(_) => unreachable!("a file has a directory"),
                });
        }

        let mut transaction = Self::new(false);
        transaction.enter(directories)?;
        if outputs.len() > 1 || outputs[0].0.may_replace {
            transaction.lock()?;
        }
        // Asked before any is written, so that of two names for one new file, the second fails.
        for (output, _) in &mut outputs {
            output.may_replace &= matches!(&output.target, Target::File(path) if path.exists());
        }
        for (output, bytes) in outputs {
            transaction.write(output, bytes)?;
        }
        transaction.commit()
    }

    /// A transaction for many files in one directory, which is made if need be, and for those that
    /// its links lead to in `others`. Flushing each file would take longer than making it. Also
    /// returns the directory's canonical path.
    pub(super) fn in_directory(path: &Path, others: BTreeSet<&Path>) -> Result<(Self, PathBuf)> {
        let mut transaction = Self::new(system::CAN_FLUSH_FILE_SYSTEM);
        for directory in Vec::from_iter(path.ancestors()).into_iter().rev() {
            if directory.as_os_str().is_empty() || directory.is_dir() {
                continue;
            }
            match bike_files::create_private_directory(directory) {
                Ok(()) => transaction.made_directories.push(directory.to_owned()),
                // Another command was faster.
                Err(_) if directory.is_dir() => {}
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    return Err(Failure::about(directory.display(), "is not a directory"));
                }
                error => error.about(directory.display())?,
            }
        }
        let canonical = fs::canonicalize(path).about(path.display())?;
        transaction.enter(others.into_iter().chain([&*canonical]).collect())?;
        transaction.lock()?;
        Ok((transaction, canonical))
    }

    fn enter(&mut self, directories: BTreeSet<&Path>) -> Result {
        for directory in directories {
            let known = Changes::find(&self.changes, directory).about(directory.display())?;
            let index = known.unwrap_or_else(|| {
                self.changes.push(Changes::new(directory));
                self.changes.len() - 1
            });
            self.paths.insert(directory.into(), index);
        }
        let places = self.changes.iter().map(|c| c.directory.to_string_lossy());
        let places = messages::one_line(&Vec::from_iter(places).join(" and "));
        memory::prepare(format!(
            "; new files are left in {places}, and any that they replaced in {ORIGINALS} there"
        ));
        Ok(())
    }

    fn lock(&mut self) -> Result {
        let directories = Vec::from_iter(self.changes.iter().map(|changes| &*changes.directory));
        let locks = Lock::wait_for_all(&directories, &self.shield)?;
        for (changes, lock) in self.changes.iter_mut().zip(locks) {
            changes.lock = Some(lock);
        }
        Ok(())
    }

    pub(super) fn write(&mut self, output: Output, bytes: &[u8]) -> Result {
        self.shield.check()?;
        let written = match output.target {
            Target::Stream(stream) => self.write_stream(stream, bytes)?,
            Target::File(ref path) => {
                let (Some(directory), Some(name)) = (path.parent(), path.file_name()) else {
                    unreachable!("the path of a file is canonical");
                };
                self.changes[self.paths[directory]].write(name, &output, bytes, !self.flush_at_end)
            }
        };
        match written {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                let cause = "is also the other output, or another command has just made it";
                Err(Failure::about(output.name, cause))
            }
            written => written.about(output.name),
        }
    }

    /// A stream may block for ever, so it gets a thread that a signal lets us leave behind.
    fn write_stream(&self, mut stream: File, bytes: &[u8]) -> Result<io::Result<()>> {
        let (bytes, (done, outcome)) = (Buffer::from(bytes), mpsc::channel());
        let writer = move || {
            let written = stream.write_all(&bytes);
            drop(bytes);
            done.send(written).ok();
        };
        thread::Builder::new()
            .spawn(writer)
            .about("starting a thread")?;
        loop {
            match outcome.recv_timeout(interrupt::PERIOD) {
                Err(RecvTimeoutError::Timeout) => self.shield.check()?,
                written => return Ok(written.expect("writing does not panic")),
            }
        }
    }

    /// Deletes the originals, once the new files will outlast a power cut.
    pub(super) fn commit(mut self) -> Result {
        for changes in &self.changes {
            changes.flush(self.flush_at_end)?;
        }
        for made in &self.made_directories {
            bike_files::flush_directory(&made.join("..")).about(made.display())?;
        }
        if self.flush_at_end {
            // That may have taken long.
            self.shield.check()?;
        }
        self.made_directories.clear();
        // All are settled before any is deleted.
        self.changes.iter_mut().for_each(Changes::settle);
        let deleted = self.changes.iter_mut().map(Changes::delete_originals);
        let left = Vec::from_iter(deleted.filter_map(|outcome| Some(outcome.err()?.to_string())));
        match left.is_empty() {
            true => Ok(()),
            false => Err(Failure::Failed(left.join("; "))),
        }
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // Every lock is held until every directory is as it was.
        let locks = Vec::from_iter(self.changes.iter_mut().map(|changes| changes.lock.take()));
        let mut failures = Vec::from_iter(self.changes.drain(..).flat_map(Changes::undo));
        drop(locks);
        let made = self.made_directories.drain(..).rev();
        failures.extend(each("remove", made, |path| fs::remove_dir(path)));
        HAS_LEFT_CHANGES.fetch_or(!failures.is_empty(), SeqCst);
        failures.into_iter().for_each(messages::say);
    }
}
