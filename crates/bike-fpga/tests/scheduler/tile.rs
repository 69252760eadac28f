//! An image for one level, which runs no whole operation.

use bike_core::{Handle, Level, Parameters, Spec};
use bike_fpga::{Kind, Routing};
use bike_testkit::Repeat;
use bike_testkit::fake::TILE;
use pollster::block_on;

use crate::host::Host;

#[test]
fn it_makes_keys_and_decodes_for_calls_batches_and_futures_under_every_routing() {
    for routing in [Routing::Measured, Routing::SaveCpu, Routing::Always] {
        for (spec, decode) in [(Spec::V5_1, Kind::Decode), (Spec::V5_2, Kind::DecodeV5_2)] {
            let (mut host, set) = (Host::new(), Parameters::new(spec, Level::L1));
            host.config.routing = routing;
            host.board().state().kinds = TILE.to_vec();
            let fpga = host.try_open().unwrap();
            fpga.warm_up(set).unwrap();
            let known_answers = fpga.counters().known_answers;

            let (handle, rng) = (Handle::new(&fpga), &mut Repeat(&[9; 64]));
            let mut pairs = handle.try_generate_batch_from_rng(set, rng, 3).unwrap();
            pairs.push(handle.try_generate_keypair_from_rng(set, rng).unwrap());
            pairs.push(block_on(fpga.try_generate_keypair_from_rng_async(set, rng)).unwrap());
            let expected = set.keypair_from_seed(rng.0);
            assert!(pairs.iter().all(|pair| *pair == expected));

            let (key, public) = &expected;
            let (ciphertext, sent) = handle.try_encapsulate_with_rng(public, rng).unwrap();
            assert_eq!(ciphertext, public.encapsulate_with_rng(rng).0);
            let mut secrets = handle
                .try_decapsulate_batch([(key, &ciphertext); 3])
                .unwrap();
            secrets.push(handle.decapsulate(key, &ciphertext));
            secrets.push(block_on(fpga.decapsulate_async(key, &ciphertext)));
            assert!(secrets.iter().all(|secret| secret.as_ref() == Ok(&sent)));

            let counters = fpga.counters();
            assert_eq!(
                [Kind::PublicKey, decode, Kind::Multiply].map(|kind| counters.on_board(kind)),
                [5, 5, (routing == Routing::Always).into()],
                "{routing}, {spec}"
            );
            assert_eq!(counters.known_answers, known_answers, "all were warmed up");
        }
    }
}

#[test]
fn costs_that_are_given_for_whole_operations_route_their_parts() {
    let (mut host, set) = (Host::new(), Parameters::new(Spec::V5_2, Level::L1));
    host.config.routing = Routing::Measured;
    host.board().state().kinds = TILE.to_vec();
    let slow_board = |kind| {
        format!("{kind} L1 cpu=0s+1us board=0s+1s host=0s+1s")
            .parse()
            .unwrap()
    };
    host.config.costs = ["keygen", "decaps-v5.2"].map(slow_board).into();
    let fpga = host.try_open().unwrap();
    fpga.warm_up(set).unwrap();

    let (key, public) = block_on(fpga.generate_keypair_async(set));
    let (ciphertext, sent) = public.encapsulate();
    assert_eq!(
        block_on(fpga.decapsulate_async(key.into_ephemeral(), &ciphertext)),
        Ok(sent)
    );
    let on_cpu = [Kind::PublicKey, Kind::DecodeV5_2].map(|kind| fpga.counters().on_cpu(kind));
    assert_eq!((on_cpu, fpga.counters().total_on_board()), ([1, 1], 0));
}
