#![doc = include_str!("../README.md")]

use std::fs::File;
use std::io;
use std::path::Path;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::{create_private_directory, flush_directory, shut_others_out, unbuffered};

/// Makes a new file. A secret one is its owner's alone from the start, if its file system can do that:
/// [`make_private`] finds out.
pub fn create_file(path: &Path, is_secret: bool) -> io::Result<File> {
    if is_secret {
        system::create_private_file(path)
    } else {
        File::create_new(path)
    }
}

/// Makes a file or a named pipe its owner's alone, or fails. Other streams have no name to be opened by.
pub fn make_private(file: &File) -> io::Result<()> {
    system::make_private(file).map_err(|cause| {
        io::Error::other(format!(
            "will not write a secret where other users can read it, and cannot make it private: {cause}"
        ))
    })
}
