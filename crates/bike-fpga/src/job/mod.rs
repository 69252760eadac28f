//! The accelerator's kinds of job, as the board and the checks see them.

pub(crate) mod examples;
pub(crate) mod rest;
pub(crate) mod verify;

use bike_core::accelerator::{
    Accelerator, Decapsulation, Decoding, Encapsulation, Fault, Generation, Inversion, OnFault,
    Product,
};
use bike_core::{Level, Parameters, Spec};
use rest::Rest;

use crate::Kind;
use crate::protocol::message::Operand::{self, Bytes, Positions};
use crate::protocol::shape::Shape;

pub(crate) trait Job: Sized + Send {
    fn kind(spec: Spec) -> Kind;

    fn shape(&self, set: Parameters) -> Shape {
        Shape::new(Self::kind(set.spec), set.level)
    }

    /// The sections of the job's payload.
    fn operands(&self, spec: Spec) -> Vec<Operand<'_>>;

    /// Where the result goes, in the order of its sections.
    fn outputs(&mut self) -> Vec<&mut [u8]>;

    /// What the host needs to turn the board's result into the output, if they are not the same.
    fn rest(&self, _set: Parameters) -> Option<Rest> {
        None
    }

    /// Whether the result is right, for the kinds that one product can check.
    ///
    /// Nothing that involves decoding may have a verdict. One that led to a retry would show an
    /// attacker whether a ciphertext was decoded, which gives away the key.
    fn verdict(&self, _level: Level) -> Option<bool> {
        None
    }

    fn run_on(side: &dyn Accelerator, set: Parameters, jobs: &mut [Self]) -> Result<(), Fault>;

    /// Copies a board's output to the job's.
    fn store(&mut self, mut output: &[u8]) {
        let targets = self.outputs();
        let room: usize = targets.iter().map(|target| target.len()).sum();
        assert_eq!(room, output.len(), "output of the wrong length");
        for target in targets {
            let (head, rest) = output.split_at(target.len());
            target.copy_from_slice(head);
            output = rest;
        }
    }
}

impl Job for Inversion<'_> {
    fn kind(_: Spec) -> Kind {
        Kind::Invert
    }

    fn operands(&self, _: Spec) -> Vec<Operand<'_>> {
        vec![Bytes(self.element)]
    }

    fn outputs(&mut self) -> Vec<&mut [u8]> {
        vec![self.inverse]
    }

    fn verdict(&self, level: Level) -> Option<bool> {
        Some(verify::inverse(level.ring(), self.element, self.inverse) != verify::Verdict::Wrong)
    }

    fn run_on(side: &dyn Accelerator, set: Parameters, jobs: &mut [Self]) -> Result<(), Fault> {
        side.invert(set.level, jobs)
    }
}

impl Job for Product<'_> {
    fn kind(_: Spec) -> Kind {
        Kind::Multiply
    }

    fn shape(&self, set: Parameters) -> Shape {
        Shape {
            t: self.positions.len(),
            ..Shape::new(Kind::Multiply, set.level)
        }
    }

    fn operands(&self, _: Spec) -> Vec<Operand<'_>> {
        vec![Positions(self.positions), Bytes(self.dense)]
    }

    fn outputs(&mut self) -> Vec<&mut [u8]> {
        vec![self.result]
    }

    fn run_on(side: &dyn Accelerator, set: Parameters, jobs: &mut [Self]) -> Result<(), Fault> {
        side.multiply(set.level, jobs)
    }
}

impl Job for Decoding<'_> {
    fn kind(spec: Spec) -> Kind {
        match spec {
            Spec::V5_1 => Kind::Decode,
            _ => Kind::DecodeV5_2,
        }
    }

    fn operands(&self, _: Spec) -> Vec<Operand<'_>> {
        vec![Positions(self.positions), Bytes(self.c0)]
    }

    fn outputs(&mut self) -> Vec<&mut [u8]> {
        vec![self.error]
    }

    fn run_on(side: &dyn Accelerator, set: Parameters, jobs: &mut [Self]) -> Result<(), Fault> {
        side.decode(set, jobs)
    }
}

