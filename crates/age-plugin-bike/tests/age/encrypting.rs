//! Files go through age and the plugin, and between those and the crate `age`.

use age::secrecy::ExposeSecret;
use age_plugin_bike::parse_recipients;

use crate::shell::{Shell, decrypt, noise};

#[test]
fn the_readmes_lines_give_the_file_back() {
    let readme = include_str!("../../../../README.md");
    let block = readme.split("```").find(|block| block.contains("age -R"));
    let lines = Vec::from_iter(
        block
            .unwrap()
            .lines()
            .filter(|line| line.starts_with("age")),
    );
    assert_eq!(lines.len(), 4);

    let shell = Shell::with_keys(&[]);
    shell.write("report.pdf", noise(1000));
    shell.run(&lines.join("\n"));
    assert_eq!(shell.read("copy.pdf"), noise(1000));
}

#[test]
fn files_of_the_program_and_of_the_crate_open_in_both() {
    let shell = Shell::with_keys(&["alice"]);
    let alice = shell.identity("alice");
    let public = parse_recipients(&shell.read("alice.pub"))
        .unwrap()
        .remove(0);

    // age cuts a file into pieces of 64 KiB.
    for content in [0, 1, 64 << 10, 200_000].map(noise) {
        shell.write("content", &content);
        let files = [
            shell.run("age -R alice.pub content"),
            shell.run("age --armor -R alice.pub content"),
            age::encrypt(&public, &content).unwrap(),
            age::encrypt_and_armor(&public, &content).unwrap().into(),
        ];
        for (file, start) in files.iter().zip([b"age-e", b"-----"].iter().cycle()) {
            assert!(file.starts_with(*start));
            shell.write("file.age", file);
            assert!(shell.run("age -d -i alice.key file.age") == content);
            assert!(decrypt(&alice, file).unwrap() == content);
        }
        assert!(age::decrypt(&alice, &files[0]).unwrap() == content);
    }
}

#[test]
fn a_large_file_comes_back() {
    let shell = Shell::with_keys(&["alice"]);
    let content = noise(50_000_000);
    shell.write("large", &content);
    assert!(shell.run("age -R alice.pub large | age -d -i alice.key") == content);
}

#[test]
fn each_of_three_recipients_opens_the_file_and_no_one_else() {
    let shell = Shell::with_keys(&["a", "b", "c", "other"]);
    shell.run(r#"echo hello | age -R a.pub -r "$(cat b.pub)" -e -i c.key -o file.age"#);
    let file = shell.read("file.age");
    for name in ["a", "b", "c"] {
        assert_eq!(
            shell.run(&format!("age -d -i {name}.key file.age")),
            b"hello\n"
        );
        assert_eq!(decrypt(&shell.identity(name), &file).unwrap(), b"hello\n");
    }
    assert_eq!(
        shell.run("cat other.key c.key | age -d -i - file.age"),
        b"hello\n"
    );

    shell.fails("age -d -i other.key -o out file.age", "no identity matched");
    assert!(!shell.path("out").exists());
    let refusal = shell.identity("other").decrypt(&file[..]).err();
    assert!(matches!(refusal, Some(age::DecryptError::NoMatchingKeys)));
}

#[test]
fn a_file_may_be_shared_with_ages_own_post_quantum_recipient() {
    let shell = Shell::with_keys(&["alice"]);
    let (alice, bob) = (
        shell.identity("alice").to_public(),
        age::pq::Identity::generate(),
    );
    let both: [&dyn age::Recipient; 2] = [&bob.to_public(), &alice];
    let encryptor = age::Encryptor::with_recipients(both.into_iter()).unwrap();
    let mut writer = encryptor.wrap_output(Vec::new()).unwrap();
    std::io::Write::write_all(&mut writer, b"hello").unwrap();
    let file = writer.finish().unwrap();

    assert_eq!(age::decrypt(&bob, &file).unwrap(), b"hello");
    shell.write("file.age", file);
    assert_eq!(shell.run("age -d -i alice.key file.age"), b"hello");

    // So may a file of identities.
    shell.write("bob.key", format!("{}\n", bob.to_string().expose_secret()));
    let recipients = shell.run("cat bob.key alice.key | age-plugin-bike --recipient -");
    assert_eq!(recipients, shell.read("alice.pub"));
}
