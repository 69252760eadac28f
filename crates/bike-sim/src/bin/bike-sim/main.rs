//! `bike-sim run -- COMMAND`: runs a program against virtual boards.

mod card;
mod child;
mod faults;
mod filesystem;
mod link;
mod node;
mod sysfs;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use bike_sim::{Board, Design};
use clap::{Args, Parser, value_parser};

use card::Card;
use faults::{Faults, Rule};
use filesystem::DeviceNodes;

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
    Run(Run),
}

#[derive(Args)]
struct Run {
    /// The configuration of the accelerator
    #[arg(long, default_value = "ring")]
    design: Design,

    /// The number of boards
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=8))]
    boards: u8,

    #[arg(long = "fault", value_name = "KIND[:RATE]", help = faults::HELP, long_help = faults::long_help())]
    faults: Vec<Rule>,

    /// The seed that picks which calls fail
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
    let Invocation::Run(options) = Invocation::parse();
    ExitCode::from(run(&options).unwrap_or_else(|message| {
        eprintln!("bike-sim: {message}");
        FAILURE
    }))
}

fn run(options: &Run) -> Result<u8, String> {
    let signals =
        child::catch_signals().map_err(|error| format!("cannot catch signals: {error}"))?;
    let root = tempfile::Builder::new()
        .prefix("bike-sim.")
        .tempdir()
        .map_err(|error| format!("cannot make a temporary directory: {error}"))?;
    let (dev, sys) = (root.path().join("dev"), root.path().join("sys"));
    fs::create_dir(&dev)
        .and_then(|()| sysfs::create(&sys, options.boards))
        .map_err(|error| format!("cannot fill {}: {error}", root.path().display()))?;

    let cards = (0..options.boards)
        .map(|index| start_card(options, index))
        .collect::<Result<Vec<_>, _>>()?;
    let mount = DeviceNodes::mount(&cards, &dev).map_err(|error| {
        format!("cannot mount through FUSE: {error}. That needs root, or else access to /dev/fuse and the program fusermount3.")
    })?;

    let status = child::run(command(options, &dev, &sys), signals);
    drop(mount);

    let (mut jobs, mut cycles) = (0, 0);
    for card in cards {
        let mut board = card.stop().ok_or("the simulation failed")?;
        jobs += board.jobs();
        cycles += board.cycles();
    }
    eprintln!("jobs: {jobs}, cycles: {cycles}");
    Ok(status)
}

fn start_card(options: &Run, index: u8) -> Result<Card, String> {
    let mut board = Board::new(options.design);
    if let (0, Some(path)) = (index, &options.waves) {
        board
            .record_waves(path)
            .map_err(|error| format!("cannot record {}: {error}", path.display()))?;
    }
    let seed = options.seed.wrapping_add(index.into());
    Ok(Card::start(board, Faults::new(&options.faults, seed)))
}

fn command(options: &Run, dev: &Path, sys: &Path) -> Command {
    let mut command = Command::new(&options.command[0]);
    command
        .args(&options.command[1..])
        .env("BIKE_XDMA_DEV", dev)
        .env("BIKE_XDMA_SYSFS", sys);
    if env::var_os(TIMEOUT_VARIABLE).is_none() {
        command.env(TIMEOUT_VARIABLE, TIMEOUT_MS);
    }
    command
}
