//! The input is a byte that chooses what to run, and then what that needs. The output is the result
//! of each operation, or the stack after them.

use core::hint::black_box;

use bike_core::rand_core::{Infallible, TryCryptoRng, TryRng, utils};
use bike_core::{Ciphertext, DecapsulationKey, Level, SEED_LEN, v5_2};

use crate::system::{read, signal, write};

/// A generator that gives these bytes for every request.
struct Fixed<'a>(&'a [u8; SEED_LEN]);

impl TryRng for Fixed<'_> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.copy_from_slice(&self.0[..bytes.len()]);
        Ok(())
    }
}

impl TryCryptoRng for Fixed<'_> {}

/// Has an operation traced, or timed.
fn traced<T>(operation: impl FnOnce() -> T) -> T {
    signal(true);
    // Without these barriers the compiler could move work out from between the signals.
    let result = black_box(black_box(operation)());
    signal(false);
    result
}

/// Runs `operation`, and then writes the stack that it has used. The caller's frame, which holds the
/// input, is left out.
#[cfg(not(bike_base))]
#[inline(never)]
fn write_stack_after(operation: &dyn Fn()) {
    let here = core::ptr::from_ref(black_box(&operation)).expose_provenance();
    traced(operation);
    crate::system::write_stack(here);
}

/// An honest exchange.
macro_rules! answer {
    ($version:ident, $kem:ident, $seed:expr, $message:expr) => {{
        use $version::{Kem, $kem};
        let (key, public) = traced(|| $kem::generate_keypair_from_rng(&mut Fixed($seed)));
        write(public.as_bytes());
        let (ciphertext, sent) = traced(|| public.encapsulate_with_rng(&mut Fixed($message)));
        write(ciphertext.as_bytes());
        write(sent.as_bytes());
        write(traced(|| key.decapsulate(&ciphertext)).as_bytes());
    }};
}

/// An exchange at level 1 that ends with a given ciphertext, and a given secret key.
macro_rules! exchange {
    ($version:ident, $seed:expr, $message:expr, $rest:expr) => {{
        use $version::{Bike1, Kem};
        let (ciphertext, key) = $rest.split_at(Level::L1.ciphertext_len());
        let ciphertext = Ciphertext::<Bike1>::from_bytes(ciphertext).unwrap();

        let (_, public) = traced(|| Bike1::generate_keypair_from_rng(&mut Fixed($seed)));
        write(public.as_bytes());
        let (sent, secret) = traced(|| public.encapsulate_with_rng(&mut Fixed($message)));
        write(sent.as_bytes());
        write(secret.as_bytes());
        let key = traced(|| DecapsulationKey::<Bike1>::from_bytes(key)).unwrap();
        write(traced(|| key.decapsulate(&ciphertext)).as_bytes());
    }};
}

/// The life of a key and of two secrets, as the manual shows it. Forgetting the key is a fault made
/// on purpose.
#[cfg(not(bike_base))]
fn in_place(seed: &[u8; SEED_LEN], message: &[u8; SEED_LEN], rest: &[u8], forgets: bool) {
    use bike_core::KeySlot;
    use bike_core::zeroize::Zeroizing;

    let mut slot = KeySlot::<bike_core::Bike1>::default();
    let (mut sent, mut received) = (Zeroizing::new([0; 32]), Zeroizing::new([0; 32]));
    let key = slot.generate(&mut Fixed(seed));
    let ciphertext = (key.encapsulation_key()).encapsulate_into(&mut Fixed(message), &mut sent);
    drop(key);
    let key = slot.read(&rest[Level::L1.ciphertext_len()..]).unwrap();
    key.decapsulate_into(&ciphertext, &mut received);
    assert!(bike_core::ct::declassify(bike_core::ct::equal(
        &*sent, &*received
    )));
    drop(key);
    if forgets {
        core::mem::forget(slot.generate(&mut Fixed(seed)));
        black_box(&core::mem::ManuallyDrop::new(slot));
    }
}

pub fn run() {
    let mut buffer = [0; 8 << 10];
    let (choice, rest) = read(&mut buffer).split_first().unwrap();
    let (seed, rest) = rest.split_first_chunk().unwrap();
    let (message, rest) = rest.split_first_chunk().unwrap();
    match choice {
        b'1' => exchange!(bike_core, seed, message, rest),
        b'2' => exchange!(v5_2, seed, message, rest),
        b'a' => match rest {
            [0] => answer!(bike_core, Bike1, seed, message),
            [1] => answer!(bike_core, Bike3, seed, message),
            [2] => answer!(bike_core, Bike5, seed, message),
            [3] => answer!(v5_2, Bike1, seed, message),
            [4] => answer!(v5_2, Bike3, seed, message),
            _ => answer!(v5_2, Bike5, seed, message),
        },
        // The benchmark also builds this program on an earlier commit.
        #[cfg(not(bike_base))]
        b's' | b'f' => write_stack_after(&|| in_place(seed, message, rest, *choice == b'f')),
        // Two faults made on purpose: a secret branch and a secret index.
        _ => {
            traced(|| {
                if seed[0] & 1 == 1 {
                    black_box(seed);
                }
            });
            traced(|| black_box(rest)[usize::from(seed[0])]);
        }
    }
}
