//! What the guest boots: a Debian kernel, and a RAM disk with BusyBox and the user's programs.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use tempfile::TempDir;

/// Where the user's files go. It is the command's working directory, and first in its `PATH`.
const HOME: &str = "/home/user";

/// The directory with `vmlinuz` and `root/` from a kernel package, which is fetched once.
pub fn fetch(package: &str) -> io::Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache")));
    let cache = cache.ok_or_else(|| io::Error::other("there is no home directory"))?;
    let cache = cache.join("bike-sim");
    let system = cache.join(package);
    if system.exists() {
        return Ok(system);
    }

    let place = system.display();
    eprintln!("bike-sim: unpacking Debian's {package} and busybox-static into {place}");
    fs::create_dir_all(&cache)?;
    let work = TempDir::new_in(&cache)?;
    let mut script = Command::new("sh");
    script.args(["-c", include_str!("fetch.sh"), "fetch.sh", package]);
    let status = script.current_dir(&work).stdout(io::stderr()).status()?;
    if !status.success() {
        return Err(io::Error::other("that needs Debian's apt and its archive"));
    }
    match fs::rename(work.path().join("guest"), &system) {
        // Another run may have been faster.
        Err(error) if !system.exists() => Err(error),
        _ => Ok(system),
    }
}

/// The guest's files, by their absolute paths.
pub struct RamDisk(BTreeMap<PathBuf, Vec<u8>>);

impl RamDisk {
    /// The system that [`fetch`] gave, with our scripts.
    pub fn new(system: &Path) -> io::Result<Self> {
        let mut disk = Self(BTreeMap::new());
        disk.add_tree(Path::new("/"), &system.join("root"))?;
        disk.add("/init", include_str!("init.sh"));
        disk.add("/bin/bike-card", include_str!("bike-card.sh"));
        let options = include_str!("../../../../../../system/modprobe.d/bike.conf");
        disk.add("/etc/modprobe.d/bike.conf", options);
        Ok(disk)
    }

    pub fn add(&mut self, path: impl Into<PathBuf>, content: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), content.into());
    }

    fn add_tree(&mut self, path: &Path, source: &Path) -> io::Result<()> {
        if !source.is_dir() {
            self.add(path, fs::read(source)?);
            return Ok(());
        }
        for entry in fs::read_dir(source)? {
            let entry = entry?;
            self.add_tree(&path.join(entry.file_name()), &entry.path())?;
        }
        Ok(())
    }

    /// Copies a file, or a program in `PATH` with its libraries. Returns its path in the guest.
    pub fn bring(&mut self, name: &OsStr) -> io::Result<PathBuf> {
        let source = which::which(name).unwrap_or_else(|_| name.into());
        let content = fs::read(&source)?;
        if content.starts_with(b"\x7fELF") {
            for library in libraries(&source)? {
                self.add_tree(&library, &library)?;
            }
        }
        let path = Path::new(HOME).join(source.file_name().expect("it was read as a file"));
        if self.0.get(&path).is_some_and(|other| *other != content) {
            return Err(io::Error::other("another file has the same name"));
        }
        self.add(&path, content);
        Ok(path)
    }

    /// Has the guest run `words` as `account`, with these variables.
    pub fn set_command(
        &mut self,
        account: &str,
        variables: impl Iterator<Item = (OsString, OsString)>,
        words: impl Iterator<Item = OsString>,
    ) {
        let settings = variables.map(|(name, value)| [name, value].join(OsStr::new("=")));
        let words = Vec::from_iter(iter::once("env".into()).chain(settings).chain(words));
        let quoted = shlex::bytes::try_join(words.iter().map(|word| word.as_bytes()));
        let script = format!("cd {HOME}\nexport PATH={HOME}:/bin\nexec ");
        let quoted = quoted.expect("no argument or variable holds a NUL");
        self.add("/command", [script.into_bytes(), quoted].concat());
        self.add("/account", account);
    }

    /// Writes the archive that the kernel unpacks. Everything in it may be read and run by all.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        const DIRECTORY: u32 = 0o040_755;
        const FILE: u32 = 0o100_755;
        let mut entries = BTreeMap::new();
        for (path, content) in &self.0 {
            entries.extend(path.ancestors().map(|above| (above, (DIRECTORY, &[][..]))));
            entries.insert(path, (FILE, content));
        }
        let mut archive = BufWriter::new(File::create(path)?);
        for (path, (mode, content)) in entries {
            let name = path.to_str().ok_or(io::ErrorKind::InvalidFilename)?;
            let len = u32::try_from(content.len()).map_err(|_| io::ErrorKind::FileTooLarge)?;
            let header = cpio::NewcBuilder::new(name).mode(mode);
            let mut entry = header.write(&mut archive, len);
            entry.write_all(content)?;
            entry.finish()?;
        }
        cpio::newc::trailer(archive)?.flush()
    }
}

/// The shared libraries of a program, with its loader. A static one has none.
fn libraries(program: &Path) -> io::Result<Vec<PathBuf>> {
    let listing = Command::new("ldd").arg("--").arg(program).output()?.stdout;
    let listing = String::from_utf8_lossy(&listing);
    let paths = listing.lines().filter_map(|line| {
        let (path, _address) = line[line.find('/')?..].rsplit_once(" (0x")?;
        Some(path.into())
    });
    Ok(paths.collect())
}
