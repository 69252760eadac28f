//! The connector for tokio, on a fake board. `bike-sim` has it on the Verilog.

use std::sync::Arc;
use std::time::Duration;

use bike_fpga::{Fpga, Kind};
use bike_rustls::{Builder, Connector, Group};
use bike_testkit::fake::{self, FakeBoard};
use bike_testkit::peers::{self, HOST, Peers};
use rustls::NamedGroup;
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, duplex, split};
use tokio_rustls::TlsAcceptor;

const ROOMY: usize = 1 << 16;

fn open(board: &FakeBoard) -> Arc<Fpga> {
    let config = "routing=always timeout=1h".parse().unwrap();
    Arc::new(fake::open(&config, None, std::slice::from_ref(board)).unwrap())
}

fn connector(peers: &Peers, fpga: &Arc<Fpga>) -> Connector {
    Connector::from(peers.client.clone()).with_boards(fpga.clone())
}

fn alike(group: Group) -> Peers {
    Peers::new(peers::provider(group), peers::provider(group))
}

#[tokio::test]
async fn every_group_goes_to_the_board_however_the_hello_is_cut() {
    let fpga = open(&FakeBoard::new("board"));
    for &group in Group::ALL {
        let mut peers = alike(group);
        for (record, pipe) in [
            (None, ROOMY),
            (None, 1000),
            (Some(37), ROOMY),
            (Some(100), 7),
        ] {
            Arc::make_mut(&mut peers.server).max_fragment_size = record;
            let before = fpga.counters().total_on_board();
            let chosen = peers.on_tokio(&connector(&peers, &fpga), pipe).await;
            assert_eq!(chosen.unwrap(), group.into());
            assert_eq!(fpga.counters().total_on_board(), before + 1, "{group}");
        }
    }
}

#[tokio::test]
async fn a_share_that_the_server_asked_for_goes_to_the_board_too() {
    let fpga = open(&FakeBoard::new("board"));
    let both = Builder::new().groups([Group::BikeL1, Group::P384BikeL3]);
    let server = peers::provider(Group::P384BikeL3);
    let peers = Peers::new(both.build(peers::base_provider()).unwrap(), server);
    let chosen = peers.on_tokio(&connector(&peers, &fpga), ROOMY).await;
    assert_eq!(chosen.unwrap(), Group::P384BikeL3.into());
    assert_eq!(fpga.counters().on_board(Kind::Decaps), 1);
}

#[tokio::test]
async fn a_classical_group_or_having_no_board_changes_nothing() {
    let fpga = open(&FakeBoard::new("board"));
    let mut classical = peers::base_provider();
    classical
        .kx_groups
        .retain(|group| group.name() == NamedGroup::X25519);
    let peers = Peers::new(classical.clone(), classical);
    let chosen = peers.on_tokio(&connector(&peers, &fpga), ROOMY).await;
    assert_eq!(
        (chosen.unwrap(), fpga.counters().total_on_board()),
        (NamedGroup::X25519, 0)
    );

    let peers = alike(Group::BikeL1);
    let chosen = peers.on_tokio(&peers.client.clone().into(), ROOMY).await;
    assert_eq!(chosen.unwrap(), Group::BikeL1.into());
}

#[tokio::test]
async fn a_dropped_connection_withdraws_its_job() {
    let (board, peers) = (FakeBoard::new("board"), alike(Group::BikeL1));
    let fpga = open(&board);
    fpga.warm_up(Group::BikeL1.level()).unwrap();
    board.state().may_finish = 0;
    let handshake = tokio::spawn(peers.on_tokio(&connector(&peers, &fpga), ROOMY));
    while fpga.counters().queue_depth == 0 {
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    handshake.abort();
    assert!(handshake.await.unwrap_err().is_cancelled());
    let counters = fpga.counters();
    assert_eq!((counters.cancelled, counters.queue_depth), (1, 0));
    board.state().may_finish = usize::MAX;
}

/// Of the server's first bytes, with the lengths, the extensions and the start of the share.
#[tokio::test]
async fn a_wrong_bit_anywhere_in_the_hello_fails_the_handshake_and_hangs_nothing() {
    let (fpga, peers) = (open(&FakeBoard::new("board")), alike(Group::BikeL1));
    // A record's version means nothing.
    for place in (0..110).filter(|place| ![1, 2].contains(place)) {
        let ((near, relay), (far, servers)) = (duplex(ROOMY), duplex(ROOMY));
        let ((mut from_client, mut to_client), (mut from_server, mut to_server)) =
            (split(relay), split(far));
        let server = tokio::spawn(TlsAcceptor::from(peers.server.clone()).accept(servers));
        let forward = tokio::spawn(async move { copy(&mut from_client, &mut to_server).await });
        let damage = async {
            let mut flight = vec![0; ROOMY];
            let len = from_server.read(&mut flight).await.unwrap();
            flight[place] ^= 1 << (place % 8);
            to_client.write_all(&flight[..len]).await.unwrap();
            to_client.shutdown().await.unwrap();
        };
        let client = connector(&peers, &fpga).connect(HOST.try_into().unwrap(), near);
        assert!(tokio::join!(client, damage).0.is_err(), "byte {place}");
        server.abort();
        forward.abort();
    }
    assert!(fpga.counters().total_on_board() > 32 && fpga.outage().is_none());
}
