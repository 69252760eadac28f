//! Where jobs go, how they share trips, and what happens when a board is wrong or gone.

use std::thread;
use std::time::Duration;

use bike_core::accelerator::{Accelerator, Inversion, Product};
use bike_core::{Backend, Bike1, Handle, Level};
use bike_fpga::internals::constants::BANK_STRIDE;
use bike_fpga::{Cause, Error, Fpga, Kind, Routing, Setup};
use bike_sim::Design;

use crate::host::{
    Host, SmallJob, check_encapsulations, check_keygen, eventually, every_job_costs, fast_board,
};
use crate::kernel::{Call, DOORBELL, Fault};

const TWO_CARDS: [(&str, Design); 2] = [
    ("0000:01:00.0", Design::Ring),
    ("0000:02:00.0", Design::Ring),
];

fn is_read(call: Call) -> bool {
    matches!(call, Call::Read(_))
}

/// Multiplies x by the elements with these positions, in one call.
fn multiply(on: &dyn Accelerator, positions: &[&[u32]]) -> (Vec<Vec<u8>>, Option<Error>) {
    let mut x = vec![0; Level::L1.public_key_len()];
    x[0] = 2;
    let mut results = vec![vec![0xaa; x.len()]; positions.len()];
    let jobs = positions
        .iter()
        .zip(&mut results)
        .map(|(positions, result)| Product {
            positions,
            dense: &x,
            result,
        });
    let fault = on.multiply(Level::L1, &mut jobs.collect::<Vec<_>>()).err();
    let error = fault.map(|fault| fault.downcast_ref::<Error>().unwrap().clone());
    (results, error)
}

fn check_products(fpga: &Fpga, positions: &[&[u32]]) {
    let (results, error) = multiply(fpga, positions);
    assert!(error.is_none(), "{error:?}");
    assert!(results == multiply(&Backend::detect(), positions).0);
}

#[test]
fn concurrent_callers_share_a_batch() {
    let host = Host::new();
    let fpga = host.open();
    // While the first job's transfer lasts, the others arrive.
    host.card()
        .fail(Call::is_dma, 1, Fault::Delay(Duration::from_secs(1)));
    thread::scope(|scope| {
        for seed in 0..16 {
            let fpga = &fpga;
            scope.spawn(move || SmallJob::random(seed).run(fpga).unwrap());
        }
    });
    assert!(host.card().count(|call| call == DOORBELL) <= 4);
}

#[test]
fn one_bank_is_filled_while_the_other_computes() {
    let host = Host::new();
    let fpga = host.open();
    let batch = fpga.boards()[0]
        .capabilities
        .batch_size(Kind::Multiply, Level::L1);
    host.card().heal();
    let positions: Vec<[u32; 1]> = (0..3 * batch as u32).map(|i| [20_000 + i]).collect();
    check_products(
        &fpga,
        &positions.iter().map(|one| &one[..]).collect::<Vec<_>>(),
    );

    let describe = |call: &Call| {
        let verb = if is_read(*call) { "read" } else { "write" };
        Some(format!("{verb} {}", call.dma()?.address / BANK_STRIDE))
    };
    let transfers: Vec<_> = host
        .card()
        .state()
        .calls
        .iter()
        .filter_map(describe)
        .collect();
    assert_eq!(transfers[..3], ["write 0", "write 1", "read 0"]);
}

#[test]
fn a_batch_is_split_by_cost_and_a_single_job_stays_on_the_cpu() {
    let mut host = Host::new();
    host.config.routing = Routing::Measured;
    host.config.costs = every_job_costs("cpu=0s+10us board=32us+1us");
    let fpga = host.open();
    check_encapsulations(Handle::new(&fpga), 1);
    assert_eq!(fpga.counters().on_cpu(Kind::Encaps), 1);
    check_encapsulations(Handle::new(&fpga), 8);
    let counters = fpga.counters();
    assert_eq!(counters.on_cpu(Kind::Multiply), 3);
    assert_eq!(counters.on_board(Kind::Multiply), 5);
}

#[test]
fn measured_routing_leaves_a_slow_board_idle() {
    let mut host = Host::new();
    host.config.routing = Routing::Measured;
    host.card().fail(
        Call::is_dma,
        usize::MAX,
        Fault::Delay(Duration::from_millis(200)),
    );
    let fpga = host.open();
    check_encapsulations(Handle::new(&fpga), 2);
    assert_eq!(fpga.counters().total_on_board(), 0);
    assert_eq!(fpga.counters().on_cpu(Kind::Encaps), 2);
}

