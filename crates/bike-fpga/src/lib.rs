//! Runs [BIKE](bike_core) on an FPGA board where that is faster, and on the CPU otherwise.
//!
//! Add one line at start-up. The ordinary calls do not change, and do not fail when a board does.
//!
//! ```
//! use bike_core::{Bike3, Kem};
//!
//! if let Err(reason) = bike_fpga::install() {
//!     eprintln!("BIKE runs on the CPU: {reason}");
//! }
//!
//! let (dk, ek) = Bike3::generate_keypair();
//! let (ciphertext, sent) = ek.encapsulate();
//! assert_eq!(dk.decapsulate(&ciphertext), sent);
//! ```
//!
//! [`Fpga::open`] takes a [`Config`] and changes no global state. Pass the result to
//! [`bike_core::Handle`], whose `try_` methods report a fault instead of hiding it. The handle
//! also has the operations [as futures](Fpga#calls-that-do-not-block), and
//! [polynomials of any length](Fpga::ring). [`Routing::SaveCpu`] uses a board to free the CPU.
//!
//! # Features
//!
//! - `metrics` reports the [`Counters`] through the crate of that name, to the global recorder.
//!   Install that before you open a handle.
//! - `serde` stores and loads a [`Config`], [`JobCosts`], [`Routing`], [`Kind`] and [`Cause`].
//!
//! # What is trusted
//!
//! A board is trusted to keep secrets, like the CPU. Neither it nor its link is trusted to be right:
//! the host derives every shared secret itself, checks each inverse and public key, and runs known
//! answers from time to time. It never repeats a decoding, because routing, retries and fallback
//! must not depend on whether one succeeded.

#![cfg_attr(docsrs, feature(doc_cfg))]

// The insides, for this project's own checks.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

// The three operations as futures.
mod futures;

// The handle.
mod fpga;

// Inverses and sparse products of any length.
mod ring;

// On the caller's thread: shares a call out, and gathers its results.
mod dispatch;

// The boards of one handle.
mod fleet;

// One board: the queue that callers fill, and the thread that empties it.
mod board;

// The kinds of job, and the host's checks of their results. No I/O.
mod job;

// A board's registers.
mod device;

// The links to a board, and how they are found.
mod transport;

// The settings.
mod config;

// Which jobs go to a board.
mod routing;

// What happened.
mod counters;

// Jobs and results as bytes. No I/O.
mod protocol;

// The host's clocks and its CPU.
mod machine;

// Lengths of time as text.
mod time;

// Values that are known by a name.
mod names;

// What a fork means to the driver.
mod process;

// Memory that is wiped.
mod secret;

// What can go wrong.
mod error;

pub use board::BoardStatus;
pub use board::link_times::{LinkTimes, Spread, Transfer};
pub use config::Config;
pub use counters::Counters;
pub use device::capabilities::Capabilities;
pub use error::{Cause, Direction, Error, Setup};
pub use fpga::Fpga;
pub use protocol::Kind;
pub use ring::{BoardRing, Element};
pub use routing::{Cost, JobCosts, Routing};
pub use transport::find::{Survey, survey};
pub use transport::pci::{Card, PciIds};

/// [`Config::install`] with the default settings, which reads no environment variable.
///
/// # Errors
///
/// As there.
pub fn install() -> Result<&'static Fpga, Error> {
    Config::default().install()
}
