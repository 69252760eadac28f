//! The `bike` command.

mod arguments;
mod boards;
mod commands;
mod engine;
mod failure;
mod files;
#[cfg(test)]
mod manual;
mod messages;

use std::process::ExitCode;

use arguments::Arguments;
use clap::Parser;
use failure::{Context, Result};

/// More stack than any command uses. Moving a key leaves copies there.
const STACK_TO_WIPE: usize = 512 << 10;

fn main() -> ExitCode {
    let outcome = run();
    zeroize::zeroize_stack::<STACK_TO_WIPE>();
    outcome.unwrap_or_else(|failure| {
        messages::say(&failure);
        failure.exit_code()
    })
}

#[inline(never)]
fn run() -> Result<ExitCode> {
    match Arguments::try_parse() {
        Ok(arguments) => commands::run(&arguments).map(|()| ExitCode::SUCCESS),
        Err(mistake) if mistake.use_stderr() => {
            // There is nowhere to report that standard error failed.
            mistake.print().ok();
            Ok(ExitCode::from(failure::USAGE))
        }
        Err(help) => help
            .print()
            .about("standard output")
            .map(|()| ExitCode::SUCCESS),
    }
}
