//! `bike-sim run`, `guest` and `serial`: run a program against virtual boards.

// `run`: boards as the XDMA module's device nodes.
mod xdma;

// `guest`: a board as a PCIe card, under a real kernel in QEMU.
mod guest;

// `serial`: a board behind a pseudo-terminal.
mod serial;

// The user's command, as a child process.
mod child;

// Wrong results under right checksums.
mod results;

// What can go wrong on the way to a board.
mod faults;

// Facts about the XDMA IP.
mod ip;

// What the boards have done.
mod counts;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, io};

use bike_sim::{Board, Design, SerialBoard};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, value_parser};

use counts::Counts;
use faults::{Faults, Rule, Stage};
use guest::Guest;
use serial::Port;
use xdma::Cards;

/// Our own failures, told apart from the command's as `env` and `timeout` do.
const FAILURE: u8 = 125;

/// A simulated job takes seconds, so the `bike` command needs a longer deadline than a board's.
const TIMEOUT_VARIABLE: &str = "BIKE_JOB_TIMEOUT_MS";
const TIMEOUT_MS: &str = "600000";

/// The BIKE accelerator's Verilog under Verilator, as a virtual board.
#[derive(Parser)]
#[command(version)]
enum Invocation {
    /// Run a command with virtual boards as its XDMA devices, and pass on its exit status
    Run {
        /// The configuration of the accelerator
        #[arg(long, default_value = "kem")]
        design: Design,

        /// The number of boards
        #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=8))]
        boards: u8,

        #[command(flatten)]
        options: Options,
    },
    /// Run a command on a Debian kernel in QEMU, with a virtual board as a PCIe card on vfio-pci
    Guest {
        /// The configuration of the accelerator
        #[arg(long, default_value = "kem")]
        design: Design,

        #[command(flatten)]
        guest: Guest,

        #[command(flatten)]
        options: Options,
    },
    /// Run a command with a virtual ULX3S on the serial port named in BIKE_SERIAL_PORT
    Serial(Options),
}

#[derive(Args)]
struct Options {
    #[arg(long = "fault", value_name = "KIND[:RATE]")]
    #[arg(help = faults::HELP, long_help = faults::long_help())]
    faults: Vec<Rule>,

    /// The seed that picks where faults strike
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// Record the first board's signals in this VCD file (needs the feature `waves`)
    #[arg(long, value_name = "FILE")]
    waves: Option<PathBuf>,

    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

fn main() -> ExitCode {
    ExitCode::from(run(Invocation::parse()).unwrap_or_else(|message| {
        eprintln!("bike-sim: {message}");
        FAILURE
    }))
}

fn run(invocation: Invocation) -> Result<u8, String> {
    let (stage, options) = match &invocation {
        Invocation::Run { options, .. } => (Stage::Run, options),
        Invocation::Guest { options, .. } => (Stage::Guest, options),
        Invocation::Serial(options) => (Stage::Serial, options),
    };
    if let Err(message) = options
        .faults
        .iter()
        .try_for_each(|rule| rule.fault.check(stage))
    {
        Invocation::command()
            .error(ErrorKind::InvalidValue, message)
            .exit();
    }
    let signals =
        || child::catch_signals().map_err(|error| format!("cannot catch signals: {error}"));
    let mut command = options.command();

    let (status, Counts { jobs, cycles }) = match invocation {
        Invocation::Run { design, boards, .. } => {
            let start = |index| (Board::new(design), options.faults(index));
            let mut boards: Vec<_> = (0..boards).map(start).collect();
            options.record(|path| boards[0].0.record_waves(path))?;
            let signals = signals()?;
            let cards = Cards::start(boards, &mut command)?;
            (child::run(command, signals), cards.stop()?)
        }
        Invocation::Guest {
            design, ref guest, ..
        } => {
            let new_board = || {
                let mut board = Board::new(design);
                options.record(|path| board.record_waves(path))?;
                Ok((board, options.faults(0)))
            };
            guest.run(new_board, &command)?
        }
        Invocation::Serial(_) => {
            let mut board = SerialBoard::new();
            options.record(|path| board.record_waves(path))?;
            let signals = signals()?;
            let port = Port::start(board, options.faults(0), &mut command)
                .map_err(|error| format!("cannot open a pseudo-terminal: {error}"))?;
            (child::run(command, signals), port.stop()?)
        }
    };
    eprintln!("jobs: {jobs}, cycles: {cycles}");
    Ok(status)
}

impl Options {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if env::var_os(TIMEOUT_VARIABLE).is_none() {
            command.env(TIMEOUT_VARIABLE, TIMEOUT_MS);
        }
        command
    }

    fn faults(&self, board: u8) -> Faults {
        Faults::new(&self.faults, self.seed.wrapping_add(board.into()))
    }

    fn record(&self, start: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), String> {
        let Some(path) = &self.waves else {
            return Ok(());
        };
        start(path).map_err(|error| format!("cannot record {}: {error}", path.display()))
    }
}
