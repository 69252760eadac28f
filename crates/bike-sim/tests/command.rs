//! `bike-sim run`, as its users see it. These tests need FUSE.
//!
//! A test that makes system calls on the nodes runs itself again as the command.

mod common;

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use bike_sim::protocol::register::{acknowledge, doorbell, interrupt, magic, owner, status};
use bike_sim::protocol::{BAR_BYTES, BankState, Kind, MAGIC, RESULTS_OFFSET, Status};
use common::{Answer, Job, SMALL};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, kill_process};

fn bike_sim(options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bike-sim"));
    command
        .arg("run")
        .args(options.split_whitespace())
        .arg("--");
    command
}

/// The exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

/// Runs `client` under `bike-sim`, which must then report that many jobs.
fn as_command(options: &str, jobs: u32, client: fn(Nodes)) {
    if env::var_os("BIKE_XDMA_DEV").is_some() {
        return client(Nodes::open(0));
    }
    let mut command = bike_sim(options);
    command.arg(env::current_exe().unwrap());
    let (code, out, err) = outcome(command.args(["--exact", thread::current().name().unwrap()]));
    assert!(code == 0 && out.contains("1 passed"), "{out}{err}");
    assert!(err.starts_with(&format!("jobs: {jobs}, cycles: ")), "{err}");
}

struct Nodes {
    user: File,
    h2c: File,
    c2h: File,
    events: File,
}

impl Nodes {
    fn open(card: u8) -> Self {
        let root = PathBuf::from(env::var_os("BIKE_XDMA_DEV").unwrap());
        let [user, h2c, c2h, events] = ["user", "h2c_0", "c2h_0", "events_0"].map(|node| {
            let path = root.join(format!("xdma{card}_{node}"));
            OpenOptions::new()
                .read(true)
                .write(true)
                .open(path)
                .unwrap()
        });
        Self {
            user,
            h2c,
            c2h,
            events,
        }
    }

    fn get(&self, offset: u64) -> u64 {
        let mut word = [0; 4];
        assert_eq!(self.user.read_at(&mut word, offset).unwrap(), 4);
        u32::from_le_bytes(word).into()
    }

    fn set(&self, offset: u64, value: u32) {
        assert_eq!(self.user.write_at(&value.to_le_bytes(), offset).unwrap(), 4);
    }

    fn has_event(&self, tv_sec: i64) -> bool {
        let mut watched = [PollFd::new(&self.events, PollFlags::IN)];
        poll(&mut watched, Some(&Timespec { tv_sec, tv_nsec: 0 })).unwrap() == 1
    }

    /// Starts the inversion of x.
    fn start(&self) -> Job {
        self.invert(1)
    }

    /// Starts the inversion of a power of x.
    fn invert(&self, power: usize) -> Job {
        let job = SMALL.job(Kind::Invert, &SMALL.element([power]));
        self.set(interrupt::OFFSET, 1);
        assert_eq!(self.h2c.write_at(&job.bytes, 0).unwrap(), job.bytes.len());
        self.set(doorbell::OFFSET, job.doorbell(0, 1));
        job
    }

    fn result(&self, job: &Job) -> Vec<u8> {
        while status::BANK0.get(self.get(status::OFFSET)) == BankState::Busy as u64 {}
        let mut slot = vec![0; job.result_bytes];
        assert_eq!(
            self.c2h.read_at(&mut slot, RESULTS_OFFSET).unwrap(),
            slot.len()
        );
        slot
    }

    /// What the board gives for 1/x^`power`, under a right checksum however it is read.
    fn inverse(&self, power: usize) -> Vec<u8> {
        let slot = self.result(&self.invert(power));
        let mut pieces = vec![0; slot.len()];
        for (offset, piece) in (RESULTS_OFFSET..).step_by(20).zip(pieces.chunks_mut(20)) {
            self.c2h.read_exact_at(piece, offset).unwrap();
        }
        assert_eq!(pieces, slot);
        self.set(acknowledge::OFFSET, 0);
        while status::BANK0.get(self.get(status::OFFSET)) != BankState::Idle as u64 {}
        Answer::parse(&slot).expect("a right checksum").payload
    }

    fn assert_inverse(&self, job: &Job) {
        let answer = Answer::parse(&self.result(job)).unwrap();
        assert_eq!(answer.payload, SMALL.element([SMALL.r - 1]));
    }
}

fn errno(outcome: io::Result<usize>) -> Errno {
    Errno::from_io_error(&outcome.unwrap_err()).unwrap()
}

#[test]
fn the_exit_status_is_the_commands() {
    let quiet = (7, "out\n".into(), "jobs: 0, cycles: 0\n".into());
    assert_eq!(
        outcome(bike_sim("").args(["sh", "-c", "echo out; exit 7"])),
        quiet
    );
    assert_eq!(
        outcome(bike_sim("").args(["sh", "-c", "kill -9 $$"])).0,
        128 + 9
    );
    let (code, _, err) = outcome(bike_sim("").arg("./no such program"));
    assert!(
        code == 127 && err.contains("cannot run ./no such program"),
        "{err}"
    );
}

