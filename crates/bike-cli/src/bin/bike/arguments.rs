//! The command line. `--help`, the man page and the completions all follow from this.

use bike_cli::document::{Form, Structure};
use bike_cli::text::Notation;
use bike_core::Backend;
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::commands::{
    bench, completions, convert, devices, exchange, inspect, kat, keygen, selftest,
};

const NOTES: &str = "\
Examples:
  bike keygen --secret-key alice.key --public-key alice.pub
  bike encaps --public-key alice.pub --ciphertext message.ct
  bike decaps --secret-key alice.key --ciphertext message.ct

The last two print the same secret. A wrong key or a damaged ciphertext yields a different secret \
without an error. Keys are meant for one use: make a new pair for each exchange.

The form and level of each input are told from its content. A FILE of `-` is standard input or \
output. The exit status is 0, 1 for a failure, or 2 for wrong usage.";

/// Agree on a secret with BIKE, a post-quantum key encapsulation mechanism
#[derive(Parser)]
#[command(name = "bike", version, after_help = NOTES, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct Options {
    /// Where to compute [default: auto, or fpga with --device]
    #[arg(long, global = true, ignore_case = true)]
    pub backend: Option<Side>,
    /// The board to use: a PCI address such as 01:00.0, or a serial port such as /dev/ttyUSB0
    #[arg(long = "device", global = true, value_name = "DEVICE")]
    pub devices: Vec<String>,
    /// Compute with these CPU instructions, not the fastest; `bike devices` lists the names
    #[arg(long, global = true, value_name = "NAME", value_parser = cpu_backend)]
    pub cpu: Option<Backend>,
    /// Replace output files that exist (never an input or the other output)
    #[arg(long, global = true)]
    pub force: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Side {
    /// On a board where one is found and measured to be faster, and else on the CPU
    Auto,
    /// On the CPU, without looking for a board
    Cpu,
    /// On a board, as far as it can do the work; a fault is an error
    Fpga,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make a key pair, or many
    Keygen(keygen::Keygen),
    /// Make a secret, and the ciphertext that carries it to a public key's owner
    Encaps(exchange::Encaps),
    /// Recover the secret in a ciphertext
    Decaps(exchange::Decaps),
    /// Derive the public key from a secret key
    Pubkey(convert::Pubkey),
    /// Write a key or a ciphertext in another format
    Convert(convert::Convert),
    /// Tell what files are, without showing any secret
    Inspect(inspect::Inspect),
    /// Write or check a NIST known-answer file
    Kat(kat::Kat),
    /// Run known answers and a fresh exchange at each level
    Selftest(selftest::Selftest),
    /// Measure the speed of each operation
    Bench(bench::Bench),
    /// List this machine's CPU backends and boards, or say why no board can be used
    Devices(devices::Devices),
    /// Print a shell's completion script
    Completions(completions::Completions),
}

fn cpu_backend(name: &str) -> Result<Backend, String> {
    Backend::from_name(name).ok_or_else(|| {
        let names = Vec::from_iter(Backend::available().map(Backend::name));
        format!("this CPU runs {}", names.join(", "))
    })
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// SubjectPublicKeyInfo or PKCS#8 as text
    Pem,
    /// SubjectPublicKeyInfo or PKCS#8, as Bouncy Castle writes them
    Der,
    /// The bytes that liboqs uses
    Raw,
    /// The raw bytes in hex
    Hex,
    /// The raw bytes in base64
    Base64,
}

impl From<Format> for Form {
    fn from(format: Format) -> Self {
        let (structure, notation) = match format {
            Format::Pem => (Structure::Der, Some(Notation::Pem)),
            Format::Der => (Structure::Der, None),
            Format::Raw => (Structure::Raw, None),
            Format::Hex => (Structure::Raw, Some(Notation::Hex)),
            Format::Base64 => (Structure::Raw, Some(Notation::Base64)),
        };
        Self {
            structure,
            notation,
        }
    }
}
