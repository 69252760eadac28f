//! A TLS client and server on loopback. The work is in `common/mod.rs`.
//!
//! Usage: `cargo run --release -p bike-rustls --example handshake [GROUP]`

mod common;

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::process::ExitCode {
    common::run().await
}
