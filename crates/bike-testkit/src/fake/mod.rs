//! Stand-ins for a board and for the host's clocks, on which the driver's scheduler runs with no
//! simulator. They say nothing about the hardware: `bike-sim` runs the real Verilog.

mod board;
mod decoder;
mod engine;
mod lies;
mod machine;

use std::sync::Arc;

use bike_fpga::internals::{Connector, Machine, open_with};
use bike_fpga::{Config, Error, Fpga, Kind};
pub use board::{BoardState, FakeBoard, LinkFault};
pub use lies::Lie;
pub use machine::FakeMachine;

/// The kinds of job that an image for one level runs.
pub const TILE: &[Kind] = &[
    Kind::Invert,
    Kind::Multiply,
    Kind::Decode,
    Kind::DecodeV5_2,
    Kind::PublicKey,
];

/// Opens those of `boards` that are plugged in, with `machine` in the real one's place.
pub fn open(
    config: &Config,
    machine: Option<Arc<FakeMachine>>,
    boards: &[FakeBoard],
) -> Result<Fpga, Error> {
    for board in boards {
        board.state().machine.clone_from(&machine);
    }
    let boards = boards.to_vec();
    let machine = machine.map(|machine| machine as Arc<dyn Machine>);
    open_with(config, machine, move |_| {
        let plugged = boards.iter().filter(|board| board.state().is_plugged);
        Ok(Vec::from_iter(plugged.map(|board| {
            Box::new(board.clone()) as Box<dyn Connector>
        })))
    })
}
