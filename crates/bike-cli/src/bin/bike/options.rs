//! The options that several commands share.

use std::path::Path;

use bike_cli::format::text::Notation;
use bike_cli::format::{Form, Structure};
use bike_core::accelerator::Cpu;
use bike_core::{Backend, Item, Spec, ring};
use clap::{Args, ValueEnum};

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
    /// Generate keys on the CPU with this inverter; the keys are the same [default: fermat]
    #[arg(long, global = true, ignore_case = true)]
    pub inverter: Option<Inverter>,
    /// Replace output files that exist (never an input or the other output)
    #[arg(long, global = true)]
    pub force: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Side {
    /// On a board where the work outweighs opening it and is faster there, and else on the CPU
    Auto,
    /// On the CPU, without looking for a board
    Cpu,
    /// On a board, as far as it can do the work; a fault is an error
    Fpga,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Inverter {
    /// By Fermat's little theorem, which is the faster
    Fermat,
    /// By the division steps of Bernstein and Yang
    Safegcd,
}

impl Options {
    /// The CPU as `--cpu` and `--inverter` choose it, with the name of one that was given.
    pub fn chosen_cpu(&self) -> (Cpu, Option<&'static str>) {
        let cpu = Cpu::new(self.cpu.unwrap_or_default());
        let inverter = match self.inverter {
            None => return (cpu, self.cpu.map(|_| "--cpu")),
            Some(Inverter::Fermat) => ring::Inverter::Fermat,
            Some(Inverter::Safegcd) => ring::Inverter::Safegcd,
        };
        (cpu.with_inverter(inverter), Some("--inverter"))
    }
}

fn cpu_backend(name: &str) -> Result<Backend, String> {
    Backend::from_name(name).ok_or_else(|| {
        let names = Vec::from_iter(Backend::available().map(Backend::name));
        format!("this CPU runs {}", names.join(", "))
    })
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// SubjectPublicKeyInfo or PKCS#8 as text; for v5.2, the raw bytes under labels of its own
    Pem,
    /// SubjectPublicKeyInfo or PKCS#8, as Bouncy Castle writes them
    Der,
    /// The bytes that liboqs uses
    Raw,
    /// The raw bytes in hex
    Hex,
    /// The raw bytes in base64
    Base64,
    /// PEM with the secret key as OpenSSL's oqs-provider has it
    OqsProvider,
}

impl Format {
    /// The format that a file's extension names.
    pub fn of_name(name: &Path) -> Option<Self> {
        match &*name.extension()?.to_str()?.to_ascii_lowercase() {
            "pem" => Some(Self::Pem),
            "der" => Some(Self::Der),
            "raw" | "bin" => Some(Self::Raw),
            "hex" => Some(Self::Hex),
            "base64" | "b64" => Some(Self::Base64),
            _ => None,
        }
    }

    /// The form of an item in this format, or why it has none.
    pub fn form(self, spec: Spec, item: Item) -> Result<Form, String> {
        let (structure, notation) = match (self, spec) {
            (Self::Raw, _) => (Structure::Raw, None),
            (Self::Hex, _) => (Structure::Raw, Some(Notation::Hex)),
            (Self::Base64, _) => (Structure::Raw, Some(Notation::Base64)),
            (Self::Pem, Spec::V5_2) => (Structure::Raw, Some(Notation::PemV5_2)),
            (Self::Pem, _) => (Structure::Der, Some(Notation::Pem)),
            (Self::Der, _) => (Structure::Der, None),
            (Self::OqsProvider, _) => (Structure::OqsProvider, Some(Notation::Pem)),
        };
        let form = Form {
            structure,
            notation,
        };
        match form.spec() {
            Some(Spec::V5_1) if spec != Spec::V5_1 => Err(format!(
                "BIKE v{spec} has no identifier, and so no DER; the formats for it are pem, raw, hex, base64"
            )),
            Some(Spec::V5_1) if item == Item::Ciphertext => Err(format!(
                "a ciphertext has no {form} form in v5.1; the formats for it are raw, hex, base64"
            )),
            _ => Ok(form),
        }
    }
}
