//! Terminals, descriptors, closed pipes and full disks.

use std::fs::{self, File};
use std::io::Read;
use std::process::Stdio;

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::shell::{Shell, assert_has, printed, wait_until};

/// A pseudo-terminal: its screen, and the end that a program writes to.
fn terminal() -> (File, Stdio) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = openpt(flags).unwrap();
    unlockpt(&screen).unwrap();
    let end = ioctl_tiocgptpeer(&screen, flags).unwrap();
    (screen.into(), end.into())
}

/// Reads until the other end is closed, which a terminal reports as an error.
fn shown(mut screen: File) -> String {
    let mut text = String::new();
    screen.read_to_string(&mut text).unwrap_err();
    text
}

#[test]
fn a_terminal_gets_text_and_no_binary() {
    let shell = Shell::with_exchange(1);
    for command in [
        "convert key - --format der",
        "convert ct /dev/stdout",
        "encaps --public-key pub --ciphertext - --shared-secret new",
        "decaps --secret-key key --ciphertext ct --shared-secret -",
    ] {
        let (screen, end) = terminal();
        let line = shell.failure_of(shell.command(command).stdout(end));
        assert_has(&line, "will not write binary to a terminal");
        assert_eq!(shown(screen), "");
    }

    let (screen, end) = terminal();
    let decaps = "decaps --secret-key key --ciphertext ct";
    printed(shell.command(decaps).stdout(end).output().unwrap());
    assert_eq!(shown(screen).trim_end(), hex::encode(shell.read("ss")));
}

#[test]
fn progress_shows_on_a_terminal_only() {
    let shell = Shell::new();
    for (command, bar) in [
        ("bench --level 1 --seconds 0", "Measuring ["),
        (
            "keygen --level 1 --count 2 --out-dir . --force",
            "Making keys [",
        ),
        ("encaps --in-dir . --out-dir . --force", "Encapsulating ["),
        ("decaps --in-dir . --out-dir . --force", "Decapsulating ["),
    ] {
        let (screen, end) = terminal();
        printed(shell.command(command).stderr(end).output().unwrap());
        assert_has(&shown(screen), bar);
        assert!(
            !shell
                .command(command)
                .output()
                .unwrap()
                .stderr
                .contains(&b'\r')
        );
    }
}

#[test]
fn a_closed_pipe_or_a_full_disk_is_an_error_and_takes_the_files_back() {
    let shell = Shell::with_exchange(1);
    for command in [
        "keygen --level 1 --force --secret-key key --public-key -",
        "encaps --public-key pub --ciphertext new",
        "decaps --secret-key key --ciphertext ct",
        "inspect pub",
        "kat --level 1 --count 1",
        "selftest",
        "bench --level 1 --seconds 0",
        "devices",
        "completions bash",
        "--help",
    ] {
        // A pipe's own reading end could live on for a moment in another test's child.
        let (ours, closed) = std::os::unix::net::UnixStream::pair().unwrap();
        ours.shutdown(std::net::Shutdown::Both).unwrap();
        let closed = std::os::fd::OwnedFd::from(closed);
        let line = shell.failure_of(shell.command(command).stdout(closed));
        assert_has(&line, "standard output: Broken pipe");

        let full = File::options().write(true).open("/dev/full").unwrap();
        let line = shell.failure_of(shell.command(command).stdout(full));
        assert_has(&line, "standard output: No space left");
    }
}

#[test]
fn a_file_that_does_not_fit_leaves_no_part_of_itself() {
    let shell = Shell::with_exchange(1);
    for command in [
        "keygen --force --secret-key key --public-key pub",
        "keygen --count 3 --out-dir new/keys",
    ] {
        let mut limited = shell.script(&format!("ulimit -f 2; exec \"$0\" {command}"));
        assert_has(&shell.failure_of(&mut limited), "File too large");
    }
}

#[test]
fn an_inherited_descriptor_is_written_where_it_stands() {
    let shell = Shell::with_exchange(1);
    let encaps = "\"$0\" encaps --public-key pub --ciphertext";
    for name in ["/dev/fd/3", "/proc/self/fd/3"] {
        let sent = printed(
            shell
                .script(&format!("{encaps} {name} 3>out"))
                .output()
                .unwrap(),
        );
        assert_eq!(
            shell.bytes("decaps --secret-key key --ciphertext out"),
            sent
        );
    }
    shell.write("log", "before\n");
    printed(
        shell
            .script("\"$0\" convert pub /dev/fd/3 3>>log")
            .output()
            .unwrap(),
    );
    assert_eq!(
        shell.read("log"),
        [b"before\n".to_vec(), shell.read("pub")].concat()
    );

    for (redirection, cause) in [
        ("3>&-", "is not open"),
        ("3>>pub", "an input"),
        ("3<key", "Bad file"),
    ] {
        let line =
            shell.failure_of(&mut shell.script(&format!("{encaps} /dev/fd/3 {redirection}")));
        assert_has(&line, cause);
    }
}

#[test]
fn a_file_that_the_shell_opened_is_made_private_for_a_secret_and_only_then() {
    let shell = Shell::with_exchange(1);
    let decaps = "decaps --secret-key key --ciphertext ct";
    for (arguments, mode) in [
        ("encaps --public-key pub --ciphertext new >out", 0o600),
        ("keygen --force --secret-key - --public-key new >out", 0o600),
        ("convert key - >>out", 0o600),
        ("convert key /dev/stdout >out", 0o600),
        ("convert key /dev/stderr 2>out", 0o600),
        (&format!("{decaps} >out"), 0o600),
        (&format!("{decaps} --shared-secret /dev/fd/3 3>out"), 0o600),
        ("convert pub - >out", 0o644),
        ("pubkey --secret-key key >out", 0o644),
    ] {
        let line = format!("umask 022; \"$0\" {arguments}");
        let output = shell.script(&line).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
        assert_eq!(shell.mode("out"), mode, "{arguments}");
        assert!(shell.read("out").len() >= 32);
        fs::remove_file(shell.path("out")).unwrap();
    }
}

#[test]
fn a_named_pipe_is_made_private_before_a_secret_waits_for_its_reader() {
    let shell = Shell::with_exchange(1);
    printed(shell.script("mkfifo -m 644 pipe").output().unwrap());
    let decaps = "decaps --secret-key key --ciphertext ct --shared-secret pipe";
    // Without the time limit, a pipe that stayed open to others would hang this test.
    let mut command = shell.script(&format!("exec timeout 60 \"$0\" {decaps}"));
    let mut child = command.spawn().unwrap();
    wait_until(&mut child, || shell.mode("pipe") == 0o600);
    assert_eq!(shell.read("pipe"), shell.read("ss"));
    assert!(child.wait().unwrap().success());
}
