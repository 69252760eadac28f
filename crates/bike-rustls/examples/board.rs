//! The `handshake` example with the one line for a board.
//!
//! ```sh
//! cargo run --release -p bike-rustls --example board [GROUP]
//! bike-sim run -- env BIKE_ROUTING=always target/release/examples/board
//! ```
//!
//! A simulation is slow, so it gets work only if told to.

mod common;

use std::process::ExitCode;

use bike_fpga::Config;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let board = Config::from_env().and_then(|config| config.install()); // The one line.
    if let Err(reason) = &board {
        eprintln!("using the CPU: {reason}");
    }

    let status = common::run().await;

    if let Ok(board) = board {
        println!("jobs on the board: {}", board.counters().total_on_board());
    }
    status
}
