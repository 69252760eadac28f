//! What the operating system knows about a file. All that differs between systems is here.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

/// Tells regular files apart, by whatever names they go.
#[derive(PartialEq, Eq, Hash)]
pub enum Identity {
    #[cfg(unix)]
    Inode { device: u64, number: u64 },
    /// A canonical path: for a file that does not exist yet, or on a system without inodes.
    Path(PathBuf),
}

impl Identity {
    /// `None` for a stream, which has no content to lose.
    pub fn of_open(file: &File, path: &Path) -> Option<Self> {
        let found = file.metadata().ok().filter(Metadata::is_file)?;
        Self::of_file(&found, path)
    }
}

std::cfg_select! {
    unix => {
        use std::os::fd::AsFd;
        use std::os::unix::fs::{DirBuilderExt, FileTypeExt, MetadataExt, OpenOptionsExt};

        impl Identity {
            pub fn of_file(found: &Metadata, _: &Path) -> Option<Self> {
                Some(Self::Inode { device: found.dev(), number: found.ino() })
            }
        }

        /// A standard stream without its buffer, where a secret would stay.
        pub fn duplicate(stream: &impl AsFd) -> io::Result<File> {
            Ok(stream.as_fd().try_clone_to_owned()?.into())
        }

        /// Whether `path` is another name for standard output.
        pub fn is_stdout_alias(path: &Path) -> bool {
            ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].map(Path::new).contains(&path)
        }

        pub fn is_disk(found: &Metadata) -> bool {
            found.file_type().is_block_device()
        }

        pub fn others_can_read(file: &File) -> bool {
            file.metadata().is_ok_and(|found| found.is_file() && found.mode() & 0o044 != 0)
        }

        /// Makes a new file. A secret one is its owner's alone from the start.
        pub fn create_file(path: &Path, is_secret: bool) -> io::Result<File> {
            let mode = if is_secret { 0o600 } else { 0o666 };
            File::options().write(true).create_new(true).mode(mode).open(path)
        }

        pub fn create_private_directory(path: &Path) -> io::Result<()> {
            fs::DirBuilder::new().mode(0o700).create(path)
        }
    }
    _ => {
        use std::os::windows::io::AsHandle;

        impl Identity {
            pub fn of_file(_: &Metadata, path: &Path) -> Option<Self> {
                fs::canonicalize(path).ok().map(Self::Path)
            }
        }

        pub fn duplicate(stream: &impl AsHandle) -> io::Result<File> {
            Ok(stream.as_handle().try_clone_to_owned()?.into())
        }

        pub fn is_stdout_alias(_: &Path) -> bool {
            false
        }

        pub fn is_disk(_: &Metadata) -> bool {
            false
        }

        pub fn others_can_read(_: &File) -> bool {
            false
        }

        /// Makes a new file, which inherits its directory's access list.
        pub fn create_file(path: &Path, _is_secret: bool) -> io::Result<File> {
            File::create_new(path)
        }

        pub fn create_private_directory(path: &Path) -> io::Result<()> {
            fs::create_dir(path)
        }
    }
}
