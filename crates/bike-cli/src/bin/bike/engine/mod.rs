//! Where the KEM is computed. Every command goes through here.

pub mod boards;
pub mod holder;

use std::convert::Infallible;
use std::fmt;

use bike_core::accelerator::{Accelerator, Cpu};
use bike_core::rand_core::{TryCryptoRng, TryRng, utils};
use bike_core::ring::Inverter;
use bike_core::{
    Backend, Ciphertext, DecapsulationKey, EncapsulationKey, Handle, Keypair, Parameters, SEED_LEN,
    SharedSecret,
};
use bike_fpga::{Fpga, Kind, Routing, Setup};
use zeroize::Zeroizing;

use crate::failure::{Context, Failure, Result};
use crate::messages::one_line;
use crate::options::{Options, Side};

/// The pairs that share an inversion.
pub const BATCH: usize = 64;

/// The random bytes of one operation.
pub type Seed = [u8; SEED_LEN];

/// Seeds from the operating system.
pub fn fresh_seeds(count: usize) -> Result<Zeroizing<Vec<Seed>>> {
    let mut seeds = Zeroizing::new(vec![[0; SEED_LEN]; count]);
    getrandom::fill(seeds.as_flattened_mut()).about("the system's random generator")?;
    Ok(seeds)
}

/// Whether a command's work outweighs opening a card that nobody asked for. The kernel resets its
/// link at that and at closing it, which takes 0.2 s or more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Load {
    Light,
    Heavy,
}

pub struct Engine {
    cpu: Cpu,
    fpga: Option<Fpga>,
    /// Whether a fault is an error. Otherwise the CPU does the work again.
    strict: bool,
}

impl Engine {
    pub fn open(options: &Options, load: Load) -> Result<Self> {
        let side = side(options)?;
        let open = |routing| boards::config(options, routing).map(|config| Fpga::open(&config));
        let fpga = match side {
            Side::Fpga => Some(open(Some(Routing::Always))?.about("cannot use a board")?),
            Side::Auto if !options.devices.is_empty() => {
                Some(open(None)?.about("cannot use the board")?)
            }
            // Most machines have no board, and `bike devices` tells the others what is wrong.
            Side::Auto if load == Load::Heavy => open(None)?.ok(),
            Side::Auto | Side::Cpu => None,
        };
        Ok(Self {
            cpu: options.chosen_cpu().0,
            fpga,
            strict: side != Side::Auto,
        })
    }

    pub fn on(backend: Backend) -> Self {
        let (cpu, fpga, strict) = (Cpu::new(backend), None, true);
        Self { cpu, fpga, strict }
    }

    pub fn fpga(&self) -> Option<&Fpga> {
        self.fpga.as_ref()
    }

    /// Has the boards pass a parameter set's known answers. If one was asked for and none serves the level,
    /// returns that as the reason to leave it out.
    pub fn prepare(&self, set: Parameters) -> Result<Option<bike_fpga::Error>> {
        match self.fpga().map_or(Ok(()), |fpga| fpga.warm_up(set)) {
            Err(reason @ bike_fpga::Error::Setup(Setup::LevelNotServed(_))) => {
                Ok(self.strict.then_some(reason))
            }
            done => done.map(|()| None).about(self),
        }
    }

    /// Does `work`, and names the jobs that the CPU did although a board was asked for.
    pub fn noting_the_cpu<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<(T, String)> {
        let counters = || self.fpga().filter(|_| self.strict).map(Fpga::counters);
        let (before, result, after) = (counters(), work()?, counters());
        let has_grown = |&&kind: &&Kind| {
            before.as_ref().map(|it| it.on_cpu(kind)) != after.as_ref().map(|it| it.on_cpu(kind))
        };
        let kinds = Vec::from_iter(Kind::ALL.iter().filter(has_grown).map(Kind::to_string));
        let note = format!(" (on the CPU, as the board lacks it: {})", kinds.join(", "));
        Ok((
            result,
            if kinds.is_empty() {
                String::new()
            } else {
                note
            },
        ))
    }

