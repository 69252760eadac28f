//! Whatever a board returns, the host ends with the right secret, a rejection or an error.

use std::iter::zip;

use bike_core::accelerator::{Accelerator, Decoding, Fault, Product};
use bike_core::rand_core::TryRng;
use bike_core::{
    Ciphertext, DecapsulationKey, Handle, Keypair, Level, Parameters, SharedSecret, Spec, SysRng,
};
use bike_fpga::{Cause, Error, Fpga, Kind, Routing};
use bike_testkit::fake::{Lie, TILE};
use bike_testkit::{Repeat, Replay};
use pollster::block_on;

use crate::host::{Exchange, Host};

const LIES: [Lie; 5] = [
    Lie::Zero,
    Lie::Stale,
    Lie::Frozen,
    Lie::Random,
    Lie::AcceptsAll,
];
const PARTS: &[Kind] = &[Kind::Invert, Kind::Multiply, Kind::Decode];

/// A wrong result may retire a board, so each round of this many exchanges has a new one.
const ROUND: usize = 20;

#[derive(Clone, Copy)]
enum Way {
    Calls,
    Batches,
    Futures,
}

type Sent = (Ciphertext<Parameters>, SharedSecret);
type Seed = [u8; 64];

/// Gives the results of a batch one by one, or its fault for each.
fn each<T>(batch: Result<Vec<T>, Fault>) -> Vec<Option<T>> {
    match batch {
        Ok(results) => results.into_iter().map(Some).collect(),
        Err(_) => (0..ROUND).map(|_| None).collect(),
    }
}

impl Way {
    fn generate(
        self,
        fpga: &Fpga,
        set: Parameters,
        seeds: &[Seed],
    ) -> Vec<Option<Keypair<Parameters>>> {
        let (handle, rng) = (Handle::new(fpga), &mut Replay(seeds.as_flattened()));
        let one = |_| match self {
            Self::Futures => block_on(fpga.try_generate_keypair_from_rng_async(set, rng)).ok(),
            _ => handle.try_generate_keypair_from_rng(set, rng).ok(),
        };
        match self {
            Self::Batches => each(handle.try_generate_batch_from_rng(set, rng, ROUND)),
            _ => (0..ROUND).map(one).collect(),
        }
    }

    fn encapsulate(
        self,
        fpga: &Fpga,
        pairs: &[Keypair<Parameters>],
        seeds: &[Seed],
    ) -> Vec<Option<Sent>> {
        let (handle, rng) = (Handle::new(fpga), &mut Replay(seeds.as_flattened()));
        let keys = pairs.iter().map(|(_, public)| public);
        let one = |key| match self {
            Self::Futures => block_on(fpga.try_encapsulate_with_rng_async(key, rng)).ok(),
            _ => handle.try_encapsulate_with_rng(key, rng).ok(),
        };
        match self {
            Self::Batches => each(handle.try_encapsulate_batch_with_rng(keys, rng)),
            _ => keys.map(one).collect(),
        }
    }

    fn decapsulate<'a>(
        self,
        fpga: &Fpga,
        pairs: impl Iterator<Item = (&'a DecapsulationKey<Parameters>, &'a Ciphertext<Parameters>)>,
    ) -> Vec<Option<SharedSecret>> {
        let handle = Handle::new(fpga);
        let one = |(key, ciphertext)| match self {
            Self::Futures => block_on(fpga.try_decapsulate_async(key, ciphertext)).ok(),
            _ => handle.try_decapsulate(key, ciphertext).ok(),
        };
        match self {
            Self::Batches => each(handle.try_decapsulate_batch(pairs))
                .into_iter()
                .map(|one| one.map(Result::unwrap))
                .collect(),
            _ => pairs.map(one).collect(),
        }
    }
}

/// A decoder that always fails, and so gives each ciphertext's own rejection.
struct Rejects;

