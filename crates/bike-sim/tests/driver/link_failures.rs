//! What users of the XDMA driver have reported, and what its source shows can happen.
//!
//! The numbers are those of the table in `docs/internals/xdma.md`.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use bike_fpga::internals::constants::{BAR_BYTES, register};
use bike_fpga::{Direction, Error, Kind, Setup};
use fastrand::Rng;

use crate::host::{Host, SHORT_TIMEOUT, SmallJob, eventually};
use crate::kernel::{Call, DOORBELL, Fault};
use crate::signals;

const ALWAYS: usize = usize::MAX;

fn is_read(call: Call) -> bool {
    matches!(call, Call::Read(_))
}

fn is_write(call: Call) -> bool {
    matches!(call, Call::Write(_))
}

/// The error of a job when every call that `selects` has `fault`.
fn error_under(host: &Host, selects: fn(Call) -> bool, fault: Fault) -> Error {
    host.card().heal();
    let fpga = host.open();
    host.card().fail(selects, ALWAYS, fault);
    SmallJob::random(0).run(&fpga).unwrap_err()
}

#[test]
fn case_01_errno_512_and_110_are_the_same_named_time_out_after_bounded_retries() {
    let host = Host::new();
    let [old, new] = [512, libc::ETIMEDOUT].map(|errno| {
        let error = error_under(&host, is_write, Fault::Errno(errno));
        assert!(matches!(error, Error::TransferTimedOut(Direction::ToBoard)));
        assert_eq!(host.card().count(is_write), 3);
        error.to_string()
    });
    assert_eq!(old, new);
    assert!(old.contains("timed out") && old.contains("poll_mode=1"));
}

#[test]
fn case_02_ten_thousand_jobs_come_out_right_under_a_1_khz_signal() {
    let host = Host::new();
    let fpga = host.open();
    assert!(!signals::are_blocked(), "the opener's mask is restored");
    SmallJob::random(0).run(&fpga).unwrap();
    let target = host.card().state().dma_thread.unwrap();
    // Some transfers last long enough for a signal to be certain.
    let mut rng = Rng::with_seed(2);
    let slow = Fault::Delay(Duration::from_millis(3));
    (host.card()).inject(move |call| (call.is_dma() && rng.u8(..32) == 0).then_some(slow));

    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            while !done.load(Relaxed) {
                target.alarm();
                thread::sleep(Duration::from_millis(1));
            }
        });
        let fpga = &fpga;
        let run = |seed| SmallJob::new(Kind::Multiply, seed).run(fpga);
        let callers =
            [0, 1, 2, 3].map(|i| scope.spawn(move || (i..10_000).step_by(4).try_for_each(run)));
        let outcomes = callers.map(|caller| caller.join());
        done.store(true, Relaxed);
        for outcome in outcomes {
            outcome.unwrap().unwrap();
        }
    });
    assert_eq!(fpga.counters().retries, 0);
    assert!(signals::handled() > 100, "signals arrive between transfers");
}

#[test]
fn case_02_the_buffer_of_a_failed_read_is_neither_freed_nor_reused() {
    let host = Host::new();
    let fpga = host.open();
    host.card().fail(is_read, 2, Fault::Errno(libc::ETIMEDOUT));
    SmallJob::random(0).run(&fpga).unwrap();

    let state = host.card().state();
    let reads = state.calls.iter().filter(|&&call| is_read(call));
    let buffers: HashSet<_> = reads.map(|call| call.dma().unwrap().buffer).collect();
    assert_eq!(buffers.len(), 3);
}

#[test]
fn case_03_a_dead_channel_is_reported_once() {
    let host = Host::new();
    let fpga = host.open();
    (host.card()).fail(is_read, ALWAYS, Fault::Errno(libc::ETIMEDOUT));
    let first = SmallJob::random(0).run(&fpga).unwrap_err();
    assert!(matches!(
        first,
        Error::TransferTimedOut(Direction::FromBoard)
    ));
    for seed in 1..100 {
        let later = SmallJob::random(seed).run(&fpga).unwrap_err();
        assert!(matches!(later, Error::SetAside(_)), "{later}");
    }
    assert_eq!(host.card().count(is_read), 3);
    assert_eq!(fpga.counters().set_aside, 1);
}

#[test]
fn case_03_a_call_that_does_not_return_does_not_hold_the_caller() {
    let mut host = Host::new();
    host.config.timeout = SHORT_TIMEOUT;
    let error = error_under(&host, is_read, Fault::Delay(Duration::from_secs(3600)));
    assert!(matches!(error, Error::Stalled(_)), "{error}");
}

#[test]
fn case_04_all_ones_at_any_step_is_a_lost_device_and_no_dma_follows() {
    let host = Host::new();
    let mut losses = 0;
    for step in 0.. {
        host.card().heal();
        let fpga = host.open();
        host.card().fail_at(step, Fault::Vanish);
        match SmallJob::random(step as u64).run(&fpga) {
            Err(Error::Lost) => losses += 1,
            Err(other) => panic!("step {step}: {other}"),
            Ok(()) => break,
        }
    }
    assert!(losses >= 5, "a look, a write, the doorbell, a look, a read");
}

