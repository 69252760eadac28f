//! A scratch directory in which to run the command.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use base64ct::{Base64, Encoding};
use bike_cli::format::Object;
use bike_core::Item;
use tempfile::TempDir;

pub const SEED: [u8; 64] = *b"Sixty-four bytes from which every test derives the same key pair";

pub struct Shell(TempDir);

impl Shell {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the pair of [`SEED`] in `key` and `pub`, and a ciphertext in `ct` for the secret in `ss`.
    pub fn with_exchange(level: u8) -> Self {
        Self::with_exchange_of("5.1", level)
    }

    pub fn with_exchange_of(spec: &str, level: u8) -> Self {
        let shell = Self::new();
        shell.write("seed", SEED);
        shell.ok(&format!(
            "keygen --spec {spec} --level {level} --seed-file seed --secret-key key --public-key pub"
        ));
        shell.ok("encaps --public-key pub --ciphertext ct --shared-secret ss");
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    #[cfg(unix)]
    pub fn mode(&self, name: &str) -> u32 {
        self.path(name).metadata().unwrap().permissions().mode() & 0o777
    }

    #[cfg(unix)]
    pub fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), PermissionsExt::from_mode(mode)).unwrap();
    }

    /// The names in the directory and below it, each with its content if it is a file.
    pub fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let (mut found, mut directories) = (BTreeMap::new(), vec![self.path("")]);
        while let Some(directory) = directories.pop() {
            for entry in fs::read_dir(directory).unwrap().map(Result::unwrap) {
                if entry.file_type().unwrap().is_dir() {
                    directories.push(entry.path());
                }
                found.insert(entry.path(), fs::read(entry.path()).ok());
            }
        }
        found
    }

    /// Whether these files are the two halves of one key pair.
    #[track_caller]
    pub fn is_pair(&self, secret: &str, public: &str) -> bool {
        let [secret, public] =
            [secret, public].map(|name| Object::parse(&self.read(name), None).unwrap().0);
        (secret.item(), public.item()) == (Item::SecretKey, Item::PublicKey)
            && secret.public_bytes() == public.public_bytes()
    }

    /// `bike` with these arguments, on a machine that seems to have no board.
    pub fn command(&self, arguments: &str) -> Command {
        self.program(env!("CARGO_BIN_EXE_bike"), arguments.split_whitespace())
    }

    pub fn program<'a>(&self, name: &str, arguments: impl IntoIterator<Item = &'a str>) -> Command {
        let mut command = Command::new(name);
        command.args(arguments).current_dir(self.0.path());
        command.env("BIKE_XDMA_SYSFS", self.0.path());
        command.env_remove("BIKE_SERIAL_PORT");
        command
    }

    /// Runs a command that must succeed, and returns what it printed.
    #[track_caller]
    pub fn bytes(&self, arguments: &str) -> Vec<u8> {
        printed(self.command(arguments).output().unwrap())
    }

    #[track_caller]
    pub fn ok(&self, arguments: &str) -> String {
        String::from_utf8(self.bytes(arguments)).unwrap()
    }

    /// Runs a command that must succeed, and returns its messages.
    #[track_caller]
    pub fn says(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        let messages = String::from_utf8(output.stderr.clone()).unwrap();
        printed(output);
        messages
    }

    /// A line for `sh`, in which `$0` is the command.
    pub fn script(&self, line: &str) -> Command {
        self.program("sh", ["-c", line, env!("CARGO_BIN_EXE_bike")])
    }

    #[track_caller]
    pub fn piped(&self, input: &[u8], arguments: &str) -> Vec<u8> {
        let mut command = self.command(arguments);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = child.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        printed(child.wait_with_output().unwrap())
    }

    /// Runs a command that must fail and change no file, and returns its one line.
    #[track_caller]
    pub fn fails(&self, arguments: &str) -> String {
        self.failure_of(&mut self.command(arguments))
    }

    #[track_caller]
    pub fn failure_of(&self, command: &mut Command) -> String {
        let message = self.stopped(command, 1);
        let line = message.strip_prefix("bike: ").unwrap();
        assert_eq!(line.lines().count(), 1, "{message}");
        line.trim_end().to_owned()
    }

    /// Runs a command whose usage is wrong, and returns its message.
    #[track_caller]
    pub fn misused(&self, arguments: &str) -> String {
        self.stopped(&mut self.command(arguments), 2)
    }

    #[track_caller]
    fn stopped(&self, command: &mut Command, status: i32) -> String {
        let before = self.contents();
        let output = command.output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{command:?}: {message}");
        assert!(output.stdout.is_empty(), "{command:?} printed something");
        assert!(self.contents() == before, "{command:?} changed a file");
        message
    }
}

#[track_caller]
pub fn printed(output: Output) -> Vec<u8> {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{}: {message}", output.status);
    output.stdout
}

/// Fails if the command ends first.
#[cfg(target_os = "linux")]
pub fn wait_until(child: &mut std::process::Child, holds: impl Fn() -> bool) {
    while !holds() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}

/// A figure of a running command's memory in bytes, such as `VmHWM`, the most that it has held.
#[cfg(target_os = "linux")]
pub fn memory(child: &std::process::Child, figure: &str) -> Option<usize> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with(figure))?;
    Some(1024 * line.split_whitespace().nth(1)?.parse::<usize>().unwrap())
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in {text:?}");
}

/// As PowerShell's `>` writes text.
pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(unit).collect()
}

pub fn pem(label: &str, der: &[u8]) -> String {
    let body = Base64::encode_string(der);
    format!("-----BEGIN {label}-----\n{body}\n-----END {label}-----\n")
}
