//! A directory in which age and the plugin run, and the steps that several tests take.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use age_core::format::{FileKey, Stanza};
use age_plugin_bike::{Identity, parse_identities};
use tempfile::TempDir;

static AGE: LazyLock<String> = LazyLock::new(|| {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/find-age.sh");
    let found = Command::new(script).stderr(Stdio::inherit()).output();
    let found = found.unwrap();
    assert!(found.status.success(), "these tests need age");
    String::from_utf8(found.stdout).unwrap().trim_end().into()
});

pub struct Shell(TempDir);

impl Shell {
    /// Makes `NAME.key` and `NAME.pub` for each name.
    pub fn with_keys(names: &[&str]) -> Self {
        let shell = Self(TempDir::new().unwrap());
        for name in names {
            shell.run(&format!("age-plugin-bike --generate --output {name}.key"));
            shell.run(&format!(
                "age-plugin-bike --recipient {name}.key > {name}.pub"
            ));
        }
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

    pub fn identity(&self, name: &str) -> Identity {
        let file = self.read(&format!("{name}.key"));
        parse_identities(&file).unwrap().remove(0)
    }

    /// A command that finds the plugin on its path, and age in `$AGE`.
    pub fn command(&self, script: &str) -> Command {
        let programs = Path::new(env!("CARGO_BIN_EXE_age-plugin-bike")).parent();
        let path = format!(
            "{}:{}",
            programs.unwrap().display(),
            env::var("PATH").unwrap()
        );
        let script = format!(r#"age() {{ "$AGE" "$@"; }}; {script}"#);
        let mut command = Command::new("bash");
        command.args(["-euo", "pipefail", "-c", &script]);
        command
            .current_dir(&self.0)
            .env("PATH", path)
            .env("AGE", &*AGE);
        command
    }

    /// Expects success, and gives standard output.
    #[track_caller]
    pub fn run(&self, script: &str) -> Vec<u8> {
        let Output {
            status,
            stdout,
            stderr,
        } = self.command(script).output().unwrap();
        assert!(
            status.success(),
            "{script}: {}",
            String::from_utf8_lossy(&stderr)
        );
        stdout
    }

    /// Expects status 1, no output, and a message that holds `cause`.
    #[track_caller]
    pub fn fails(&self, script: &str, cause: &str) {
        let Output {
            status,
            stdout,
            stderr,
        } = self.command(script).output().unwrap();
        let message = String::from_utf8_lossy(&stderr);
        assert_eq!(
            (status.code(), stdout.len()),
            (Some(1), 0),
            "{script}: {message}"
        );
        assert!(message.contains(cause), "{script}: {message}");
    }
}

/// The identity whose seed is 32 of this byte.
pub fn identity(byte: u8) -> Identity {
    bike_hybrid::keypair_from_seed(&[byte; 32]).0.into()
}

/// The same bytes each time.
pub fn noise(len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    fastrand::Rng::with_seed(len as u64).fill(&mut bytes);
    bytes
}

/// Bech32 as age's own crates write it.
pub fn spell(prefix: &str, bytes: &[u8]) -> String {
    let text = age_core::primitives::bech32_encode(bech32::Hrp::parse(prefix).unwrap(), bytes);
    if prefix.starts_with("AGE") {
        text.to_uppercase()
    } else {
        text
    }
}

pub fn decrypt(identity: &Identity, file: &[u8]) -> Result<Vec<u8>, String> {
    let mut content = Vec::new();
    let mut stream = identity.decrypt(file).map_err(|error| error.to_string())?;
    stream
        .read_to_end(&mut content)
        .map_err(|error| error.to_string())?;
    Ok(content)
}

/// A file whose stanzas have been through `edit`, under a header that is authenticated all the same.
pub fn encrypt_edited(to: &Identity, content: &[u8], edit: impl Fn(&mut Vec<Stanza>)) -> Vec<u8> {
    struct Edited<F>(age_plugin_bike::Recipient, F);

    impl<F: Fn(&mut Vec<Stanza>)> age::Recipient for Edited<F> {
        fn wrap_file_key(
            &self,
            file_key: &FileKey,
        ) -> Result<(Vec<Stanza>, std::collections::HashSet<String>), age::EncryptError> {
            let (mut stanzas, labels) = self.0.wrap_file_key(file_key)?;
            self.1(&mut stanzas);
            Ok((stanzas, labels))
        }
    }

    age::encrypt(&Edited(to.to_public(), edit), content).unwrap()
}
