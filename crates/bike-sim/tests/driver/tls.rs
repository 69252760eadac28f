//! Many TLS handshakes on one tokio worker, with the level-1 image under `SaveCpu`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use bike_fpga::{Cause, Counters, Kind, Routing};
use bike_rustls::{Connector, Group};
use bike_sim::Design;
use bike_testkit::peers::{self, Peers};
use tokio::task::JoinSet;

use crate::host::{Host, PATIENCE};
use crate::kernel::{Call, Fault};

const GROUP: Group = Group::X25519BikeL1;
const HANDSHAKES: u64 = 64;

/// The board is paused until every handshake waits for it, and its link dies after `batches`.
fn shake_hands(batches: usize) -> Counters {
    let mut host = Host::with(&[("0000:01:00.0", Design::Tile)]);
    (host.config.routing, host.config.deadline) = (Routing::SaveCpu, Some(PATIENCE));
    // An Acorn's, beside a Zen 3.
    let costs = "decode L1 cpu=0s+200us board=100us+17us host=60us+15us";
    host.config.costs.push(costs.parse().unwrap());
    let fpga = Arc::new(host.open());
    let peers = Peers::new(peers::provider(GROUP), peers::provider(GROUP));
    let connector = Connector::from(peers.client.clone()).with_boards(fpga.clone());
    let mut worker = tokio::runtime::Builder::new_current_thread();
    let worker = worker.enable_time().build().unwrap();
    // This has the known answer run.
    worker
        .block_on(peers.on_tokio(&connector, 1 << 16))
        .unwrap();
    let before = fpga.counters();

    let (is_paused, mut reads) = (Arc::new(AtomicBool::new(true)), 0);
    let pause = is_paused.clone();
    host.card().inject(move |call| {
        while pause.load(Relaxed) {
            std::thread::sleep(Duration::from_millis(1));
        }
        reads += usize::from(matches!(call, Call::Read(_)));
        (reads > batches).then_some(Fault::Vanish)
    });
    worker.block_on(async {
        let all = (0..HANDSHAKES).map(|_| peers.on_tokio(&connector, 1 << 16));
        let all = JoinSet::from_iter(all);
        let (start, mut ticks_while_all_wait) = (Instant::now(), 0);
        while ticks_while_all_wait < 10 && start.elapsed() < PATIENCE {
            tokio::time::sleep(Duration::from_millis(5)).await;
            ticks_while_all_wait += u32::from(fpga.counters().queue_depth == HANDSHAKES);
        }
        is_paused.store(false, Relaxed);
        assert_eq!(ticks_while_all_wait, 10);
        for chosen in all.join_all().await {
            assert_eq!(chosen.unwrap(), GROUP.into());
        }
    });
    let mut counters = fpga.counters();
    counters.batches -= before.batches;
    counters
}

#[test]
fn sixty_four_share_batches_and_a_timer_ticks_while_the_board_is_paused() {
    let counters = shake_hands(usize::MAX);
    eprintln!("{HANDSHAKES} handshakes in {} batches", counters.batches);
    assert_eq!(counters.on_board(Kind::Decode), 1 + HANDSHAKES);
    assert!(HANDSHAKES / counters.batches >= 8, "{}", counters.batches);
}

#[test]
fn all_complete_when_the_link_dies_half_way() {
    let counters = shake_hands(3);
    let (on_board, on_cpu) = (
        counters.on_board(Kind::Decode) - 1,
        counters.fallbacks(Cause::BoardGone),
    );
    assert!(
        on_board >= 8 && on_cpu >= 8 && on_board + on_cpu == HANDSHAKES,
        "{counters:?}"
    );
}
