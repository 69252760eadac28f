//! Runs [BIKE](bike_core) on an FPGA board where that is faster, and on the CPU otherwise.
//!
//! Add one line at start-up. The ordinary calls do not change, and do not fail when a board does.
//!
//! ```
//! use bike_core::{Bike3, Kem};
//!
//! bike_fpga::install().ok(); // Without a board, this returns the reason.
//!
//! let (dk, ek) = Bike3::generate_keypair();
//! let (ciphertext, sent) = ek.encapsulate();
//! assert_eq!(dk.decapsulate(&ciphertext), sent);
//! ```
//!
//! [`Fpga::open`] takes a [`Config`] and changes no global state. Pass the result to
//! [`bike_core::Handle`], whose `try_` methods report a fault instead of hiding it.
//!
//! # What is trusted
//!
//! A board sees secrets, and is trusted with them like the CPU. The link is not trusted to be
//! reliable: jobs and results carry tags and checksums. The host checks each inverse and public key,
//! and runs known answers from time to time. It never checks a decoding, because routing, retries
//! and fallback must not depend on whether one succeeded.
//!
//! # Layers
//!
//! | Module | Job |
//! |---|---|
//! | `fpga`, `dispatch`, `routing` | Share a call's jobs among the CPU and the boards |
//! | `board`, `worker`, `exam` | A queue and a thread for each board; its health |
//! | `pipeline`, `session` | Batches on two banks, deadlines and retries; the registers |
//! | `protocol` | Jobs and results as bytes |
//! | `transport`, `xdma`, `serial` | The link: Xilinx's Linux driver, or a serial port |

mod board;
mod capabilities;
mod checks;
mod config;
mod counters;
mod dispatch;
mod error;
mod exam;
mod fpga;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod jobs;
mod link_probe;
mod pipeline;
mod protocol;
mod routing;
mod sample;
mod secret;
mod serial;
mod session;
mod survey;
mod transport;
mod worker;
mod xdma;

pub use board::BoardStatus;
pub use capabilities::Capabilities;
pub use config::Config;
pub use counters::Counters;
pub use error::{Cause, Direction, Error};
pub use fpga::Fpga;
pub use link_probe::{LinkTimes, Spread, Transfer};
pub use protocol::Kind;
pub use routing::{Cost, Costs, Routing};
pub use survey::{Survey, survey};
pub use xdma::discovery::{Card, PciIds};

/// Opens this host's boards with the default [`Config`], and makes the ordinary calls use them.
///
/// # Errors
///
/// Those of [`Fpga::open`] and [`Fpga::install`]. The ordinary calls then go on as before.
pub fn install() -> Result<&'static Fpga, Error> {
    Fpga::open(&Config::default())?.install()
}
