//! A board as a PCIe card in a QEMU guest, where a real Linux kernel drives it.

mod card;
mod image;
mod machine;
mod proxy;
mod server;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, iter, thread};

use bike_sim::Board;
use clap::Args;
use signal_hook::consts::SIGSEGV;
use tempfile::TempDir;

use crate::child;
use crate::counts::Counts;
use crate::faults::Faults;
use image::RamDisk;
use machine::{Lack, Machine};

/// These name things on the host, which the guest does not have.
const HOST_VARIABLES: [&str; 3] = ["BIKE_XDMA_DEV", "BIKE_XDMA_SYSFS", "BIKE_SERIAL_PORT"];

/// On a busy host QEMU 7.2 may crash as the kernel turns the IOMMU on: it tells the card of the new
/// memory map without its lock, and meanwhile frees the region that is being written.
const BOOTS: usize = 4;
const CRASHED: u8 = 128 + SIGSEGV as u8;

#[derive(Args)]
#[group(skip)]
pub struct Guest {
    /// Copy this file or program into the guest's working directory. May be repeated
    #[arg(long, value_name = "FILE")]
    with: Vec<OsString>,

    /// Run the command as root, not as a user who owns the card's nodes
    #[arg(long)]
    root: bool,

    /// Load this xdma.ko in place of vfio-pci. It must be built for the guest's kernel
    #[arg(long, value_name = "FILE")]
    module: Option<PathBuf>,

    /// The Debian package of the guest's kernel
    #[arg(
        long,
        value_name = "PACKAGE",
        default_value = "linux-image-cloud-amd64"
    )]
    #[arg(value_parser = kernel_package)]
    kernel: String,

    /// Take away something that VFIO uses
    #[arg(long, value_name = "WHAT")]
    without: Option<Lack>,
}

fn kernel_package(name: &str) -> Result<String, &'static str> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "+-.".contains(c);
    if name.starts_with("linux-image-") && name.chars().all(is_allowed) {
        return Ok(name.into());
    }
    Err("expected the name of a package, such as linux-image-amd64")
}

impl Guest {
    /// Boots a guest and runs `command` in it. Returns its exit status.
    pub fn run(
        &self,
        new_board: impl Fn() -> Result<(Board, Faults), String>,
        command: &Command,
    ) -> Result<(u8, Counts), String> {
        for _ in 0..BOOTS {
            let (board, faults) = new_board()?;
            if let Some(outcome) = self.run_once(board, faults, command)? {
                return Ok(outcome);
            }
            eprintln!("bike-sim: QEMU crashed before the command began");
        }
        Err(format!("the guest failed to boot {BOOTS} times"))
    }

    /// `None` if QEMU crashed before the command began.
    fn run_once(
        &self,
        board: Board,
        faults: Faults,
        command: &Command,
    ) -> Result<Option<(u8, Counts)>, String> {
        if !cfg!(target_arch = "x86_64") {
            return Err(
                "a guest runs this machine's programs, and needs them to be x86-64's".into(),
            );
        }
        let system = image::fetch(&self.kernel)
            .map_err(|error| format!("cannot fetch {}: {error}", self.kernel))?;
        let mut disk = self.ram_disk(&system)?;
        let program = match disk.bring(command.get_program()) {
            Ok(program) => program,
            Err(error) => {
                return Ok(Some((
                    child::cannot_run(command, &error),
                    Counts::default(),
                )));
            }
        };
        let arguments = command.get_args().map(OsString::from);
        let account = if self.root { "root" } else { "user" };
        disk.set_command(
            account,
            variables(command),
            iter::once(program.into()).chain(arguments),
        );

        let started = self.boot(&system, disk, board, faults);
        started.map_err(|error| format!("the guest failed: {error}"))
    }

    fn ram_disk(&self, system: &Path) -> Result<RamDisk, String> {
        let unreadable = |path: &Path, error| format!("cannot copy {}: {error}", path.display());
        let mut disk = RamDisk::new(system).map_err(|error| unreadable(system, error))?;
        for file in &self.with {
            disk.bring(file)
                .map_err(|error| unreadable(file.as_ref(), error))?;
        }
        if let Some(module) = &self.module {
            disk.add(
                "/xdma.ko",
                fs::read(module).map_err(|error| unreadable(module, error))?,
            );
        }
        Ok(disk)
    }

    fn boot(
        &self,
        system: &Path,
        disk: RamDisk,
        board: Board,
        faults: Faults,
    ) -> io::Result<Option<(u8, Counts)>> {
        let signals = child::catch_signals()?;
        let directory = TempDir::with_prefix("bike-sim.")?;
        let path = |name| directory.path().join(name);
        disk.save(&path(machine::RAM_DISK))?;
        drop(disk);
        let kernel = std::path::absolute(system.join("vmlinuz"))?;
        let machine = Machine::new(&kernel, directory.path(), self.without)?;
        let output = File::create_new(path(machine::OUTPUT))?;
        let errors = File::create_new(path(machine::ERRORS))?;

        let (qemu_status, ending) = thread::scope(|scope| {
            let (running, ended) = mpsc::channel();
            let card = scope.spawn(|| server::serve(board, faults, machine.wires, self.without));
            let relay = scope.spawn(move || relay(output, errors, &ended));
            let qemu_status = child::run(machine.qemu, signals);
            drop((machine.inherited, running));
            relay.join().expect("copying does not panic")?;
            let ending = card
                .join()
                .map_err(|_| io::Error::other("the simulation failed"))??;
            io::Result::Ok((qemu_status, ending))
        })?;
        match ending.status {
            Some(status) => Ok(Some((status, ending.counts))),
            None if qemu_status == CRASHED && !ending.has_begun => Ok(None),
            None if qemu_status == CRASHED => Err(io::Error::other("QEMU crashed")),
            None => {
                io::stderr().write_all(&fs::read(path(machine::CONSOLE)).unwrap_or_default())?;
                Err(io::Error::other(
                    "it was stopped, or its kernel met a fault; its console is above",
                ))
            }
        }
    }
}

/// The variables that the command has in the guest: those of ours, from here and from the user.
fn variables(command: &Command) -> impl Iterator<Item = (OsString, OsString)> {
    let set_here = command
        .get_envs()
        .filter_map(|(name, value)| Some((name.into(), value?.into())));
    env::vars_os()
        .chain(set_here)
        .filter(|(name, _): &(OsString, _)| {
            let name = name.to_string_lossy();
            name.starts_with("BIKE_") && !HOST_VARIABLES.contains(&&*name)
        })
}

/// Passes on what QEMU appends to the two files. Through a pipe it would drop what a slow reader
/// leaves.
fn relay(mut output: File, mut errors: File, ended: &Receiver<()>) -> io::Result<()> {
    loop {
        let waited = ended.recv_timeout(Duration::from_millis(50));
        io::copy(&mut output, &mut io::stdout())?;
        io::stdout().flush()?;
        io::copy(&mut errors, &mut io::stderr())?;
        if waited == Err(RecvTimeoutError::Disconnected) {
            return Ok(());
        }
    }
}
