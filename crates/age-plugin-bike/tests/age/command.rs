//! `--generate` and `--recipient`.

use std::os::unix::fs::PermissionsExt;

use crate::shell::{Shell, spell};

#[test]
fn only_its_owner_can_read_a_new_identity() {
    let shell = Shell::with_keys(&[]);
    shell.run("umask 0; age-plugin-bike --generate -o named.key; age-plugin-bike --generate > redirected.key");
    shell.run("umask 022; age-plugin-bike --recipient named.key -o named.pub");
    let mode = |name| shell.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(
        ["named.key", "redirected.key", "named.pub"].map(mode),
        [0o600, 0o600, 0o644]
    );
    assert_ne!(shell.identity("named"), shell.identity("redirected"));
    shell.run("touch open.key; chmod 722 open.key; age-plugin-bike --generate >open.key");
    assert_eq!(mode("open.key"), 0o600);

    let public = format!("{}\n", shell.identity("named").to_public());
    assert_eq!(shell.read("named.pub"), public.as_bytes());
    let piped = shell.run("age-plugin-bike --generate | age-plugin-bike --recipient -");
    assert_eq!(piped.len(), public.len());
}

#[test]
fn no_file_is_overwritten() {
    let shell = Shell::with_keys(&["alice"]);
    let before = shell.read("alice.key");
    shell.run("ln -s alice.key link; ln -s nowhere dangling");
    for action in ["--generate", "--recipient alice.key"] {
        for name in ["alice.key", "link", "dangling"] {
            let command = format!("age-plugin-bike {action} --output {name}");
            shell.fails(&command, &format!("{name}: it exists already"));
        }
    }
    assert_eq!(shell.read("alice.key"), before);
    assert!(!shell.path("nowhere").exists());
}

#[test]
fn a_failed_write_is_an_error_and_leaves_no_file() {
    let shell = Shell::with_keys(&["alice"]);
    let no_room = "trap '' XFSZ; ulimit -f 0; age-plugin-bike --generate --output new.key";
    shell.fails(no_room, "new.key: File too large");
    assert!(!shell.path("new.key").exists());
    shell.fails(
        "age-plugin-bike --generate -o no/new.key",
        "no/new.key: No such file",
    );
    if cfg!(target_os = "linux") {
        for action in ["--generate", "--recipient alice.key"] {
            shell.fails(
                &format!("age-plugin-bike {action} > /dev/full"),
                "standard output: No space",
            );
        }
    }
}

#[test]
fn each_identity_of_a_file_gives_a_recipient() {
    let shell = Shell::with_keys(&["a", "b"]);
    let recipients = shell.run("cat a.key b.key | age-plugin-bike --recipient -");
    assert_eq!(recipients, shell.run("cat a.pub b.pub"));
}

#[test]
fn a_file_that_is_no_identity_is_named_with_the_cause() {
    let shell = Shell::with_keys(&["alice"]);
    shell.write("classical.key", spell("AGE-SECRET-KEY-", &[1; 32]));
    shell
        .run("age -R alice.pub -o binary.age alice.key; age -a -R alice.pub -o text.age alice.key");
    shell.run("(cat alice.key; head -c -9 alice.key) > cut.key; : > empty");
    for (file, cause) in [
        ("missing", "No such file"),
        (".", "Is a directory"),
        ("empty", "it holds no key"),
        ("classical.key", "it holds no key"),
        ("alice.pub", "line 1: this is a recipient"),
        ("cut.key", "line 4: the key's checksum is wrong"),
        ("binary.age", "it is encrypted"),
        ("text.age", "it is encrypted"),
        ("/dev/zero", "it is longer than 1 MiB"),
    ] {
        shell.fails(
            &format!("age-plugin-bike --recipient {file} -o out"),
            &format!("{file}: {cause}"),
        );
        assert!(!shell.path("out").exists());
    }
}

#[test]
fn a_file_may_have_one_mebibyte_and_no_more() {
    let shell = Shell::with_keys(&["alice"]);
    let mut file = shell.read("alice.key");
    file.resize(1 << 20, b'#');
    shell.write("full.key", file);
    assert_eq!(
        shell.run("age-plugin-bike --recipient full.key"),
        shell.read("alice.pub")
    );
    shell.fails(
        "echo >> full.key; age-plugin-bike --recipient full.key",
        "longer than 1 MiB",
    );
}

#[test]
fn wrong_usage_has_status_2() {
    let shell = Shell::with_keys(&[]);
    for arguments in ["", "--output x", "--generate --recipient x", "--generate x"] {
        let output = shell
            .command(&format!("age-plugin-bike {arguments}"))
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(2), 0),
            "{arguments}"
        );
    }
}
