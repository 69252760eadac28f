//! `bike devices`.

use std::path::PathBuf;

use bike_core::{Backend, Level};
use bike_fpga::{BoardStatus, Capabilities, Card, Config, Error, Fpga, Kind, Routing, Survey};
use clap::Args;
use serde_json::{Map, Value, json};

use crate::engine::boards;
use crate::engine::holder::Holder;
use crate::failure::{Failure, Result};
use crate::files::print;
use crate::messages::one_line;
use crate::options::{Options, Side};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bike devices
  bike devices --device /dev/ttyUSB0 --json

Each BIKE board is opened, and is ready if it passes a known answer, busy if another process has it, \
and otherwise failed. A card with another design is left alone, \
and so is every serial port that is not named. If a board is busy, the process that has it is named \
where the system tells. Having no board is a failure only with --device or --backend fpga.")]
pub struct Devices {
    /// Print JSON instead of lines
    #[arg(long)]
    json: bool,
}

/// A card or a serial port, and what came of opening it.
struct Board {
    name: String,
    card: Option<Card>,
    outcome: std::result::Result<BoardStatus, Error>,
    holder: Option<Holder>,
}

#[derive(Default)]
struct Report {
    module_parameters: Vec<(&'static str, String)>,
    boards: Vec<Board>,
    /// Why there is none to list.
    absence: Option<Error>,
}

impl Devices {
    pub fn run(&self, options: &Options) -> Result {
        let (report, wanted) = match options.backend {
            Some(Side::Cpu) => (Report::default(), 0),
            side => (
                Report::new(&boards::config(options, Some(Routing::Always))?),
                usize::from(side == Some(Side::Fpga)).max(options.devices.len()),
            ),
        };
        print(match self.json {
            true => format!("{:#}\n", report.json()),
            false => String::from_iter(report.lines().iter().map(|line| one_line(line) + "\n")),
        })?;
        let ready = report.boards.iter().filter(|board| board.outcome.is_ok());
        match ready.count() {
            ready if ready >= wanted => Ok(()),
            0 => Err(Failure::Failed("no board is ready".into())),
            _ => Err(Failure::Failed("not every board is ready".into())),
        }
    }
}

fn cpu_backends() -> Vec<&'static str> {
    Backend::available().map(Backend::name).collect()
}

impl Report {
    fn new(config: &Config) -> Self {
        let Survey {
            cards,
            module_parameters,
            serial_ports,
            ..
        } = match bike_fpga::survey(config) {
            Ok(survey) => survey,
            Err(reason) => {
                return Self {
                    absence: Some(reason),
                    ..Self::default()
                };
            }
        };
        let cards =
            (cards.into_iter()).map(|card| Board::open(card.address.clone(), Some(card), config));
        let ports = (serial_ports.into_iter()).map(|port| Board::open(port, None, config));
        Self {
            module_parameters,
            boards: cards.chain(ports).collect(),
            absence: None,
        }
    }

    fn lines(&self) -> Vec<String> {
        let mut lines = vec![format!("cpu: {}", cpu_backends().join(", "))];
        lines.extend(
            self.absence
                .iter()
                .map(|reason| format!("no board: {reason}")),
        );
        if !self.module_parameters.is_empty() {
            let parameters = self.module_parameters.iter();
            let settings =
                Vec::from_iter(parameters.map(|(name, value)| format!("{name}={value}")));
            lines.push(format!("xdma module: {}", settings.join(", ")));
        }
        for card in self.boards.iter().flat_map(|board| &board.card) {
            let warn = |warning| format!("warning for {}: {warning}", card.address);
            lines.extend(card.warning.map(warn));
        }
        lines.extend(self.boards.iter().flat_map(Board::lines));
        lines
    }

    fn json(&self) -> Value {
        let parameters = self.module_parameters.iter();
        json!({
            "cpu": cpu_backends(),
            "xdma_module": Map::from_iter(parameters.map(|(name, value)| (name.to_string(), json!(value)))),
            "boards": Vec::from_iter(self.boards.iter().map(Board::json)),
            "no_board": self.absence.as_ref().map(Error::to_string),
        })
    }
}

