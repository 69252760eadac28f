//! Failing disks, crashes and scarce memory. `strace` fails a system call, or kills the command at it.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Output, Stdio};

use crate::shell::{Shell, assert_has, printed, wait_until};

const KEYGEN: &str = "keygen --level 1 --format raw";
const REPLACE: &str = "keygen --level 1 --format raw --force --secret-key .id.key --public-key pub";
const RENAMES: &str = "?rename,?renameat,renameat2";
const UNLINKS: &str = "?unlink,unlinkat";

/// The command under `strace` with these options.
fn traced(shell: &Shell, options: &str, arguments: &str) -> Command {
    let line = format!("-f -qq -o /dev/null {options}");
    let bike = [env!("CARGO_BIN_EXE_bike")];
    let words = line.split_whitespace().chain(bike);
    shell.program("strace", words.chain(arguments.split_whitespace()))
}

fn run(mut command: Command) -> Output {
    command.output().expect("`strace` is installed")
}

/// Runs a command that must fail, whatever it leaves, and returns its messages.
#[track_caller]
fn failure(command: Command) -> String {
    let output = run(command);
    let messages = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{messages}");
    messages
}

fn with_pair() -> Shell {
    let shell = Shell::new();
    shell.ok(REPLACE);
    shell
}

/// The names in the directory that start so.
fn names(shell: &Shell, start: &str) -> Vec<String> {
    let entries = fs::read_dir(shell.path("")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with(start)).collect()
}

/// The manual's line for going back to the old files.
fn recovery() -> &'static str {
    let manual = include_str!("../../../../../docs/command.md");
    let (_, section) = manual.split_once("### After `kill -9`").unwrap();
    let (_, block) = section.split_once("```sh\n").unwrap();
    block.split_once("```").unwrap().0
}

/// Kills a `keygen --force` as it begins its `nth` flush, and tells if it had so many.
fn kill_at_flush(shell: &Shell, nth: usize, options: &str) -> bool {
    let options = format!("{options} -e inject=fsync:signal=KILL:when={nth}");
    let output = run(traced(shell, &options, REPLACE));
    let was_killed = output.status.signal() == Some(libc::SIGKILL);
    assert!(was_killed || output.status.success(), "{output:?}");
    was_killed
}

#[test]
fn the_manuals_line_brings_a_hidden_key_back_after_a_kill_at_any_step() {
    // With hard links, and as on a file system that has none.
    for options in ["", "-e inject=linkat:error=EPERM"] {
        let mut restored = 0;
        for nth in 1.. {
            let shell = with_pair();
            let before = shell.contents();
            let old = shell.read(".id.key");
            if !kill_at_flush(&shell, nth, options) {
                break;
            }
            let was_replaced = shell.read(".id.key") != old;
            let has_finished = !shell.path(".bike-old").exists();
            let recovered = shell.script(recovery()).output().unwrap();
            assert_eq!(recovered.status.success(), !has_finished, "{recovered:?}");
            assert!(shell.is_pair(".id.key", "pub"), "flush {nth}");
            if !has_finished {
                for name in [names(&shell, ".bike-new-"), names(&shell, ".bike-lock")].concat() {
                    fs::remove_file(shell.path(&name)).unwrap();
                }
                assert!(shell.contents() == before, "flush {nth}");
                assert_eq!(shell.mode(".id.key"), 0o600);
                restored += usize::from(was_replaced);
            }
        }
        assert!(restored >= 2, "{options}: {restored}");
    }
}

#[test]
fn the_manuals_line_goes_back_by_one_command_and_deletes_no_earlier_key() {
    let shell = with_pair();
    let first = shell.read(".id.key");
    assert!(kill_at_flush(&shell, 4, ""));
    let second = shell.read(".id.key");
    assert!(kill_at_flush(&shell, 4, ""));
    assert!(first != second && shell.read(".id.key") != second);
    printed(shell.script(recovery()).output().unwrap());
    assert!(shell.read(".id.key") == second);
    let earlier = &names(&shell, ".bike-earlier-")[0];
    assert!(shell.read(&format!("{earlier}/.id.key")) == first);

    // Once the command has been run to its end, the line does nothing.
    assert!(kill_at_flush(&shell, 4, ""));
    assert_has(&shell.says(REPLACE), "are kept in ");
    let before = shell.contents();
    assert!(!shell.script(recovery()).output().unwrap().status.success());
    assert!(shell.contents() == before);
}

#[test]
fn everything_is_flushed_after_the_last_rename_and_a_batch_only_then() {
    let (shell, log) = (Shell::new(), tempfile::NamedTempFile::new().unwrap());
    let calls = |arguments: &str| {
        let log = log.path();
        let options = format!("-o {} -e trace={RENAMES},fsync,syncfs", log.display());
        printed(run(traced(&shell, &options, arguments)));
        let letters = [("rename", 'r'), ("fsync(", 'f'), ("syncfs(", 'S')];
        let letter = |line: &str| Some(letters.iter().find(|(call, _)| line.contains(call))?.1);
        String::from_iter(fs::read_to_string(log).unwrap().lines().filter_map(letter))
    };
    // The file system, the directory, and the one that it was made in.
    let keygen = format!("{KEYGEN} --count 3 --out-dir keys");
    assert_eq!(calls(&keygen), "rrrrrrSff");
    assert_eq!(calls("encaps --in-dir keys --out-dir keys"), "rrrrrrSf");
    assert_eq!(calls("decaps --in-dir keys --out-dir ss"), "rrrSff");
    assert_eq!(calls(REPLACE), "frfrf");
}

