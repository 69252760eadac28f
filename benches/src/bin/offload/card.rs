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
    /// The card whose images for levels 1 and 3 were simulated, and have the same logic.
    simulated: &'static str,
    pub megahertz: f64,
    /// The cores of the image that serves level 5.
    general_cores: f64,
    /// For each level, the KiB of a bank's jobs and of its results.
    banks: [(usize, usize); 3],
}

const ACORN: Card = Card {
    name: "Acorn",
    simulated: "acorn-cle215plus",
    megahertz: 125.0,
    general_cores: 2.0,
    banks: [(32, 128), (16, 64), (32, 32)],
};

pub const CARDS: [Card; 3] = [
    Card {
        name: "NiteFury",
        megahertz: 100.0,
        ..ACORN
    },
    ACORN,
    Card {
        name: "Alveo U200",
        simulated: "alveo-u200",
        megahertz: 200.0,
        general_cores: 4.0,
        banks: [(256, 512), (256, 512), (128, 128)],
    },
];

/// What a card does for one operation at one level, with a full queue.
pub struct Offer {
    pub per_second: f64,
    /// Each job's share of its batch's two DMA calls.
    pub dma_micros: f64,
}

impl Card {
    /// `figures` are the lines that `make throughput` and `make figures` print.
    pub fn offer(&self, kind: Kind, level: Level, figures: &[Value]) -> Result<Offer> {
        let operation = kind.to_string();
        let cycles = figures.iter().find_map(|line| {
            if line["card"] == self.simulated && line["level"] == level.number() {
                line["cycles_per_job"][&operation].as_f64()
            } else if line["design"] == "kem-l5" && level == Level::L5 {
                Some(line["cycles_until_ready"][&operation].as_f64()? / self.general_cores)
            } else {
                None
            }
        });
        let cycles = cycles.ok_or(format!("no cycles for {kind} at {level} on {}", self.name))?;
        Ok(Offer {
            per_second: self.megahertz * 1e6 / cycles,
            dma_micros: 2.0 * DMA_MICROS / self.batch(kind, level) as f64,
        })
    }

    /// The jobs that fill a bank.
    fn batch(&self, kind: Kind, level: Level) -> usize {
        let sent = if kind == Kind::Decaps {
            Kind::Decode
        } else {
            kind
        };
        let shape = Shape::new(sent, level);
        let (jobs, results) = self.banks[usize::from(level.number() / 2)];
        let slots =
            |kib: usize, bytes: usize| (kib << 10) / bytes.next_multiple_of(LINE_BYTES as usize);
        (slots(jobs, shape.job_bytes()).min(slots(results, shape.result_bytes())))
            .min(doorbell::JOBS.get(u64::MAX) as usize)
    }
}
