//! What a released version wrote must open for good.
//!
//! `tests/stored/3` has the files of format 3, which are never written again. Its keys guard nothing.

use bike_hybrid::{Ciphertext, DecapsulationKey, EncapsulationKey};

use crate::shell::{Shell, decrypt};

#[test]
fn format_3_opens() {
    let shell = Shell::with_keys(&[]);
    shell.run(&format!(
        "cp '{}'/tests/stored/3/* .",
        env!("CARGO_MANIFEST_DIR")
    ));
    let (alice, message) = (shell.identity("alice"), shell.read("message.txt"));

    assert_eq!(
        shell.run("age-plugin-bike --recipient alice.key"),
        shell.read("alice.pub")
    );
    assert_eq!(
        shell.run("age -R alice.pub message.txt | age -d -i alice.key"),
        message
    );
    for name in ["binary.age", "armoured.age", "second-of-three.age"] {
        assert_eq!(shell.run(&format!("age -d -i alice.key {name}")), message);
        assert_eq!(decrypt(&alice, &shell.read(name)).unwrap(), message);
    }

    // The same key as the hybrid's raw bytes.
    let key = DecapsulationKey::from_bytes(&shell.read("secret-key.raw")).unwrap();
    let public = EncapsulationKey::from_bytes(&shell.read("public-key.raw")).unwrap();
    let ciphertext = Ciphertext::from_bytes(&shell.read("ciphertext.raw")).unwrap();
    assert_eq!(
        key.decapsulate(&ciphertext).as_ref(),
        shell.read("secret.raw")
    );
    assert_eq!((alice.to_public(), alice), (public.into(), key.into()));
}
