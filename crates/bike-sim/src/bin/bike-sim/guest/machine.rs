//! QEMU's command line, and the sockets and files that join it to this process.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Command, Stdio};

use clap::ValueEnum;
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::io::{FdFlags, fcntl_setfd};

/// The card is function 0 of this device, on bus 0.
pub const SLOT: u8 = 4;

/// Files in QEMU's working directory.
pub const RAM_DISK: &str = "ram-disk";
pub const CONSOLE: &str = "console";
pub const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";

/// Under 2 GiB, so that a physical address is an offset in the file.
const MEMORY_BYTES: u64 = 512 << 20;

/// Any warning, and any damage that the allocator finds, ends the run. The clock is one that
/// programs read without a system call, and no watchdog minds a host that is busy. Xilinx's
/// module is used only behind a strict IOMMU.
const KERNEL_OPTIONS: &str = "console=ttyS0 quiet panic=-1 oops=panic panic_on_warn=1 \
    panic_on_taint=0x20 slub_debug=FZP intel_iommu=on iommu.strict=1 tsc=reliable \
    clocksource=tsc nowatchdog no_timer_check cryptomgr.notests";

/// Something that VFIO uses, and a host may not have.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Lack {
    /// There is no IOMMU
    Iommu,
    /// The IOMMU does not remap interrupts
    InterruptRemapping,
    /// The card shares its IOMMU group with a device that has a driver
    OwnGroup,
    /// The kernel cannot reset the card, so it stays as its last owner left it
    Reset,
}

/// Our ends.
pub struct Wires {
    /// The guest's physical memory.
    pub memory: File,
    /// Accesses to the card.
    pub proxy: UnixStream,
    /// QEMU's test interface, which reads and writes any physical address.
    pub qtest: UnixStream,
    /// Requests of the guest's `bike-card`.
    pub control: UnixStream,
    /// Tells the guest that a card was pulled.
    pub removals: UnixStream,
}

pub struct Machine {
    pub qemu: Command,
    pub wires: Wires,
    /// QEMU's ends, which it inherits.
    pub inherited: Vec<OwnedFd>,
}

impl Machine {
    pub fn new(kernel: &Path, directory: &Path, lack: Option<Lack>) -> io::Result<Self> {
        let mut inherited = Vec::new();
        let mut pass = |end: OwnedFd| -> io::Result<i32> {
            fcntl_setfd(&end, FdFlags::empty())?;
            Ok(inherited.push_mut(end).as_raw_fd())
        };
        let memory = File::from(memfd_create("guest", MemfdFlags::CLOEXEC)?);
        memory.set_len(MEMORY_BYTES)?;
        let memory_fd = pass(memory.try_clone()?.into())?;
        let mut socket = || -> io::Result<_> {
            let (ours, theirs) = UnixStream::pair()?;
            Ok((ours, pass(theirs.into())?))
        };
        let (proxy, proxy_fd) = socket()?;
        let (qtest, qtest_fd) = socket()?;
        let (control, control_fd) = socket()?;
        let (removals, removals_fd) = socket()?;

        let iommu = match lack {
            Some(Lack::Iommu) => "",
            Some(Lack::InterruptRemapping) => "-device intel-iommu,intremap=off",
            _ => "-device intel-iommu,intremap=on",
        };
        let neighbour = match lack {
            Some(Lack::OwnGroup) => format!("-device virtio-rng-pci,addr={SLOT}.1"),
            _ => String::new(),
        };
        // With a second CPU, QEMU drops accesses to the card as re-entrant.
        let options = format!(
            "-machine q35,memory-backend=ram,sata=off,smbus=off -accel tcg -cpu max -smp 1
            -nodefaults -no-user-config -display none -no-reboot -m {MEMORY_BYTES}B
            -object memory-backend-file,id=ram,size={MEMORY_BYTES},share=on,\
            mem-path=/proc/self/fd/{memory_fd}
            -chardev socket,id=qtest,fd={qtest_fd} -object qtest,id=q,chardev=qtest,log=/dev/null
            {iommu} -device x-pci-proxy-dev,addr={SLOT}.0,multifunction=on,fd={proxy_fd} {neighbour}
            -serial file:{CONSOLE} -device virtio-serial-pci,addr=2,max_ports=5
            -chardev file,id=p1,path={OUTPUT} -device virtserialport,nr=1,chardev=p1
            -chardev file,id=p2,path={ERRORS} -device virtserialport,nr=2,chardev=p2
            -chardev socket,id=p3,fd={control_fd} -device virtserialport,nr=3,chardev=p3
            -chardev socket,id=p4,fd={removals_fd} -device virtserialport,nr=4,chardev=p4
            -initrd {RAM_DISK}"
        );
        // QEMU ends with this process, however that ends.
        let mut qemu = Command::new("setpriv");
        qemu.args(["--pdeathsig", "KILL"])
            .arg(emulator()?)
            .args(options.split_whitespace())
            .args(["-append", KERNEL_OPTIONS, "-kernel"])
            .arg(kernel)
            .current_dir(directory)
            .stdin(Stdio::null());
        let wires = Wires {
            memory,
            proxy,
            qtest,
            control,
            removals,
        };
        Ok(Self {
            qemu,
            wires,
            inherited,
        })
    }
}

fn emulator() -> io::Result<OsString> {
    let advice = |_| io::Error::other("install Debian's package qemu-system-x86");
    Ok(which::which("qemu-system-x86_64").map_err(advice)?.into())
}
