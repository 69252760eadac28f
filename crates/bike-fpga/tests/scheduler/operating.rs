//! What an operator is told, and what opening a real card takes.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use bike_core::{Bike1, Bike3, Bike5, Handle, Level};
use bike_fpga::Error;
use tracing::Event;
use tracing_subscriber::Registry;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use crate::host::{Host, eventually};

struct CountWarnings(Arc<AtomicUsize>);

impl Layer<Registry> for CountWarnings {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, Registry>) {
        let is_warning = *event.metadata().level() == tracing::Level::WARN;
        self.0.fetch_add(is_warning.into(), Relaxed);
    }
}

#[test]
fn a_level_that_the_card_lacks_is_logged_once_and_counted_always() {
    let (host, warnings) = (Host::new(), Arc::<AtomicUsize>::default());
    host.board().state().max_r = Level::L1.degree();
    let fpga = host.open();
    let listener = Registry::default().with(CountWarnings(warnings.clone()));
    tracing::subscriber::with_default(listener, || {
        let handle = Handle::new(&fpga);
        for seed in 0..3 {
            handle.keypair_from_seed(Bike1, &[seed; 64]);
            handle.keypair_from_seed(Bike3, &[seed; 64]);
        }
        handle.keypair_from_seed(Bike5, &[0; 64]);
    });
    assert_eq!(warnings.load(Relaxed), 2);
    assert_eq!(
        Level::ALL.map(|level| fpga.counters().unserved(level)),
        [0, 3, 1]
    );
}

#[test]
fn an_idle_card_is_watched_through_its_sensor() {
    let host = Host::new();
    assert_eq!(host.open().boards()[0].celsius, None);
    host.board().state().celsius = Some(40.0);
    let fpga = host.open();
    assert_eq!(fpga.boards()[0].celsius, Some(40.0));
    host.board().state().celsius = Some(85.0);
    eventually(|| fpga.boards()[0].celsius == Some(85.0));

    assert_eq!(fpga.counters().boards_in_service, 1);
    host.board().state().is_lost = true;
    eventually(|| matches!(fpga.outage(), Some(Error::Lost)));
    assert_eq!(fpga.counters().boards_in_service, 0);
}

#[test]
fn a_short_time_out_does_not_fail_a_card_that_takes_a_second_to_reset() {
    let mut host = Host::new();
    host.config.timeout = Duration::from_millis(20);
    host.board().state().is_stuck = true;
    thread::scope(|scope| {
        let opening = scope.spawn(|| host.try_open());
        for _ in 0..200 {
            host.machine.advance(Duration::from_millis(5));
            thread::sleep(Duration::from_millis(1));
        }
        host.board().state().is_stuck = false;
        assert!(opening.join().unwrap().unwrap().outage().is_none());
    });
}
