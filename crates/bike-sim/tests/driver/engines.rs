//! Whole exchanges on whichever inverter and multiplier the `ring` design has. `make test-engines`
//! puts the others in their place.

use bike_core::{Backend, Bike1, Bike3, Bike5, Handle, Kem};
use bike_fpga::{Fpga, Kind};

use crate::host::{Host, rng};

fn check_exchange<K: Kem>(fpga: &Fpga, parameters: K) {
    let backend = Backend::detect();
    let (cpu, board) = (Handle::new(&backend), Handle::new(fpga));
    let before = fpga.counters();

    let (secret_key, public_key) = board.try_keypair_from_seed(parameters, &[7; 64]).unwrap();
    assert!(public_key == cpu.keypair_from_seed(parameters, &[7; 64]).1);
    let (ciphertext, sent) = (board.try_encapsulate_with_rng(&public_key, &mut rng(1))).unwrap();
    assert!(cpu.decapsulate(&secret_key, &ciphertext) == sent);
    assert!(board.try_decapsulate(&secret_key, &ciphertext).unwrap() == sent);

    let after = fpga.counters();
    for kind in [Kind::Invert, Kind::Multiply] {
        assert!(after.on_board(kind) > before.on_board(kind));
        assert_eq!(after.on_cpu(kind), 0);
    }
    println!("{} cycles on the board", after.cycles - before.cycles);
}

#[test]
#[ignore = "for make test-engines"]
fn level_1() {
    check_exchange(&Host::new().open(), Bike1);
}

#[test]
#[ignore = "for make test-engines"]
fn levels_3_and_5() {
    let host = Host::new();
    let fpga = host.open();
    check_exchange(&fpga, Bike3);
    check_exchange(&fpga, Bike5);
}
