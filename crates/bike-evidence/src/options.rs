//! The command line.

use std::error::Error;

use bike_core::Level;

pub const USAGE: &str = "\
Usage: bike-evidence [OPTIONS] valgrind|trace|timing|wiping|stack|answers|selection|bare

  --levels 1,3,5     the levels; all by default
  --backends A,B     the backends, each of which must run here; by default all that do
  --only A,B         only the scenarios of these names
  --native           only the backends that this CPU runs without the tracer
  --quick            only the main scenarios, or only the first known answer
  --samples N        the timing test's samples for each pair of inputs; 20000 by default
  --guest QEMU,A,B   for bare and answers: the command that runs bike-bare
  --planted          run faults made on purpose, and succeed if each is caught";

pub struct Options {
    pub command: String,
    pub levels: Vec<Level>,
    pub backends: Option<Vec<String>>,
    pub only: Option<Vec<String>>,
    pub guest: Option<Vec<String>>,
    pub quick: bool,
    pub native: bool,
    pub samples: usize,
    pub planted: bool,
}

impl Options {
    pub fn parse() -> Result<Self, Box<dyn Error>> {
        let mut arguments = pico_args::Arguments::from_env();
        let mut list = |option| -> Result<Option<Vec<String>>, pico_args::Error> {
            let text: Option<String> = arguments.opt_value_from_str(option)?;
            Ok(text.map(|text| text.split(',').map(String::from).collect()))
        };
        let options = Self {
            levels: match list("--levels")? {
                Some(names) => names
                    .iter()
                    .map(|name| name.parse())
                    .collect::<Result<_, _>>()?,
                None => Level::ALL.to_vec(),
            },
            backends: list("--backends")?,
            only: list("--only")?,
            guest: list("--guest")?,
            samples: arguments.opt_value_from_str("--samples")?.unwrap_or(20_000),
            quick: arguments.contains("--quick"),
            native: arguments.contains("--native"),
            planted: arguments.contains("--planted"),
            command: arguments.free_from_str()?,
        };
        match arguments.finish().first() {
            Some(extra) => Err(format!("{} is not an option", extra.display()).into()),
            None => Ok(options),
        }
    }
}
