//! The library as it ships, in processes of its own, on the device nodes of `bike-sim run`.
//!
//! Each test starts itself again under the simulator, and does its work there.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};
use std::{env, thread};

use bike_core::{Backend, Bike1, Handle, Kem};
use bike_fpga::internals::constants::{BankState, RESULTS_OFFSET, register};
use bike_fpga::{Cause, Config, Error, Fpga, Kind, Routing};

use crate::host::{PATIENCE, check_encapsulations, check_keygen, eventually, fast_board, rng};

const ROLE: &str = "BIKE_TEST_ROLE";

/// Marks a test that has started itself again. The simulator's own variables would not do: a user
/// may have set them, for a real board.
const SIMULATED: &str = "BIKE_TEST_SIMULATED";

pub fn is_simulated() -> bool {
    env::var_os(SIMULATED).is_some()
}

/// The arguments that run the current test alone.
fn this_test() -> [String; 4] {
    let name = thread::current().name().unwrap().to_owned();
    [&*name, "--exact", "--include-ignored", "--nocapture"].map(String::from)
}

/// Runs `body` under `bike-sim run` with these options, on a board that inverts and multiplies.
pub fn under_simulator(options: &[&str], body: impl FnOnce(Config)) {
    on_design("ring", options, body);
}

/// The same on any design.
pub fn on_design(design: &str, options: &[&str], body: impl FnOnce(Config)) {
    if !is_simulated() {
        return start_again_under(&[&["run", "--design", design], options].concat());
    }
    let mut config = Config::from_env().unwrap();
    config.costs = fast_board();
    config.timeout = PATIENCE;
    body(config);
}

/// Has the current test pass under `bike-sim` with these arguments.
pub fn start_again_under(arguments: &[&str]) {
    let mut simulator = Command::new(env!("CARGO_BIN_EXE_bike-sim"));
    let settings = env::vars_os().map(|(name, _)| name);
    for name in settings.filter(|name| name.to_string_lossy().starts_with("BIKE_")) {
        simulator.env_remove(name);
    }
    simulator.env(SIMULATED, "1").args(arguments).arg("--");
    let output = simulator
        .arg(env::current_exe().unwrap())
        .args(this_test())
        .output()
        .unwrap();
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(
        output.status.success() && stdout.contains("1 passed"),
        "{stdout}{stderr}"
    );
    print!("{stderr}");
}

/// Starts the current test once more, as another client of the same board. Its standard input
/// ends when it is waited for.
pub fn start_other_client() -> Child {
    let mut client = Command::new(env::current_exe().unwrap());
    client.args(this_test()).env(ROLE, "other");
    client.stdin(Stdio::piped()).spawn().unwrap()
}

pub fn is_other_client() -> bool {
    env::var_os(ROLE).is_some()
}

pub fn read_register(config: &Config, offset: u64) -> u64 {
    let mut word = [0; 4];
    let user = File::open(config.dev_root.join("xdma0_user")).unwrap();
    user.read_exact_at(&mut word, offset).unwrap();
    u32::from_le_bytes(word).into()
}

fn first_bank(config: &Config) -> Option<BankState> {
    let status = read_register(config, register::status::OFFSET);
    BankState::from_code(register::status::BANK0.get(status))
}

/// A program that knows nothing of boards. Returns its bytes.
fn unchanged_program(seed: u64) -> Vec<u8> {
    let (dk, ek) = Bike1::generate_keypair_from_rng(&mut rng(seed));
    let (ciphertext, sent) = ek.encapsulate_with_rng(&mut rng(seed + 1));
    assert_eq!(dk.decapsulate(&ciphertext), sent);
    [ek.as_bytes(), ciphertext.as_bytes(), sent.as_bytes()].concat()
}

#[test]
fn one_line_moves_an_unchanged_program_to_the_board_and_it_outlives_the_board() {
    under_simulator(&[], |config| {
        let on_cpu = [0, 1, 2].map(unchanged_program);

        let fpga = Fpga::open(&config).and_then(Fpga::install).unwrap();

        assert!(unchanged_program(0) == on_cpu[0]);
        let counters = fpga.counters();
        assert_eq!(
            [Kind::Invert, Kind::Multiply].map(|kind| counters.on_board(kind)),
            [1, 0]
        );
        assert_eq!(
            read_register(&config, register::jobs::OFFSET),
            1 + counters.known_answers
        );

        // The board is reset under the program, in the middle of its next inversion.
        thread::scope(|scope| {
            scope.spawn(|| assert!(unchanged_program(1) == on_cpu[1]));
            eventually(|| first_bank(&config) == Some(BankState::Busy));
            let user = File::options()
                .write(true)
                .open(config.dev_root.join("xdma0_user"));
            user.unwrap()
                .write_all_at(&[0; 4], register::owner::OFFSET)
                .unwrap();
        });
        assert_eq!(fpga.counters().fallbacks(Cause::BoardGone), 1);
        assert!(unchanged_program(2) == on_cpu[2]);
    });
}

#[test]
fn a_second_installation_is_refused_and_releases_its_board() {
    under_simulator(&[], |config| {
        bike_core::accelerator::install(&Backend::PORTABLE).unwrap();
        let outcome = Fpga::open(&config).unwrap().install();
        assert!(matches!(outcome, Err(Error::AlreadyInstalled)));
        Fpga::open(&config).unwrap();
    });
}

