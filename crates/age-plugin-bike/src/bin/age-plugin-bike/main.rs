//! The program `age-plugin-bike`: it makes keys, and age starts it to use them.

#![forbid(unsafe_code)]

// What age asks of a plugin.
mod protocol;

// Reading and writing keys so that nothing is lost or shown.
mod files;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use age_plugin_bike::{Identity, parse_identities};
use bike_core::ct::wipe_stack_after;
use bike_core::zeroize::Zeroizing;
use clap::{ArgGroup, Parser};
use files::Content;

const EXAMPLES: &str = "\
Examples:
  age-plugin-bike --generate --output alice.key
  age-plugin-bike --recipient alice.key > alice.pub
  age -R alice.pub -o report.age report.pdf
  age -d -i alice.key -o copy.pdf report.age

It needs age 1.2 or later, or rage, which find this program on the PATH. This code is unaudited.";

const HEADING: &str =
    "# A secret key for age. `age-plugin-bike --recipient FILE` prints its public key.\n";

/// Lets age encrypt files to keys of BIKE, ML-KEM-768 and X25519 together
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, arg_required_else_help = true)]
#[command(override_usage = "age-plugin-bike <--generate | --recipient FILE> [--output FILE]")]
#[command(group = ArgGroup::new("action").required(true))]
struct Arguments {
    /// Make an identity: a secret key
    #[arg(long, group = "action")]
    generate: bool,

    /// Give the recipient, or public key, of each identity in FILE; - is standard input
    #[arg(long, group = "action", value_name = "FILE")]
    recipient: Option<PathBuf>,

    /// Write to this file, which must not exist; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,

    /// How age starts the program
    #[arg(long, group = "action", hide = true, conflicts_with = "output")]
    age_plugin: Option<String>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match wipe_stack_after(|| run(&arguments)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            // There is nowhere to report that standard error failed.
            writeln!(io::stderr(), "age-plugin-bike: {failure}").ok();
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> io::Result<()> {
    match (&arguments.age_plugin, &arguments.recipient) {
        (Some(task), _) => age_plugin::run_state_machine(task, protocol::Plugin::default()),
        (_, Some(identities)) => write_recipients(identities, &arguments.output),
        _ => generate(&arguments.output),
    }
}

fn generate(output: &Path) -> io::Result<()> {
    let text = Zeroizing::new([HEADING, &Identity::generate().to_text(), "\n"].concat());
    files::write(output, text.as_bytes(), Content::Secret)
}

fn write_recipients(input: &Path, output: &Path) -> io::Result<()> {
    let identities = files::read(input, parse_identities)?;
    let lines = identities
        .iter()
        .map(|key| format!("{}\n", key.to_public()));
    files::write(output, String::from_iter(lines).as_bytes(), Content::Public)
}
