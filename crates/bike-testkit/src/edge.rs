//! Decapsulations with deliberately weak keys, which pin the decoder as the known answers do not.

use bike_core::accelerator::{Accelerator, Decoding};
use bike_core::{DecapsulationKey, Handle, Level, Parameters, Spec};
use serde::Deserialize;
use sha2::Sha256;
use sha3::{Digest, Sha3_384};

#[derive(Deserialize)]
struct File {
    keys: Vec<Key>,
    vectors: Vec<Vector>,
    #[serde(default)]
    keygen: Vec<Generation>,
}

/// A seed at the edge of what the key sampler of v5.2 drops.
#[derive(Deserialize)]
struct Generation {
    description: String,
    random: String,
    pk_sha256: String,
    sk_sha256: String,
}

#[derive(Deserialize)]
struct Key {
    h0: Vec<u32>,
    h1: Vec<u32>,
    sigma: String,
}

#[derive(Deserialize)]
struct Vector {
    description: String,
    key: usize,
    ct: String,
    ss: String,
    /// L of the decoder's output. Absent where the ciphertext has unused bits set.
    #[serde(rename = "decoded_L")]
    decoded_l: Option<String>,
}

fn import(Parameters { spec, level }: Parameters, key: &Key) -> DecapsulationKey<Parameters> {
    let mut short = vec![0; 2 * level.public_key_len()];
    for (half, positions) in short
        .chunks_mut(level.public_key_len())
        .zip([&key.h0, &key.h1])
    {
        positions
            .iter()
            .for_each(|&q| half[q as usize / 8] |= 1 << (q % 8));
    }
    short.extend(hex::decode(&key.sigma).unwrap());
    if spec == Spec::V5_2 {
        let (pair, at) = (
            DecapsulationKey::<Level>::from_bytes(&short).unwrap(),
            short.len() - 32,
        );
        short.splice(at..at, pair.encapsulation_key().as_bytes()[..32].to_vec());
    }
    DecapsulationKey::from_bytes(&short).unwrap()
}

/// Checks every v5.1 vector of a level on `accelerator`, with no fallback. Returns how many there are.
pub fn check(level: Level, accelerator: &dyn Accelerator) -> usize {
    let json = match level {
        Level::L1 => include_str!("../vectors/edge-L1.json"),
        Level::L3 => include_str!("../vectors/edge-L3.json"),
        Level::L5 => include_str!("../vectors/edge-L5.json"),
    };
    check_decapsulations(
        level.into(),
        &serde_json::from_str(json).unwrap(),
        accelerator,
    )
}

/// The same for v5.2, with its seeds. Returns how many decapsulations there are.
pub fn check_v5_2(level: Level, accelerator: &dyn Accelerator) -> usize {
    let json = match level {
        Level::L1 => include_str!("../vectors/edge52-L1.json"),
        Level::L3 => include_str!("../vectors/edge52-L3.json"),
        Level::L5 => include_str!("../vectors/edge52-L5.json"),
    };
    let file: File = serde_json::from_str(json).unwrap();
    let set = Parameters::new(Spec::V5_2, level);
    assert!(!file.keygen.is_empty());
    side_by_side(&file.keygen, |case| {
        let seed = hex::decode(&case.random).unwrap().try_into().unwrap();
        let pair = Handle::new(accelerator).try_keypair_from_seed(set, &seed);
        let (key, public) = pair.unwrap();
        let digests =
            [public.as_bytes(), &key.to_bytes()].map(|bytes| hex::encode(Sha256::digest(bytes)));
        assert_eq!(
            digests,
            [&*case.pk_sha256, &case.sk_sha256],
            "{}",
            case.description
        );
    });
    check_decapsulations(set, &file, accelerator)
}

fn check_decapsulations(
    set @ Parameters { level, .. }: Parameters,
    file: &File,
    accelerator: &dyn Accelerator,
) -> usize {
    let keys = Vec::from_iter(file.keys.iter().map(|key| import(set, key)));
    let decoded = file
        .vectors
        .iter()
        .filter(|vector| vector.decoded_l.is_some());
    assert!(decoded.count() > 10);

    side_by_side(&file.vectors, |vector| {
        let context = format!("{}: {}", accelerator.backend(), vector.description);
        let ct = set
            .parse_ciphertext(&hex::decode(&vector.ct).unwrap())
            .unwrap();
        let secret = Handle::new(accelerator)
            .try_decapsulate(&keys[vector.key], &ct)
            .unwrap();
        assert_eq!(hex::encode(secret), vector.ss.to_lowercase(), "{context}");

        if let Some(expected) = &vector.decoded_l {
            let key = &file.keys[vector.key];
            let mut error = vec![0; 2 * level.public_key_len()];
            let job = Decoding {
                positions: &[&key.h0[..], &key.h1].concat(),
                c0: &ct.as_bytes()[..level.public_key_len()],
                error: &mut error,
            };
            accelerator.decode(set, &mut [job]).unwrap();
            let decoded = hex::encode(&Sha3_384::digest(&error)[..32]);
            assert_eq!(decoded, expected.to_lowercase(), "{context}");
        }
    });
    file.vectors.len()
}

/// A simulated board takes as long over one job as over one for each of its decoders.
fn side_by_side<T: Sync>(cases: &[T], check: impl Fn(&T) + Sync) {
    std::thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| check(case));
        }
    });
}
