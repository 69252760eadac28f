//! The ways of watching a scenario.

pub mod answers;
pub mod bare;
pub mod selection;
mod stack;
mod timing;
mod trace;
mod valgrind;
mod wiping;

use crate::check::{Check, Verdict};
use crate::harness::cpu::Cpu;
use crate::harness::inputs::{Class, Input};
use crate::scenarios::{Observer, Scenario};

/// A scenario on a backend, with the inputs that its check asked for.
pub struct Subject<'a> {
    pub scenario: Scenario,
    pub cpu: Cpu,
    pub inputs: &'a [Input],
}

impl Subject<'_> {
    fn play(&self, input: &Input, observer: &mut Observer<'_>) -> Vec<u8> {
        self.scenario.play(self.cpu.backend, input, observer)
    }
}

impl Check {
    /// The inputs that it needs.
    pub fn classes(self) -> &'static [Class] {
        match self {
            Self::Valgrind | Self::Stack => &[Class::Valid],
            Self::Trace => &Class::ALL,
            Self::Timing => &[
                Class::Valid,
                Class::Colliding,
                Class::Undecodable,
                Class::Zeros,
            ],
            Self::Wiping => &[Class::Valid, Class::Colliding, Class::Undecodable],
        }
    }

    /// Only the timing test takes `samples`.
    pub fn run(self, subject: &Subject<'_>, samples: usize) -> Verdict {
        match self {
            Self::Valgrind => valgrind::check(subject),
            Self::Trace => trace::check(subject),
            Self::Timing => timing::check(subject, samples),
            Self::Wiping => wiping::check(subject),
            Self::Stack => stack::check(subject),
        }
    }
}
