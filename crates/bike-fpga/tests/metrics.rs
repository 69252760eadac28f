//! What a recorder of the `metrics` crate gets. It is global, so this file has one test.

use std::sync::Arc;

use bike_core::{Bike1, Bike5, Handle};
use bike_fpga::Error;
use bike_testkit::fake::{self, FakeBoard, LinkFault};
use metrics_util::CompositeKey;
use metrics_util::debugging::{DebugValue, DebuggingRecorder, Snapshotter};

/// A line for each series, with gauges in millionths.
fn lines(recorded: &Snapshotter) -> Vec<String> {
    let describe = |(key, _, description, value): (CompositeKey, _, Option<_>, _)| {
        let name = key.key().name();
        assert!(description.is_some(), "{name}");
        let labels = Vec::from_iter(key.key().labels().map(|label| label.value())).join(",");
        let value = match value {
            DebugValue::Counter(count) => count as f64,
            DebugValue::Gauge(level) => (level.0 * 1e6).round(),
            DebugValue::Histogram(samples) => samples.len() as f64,
        };
        format!("{name}{{{labels}}} {value}")
    };
    let mut lines = Vec::from_iter(recorded.snapshot().into_vec().into_iter().map(describe));
    lines.sort();
    lines
}

#[test]
fn a_board_has_labelled_series_and_a_process_without_one_has_none() {
    let (recorder, boards) = (DebuggingRecorder::new(), [FakeBoard::new("card")]);
    let recorded = recorder.snapshotter();
    recorder.install().unwrap();
    let config = "routing=always timeout=1h retry_after=1h".parse().unwrap();
    let open = || fake::open(&config, Some(Arc::default()), &boards);

    boards[0].state().is_locked = true;
    open().unwrap_err();
    assert_eq!(lines(&recorded), ["bike_fpga_boards_in_service{} 0"]);

    let mut board = boards[0].state();
    (board.is_locked, board.celsius, board.max_r) = (false, Some(61.0), 24659);
    drop(board);
    let fpga = open().unwrap();
    Handle::new(&fpga).keypair_from_seed(Bike1, &[1; 64]);
    Handle::new(&fpga).keypair_from_seed(Bike5, &[1; 64]);
    let not_zero = || {
        Vec::from_iter(
            lines(&recorded)
                .into_iter()
                .filter(|it| !it.ends_with(" 0")),
        )
    };
    assert_eq!(
        not_zero(),
        [
            "bike_fpga_batches_total{card} 3",
            "bike_fpga_boards_in_service{} 1000000",
            "bike_fpga_busy_seconds{card} 60",
            "bike_fpga_cpu_saved_seconds{card} 970",
            "bike_fpga_cycles_total{card} 7500",
            "bike_fpga_jobs_total{card,board,keygen} 1",
            "bike_fpga_jobs_total{cpu,keygen} 1",
            "bike_fpga_known_answers_total{card} 2",
            "bike_fpga_temperature_celsius{card} 61000000",
            "bike_fpga_unserved_total{5} 1",
            "bike_fpga_waiting_seconds{card} 1",
        ]
    );

    boards[0].state().faults = Box::new(|_| Some(LinkFault::Fail(Error::Offline)));
    Handle::new(&fpga).keypair_from_seed(Bike1, &[1; 64]);
    let lines = not_zero();
    for line in [
        "bike_fpga_fallbacks_total{board-gone} 1",
        "bike_fpga_set_aside_total{card} 1",
    ] {
        assert!(lines.iter().any(|it| it == line), "{lines:?}");
    }
    assert_eq!(fpga.counters().boards_in_service, 0);
}