#[test]
fn a_batch_is_spread_over_two_boards_and_survives_the_loss_of_one() {
    let host = Host::with(&TWO_CARDS);
    let fpga = host.open();
    let jobs = || {
        host.cards
            .iter()
            .map(|card| card.state().board.jobs())
            .collect::<Vec<_>>()
    };
    assert_eq!(jobs(), [1, 1]);
    check_encapsulations(Handle::new(&fpga), 4);
    assert_eq!(jobs(), [3, 3]);

    // Not at the very next call, which may still belong to the last batch.
    host.cards[0].fail(Call::is_dma, 1, Fault::Vanish);
    check_encapsulations(Handle::new(&fpga), 2);
    assert_eq!(fpga.counters().fallbacks(Cause::BoardGone), 2);
    check_encapsulations(Handle::new(&fpga), 3);
    assert_eq!(fpga.counters().on_board(Kind::Multiply), 7);
    let faults: Vec<_> = fpga.boards().into_iter().map(|board| board.fault).collect();
    assert!(matches!(faults[..], [Some(Error::Lost), None]));
}

#[test]
fn a_card_that_does_not_open_is_passed_over_unless_it_was_named() {
    let mut host = Host::with(&TWO_CARDS);
    host.cards[0].state().stream_mode = true;
    assert_eq!(host.open().boards()[0].name, TWO_CARDS[1].0);
    host.config.devices = TWO_CARDS.map(|(address, _)| address.into()).into();
    assert!(matches!(
        host.try_open(),
        Err(Error::Setup(Setup::StreamMode))
    ));
}

#[test]
fn a_board_that_comes_back_is_used_again() {
    let mut host = Host::new();
    (host.config.routing, host.config.costs) = (Routing::Measured, fast_board());
    host.config.retry_after = Duration::from_millis(5);
    let fpga = host.open();
    host.card().fail_at(0, Fault::Vanish);
    check_encapsulations(Handle::new(&fpga), 1);
    check_encapsulations(Handle::new(&fpga), 1);
    let counters = fpga.counters();
    assert_eq!(counters.fallbacks(Cause::BoardGone), 1);
    assert_eq!(counters.fallbacks(Cause::SetAside), 1);

    host.card().heal();
    eventually(|| fpga.counters().recoveries == 1);
    check_encapsulations(Handle::new(&fpga), 1);
    assert_eq!(fpga.counters().total_on_board(), 1);
}

#[test]
fn strict_calls_fail_and_keep_no_partial_result() {
    let host = Host::new();
    let fpga = host.open();
    let batch = fpga.boards()[0]
        .capabilities
        .batch_size(Kind::Multiply, Level::L1);
    let mut reads = 0;
    host.card().inject(move |call| {
        reads += usize::from(is_read(call));
        (reads == 2).then_some(Fault::Vanish)
    });
    let (results, error) = multiply(&fpga, &vec![&[7][..]; 2 * batch]);
    assert!(matches!(error, Some(Error::Lost)), "{error:?}");
    assert!(results.concat().iter().all(|&byte| byte == 0));

    let fault = Handle::new(&fpga)
        .try_keypair_from_seed(Bike1, &[0; 64])
        .unwrap_err();
    assert!(
        fault
            .to_string()
            .contains("set aside after a fault: the device was lost")
    );
}

/// A composed key generation reads a known answer, an inverse, and a product.
#[test]
fn a_wrong_known_answer_inverse_or_public_key_sets_the_board_aside() {
    for (read, kind) in [(1, Kind::Invert), (2, Kind::Invert), (3, Kind::Multiply)] {
        let host = Host::new();
        let fpga = host.open();
        let mut reads = 0;
        host.card().inject(move |call| {
            reads += usize::from(is_read(call));
            (is_read(call) && reads == read).then_some(Fault::Miscompute)
        });
        check_keygen(Handle::new(&fpga), 0);
        assert_eq!(fpga.counters().fallbacks(Cause::WrongResult), 1);
        let fault = fpga.boards().remove(0).fault;
        assert!(matches!(fault, Some(Error::WrongResult(wrong)) if wrong == kind));
    }
}

#[test]
fn an_engine_that_goes_bad_is_caught_by_the_next_known_answer() {
    let mut host = Host::new();
    host.config.check_every = Duration::ZERO;
    let fpga = host.open();
    host.card().fail(is_read, usize::MAX, Fault::Miscompute);
    check_encapsulations(Handle::new(&fpga), 1);
    assert_eq!(fpga.counters().total_on_board(), 0);
    assert!(matches!(
        fpga.boards()[0].fault,
        Some(Error::WrongResult(_))
    ));
}

#[test]
fn a_callers_bad_job_is_not_held_against_the_board() {
    let host = Host::new();
    let fpga = host.open();
    let (_, error) = multiply(&fpga, &[&[2 * 12323]]);
    assert!(matches!(error, Some(Error::Refused(_))), "{error:?}");

    let zero = vec![0; Level::L1.public_key_len()];
    let (element, inverse) = (&zero, &mut zero.clone());
    fpga.invert(Level::L1, &mut [Inversion { element, inverse }])
        .unwrap();

    let heavy: Vec<u32> = (12_000..13_000).collect();
    check_products(&fpga, &[&heavy, &[]]);
    check_products(&fpga, &[]);
    assert_eq!(fpga.counters().set_aside, 0);
}