#[test]
fn case_05_jobs_finish_with_events_absent_merged_stale_spurious_or_failing() {
    let host = Host::new();
    let fpga = host.open();
    let is_poll = |call| call == Call::Poll;
    let failing = Fault::Errno(libc::EPROTO);
    // Swallowed events pile up, and are stale and merged by the next round.
    for fault in [Fault::Swallow, Fault::Spurious, Fault::Swallow, failing] {
        host.card().fail(is_poll, ALWAYS, fault);
        for _ in 0..5 {
            SmallJob::marked().run(&fpga).unwrap();
        }
        assert!(host.card().count(is_poll) > 0);
    }
    assert_eq!(fpga.counters().retries, 0);
}

#[test]
fn case_05_the_interrupt_comes_once_for_each_acknowledged_batch() {
    let host = Host::new();
    let fpga = host.open();
    host.card()
        .fail(|call| call == Call::Poll, ALWAYS, Fault::Swallow);
    for seed in 0..3 {
        SmallJob::random(seed).run(&fpga).unwrap();
        let board = &mut host.card().state().board;
        assert!(board.take_interrupt());
        assert!(!board.take_interrupt());
    }
}

#[test]
fn case_06_a_stream_mode_card_is_refused_before_any_write() {
    let host = Host::new();
    host.card().state().stream_mode = true;
    assert!(matches!(
        host.try_open(),
        Err(Error::Setup(Setup::StreamMode))
    ));
    assert_eq!(host.card().count(Call::is_write), 0);
}

#[test]
fn case_06_a_short_zero_or_excessive_count_is_an_error() {
    let host = Host::new();
    for (selects, count) in [
        (is_read as fn(_) -> _, 0),
        (is_read, 60),
        (is_read, usize::MAX),
        (is_write, 0),
        (is_write, 4096),
    ] {
        let error = error_under(&host, selects, Fault::Count(count));
        assert!(matches!(error, Error::TransferCount { moved, .. } if moved == count));
    }
}

#[test]
fn case_07_nothing_old_data_or_a_flipped_bit_is_caught_in_either_direction() {
    let host = Host::new();
    let fpga = host.open();
    // The tag, the length, the payload and the checksum of a frame.
    let flips = [3, 81, 170, 270, 330].map(Fault::Flip);
    let mut retries = 0;
    for fault in [Fault::Swallow, Fault::Stale].into_iter().chain(flips) {
        for selects in [is_read, is_write] {
            SmallJob::new(Kind::Invert, 1).run(&fpga).unwrap();
            host.card().fail(selects, 1, fault);
            SmallJob::new(Kind::Invert, 2).run(&fpga).unwrap();
            retries += 1;
            assert_eq!(fpga.counters().retries, retries, "{fault:?}");
        }
    }
}

#[test]
fn case_07_opening_runs_a_known_answer() {
    let host = Host::new();
    host.card().fail(is_write, ALWAYS, Fault::Swallow);
    let outcome = host.try_open();
    assert!(matches!(outcome, Err(Error::Corrupted(Direction::ToBoard))));
    host.card().fail(is_read, 1, Fault::Miscompute);
    assert!(matches!(host.try_open(), Err(Error::WrongResult(_))));
    assert_eq!(host.open().counters().known_answers, 1);
}

/// The stand-in checks the alignment and the length of every transfer of every test.
#[test]
fn case_08_transfers_use_our_own_pages_and_efault_is_named() {
    let host = Host::new();
    let fpga = host.open();
    let job = SmallJob::random(0);
    host.card().heal();
    job.run(&fpga).unwrap();
    assert_eq!(host.card().count(Call::is_dma), 2);
    let maps = std::fs::read_to_string("/proc/self/smaps").unwrap();
    for dma in host
        .card()
        .state()
        .calls
        .iter()
        .filter_map(|call| call.dma())
    {
        let flags = mapping_flags(&maps, dma.buffer);
        // Writable, not copied by a fork, and not in a core dump.
        assert!(
            ["wr", "dc", "dd"].iter().all(|flag| flags.contains(flag)),
            "{flags}"
        );
    }
    drop(fpga);

    let error = error_under(&host, is_read, Fault::Errno(libc::EFAULT));
    assert!(error.to_string().contains("could not pin"), "{error}");
}

/// The `VmFlags` line of the mapping that holds `address`.
fn mapping_flags(maps: &str, address: usize) -> &str {
    let holds = |line: &str| {
        let (start, end) = line.split(' ').next()?.split_once('-')?;
        let [start, end] = [start, end].map(|bound| usize::from_str_radix(bound, 16).ok());
        Some((start?..end?).contains(&address))
    };
    let mut lines = maps.lines().skip_while(|line| holds(line) != Some(true));
    lines.find(|line| line.starts_with("VmFlags")).unwrap()
}

#[test]
fn case_09_a_card_whose_ids_turn_out_foreign_is_not_accessed() {
    let host = Host::new();
    host.card().state().ids = bike_testkit::sysfs::FOREIGN;
    assert!(matches!(
        host.try_open(),
        Err(Error::Setup(Setup::ForeignDesign(_)))
    ));
    assert_eq!(host.card().state().calls, []);
}

