//! What can go wrong between a program and a card, and how often it does.

use std::fmt::Write;
use std::str::FromStr;

use clap::ValueEnum;

pub const HELP: &str =
    "Inject a fault into this share of the calls or bytes that can have it [default: 1]";

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Fault {
    /// A transfer has one wrong bit
    FlipBit,
    /// A transfer succeeds and moves nothing; a read gives the data of the one before
    DropTransfer,
    /// A transfer stops early, with a short count
    ShortTransfer,
    /// A transfer fails with ETIMEDOUT
    Timeout,
    /// A transfer fails with EIO
    IoError,
    /// A transfer takes up to 50 ms longer
    Delay,
    /// A register write vanishes
    LostWrite,
    /// An interrupt raises no event
    LostEvent,
    /// A register write raises an event
    SpuriousEvent,
    /// From one access on, registers read as all ones and transfers time out
    LinkDown,
    /// Serial: a byte vanishes, in either direction
    LostByte,
    /// Serial: a byte has one wrong bit, in either direction
    GarbledByte,
}

pub fn long_help() -> String {
    let mut help = format!("{HELP}\n\nMay be repeated. The kinds:");
    for kind in Fault::value_variants()
        .iter()
        .filter_map(Fault::to_possible_value)
    {
        let meaning = kind.get_help().cloned().unwrap_or_default();
        write!(help, "\n  {:16}{meaning}", kind.get_name()).expect("a string takes any text");
    }
    help
}

/// A fault, and its chance at each opportunity.
#[derive(Clone, Copy)]
pub struct Rule {
    fault: Fault,
    rate: f64,
}

impl Rule {
    pub fn is_serial(&self) -> bool {
        matches!(self.fault, Fault::LostByte | Fault::GarbledByte)
    }
}

impl FromStr for Rule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (kind, rate) = text.split_once(':').unwrap_or((text, "1"));
        let fault = Fault::from_str(kind, false)
            .map_err(|_| format!("there is no fault `{kind}`; `bike-sim help run` lists them"))?;
        match rate.parse() {
            Ok(rate) if (0.0..=1.0).contains(&rate) => Ok(Self { fault, rate }),
            _ => Err(format!("the rate `{rate}` is not a number from 0 to 1")),
        }
    }
}

pub struct Faults {
    rules: Vec<Rule>,
    random: fastrand::Rng,
}

impl Faults {
    pub fn new(rules: &[Rule], seed: u64) -> Self {
        Self {
            rules: rules.to_vec(),
            random: fastrand::Rng::with_seed(seed),
        }
    }

    /// Whether `fault` happens at this opportunity.
    pub fn strikes(&mut self, fault: Fault) -> bool {
        let mut rules = self.rules.iter().filter(|rule| rule.fault == fault);
        rules.any(|rule| self.random.f64() < rule.rate)
    }

    /// A number below `bound`, which must not be zero.
    pub fn below(&mut self, bound: usize) -> usize {
        self.random.usize(..bound)
    }
}
