//! Reading, writing and comparing secret keys.

use bike_core::pkcs8::{DecodePrivateKey, EncodePrivateKey, LineEnding};
use bike_core::subtle::ConstantTimeEq;
use bike_core::zeroize::Zeroizing;
use bike_core::{DecapsulationKey, HasOid, Kem, Level, ParameterSet, Parameters};
use bike_testkit::Repeat;

use super::{Scenario, Stage};
use crate::check::Check;

pub fn scenarios<K: Kem + HasOid>() -> Vec<Scenario> {
    // The libraries for base64 and text branch on whether characters are valid, without telling Valgrind
    // that this is public. The traces show that they do not branch on their values.
    let pem = |name, script| Scenario::new(name, script).exempt_from(&[Check::Valgrind]);
    vec![
        Scenario::new("import full", import_full::<K>),
        Scenario::new("import short", import_short::<K>),
        Scenario::new("import DER", import_der::<K>),
        Scenario::new("import DER run-time level", import_der::<Level>).variant(),
        pem("import PEM", import_pem::<K>),
        pem("import PEM of any version", import_any_pem).variant(),
        Scenario::new("export into a buffer", export_into::<K>),
        Scenario::new("export full", |stage| {
            export::<K, _>(stage, |key| key.to_bytes())
        }),
        Scenario::new("export short", |stage| {
            export::<K, _>(stage, |key| key.to_short_bytes())
        }),
        Scenario::new("export DER", |stage| {
            export::<K, _>(stage, |key| key.to_der())
        }),
        pem("export PEM of any version", |stage| {
            export::<K, _>(stage, DecapsulationKey::to_pem)
        })
        .variant(),
        pem("export PEM", |stage| export::<K, _>(stage, to_pem)),
        Scenario::new("compare keys", compare_keys::<K>),
        Scenario::new("compare shared secrets", compare_secrets::<K>),
    ]
}

pub fn of_v5_2<K: Kem>() -> Vec<Scenario> {
    vec![
        Scenario::new("import", |stage| {
            let bytes = key::<K>(&stage).to_bytes();
            import(
                stage,
                |_| bytes.clone(),
                |bytes| DecapsulationKey::<K>::from_bytes(bytes),
            );
        })
        .variant(),
        Scenario::new("export", |stage| {
            export::<K, _>(stage, |key| key.to_bytes())
        })
        .variant(),
    ]
}

fn key<K: Kem>(stage: &Stage<'_>) -> DecapsulationKey<K> {
    K::keypair_from_seed(&stage.input.seed).0
}

fn to_pem<P: HasOid>(key: &DecapsulationKey<P>) -> Zeroizing<String> {
    key.to_pkcs8_pem(LineEnding::LF)
        .expect("a key has a PEM form")
}

fn import<P: ParameterSet, F, E: std::fmt::Debug>(
    stage: Stage<'_>,
    write: impl Fn(&DecapsulationKey<Level>) -> F,
    read: impl Fn(&F) -> Result<DecapsulationKey<P>, E>,
) {
    let file = write(&stage.input.level.keypair_from_seed(&stage.input.seed).0);
    stage.observe(|output| {
        let key = read(&file);
        let key = key.as_ref().expect("the key is valid");
        output.push(key.encapsulation_key().as_bytes());
    });
}

fn import_full<P: ParameterSet>(stage: Stage<'_>) {
    import(stage, DecapsulationKey::to_bytes, |bytes| {
        DecapsulationKey::<P>::from_bytes(bytes)
    });
}

fn import_short<P: ParameterSet>(stage: Stage<'_>) {
    import(stage, DecapsulationKey::to_short_bytes, |bytes| {
        DecapsulationKey::<P>::from_bytes(bytes)
    });
}

fn import_der<P: ParameterSet>(stage: Stage<'_>) {
    import(stage, DecapsulationKey::to_der, |der| {
        DecapsulationKey::<P>::from_der(der)
    });
}

fn import_pem<P: HasOid>(stage: Stage<'_>) {
    import(stage, to_pem, |pem| {
        DecapsulationKey::<P>::from_pkcs8_pem(pem)
    });
}

fn import_any_pem(stage: Stage<'_>) {
    import(stage, DecapsulationKey::to_pem, |pem| {
        DecapsulationKey::<Parameters>::from_pem(pem)
    });
}

fn export<K: Kem, F: AsRef<[u8]>>(stage: Stage<'_>, write: fn(&DecapsulationKey<K>) -> F) {
    let key = key(&stage);
    stage.observe(|output| output.push(write(&key).as_ref()));
}

fn export_into<K: Kem>(stage: Stage<'_>) {
    let (key, mut buffer) = (key::<K>(&stage), vec![0; K::LEVEL.secret_key_len()]);
    stage.observe(|output| {
        key.write_bytes(&mut buffer).expect("the length is right");
        output.push(&buffer);
    });
}

/// The two keys are equal only where the seed and the message are.
fn compare_keys<K: Kem>(stage: Stage<'_>) {
    let (key, other) = (
        key::<K>(&stage),
        K::keypair_from_seed(&stage.input.message).0,
    );
    stage.observe(|output| output.push(&[key.ct_eq(&other).unwrap_u8()]));
}

/// So are the two secrets.
fn compare_secrets<K: Kem>(stage: Stage<'_>) {
    let (key, input) = (key::<K>(&stage), stage.input);
    let [one, other] = [&input.seed, &input.message].map(|message| {
        key.encapsulation_key()
            .encapsulate_with_rng(&mut Repeat(message))
            .1
    });
    stage.observe(|output| output.push(&[one.ct_eq(&other).unwrap_u8()]));
}
