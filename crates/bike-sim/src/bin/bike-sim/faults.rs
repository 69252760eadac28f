//! What can go wrong between a program and a card, and how often it does.

use std::fmt::Write;
use std::str::FromStr;

use clap::ValueEnum;

pub const HELP: &str =
    "Inject a fault into this share of the calls, results or bytes that can have it [default: 1]";

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Fault {
    /// A transfer has one wrong bit
    FlipBit,
    /// A transfer succeeds and moves nothing; a read gives the data of the one before
    DropTransfer,
    /// A transfer stops early, with a short count
    ShortTransfer,
    /// A transfer fails with ETIMEDOUT at once, as when the process is stopped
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
    /// The link drops in a transfer and returns, which resets the card
    LinkFlap,
    /// A result is all zeros, under a right checksum
    ZeroResult,
    /// A result is that of the last job of its kind and size, under a right checksum
    StaleResult,
    /// Guest: an engine cannot fetch a descriptor
    DescriptorError,
    /// Guest: the engine towards the card stops in a transfer, until `bike-card heal`
    StallWrite,
    /// Guest: the engine from the card does
    StallRead,
    /// Guest: the card is pulled at an access, and the kernel removes it
    Removal,
    /// Serial: a byte vanishes, in either direction
    LostByte,
    /// Serial: a byte has one wrong bit, in either direction
    GarbledByte,
}

/// The ways to show a board to a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Run,
    Guest,
    Serial,
}

impl Fault {
    /// Fails, with a message, unless the fault can happen on `stage`.
    pub fn check(self, stage: Stage) -> Result<(), String> {
        use Fault::*;
        let (stages, commands): (&[_], _) = match self {
            LostByte | GarbledByte => (&[Stage::Serial], "`serial`"),
            DescriptorError | StallWrite | StallRead | Removal => (&[Stage::Guest], "`guest`"),
            FlipBit | LostWrite | LostEvent | LinkDown | LinkFlap | ZeroResult | StaleResult => {
                (&[Stage::Run, Stage::Guest], "`run` and `guest`")
            }
            DropTransfer | ShortTransfer | Timeout | IoError | Delay | SpuriousEvent => {
                (&[Stage::Run], "`run`")
            }
        };
        if stages.contains(&stage) {
            return Ok(());
        }
        let kind = self.to_possible_value().expect("every fault has a name");
        Err(format!(
            "{} is among the faults of {commands}",
            kind.get_name()
        ))
    }
}

pub fn long_help() -> String {
    let mut help = format!("{HELP}\n\nMay be repeated. The kinds:");
    for kind in Fault::value_variants()
        .iter()
        .filter_map(Fault::to_possible_value)
    {
        let meaning = kind.get_help().cloned().unwrap_or_default();
        write!(help, "\n  {:18}{meaning}", kind.get_name()).expect("a string takes any text");
    }
    help
}

/// A fault, and its chance at each opportunity.
#[derive(Clone, Copy)]
pub struct Rule {
    pub fault: Fault,
    rate: f64,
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
    /// These strike once, at their next opportunity.
    armed: Vec<Fault>,
    random: fastrand::Rng,
}

impl Faults {
    pub fn new(rules: &[Rule], seed: u64) -> Self {
        Self {
            rules: rules.to_vec(),
            armed: Vec::new(),
            random: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn arm(&mut self, fault: Fault) {
        self.armed.push(fault);
    }

    /// Whether `fault` was asked for, and may still happen.
    pub fn may_strike(&self, fault: Fault) -> bool {
        self.armed.contains(&fault) || self.rules.iter().any(|rule| rule.fault == fault)
    }

    /// Whether `fault` happens at this opportunity.
    pub fn strikes(&mut self, fault: Fault) -> bool {
        if let Some(index) = self.armed.iter().position(|&armed| armed == fault) {
            self.armed.remove(index);
            return true;
        }
        let mut rules = self.rules.iter().filter(|rule| rule.fault == fault);
        rules.any(|rule| self.random.f64() < rule.rate)
    }

    /// Inverts one bit of a transfer, if that fault strikes.
    pub fn damage(&mut self, bytes: &mut [u8]) {
        if !bytes.is_empty() && self.strikes(Fault::FlipBit) {
            bytes[self.below(bytes.len())] ^= 1 << self.below(8);
        }
    }

    /// A number below `bound`, which must not be zero.
    pub fn below(&mut self, bound: usize) -> usize {
        self.random.usize(..bound)
    }
}
