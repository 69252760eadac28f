//! The client's and the server's CPU time for a TLS handshake on tokio: a table of `docs/tls.md`.
//!
//! The client's is all that the process spends outside the server's futures, less what the fake board
//! spends on computing its answers. So it includes the executor and the driver's threads.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use bike_fpga::Kind;
use bike_rustls::{Connector, Group};
use bike_testkit::fake::{self, FakeBoard, TILE};
use bike_testkit::peers::{self, HOST, Peers};
use bike_testkit::race::{cpu_name, median};
use cpu_time::{ProcessTime, ThreadTime};
use rustls::crypto::aws_lc_rs::kx_group::X25519MLKEM768;
use tokio::io::{DuplexStream, duplex};
use tokio::task::JoinSet;
use tokio_rustls::{TlsAcceptor, TlsConnector};

const AT_ONCE: usize = 64;
const ROUNDS: usize = 41;

/// The CPU time of all the polls of `work`.
async fn timed(work: impl Future) -> Duration {
    let (mut work, mut total) = (pin!(work), Duration::ZERO);
    poll_fn(|context| {
        let start = ThreadTime::now();
        let progress = work.as_mut().poll(context);
        total += start.elapsed();
        progress.map(|_| total)
    })
    .await
}

/// Microseconds for each handshake: the client's, and the server's.
async fn turn<C, S>(
    peers: &Peers,
    board: &FakeBoard,
    connect: impl Fn(DuplexStream) -> C,
) -> [f64; 2]
where
    C: Future<Output = std::io::Result<S>> + Send + 'static,
    S: Send + 'static,
{
    board.state().computing_time = Some(Duration::ZERO);
    let (start, mut clients, mut servers) = (ProcessTime::now(), JoinSet::new(), JoinSet::new());
    for _ in 0..AT_ONCE {
        let (near, far) = duplex(1 << 16);
        let server = TlsAcceptor::from(peers.server.clone()).accept(far);
        clients.spawn(connect(near));
        servers.spawn(timed(async { server.await.expect("the server succeeds") }));
    }
    assert!(clients.join_all().await.iter().all(Result::is_ok));
    let server: Duration = servers.join_all().await.iter().sum();
    let client = start.elapsed() - server - board.state().computing_time.unwrap_or_default();
    [client, server].map(|time| time.as_secs_f64() * 1e6 / AT_ONCE as f64)
}

/// A row of the table. The three clients take turns.
async fn row(name: &str, peers: Peers) {
    let costs = ["L1", "L3"]
        .map(|level| format!("costs='decode {level} cpu=0s+1s board=0s+1us host=0s+1us'"));
    let config = format!("routing=save-cpu timeout=1m {}", costs.join(" "));
    let board = FakeBoard::new("fake");
    board.state().kinds = TILE.to_vec();
    board.state().remembers = false;
    let fpga = fake::open(
        &config.parse().expect("it is valid"),
        None,
        std::slice::from_ref(&board),
    );
    let fpga = Arc::new(fpga.expect("a fake board opens"));

    let plain = TlsConnector::from(peers.client.clone());
    let alone = Connector::from(plain.clone());
    let with_card = alone.clone().with_boards(fpga.clone());
    let host = || HOST.try_into().expect("it is a name");
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let [plain, server] = turn(&peers, &board, |io| plain.connect(host(), io)).await;
        let [alone, _] = turn(&peers, &board, |io| alone.connect(host(), io)).await;
        let [with_card, _] = turn(&peers, &board, |io| with_card.connect(host(), io)).await;
        rounds.push([server, plain, alone, with_card]);
    }
    let [server, plain, alone, with_card] =
        std::array::from_fn(|column| median(rounds.iter().map(|round| round[column]).collect()));
    let with_card = match fpga.counters().on_board(Kind::Decode) as usize {
        0 => String::new(),
        jobs if jobs == ROUNDS * AT_ONCE => format!("{with_card:.0}"),
        jobs => panic!("the board got only {jobs} jobs"),
    };
    println!("| `{name}` | {server:.0} | {plain:.0} | {alone:.0} | {with_card} |");
}

fn main() -> std::io::Result<()> {
    println!("Microseconds of CPU time on {}:\n", cpu_name());
    println!(
        "| Group | Server | Client | Client with `Connector` | And with a card |\n|---|--:|--:|--:|--:|"
    );
    let mut standard = peers::base_provider();
    standard.kx_groups = vec![X25519MLKEM768];
    let groups = [Group::default(), Group::X25519BikeL1]
        .map(|group| (group.to_string(), peers::provider(group)));
    let worker = tokio::runtime::Builder::new_current_thread().build()?;
    for (name, provider) in groups
        .into_iter()
        .chain([("X25519MLKEM768".into(), standard)])
    {
        worker.block_on(row(&name, Peers::new(provider.clone(), provider)));
    }
    Ok(())
}
