//! The secrets and ciphertexts that no observer may be able to tell apart.

use bike_core::{Level, Parameters, SEED_LEN, Spec};
use bike_evidence::{drops_a_word, next, sample, stream};
use bike_testkit::Repeat;
use shake::XofReader;

/// What sets an [`Input`] apart. Each has a key and a message of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// An honest ciphertext, no collision in the sampler, and an invertible element.
    Valid,
    /// An honest ciphertext, collisions in both the key and the error, and the element 1. In v5.2
    /// the key's sampler drops a word instead.
    Colliding,
    /// A ciphertext that decodes and is then rejected, and an element of even weight.
    Invalid,
    /// A random ciphertext, and an invertible element.
    Undecodable,
    /// Zeros for the seeds, the ciphertext and the element.
    Zeros,
    /// Ones for the seeds, the ciphertext and the element, the unused bits included.
    Ones,
}

impl Class {
    pub const ALL: [Self; 6] = [
        Self::Valid,
        Self::Colliding,
        Self::Invalid,
        Self::Undecodable,
        Self::Zeros,
        Self::Ones,
    ];
}

/// All that a scenario may draw on.
#[derive(Clone)]
pub struct Input {
    pub class: Class,
    pub level: Level,
    /// What key generation draws.
    pub seed: [u8; SEED_LEN],
    /// What encapsulation draws.
    pub message: [u8; SEED_LEN],
    /// The public key of `seed`.
    pub public_key: Vec<u8>,
    /// The encapsulation of `message`.
    pub honest_ciphertext: Vec<u8>,
    /// What is given to decapsulation.
    pub ciphertext: Vec<u8>,
    /// An operand for the ring.
    pub element: Vec<u8>,
}

impl Input {
    /// Makes the input of a class, and checks that it is what the class promises.
    pub fn new(set @ Parameters { spec, level }: Parameters, class: Class) -> Self {
        let mut noise = stream(&[level.number(), class as u8]);
        let (r, d, t) = (level.degree(), level.key_weight(), level.error_weight());
        let seed = draw_seed(class, &mut noise, |seed| {
            let mut stream = stream(seed);
            match spec {
                Spec::V5_1 => (0..2).any(|_| sample(&mut stream, r, d).1),
                _ => drops_a_word(&mut stream, r, d),
            }
        });
        let (key, public) = set.keypair_from_seed(&seed);
        let mu = &public.as_bytes()[..if spec == Spec::V5_1 { 0 } else { 32 }];
        let message = draw_seed(class, &mut noise, |m| {
            sample(&mut stream(&[m, mu].concat()), 2 * r, t).1
        });

        let (honest, sent) = public.encapsulate_with_rng(&mut Repeat(&message));
        let mut ciphertext = honest.as_bytes().to_vec();
        match class {
            Class::Valid | Class::Colliding => {}
            Class::Invalid => ciphertext[level.public_key_len()] ^= 1,
            Class::Undecodable => ciphertext[..r / 8].fill_with(|| next::<1>(&mut noise)[0]),
            Class::Zeros => ciphertext.fill(0),
            Class::Ones => ciphertext.fill(0xff),
        }
        let parsed = set
            .parse_ciphertext(&ciphertext)
            .expect("the length is unchanged");
        let accepted = key.decapsulate(&parsed) == Ok(sent);
        assert_eq!(accepted, matches!(class, Class::Valid | Class::Colliding));

        Self {
            class,
            level,
            seed,
            message,
            public_key: public.as_bytes().to_vec(),
            honest_ciphertext: honest.as_bytes().to_vec(),
            ciphertext,
            element: draw_element(class, &mut noise, level),
        }
    }

    /// The element as a number, if it is 0 or 1.
    pub fn trivial_element(&self) -> Option<u8> {
        let (&low, rest) = self.element.split_first()?;
        (low <= 1 && rest.iter().all(|&byte| byte == 0)).then_some(low)
    }

    /// The positions of h0 and then of h1.
    pub fn key_positions(&self) -> Vec<u32> {
        bike_testkit::key_positions(&self.level.keypair_from_seed(&self.seed).0)
    }
}

/// Finds a seed whose first half the sampler has trouble with only if the class wants that.
fn draw_seed(
    class: Class,
    noise: &mut impl XofReader,
    is_troubled: impl Fn(&[u8]) -> bool,
) -> [u8; SEED_LEN] {
    let fits = |seed: &[u8; SEED_LEN]| is_troubled(&seed[..32]) == (class == Class::Colliding);
    match class {
        Class::Zeros => [0; SEED_LEN],
        Class::Ones => [0xff; SEED_LEN],
        _ => std::iter::repeat_with(|| next(noise))
            .find(fits)
            .expect("the search has no end"),
    }
}

fn draw_element(class: Class, noise: &mut impl XofReader, level: Level) -> Vec<u8> {
    let mut element = vec![0; level.public_key_len()];
    let invertible = matches!(class, Class::Valid | Class::Colliding | Class::Undecodable);
    match class {
        Class::Zeros | Class::Colliding => {}
        Class::Ones => element.fill(0xff),
        _ => noise.read(&mut element[..level.degree() / 8]),
    }
    let weight: u32 = element.iter().map(|byte| byte.count_ones()).sum();
    if class != Class::Ones && (weight % 2 == 1) != invertible {
        element[0] ^= 1;
    }
    let verdict = level.ring().invert(&element, &mut element.clone());
    assert_eq!(bool::from(verdict), invertible);
    element
}
