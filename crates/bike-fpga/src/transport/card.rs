//! The way to a PCIe card, through whichever driver has it when it is opened.

use std::sync::Arc;

use super::pci::{Card, Sysfs, VFIO_PCI};
use super::xdma::system::System;
use super::{Connector, Transport, xdma};
use crate::{Config, Error, Setup};

/// The way to `card`, with `system` for the XDMA module's nodes.
pub(crate) fn connector(
    system: Arc<dyn System>,
    card: Card,
    config: &Config,
) -> Box<dyn Connector> {
    Box::new(PciCard {
        system,
        address: card.address,
        config: config.clone(),
        #[cfg(target_pointer_width = "64")]
        vfio: Default::default(),
    })
}

/// A card, known by its PCI address because a rescan may renumber its nodes.
struct PciCard {
    system: Arc<dyn System>,
    address: String,
    config: Config,
    #[cfg(target_pointer_width = "64")]
    vfio: super::vfio::Opener,
}

impl Connector for PciCard {
    fn name(&self) -> &str {
        &self.address
    }

    fn connect(&self) -> Result<Box<dyn Transport>, Error> {
        let card = Sysfs(&self.config).card(&self.address);
        let card = card.ok_or_else(|| Setup::NoSuchCard(self.address.clone()))?;
        let nodes = card.nodes.clone()?;
        if card.driver.as_deref() == Some(VFIO_PCI) {
            #[cfg(target_pointer_width = "64")]
            return self.vfio.open(&self.address, &nodes, &self.config);
            #[cfg(not(target_pointer_width = "64"))]
            return Err(Setup::UnsupportedSystem.into());
        }
        let link = xdma::link::open(&*self.system, &self.address, &nodes, &self.config)?;
        if let Some(warning) = card.warning {
            tracing::warn!(target: "bike_fpga", board = self.address, warning);
        }
        Ok(link)
    }
}
