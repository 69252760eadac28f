//! Privacy by a file's mode.

use std::fs::{self, File, Metadata, Permissions};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::{DirBuilderExt, FileTypeExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

/// A standard stream without its buffer, where a secret would stay.
pub fn unbuffered(stream: impl AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

/// Makes the names in a directory outlast a power cut, if it may be read and its file system can.
pub fn flush_directory(path: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    let flushed = File::open(path).and_then(|directory| directory.sync_all());
    flushed.or_else(|cause| match cause.kind() {
        InvalidInput | PermissionDenied | Unsupported => Ok(()),
        _ => Err(cause),
    })
}

pub fn create_private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create_new(true).mode(0o600).open(path)
}

/// Makes a directory that is its owner's alone.
pub fn create_private_directory(path: &Path) -> io::Result<()> {
    fs::DirBuilder::new().mode(0o700).create(path)
}

/// The mode that would keep other users from opening this, if they can. An access list gives no
/// more than the group's bits allow.
fn private_mode(found: &Metadata) -> Option<Permissions> {
    let is_named_pipe = found.file_type().is_fifo() && found.nlink() > 0;
    // Whoever can write a file can replace a key in it. A pipe gives its writers nothing.
    let is_open =
        found.is_file() && found.mode() & 0o066 != 0 || is_named_pipe && found.mode() & 0o044 != 0;
    is_open.then(|| Permissions::from_mode(found.mode() & 0o600))
}

pub fn make_private(file: &File) -> io::Result<()> {
    let Some(mode) = private_mode(&file.metadata()?) else {
        return Ok(());
    };
    file.set_permissions(mode)?;
    match private_mode(&file.metadata()?) {
        None => Ok(()),
        Some(_) => Err(io::Error::other("its file system ignores modes")),
    }
}

/// Shuts other users out of a named pipe before the wait for its reader. If this fails, so will
/// [`make_private`](crate::make_private).
pub fn shut_others_out(path: &Path, found: &Metadata) {
    if let Some(mode) = private_mode(found) {
        fs::set_permissions(path, mode).ok();
    }
}
