//! What differs between operating systems about a file.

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
        use std::os::fd::{AsFd, BorrowedFd};
        use std::os::unix::fs::{DirBuilderExt, FileTypeExt, MetadataExt, OpenOptionsExt, PermissionsExt};

        impl Identity {
            pub fn of_file(found: &Metadata, _: &Path) -> Option<Self> {
                Some(Self::Inode { device: found.dev(), number: found.ino() })
            }
        }

        /// A standard stream without its buffer, where a secret would stay.
        pub fn duplicate(stream: &impl AsFd) -> io::Result<File> {
            Ok(stream.as_fd().try_clone_to_owned()?.into())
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
            duplicate(&unsafe { BorrowedFd::borrow_raw(number) })
        }

        /// Makes the names in a directory outlast a power cut, if it may be read and its file system can.
        pub fn flush_directory(path: &Path) -> io::Result<()> {
            use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
            match File::open(path).and_then(|directory| directory.sync_all()) {
                Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => Ok(()),
                other => other,
            }
        }

        pub fn is_disk(found: &Metadata) -> bool {
            found.file_type().is_block_device()
        }

        /// The mode that would keep other users from opening this to read, if they can. An access list
        /// gives no more than the group's bits allow.
        fn private_mode(found: &Metadata) -> Option<fs::Permissions> {
            let is_named_pipe = found.file_type().is_fifo() && found.nlink() > 0;
            let is_open = (found.is_file() || is_named_pipe) && found.mode() & 0o044 != 0;
            is_open.then(|| PermissionsExt::from_mode(found.mode() & 0o700))
        }

        /// Makes a file or a named pipe its owner's alone, or fails.
        pub fn make_private(file: &File) -> io::Result<()> {
            let Some(mode) = private_mode(&file.metadata()?) else {
                return Ok(());
            };
            let cause = match file.set_permissions(mode) {
                Err(cause) => cause.to_string(),
                Ok(()) if private_mode(&file.metadata()?).is_none() => return Ok(()),
                Ok(()) => "its file system ignores modes".into(),
            };
            Err(io::Error::other(format!(
                "will not write a secret where other users can read it, and cannot make it private: {cause}"
            )))
        }

        /// Shuts other users out of a named pipe before the wait for its reader. If this fails, so will
        /// [`make_private`].
        pub fn shut_others_out(path: &Path, found: &Metadata) {
            if let Some(mode) = private_mode(found) {
                fs::set_permissions(path, mode).ok();
            }
        }

        /// Makes a new file. A secret one is its owner's alone from the start.
        pub fn create_file(path: &Path, is_secret: bool) -> io::Result<File> {
            let mode = if is_secret { 0o600 } else { 0o666 };
            File::options().write(true).create_new(true).mode(mode).open(path)
        }

        /// Makes a new file that every user can open, whatever the umask, if its file system has modes.
        pub fn create_shared_file(path: &Path) -> io::Result<File> {
            let file = File::create_new(path)?;
            file.set_permissions(PermissionsExt::from_mode(0o644)).ok();
            Ok(file)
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

        pub fn descriptor_named_by(_: &Path) -> Option<i32> {
            None
        }

        pub fn inherited(_: i32) -> io::Result<File> {
            Err(io::ErrorKind::Unsupported.into())
        }

        /// NTFS records changes of names in their order.
        pub fn flush_directory(_: &Path) -> io::Result<()> {
            Ok(())
        }

        pub fn is_disk(_: &Metadata) -> bool {
            false
        }

        pub fn make_private(_: &File) -> io::Result<()> {
            Ok(())
        }

        pub fn shut_others_out(_: &Path, _: &Metadata) {}

        /// Makes a new file, which inherits its directory's access list.
        pub fn create_file(path: &Path, _is_secret: bool) -> io::Result<File> {
            File::create_new(path)
        }

        pub fn create_shared_file(path: &Path) -> io::Result<File> {
            File::create_new(path)
        }

        pub fn create_private_directory(path: &Path) -> io::Result<()> {
            fs::create_dir(path)
        }
    }
}
