//! A signal leaves all of a command's files or none, and then the command dies of it.

use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Instant;

use libc::{SIGCHLD, SIGCONT, SIGHUP, SIGINT, SIGKILL, SIGPIPE, SIGSTOP, SIGSYS, SIGTERM};
use libc::{SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH, SIGXFSZ};

use crate::shell::{Shell, memory, printed, wait_until};

const INTERRUPTED: &str = "bike: interrupted; no file was changed\n";
const KEYGEN: &str = "keygen --level 1 --format raw";

/// All that can be caught and would end a process. Two more become the errors of a write.
fn ending_signals() -> impl Iterator<Item = i32> {
    let harmless = [
        SIGCHLD, SIGCONT, SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH,
    ];
    let signals = (1..=SIGSYS).chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
    signals.filter(move |signal| {
        !harmless.contains(signal) && ![SIGKILL, SIGPIPE, SIGXFSZ].contains(signal)
    })
}

/// The command with no signal ignored, however the tests were started, and with no core file.
fn exposed(shell: &Shell, arguments: &str) -> Command {
    with_core_limit(shell, "0", arguments)
}

fn with_core_limit(shell: &Shell, limit: &str, arguments: &str) -> Command {
    let mut command = shell.script(&format!(
        "ulimit -c {limit}; exec env --default-signal \"$0\" {arguments}"
    ));
    command.stderr(Stdio::piped());
    command
}

#[allow(unsafe_code)]
fn send(child: &Child, signal: i32) {
    // SAFETY: this takes no pointer. The child has not been waited for, so the number is still its.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}

#[track_caller]
fn assert_interrupted(child: Child, signal: i32) {
    let output = child.wait_with_output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.signal(), &*message),
        (Some(signal), INTERRUPTED)
    );
    assert!(!output.status.core_dumped(), "signal {signal}");
}

/// A stream that takes no more bytes, and its reader.
fn blocked_stream() -> (OwnedFd, UnixStream) {
    let (mut writer, reader) = UnixStream::pair().unwrap();
    writer.set_nonblocking(true).unwrap();
    while writer.write(&[0; 4096]).is_ok() {}
    writer.set_nonblocking(false).unwrap();
    (writer.into(), reader)
}

/// Starts a `keygen --force` that has replaced `key`, and waits for ever to print the public key.
fn stuck_halfway(shell: &Shell) -> (Child, UnixStream) {
    let (old, (stream, reader)) = (shell.read("key"), blocked_stream());
    let mut keygen = with_core_limit(
        shell,
        "$(ulimit -Hc)",
        &format!("{KEYGEN} --force --secret-key key --public-key -"),
    );
    let mut child = keygen.stdout(stream).spawn().unwrap();
    wait_until(&mut child, || shell.read("key") != old);
    (child, reader)
}

#[test]
fn every_signal_brings_the_old_key_back_while_standard_output_is_blocked() {
    let shell = Shell::with_exchange(1);
    let before = shell.contents();
    for signal in ending_signals() {
        let (child, _reader) = stuck_halfway(&shell);
        send(&child, signal);
        assert_interrupted(child, signal);
        assert!(shell.contents() == before, "signal {signal}");
    }
}

#[test]
fn a_million_keys_are_begun_at_once_and_taken_back_under_a_hail_of_signals() {
    let shell = Shell::new();
    let keygen = format!("{KEYGEN} --count 1000000 --out-dir new/keys");
    let mut child = exposed(&shell, &keygen).spawn().unwrap();
    wait_until(&mut child, || shell.path("new/keys/0000200.pub").exists());
    assert!(memory(&child, "VmHWM").unwrap() < 64 << 20);
    while child.try_wait().unwrap().is_none() {
        send(&child, SIGINT);
        thread::yield_now();
    }
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
    assert_eq!(shell.contents().len(), 0);
}

#[test]
#[allow(unsafe_code)]
fn ctrl_c_ends_a_shells_loop() {
    let shell = Shell::new();
    // The second round is short, so that a loop that goes on is seen to.
    let line = format!("for n in 1000000 1; do \"$0\" {KEYGEN} --count $n --out-dir $n; done");
    let bike = env!("CARGO_BIN_EXE_bike");
    let mut bash = shell.program("env", ["--default-signal", "bash", "-c", &line, bike]);
    let mut child = bash
        .process_group(0)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    wait_until(&mut child, || shell.path("1000000/0000001.pub").exists());
    // SAFETY: this takes no pointer. The group is the child's own, and it has not been waited for.
    assert_eq!(unsafe { libc::killpg(child.id() as i32, SIGINT) }, 0);
    assert_interrupted(child, SIGINT);
    assert_eq!(shell.contents().len(), 0);
}

