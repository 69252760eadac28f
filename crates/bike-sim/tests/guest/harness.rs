//! Gets a test into a guest, and gives it the card, the kernel and other processes to work with.

use std::io::{self, BufRead, BufReader, Lines, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use bike_core::accelerator::Fault;
use bike_core::rand_core::SeedableRng;
use bike_core::{Backend, Bike1, Handle};
use bike_fpga::{Config, Fpga, Routing};
use chacha20::ChaCha8Rng;
use rustix::process::{Pid, Signal, kill_process};

pub const CARD: &str = "0000:00:04.0";

/// Which part this process plays: none on the host, and in the guest `test` or `owner`.
const ROLE: &str = "BIKE_GUEST_TEST";

/// Longer than anything takes, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(300);

pub fn bike_sim(options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bike-sim"));
    command
        .arg("guest")
        .args(options.split_whitespace())
        .arg("--");
    command
}

fn this_test() -> [String; 4] {
    let name = thread::current().name().unwrap().to_owned();
    [&*name, "--exact", "--ignored", "--nocapture"].map(String::from)
}

/// Runs `test` as root in a guest with these options.
pub fn in_guest(options: &str, test: fn()) {
    match env::var(ROLE).as_deref() {
        Ok("test") => test(),
        Ok(_) => own_the_card(),
        Err(_) => {
            let mut guest = bike_sim(&format!("--root {options}"));
            guest.arg(env::current_exe().unwrap()).args(this_test());
            let output = guest.env(ROLE, "test").output().unwrap();
            let [out, err] = [&output.stdout, &output.stderr].map(|b| String::from_utf8_lossy(b));
            assert!(
                output.status.success() && out.contains("1 passed"),
                "{out}{err}"
            );
            print!("{err}");
        }
    }
}

/// The board gets every job, and is soon tried again after a fault.
pub fn config() -> Config {
    let mut config = Config::default();
    config.routing = Routing::Always;
    config.timeout = PATIENCE;
    config.retry_after = Duration::from_millis(20);
    config.check_every = Duration::MAX;
    config
}

/// Opens the card, and gets the known answer for encapsulations over with.
pub fn open(config: &Config) -> Fpga {
    let fpga = Fpga::open(config).unwrap();
    encapsulate(&fpga).unwrap();
    fpga
}

/// A fresh encapsulation on the board. Panics if its result is not the CPU's.
pub fn encapsulate(fpga: &Fpga) -> Result<(), Fault> {
    let (backend, seed) = (Backend::detect(), fastrand::u64(..));
    let cpu = Handle::new(&backend);
    let (_, key) = cpu.keypair_from_seed(Bike1, &[1; 64]);
    let rng = || ChaCha8Rng::seed_from_u64(seed);
    let result = Handle::new(fpga).try_encapsulate_with_rng(&key, &mut rng())?;
    assert_eq!(result, key.encapsulate_with_rng(&mut rng()));
    Ok(())
}

/// Asks the model of the card.
pub fn card(request: &str) -> String {
    let mut command = Command::new("bike-card");
    let output = command.args(request.split(' ')).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn count(what: &str) -> u64 {
    card(&format!("count {what}")).trim().parse().unwrap()
}

/// Has `vfio-pci` do something to the card. An `unbind` waits until the card is closed.
pub fn vfio_pci(action: &str) {
    fs::write(format!("/sys/bus/pci/drivers/vfio-pci/{action}"), CARD).unwrap();
}

#[track_caller]
pub fn eventually(mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(20));
    }
}

#[track_caller]
pub fn assert_has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "no {part:?} in {text:?}");
}

/// Another process, of the unprivileged user, which opens the card and then does as it is told.
pub struct Owner {
    child: Child,
    answers: Lines<BufReader<ChildStderr>>,
}

impl Owner {
    /// Its first answer says how the opening went.
    pub fn spawn() -> Self {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args(this_test())
            .env(ROLE, "owner")
            .uid(1000)
            .gid(1000);
        command.stdin(Stdio::piped()).stdout(Stdio::null());
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(child.stderr.take().unwrap()).lines();
        Self { child, answers }
    }

    /// One that has the card, and has used it.
    pub fn at_work() -> Self {
        let mut owner = Self::spawn();
        assert_eq!(owner.answer(), "ok");
        owner.works();
        owner
    }

    pub fn tell(&mut self, order: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{order}").unwrap();
    }

    pub fn answer(&mut self) -> String {
        self.answers.next().unwrap().unwrap()
    }

    pub fn works(&mut self) {
        self.tell("encapsulate");
        assert_eq!(self.answer(), "ok");
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }
}

/// With SIGKILL.
impl Drop for Owner {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn own_the_card() {
    let fpga = match Fpga::open(&config()) {
        Ok(fpga) => fpga,
        Err(error) => return eprintln!("{error}"),
    };
    eprintln!("ok");
    for order in io::stdin().lines() {
        match &*order.unwrap() {
            "encapsulate" => encapsulate(&fpga).unwrap(),
            "go on" => loop {
                encapsulate(&fpga).unwrap();
            },
            _ => leave_a_child(),
        }
        eprintln!("ok");
    }
}

#[allow(unsafe_code)]
fn leave_a_child() {
    // SAFETY: the child only sleeps, until the guest ends.
    unsafe {
        if libc::fork() == 0 {
            loop {
                libc::pause();
            }
        }
    }
}
