//! What the command says: `inspect`, `bench`, help and completions.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::shell::{Shell, assert_has};

#[test]
fn inspect_tells_the_kind_level_and_form_and_nothing_secret() {
    let shell = Shell::with_exchange(5);
    shell.ok("convert key short --format hex --short");
    let [of_key, of_ciphertext] = ["pub", "ct"].map(|name| {
        let raw = shell.bytes(&format!("convert {name} - --format raw"));
        hex::encode(Sha256::digest(raw))
    });
    shell.write("seed", [0xc5; 64]);
    shell.write("ss", [0xc5; 32]);
    assert_eq!(
        shell.ok("inspect key short pub ct ss seed"),
        format!(
            "key: BIKE-L5 secret key, PEM, fingerprint {of_key}\n\
             short: BIKE-L5 secret key, hex of short raw, fingerprint {of_key}\n\
             pub: BIKE-L5 public key, PEM, fingerprint {of_key}\n\
             ct: BIKE-L5 ciphertext, raw, fingerprint {of_ciphertext}\n\
             ss: 32 bytes, like a shared secret\n\
             seed: 64 bytes, like a seed\n"
        )
    );
}

#[test]
fn inspect_goes_on_after_a_bad_file_and_fails_at_the_end() {
    let shell = Shell::with_exchange(1);
    let output = shell.command("inspect absent pub").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout.starts_with(b"pub: BIKE-L1 public key"));
    assert!(output.stderr.starts_with(b"bike: absent: "));
}

#[test]
fn inspect_prints_json_with_an_entry_for_every_file() {
    let shell = Shell::with_exchange(1);
    shell.write("ss", [0xc5; 32]);
    let output = shell
        .command("inspect --json key ct ss \"absent")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    let [of_key, of_ciphertext] = [shell.bytes("convert pub - --format raw"), shell.read("ct")]
        .map(|raw| hex::encode(Sha256::digest(raw)));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let error = report[3]["error"].as_str().unwrap();
    assert!(error.starts_with("\"absent: "), "{error}");
    let expected = json!([
        {"file": "key", "kind": "secret key", "level": 1, "spec": "5.1", "form": "PEM", "fingerprint": of_key},
        {"file": "ct", "kind": "ciphertext", "level": 1, "spec": null, "form": "raw", "fingerprint": of_ciphertext},
        {"file": "ss", "kind": "shared secret", "bytes": 32},
        {"file": "\"absent", "error": error},
    ]);
    assert_eq!(report, expected);
}

#[test]
fn bench_prints_a_table_or_json() {
    let shell = Shell::new();
    let table = shell.ok("bench --level 1 --seconds 0 --cpu portable");
    assert!(table.starts_with("backend: portable\nlevel "), "{table}");
    assert_eq!(
        (table.matches("\nBIKE-L1 ").count(), table.lines().count()),
        (6, 8)
    );

    let report = shell.ok("bench --spec 5.2 --batch 3 --seconds 0 --json");
    let report: Value = serde_json::from_str(&report).unwrap();
    let results = report["results"].as_array().unwrap();
    assert_eq!((results.len(), &report["spec"]), (18, &"5.2".into()));
    let rows = results[12..].iter();
    let rows = rows.map(|row| format!("{} {} {}", row["level"], row["operation"], row["batch"]));
    assert_eq!(
        Vec::from_iter(rows).join(", ").replace('"', ""),
        "5 keygen 1, 5 encaps 1, 5 decaps 1, 5 keygen 3, 5 encaps 3, 5 decaps 3"
    );
    let is_positive = |figure: &Value| figure.as_f64() > Some(0.0);
    assert!(results.iter().all(|row| is_positive(&row["microseconds"])));
    // Some systems count CPU time in ticks of milliseconds.
    assert!(
        results
            .iter()
            .any(|row| is_positive(&row["cpu_microseconds"]))
    );
}

#[test]
fn help_has_examples_and_the_two_warnings() {
    let shell = Shell::new();
    let help = |command: &str| {
        let text = shell.ok(&format!("{command} --help"));
        Vec::from_iter(text.split_whitespace()).join(" ")
    };
    let commands =
        "keygen encaps decaps pubkey convert inspect kat selftest bench devices completions";
    for command in commands.split(' ') {
        assert_has(&help(command), &format!("Examples: bike {command}"));
        assert_has(&shell.ok("completions bash"), command);
    }
    for command in ["", "decaps"] {
        assert_has(&help(command), "a different secret without an error");
        assert_has(&help(command), "Keys are meant for one use");
    }
}
