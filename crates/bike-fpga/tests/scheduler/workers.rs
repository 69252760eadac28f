//! Several handles, as in several processes, and boards that come and go.

use std::time::Duration;

use bike_fpga::{Cause, Error, Fpga, Kind, Routing, Setup};

use crate::host::{Exchange, Host, eventually};

fn waiting(boards: usize) -> Host {
    let mut host = Host::with_boards(boards);
    host.config.wait_for_board = true;
    host.config.retry_after = Duration::ZERO;
    host
}

fn in_service(fpga: &Fpga) -> Vec<String> {
    let boards = fpga
        .boards()
        .into_iter()
        .filter(|board| board.fault.is_none());
    boards.map(|board| board.name).collect()
}

#[test]
fn a_second_worker_runs_on_the_cpu_until_the_first_releases_the_board() {
    let (host, exchange) = (waiting(1), Exchange::new(0));
    let (first, second) = (host.open(), host.open());
    assert!(matches!(second.outage(), Some(Error::Busy)) && second.boards().is_empty());
    exchange.check_batch(&second, 1);
    assert_eq!(second.counters().fallbacks(Cause::NoBoard), 1);
    let refusal = exchange.try_decapsulate(&second).unwrap_err().to_string();
    assert!(refusal.starts_with("no board is in service yet: the board is busy"));
    assert!(matches!(second.ring(1019), Err(Error::NoBoardYet(_))));

    drop(first);
    eventually(|| second.outage().is_none());
    exchange.check_batch(&second, 1);
    let counters = second.counters();
    assert_eq!(
        (
            counters.on_board(Kind::Decaps),
            counters.set_aside,
            counters.recoveries
        ),
        (1, 0, 0)
    );
}

#[test]
fn a_board_that_appears_is_taken() {
    let mut host = waiting(1);
    host.config.routing = Routing::SaveCpu;
    host.board().state().is_plugged = false;
    let fpga = host.open();
    assert!(matches!(fpga.outage(), Some(Error::Setup(Setup::NoCard))));
    Exchange::new(0).try_decapsulate(&fpga).unwrap();

    host.board().state().is_plugged = true;
    eventually(|| in_service(&fpga) == ["board 0"]);
    drop(fpga);
    assert!(!host.board().state().is_locked);
}

#[test]
fn workers_that_limit_themselves_share_the_boards() {
    let mut host = Host::with_boards(3);
    host.config.max_boards = Some(2);
    let workers = [host.open(), host.open()];
    assert_eq!(
        workers.each_ref().map(in_service),
        [&["board 0", "board 1"][..], &["board 2"]]
    );
    assert!(matches!(host.try_open(), Err(Error::Busy)));
    host.config.max_boards = Some(0);
    assert!(matches!(host.try_open(), Err(Error::Setting { .. })));
}

#[test]
fn a_worker_at_its_limit_takes_another_board_only_when_it_loses_its_own() {
    let mut host = waiting(2);
    host.config.max_boards = Some(1);
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    std::thread::sleep(Duration::from_millis(50));
    assert_eq!(host.boards[1].state().connections, 0);

    host.boards[0].state().is_lost = true;
    exchange.check_batch(&fpga, 1);
    eventually(|| in_service(&fpga) == ["board 1"]);
    exchange.try_decapsulate(&fpga).unwrap();
}