impl Job for Generation<'_> {
    fn kind(_: Spec) -> Kind {
        Kind::Keygen
    }

    fn operands(&self, _: Spec) -> Vec<Operand<'_>> {
        vec![Bytes(self.seed)]
    }

    fn outputs(&mut self) -> Vec<&mut [u8]> {
        vec![self.public_key]
    }

    fn verdict(&self, level: Level) -> Option<bool> {
        Some(verify::is_public_key(
            level,
            self.positions,
            self.public_key,
        ))
    }

    fn run_on(side: &dyn Accelerator, set: Parameters, jobs: &mut [Self]) -> Result<(), Fault> {
        side.generate(set, OnFault::Fail, jobs)
    }
}

/// A key that a board makes from its positions, whichever version's sampler drew them.
pub(crate) struct PublicKey<'a>(pub(crate) Generation<'a>);

impl<'a> PublicKey<'a> {
    pub(crate) fn of(key: &'a mut Generation<'_>) -> Self {
        Self(Generation {
            seed: key.seed,
            positions: key.positions,
            public_key: key.public_key,
        })
    }
}

impl Job for PublicKey<'_> {
    fn kind(_: Spec) -> Kind {
        Kind::PublicKey
    }

    fn operands(&self, _: Spec) -> Vec<Operand<'_>> {
        vec![Positions(self.0.positions)]
    }

    fn outputs(&mut self) -> Vec<&mut [u8]> {
        self.0.outputs()
    }

    fn verdict(&self, level: Level) -> Option<bool> {
        self.0.verdict(level)
    }

    fn run_on(side: &dyn Accelerator, set: Parameters, jobs: &mut [Self]) -> Result<(), Fault> {
        let keys = jobs.iter_mut().map(|job| PublicKey::of(&mut job.0).0);
        Job::run_on(side, set, &mut Vec::from_iter(keys))
    }
}

impl Job for Encapsulation<'_> {
    fn kind(spec: Spec) -> Kind {
        match spec {
            Spec::V5_1 => Kind::Encaps,
            _ => Kind::EncapsV5_2,
        }
    }

    fn operands(&self, _: Spec) -> Vec<Operand<'_>> {
        vec![Bytes(self.message), Bytes(self.public_key)]
    }

    fn outputs(&mut self) -> Vec<&mut [u8]> {
        vec![self.ciphertext, self.shared_secret]
    }

    fn run_on(side: &dyn Accelerator, set: Parameters, jobs: &mut [Self]) -> Result<(), Fault> {
        side.encapsulate(set, OnFault::Fail, jobs)
    }
}

impl Job for Decapsulation<'_> {
    fn kind(spec: Spec) -> Kind {
        match spec {
            Spec::V5_1 => Kind::Decaps,
            _ => Kind::DecapsV5_2,
        }
    }

    fn operands(&self, spec: Spec) -> Vec<Operand<'_>> {
        let (c0, c1) = (self.ciphertext.split_last_chunk::<32>()).expect("a whole ciphertext");
        let mut operands = vec![
            Positions(self.positions),
            Bytes(self.sigma),
            Bytes(c0),
            Bytes(c1),
        ];
        operands.extend((spec != Spec::V5_1).then_some(Bytes(self.mu)));
        operands
    }

    fn outputs(&mut self) -> Vec<&mut [u8]> {
        vec![self.shared_secret]
    }

    fn run_on(side: &dyn Accelerator, set: Parameters, jobs: &mut [Self]) -> Result<(), Fault> {
        side.decapsulate(set, OnFault::Fail, jobs)
    }
}

/// A call's only decapsulation. A board gets its decoding, and the host finishes it beside those of
/// other calls.
pub(crate) struct LoneDecapsulation<'a, 'j>(pub(crate) &'a mut Decapsulation<'j>);

impl Job for LoneDecapsulation<'_, '_> {
    fn kind(spec: Spec) -> Kind {
        Decoding::kind(spec)
    }

    fn operands(&self, _: Spec) -> Vec<Operand<'_>> {
        let (c0, _) = (self.0.ciphertext.split_last_chunk::<32>()).expect("a whole ciphertext");
        vec![Positions(self.0.positions), Bytes(c0)]
    }

    fn outputs(&mut self) -> Vec<&mut [u8]> {
        self.0.outputs()
    }

    fn rest(&self, set: Parameters) -> Option<Rest> {
        Some(Rest::new(set, self.0))
    }

    fn run_on(side: &dyn Accelerator, set: Parameters, jobs: &mut [Self]) -> Result<(), Fault> {
        (jobs.iter_mut()).try_for_each(|job| Job::run_on(side, set, std::slice::from_mut(job.0)))
    }
}
