//! Nothing is lost. That a failure changes no file is checked by `Shell::fails`.

#[cfg(target_os = "linux")]
mod faults;

use std::fs;

use crate::shell::{Shell, assert_has};

#[test]
fn nothing_is_overwritten_without_force() {
    let shell = Shell::with_exchange(1);
    for command in [
        "keygen --secret-key taken --public-key new",
        "keygen --secret-key new --public-key taken",
        "encaps --public-key pub --ciphertext taken",
        "encaps --public-key pub --ciphertext new --shared-secret taken",
        "decaps --secret-key key --ciphertext ct --shared-secret taken",
        "pubkey --secret-key key --public-key taken",
        "convert key taken",
        "kat --level 1 --count 1 --output taken",
    ] {
        shell.write("taken", "precious");
        assert_eq!(
            shell.fails(command),
            "taken: already exists; --force replaces it"
        );
        shell.ok(&format!("{command} --force"));
        assert_ne!(shell.read("taken"), b"precious");
        fs::remove_file(shell.path("new")).ok();
        assert_eq!(shell.contents().len(), 6, "a temporary file was left");
    }
}

#[test]
fn force_spares_inputs_and_the_other_output() {
    let shell = Shell::with_exchange(1);
    for (command, cause) in [
        (
            "keygen --secret-key new --public-key ./new",
            "the other output",
        ),
        (
            "keygen --secret-key key --public-key ./key",
            "the other output",
        ),
        (
            "keygen --seed-file seed --secret-key seed --public-key new",
            "an input",
        ),
        ("encaps --public-key pub --ciphertext ./pub", "an input"),
        (
            "encaps --public-key pub --ciphertext ct --shared-secret ct",
            "the other output",
        ),
        (
            "decaps --secret-key key --ciphertext ct --shared-secret key",
            "an input",
        ),
        ("pubkey --secret-key key --public-key key", "an input"),
        ("convert key key --format raw", "an input"),
    ] {
        assert_has(&shell.fails(&format!("--force {command}")), cause);
    }
}

#[test]
fn an_output_that_cannot_be_written_takes_the_other_with_it() {
    let shell = Shell::with_exchange(1);
    fs::create_dir(shell.path("directory")).unwrap();
    for public in ["absent/new", "directory", "new/"] {
        let line = shell.fails(&format!(
            "keygen --force --secret-key key --public-key {public}"
        ));
        assert!(line.starts_with(public), "{line}");
    }
}

#[test]
fn one_name_that_is_taken_stops_a_whole_batch() {
    let shell = Shell::new();
    shell.write("0003.pub", "precious");
    let line = shell.fails("keygen --level 1 --count 3 --out-dir .");
    assert_has(&line, "0003.pub: already exists");
}

#[test]
fn the_commands_own_names_cost_no_file() {
    let shell = Shell::new();
    let keygen = "keygen --level 1 --force --public-key pub --secret-key";
    for name in [".bike-lock", ".bike-old"] {
        assert_has(&shell.fails(&format!("{keygen} {name}")), "reserved");
    }
    shell.write(".bike-lock", "precious");
    assert_has(&shell.fails(&format!("{keygen} key")), "reserved");
    // As a killed command leaves it.
    shell.write(".bike-lock", "");
    shell.ok(&format!("{keygen} key"));
    assert_eq!(shell.contents().len(), 2);
    shell.write(".bike-old", "precious");
    assert_has(&shell.fails(&format!("{keygen} key")), ".bike-old: ");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn secret_files_are_their_owners_alone_whatever_they_replace() {
        let shell = Shell::with_exchange(1);
        shell.write("open", "");
        shell.set_mode("open", 0o666);
        shell.ok("convert key open --force");
        shell.ok("decaps --secret-key key --ciphertext ct --shared-secret received");
        shell.ok("keygen --level 1 --count 1 --out-dir keys");
        for name in ["key", "ss", "open", "received", "keys/0001.key"] {
            assert_eq!(shell.mode(name), 0o600, "{name}");
        }
        assert_eq!(shell.mode("keys"), 0o700);
        assert_eq!(shell.mode("pub"), shell.mode("seed"));
    }

    #[test]
    fn an_input_is_known_by_any_of_its_names() {
        let shell = Shell::with_exchange(1);
        symlink("key", shell.path("soft")).unwrap();
        fs::hard_link(shell.path("key"), shell.path("hard")).unwrap();
        for name in ["soft", "hard"] {
            assert_has(
                &shell.fails(&format!("convert key {name} --force")),
                "an input",
            );
        }

        let key = || {
            fs::File::options()
                .read(true)
                .append(true)
                .open(shell.path("key"))
                .unwrap()
        };
        let line = shell.failure_of(shell.command("convert - key --force").stdin(key()));
        assert_has(&line, "an input (standard input)");
        let line = shell.failure_of(shell.command("convert key -").stdout(key()));
        assert_has(&line, "an input (key)");
    }

    #[test]
    fn a_link_is_written_through_unless_it_leads_nowhere() {
        let shell = Shell::with_exchange(1);
        symlink("target", shell.path("link")).unwrap();
        assert_has(&shell.fails("convert pub link --force"), "link to nothing");
        shell.write("target", "");
        shell.ok("convert pub link --force");
        assert_eq!(shell.read("target"), shell.read("pub"));
        assert!(shell.path("link").is_symlink());
    }
}