impl Accelerator for Rejects {
    fn decode(&self, _: Parameters, jobs: &mut [Decoding<'_>]) -> Result<(), Fault> {
        jobs.iter_mut().for_each(|job| job.error.fill(0));
        Ok(())
    }
}

#[derive(Debug, Default)]
struct Outcomes {
    exchanges: usize,
    lies: usize,
    rejections: usize,
    errors: usize,
}

/// Has the board lie during one of the three operations, since its first lie may be its last.
fn round(host: &Host, set: Parameters, way: Way, lie: Lie, during: usize, outcomes: &mut Outcomes) {
    let (fpga, cpu) = (host.open(), Handle::installed());
    let begin = |step| {
        host.board()
            .state()
            .lie(lie, Kind::ALL, if step == during { 0.3 } else { 0.0 })
    };
    let mut seeds = [[[0; 64]; ROUND]; 2];
    (SysRng.try_fill_bytes(seeds.as_flattened_mut().as_flattened_mut())).unwrap();

    let pairs = Vec::from_iter(seeds[0].iter().map(|seed| set.keypair_from_seed(seed)));
    begin(0);
    for (got, expected) in zip(way.generate(&fpga, set, &seeds[0]), &pairs) {
        outcomes.errors += usize::from(got.is_none());
        assert!(got.is_none_or(|got| got == *expected));
    }

    let encapsulate =
        |(pair, seed): (&Keypair<_>, _)| pair.1.encapsulate_with_rng(&mut Repeat(seed));
    let mut sent = Vec::from_iter(zip(&pairs, &seeds[1]).map(encapsulate));
    begin(1);
    for (got, expected) in zip(way.encapsulate(&fpga, &pairs, &seeds[1]), &sent) {
        outcomes.errors += usize::from(got.is_none());
        assert!(got.is_none_or(|got| got == *expected));
    }

    for (ciphertext, _) in sent.iter_mut().step_by(4) {
        let mut forged = ciphertext.as_bytes().to_vec();
        *forged.last_mut().unwrap() ^= 1;
        *ciphertext = set.parse_ciphertext(&forged).unwrap();
    }
    let requests = || zip(&pairs, &sent).map(|(pair, sent)| (&pair.0, &sent.0));
    begin(2);
    for (got, (key, ciphertext)) in zip(way.decapsulate(&fpga, requests()), requests()) {
        outcomes.exchanges += 1;
        match got {
            None => outcomes.errors += 1,
            Some(got) if Ok(&got) == cpu.decapsulate(key, ciphertext).as_ref() => {}
            Some(got) => {
                assert_eq!(Handle::new(&Rejects).decapsulate(key, ciphertext), Ok(got));
                outcomes.rejections += 1;
            }
        }
    }
    outcomes.lies += host.board().state().wrong_results();
}

fn ten_thousand_exchanges(routing: Routing) -> Outcomes {
    let mut outcomes = Outcomes::default();
    // Every combination of a version, a way, a lie, an operation and a kind of board, twice.
    for number in 0..2 * 3 * LIES.len() * 3 * 3 * 2 {
        let mut rest = number;
        let mut pick = |among: usize| (rest % among, rest /= among).0;
        let set = Parameters::new(Spec::ALL[pick(2)], Level::L1);
        let way = [Way::Calls, Way::Batches, Way::Futures][pick(3)];
        let (lie, during) = (LIES[pick(LIES.len())], pick(3));
        let mut host = Host::new();
        host.config.routing = routing;
        host.board().state().kinds = [Kind::ALL, TILE, PARTS][pick(3)].to_vec();
        round(&host, set, way, lie, during, &mut outcomes);
    }
    assert!(
        outcomes.exchanges >= 10_000 && outcomes.lies > 100 && outcomes.errors > 0,
        "{outcomes:?}"
    );
    outcomes
}

#[test]
fn under_measured_a_lie_costs_a_rejection_at_worst() {
    assert!(ten_thousand_exchanges(Routing::Measured).rejections > 0);
}

#[test]
fn under_save_cpu_a_lie_costs_a_rejection_at_worst() {
    assert!(ten_thousand_exchanges(Routing::SaveCpu).rejections > 0);
}

#[test]
fn under_always_every_lie_is_an_error() {
    assert_eq!(ten_thousand_exchanges(Routing::Always).rejections, 0);
}

#[test]
fn unless_the_routing_is_always_a_board_gets_nothing_but_decodings() {
    for routing in [Routing::Measured, Routing::SaveCpu] {
        let mut host = Host::new();
        host.config.routing = routing;
        let fpga = host.open();
        (fpga.warm_up(Parameters::new(Spec::V5_2, Level::L1))).unwrap();
        host.board().state().batches = Some(Vec::new());
        for set in Spec::ALL
            .iter()
            .map(|&spec| Parameters::new(spec, Level::L1))
        {
            let pairs = set.generate_batch(ROUND);
            for way in [Way::Calls, Way::Batches, Way::Futures] {
                let sent = way.encapsulate(&fpga, &pairs, &[[7; 64]; ROUND]);
                let requests =
                    zip(&pairs, sent.iter().flatten()).map(|(pair, sent)| (&pair.0, &sent.0));
                assert_eq!(
                    way.decapsulate(&fpga, requests).iter().flatten().count(),
                    ROUND
                );
            }
        }
        let (dense, result) = (&[1; 1541], &mut [0; 1541]);
        let product = Product {
            positions: &[7],
            dense,
            result,
        };
        fpga.multiply(Level::L1, &mut [product]).unwrap();
        let kinds = host.batches().concat();
        let counts = [Kind::Decode, Kind::DecodeV5_2]
            .map(|kind| kinds.iter().filter(|&&sent| sent == kind).count());
        assert!(counts.iter().all(|&count| count >= ROUND));
        assert_eq!(kinds.len(), counts[0] + counts[1]);
    }
}

#[test]
fn the_first_difference_is_a_boards_last() {
    let mut host = Host::new();
    host.config.retry_after = std::time::Duration::ZERO;
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    host.board().state().lie(Lie::RejectsAll, Kind::ALL, 1.0);
    assert!(matches!(
        exchange.try_decapsulate(&fpga),
        Err(Error::WrongResult(Kind::Decaps))
    ));

    host.board().state().lie(Lie::RejectsAll, Kind::ALL, 0.0);
    crate::host::eventually(|| !host.board().state().is_locked);
    std::thread::sleep(std::time::Duration::from_millis(100));
    exchange.check_batch(&fpga, 1);
    assert_eq!(fpga.outage().unwrap().cause(), Cause::WrongResult);
    assert_eq!(host.board().state().connections, 1);
    assert_eq!(host.batches().len(), 1);
}