    fn handle(&self) -> Handle<'_> {
        match &self.fpga {
            Some(fpga) if self.strict => Handle::new(fpga),
            Some(fpga) => Handle::new(fpga).or_cpu(),
            None => Handle::new(&self.cpu),
        }
    }

    pub fn keypair(&self, set: Parameters, seed: &Seed) -> Result<Keypair<Parameters>> {
        self.handle().try_keypair_from_seed(set, seed).about(self)
    }

    /// A key pair for each seed, with one shared inversion.
    pub fn keypairs(&self, set: Parameters, seeds: &[Seed]) -> Result<Vec<Keypair<Parameters>>> {
        let rng = &mut Replay(seeds.as_flattened());
        (self
            .handle()
            .try_generate_batch_from_rng(set, rng, seeds.len()))
        .about(self)
    }

    pub fn encapsulate(
        &self,
        key: &EncapsulationKey<Parameters>,
        seed: &Seed,
    ) -> Result<(Ciphertext<Parameters>, SharedSecret)> {
        (self
            .handle()
            .try_encapsulate_with_rng(key, &mut Replay(seed)))
        .about(self)
    }

    /// An encapsulation to each key, with the seed in the same place.
    pub fn encapsulate_batch<'k>(
        &self,
        keys: impl IntoIterator<Item = &'k EncapsulationKey<Parameters>>,
        seeds: &[Seed],
    ) -> Result<Vec<(Ciphertext<Parameters>, SharedSecret)>> {
        let rng = &mut Replay(seeds.as_flattened());
        (self.handle().try_encapsulate_batch_with_rng(keys, rng)).about(self)
    }

    pub fn decapsulate(
        &self,
        key: &DecapsulationKey<Parameters>,
        ciphertext: &Ciphertext<Parameters>,
    ) -> Result<SharedSecret> {
        self.handle().try_decapsulate(key, ciphertext).about(self)
    }

    pub fn decapsulate_batch<'k>(
        &self,
        pairs: impl IntoIterator<Item = (&'k DecapsulationKey<Parameters>, &'k Ciphertext<Parameters>)>,
    ) -> Result<Vec<SharedSecret>> {
        let outcomes = self.handle().try_decapsulate_batch(pairs).about(self)?;
        outcomes
            .into_iter()
            .map(|secret| secret.about(self))
            .collect()
    }
}

/// The side that the options choose, or imply.
fn side(options: &Options) -> Result<Side> {
    let conflict =
        |one: &str, other: &str| Err(Failure::Usage(format!("{one} cannot be used with {other}")));
    match (
        options.backend,
        options.chosen_cpu().1,
        options.devices.is_empty(),
    ) {
        (_, Some(option), false) => conflict(option, "--device"),
        (Some(Side::Fpga), Some(option), _) => conflict(option, "--backend fpga"),
        (Some(Side::Cpu), _, false) => conflict("--device", "--backend cpu"),
        (_, Some(_), true) => Ok(Side::Cpu),
        (Some(side), None, _) => Ok(side),
        (None, None, false) => Ok(Side::Fpga),
        (None, None, true) => Ok(Side::Auto),
    }
}

/// For example `avx2-pclmul`, or `fpga (0000:01:00.0)`.
impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(fpga) = &self.fpga else {
            self.cpu.backend().fmt(f)?;
            if self.cpu.inverter() == Inverter::Safegcd {
                f.write_str(" with safegcd")?;
            }
            return Ok(());
        };
        let names = Vec::from_iter(fpga.boards().into_iter().map(|board| board.name));
        write!(f, "fpga ({})", one_line(&names.join(", ")))?;
        if !self.strict {
            write!(f, " where faster than {}", self.cpu.backend())?;
        }
        Ok(())
    }
}

/// Hands out seeds that were drawn beforehand.
struct Replay<'a>(&'a [u8]);

impl TryRng for Replay<'_> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> std::result::Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> std::result::Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> std::result::Result<(), Infallible> {
        let next = self.0.split_off(..bytes.len());
        bytes.copy_from_slice(next.expect("an operation draws one seed"));
        Ok(())
    }
}

impl TryCryptoRng for Replay<'_> {}
