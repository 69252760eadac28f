//! Reading and writing keys so that nothing is lost or shown. `-` is a standard stream, and each error
//! names its file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use age_plugin_bike::Error;
use bike_core::zeroize::Zeroizing;
use bike_files::{create_file, flush_directory, make_private, unbuffered};

/// The most that a file of identities may hold.
const LIMIT_MIB: usize = 1;

/// Whether other users may read a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Public,
    Secret,
}

fn is_stream(path: &Path) -> bool {
    path == Path::new("-")
}

fn about(path: &Path, stream: &str, cause: io::Error) -> io::Error {
    let name = if is_stream(path) {
        Path::new(stream)
    } else {
        path
    };
    io::Error::other(format!("{}: {cause}", name.display()))
}

/// Reads a file that may be secret, and has `parse` take what is wanted from it.
pub fn read<T>(path: &Path, parse: fn(&[u8]) -> Result<T, Error>) -> io::Result<T> {
    let read = || {
        let file = if is_stream(path) {
            unbuffered(io::stdin())
        } else {
            File::open(path)
        };
        // With room to spare the vector never grows, which would leave a copy behind.
        let limit = LIMIT_MIB << 20;
        let mut bytes = Zeroizing::new(Vec::with_capacity(limit + 2));
        if file?.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
            let cause =
                format!("it is longer than {LIMIT_MIB} MiB, the limit for a file of identities");
            return Err(io::Error::other(cause));
        }
        parse(&bytes).map_err(io::Error::other)
    };
    read().map_err(|cause| about(path, "standard input", cause))
}

/// Writes a new file to the disk, whole or not at all.
pub fn write(path: &Path, bytes: &[u8], content: Content) -> io::Result<()> {
    let written = if is_stream(path) {
        unbuffered(io::stdout()).and_then(|stream| fill(&stream, bytes, content))
    } else {
        create(path, bytes, content)
    };
    written.map_err(|cause| about(path, "standard output", cause))
}

fn create(path: &Path, bytes: &[u8], content: Content) -> io::Result<()> {
    let file =
        create_file(path, content == Content::Secret).map_err(|cause| match cause.kind() {
            ErrorKind::AlreadyExists => io::Error::other("it exists already, and is left as it is"),
            _ => cause,
        })?;
    let written =
        fill(&file, bytes, content).and_then(|()| flush_directory(&path.with_file_name(".")));
    if written.is_err() {
        // The first failure is the one to report.
        fs::remove_file(path).ok();
    }
    written
}

fn fill(mut file: &File, bytes: &[u8], content: Content) -> io::Result<()> {
    if content == Content::Secret {
        make_private(file)?;
    }
    file.write_all(bytes)?;
    // On Windows a console has no metadata.
    if file.metadata().is_ok_and(|found| found.is_file()) {
        file.sync_all()?;
    }
    Ok(())
}
