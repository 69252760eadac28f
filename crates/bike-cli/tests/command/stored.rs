//! Keys and ciphertexts that released versions of `bike` wrote must open for good.
//!
//! `tests/stored/N` has the files of format N: those of 1 are from commit 17538d1, and those of 2
//! from c16edf5. They are never written again. Each is named `KIND.FORMAT`. Each key comes from the
//! `seed` beside it, and guards nothing.

use std::fs;
use std::path::Path;

use crate::shell::Shell;

/// The files of one key pair and one exchange.
struct Stored {
    shell: Shell,
    spec: &'static str,
    level: u8,
    /// Each file's kind and format.
    files: Vec<(String, String)>,
}

impl Stored {
    fn all() -> impl Iterator<Item = Self> {
        let folders = [
            ("1", "5.1", 16),
            ("2/v5.1", "5.1", 5),
            ("2/v5.2", "5.2", 12),
        ];
        folders.into_iter().flat_map(|(folder, spec, count)| {
            [1, 3, 5].map(|level| {
                let stored = Self::copy(folder, spec, level);
                assert_eq!(stored.files.len(), count, "{folder} at {level}");
                stored
            })
        })
    }

    fn copy(folder: &str, spec: &'static str, level: u8) -> Self {
        let (shell, mut files) = (Shell::new(), Vec::new());
        let folder = format!("tests/stored/{folder}/level-{level}");
        for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
            let file = file.unwrap();
            let name = file.file_name().into_string().unwrap();
            shell.write(&name, fs::read(file.path()).unwrap());
            files.extend(
                name.split_once('.')
                    .map(|(kind, format)| (kind.into(), format.into())),
            );
        }
        Self {
            shell,
            spec,
            level,
            files,
        }
    }

    /// The names and formats of the files whose kind starts so.
    fn of_kind(&self, start: &str) -> impl Iterator<Item = (String, &str)> {
        let files = self
            .files
            .iter()
            .filter(move |(kind, _)| kind.starts_with(start));
        files.map(|(kind, format)| (format!("{kind}.{format}"), &**format))
    }

    /// What a public key or a ciphertext in this format needs, since it may show no version.
    fn flag(&self, format: &str) -> &str {
        match (self.spec, format) {
            ("5.2", "raw" | "hex" | "base64") => "--spec 5.2",
            _ => "",
        }
    }

    #[track_caller]
    fn assert_prints(&self, command: &str, file: &str) {
        let is_equal = self.shell.bytes(command) == self.shell.read(file);
        assert!(is_equal, "v{} at {}: {command}", self.spec, self.level);
    }
}

#[test]
fn every_stored_secret_key_opens_every_stored_ciphertext() {
    for stored in Stored::all() {
        for (key, _) in stored.of_kind("secret") {
            for (ciphertext, format) in stored.of_kind("ciphertext") {
                let flag = stored.flag(format);
                let decaps = format!("decaps {flag} --secret-key {key} --ciphertext {ciphertext}");
                stored.assert_prints(&format!("{decaps} --shared-secret -"), "shared-secret");
            }
        }
    }
}

#[test]
fn every_stored_file_is_read_whole() {
    for stored in Stored::all() {
        for (name, format) in stored.of_kind("public") {
            let flag = stored.flag(format);
            stored.assert_prints(&format!("convert {name} - {flag}"), "public.pem");
        }
        for (name, _) in stored.of_kind("ciphertext") {
            stored.assert_prints(&format!("convert {name} - --format raw"), "ciphertext.raw");
        }
        for (name, _) in stored.of_kind("secret") {
            stored.assert_prints(&format!("convert {name} -"), "secret.pem");
            stored.assert_prints(&format!("pubkey --secret-key {name}"), "public.pem");
        }
    }
}

#[test]
fn a_stored_seed_gives_the_stored_keys() {
    for stored in Stored::all() {
        let Stored { spec, level, .. } = stored;
        for (public, format) in stored.of_kind("public") {
            let keygen = format!(
                "keygen --spec {spec} --level {level} --format {format} --seed-file seed --force"
            );
            let secret = format!("secret.{format}");
            stored.assert_prints(
                &format!("{keygen} --secret-key - --public-key new"),
                &secret,
            );
            assert!(
                stored.shell.read("new") == stored.shell.read(&public),
                "{keygen}"
            );
        }
    }
}
