//! Which versions and levels a reader accepts.

use crate::{Error, Item, Level, ParameterSet, Parameters, Spec};

/// A version and a level, of which either may be left open.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    spec: Option<Spec>,
    level: Option<Level>,
}

impl Wanted {
    /// All that `P` can stand for.
    pub(crate) fn by<P: ParameterSet>() -> Self {
        let (spec, level) = (P::ONLY_SPEC, P::ONLY_LEVEL);
        Self { spec, level }
    }

    /// The same for bytes that do not show their version, which `P` must then fix.
    pub(crate) fn without_label<P: ParameterSet>() -> Self {
        const {
            assert!(
                P::ONLY_SPEC.is_some(),
                "raw bytes do not show their version: read them with a `parse_` method of `Parameters`"
            );
        }
        Self::by::<P>()
    }

    pub(crate) fn exactly(parameters: impl Into<Parameters>) -> Self {
        let Parameters { spec, level } = parameters.into();
        let (spec, level) = (Some(spec), Some(level));
        Self { spec, level }
    }

    /// Narrows it to the version that a label shows.
    pub(crate) fn labelled(self, item: Item, actual: Spec) -> Result<Self, Error> {
        match self.spec {
            Some(expected) if expected != actual => Err(Error::WrongSpec {
                item,
                expected,
                actual,
            }),
            _ => Ok(Self {
                spec: Some(actual),
                ..self
            }),
        }
    }

    /// Returns an item's parameters if they are wanted.
    pub(crate) fn check(self, item: Item, parameters: Parameters) -> Result<Parameters, Error> {
        let Parameters {
            spec,
            level: actual,
        } = parameters;
        match self.labelled(item, spec)?.level {
            Some(expected) if expected != actual => Err(Error::WrongLevel {
                item,
                spec,
                expected,
                actual,
            }),
            _ => Ok(parameters),
        }
    }

    /// The wanted parameters at which an item has `len` bytes. If only others fit, the error names them.
    pub(crate) fn by_length(self, item: Item, len: usize) -> Result<Parameters, Error> {
        let Self { spec, level } = self;
        let fitting = Parameters::all().filter(|&set| item.lengths(set).any(|known| known == len));
        match fitting.min_by_key(|set| Some(set.spec) != spec) {
            Some(parameters) => self.check(item, parameters),
            None => Err(Error::Length {
                item,
                spec,
                level,
                actual: len,
            }),
        }
    }
}
