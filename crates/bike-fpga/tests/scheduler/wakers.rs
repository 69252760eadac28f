//! Wakers are anybody's code, and run on the board's threads.

use std::sync::{Arc, Mutex};
use std::task::{Context, Wake, Waker};
use std::time::Duration;

use bike_fpga::Cause;

use crate::host::{Exchange, Host, eventually, poll};

struct Once<F>(Mutex<Option<F>>);

impl<F: FnOnce()> Wake for Once<F> {
    fn wake(self: Arc<Self>) {
        let action = self.0.lock().unwrap().take();
        action.into_iter().for_each(|action| action());
    }
}

/// A waker that does `action` the first time.
fn waker(action: impl FnOnce() + Send + 'static) -> Waker {
    Arc::new(Once(Mutex::new(Some(action)))).into()
}

#[test]
fn a_waker_that_panics_harms_neither_other_calls_nor_the_boards_threads() {
    let mut host = Host::new();
    host.config.deadline = Some(Duration::from_millis(10));
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    // The watchdog wakes calls at their deadline, and the worker when their results come.
    for is_overdue in [true, true, false] {
        host.hold();
        let woken = Arc::new(Mutex::new(0));
        let calls = [(); 3].map(|()| {
            let (mut call, woken) = (Box::pin(exchange.check(&fpga)), woken.clone());
            let waker = waker(move || {
                *woken.lock().unwrap() += 1;
                panic!("an executor's mistake");
            });
            let polled = call.as_mut().poll(&mut Context::from_waker(&waker));
            assert!(polled.is_pending());
            call
        });
        eventually(|| host.board().state().busy_banks() > 0);
        match is_overdue {
            true => host.machine.advance(Duration::from_millis(10)),
            false => host.release(),
        }
        eventually(|| *woken.lock().unwrap() == 3);
        assert!(calls.into_iter().all(|mut call| poll(&mut call).is_ready()));
        host.release();
        exchange.try_decapsulate(&fpga).unwrap();
    }
    let counters = fpga.counters();
    assert_eq!(
        (counters.fallbacks(Cause::Overdue), counters.set_aside),
        (6, 0)
    );
}

#[test]
fn a_waker_may_drop_the_last_handle_while_the_board_is_stuck() {
    let mut host = Host::new();
    host.config.deadline = Some(Duration::from_millis(10));
    let fpga = host.open();
    host.board().state().is_stuck = true;
    let task = Box::pin(async move { Exchange::new(0).check(&fpga).await });
    let (task, dropped) = (Arc::new(Mutex::new(Some(task))), Arc::new(()));
    let (to_drop, then) = (task.clone(), dropped.clone());
    let waker = waker(move || {
        *to_drop.lock().unwrap() = None;
        drop(then);
    });
    let context = &mut Context::from_waker(&waker);
    let polled = (task.lock().unwrap().as_mut()).map(|task| task.as_mut().poll(context));
    assert!(polled.unwrap().is_pending());

    host.machine.advance(Duration::from_millis(10));
    eventually(|| Arc::strong_count(&dropped) == 1);
    host.board().state().is_stuck = false;
    eventually(|| !host.board().state().is_locked);
}

#[test]
fn batches_that_end_between_two_looks_wake_their_calls_in_order() {
    let host = Host::new();
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    let woken = Arc::new(Mutex::new(Vec::new()));
    let send = |number: usize, busy_banks| {
        let (mut call, woken) = (Box::pin(exchange.check(&fpga)), woken.clone());
        let waker = waker(move || woken.lock().unwrap().push(number));
        let polled = call.as_mut().poll(&mut Context::from_waker(&waker));
        assert!(polled.is_pending());
        eventually(|| host.board().state().busy_banks() == busy_banks);
        call
    };
    host.hold();
    let _calls = [send(0, 1), send(1, 2)];
    // So the first bank gets the later of the two batches.
    host.board().state().finish_batch();
    let _last = send(2, 2);
    {
        let mut board = host.board().state();
        board.finish_batch();
        board.finish_batch();
    }
    eventually(|| woken.lock().unwrap().len() == 3);
    assert_eq!(*woken.lock().unwrap(), [0, 1, 2]);
}