#[test]
fn a_command_that_waits_for_its_turn_can_be_stopped() {
    let shell = Shell::with_exchange(1);
    let (first, _reader) = stuck_halfway(&shell);
    let keygen = format!("{KEYGEN} --secret-key new --public-key new.pub");
    let mut second = exposed(&shell, &keygen).spawn().unwrap();
    let mut start = [0; 13];
    std::io::Read::read_exact(second.stderr.as_mut().unwrap(), &mut start).unwrap();
    assert_eq!(&start, b"bike: waiting");
    send(&second, SIGTERM);
    assert_eq!(second.wait().unwrap().signal(), Some(SIGTERM));
    send(&first, SIGTERM);
    assert_interrupted(first, SIGTERM);
    assert_eq!(shell.contents().len(), 5);
}

#[test]
fn a_signal_that_was_to_be_ignored_is() {
    let shell = Shell::new();
    let line = format!("trap '' HUP; exec \"$0\" {KEYGEN} --count 200 --out-dir keys");
    let mut child = shell.script(&line).stderr(Stdio::piped()).spawn().unwrap();
    wait_until(&mut child, || shell.path("keys/0001.pub").exists());
    send(&child, SIGHUP);
    printed(child.wait_with_output().unwrap());
    assert_eq!(shell.contents().len(), 401);
}

/// Sends each signal at `moments` times, spread over a whole run and a little beyond.
fn sweep(signals: &[i32], moments: u32) {
    let shell = Shell::new();
    let keygen = format!("{KEYGEN} --count 20 --out-dir keys");
    shell.ok(&keygen);
    shell.ok("encaps --in-dir keys --out-dir keys");
    let fresh = format!("{KEYGEN} --count 20 --out-dir new/keys");
    // With the number of files that each replaces, and of names that it adds.
    for (arguments, replaced, added) in [
        (
            format!("{KEYGEN} --force --secret-key keys/0001.key --public-key keys/0001.pub"),
            2,
            0,
        ),
        (format!("{keygen} --force"), 40, 0),
        (fresh, 0, 42),
        ("encaps --force --in-dir keys --out-dir keys".into(), 40, 0),
        ("decaps --in-dir keys --out-dir new".into(), 0, 21),
    ] {
        let start = Instant::now();
        printed(exposed(&shell, &arguments).output().unwrap());
        let (whole, mut outcomes) = (start.elapsed(), [0; 3]);
        for (&signal, moment) in signals
            .iter()
            .flat_map(|s| (0..moments).map(move |m| (s, m)))
        {
            std::fs::remove_dir_all(shell.path("new")).ok();
            let before = shell.contents();
            let child = exposed(&shell, &arguments).spawn().unwrap();
            thread::sleep(whole.mul_f32(1.2) * moment / moments);
            send(&child, signal);
            let (output, after) = (child.wait_with_output().unwrap(), shell.contents());
            let changed = before
                .iter()
                .filter(|&(name, old)| after[name] != *old)
                .count();
            let (changes, was_caught) = (
                (changed, after.len() - before.len()),
                output.stderr == INTERRUPTED.as_bytes(),
            );
            let is_all = changes == (replaced, added) && !was_caught;
            let is_none = changes == (0, 0) && !output.status.success();
            assert!(
                is_all || is_none,
                "{arguments}: signal {signal} left {changes:?}"
            );
            outcomes[usize::from(was_caught) + 2 * usize::from(is_all)] += 1;
        }
        println!("{arguments}: not begun, taken back, finished: {outcomes:?}");
    }
}

#[test]
fn a_signal_at_any_moment_leaves_all_files_or_none() {
    sweep(&[SIGHUP, libc::SIGQUIT], 6);
}

mod long {
    use super::*;

    #[test]
    #[ignore = "long"]
    fn every_signal_at_many_moments_leaves_all_files_or_none() {
        sweep(
            &Vec::from_iter(ending_signals().chain([SIGPIPE, SIGXFSZ])),
            12,
        );
    }
}
