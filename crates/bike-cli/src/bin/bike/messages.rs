//! Standard error: messages and progress. If it cannot be written, the command goes on.

use std::fmt::Display;
use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

pub fn say(message: impl Display) {
    writeln!(stderr(), "bike: {}", one_line(&message.to_string())).ok();
}

/// Escapes what would break the line or command a terminal: a file's name can hold anything.
pub fn one_line(text: &str) -> String {
    let escape = |c: char| match c {
        c if c.is_control() => c.escape_default().to_string(),
        c => c.to_string(),
    };
    text.chars().map(escape).collect()
}

/// A progress bar that shows only on a terminal, and is erased on drop.
pub struct Progress {
    label: &'static str,
    total: usize,
    done: usize,
    on_terminal: bool,
    /// When the bar was last drawn, and how wide it was.
    drawn: Option<(Instant, usize)>,
}

impl Progress {
    const CELLS: usize = 24;
    const PERIOD: Duration = Duration::from_millis(50);

    pub fn start(label: &'static str, total: usize) -> Self {
        let mut progress = Self {
            label,
            total,
            done: 0,
            on_terminal: stderr().is_terminal(),
            drawn: None,
        };
        progress.advance(0);
        progress
    }

    pub fn advance(&mut self, steps: usize) {
        self.done += steps;
        let is_fresh = self
            .drawn
            .is_some_and(|(at, _)| at.elapsed() < Self::PERIOD);
        if !self.on_terminal || is_fresh {
            return;
        }
        let Self {
            label, done, total, ..
        } = *self;
        let bar = "#".repeat(Self::CELLS * done / total.max(1));
        let line = format!("{label} [{bar:0$}] {done}/{total}", Self::CELLS);
        write!(stderr(), "\r{line}").ok();
        self.drawn = Some((Instant::now(), line.len()));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((_, width)) = self.drawn {
            write!(stderr(), "\r{:width$}\r", "").ok();
        }
    }
}