#[test]
fn results_are_right_through_a_link_that_garbles_drops_and_fails() {
    let faults = [
        "flip-bit",
        "drop-transfer",
        "short-transfer",
        "timeout",
        "io-error",
    ];
    let mut options = faults.map(|fault| format!("--fault={fault}:0.03")).to_vec();
    options.push("--fault=lost-event:0.5".into());
    under_simulator(
        &options.iter().map(String::as_str).collect::<Vec<_>>(),
        |mut config| {
            config.routing = Routing::Always;
            let fpga = Fpga::open(&config).unwrap();
            while fpga.counters().retries < 3 && fpga.counters().set_aside == 0 {
                check_encapsulations(Handle::new(&fpga), 1);
            }
            assert!(fpga.counters().total_on_board() > 0);
        },
    );
}

#[test]
fn case_03_the_results_of_a_killed_client_are_gone_once_the_next_has_opened() {
    under_simulator(&[], |mut config| {
        config.routing = Routing::Always;
        if is_other_client() {
            let fpga = Fpga::open(&config).unwrap();
            loop {
                check_keygen(Handle::new(&fpga), 3);
            }
        }
        let results = || {
            let mut bytes = [0; 2048];
            let from_card = File::open(config.dev_root.join("xdma0_c2h_0")).unwrap();
            from_card.read_exact_at(&mut bytes, RESULTS_OFFSET).unwrap();
            bytes
        };
        // Two known answers come before the secret inversion.
        let mut victim = start_other_client();
        eventually(|| read_register(&config, register::jobs::OFFSET) >= 2);
        eventually(|| first_bank(&config) == Some(BankState::Busy));
        victim.kill().unwrap();
        victim.wait().unwrap();
        eventually(|| first_bank(&config) != Some(BankState::Busy));
        assert!(
            results() != [0; 2048],
            "the dead client's result is there to be found"
        );

        let fpga = Fpga::open(&config).unwrap();
        assert!(results() == [0; 2048]);
        check_encapsulations(Handle::new(&fpga), 1);
        assert_eq!(fpga.counters().total_on_board(), 1);
    });
}

#[test]
fn case_14_a_second_process_is_told_busy() {
    under_simulator(&[], |config| {
        if is_other_client() {
            return assert!(matches!(Fpga::open(&config), Err(Error::Busy)));
        }
        let _fpga = Fpga::open(&config).unwrap();
        let owner = read_register(&config, register::owner::OFFSET);
        assert!(start_other_client().wait().unwrap().success());
        assert_eq!(read_register(&config, register::owner::OFFSET), owner);
    });
}

/// Runs `child` in a forked process, and says whether it returned true.
#[allow(unsafe_code)]
fn in_forked_child(child: impl FnOnce() -> bool) -> bool {
    let mut status = 1;
    // SAFETY: the child takes no lock but the allocator's, which `fork` makes safe, and ends
    // without unwinding into the test harness.
    unsafe {
        match libc::fork() {
            0 => libc::_exit(i32::from(!child())),
            pid => libc::waitpid(pid, &mut status, 0),
        };
    }
    status == 0
}

#[test]
fn case_14_a_forked_child_is_refused_and_its_drop_leaves_the_parents_job_intact() {
    under_simulator(&[], |config| {
        let fpga = Fpga::open(&config).unwrap();
        thread::scope(|scope| {
            scope.spawn(|| check_keygen(Handle::new(&fpga), 4));
            eventually(|| first_bank(&config) == Some(BankState::Busy));
            assert!(in_forked_child(|| {
                #[allow(unsafe_code)]
                // SAFETY: the child has no other thread, and never touches the original again.
                let fpga = unsafe { std::ptr::read(&fpga) };
                let fault = Handle::new(&fpga)
                    .try_keypair_from_seed(Bike1, &[0; 64])
                    .unwrap_err();
                check_keygen(Handle::new(&fpga), 5);
                let counted = fpga.counters().fallbacks(Cause::Fork) == 2;
                drop(fpga);
                counted && matches!(fault.downcast_ref(), Some(Error::Forked))
            }));
        });
        let counters = fpga.counters();
        assert_eq!((counters.total_on_board(), counters.retries), (1, 0));
        assert!(
            matches!(Fpga::open(&config), Err(Error::Busy)),
            "the lock is still held"
        );
    });
}

#[test]
fn a_child_that_outlives_its_killed_parent_does_not_keep_the_board() {
    under_simulator(&[], |mut config| {
        config.routing = Routing::Always;
        if is_other_client() {
            let fpga = Fpga::open(&config).and_then(Fpga::install).unwrap();
            #[allow(unsafe_code)]
            // SAFETY: the child makes two system calls, and the first writes at most one byte.
            unsafe {
                if libc::fork() == 0 {
                    libc::read(0, [0_u8].as_mut_ptr().cast(), 1);
                    libc::_exit(0);
                }
            }
            loop {
                check_encapsulations(Handle::new(fpga), 1);
            }
        }
        let mut parent = start_other_client();
        // The child lives for as long as this is open.
        let mut lifeline = parent.stdin.take().unwrap();
        eventually(|| read_register(&config, register::jobs::OFFSET) >= 3);
        assert!(matches!(Fpga::open(&config), Err(Error::Busy)));
        parent.kill().unwrap();
        parent.wait().unwrap();

        Fpga::open(&config).unwrap();
        lifeline.write_all(b".").expect("the child is still there");
    });
}

/// With the default settings, but for where the simulator's nodes are.
#[test]
fn install_takes_a_board_when_it_is_released() {
    on_design("ring", &[], |simulated| {
        let holder = Fpga::open(&simulated).unwrap();
        let mut config = Config::default();
        (config.dev_root, config.sysfs_root) = (simulated.dev_root, simulated.sysfs_root);
        config.timeout = simulated.timeout;
        let fpga = config.install().unwrap();
        assert!(matches!(fpga.outage(), Some(Error::Busy)));
        drop(holder);
        crate::host::eventually(|| fpga.outage().is_none());
        assert_eq!(Fpga::installed().unwrap().counters().boards_in_service, 1);
    });
}
