//! The same counts for the `metrics` crate. `docs/fpga/operating.md` lists the names.

use std::sync::OnceLock;

use metrics::{Counter, Gauge, Histogram, Label};

use super::tally::{Event, PerEvent};

/// The metrics of one board, or those that belong to none.
pub(super) struct Exported {
    /// The board's name, if they are a board's.
    labels: Vec<Label>,
    /// All that a process with no board exports.
    pub(super) boards_in_service: Gauge,
    counters: OnceLock<PerEvent<Counter>>,
    measures: OnceLock<Measures>,
    /// A board with no sensor has none.
    temperature: OnceLock<Gauge>,
}

/// What is measured of every board.
pub(super) struct Measures {
    pub(super) queue_depth: Gauge,
    pub(super) waiting_time: Histogram,
    pub(super) busy_time: Gauge,
    pub(super) cpu_time_saved: Gauge,
}

impl Exported {
    pub(super) fn new(board: Option<&str>) -> Self {
        Self {
            labels: Vec::from_iter(board.map(|name| Label::new("board", name.to_owned()))),
            boards_in_service: gauge("boards_in_service", "Boards that take jobs now", &[]),
            counters: OnceLock::new(),
            measures: OnceLock::new(),
            temperature: OnceLock::new(),
        }
    }

    /// Asks the recorder that is installed now, so that counting never has to.
    pub(super) fn start(&self) {
        let labels = &self.labels;
        (self.counters).get_or_init(|| PerEvent::new(|event| counter(event, labels)));
        if !labels.is_empty() {
            self.measures.get_or_init(|| Measures::new(labels));
        }
    }

    pub(super) fn count(&self, event: Event, times: u64) {
        if let Some(counters) = self.counters.get() {
            counters.get(event).increment(times);
        }
    }

    pub(super) fn measure(&self, note: impl FnOnce(&Measures)) {
        self.measures.get().map(note);
    }

    pub(super) fn temperature(&self, celsius: f64) {
        let register = || gauge("temperature_celsius", "The chip's sensor", &self.labels);
        self.temperature.get_or_init(register).set(celsius);
    }
}

impl Measures {
    fn new(labels: &[Label]) -> Self {
        let waiting = "bike_fpga_waiting_seconds";
        metrics::describe_histogram!(waiting, "Each job's time in the queue");
        Self {
            queue_depth: gauge("queue_depth", "Jobs that wait or run", labels),
            waiting_time: metrics::histogram!(waiting, labels.to_vec()),
            busy_time: gauge("busy_seconds", "Time with a batch running", labels),
            cpu_time_saved: gauge("cpu_saved_seconds", "Estimated from the costs", labels),
        }
    }
}

fn gauge(name: &str, description: &'static str, labels: &[Label]) -> Gauge {
    let name = format!("bike_fpga_{name}");
    metrics::describe_gauge!(name.clone(), description);
    metrics::gauge!(name, labels.to_vec())
}

/// A board counts its own events, and a handle the others.
fn counter(event: Event, board: &[Label]) -> Counter {
    use Event::*;

    if matches!(event, OnCpu(_) | Fallback(_) | Unserved(_)) != board.is_empty() {
        return Counter::noop();
    }
    let (name, description) = match event {
        OnBoard(_) | OnCpu(_) => ("jobs", "Jobs, by where they ran"),
        Fallback(_) => ("fallbacks", "Jobs that a board gave no result for"),
        Unserved(_) => ("unserved", "Jobs at a level that no board holds"),
        Batch => ("batches", "Batches whose results were read"),
        Cycle => ("cycles", "Cycles of the bus's clock with a batch running"),
        Retry => ("retries", "Resets after which jobs were sent again"),
        KnownAnswer => ("known_answers", "Known answers that the board passed"),
        SetAside => ("set_aside", "Times that the board left service"),
        Recovery => ("recoveries", "Times that the board came back"),
        Cancelled => ("cancelled", "Jobs withdrawn before their results came"),
    };
    let further = match event {
        OnBoard(kind) => vec![("side", "board".into()), ("kind", kind.to_string())],
        OnCpu(kind) => vec![("side", "cpu".into()), ("kind", kind.to_string())],
        Fallback(cause) => vec![("cause", cause.to_string())],
        Unserved(level) => vec![("level", level.number().to_string())],
        _ => Vec::new(),
    };
    let labels = board.iter().cloned().chain(further.iter().map(Label::from));
    let name = format!("bike_fpga_{name}_total");
    metrics::describe_counter!(name.clone(), description);
    metrics::counter!(name, Vec::from_iter(labels))
}
