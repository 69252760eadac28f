//! Reading and writing keys so that nothing is lost or shown. `-` is a standard stream, and each error
//! names its file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use age_plugin_bike::Error;
use bike_core::zeroize::Zeroizing;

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
    let file = create_new(path, content).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => io::Error::other("it exists already, and is left as it is"),
        _ => cause,
    })?;
    let written = fill(&file, bytes, content).and_then(|()| flush_name(path));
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
    if file.metadata()?.is_file() {
        file.sync_all()?;
    }
    Ok(())
}

std::cfg_select! {
    unix => {
        use std::os::fd::AsFd;
        use std::os::unix::fs::{FileTypeExt, MetadataExt, OpenOptionsExt, PermissionsExt};

        /// A standard stream without its buffer, where a secret would stay.
        fn unbuffered(stream: impl AsFd) -> io::Result<File> {
            stream.as_fd().try_clone_to_owned().map(File::from)
        }

        fn create_new(path: &Path, content: Content) -> io::Result<File> {
            let mode = if content == Content::Secret { 0o600 } else { 0o666 };
            File::options().write(true).create_new(true).mode(mode).open(path)
        }

        /// Shuts other users out of a file or a named pipe that the shell has opened. It fails on a
        /// file system that ignores modes.
        fn make_private(file: &File) -> io::Result<()> {
            let is_open = || {
                let found = file.metadata()?;
                let has_name = found.is_file() || found.file_type().is_fifo() && found.nlink() > 0;
                io::Result::Ok(has_name && found.mode() & 0o077 != 0)
            };
            if is_open()? && (file.set_permissions(PermissionsExt::from_mode(0o600)).is_err() || is_open()?) {
                return Err(io::Error::other("other users could read the key there, and its mode cannot be changed"));
            }
            Ok(())
        }

        /// Makes a new name outlast a power cut, if its directory may be read and its file system can.
        fn flush_name(path: &Path) -> io::Result<()> {
            use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
            let flushed = File::open(path.with_file_name(".")).and_then(|directory| directory.sync_all());
            flushed.or_else(|cause| match cause.kind() {
                InvalidInput | PermissionDenied | Unsupported => Ok(()),
                _ => Err(cause),
            })
        }
    }
    _ => {
        fn unbuffered(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
            stream.as_handle().try_clone_to_owned().map(File::from)
        }

        /// The file inherits its directory's access list.
        fn create_new(path: &Path, _: Content) -> io::Result<File> {
            File::create_new(path)
        }

        fn make_private(_: &File) -> io::Result<()> {
            Ok(())
        }

        /// NTFS records changes of names in their order.
        fn flush_name(_: &Path) -> io::Result<()> {
            Ok(())
        }
    }
}