#[test]
fn case_09_a_design_without_our_magic_is_not_written_to() {
    let host = Host::new();
    let is_magic = |call| call == Call::ReadRegister(register::magic::OFFSET);
    host.card().fail(is_magic, ALWAYS, Fault::Swallow);
    assert!(matches!(host.try_open(), Err(Error::Setup(Setup::NotBike))));
    let is_version = |call| call == Call::ReadRegister(register::version::OFFSET);
    assert_eq!(host.card().count(Call::is_write), 0);
    host.card().fail(is_version, ALWAYS, Fault::Swallow);
    assert!(matches!(
        host.try_open(),
        Err(Error::Setup(Setup::Version { board: 0, .. }))
    ));
    assert_eq!(host.card().count(Call::is_write), 0);
}

#[test]
fn case_09_reading_the_whole_bar_as_a_probe_might_disturbs_no_job() {
    let host = Host::new();
    let fpga = host.open();
    let is_doorbell = |call| call == DOORBELL;
    host.card()
        .fail(is_read, 1, Fault::Delay(Duration::from_millis(200)));
    thread::scope(|scope| {
        scope.spawn(|| SmallJob::random(0).run(&fpga).unwrap());
        eventually(|| host.card().count(is_doorbell) > 0);
        let board = &mut host.card().state().board;
        for offset in (0..BAR_BYTES as u32).step_by(4) {
            assert_ne!(board.read_register(offset), u32::MAX);
        }
    });
    assert_eq!(fpga.counters().retries, 0);
}

/// `bike-fpga`'s discovery tests tell the other causes apart.
#[test]
fn case_10_no_permission_names_the_node() {
    let host = Host::new();
    for node in ["user", "control", "h2c_0", "c2h_0"] {
        host.card().state().unopenable = Some((node, libc::EACCES));
        let message = host.try_open().unwrap_err().to_string();
        assert!(
            message.contains(node) && message.contains("udev rule"),
            "{message}"
        );
    }
}

#[test]
fn case_12_no_events_node_is_needed() {
    let host = Host::new();
    host.card().state().unopenable = Some(("events_0", libc::ENOENT));
    SmallJob::random(0).run(&host.open()).unwrap();
    assert_eq!(host.card().count(|call| call == Call::Poll), 0);
}

#[test]
fn case_13_delays_of_up_to_50_ms_cause_no_false_time_out() {
    let mut host = Host::new();
    host.config.timeout = bike_fpga::Config::default().timeout;
    let fpga = host.open();
    let mut rng = Rng::with_seed(13);
    (host.card()).inject(move |_| Some(Fault::Delay(Duration::from_millis(rng.u64(..=50)))));
    for seed in 0..10 {
        SmallJob::random(seed).run(&fpga).unwrap();
    }
    assert_eq!(fpga.counters().retries, 0);
}

#[test]
fn case_13_the_link_probe_gives_median_and_tail_and_leaves_the_board_usable() {
    let host = Host::new();
    let fpga = host.open();
    let spike = Duration::from_millis(50);
    host.card().fail(is_write, 3, Fault::Delay(spike));
    let [times] = &fpga.measure_links().unwrap()[..] else {
        panic!("one board has one link");
    };
    let [line, bank] = times.writes;
    assert!(line.time.p99 >= spike && line.time.median < line.time.p99);
    assert!(line.bytes == 64 && bank.bytes > 4096);
    SmallJob::random(0).run(&fpga).unwrap();
}

#[test]
fn case_16_an_engine_in_fixed_address_mode_is_detected_at_open() {
    let host = Host::new();
    host.card().state().fixed_address = true;
    assert!(matches!(
        host.try_open(),
        Err(Error::Setup(Setup::FixedAddress(_)))
    ));
    assert_eq!(host.card().count(Call::is_write), 0);
}

#[test]
fn case_17_register_writes_that_are_lost_end_in_a_deadline_error() {
    let mut host = Host::new();
    host.config.timeout = SHORT_TIMEOUT;
    let is_register_write = |call| matches!(call, Call::WriteRegister(_));
    let error = error_under(&host, is_register_write, Fault::Swallow);
    assert!(matches!(error, Error::Deadline(_)), "{error}");
}

#[test]
fn case_17_one_lost_doorbell_or_acknowledgement_costs_one_retry() {
    let mut host = Host::new();
    host.config.timeout = SHORT_TIMEOUT;
    let fpga = host.open();
    let is_acknowledgement = |call| call == Call::WriteRegister(register::acknowledge::OFFSET);
    let lost: [fn(Call) -> bool; 2] = [|call| call == DOORBELL, is_acknowledgement];
    for (earlier, selects) in (0..).zip(lost) {
        host.card().fail(selects, 1, Fault::Swallow);
        SmallJob::random(earlier).run(&fpga).unwrap();
        eventually(|| fpga.counters().retries == earlier + 1);
    }
    assert_eq!(fpga.counters().set_aside, 0);
}
