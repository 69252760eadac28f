//! Decoding and whole operations on the united core, through the driver and with no fallback.

use bike_core::{
    Backend, Bike1, Ciphertext, DecapsulationKey, Handle, Kem, Level, Parameters, Spec, v5_2,
};
use bike_fpga::Kind;
use bike_fpga::internals::constants::register::{self, doorbell, status};
use bike_fpga::internals::constants::{BankState, LINE_BYTES, RESULTS_OFFSET};
use bike_fpga::internals::{Operand, Request, Shape};
use bike_sim::{Board, Design};
use bike_testkit::{edge, key_positions};

use crate::host::{Host, rng};
use crate::kernel::DOORBELL;

fn host(design: Design) -> Host {
    Host::with(&[("0000:01:00.0", design)])
}

fn check_edge_vectors(design: Design, level: Level) {
    let host = host(design);
    let fpga = host.open();
    let vectors = edge::check(level, &fpga);
    let counters = fpga.counters();
    assert_eq!(counters.on_board(Kind::Decaps), vectors as u64);
    // Six vectors have unused bits set, and no expected decoding.
    assert_eq!(counters.on_board(Kind::Decode), vectors as u64 - 6);
}

#[test]
fn edge_vectors_at_level_1() {
    check_edge_vectors(Design::Kem, Level::L1);
}

/// Its keys are composed from an inversion and a product.
fn check_v5_2(design: Design, level: Level) {
    let host = host(design);
    let fpga = host.open();
    let vectors = edge::check_v5_2(level, &fpga);
    let (_, public_key) = Parameters::new(Spec::V5_2, level).keypair_from_seed(&[1; 64]);
    let sent = Handle::new(&fpga).try_encapsulate_with_rng(&public_key, &mut rng(1));
    assert_eq!(sent.unwrap(), public_key.encapsulate_with_rng(&mut rng(1)));
    let on_board = [Kind::EncapsV5_2, Kind::DecapsV5_2].map(|kind| fpga.counters().on_board(kind));
    assert_eq!(on_board, [1, vectors as u64]);
}

#[test]
fn edge_vectors_and_an_encapsulation_of_v5_2_at_level_1() {
    check_v5_2(Design::Kem, Level::L1);
}

#[test]
fn a_board_without_v5_2_multiplies_for_it_and_leaves_the_rest_to_the_cpu() {
    let host = host(Design::KemDual);
    let fpga = host.open();
    let (key, public_key) =
        Handle::new(&Backend::detect()).keypair_from_seed(v5_2::Bike1, &[1; 64]);
    let board = Handle::new(&fpga);
    let (ciphertext, sent) = (board.try_encapsulate_with_rng(&public_key, &mut rng(2))).unwrap();
    assert_eq!(board.try_decapsulate(&key, &ciphertext).unwrap(), sent);
    let counters = fpga.counters();
    let on_board: u64 = Kind::ALL.iter().map(|&kind| counters.on_board(kind)).sum();
    assert_eq!((on_board, counters.on_board(Kind::Multiply)), (1, 1));
    assert_eq!(counters.on_cpu(Kind::DecapsV5_2), 1);
}

#[test]
fn batches_of_whole_operations_keep_two_cores_busy_and_give_the_cpus_bytes() {
    let host = host(Design::KemDual);
    let (fpga, backend) = (host.open(), Backend::detect());
    let exchange = |handle: Handle<'_>| {
        let pairs = handle
            .try_generate_batch_from_rng(Bike1, &mut rng(1), 2)
            .unwrap();
        let public_keys = pairs.iter().map(|(_, public_key)| public_key);
        let sent = handle
            .try_encapsulate_batch_with_rng(public_keys, &mut rng(2))
            .unwrap();
        let inputs = pairs
            .iter()
            .zip(&sent)
            .map(|((key, _), (ciphertext, _))| (key, ciphertext));
        let received = handle.try_decapsulate_batch(inputs).unwrap();
        (sent, received)
    };
    assert_eq!(
        exchange(Handle::new(&fpga)),
        exchange(Handle::new(&backend))
    );

    let counters = fpga.counters();
    assert_eq!(
        Vec::from_iter(Kind::ALL.iter().map(|&kind| counters.on_board(kind))),
        [0, 0, 0, 2, 2, 2, 0, 0, 0, 0]
    );
    let batches = host.card().count(|call| call == DOORBELL) as u64;
    assert_eq!(batches, counters.known_answers + 4);
    // Jobs that ran side by side count once.
    assert_eq!(counters.cycles, host.card().state().board.cycles());
    assert_eq!(
        counters.busy_time.as_nanos(),
        u128::from(8 * counters.cycles)
    );
}

