//! Level 1's known answers and edge vectors on the tile, whose jobs overlap and share inversions.

use std::thread;

use bike_cli::kat;
use bike_core::{Backend, Handle, Level, SEED_LEN};
use bike_fpga::{Fpga, Kind};
use bike_sim::Design;
use bike_testkit::{Replay, edge};
use fastrand::Rng;

use crate::host::Host;
use crate::kernel::Fault;

/// Batches on either side of a group's size and of a bank's, and all 100 known answers.
const ALL_SIZES: [usize; 5] = [1, 2, 7, 16, 100];

fn host() -> Host {
    Host::with(&[("0000:01:00.0", Design::Tile)])
}

/// The random bytes of the first `count` known answers: all the keys', and all the messages'.
fn draws(count: usize) -> [Vec<u8>; 2] {
    let records = Vec::from_iter(kat::seeds().take(100).map(|seed| kat::draws(&seed)));
    let records = || records.iter().cycle().take(count);
    [0, 1].map(|which| records().flat_map(|draws| draws[which]).collect())
}

/// Three callers at once give the board `count` keys, encapsulations and decapsulations.
fn check_known_answers(fpga: &Fpga, level: Level, count: usize) {
    let [for_keys, for_messages] = draws(count);
    assert_eq!(for_keys.len(), count * SEED_LEN);
    let keygen = |handle: Handle<'_>| {
        (handle.try_generate_batch_from_rng(level, &mut Replay(&for_keys), count)).unwrap()
    };
    let backend = Backend::detect();
    let pairs = keygen(Handle::new(&backend));
    let public_keys = || pairs.iter().map(|(_, public_key)| public_key);
    let encaps = |handle: Handle<'_>| {
        (handle.try_encapsulate_batch_with_rng(public_keys(), &mut Replay(&for_messages))).unwrap()
    };
    let sent = encaps(Handle::new(&backend));

    let board = Handle::new(fpga);
    thread::scope(|scope| {
        scope.spawn(|| assert!(keygen(board).iter().map(|pair| &pair.1).eq(public_keys())));
        scope.spawn(|| assert_eq!(encaps(board), sent));
        let inputs = pairs
            .iter()
            .zip(&sent)
            .map(|(pair, sent)| (&pair.0, &sent.0));
        let received = board.try_decapsulate_batch(inputs).unwrap();
        assert!(
            received
                .iter()
                .flatten()
                .eq(sent.iter().map(|(_, secret)| secret))
        );
    });
}

/// Nothing may fall back.
fn check_edge_vectors(fpga: &Fpga, level: Level) {
    thread::scope(|scope| {
        scope.spawn(|| edge::check(level, fpga));
        edge::check_v5_2(level, fpga);
    });
    let counters = fpga.counters();
    for kind in [Kind::Decode, Kind::DecodeV5_2] {
        assert!(counters.on_board(kind) > 10, "{kind}");
    }
    assert!(Kind::ALL.iter().all(|&kind| counters.on_cpu(kind) == 0));
}

fn check_all(fpga: &Fpga, sizes: &[usize]) {
    thread::scope(|scope| {
        scope.spawn(|| check_edge_vectors(fpga, Level::L1));
        for &count in sizes {
            check_known_answers(fpga, Level::L1, count);
        }
    });
    let jobs = sizes.iter().sum::<usize>() as u64;
    assert_eq!(fpga.counters().on_board(Kind::Multiply), jobs);
    assert!(fpga.counters().on_board(Kind::PublicKey) > jobs);
}

/// Damages about every tenth transfer, and then spares eight, so that retrying always helps.
fn check_all_under_faults(sizes: &[usize]) {
    let host = host();
    let fpga = host.open();
    let (mut rng, mut spared) = (Rng::with_seed(1), 0_usize);
    host.card().inject(move |call| {
        spared += usize::from(call.is_dma());
        if !call.is_dma() || spared <= 8 || rng.bool() {
            return None;
        }
        spared = 0;
        let short = Fault::Count(rng.usize(..64));
        let flip = Fault::Flip(rng.usize(..));
        rng.choice([Fault::Errno(libc::EIO), short, Fault::Stale, flip])
    });
    check_all(&fpga, sizes);
    assert!(fpga.counters().retries > 0, "the faults were felt");
}

#[test]
fn known_answers_and_edge_vectors_pass_in_mixed_batches_under_link_faults() {
    check_all_under_faults(&[5]);
}

#[test]
fn a_level_that_the_image_lacks_is_named() {
    let error = host().open().warm_up(Level::L3).unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("the board does not serve BIKE-L3")
    );
}

/// An image for all levels has the core of the design `kem`, whose other levels `kem::long` checks.
#[test]
#[ignore = "for make test-cards, which puts an image in the place of `kem`"]
fn an_image_passes_known_answers_at_each_level_and_the_edge_vectors() {
    let host = Host::with(&[("0000:01:00.0", Design::Kem)]);
    let fpga = host.open();
    let capabilities = fpga.boards()[0].capabilities.clone();
    assert_eq!(capabilities.image(), std::env::var("IMAGE").unwrap());
    let celsius = fpga.boards()[0].celsius.unwrap();
    assert!(
        (celsius - 50.0).abs() < 0.3,
        "the stand-in reads 50, not {celsius}"
    );
    let levels = capabilities.levels();
    let is_for_all = capabilities.supports(Kind::Decaps, Level::L1);
    let own = if is_for_all {
        levels.first()
    } else {
        levels.last()
    };
    thread::scope(|scope| {
        for level in &levels {
            scope.spawn(|| check_known_answers(&fpga, *level, 1));
        }
        check_edge_vectors(&fpga, *own.unwrap());
    });
}

mod long {
    use super::*;

    #[test]
    #[ignore = "long: part of `make test-full`"]
    fn all_known_answers_pass_in_batches_of_up_to_100() {
        let host = host();
        check_all(&host.open(), &ALL_SIZES);
    }

    #[test]
    #[ignore = "long: part of `make test-full`"]
    fn all_known_answers_pass_in_batches_of_up_to_100_under_link_faults() {
        check_all_under_faults(&ALL_SIZES);
    }
}
