//! A serial port, raw and ours alone.

use std::io::{self, ErrorKind};
use std::time::Duration;

use super::exchange::Wire;
use crate::protocol::constants::SERIAL_BAUD;
use crate::{Error, Setup};

pub(super) struct Port {
    port: system::Exclusive,
}

impl Port {
    /// Changes no setting of a port that another process has locked.
    pub(super) fn open(name: &str) -> Result<Self, Error> {
        let port = system::open(name).map_err(|cause| match cause.kind() {
            ErrorKind::PermissionDenied => Setup::NoPermission(name.into()).into(),
            ErrorKind::ResourceBusy | ErrorKind::WouldBlock => Error::Busy,
            _ => Setup::NoSerialPort {
                name: name.to_owned(),
                cause: cause.into(),
            }
            .into(),
        })?;
        let port = Self { port };
        let configured = port.configure();
        configured
            .map_err(|cause| Error::io(format!("set {name} to {SERIAL_BAUD} baud"), cause))?;
        Ok(port)
    }

    fn configure(&self) -> io::Result<()> {
        let mut settings = self.port.get_configuration()?;
        settings.set_raw();
        settings.set_baud_rate(SERIAL_BAUD as u32)?;
        self.port.set_configuration(&settings)?;
        self.port.discard_buffers()
    }
}

impl Wire for Port {
    fn send(&mut self, bytes: &[u8]) -> Result<(), Error> {
        (self.port.write_all(bytes)).map_err(|cause| Error::io("write to the serial port", cause))
    }

    fn receive(&mut self, buffer: &mut [u8], limit: Duration) -> Result<usize, Error> {
        let timed = self.port.set_read_timeout(limit);
        match timed.and_then(|()| self.port.read(buffer)) {
            Ok(0) => Err(Error::Unplugged),
            Ok(count) => Ok(count),
            Err(cause) => match cause.kind() {
                ErrorKind::TimedOut | ErrorKind::Interrupted | ErrorKind::WouldBlock => Ok(0),
                _ => Err(Error::io("read from the serial port", cause)),
            },
        }
    }
}

/// `SerialPort::open` writes the settings, even those that it keeps, before there can be a lock.
#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io;
    use std::ops::{Deref, DerefMut};
    use std::os::fd::{AsFd, OwnedFd};
    use std::os::unix::fs::OpenOptionsExt;

    use serial2::SerialPort;

    use crate::process::Uninherited;

    pub(super) struct Exclusive {
        port: Uninherited<SerialPort>,
        /// The same open file.
        lock: Uninherited<File>,
    }

    pub(super) fn open(name: &str) -> io::Result<Exclusive> {
        let mut options = File::options();
        let flags = libc::O_NONBLOCK | libc::O_NOCTTY;
        options.read(true).write(true).custom_flags(flags);
        let port = Uninherited::open(|| Ok(SerialPort::from(OwnedFd::from(options.open(name)?))))?;
        // Fails unless it is a terminal.
        port.get_configuration()?;
        #[cfg(target_os = "linux")]
        refuse_if_claimed(&port)?;
        let lock = Uninherited::open(|| Ok(File::from(port.as_fd().try_clone_to_owned()?)))?;
        lock.try_lock()?;
        #[cfg(target_os = "linux")]
        ask_for_low_latency(&port);
        Ok(Exclusive { port, lock })
    }

    /// Terminal programs claim a port with `TIOCEXCL`, which the kernel does not hold against root.
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code)]
    fn refuse_if_claimed(port: &SerialPort) -> io::Result<()> {
        use std::os::fd::AsRawFd;

        let mut claimed: libc::c_int = 0;
        // SAFETY: the kernel writes one `int`.
        match unsafe { libc::ioctl(port.as_raw_fd(), libc::TIOCGEXCL, &mut claimed) } {
            0 if claimed != 0 => Err(io::ErrorKind::ResourceBusy.into()),
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }

    /// An FTDI chip holds a short reply back for 16 ms, or for 1 ms with this flag. A port that has
    /// no such setting refuses, and is used as it is.
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code)]
    fn ask_for_low_latency(port: &SerialPort) {
        use std::os::fd::AsRawFd;

        /// The place of `flags` among the `int`s of a `serial_struct`.
        const FLAGS: usize = 4;
        const ASYNC_LOW_LATENCY: libc::c_int = 1 << 13;

        let mut settings: [libc::c_int; 32] = [0; _];
        // SAFETY: the kernel writes one `serial_struct`, which has at most 72 bytes.
        if unsafe { libc::ioctl(port.as_raw_fd(), libc::TIOCGSERIAL, &mut settings) } == 0 {
            settings[FLAGS] |= ASYNC_LOW_LATENCY;
            // SAFETY: it reads the same.
            unsafe { libc::ioctl(port.as_raw_fd(), libc::TIOCSSERIAL, &settings) };
        }
    }

    impl Deref for Exclusive {
        type Target = SerialPort;

        fn deref(&self) -> &SerialPort {
            &self.port
        }
    }

    impl DerefMut for Exclusive {
        fn deref_mut(&mut self) -> &mut SerialPort {
            &mut self.port
        }
    }

    impl Drop for Exclusive {
        /// Closing would not release the lock while a child that ran no fork handler lives.
        fn drop(&mut self) {
            if let Err(cause) = self.lock.unlock() {
                tracing::debug!(target: "bike_fpga", %cause, "could not unlock the serial port");
            }
        }
    }
}

/// Windows needs no lock, since it lets a port be opened only once.
#[cfg(not(unix))]
mod system {
    pub(super) use serial2::SerialPort as Exclusive;

    pub(super) fn open(name: &str) -> std::io::Result<Exclusive> {
        Exclusive::open(name, serial2::KeepSettings)
    }
}
