//! PEM as people save it.

use bike_core::pkcs8::{EncodePrivateKey, EncodePublicKey, LineEnding};
use bike_core::{
    Bike1, Ciphertext, DecapsulationKey, EncapsulationKey, Error, Kem, Parameters, Spec, v5_2,
};

use crate::rng;

fn as_saved(pem: &str) -> [String; 8] {
    [
        pem.to_owned(),
        format!("{pem}\n\n"),
        format!("\u{feff}{}", pem.trim_end()),
        pem.replace('\n', "\r\n"),
        pem.replace('\n', " \n\t\u{a0}"),
        pem.replace('\n', ""),
        format!("Here is the key:\n\n{pem}-- \nAlice\n"),
        format!("-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n{pem}"),
    ]
}

#[test]
fn every_version_reads_back_however_it_was_saved() {
    for set in Parameters::all() {
        let (key, public) = set.generate_keypair_from_rng(&mut rng(1));
        let (ciphertext, _) = public.encapsulate_with_rng(&mut rng(2));
        let ciphertext_pem = ciphertext.to_pem();
        assert_eq!(ciphertext_pem.is_some(), set.spec == Spec::V5_2);
        let all = [
            &**key.to_pem(),
            &public.to_pem(),
            ciphertext_pem.as_deref().unwrap_or(""),
        ]
        .concat();
        for text in as_saved(&all) {
            assert_eq!(DecapsulationKey::from_pem(&text).as_ref(), Ok(&key));
            assert_eq!(EncapsulationKey::from_pem(&text).as_ref(), Ok(&public));
            let read = Ciphertext::from_pem(&text).ok();
            assert_eq!(read.as_ref(), ciphertext_pem.as_ref().map(|_| &ciphertext));
        }
    }
}

#[test]
fn v5_1_is_written_as_the_pkcs8_traits_write_it() {
    let (key, public) = Bike1::generate_keypair_from_rng(&mut rng(3));
    assert!(key.to_pem() == key.to_pkcs8_pem(LineEnding::LF).unwrap());
    assert_eq!(
        public.to_pem(),
        public.to_public_key_pem(LineEnding::LF).unwrap()
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let (key, public) = Bike1::generate_keypair_from_rng(&mut rng(4));
    let pem = public.to_pem();
    for (text, cause) in [
        (key.to_pem().to_string(), "no BEGIN line"),
        (pem[..900].to_owned(), "END line is missing"),
        (pem.repeat(2), "several"),
        (pem.replacen("MII", "M*I", 1), "base64 is damaged"),
        (
            v5_2::Bike1::generate_keypair().1.to_pem(),
            "v5.1, found one of v5.2",
        ),
    ] {
        let message = EncapsulationKey::<Bike1>::from_pem(&text)
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{message}");
    }
    let read = DecapsulationKey::<v5_2::Bike1>::from_pem(&key.to_pem());
    assert!(matches!(read, Err(Error::WrongSpec { .. })));
}
