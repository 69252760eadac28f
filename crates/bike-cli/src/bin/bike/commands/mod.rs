//! The commands. Each has its arguments beside the code that uses them. `--help`, the man
//! page and the completions all follow from those.

pub mod bench;
pub mod completions;
pub mod convert;
pub mod decaps;
pub mod devices;
mod document;
pub mod encaps;
pub mod inspect;
pub mod kat;
pub mod keygen;
pub mod pubkey;
pub mod selftest;
mod shared_secret;

use clap::{Parser, Subcommand};

use crate::engine::{Engine, Load};
use crate::failure::Result;
use crate::files::Files;
use crate::options::Options;

const NOTES: &str = "\
Examples:
  bike keygen --secret-key alice.key --public-key alice.pub
  bike encaps --public-key alice.pub --ciphertext message.ct
  bike decaps --secret-key alice.key --ciphertext message.ct

The last two print the same secret. A wrong key or a damaged ciphertext yields a different secret \
without an error. Keys are meant for one use: make a new pair for each exchange.

The form and level of each input are told from its content. Without --format, an output's \
extension chooses its format: .pem, .der, .raw or .bin, .hex, and .base64 or .b64. A FILE of `-` is standard input or \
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

#[derive(Subcommand)]
pub enum Command {
    /// Make a key pair, or many
    Keygen(keygen::Keygen),
    /// Make a secret, and the ciphertext that carries it to a public key's owner
    Encaps(encaps::Encaps),
    /// Recover the secret in a ciphertext
    Decaps(decaps::Decaps),
    /// Derive the public key from a secret key
    Pubkey(pubkey::Pubkey),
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

pub fn run(Arguments { command, options }: &Arguments) -> Result {
    let files = &mut Files::new(options.force);
    let engine = |load| Engine::open(options, load);
    match command {
        // Checking a card's key costs about as much as making one in a batch.
        Command::Keygen(keygen) => keygen.run(files, &engine(Load::Light)?),
        Command::Encaps(encaps) => encaps.run(files, &engine(Load::Light)?),
        Command::Decaps(decaps) => decaps.run(files, &engine(decaps.load())?),
        Command::Pubkey(pubkey) => pubkey.run(files),
        Command::Convert(convert) => convert.run(files),
        Command::Inspect(inspect) => inspect.run(files),
        Command::Kat(kat) => kat.run(files, &engine(Load::Light)?),
        Command::Selftest(selftest) => selftest.run(&engine(Load::Heavy)?),
        Command::Bench(bench) => bench.run(&engine(Load::Heavy)?),
        Command::Devices(devices) => devices.run(options),
        Command::Completions(completions) => completions.run(),
    }
}
