//! Each way into the driver, with the secrets of exchange 0.

use std::pin::pin;
use std::task::{Context, Waker};

use bike_core::accelerator::Product;
use bike_core::zeroize::Zeroizing;
use bike_core::{Bike1, Handle, Kem};
use bike_fpga::Fpga;
use bike_testkit::{Repeat, key_positions};
use pollster::block_on;

use crate::randomness::Randomness;

/// A way's name, and what it does.
pub type Way = (&'static str, fn(&Fpga));

pub const WAYS: [Way; 4] = [
    ("futures", futures),
    ("dropped futures", dropped_futures),
    ("a stream of polynomials", ring),
    ("blocking calls", |fpga| {
        exchange(Handle::new(fpga).or_cpu())
    }),
];

fn futures(fpga: &Fpga) {
    let Randomness { seed, message } = &*Randomness::new(0);
    let (key, public) =
        block_on(fpga.try_generate_keypair_from_rng_async(Bike1, &mut Repeat(seed)))
            .expect("the board works");
    let (ciphertext, sent) =
        block_on(fpga.try_encapsulate_with_rng_async(&public, &mut Repeat(message)))
            .expect("the board works");
    let received = block_on(fpga.decapsulate_async(key.into_ephemeral(), &ciphertext));
    assert_eq!(received, sent);
}

/// Drops each operation once its job is on its way, unless the CPU has it.
fn dropped_futures(fpga: &Fpga) {
    fn abandon(fpga: &Fpga, operation: impl Future) {
        let mut operation = pin!(operation);
        let before = fpga.counters();
        let _ = (operation.as_mut()).poll(&mut Context::from_waker(Waker::noop()));
        while fpga.counters().queue_depth > 0 && fpga.counters().jobs_sent == before.jobs_sent {
            std::thread::yield_now();
        }
    }

    let Randomness { seed, message } = &*Randomness::new(0);
    let (key, public) = &Bike1::keypair_from_seed(seed);
    let ciphertext = public.encapsulate_with_rng(&mut Repeat(message)).0;
    abandon(
        fpga,
        fpga.try_generate_keypair_from_rng_async(Bike1, &mut Repeat(seed)),
    );
    abandon(fpga, fpga.decapsulate_async(key, &ciphertext));
    abandon(
        fpga,
        fpga.try_encapsulate_with_rng_async(public, &mut Repeat(message)),
    );
    // Their results are still to come, and come before this one's.
    block_on(fpga.encapsulate_async(public));
}

/// Has the multiplier make h0 from its positions, and leaves a stream of its inverses unfinished.
fn ring(fpga: &Fpga) {
    let level = Bike1::LEVEL;
    let ring = fpga.ring(level.degree()).expect("the board holds level 1");
    let positions = Zeroizing::new(bike_core::ct::wipe_stack_after(|| {
        key_positions(&Bike1::keypair_from_seed(&Randomness::new(0).seed).0)
    }));
    let mut h0 = Zeroizing::new(vec![0; ring.element_len()]);
    let product = Product {
        positions: &positions[..level.key_weight()],
        dense: &vec![0; ring.element_len()],
        result: &mut h0,
    };
    ring.multiply(&mut [product]).expect("the board multiplies");
    let inverse = ring.inverses([&*h0; 2]).next();
    inverse.expect("there are two").expect("the board inverts");
    // The second inverse is still to come, and comes before this product.
    let zero = vec![0; ring.element_len()];
    ring.products([([0], &zero)]).for_each(drop);
}

fn exchange(handle: Handle<'_>) {
    const DONE: &str = "the CPU takes over";
    let Randomness { seed, message } = &*Randomness::new(0);
    let (key, public) = handle.keypair_from_seed(Bike1, seed);
    let (ciphertext, sent) =
        (handle.try_encapsulate_with_rng(&public, &mut Repeat(message))).expect(DONE);
    assert_eq!(handle.decapsulate(key.into_ephemeral(), &ciphertext), sent);

    let pairs = (handle.try_generate_batch_from_rng(Bike1, &mut Repeat(seed), 2)).expect(DONE);
    let results =
        (handle.try_encapsulate_batch_with_rng([&public; 2], &mut Repeat(message))).expect(DONE);
    let requests = (pairs.iter().zip(&results)).map(|(pair, result)| (&pair.0, &result.0));
    assert_eq!(
        handle.try_decapsulate_batch(requests).expect(DONE),
        [sent.clone(), sent]
    );
}
