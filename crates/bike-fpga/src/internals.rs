//! The crate's insides, for this project's tests, fuzzers and constant-time checks.

use std::future::poll_fn;
use std::sync::Arc;

use bike_core::Level;

use crate::board::{Terms, Ticket};
use crate::fleet::IfBusy;
pub use crate::job::verify::is_public_key;
use crate::job::verify::{self, Verdict};
pub use crate::machine::Machine;
use crate::machine::ThisMachine;
pub use crate::protocol::checksum::checksum;
pub use crate::protocol::constants;
pub use crate::protocol::message::{Operand, Receipt, Reply, Request};
pub use crate::protocol::shape::Shape;
pub use crate::secret::SecretBytes;
pub use crate::transport::serial::frame as serial;
#[cfg(target_os = "linux")]
pub use crate::transport::xdma::system::{Access, Node, System};
pub use crate::transport::{Connector, Transport};
use crate::{Config, Error, Fpga, Setup};

/// [`Fpga::open`], with `system` in the kernel's place.
#[cfg(target_os = "linux")]
pub fn open_on(system: Arc<dyn System>, config: &Config) -> Result<Fpga, Error> {
    open_with(config, None, move |config| {
        let card = |card| crate::transport::card::connector(system.clone(), card, config);
        crate::transport::find::connectors(config, card)
    })
}

/// [`Fpga::open`] on the boards that `search` finds, and with `machine` in the real one's place.
pub fn open_with(
    config: &Config,
    machine: Option<Arc<dyn Machine>>,
    search: impl Fn(&Config) -> Result<Vec<Box<dyn Connector>>, Error> + Send + 'static,
) -> Result<Fpga, Error> {
    let machine = machine.unwrap_or_else(|| Arc::new(ThisMachine::new()));
    Fpga::open_with(config, machine, Box::new(search), IfBusy::Leave)
}

/// Runs a job of any shape on the first board, in the queue that all jobs share.
pub async fn run_job(
    fpga: &Fpga,
    shape: Shape,
    operands: &[Operand<'_>],
) -> Result<SecretBytes, Error> {
    let board = fpga.fleet.admitted()?.into_iter().next();
    let mut ticket = Ticket::new(board.ok_or(Setup::NoCard)?, &shape, Terms::default())?;
    ticket.push(0, shape, operands);
    poll_fn(|context| ticket.poll(context.waker()))
        .await?
        .remove(0)
        .1
}

/// Whether `inverse` is the encoding of 1/`element`, or there is no such thing to expect.
pub fn is_inverse(level: Level, element: &[u8], inverse: &[u8]) -> bool {
    verify::inverse(level.ring(), element, inverse) != Verdict::Wrong
}