#[test]
fn wrong_options_are_named() {
    for (options, cause) in [
        ("--fault gremlin", "no fault `gremlin`"),
        ("--fault delay:1.5", "not a number from 0 to 1"),
        ("--fault delay:NaN", "not a number from 0 to 1"),
        ("--boards 0", "1..=8"),
        ("--fault lost-byte", "faults of `serial`"),
    ] {
        let (code, _, err) = outcome(bike_sim(options).arg("true"));
        assert!(code == 2 && err.contains(cause), "{err}");
    }
}

#[test]
fn termination_reaches_the_command_and_leaves_no_mount() {
    let script = "echo $BIKE_XDMA_DEV; exec head -c 4 $BIKE_XDMA_DEV/xdma0_events_0";
    let mut command = bike_sim("");
    command
        .args(["sh", "-c", script])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let directory = lines.next().unwrap().unwrap();
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 5);

    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(128 + 15));
    assert!(!Path::new(&directory).exists());
}

#[test]
fn waveforms_are_recorded_or_refused() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("waves.vcd");
    let mut command = Command::new(env!("CARGO_BIN_EXE_bike-sim"));
    let (code, _, err) = outcome(command.args(["run", "--waves"]).arg(&file).arg("true"));
    if cfg!(feature = "waves") {
        let waves = fs::read_to_string(file).unwrap();
        assert!(code == 0 && waves.contains("io_interruptRequest"), "{err}");
        // Time counts in half cycles from power-up, which comes before the recording.
        let times = waves.lines().filter_map(|line| line.strip_prefix('#'));
        let times = Vec::from_iter(times.map(|time| time.parse::<u64>().unwrap()));
        assert!(times.len() >= 10 && times.is_sorted_by(|a, b| a + 1 == *b));
    } else {
        assert!(code == 125 && err.contains("--features waves"), "{err}");
    }
}

#[test]
fn a_job_raises_an_event_that_stays_until_it_is_read() {
    as_command("", 1, |nodes| {
        assert!(!nodes.has_event(0));
        let job = nodes.start();
        assert!(nodes.has_event(60) && nodes.has_event(0));
        assert_eq!(nodes.events.read_at(&mut [0; 4], 0).unwrap(), 4);
        assert!(!nodes.has_event(0));
        nodes.assert_inverse(&job);
    });
}

#[test]
fn boards_are_separate_and_their_jobs_add_up() {
    as_command("--boards 2", 2, |first| {
        let sysfs = PathBuf::from(env::var_os("BIKE_XDMA_SYSFS").unwrap());
        let function = fs::canonicalize(sysfs.join("class/xdma/xdma1_user/device")).unwrap();
        assert!(function.ends_with("0000:02:00.0"));
        assert_eq!(
            fs::read(function.join("subsystem_device")).unwrap(),
            b"0xb1ce\n"
        );

        let second = Nodes::open(1);
        let jobs = [first.start(), second.start()];
        first.assert_inverse(&jobs[0]);
        first.set(owner::OFFSET, 1);
        second.assert_inverse(&jobs[1]);
    });
}

#[test]
fn calls_against_the_drivers_contract_fail() {
    as_command("", 0, |nodes| {
        assert_eq!(nodes.user.read_at(&mut [0; 8], 0).unwrap(), 4);
        assert_eq!(errno(nodes.user.read_at(&mut [0; 4], 2)), Errno::PROTO);
        assert_eq!(errno(nodes.user.read_at(&mut [0; 1], 0)), Errno::FAULT);
        assert_eq!(errno(nodes.user.write_at(&[0; 4], BAR_BYTES)), Errno::FAULT);
        assert_eq!(errno(nodes.events.read_at(&mut [0; 8], 0)), Errno::PROTO);
        assert_eq!(errno(nodes.h2c.read_at(&mut [0; 64], 0)), Errno::INVAL);
        assert_eq!(errno(nodes.c2h.write_at(&[0; 64], 0)), Errno::INVAL);
    });
}

#[test]
fn fault_flip_bit() {
    as_command("--fault flip-bit", 0, |nodes| {
        let mut zeros = [0; 64];
        nodes.c2h.read_at(&mut zeros, 0).unwrap();
        assert_eq!(zeros.iter().map(|byte| byte.count_ones()).sum::<u32>(), 1);
    });
}

#[test]
fn fault_drop_transfer_at_a_rate() {
    as_command("--fault drop-transfer:0.5", 20, |nodes| {
        let statuses: Vec<_> = (1..=20)
            .filter_map(|client| {
                nodes.set(owner::OFFSET, client);
                while status::RESETTING.get(nodes.get(status::OFFSET)) == 1 {}
                Some(Answer::parse(&nodes.result(&nodes.start()))?.status)
            })
            .collect();
        assert!(statuses.contains(&Status::Ok) && statuses.contains(&Status::BadChecksum));
    });
}

