//! What the scheduler does that takes the real Verilog or the XDMA transport to show. The rest is
//! tested on a fake board, in `bike-fpga`.

use std::time::Duration;

use bike_core::accelerator::{Accelerator, Inversion, Product};
use bike_core::{Backend, Bike1, Handle, Level};
use bike_fpga::internals::constants::BANK_STRIDE;
use bike_fpga::{Cause, Error, Fpga, Kind, Setup};
use bike_sim::Design;

use crate::host::{Host, check_encapsulations, eventually};
use crate::kernel::{Call, Fault};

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
