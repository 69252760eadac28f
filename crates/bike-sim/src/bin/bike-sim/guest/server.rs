//! The card's thread: it serves the guest's accesses, and the requests of its `bike-card`.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::unix::net::UnixStream;

use bike_sim::Board;
use clap::Parser;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

use super::card::{Card, Counter, Host};
use super::machine::{Lack, SLOT, Wires};
use super::proxy;
use crate::counts::Counts;
use crate::faults::{Fault, Faults, Stage};

/// How often an idle card looks at the time.
const IDLE: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 50_000_000,
};

#[derive(Parser)]
#[command(
    no_binary_name = true,
    disable_help_flag = true,
    disable_help_subcommand = true
)]
enum Request {
    /// Makes a fault strike at its next opportunity.
    Fault {
        fault: Fault,
    },
    /// Ends a stall, the loss of the link, or a removal.
    Heal,
    Count {
        counter: Counter,
    },
    /// The command is about to run.
    Begin,
    /// The command has ended, and the kernel is sound.
    Exit {
        status: u8,
    },
}

/// What is known once QEMU has ended.
pub struct Ending {
    pub has_begun: bool,
    /// The command's, unless the guest stopped early.
    pub status: Option<u8>,
    pub counts: Counts,
}

struct Server {
    card: Card,
    proxy: UnixStream,
    control: BufReader<UnixStream>,
    removals: UnixStream,
    has_begun: bool,
    status: Option<u8>,
}

pub fn serve(board: Board, faults: Faults, wires: Wires, lack: Option<Lack>) -> io::Result<Ending> {
    let host = Host::new(wires.memory, wires.qtest, lack != Some(Lack::Iommu));
    let mut server = Server {
        card: Card::new(board, host, faults, lack != Some(Lack::Reset)),
        proxy: wires.proxy,
        control: BufReader::new(wires.control),
        removals: wires.removals,
        has_begun: false,
        status: None,
    };
    let error = loop {
        if let Err(error) = server.turn() {
            break error;
        }
    };
    match error.kind() {
        ErrorKind::UnexpectedEof | ErrorKind::BrokenPipe | ErrorKind::ConnectionReset => {
            Ok(Ending {
                has_begun: server.has_begun,
                status: server.status,
                counts: server.card.counts(),
            })
        }
        _ => Err(error),
    }
}

impl Server {
    fn turn(&mut self) -> io::Result<()> {
        let patience = match self.card.run()? {
            true => Timespec::default(),
            false => IDLE,
        };
        let mut watched =
            [&self.proxy, self.control.get_ref()].map(|s| PollFd::new(s, PollFlags::IN));
        retry_on_intr(|| poll(&mut watched, Some(&patience)))?;
        let [has_access, has_request] = watched.map(|socket| !socket.revents().is_empty());

        if has_access {
            let was_removed = self.card.is_removed();
            proxy::serve(&self.proxy, &mut self.card)?;
            if self.card.is_removed() && !was_removed {
                writeln!(self.removals, "0000:00:{SLOT:02x}.0")?;
            }
        }
        if has_request {
            let mut line = Vec::new();
            self.control.read_until(b'\n', &mut line)?;
            let answer = match self.answer(&String::from_utf8_lossy(&line)) {
                Ok(answer) => format!("ok {answer}\n"),
                Err(mistake) => format!("error {mistake}\n"),
            };
            self.control.get_ref().write_all(answer.as_bytes())?;
        }
        Ok(())
    }

    fn answer(&mut self, line: &str) -> Result<String, String> {
        let usage = |_| {
            format!(
                "expected `fault KIND`, `heal` or `count WHAT`, not {:?}",
                line.trim()
            )
        };
        match Request::try_parse_from(line.split_whitespace()).map_err(usage)? {
            Request::Fault { fault } => {
                fault.check(Stage::Guest)?;
                self.card.faults.arm(fault);
            }
            Request::Heal => self.card.heal(),
            Request::Count { counter } => {
                let count = self
                    .card
                    .count(counter)
                    .map_err(|error| error.to_string())?;
                return Ok(count.to_string());
            }
            Request::Begin => self.has_begun = true,
            Request::Exit { status } => self.status = Some(status),
        }
        Ok(String::new())
    }
}
