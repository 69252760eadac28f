//! The `bike` command.

// Holds the committed man page to the commands.
#[cfg(test)]
mod man_page_test;

// The command line, and a file for each command.
mod commands;

// Where the KEM is computed: on the CPU or on boards.
mod engine;

// Reading and writing so that nothing is lost.
mod files;

// The options that several commands share.
mod options;

// Standard error: messages and progress.
mod messages;

// Why a command stopped.
mod failure;

use std::panic::resume_unwind;
use std::process::ExitCode;
use std::thread;

use bike_cli::stack;
use clap::Parser;
use commands::Arguments;
use failure::{Context, Failure, Result};

fn main() -> ExitCode {
    // A thread's stack has the size that is asked for, whatever `ulimit -s` allows the first.
    let thread = thread::Builder::new().stack_size(4 * stack::BYTES);
    let started = thread.spawn(|| stack::wipe_after(run));
    let outcome = started
        .about("cannot start a thread")
        .and_then(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
    match &outcome {
        Ok(_) => {}
        Err(Failure::Stopped(cause)) if !files::has_left_changes() => {
            messages::say(format!("{cause}; no file was changed"));
        }
        Err(failure) => messages::say(failure),
    }
    // Only now are the files as they will stay, and the stack wiped.
    files::obey_signal();
    outcome.unwrap_or_else(|failure| failure.exit_code())
}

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
