//! NIST's known answers.

use bike_core::Backend;
use sha2::{Digest, Sha256};

use crate::shell::{Shell, assert_has, utf16};

/// `selftest --full` regenerates them, and compares liboqs's published digests.
#[test]
fn all_100_at_each_level_on_every_backend() {
    for backend in Backend::available() {
        let report = Shell::new().ok(&format!("selftest --full --cpu {backend}"));
        let line = |level| format!("BIKE-L{level}: known answers ok (100), fresh exchange ok\n");
        let lines = [1, 3, 5].map(line).concat();
        assert_eq!(report, format!("backend: {backend}\n{lines}"));
    }
}

#[test]
fn safegcd_gives_them_too() {
    let report = Shell::new().ok("selftest --full --inverter safegcd");
    assert_has(&report, &format!("{} with safegcd\n", Backend::detect()));
    assert_has(&report, "BIKE-L5: known answers ok (100)");
}

#[cfg(unix)]
#[test]
fn a_small_limit_on_the_stack_does_no_harm() {
    let script = r#"ulimit -s 128 && exec "$0" selftest"#;
    let mut command = Shell::new().program("sh", ["-c", script, env!("CARGO_BIN_EXE_bike")]);
    let report = crate::shell::printed(command.current_dir("/").output().unwrap());
    assert_has(&String::from_utf8(report).unwrap(), "BIKE-L5");
}

#[test]
fn a_written_file_is_the_published_one() {
    for (level, published) in [
        (
            1,
            "b87120db2b3d9a5e03633d92e2a3e59a7a9ea51ff71342a85d4be02a5e057f93",
        ),
        (
            3,
            "5595ca0cf2d56125ea22ad2ce2c90e72dddb4c32af63f2ba6887b75a47a71028",
        ),
        (
            5,
            "8c3a6e9fae8134c8ffed9d5c06f6dbe24ee16d3b28f467dc907a251d0d13b386",
        ),
    ] {
        let file = Shell::new().bytes(&format!("kat --level {level}"));
        assert_eq!(hex::encode(Sha256::digest(file)), published);
    }
}

#[test]
fn a_written_file_of_v5_2_is_the_reference_codes_on_every_backend() {
    let digests = [
        "44a2dfa61eef9121fbb17f1254a2e92c28f013e566908972840d749944f7f465",
        "b4e20a841a486642ac02700d16fc4e56e8e6d640571978ba1c30707c0ec9b041",
        "8c4fa524a7d57ce14a548690c3c67d552d14e4babce2860175643d79f89dab8e",
    ];
    for backend in Backend::available() {
        for (level, digest) in [1, 3, 5].into_iter().zip(digests) {
            let kat = format!("kat --spec 5.2 --level {level} --cpu {backend}");
            let file = Shell::new().bytes(&kat);
            assert_eq!(hex::encode(Sha256::digest(file)), digest, "{kat}");
        }
    }
}

#[test]
fn v5_2_has_a_selftest_and_its_files_are_checked_with_no_flag() {
    let shell = Shell::new();
    assert_eq!(
        shell
            .ok("selftest --spec 5.2")
            .matches("known answers ok")
            .count(),
        3
    );
    let clean = shell.ok("kat --spec 5.2 --level 1 --count 2");
    shell.write("file", &clean);
    assert_has(&shell.ok("kat --check file"), "2 of 2 BIKE-L1 records");
    shell.write("file", clean.replace("ss = 10D5", "ss = 10D4"));
    let expected = "file: record 0: `ss` is not what BIKE v5.2 gives";
    assert_eq!(shell.fails("kat --check file"), expected);
}

#[test]
fn a_file_is_checked_however_it_was_saved() {
    let shell = Shell::new();
    let clean = shell.ok("kat --level 1 --count 2");
    for file in [
        clean.clone().into_bytes(),
        clean.to_lowercase().into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\n  ").replace(" = ", "=").into(),
        format!("\u{feff}Answers from a friend\n{}", clean.trim_end()).into(),
        utf16(&clean, u16::to_le_bytes),
    ] {
        shell.write("file", file);
        assert_eq!(
            shell.ok("kat --check file"),
            "file: 2 of 2 BIKE-L1 records are correct\n"
        );
    }
}

#[test]
fn a_wrong_digit_in_any_field_is_found() {
    let shell = Shell::new();
    let clean = shell.ok("kat --level 1 --count 2");
    for (changed, reported) in [
        ("seed", "pk"),
        ("pk", "pk"),
        ("sk", "sk"),
        ("ct", "ct"),
        ("ss", "ss"),
    ] {
        let at = clean.rfind(&format!("\n{changed} = ")).unwrap() + 12;
        let mut file = clean.clone().into_bytes();
        file[at] = if file[at] == b'0' { b'1' } else { b'0' };
        shell.write("file", file);
        let expected = format!("file: record 1: `{reported}` is not what BIKE v5.1 gives");
        assert_eq!(shell.fails("kat --check file"), expected);
    }
}

#[test]
fn a_file_without_whole_records_never_passes() {
    let shell = Shell::new();
    let clean = shell.ok("kat --level 1 --count 1");
    let before = |field| &clean[..clean.find(field).unwrap()];
    for (file, cause) in [
        ("", "not a known-answer file"),
        ("# BIKE\n\n", "not a known-answer file"),
        (before("ss = "), "line 3: truncated: record 0 has no `ss`"),
        (
            &clean[..clean.len() - 4],
            "line 8: `ss` has 31 bytes, not 32",
        ),
        (
            &format!("{}pk =\n", before("pk = ")),
            "as in a request file",
        ),
    ] {
        shell.write("file", file);
        assert_has(&shell.fails("kat --check file"), cause);
    }
}
