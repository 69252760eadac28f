//! What differs between operating systems about a file.

use std::fs::{File, Metadata};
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

pub const CAN_FLUSH_FILE_SYSTEM: bool = cfg!(target_os = "linux");

/// Flushes every file of the file system that holds this one.
#[cfg(target_os = "linux")]
pub fn flush_file_system(file: &File) -> io::Result<()> {
    Ok(rustix::fs::syncfs(file)?)
}

#[cfg(not(target_os = "linux"))]
pub fn flush_file_system(_: &File) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

std::cfg_select! {
    unix => {
        use std::os::fd::BorrowedFd;
        use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt};

        impl Identity {
            pub fn of_file(found: &Metadata, _: &Path) -> Option<Self> {
                Some(Self::Inode { device: found.dev(), number: found.ino() })
            }
        }

        /// The descriptor that a path such as `/dev/stdout` or `/dev/fd/3` stands for.
        pub fn descriptor_named_by(path: &Path) -> Option<i32> {
            match path.to_str()? {
                "/dev/stdout" => Some(1),
                "/dev/stderr" => Some(2),
                other => other.strip_prefix("/dev/fd/").or(other.strip_prefix("/proc/self/fd/"))?.parse().ok(),
            }
        }

        /// A copy of a descriptor that this process was started with.
        #[allow(unsafe_code)]
        pub fn inherited(number: i32) -> io::Result<File> {
            // SAFETY: this only reads the flags, and fails for a number that is not open.
            if unsafe { libc::fcntl(number, libc::F_GETFD) } != 0 {
                return Err(io::Error::other("is not open"));
            }
            // SAFETY: it is open, and nothing here will close it: all that we open have FD_CLOEXEC.
            bike_files::unbuffered(unsafe { BorrowedFd::borrow_raw(number) })
        }

        pub fn is_disk(found: &Metadata) -> bool {
            found.file_type().is_block_device()
        }

        /// Makes a new file that every user can open, whatever the umask, if its file system has modes.
        pub fn create_shared_file(path: &Path) -> io::Result<File> {
            let file = File::create_new(path)?;
            file.set_permissions(PermissionsExt::from_mode(0o644)).ok();
            Ok(file)
        }
    }
    _ => {
        impl Identity {
            pub fn of_file(_: &Metadata, path: &Path) -> Option<Self> {
                path.canonicalize().ok().map(Self::Path)
            }
        }

        pub fn descriptor_named_by(_: &Path) -> Option<i32> {
            None
        }

        pub fn inherited(_: i32) -> io::Result<File> {
            Err(io::ErrorKind::Unsupported.into())
        }

        pub fn is_disk(_: &Metadata) -> bool {
            false
        }

        pub fn create_shared_file(path: &Path) -> io::Result<File> {
            File::create_new(path)
        }
    }
}
