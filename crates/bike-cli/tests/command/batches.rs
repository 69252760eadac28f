//! `encaps` and `decaps` for directories of keys.

use std::collections::HashSet;
use std::fs;

use crate::shell::{Shell, assert_has};

const ENCAPS: &str = "encaps --in-dir keys --out-dir sent";
const DECAPS: &str = "decaps --in-dir keys --in-dir sent --out-dir received";

fn with_keys(count: usize) -> Shell {
    let shell = Shell::new();
    shell.ok(&format!(
        "keygen --level 1 --format raw --count {count} --out-dir keys"
    ));
    shell
}

/// Both sides have the same `count` secrets under the same names, and no two are equal.
#[track_caller]
fn assert_secrets_agree(shell: &Shell, count: usize) {
    let entries = fs::read_dir(shell.path("received")).unwrap();
    let secrets = HashSet::<Vec<u8>>::from_iter(entries.map(|entry| {
        let name = entry.unwrap().file_name();
        let [sent, received] =
            ["sent", "received"].map(|side| fs::read(shell.path(side).join(&name)).unwrap());
        assert!(sent == received && sent.len() == 32, "{name:?}");
        sent
    }));
    assert_eq!(secrets.len(), count);
}

#[test]
fn levels_versions_and_formats_may_be_mixed_and_names_are_kept() {
    let shell = with_keys(66);
    for (name, options) in [
        ("0002x", "--level 3 --format der"),
        ("0003.a.b", "--level 1 --spec 5.2"),
        ("0003.c", "--level 5 --spec 5.2"),
        ("-é", "--level 1 --format oqs-provider"),
    ] {
        shell.ok(&format!(
            "keygen {options} --secret-key keys/{name}.key --public-key keys/{name}.pub"
        ));
    }
    shell.write("keys/notes.txt", "no key");
    shell.write("keys/._0001.pub", "what macOS leaves");
    assert_has(&shell.says(ENCAPS), "written to sent: 70");
    assert_has(&shell.says(DECAPS), "written to received: 70");
    assert_secrets_agree(&shell, 70);
    for name in ["0066", "0002x", "0003.a.b"] {
        let decaps = format!("decaps --secret-key keys/{name}.key --ciphertext sent/{name}.ct");
        let secret = shell.bytes(&format!("{decaps} --shared-secret -"));
        assert_eq!(secret, shell.read(&format!("sent/{name}.ss")));
    }
    #[cfg(unix)]
    for name in ["sent/0001.ss", "received/0001.ss"] {
        assert_eq!(shell.mode(name), 0o600);
    }
}

#[test]
fn one_bad_file_after_the_first_batch_takes_everything_back() {
    let shell = with_keys(66);
    shell.ok(ENCAPS);
    assert_has(&shell.fails(ENCAPS), "0001.ct: already exists");
    shell.write("keys/0066.pub", "");
    for command in [
        &format!("{ENCAPS} --force"),
        "encaps --in-dir keys --out-dir new/sent",
    ] {
        assert_has(&shell.fails(command), "0066.pub: the file is empty");
    }
    shell.write("sent/0066.ct", [0xc5; 1572]);
    assert_has(&shell.fails(DECAPS), "0066.ct: truncated");
}

#[test]
fn files_that_do_not_pair_up_are_named() {
    let shell = with_keys(3);
    assert_has(
        &shell.fails("encaps --in-dir . --out-dir sent"),
        "no public key",
    );
    assert_has(
        &shell.fails("encaps --in-dir absent --out-dir sent"),
        "absent: ",
    );
    assert_has(
        &shell.fails("decaps --in-dir keys --out-dir new"),
        "NAME.ct",
    );
    shell.ok(ENCAPS);
    assert_has(
        &shell.fails("decaps --in-dir sent --out-dir new"),
        "its key, 0001.key",
    );
    assert_has(
        &shell.fails("encaps --in-dir keys --out-dir keys/0001.key"),
        "not a directory",
    );

    shell.write("sent/0002.key", shell.read("keys/0001.key"));
    assert_has(&shell.fails(DECAPS), "0002.key: has the same name as keys");
    for name in ["sent/0002.key", "sent/0003.ct"] {
        fs::remove_file(shell.path(name)).unwrap();
    }
    let message = shell.says(&format!("{DECAPS} --in-dir ./keys"));
    assert_has(&message, "keys that have no ciphertext: 1");
    assert_secrets_agree(&shell, 2);
    assert_has(&shell.misused("encaps --in-dir keys"), "--out-dir");
    assert_has(
        &shell.misused(&format!("{DECAPS} --shared-secret a")),
        "cannot be used",
    );
}

#[cfg(unix)]
#[test]
fn a_link_from_an_output_to_an_input_costs_no_key() {
    let shell = with_keys(2);
    shell.ok(ENCAPS);
    fs::create_dir(shell.path("received")).unwrap();
    std::os::unix::fs::symlink("../keys/0002.key", shell.path("received/0001.ss")).unwrap();
    assert_has(
        &shell.fails(&format!("{DECAPS} --force")),
        "is also an input",
    );
}

#[cfg(unix)]
#[test]
fn a_link_to_another_directory_is_written_through() {
    let shell = with_keys(2);
    fs::create_dir(shell.path("sent")).unwrap();
    shell.write("far", "precious");
    std::os::unix::fs::symlink("../far", shell.path("sent/0001.ss")).unwrap();
    shell.ok(&format!("{ENCAPS} --force"));
    assert_eq!((shell.read("far").len(), shell.mode("far")), (32, 0o600));
}

#[cfg(target_os = "linux")]
mod long {
    use super::*;

    fn peak_memory(shell: &Shell, arguments: &str) -> usize {
        let (mut child, mut peak) = (shell.command(arguments).spawn().unwrap(), None);
        while child.try_wait().unwrap().is_none() {
            peak = crate::shell::memory(&child, "VmHWM").or(peak);
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        assert!(child.wait().unwrap().success());
        peak.unwrap()
    }

    #[test]
    #[ignore = "writes 550,000 files"]
    fn ten_times_as_many_keys_take_only_the_memory_of_their_names() {
        /// For each key, up to three names, each with a pointer and the allocator's smallest block.
        const ALLOWANCE: usize = 3 * 64;
        let [few, many] = [10_000, 100_000].map(|count| {
            let shell = Shell::new();
            let keygen = format!("keygen --level 1 --count {count} --out-dir keys");
            let peaks = [&keygen, ENCAPS, DECAPS].map(|command| peak_memory(&shell, command));
            assert_secrets_agree(&shell, count);
            println!("{count} keys: keygen, encaps and decaps held {peaks:?} bytes");
            peaks
        });
        for (few, many) in few.into_iter().zip(many) {
            assert!(many < few + 90_000 * ALLOWANCE, "from {few} to {many}");
        }
    }
}
