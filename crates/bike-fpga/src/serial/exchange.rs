//! Gets a reply to every request, over a line that loses and garbles bytes.
//!
//! Replies come in order, so each one shows that the unanswered requests before it are lost. Those
//! are sent again, which does no harm. Silence proves nothing, since the board may only be slow: it
//! is broken by a probe, whose reply does.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::frame::{Command, Deframer, FRAME_BYTES, Label};
use super::port::Port;
use crate::Error;
use crate::protocol::constants::{Operation, SERIAL_WINDOW, register};
use crate::secret::SecretBytes;
use crate::session::unpredictable;

const WINDOW: usize = SERIAL_WINDOW as usize;

/// The silence before the first probe. A USB adapter may hold a short reply back for 16 ms.
const FIRST_SILENCE: Duration = Duration::from_millis(25);

const PROBE: Command = Command {
    operation: Operation::ReadRegister,
    address: register::magic::OFFSET,
    data: 0,
};

pub(super) struct Exchanger {
    port: Port,
    sequence: u64,
    timeout: Duration,
}

/// The requests of one run, by their index.
struct Ledger {
    unsent: VecDeque<usize>,
    /// In the order of their sending. A probe has no index.
    awaited: VecDeque<(Label, Option<usize>)>,
}

impl Ledger {
    /// Returns the request that a reply answers, and takes those before it for lost.
    fn settle(&mut self, reply: Label) -> Option<usize> {
        let position = self.awaited.iter().position(|&(label, _)| label == reply)?;
        let lost = self.awaited.drain(..position);
        self.unsent.extend(lost.filter_map(|(_, index)| index));
        self.awaited.pop_front()?.1
    }
}

impl Exchanger {
    pub(super) fn new(port: Port, timeout: Duration) -> Self {
        Self {
            port,
            sequence: unpredictable(),
            timeout,
        }
    }

    /// Carries out `count` commands in any order, and gives `answer` the data of each one's reply.
    pub(super) fn run(
        &mut self,
        count: usize,
        command: impl Fn(usize) -> Command,
        mut answer: impl FnMut(usize, u64),
    ) -> Result<(), Error> {
        let mut ledger = Ledger {
            unsent: (0..count).collect(),
            awaited: VecDeque::new(),
        };
        let mut deframer = Deframer::default();
        let mut buffer = SecretBytes::zeroed(WINDOW * FRAME_BYTES);
        let (mut answered, mut last_answer) = (0, Instant::now());
        let mut silence = FIRST_SILENCE;
        while answered < count {
            let room = WINDOW.saturating_sub(ledger.awaited.len());
            let next: Vec<_> = (0..room).map_while(|_| ledger.unsent.pop_front()).collect();
            let requests = next.into_iter().map(|index| (command(index), Some(index)));
            self.send(&mut ledger, requests, &mut buffer)?;

            // The time is taken first, so that a thread that was not scheduled misses no deadline.
            let overdue = last_answer.elapsed() > self.timeout;
            let received = self.port.receive(&mut buffer, silence.min(self.timeout))?;
            let answered_before = answered;
            for (label, data) in buffer[..received].iter().filter_map(|&b| deframer.push(b)) {
                silence = FIRST_SILENCE;
                if let Some(index) = ledger.settle(label) {
                    answer(index, data);
                    answered += 1;
                }
            }

            if answered > answered_before {
                last_answer = Instant::now();
            } else if overdue {
                return Err(Error::NoAnswer(self.timeout));
            } else if received == 0 {
                self.send(&mut ledger, [(PROBE, None)], &mut buffer)?;
                silence += silence / 2;
            }
        }
        Ok(())
    }

    fn send(
        &mut self,
        ledger: &mut Ledger,
        requests: impl IntoIterator<Item = (Command, Option<usize>)>,
        buffer: &mut [u8],
    ) -> Result<(), Error> {
        let mut end = 0;
        for (command, index) in requests {
            self.sequence = self.sequence.wrapping_add(1);
            let (frame, label) = command.encode(self.sequence);
            buffer[end..][..FRAME_BYTES].copy_from_slice(&frame);
            end += FRAME_BYTES;
            ledger.awaited.push_back((label, index));
        }
        self.port.send(&buffer[..end])
    }
}
