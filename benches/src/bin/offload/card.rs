//! The cards, and the model that turns their simulated cycles into rates.

use bike_core::Level;
use bike_fpga::Kind;
use bike_fpga::internals::Shape;
use bike_fpga::internals::constants::{LINE_BYTES, register::doorbell};
use serde_json::Value;

use crate::Result;

/// What one DMA call is assumed to cost the host, as in `make throughput`.
const DMA_MICROS: f64 = 30.0;

/// A PCIe card of `hw/src/main/scala/bike/boards/Cards.scala`.
pub struct Card {
    pub name: &'static str,
    /// The card whose images were simulated, and have the same logic.
    simulated: &'static str,
    /// Its engines' clock, if that is not the simulated card's.
    own_megahertz: Option<f64>,
    /// The KiB of a bank's jobs and of its results, in an image for one level.
    bank: (usize, usize),
}

/// An Artix-7 has no image for level 5 alone. That for all levels has these cores, and these banks.
const GENERAL_CORES: f64 = 2.0;
const GENERAL_BANK: (usize, usize) = (32, 32);

const ACORN: Card = Card {
    name: "Acorn",
    simulated: "acorn-cle215plus",
    own_megahertz: None,
    bank: (32, 64),
};

pub const CARDS: [Card; 3] = [
    Card {
        name: "NiteFury",
        own_megahertz: Some(100.0),
        ..ACORN
    },
    ACORN,
    Card {
        name: "Alveo U200",
        simulated: "alveo-u200",
        own_megahertz: None,
        bank: (256, 512),
    },
];

/// What a card does at one level, with a full queue.
pub struct Offer {
    pub megahertz: f64,
    pub per_second: f64,
    /// Each job's share of its batch's two DMA calls.
    pub dma_micros: f64,
}

impl Card {
    /// `figures` are the lines that `make throughput` and `make figures` print.
    pub fn offer(&self, level: Level, figures: &[Value]) -> Result<Offer> {
        let lack = |what| format!("no {what} at {level} on {}", self.name);
        let mut images = figures.iter().filter(|line| line["card"] == self.simulated);
        let image = images.clone().find(|line| line["level"] == level.number());
        let (cycles, bank) = match image {
            Some(image) => (image["cycles_per_job"]["decode"].as_f64(), self.bank),
            None if self.simulated == ACORN.simulated && level == Level::L5 => {
                let core = figures.iter().find(|line| line["design"] == "kem-l5");
                let cycles = core.and_then(|core| core["cycles_until_ready"]["decaps"].as_f64());
                (cycles.map(|cycles| cycles / GENERAL_CORES), GENERAL_BANK)
            }
            None => (None, self.bank),
        };
        let simulated = (image.or(images.next())).and_then(|line| line["engine_mhz"].as_f64());
        let megahertz = self.own_megahertz.or(simulated).ok_or(lack("clock"))?;
        Ok(Offer {
            megahertz,
            per_second: megahertz * 1e6 / cycles.ok_or(lack("cycles"))?,
            dma_micros: 2.0 * DMA_MICROS / batch(Shape::new(Kind::Decode, level), bank) as f64,
        })
    }
}

/// The jobs that fill a bank.
fn batch(shape: Shape, (jobs, results): (usize, usize)) -> usize {
    let slots =
        |kib: usize, bytes: usize| (kib << 10) / bytes.next_multiple_of(LINE_BYTES as usize);
    (slots(jobs, shape.job_bytes()).min(slots(results, shape.result_bytes())))
        .min(doorbell::JOBS.max() as usize)
}
