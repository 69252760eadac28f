//! What a transaction has done in one directory, and how to take it back.
//!
//! A file is written under a temporary name and then renamed, so no reader sees a part of one. A
//! file that it replaces is first given a second name in [`ORIGINALS`], which outlasts a crash.
//! That directory holds only whole files, and only those of one command, so that going back by
//! hand takes no choice.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

use super::lock::Lock;
use super::{Output, system};
use crate::failure::{Context, Failure, Result};
use crate::messages;

pub const ORIGINALS: &str = ".bike-old";

/// The start of the name of a file that is being written.
const STAGED: &str = ".bike-new-";

pub struct Changes {
    pub directory: PathBuf,
    pub lock: Option<Lock>,
    created: Vec<Box<OsStr>>,
    replaced: Vec<Box<OsStr>>,
    /// Where the replaced files are, under their own names.
    originals: Option<PathBuf>,
    /// The file that is being written, or whose writing failed.
    staged: Option<PathBuf>,
}

impl Changes {
    pub fn new(directory: &Path) -> Self {
        Self {
            directory: directory.into(),
            lock: None,
            created: Vec::new(),
            replaced: Vec::new(),
            originals: None,
            staged: None,
        }
    }

    /// Which of `known` is this directory under another path. Two mounts of one directory need not
    /// agree even on its device, so this looks for a file that it makes there.
    pub fn find(known: &[Self], directory: &Path) -> io::Result<Option<usize>> {
        if known.is_empty() {
            return Ok(None);
        }
        let probe = Builder::new().prefix(STAGED).tempfile_in(directory)?;
        let name = probe.path().file_name().expect("it is a file");
        let has_probe = |changes: &Self| changes.directory.join(name).exists();
        Ok(known.iter().position(has_probe))
    }

    /// Writes `output` under this name. A file that replaces another is flushed in any case.
    pub fn write(
        &mut self,
        name: &OsStr,
        output: &Output,
        bytes: &[u8],
        flush: bool,
    ) -> io::Result<()> {
        let path = self.directory.join(name);
        let replaces = output.may_replace && path.exists();
        if replaces {
            self.keep_original(name)?;
        }
        let (mut file, staged) = self.stage(output.is_secret)?;
        if output.is_secret {
            // Some file systems ignore the mode that a file is made with.
            bike_files::make_private(&file)?;
        }
        file.write_all(bytes)?;
        if flush || replaces {
            file.sync_all()?;
        }
        drop(file);
        if replaces {
            staged.persist(path)?;
            note(&mut self.replaced, name);
        } else {
            // This fails if the file has appeared since it was looked for.
            staged.persist_noclobber(path)?;
            note(&mut self.created, name);
        }
        self.staged = None;
        Ok(())
    }

    /// Makes a file under a free name.
    fn stage(&mut self, is_secret: bool) -> io::Result<(File, TempPath)> {
        let create = |path: &Path| bike_files::create_file(path, is_secret);
        let (file, path) = free_name(STAGED)
            .make_in(&self.directory, create)?
            .into_parts();
        self.staged = Some(path.to_path_buf());
        Ok((file, path))
    }

    /// Gives the file a second name, or a copy where the file system has no links.
    fn keep_original(&mut self, name: &OsStr) -> io::Result<()> {
        let originals = self.directory.join(ORIGINALS);
        if self.originals.is_none() {
            self.lock.as_ref().expect("--force locks").require()?;
            self.set_aside_leftover(&originals)?;
            bike_files::create_private_directory(&originals).map_err(|cause| {
                io::Error::other(format!("cannot make {}: {cause}", originals.display()))
            })?;
            self.originals = Some(originals.clone());
            bike_files::flush_directory(&self.directory)?;
        }
        let (path, kept) = (self.directory.join(name), originals.join(name));
        if fs::hard_link(&path, &kept).is_err() {
            let (mut copy, staged) = self.stage(true)?;
            let mut original = File::open(&path)?;
            io::copy(&mut original, &mut copy)?;
            // Such a file system may have no modes either.
            copy.set_permissions(original.metadata()?.permissions())
                .ok();
            copy.sync_all()?;
            staged.persist_noclobber(kept)?;
        }
        bike_files::flush_directory(&originals)
    }

