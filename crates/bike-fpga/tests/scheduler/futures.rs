//! The calls that do not block.

use std::time::Duration;

use bike_core::accelerator::FaultKind;
use bike_core::{Bike1, Kem, Level, SysRng, v5_2};
use bike_fpga::{Cause, Error, Fpga, Kind};
use bike_testkit::fake::{Lie, TILE};
use bike_testkit::{Repeat, Replay};
use pollster::block_on;

use crate::host::{Exchange, Host, eventually, start};

const PARTS: [Kind; 3] = [Kind::Invert, Kind::Multiply, Kind::Decode];

/// Does the three operations as futures, and compares their bytes with the CPU's.
fn check_all(fpga: &Fpga) {
    let exchange = Exchange::new(1);
    let rng = &mut Repeat(&exchange.seed);
    let (key, public) = block_on(fpga.try_generate_keypair_from_rng_async(Bike1, rng)).unwrap();
    assert!(key == exchange.key && public == exchange.public);
    let (ciphertext, sent) = block_on(fpga.try_encapsulate_with_rng_async(&public, rng)).unwrap();
    assert!(ciphertext == exchange.ciphertext && sent == exchange.secret);
    assert_eq!(
        block_on(fpga.decapsulate_async(key.into_ephemeral(), &ciphertext)),
        sent
    );
}

/// Does the three operations as futures that fall back.
fn exchange(fpga: &Fpga) {
    let (key, public) = block_on(fpga.generate_ephemeral_async(Bike1));
    let (ciphertext, sent) = block_on(fpga.encapsulate_async(&public));
    assert_eq!(block_on(fpga.decapsulate_async(key, &ciphertext)), sent);
}

fn on_board(fpga: &Fpga) -> Vec<u64> {
    let counters = fpga.counters();
    Kind::ALL
        .iter()
        .map(|&kind| counters.on_board(kind))
        .collect()
}

#[test]
fn they_give_the_cpus_bytes_from_whole_operations_and_from_parts() {
    for (kinds, jobs) in [
        (Kind::ALL, [0, 0, 0, 1, 1, 1, 0, 0, 0, 0]),
        (TILE, [0, 1, 1, 0, 0, 0, 0, 0, 0, 1]),
        (&PARTS, [1, 2, 1, 0, 0, 0, 0, 0, 0, 0]),
        (&[Kind::Multiply], [0, 2, 0, 0, 0, 0, 0, 0, 0, 0]),
    ] {
        let host = Host::new();
        host.board().state().kinds = kinds.to_vec();
        let fpga = host.open();
        check_all(&fpga);
        assert_eq!(on_board(&fpga), jobs);
        let inverted_here = kinds == [Kind::Multiply];
        assert_eq!(
            fpga.counters().on_cpu(Kind::Invert),
            u64::from(inverted_here)
        );
    }
}

#[test]
fn fresh_randomness_and_run_time_levels_work() {
    let fpga = Host::new().open();
    block_on(async {
        let (key, public) = fpga.generate_ephemeral_async(Level::L3).await;
        let (ciphertext, sent) = fpga
            .try_encapsulate_with_rng_async(&public, &mut SysRng)
            .await
            .unwrap();
        assert_ne!(fpga.encapsulate_async(&public).await.1, sent);
        assert_eq!(fpga.decapsulate_async(key, &ciphertext).await, Ok(sent));

        let (other, _) = fpga.generate_keypair_async(Level::L1).await;
        assert!(fpga.decapsulate_async(&other, &ciphertext).await.is_err());
        assert!(
            fpga.try_decapsulate_async(&other, &ciphertext)
                .await
                .is_err()
        );
    });
    assert_eq!(fpga.counters().total_on_board(), 5);
}