impl Board {
    fn open(name: String, card: Option<Card>, config: &Config) -> Self {
        let mut config = config.clone();
        config.devices = vec![name.clone()];
        let fpga = Fpga::open(&config);
        // Opening resets the link, which may come back slower.
        let trained = |card| {
            bike_fpga::survey(&config)
                .ok()
                .and_then(|mut now| now.cards.pop())
                .unwrap_or(card)
        };
        let card = card.map(trained);
        let outcome = fpga.map(|fpga| fpga.boards().remove(0));
        let node = match &card {
            Some(card) => card.locked_node().map(|node| config.dev_root.join(node)),
            None => Some(PathBuf::from(&name)),
        };
        let busy_node = node.filter(|_| matches!(outcome, Err(Error::Busy)));
        Self {
            holder: busy_node.and_then(|node| Holder::of(&node)),
            name,
            card,
            outcome,
        }
    }

    fn state(&self) -> &'static str {
        match self.outcome {
            Ok(_) => "ready",
            Err(Error::Busy) => "busy",
            Err(_) => "failed",
        }
    }

    fn lines(&self) -> Vec<String> {
        let description = self.card.as_ref().map_or("serial port".into(), describe);
        let mut lines = vec![format!("board {}: {description}", self.name)];
        match &self.outcome {
            Ok(status) => {
                let board = &status.capabilities;
                let (cores, megahertz) = (board.cores(), board.clock_khz() as f64 / 1e3);
                let plural = if cores == 1 { "" } else { "s" };
                lines.push(format!("  ready: {cores} core{plural} at {megahertz} MHz"));
                lines.push(format!(
                    "  image: {}, build {}",
                    board.image(),
                    board.build()
                ));
                lines.extend(
                    status
                        .celsius
                        .map(|celsius| format!("  chip: {celsius:.1} °C")),
                );
                lines.extend(Level::ALL.map(|level| match jobs(board, level).join(", ") {
                    none if none.is_empty() => format!("  {level}: no jobs"),
                    kinds => format!("  {level}: {kinds}"),
                }));
                let (least, greatest) = board.degrees().into_inner();
                let weight = board.max_weight();
                lines.push(format!(
                    "  limits: r from {least} to {greatest}, weight up to {weight}"
                ));
            }
            Err(reason) => lines.push(format!("  {}: {reason}", self.state())),
        }
        lines.extend(
            self.holder
                .iter()
                .map(|holder| format!("  held by {holder}")),
        );
        lines
    }

    fn json(&self) -> Value {
        let card = |card: &Card| {
            json!({
                "id": format!("{:04x}:{:04x}", card.ids.vendor, card.ids.device),
                "subsystem": format!("{:04x}:{:04x}", card.ids.subsystem_vendor, card.ids.subsystem_device),
                "link": card.link,
                "numa_node": card.numa_node,
                "driver": card.driver,
                "nodes": card.nodes.as_ref().ok(),
                "warning": card.warning,
            })
        };
        let capabilities = |board: &Capabilities| {
            let of_level = |level: Level| (level.number().to_string(), json!(jobs(board, level)));
            json!({
                "cores": board.cores(),
                "clock_khz": board.clock_khz(),
                "jobs": Map::from_iter(Level::ALL.map(of_level)),
                "min_r": board.degrees().start(),
                "max_r": board.degrees().end(),
                "max_weight": board.max_weight(),
            })
        };
        let status = self.outcome.as_ref().ok();
        let board = status.map(|status| &status.capabilities);
        json!({
            "name": self.name,
            "pci": self.card.as_ref().map(card),
            "ready": self.outcome.is_ok(),
            "state": self.state(),
            "image": board.map(Capabilities::image),
            "build": board.map(Capabilities::build),
            "celsius": status.and_then(|status| status.celsius),
            "capabilities": board.map(capabilities),
            "error": self.outcome.as_ref().err().map(Error::to_string),
            "holder": self.holder.as_ref().map(|holder| json!({ "pid": holder.id, "name": holder.name })),
        })
    }
}

fn describe(card: &Card) -> String {
    let mut facts = vec![format!("PCI {}", card.ids)];
    facts.extend(card.link.clone());
    facts.extend(card.numa_node.map(|node| format!("NUMA node {node}")));
    facts.extend(card.nodes.iter().map(|nodes| match card.driver.as_deref() {
        Some("vfio-pci") => format!("node {nodes}"),
        _ => format!("nodes {nodes}_*"),
    }));
    facts.join(", ")
}

/// The kinds of job that a board runs at a level.
fn jobs(board: &Capabilities, level: Level) -> Vec<String> {
    let kinds = Kind::ALL
        .iter()
        .filter(|&&kind| board.supports(kind, level));
    kinds.map(Kind::to_string).collect()
}