/// All that a host can see of one decapsulation, but for the secret and the checksum over it.
#[derive(PartialEq)]
struct View {
    /// The status register and the interrupt, polled as fast as the bus allows.
    polls: Vec<(u32, bool)>,
    results: Vec<u8>,
    registers: Vec<u32>,
}

/// Follows the driver's steps with the driver's packing, on a new board and in simulated time alone.
fn watch(key: &DecapsulationKey<Bike1>, ciphertext: &[u8]) -> (View, Vec<u8>) {
    let shape = Shape::new(Kind::Decaps, Level::L1);
    let (positions, key) = (key_positions(key), key.to_bytes());
    let (c0, c1) = ciphertext.split_at(Level::L1.public_key_len());
    let [sigma, c0, c1] = [key.last_chunk::<32>().unwrap(), c0, c1].map(Operand::Bytes);
    let request = Request::new(shape, 7, &[Operand::Positions(&positions), sigma, c0, c1]);

    let mut board = Board::new(Design::Kem);
    let mut polls = Vec::new();
    let mut poll_until = |board: &mut Board, state: BankState| loop {
        let word = board.read_register(status::OFFSET as u32);
        polls.push((word, board.take_interrupt()));
        if status::BANK0.get(word.into()) == state as u64 {
            break;
        }
    };
    let batch = doorbell::JOBS.put(1)
        | doorbell::JOB_LINES.put((shape.job_bytes() as u64).div_ceil(LINE_BYTES))
        | doorbell::RESULT_LINES.put(1);
    board.write_register(register::interrupt::OFFSET as u32, 1);
    board.write_memory(0, request.bytes());
    board.write_register(doorbell::OFFSET as u32, batch as u32);
    poll_until(&mut board, BankState::Done);
    let mut results = vec![0; 4096];
    board.read_memory(RESULTS_OFFSET, &mut results);
    board.write_register(register::acknowledge::OFFSET as u32, 0);
    poll_until(&mut board, BankState::Idle);

    let secret = request.parse_reply(&results).unwrap().output.to_vec();
    results.drain(shape.result_bytes() - 40..shape.result_bytes());
    let registers = (0..64)
        .map(|index| board.read_register(4 * index))
        .collect();
    let view = View {
        polls,
        results,
        registers,
    };
    (view, secret)
}

#[test]
fn nothing_but_the_secret_tells_acceptance_from_rejection_or_one_key_from_another() {
    let mut views = Vec::new();
    for seed in [1, 2] {
        let (key, public_key) = Bike1::generate_keypair_from_rng(&mut rng(seed));
        let (valid, sent) = public_key.encapsulate_with_rng(&mut rng(seed));
        let altered = |index: usize, bits: u8| {
            let mut bytes = valid.as_bytes().to_vec();
            bytes[index] ^= bits;
            bytes
        };
        let c0_len = Level::L1.public_key_len();
        let (decodable, unused_bit) = (altered(c0_len, 1), altered(c0_len - 1, 0x80));
        // A public key is as good as random, and far from every codeword.
        let other_key = Bike1::generate_keypair_from_rng(&mut rng(3)).1;
        let undecodable = [other_key.as_bytes(), &[0; 32]].concat();

        let ciphertexts = [valid.as_bytes(), &decodable, &unused_bit, &undecodable];
        for (index, bytes) in ciphertexts.into_iter().enumerate() {
            let (view, secret) = watch(&key, bytes);
            let expected = key.decapsulate(&Ciphertext::from_bytes(bytes).unwrap());
            assert_eq!(secret, expected.as_bytes());
            assert_eq!(expected == sent, index == 0);
            views.push(view);
        }
    }
    assert!(views[0].polls.len() > 1000);
    assert!(views.iter().all(|view| *view == views[0]));
}

mod long {
    use super::*;

    #[test]
    #[ignore = "long: part of `make test-full`"]
    fn edge_vectors_at_levels_3_and_5_and_on_the_small_core() {
        check_edge_vectors(Design::Kem, Level::L3);
        check_edge_vectors(Design::Kem, Level::L5);
        check_edge_vectors(Design::KemDual, Level::L1);
    }

    #[test]
    #[ignore = "long: part of `make test-full`"]
    fn edge_vectors_and_an_encapsulation_of_v5_2_at_levels_3_and_5() {
        check_v5_2(Design::Kem, Level::L3);
        check_v5_2(Design::Kem, Level::L5);
    }
}
