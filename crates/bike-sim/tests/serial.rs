//! The ULX3S's top level and its serial bridge, at the pins.

mod common;

use std::process::Command;

use bike_sim::SerialBoard;
use bike_sim::protocol::Operation::{self, ReadMemory, ReadRegister, WriteMemory, WriteRegister};
use bike_sim::protocol::register::{acknowledge, doorbell, magic, owner};
use bike_sim::protocol::{Kind, MAGIC, RESULTS_OFFSET, SERIAL_WINDOW, frame};
use common::{Answer, Job, SMALL};
use crc::{CRC_32_ISO_HDLC, Crc};
use fastrand::Rng;

const FRAME_BYTES: usize = 16;

#[derive(Clone, Copy)]
struct Request {
    operation: Operation,
    address: u64,
    data: u64,
    sequence: u64,
}

fn request(operation: Operation, address: u64, data: u64) -> Request {
    Request {
        operation,
        address,
        data,
        sequence: address % 127,
    }
}

impl Request {
    fn frame(self, data: u64, reply: bool) -> Vec<u8> {
        let word = frame::ADDRESS.put(self.address)
            | frame::OPERATION.put(self.operation as u64)
            | frame::SEQUENCE.put(self.sequence)
            | frame::REPLY.put(reply.into());
        let mut bytes = [&data.to_le_bytes()[..], &word.to_le_bytes()[..4]].concat();
        bytes.extend(
            Crc::<u32>::new(&CRC_32_ISO_HDLC)
                .checksum(&bytes)
                .to_le_bytes(),
        );
        bytes
    }

    fn bytes(self) -> Vec<u8> {
        self.frame(self.data, false)
    }
}

fn exchange(board: &mut SerialBoard, bytes: &[u8]) -> Vec<u8> {
    board.send(bytes);
    assert!(!board.run(10_000_000), "the board hangs");
    board.receive()
}

/// Sends the requests back to back, checks their replies, and returns the data in those.
fn transact(board: &mut SerialBoard, requests: &[Request]) -> Vec<u8> {
    let bytes: Vec<_> = requests
        .iter()
        .flat_map(|request| request.bytes())
        .collect();
    let replies = exchange(board, &bytes);
    assert_eq!(replies.len(), bytes.len());
    let checked = requests
        .iter()
        .zip(replies.chunks(FRAME_BYTES))
        .map(|(request, reply)| {
            let data = *reply.first_chunk().unwrap();
            assert_eq!(reply, request.frame(u64::from_le_bytes(data), true));
            data
        });
    checked.flatten().collect()
}

fn run(board: &mut SerialBoard, job: &Job) -> Answer {
    let words = job
        .bytes
        .as_chunks()
        .0
        .iter()
        .map(|&word| u64::from_le_bytes(word));
    let addresses = (0..).step_by(8);
    let mut writes: Vec<_> = addresses
        .zip(words)
        .map(|(at, w)| request(WriteMemory, at, w))
        .collect();
    writes.push(request(
        WriteRegister,
        doorbell::OFFSET,
        job.doorbell(0, 1).into(),
    ));
    assert!(transact(board, &writes).iter().all(|&byte| byte == 0));

    let offsets = (0..job.result_bytes as u64).step_by(8);
    let reads: Vec<_> = offsets
        .map(|at| request(ReadMemory, RESULTS_OFFSET + at, 0))
        .collect();
    Answer::parse(&transact(board, &reads)).unwrap()
}

#[test]
fn a_job_goes_through_at_the_line_rate() {
    let board = &mut SerialBoard::new();
    let answer = run(board, &SMALL.job(Kind::Invert, &SMALL.element([1])));
    assert_eq!(answer.payload, SMALL.element([SMALL.r - 1]));
    transact(
        board,
        &[request(ReadRegister, magic::OFFSET, 0); 4 * SERIAL_WINDOW as usize],
    );
}

#[test]
fn damage_costs_only_its_own_frame() {
    let board = &mut SerialBoard::new();
    let victim = request(WriteRegister, owner::OFFSET, 0x1234_5678_9abc_def1);
    let next = request(ReadRegister, owner::OFFSET, 0);
    for index in 0..FRAME_BYTES {
        let [mut lost, mut garbled, mut doubled] = [(); 3].map(|()| victim.bytes());
        lost.remove(index);
        garbled[index] ^= 1 << (index % 8);
        doubled.insert(index.clamp(1, FRAME_BYTES - 1), 0x55);
        for damaged in [lost, garbled, doubled] {
            assert_eq!(
                exchange(board, &[damaged, next.bytes()].concat()),
                next.frame(0, true)
            );
        }
    }
}

#[test]
fn noise_and_echoed_replies_get_no_reply() {
    let board = &mut SerialBoard::new();
    let identify = request(ReadRegister, magic::OFFSET, 0);
    let reply = identify.frame(MAGIC, true);
    let mut random = Rng::with_seed(3);
    let noise: Vec<_> = (0..333).map(|_| random.u8(..)).collect();
    let bytes = [&noise, &[0; 40][..], &[0xff; 40], &reply, &identify.bytes()].concat();
    assert_eq!(exchange(board, &bytes), reply);
}

#[test]
fn a_word_of_data_cannot_pose_as_a_frame() {
    let board = &mut SerialBoard::new();
    let forged = request(WriteRegister, owner::OFFSET, 0).bytes();
    let carrier = request(
        WriteMemory,
        0,
        u64::from_le_bytes(*forged.last_chunk().unwrap()),
    );
    transact(board, &[carrier; 2]);
}

/// By the method of `wiping.rs`.
#[test]
fn an_acknowledged_job_leaves_nothing_in_the_bridge() {
    let [first, second] = [1, 2].map(|seed| {
        let board = &mut SerialBoard::new();
        run(
            board,
            &SMALL.random_job(Kind::Decaps, &mut Rng::with_seed(seed)),
        );
        let before = board.state();
        transact(board, &[request(WriteRegister, acknowledge::OFFSET, 0)]);
        (before, board.state())
    });
    assert!(first.0 != second.0 && first.1 == second.1);
}

#[test]
fn the_command_serves_a_pseudo_terminal_and_injects_its_faults() {
    let identify = request(ReadRegister, magic::OFFSET, 0);
    let escaped: String = identify
        .bytes()
        .iter()
        .map(|byte| format!("\\{byte:03o}"))
        .collect();
    let replies = |options: &[&str], count: usize| {
        let script = format!(
            "exec 3<>$BIKE_SERIAL_PORT; for _ in $(seq 99); do printf '{escaped}'; done >&3; \
             head -c {} <&3",
            count * FRAME_BYTES
        );
        let mut command = Command::new(env!("CARGO_BIN_EXE_bike-sim"));
        let output = command
            .arg("serial")
            .args(options)
            .args(["sh", "-c", &script])
            .output()
            .unwrap();
        assert_eq!(output.stderr, b"jobs: 0, cycles: 0\n");
        assert_eq!(output.stdout.len(), count * FRAME_BYTES);
        let reply = identify.frame(MAGIC, true);
        output
            .stdout
            .windows(FRAME_BYTES)
            .filter(|&bytes| bytes == reply)
            .count()
    };
    assert_eq!(replies(&[], 99), 99);
    for fault in ["lost-byte:0.02", "garbled-byte:0.02"] {
        assert!((1..30).contains(&replies(&["--fault", fault], 30)));
    }
}
