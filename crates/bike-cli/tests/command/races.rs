//! Commands that take turns in a directory, and never wait for themselves.

use std::fs;
use std::process::{Output, Stdio};

use crate::shell::{Shell, assert_has, printed};

fn race(shell: &Shell, commands: [&str; 2]) -> [Output; 2] {
    let start = |arguments| {
        let mut command = shell.command(arguments);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().unwrap()
    };
    commands
        .map(start)
        .map(|child| child.wait_with_output().unwrap())
}

const KEYGEN: &str = "keygen --level 1 --format raw";

fn race_for_one_pair(rounds: usize) {
    let shell = Shell::new();
    let keygen = format!("{KEYGEN} --force --secret-key key --public-key pub");
    for round in 0..rounds {
        for output in race(&shell, [&keygen, &keygen]) {
            printed(output);
        }
        assert!(shell.is_pair("key", "pub"), "round {round}");
        assert_eq!(shell.contents().len(), 2);
    }
}

#[test]
fn two_forced_keygens_leave_one_whole_pair() {
    race_for_one_pair(50);
}

#[test]
fn without_force_one_wins_whole_and_the_other_fails() {
    for _ in 0..20 {
        let shell = Shell::new();
        let keygen = format!("{KEYGEN} --secret-key key --public-key pub");
        let mut codes = race(&shell, [&keygen, &keygen]).map(|output| output.status.code());
        codes.sort();
        assert_eq!(codes, [Some(0), Some(1)]);
        assert!(shell.is_pair("key", "pub") && shell.contents().len() == 2);
    }
}

#[test]
fn two_directories_taken_in_opposite_orders_stop_nobody() {
    let shell = Shell::new();
    for name in ["a", "b"] {
        fs::create_dir(shell.path(name)).unwrap();
    }
    let [first, second] = [["a", "b"], ["b", "a"]]
        .map(|[a, b]| format!("{KEYGEN} --force --secret-key {a}/file --public-key {b}/file"));
    for _ in 0..20 {
        for output in race(&shell, [&first, &second]) {
            printed(output);
        }
        let is_first = shell.read("a/file").len() > shell.read("b/file").len();
        let [secret, public] = if is_first {
            ["a/file", "b/file"]
        } else {
            ["b/file", "a/file"]
        };
        assert!(shell.is_pair(secret, public));
    }
}

#[test]
fn two_batches_take_turns() {
    let shell = Shell::new();
    let keygen = format!("{KEYGEN} --force --count 20 --out-dir keys");
    for _ in 0..3 {
        for output in race(&shell, [&keygen, &keygen]) {
            printed(output);
        }
        let is_whole = |n| shell.is_pair(&format!("keys/{n:04}.key"), &format!("keys/{n:04}.pub"));
        assert!((1..=20).all(is_whole) && shell.contents().len() == 41);
    }
}

#[test]
fn two_mounts_of_one_directory_are_one_directory() {
    let shell = Shell::new();
    for name in ["a", "b"] {
        fs::create_dir(shell.path(name)).unwrap();
    }
    // The mount is seen by this command alone, and ends with it.
    let keygen = |outputs: &str| {
        let line = format!("mount --bind a b && exec timeout 60 \"$0\" {KEYGEN} {outputs}");
        let bike = env!("CARGO_BIN_EXE_bike");
        shell.program("unshare", ["-Urm", "sh", "-c", &line, bike])
    };
    for force in ["", "--force"] {
        let outputs = format!("{force} --secret-key a/key --public-key b/pub");
        printed(keygen(&outputs).output().unwrap());
        assert!(shell.is_pair("a/key", "a/pub") && shell.contents().len() == 4);
    }
    for name in ["key", "new"] {
        let outputs = format!("--force --secret-key a/{name} --public-key b/{name}");
        assert_has(&shell.failure_of(&mut keygen(&outputs)), "the other output");
    }
}

mod long {
    #[test]
    #[ignore = "long"]
    fn a_thousand_races_leave_no_mismatched_pair() {
        super::race_for_one_pair(1000);
    }
}
