//! The boards that a configuration selects.

use crate::transport::Connector;
use crate::transport::pci::{self, Card};
use crate::transport::serial::SerialBoard;
use crate::{Config, Error};

/// What can be known about the boards without opening them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Survey {
    /// The PCIe cards, by address.
    pub cards: Vec<Card>,
    /// Names and values of the XDMA module's interrupt, polling and time-out parameters.
    pub module_parameters: Vec<(&'static str, String)>,
    /// The serial ports. They are only ever those that the configuration names.
    pub serial_ports: Vec<String>,
}

/// Lists what a configuration selects, without touching any of it.
///
/// # Errors
///
/// If that is nothing, or if there is no Xilinx card at an address that it names.
pub fn survey(config: &Config) -> Result<Survey, Error> {
    let (addresses, serial_ports) = config.addresses_and_ports();
    let mut survey = Survey {
        cards: Vec::new(),
        module_parameters: Vec::new(),
        serial_ports,
    };
    if survey.serial_ports.is_empty() || !addresses.is_empty() {
        survey.cards = pci::cards(config, &addresses)?;
        survey.module_parameters = pci::module_parameters(&config.sysfs_root);
    }
    Ok(survey)
}

/// The selected boards, not yet opened. `card` gives the way to a PCIe card.
pub(crate) fn connectors(
    config: &Config,
    card: impl Fn(Card) -> Box<dyn Connector>,
) -> Result<Vec<Box<dyn Connector>>, Error> {
    let (survey, timeout) = (survey(config)?, config.timeout);
    let serial = |port| Box::new(SerialBoard { port, timeout }) as _;
    let cards = survey.cards.into_iter().map(card);
    Ok(cards
        .chain(survey.serial_ports.into_iter().map(serial))
        .collect())
}

/// The way to `card` through the real kernel.
pub(crate) fn card_connector(card: Card, config: &Config) -> Box<dyn Connector> {
    std::cfg_select! {
        target_os = "linux" => {
            super::card::connector(std::sync::Arc::new(super::xdma::linux::Linux), card, config)
        }
        _ => { unreachable!("only Linux has cards to find: {card:?}, {config:?}") }
    }
}
