//! A million random exchanges at level 1 and 100,000 at each other level, a tenth with liboqs.

use std::process::ExitCode;
use std::thread;

use bike_benches::liboqs::Liboqs;
use bike_core::{Ciphertext, Level};

const EXCHANGES: [(Level, usize); 3] = [
    (Level::L1, 1_000_000),
    (Level::L3, 100_000),
    (Level::L5, 100_000),
];

/// One exchange under a fresh key. With a peer, each side also decapsulates the other's ciphertext.
fn agrees(level: Level, peer: Option<&Liboqs>) -> bool {
    let (dk, ek) = level.generate_keypair();
    let (ciphertext, sent) = ek.encapsulate();
    let mut agrees = dk
        .decapsulate(&ciphertext)
        .is_ok_and(|received| received == sent);

    if let Some(peer) = peer {
        agrees &= peer.decapsulate(&dk.to_bytes(), ciphertext.as_bytes()) == sent.as_bytes();
        let (theirs, sent) = peer.encapsulate(ek.as_bytes());
        let received = Ciphertext::from_bytes(&theirs).and_then(|theirs| dk.decapsulate(&theirs));
        agrees &= received.is_ok_and(|received| received.as_ref() == sent);
    }
    if !agrees {
        // The key was made for this run and protects nothing.
        eprintln!(
            "key {:02x?}\nciphertext {:02x?}",
            *dk.to_bytes(),
            ciphertext.as_bytes()
        );
    }
    agrees
}

fn mismatches(level: Level, exchanges: impl Iterator<Item = usize>) -> usize {
    let peer = Liboqs::new(level);
    exchanges
        .filter(|index| !agrees(level, (index % 10 == 0).then_some(&peer)))
        .count()
}

fn main() -> ExitCode {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let mut total = 0;
    for (level, count) in EXCHANGES {
        let share = |thread| thread * count / threads..(thread + 1) * count / threads;
        let found: usize = thread::scope(|scope| {
            let spawn = |thread| scope.spawn(move || mismatches(level, share(thread)));
            let workers: Vec<_> = (0..threads).map(spawn).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().expect("no worker panics"))
                .sum()
        });
        println!(
            "{level}: {count} exchanges, {} with liboqs, {found} mismatches",
            count / 10
        );
        total += found;
    }
    if total == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
