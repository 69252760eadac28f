//! PCIe cards behind Xilinx's XDMA Linux driver, in its memory-mapped mode.
//!
//! `discovery` finds cards through sysfs without touching them. `link` opens one and keeps the
//! driver's rules. It makes its system calls through the traits of `system`, so that tests can
//! stand in for the kernel.

pub(crate) mod discovery;

#[cfg(target_os = "linux")]
mod buffer;
#[cfg(target_os = "linux")]
mod channel;
#[cfg(target_os = "linux")]
pub(crate) mod link;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(target_os = "linux")]
pub(crate) mod system;

use crate::transport::Connector;
use crate::{Config, Error};

/// The cards that `config` selects, not yet opened.
pub(crate) fn connectors(config: &Config) -> Result<Vec<Box<dyn Connector>>, Error> {
    #[cfg(target_os = "linux")]
    return link::connectors(std::sync::Arc::new(linux::Linux), config);
    #[cfg(not(target_os = "linux"))]
    discovery::survey(config).map(|_| Vec::new())
}
