//! Many stanzas take linear time, and a large file takes no more memory than a small one.

use age::DecryptError;
use age_core::format::Stanza;
use cpu_time::ThreadTime;

use crate::shell::{Shell, decrypt, encrypt_edited, noise};

/// Writes `file.age` for Alice, with `count` stanzas for others before hers.
fn crowded(shell: &Shell, count: usize, tag: &str, body: &[u8]) -> Vec<u8> {
    let file = encrypt_edited(&shell.identity("alice"), b"hello", |stanzas| {
        let other = |number: usize| Stanza {
            tag: tag.into(),
            args: Vec::new(),
            body: [&number.to_le_bytes(), &body[size_of::<usize>()..]].concat(),
        };
        stanzas.splice(..0, (0..count).map(other));
    });
    shell.write("file.age", &file);
    file
}

/// The seconds of CPU time that age with the plugin, and the library, take to refuse the file to Bob.
fn refusals(shell: &Shell, file: &[u8]) -> [f64; 2] {
    let timed = "trap 'LC_ALL=C times > times' EXIT; age -d -i bob.key file.age";
    shell.fails(timed, "no identity matched");
    // The third figure, such as `0m1.250s`, is the time of the shell's children.
    let times = String::from_utf8(shell.read("times")).unwrap();
    let figures = Vec::from_iter(times.split(['m', 's']).map(str::trim));
    let [minutes, seconds] = [4, 5].map(|at| figures[at].parse::<f64>().unwrap());

    let (bob, start) = (shell.identity("bob"), ThreadTime::now());
    let refusal = bob.decrypt(file).err();
    assert!(matches!(refusal, Some(DecryptError::NoMatchingKeys)));
    [60.0 * minutes + seconds, start.elapsed().as_secs_f64()]
}

/// A parser that starts again at each line would take minutes.
#[test]
fn ten_thousand_stanzas_of_another_type_are_passed_over() {
    let shell = Shell::with_keys(&["alice", "bob"]);
    let file = crowded(&shell, 10_000, "other", &noise(32));
    let times = refusals(&shell, &file);
    assert!(times.iter().all(|&seconds| seconds < 20.0), "{times:?}");
    assert_eq!(decrypt(&shell.identity("alice"), &file).unwrap(), b"hello");
}

mod long {
    use std::fs;
    use std::io::{Read, Write};
    use std::process::Stdio;

    use super::*;

    #[test]
    #[ignore = "long"]
    fn ten_thousand_of_our_stanzas_take_linear_time() {
        let shell = Shell::with_keys(&["alice", "bob"]);
        let [few, many] = [1_000, 10_000].map(|count| {
            let file = crowded(&shell, count, "bikel3xwing", &noise(4267));
            refusals(&shell, &file)
        });
        println!("age and the library: {few:.1?} s for 1,000 stanzas, and {many:.1?} s for 10,000");
        // Linear is 10 times as long, and quadratic 100.
        assert!(many[0] < 30.0 * few[0] && many[1] < 30.0 * few[1]);
        assert_eq!(shell.run("age -d -i alice.key file.age"), b"hello");
    }

    /// The most memory that a running process has held, in KiB.
    fn peak(process: u32) -> usize {
        let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
        let (_, rest) = status.split_once("VmHWM:").unwrap();
        rest.split_whitespace().next().unwrap().parse().unwrap()
    }

    /// Reads a gigabyte that must be `piece` again and again.
    fn check(mut stream: impl Read, piece: &[u8]) {
        let mut found = vec![0; piece.len()];
        for _ in 0..1000 {
            stream.read_exact(&mut found).unwrap();
            assert!(found == piece);
        }
        assert_eq!(stream.read(&mut found).unwrap(), 0);
    }

    #[test]
    #[ignore = "long"]
    fn a_gigabyte_goes_through_in_flat_memory() {
        let (shell, piece) = (Shell::with_keys(&["alice"]), noise(1_000_000));
        let start = |arguments: &str, input: Stdio| {
            let mut command = shell.command(&format!(r#"exec "$AGE" {arguments}"#));
            command.stdin(input).stdout(Stdio::piped()).spawn().unwrap()
        };
        // Sends the gigabyte, and gives how far each process has grown since its first tenth.
        let growth = |mut input: std::process::ChildStdin, processes: [u32; 2]| {
            let mut send = |count| {
                (0..count).for_each(|_| input.write_all(&piece).unwrap());
                processes.map(peak)
            };
            let (early, late) = (send(100), send(900));
            println!("peaks in KiB: {early:?} after 100 MB, and {late:?} after 1 GB");
            [0, 1].map(|process| late[process] - early[process])
        };

        for by_library in [false, true] {
            let mut encrypting = start("-R alice.pub", Stdio::piped());
            let (input, file) = (
                encrypting.stdin.take().unwrap(),
                encrypting.stdout.take().unwrap(),
            );
            let grown = std::thread::scope(|scope| {
                if by_library {
                    scope.spawn(|| check(shell.identity("alice").decrypt(file).unwrap(), &piece));
                    return growth(input, [encrypting.id(), std::process::id()]);
                }
                let mut decrypting = start("-d -i alice.key", file.into());
                let content = decrypting.stdout.take().unwrap();
                scope.spawn(|| check(content, &piece));
                let grown = growth(input, [encrypting.id(), decrypting.id()]);
                assert!(decrypting.wait().unwrap().success());
                grown
            });
            assert!(encrypting.wait().unwrap().success());
            assert!(grown.iter().all(|&kib| kib < 16 << 10), "{grown:?}");
        }
    }
}