#[test]
fn version_5_2_gives_the_cpus_bytes_from_a_board_that_has_it_and_from_one_that_has_not() {
    for (kinds, jobs) in [
        (&Kind::ALL[..9], [1, 1, 0, 0, 0, 0, 1, 1, 0, 0]),
        (TILE, [0, 1, 0, 0, 0, 0, 0, 0, 1, 1]),
        (&Kind::ALL[..6], [1, 2, 0, 0, 0, 0, 0, 0, 0, 0]),
    ] {
        let host = Host::new();
        host.board().state().kinds = kinds.to_vec();
        let (fpga, rng) = (host.open(), &mut Repeat(&[5; 64]));
        let (key, public) =
            block_on(fpga.try_generate_keypair_from_rng_async(v5_2::Bike1, rng)).unwrap();
        let (ciphertext, sent) =
            block_on(fpga.try_encapsulate_with_rng_async(&public, rng)).unwrap();
        assert_eq!(v5_2::Bike1::keypair_from_seed(rng.0).1, public);
        assert_eq!(public.encapsulate_with_rng(rng).0, ciphertext);
        assert_eq!(block_on(fpga.decapsulate_async(&key, &ciphertext)), sent);
        assert_eq!(on_board(&fpga), jobs);
    }
}

#[test]
fn calls_that_wait_together_travel_together() {
    let host = Host::new();
    // However slow the board is.
    host.board().state().per_job = Duration::from_millis(23);
    let fpga = host.open();
    let exchanges = Vec::from_iter((0..=255).map(Exchange::new));
    host.hold();
    let calls = Vec::from_iter(
        exchanges
            .iter()
            .map(|exchange| start(exchange.check(&fpga))),
    );
    host.release();
    calls.into_iter().for_each(block_on);
    assert_eq!(fpga.counters().on_board(Kind::Decaps), 256);
    assert!(host.batches().len() <= 2 + 256usize.div_ceil(14));
}

#[test]
fn a_dropped_future_is_never_sent_or_sent_again() {
    let host = Host::new();
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    host.hold();
    let [kept, sent] = [1, 2].map(|banks| {
        let call = start(exchange.check(&fpga));
        eventually(|| host.board().state().busy_banks() == banks);
        call
    });
    drop((sent, start(fpga.encapsulate_async(&exchange.public))));
    let counters = fpga.counters();
    assert_eq!((counters.cancelled, counters.queue_depth), (2, 1));

    let mut faults = Some(bike_testkit::fake::LinkFault::Drop);
    host.board().state().faults = Box::new(move |_| faults.take());
    host.release();
    block_on(kept);
    assert_eq!(fpga.counters().retries, 1);
    assert_eq!(host.batches(), [[Kind::Decaps]; 3]);
}

#[test]
fn a_fault_ends_on_the_cpu_unless_the_call_is_strict() {
    for kinds in [Kind::ALL, TILE, &PARTS] {
        let host = Host::new();
        host.board().state().kinds = kinds.to_vec();
        let fpga = host.open();
        host.board().state().is_lost = true;
        exchange(&fpga);
        let counters = fpga.counters();
        assert_eq!(
            [Cause::BoardGone, Cause::SetAside].map(|cause| counters.fallbacks(cause)),
            [1, 2]
        );
        let fault =
            block_on(fpga.try_generate_keypair_from_rng_async(Bike1, &mut SysRng)).unwrap_err();
        assert!(matches!(fault.downcast_ref(), Some(Error::SetAside(_))));
    }
}

#[test]
fn a_wrong_public_key_is_caught_whole_or_in_parts() {
    for kinds in [Kind::ALL, TILE, &PARTS, &[Kind::Multiply]] {
        let host = Host::new();
        host.board().state().kinds = kinds.to_vec();
        let fpga = host.open();
        host.board().state().lie(Lie::Random, Kind::ALL, 1.0);
        exchange(&fpga);
        assert_eq!(fpga.counters().fallbacks(Cause::WrongResult), 1);
    }
}

#[test]
fn a_generator_that_fails_is_not_taken_for_the_board() {
    let (fpga, public) = (Host::new().open(), Exchange::new(0).public);
    let faults = [
        block_on(fpga.try_generate_keypair_from_rng_async(Bike1, &mut Replay(&[]))).unwrap_err(),
        block_on(fpga.try_encapsulate_with_rng_async(&public, &mut Replay(&[]))).unwrap_err(),
    ];
    assert_eq!(faults.map(|fault| fault.kind()), [FaultKind::Randomness; 2]);
}