#[test]
fn a_flush_that_fails_takes_everything_back() {
    let shell = with_pair();
    let keygen = format!("{KEYGEN} --count 3 --out-dir new/keys");
    let mut batch = traced(&shell, "-e inject=syncfs:error=EIO", &keygen);
    assert_has(&shell.failure_of(&mut batch), "Input/output error");
    for nth in 1..=6 {
        let options = format!("-e inject=fsync:error=EIO:when={nth}");
        let line = shell.failure_of(&mut traced(&shell, &options, REPLACE));
        assert_has(&line, "Input/output error");
    }
}

#[test]
fn old_keys_that_cannot_be_deleted_are_named() {
    let shell = with_pair();
    let old = shell.read(".id.key");
    let options = format!("-e inject={UNLINKS}:error=EIO");
    let message = failure(traced(&shell, &options, REPLACE));
    assert_has(&message, "new files are in place, but old ones are left in");
    let left = &names(&shell, ".bike-gone-")[0];
    assert_has(&message, left);
    assert!(shell.read(&format!("{left}/.id.key")) == old);
    assert!(shell.read(".id.key") != old && shell.is_pair(".id.key", "pub"));
}

#[test]
fn what_cannot_be_taken_back_is_named() {
    let shell = with_pair();
    let old = shell.read(".id.key");
    let kept = ".bike-old/.id.key";
    let path = shell.path("").canonicalize().unwrap().join(kept);
    let options = format!("-P {} -e inject={RENAMES}:error=EIO", path.display());
    let keygen = format!("{KEYGEN} --force --secret-key .id.key --public-key /dev/full");
    let message = failure(traced(&shell, &options, &keygen));
    assert_has(&message, "could not put back");
    assert_has(&message, kept);
    assert!(shell.read(kept) == old);

    let options = format!("-e inject=syncfs:signal=TERM -e inject={UNLINKS}:error=EIO");
    let keygen = format!("{KEYGEN} --count 3 --out-dir .");
    let message = String::from_utf8(run(traced(&shell, &options, &keygen)).stderr).unwrap();
    assert_has(&message, "0001.key and 5 more");
    assert!(message.ends_with("bike: interrupted\n"), "{message}");
}

#[test]
fn without_locks_files_are_made_but_not_replaced() {
    let shell = Shell::new();
    let keygen = || traced(&shell, "-e inject=flock:error=ENOLCK", REPLACE);
    printed(run(keygen()));
    assert_has(&shell.failure_of(&mut keygen()), "without locks");
}

#[test]
fn no_secret_is_written_to_a_file_that_stays_readable() {
    let shell = Shell::with_exchange(1);
    shell.write("open", "");
    shell.set_mode("open", 0o644);
    // Another user's file, and a file system that only pretends.
    for (answer, cause) in [
        ("error=EPERM", "not permitted"),
        ("retval=0", "ignores modes"),
    ] {
        let options = format!("-e inject=fchmod:{answer}");
        let mut encaps = traced(&shell, &options, "encaps --public-key pub --ciphertext new");
        let line = shell.failure_of(encaps.stdout(fs::File::create(shell.path("open")).unwrap()));
        assert_has(&line, "standard output: will not write a secret");
        assert_has(&line, cause);
    }
}

/// Lowers a running batch's limit on memory to what `limit` makes of its present use.
fn starve(shell: &Shell, limit: fn(usize) -> usize) -> String {
    let mut keygen = shell.command(&format!("{KEYGEN} --force --count 20000 --out-dir ."));
    // Each batch then asks the kernel for memory, and meets the limit at once.
    keygen
        .env("MALLOC_MMAP_THRESHOLD_", "1024")
        .env("MALLOC_TOP_PAD_", "0");
    let mut child = keygen.stderr(Stdio::piped()).spawn().unwrap();
    wait_until(&mut child, || shell.path("00100.pub").exists());
    let used = crate::shell::memory(&child, "VmData").unwrap();
    let options = format!("--pid={} --data={}", child.id(), limit(used));
    let mut prlimit = shell.program("prlimit", options.split(' '));
    printed(prlimit.output().unwrap());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn when_memory_runs_out_the_files_are_taken_back_or_else_named() {
    let shell = Shell::new();
    shell.write("00001.key", "precious");
    let before = shell.contents();
    let message = starve(&shell, |used| used - (1 << 20));
    assert_eq!(message, "bike: out of memory; no file was changed\n");
    assert!(shell.contents() == before);

    let message = starve(&shell, |_| 1);
    let directory = shell.path("").canonicalize().unwrap();
    assert_has(&message, "out of memory; new files are left in ");
    assert_has(&message, directory.to_str().unwrap());
    assert_has(&message, ".bike-old");
    assert_eq!(shell.read(".bike-old/00001.key"), b"precious");
}