    /// Under the lock, originals that are already there are those of a command that was killed.
    fn set_aside_leftover(&self, originals: &Path) -> io::Result<()> {
        if originals.is_dir() {
            let moved = self.rename_to_free(originals, ".bike-earlier-")?;
            messages::say(format!(
                "the files that a killed command replaced are kept in {}",
                moved.display()
            ));
        }
        Ok(())
    }

    fn rename_to_free(&self, from: &Path, prefix: &str) -> io::Result<PathBuf> {
        let moved = free_name(prefix).make_in(&self.directory, |to| fs::rename(from, to))?;
        Ok(moved.path().into())
    }

    /// Makes the new names outlast a power cut, and with `contents` what the files hold.
    pub fn flush(&self, contents: bool) -> Result {
        let flushed = match &self.lock {
            Some(lock) if contents => system::flush_file_system(lock.file()),
            _ => Ok(()),
        };
        flushed
            .and_then(|()| bike_files::flush_directory(&self.directory))
            .about(format!("flushing {}", self.directory.display()))
    }

    /// Gives up going back. The originals are renamed, so that what a crash leaves of them is not
    /// taken for all. If that fails they are deleted where they are.
    pub fn settle(&mut self) {
        self.created.clear();
        self.replaced.clear();
        if let Some(originals) = self.originals.take() {
            let moved = self.rename_to_free(&originals, ".bike-gone-");
            self.originals = Some(moved.unwrap_or(originals));
        }
    }

    pub fn delete_originals(&mut self) -> Result {
        let Some(originals) = self.originals.take() else {
            return Ok(());
        };
        fs::remove_dir_all(&originals)
            .and_then(|()| bike_files::flush_directory(&self.directory))
            .about(format!(
                "the new files are in place, but old ones are left in {}",
                originals.display()
            ))
    }

    /// Goes on after a failure, and says what is left.
    pub fn undo(self) -> Vec<Failure> {
        let mut failures = Vec::new();
        let created = self.created.iter().map(|name| self.directory.join(&**name));
        failures.extend(each("remove", created.chain(self.staged), |path| {
            fs::remove_file(path).or_else(|error| match error.kind() {
                ErrorKind::NotFound => Ok(()),
                _ => Err(error),
            })
        }));
        if let Some(originals) = self.originals {
            let kept = self.replaced.iter().map(|name| originals.join(&**name));
            let restore = |path: &Path| {
                let name = path.file_name().expect("it is a file");
                fs::rename(path, self.directory.join(name))
            };
            let remove = || each("remove", [originals.clone()], |p| fs::remove_dir_all(p));
            failures.extend(each("put back", kept, restore).or_else(remove));
        }
        failures
    }
}

/// Names that are not deleted on drop, where a failure would go unsaid.
fn free_name(prefix: &str) -> Builder<'_, '_> {
    let mut builder = Builder::new();
    builder.prefix(prefix).disable_cleanup(true);
    builder
}

/// The list grows by steps that the reserve of memory covers, where doubling would not.
fn note(names: &mut Vec<Box<OsStr>>, name: &OsStr) {
    if names.len() == names.capacity() {
        names.reserve_exact(4096);
    }
    names.push(name.into());
}

/// Tries `action` on every path. A failure names the first that resisted, and counts the others.
pub fn each(
    verb: &str,
    paths: impl IntoIterator<Item = PathBuf>,
    action: impl Fn(&Path) -> io::Result<()>,
) -> Option<Failure> {
    let mut failed = paths
        .into_iter()
        .filter_map(|path| action(&path).err().map(|cause| (path, cause)));
    let (path, cause) = failed.next()?;
    let others = match failed.count() {
        0 => String::new(),
        count => format!(" and {count} more"),
    };
    let what = format!("could not {verb} {}{others}", path.display());
    Some(Failure::about(what, cause))
}
