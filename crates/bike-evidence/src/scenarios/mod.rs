//! Every operation that touches a secret, written once for all the checks.

mod barrier;
mod driver;
mod files;
mod hybrid;
mod kem;
mod keys;
pub mod planted;
mod programs;
mod ring;

use std::hint::black_box;

use bike_core::{Backend, Bike1, Bike3, Bike5, HasOid, Kem, Level, Spec, v5_2};

use crate::check::Check;
use crate::harness::heap;
use crate::harness::inputs::Input;

/// Some preparation, and then one operation to observe.
#[derive(Clone, Copy)]
pub struct Scenario {
    pub name: &'static str,
    script: fn(Stage<'_>),
    /// The version that its inputs must have.
    pub spec: Spec,
    /// Whether it computes on the backend that it is given. The others use the detected one.
    pub takes_backend: bool,
    /// Whether it mostly runs the code of other scenarios, so that a quick run leaves it out.
    pub is_variant: bool,
    /// Whether it takes powers of the input's element. Those of 0 and 1 keep nearly every operand
    /// zero, which some CPUs show in their speed, so the timing test reports them apart.
    pub takes_powers: bool,
    /// The checks that do not apply to it. The reason stands where it is listed.
    pub exempt: &'static [Check],
    /// What it may leave in memory, beside the input's own public key and ciphertexts.
    pub public: fn(&Input) -> Vec<u8>,
}

impl Scenario {
    const fn new(name: &'static str, script: fn(Stage<'_>)) -> Self {
        Self {
            name,
            script,
            spec: Spec::V5_1,
            takes_backend: false,
            is_variant: false,
            takes_powers: false,
            exempt: &[],
            public: |_| Vec::new(),
        }
    }

    const fn on_each_backend(mut self) -> Self {
        self.takes_backend = true;
        self
    }

    const fn variant(mut self) -> Self {
        self.is_variant = true;
        self
    }

    const fn taking_powers(mut self) -> Self {
        self.takes_powers = true;
        self
    }

    const fn exempt_from(mut self, checks: &'static [Check]) -> Self {
        self.exempt = checks;
        self
    }

    /// Plays the scenario, hands its operation to `observer`, and returns what that produced.
    ///
    /// Plays that start at the same depth of the stack find all their data at the same addresses.
    #[inline(never)]
    #[allow(unsafe_code)]
    pub fn play(&self, backend: Backend, input: &Input, observer: &mut Observer<'_>) -> Vec<u8> {
        let mut output = Output(Vec::new());
        let play = || {
            output.0.reserve(Output::CAPACITY);
            (self.script)(Stage {
                backend,
                input: &input.clone(),
                output: &mut output,
                observer,
            });
        };
        // SAFETY: a script keeps nothing, its output is copied below, and observers allocate what
        // they keep outside the arena.
        unsafe { heap::in_arena(play) };
        output.0.to_vec()
    }
}

/// Calls an operation once, and watches it.
pub type Observer<'a> = dyn FnMut(&mut dyn FnMut()) + 'a;

/// What a scenario's script works with.
pub struct Stage<'a> {
    backend: Backend,
    input: &'a Input,
    output: &'a mut Output,
    observer: &'a mut Observer<'a>,
}

impl Stage<'_> {
    /// Ends the preparation. The operation includes dropping whatever it makes.
    fn observe(self, mut operation: impl FnMut(&mut Output)) {
        (self.observer)(&mut || operation(self.output));
    }
}

/// An operation's results, by which a check knows that the secrets went through it.
struct Output(Vec<u8>);

impl Output {
    const CAPACITY: usize = 128 << 10;

    #[inline(never)]
    fn push(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(black_box(bytes));
    }
}

/// The scenarios of a level.
pub fn all(level: Level) -> Vec<Scenario> {
    fn typed<K: Kem + HasOid, New: Kem>() -> Vec<Scenario> {
        let mut of_v5_2 = [kem::of_each_version::<New>(), keys::of_v5_2::<New>()].concat();
        of_v5_2
            .iter_mut()
            .for_each(|scenario| scenario.spec = Spec::V5_2);
        let of_v5_1 = [
            kem::of_each_version::<K>(),
            kem::variants::<K>(),
            keys::scenarios::<K>(),
        ];
        [of_v5_1.concat(), of_v5_2].concat()
    }
    let typed = match level {
        Level::L1 => typed::<Bike1, v5_2::Bike1>(),
        Level::L3 => typed::<Bike3, v5_2::Bike3>(),
        Level::L5 => typed::<Bike5, v5_2::Bike5>(),
    };
    let others = [
        programs::SCENARIOS,
        ring::SCENARIOS,
        files::SCENARIOS,
        hybrid::SCENARIOS,
        driver::SCENARIOS,
    ]
    .concat();
    [typed, others, vec![barrier::SCENARIO]].concat()
}
