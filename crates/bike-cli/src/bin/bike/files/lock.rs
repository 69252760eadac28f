//! Makes commands that write in one directory take turns, so that no pair is mixed.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::RESERVED;
use super::interrupt::{self, Shield};
use super::system::{self, Identity};
use crate::failure::{Context, Result};
use crate::messages;

/// A file of its own, since scripts lock directories too, and may run us meanwhile.
pub const NAME: &str = ".bike-lock";

const SILENT_WAIT: Duration = Duration::from_secs(2);

/// Its file is removed on drop. One that a killed process has left stops nobody.
pub struct Lock {
    path: PathBuf,
    file: File,
    /// What a file system without locks said.
    refusal: Option<io::Error>,
}

impl Lock {
    /// Holds none while it waits, so that two commands cannot wait for each other.
    pub fn wait_for_all(directories: &[&Path], shield: &Shield) -> Result<Vec<Self>> {
        let mut silent_since = Some(Instant::now());
        loop {
            let mut locks = Vec::new();
            for directory in directories {
                let path = directory.join(NAME);
                match take(&path).about(path.display())? {
                    Some(lock) => locks.push(lock),
                    None => break,
                }
            }
            let Some(busy) = directories.get(locks.len()) else {
                return Ok(locks);
            };
            drop(locks);
            shield.check()?;
            if silent_since
                .take_if(|since| since.elapsed() > SILENT_WAIT)
                .is_some()
            {
                messages::say(format!(
                    "waiting for another `bike` to finish in {}",
                    busy.display()
                ));
            }
            thread::sleep(interrupt::PERIOD);
        }
    }

    /// Fails if nothing is really locked. New files are safe even then: only one command gets a name.
    pub fn require(&self) -> io::Result<()> {
        self.refusal.as_ref().map_or(Ok(()), |cause| {
            Err(io::Error::other(format!(
                "cannot be replaced safely on a file system without locks; remove it first: {cause}"
            )))
        })
    }

    pub fn file(&self) -> &File {
        &self.file
    }
}

fn take(path: &Path) -> io::Result<Option<Lock>> {
    let file = match system::create_shared_file(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => match open_existing(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            other => other?,
        },
        other => other?,
    };
    let refusal = match file.try_lock() {
        Ok(()) => None,
        Err(TryLockError::WouldBlock) => return Ok(None),
        Err(TryLockError::Error(cause)) => Some(cause),
    };
    // Its last holder may have removed it since we opened it.
    let named = fs::metadata(path)
        .ok()
        .and_then(|found| Identity::of_file(&found, path));
    let is_current = named.is_some() && named == Identity::of_open(&file, path);
    Ok(is_current.then(|| Lock {
        path: path.into(),
        file,
        refusal,
    }))
}

/// Whatever else has this name is not ours to wait for, or to remove.
fn open_existing(path: &Path) -> io::Result<File> {
    let found = path.symlink_metadata()?;
    if !found.is_file() || found.len() > 0 {
        return Err(io::Error::other(RESERVED));
    }
    // NFS locks only what is open for writing, and another user's file only opens for reading.
    let writable = File::options().write(true).open(path);
    writable.or_else(|_| File::open(path))
}

impl Drop for Lock {
    fn drop(&mut self) {
        // In a directory such as /tmp, only its maker may.
        fs::remove_file(&self.path).ok();
    }
}