#[test]
fn fault_zero_result_at_a_rate() {
    as_command("--fault zero-result:0.5", 20, |nodes| {
        let is_zero = |power: &usize| {
            let (inverse, zero) = (nodes.inverse(*power), SMALL.element([]));
            assert!(inverse == zero || inverse == SMALL.element([SMALL.r - power]));
            inverse == zero
        };
        assert!((1..20).contains(&(1..=20).filter(is_zero).count()));
    });
}

#[test]
fn fault_stale_result() {
    as_command("--fault stale-result", 3, |nodes| {
        let expected = [1, 1, 2].map(|power| SMALL.element([SMALL.r - power]));
        assert_eq!([1, 2, 3].map(|power| nodes.inverse(power)), expected);
    });
}

/// The `bike` command, which the workspace's tests or `cargo build -p bike-cli` put beside ours.
fn bike() -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_bike-sim")).with_file_name("bike")
}

#[test]
fn the_self_test_fails_on_a_board_whose_results_are_zero_and_says_why() {
    let mut command = bike_sim("--fault zero-result");
    let (code, _, err) = outcome(command.arg(bike()).args(["--backend", "fpga", "selftest"]));
    assert!(
        code == 1 && err.contains("the board computed a wrong"),
        "{err}"
    );
}

#[test]
fn a_card_that_no_iommu_confines_is_listed_and_gets_no_job_unless_the_risk_is_accepted() {
    let unconfined = |line: &str| {
        let script = format!("rm -r \"$BIKE_XDMA_SYSFS\"/bus/pci/devices/*/iommu_group && {line}");
        outcome(
            bike_sim("--design ring")
                .args(["sh", "-c", &script])
                .arg(bike()),
        )
    };
    let (code, out, err) =
        unconfined(r#""$0" devices && "$0" --backend auto bench --level 1 --seconds 0 --batch 2"#);
    assert_eq!((code, &*err), (0, "jobs: 0, cycles: 0\n"));
    assert!(
        out.contains("board 0000:01:00.0") && out.contains("failed: no strict IOMMU"),
        "{out}"
    );

    let (code, out, err) =
        unconfined(r#"BIKE_ALLOW_UNCONFINED_DMA=true "$0" --backend fpga devices"#);
    assert!(
        code == 0 && out.contains("warning for 0000:01:00.0"),
        "{out}{err}"
    );
}

#[test]
fn faults_that_fail_a_transfer() {
    let options = "--fault timeout:0.2 --fault io-error:0.2 --fault short-transfer:0.2";
    as_command(options, 0, |nodes| {
        let write = |_| nodes.h2c.write_at(&[0; 64], 0).map_err(|e| errno(Err(e)));
        let outcomes: Vec<_> = (0..100).map(write).collect();
        for expected in [Ok(64), Err(Errno::TIMEDOUT), Err(Errno::IO)] {
            assert!(outcomes.contains(&expected));
        }
        assert!(outcomes.iter().any(|outcome| matches!(outcome, Ok(0..64))));
    });
}

#[test]
fn fault_delay() {
    // Twenty delays of up to 50 ms come to half a second. The seed fixes them, and load only adds.
    as_command("--fault delay", 0, |nodes| {
        let start = Instant::now();
        for _ in 0..20 {
            assert_eq!(nodes.h2c.write_at(&[0; 64], 0).unwrap(), 64);
        }
        assert!(start.elapsed() > Duration::from_millis(300));
    });
}

#[test]
fn fault_lost_event() {
    as_command("--fault lost-event", 1, |nodes| {
        nodes.assert_inverse(&nodes.start());
        assert!(!nodes.has_event(0));
    });
}

#[test]
fn faults_lost_write_and_spurious_event() {
    as_command("--fault lost-write --fault spurious-event", 0, |nodes| {
        nodes.set(owner::OFFSET, 5);
        assert_eq!(nodes.get(owner::OFFSET), 0);
        assert!(nodes.has_event(60));
    });
}

#[test]
fn fault_link_down_lasts() {
    as_command("--fault link-down:0.05", 0, |nodes| {
        while nodes.get(magic::OFFSET) == MAGIC {}
        assert!((0..100).all(|_| nodes.get(magic::OFFSET) == 0xffff_ffff));
        assert_eq!(errno(nodes.h2c.write_at(&[0; 64], 0)), Errno::TIMEDOUT);
    });
}

#[test]
fn fault_link_flap_clears_the_masks_and_a_further_transfer_fails_the_run() {
    let script = |then: &str| {
        let write = "dd if=/dev/zero of=xdma0_h2c_0 bs=64 count=1 conv=notrunc 2>/dev/null";
        let mask = "dd if=xdma0_control bs=4 skip=36 count=1 2>/dev/null | od -An -tx4";
        let script = format!("cd $BIKE_XDMA_DEV; {mask}; {write}; {mask}; {then} {write}; true");
        outcome(bike_sim("--fault link-flap").args(["sh", "-c", &script]))
    };
    let (code, out, _) = script("exit;");
    assert_eq!((code, &*out), (0, " 00f83e1e\n 00000000\n"));
    let (code, _, err) = script("");
    assert!(
        code == 125 && err.contains("would have crashed the kernel"),
        "{err}"
    );
}
