//! Installing an accelerator affects the whole process, so this test has one to itself.

use std::sync::Mutex;

use bike_core::accelerator::{self, Accelerator, Cpu, Decoding, Fault, Inversion};
use bike_core::{Level, Parameters};

/// Does its jobs on the CPU, and lists them.
struct Board(Mutex<Vec<String>>);

impl Accelerator for Board {
    fn invert(&self, level: Level, jobs: &mut [Inversion<'_>]) -> Result<(), Fault> {
        self.0.lock().unwrap().push(format!("invert {level}"));
        Cpu::new(self.backend()).invert(level, jobs)
    }

    fn decode(&self, set: Parameters, jobs: &mut [Decoding<'_>]) -> Result<(), Fault> {
        self.0.lock().unwrap().push(format!("decode {set}"));
        Cpu::new(self.backend()).decode(set, jobs)
    }
}

#[test]
fn an_installed_accelerator_does_bikes_work() {
    static BOARD: Board = Board(Mutex::new(Vec::new()));
    accelerator::install(&BOARD).unwrap();

    let (key, public) = bike_hybrid::generate_keypair();
    let (ciphertext, sent) = public.encapsulate();
    assert_eq!(key.decapsulate(&ciphertext), sent);
    let jobs = BOARD.0.lock().unwrap();
    assert_eq!(*jobs, ["invert BIKE-L3", "decode BIKE-L3 v5.2"]);
}
