//! What the board's driver computes over secrets.

use std::task::{Context, Waker};
use std::time::Duration;

use bike_core::{Ciphertext, EncapsulationKey, Handle, Level};
use bike_fpga::internals::constants::{Operation, Section, Status, result};
use bike_fpga::internals::serial::{Command, Deframer, FRAME_BYTES};
use bike_fpga::internals::{self, Operand, Request, Shape};
use bike_fpga::{Config, Fpga, Kind, Routing};
use bike_testkit::Repeat;
use bike_testkit::fake::{self, FakeBoard, TILE};
use pollster::block_on;

use super::{Output, Scenario, Stage};
use crate::check::Check;
use crate::harness::heap;
use crate::harness::inputs::Input;

const TAG: u64 = 7;

/// These are inner functions, whose callers wipe the stack. The driver's wiping is checked whole.
const fn inner(name: &'static str, script: fn(Stage<'_>)) -> Scenario {
    Scenario::new(name, script).exempt_from(&[Check::Wiping, Check::Stack])
}

/// These run the whole driver. Its threads interleave differently each time, so no two runs can be
/// compared; Valgrind needs only one.
const fn threaded(name: &'static str, script: fn(Stage<'_>)) -> Scenario {
    Scenario::new(name, script).exempt_from(&[
        Check::Trace,
        Check::Timing,
        Check::Wiping,
        Check::Stack,
    ])
}

pub const SCENARIOS: &[Scenario] = &[
    inner("driver packing", pack),
    inner("driver unpacking", unpack),
    inner("driver inverse check", check_inverse),
    inner("driver key check", check_key),
    inner("driver serial framing", frame),
    inner("driver serial deframing", deframe),
    threaded("driver futures", |stage| {
        on_board(stage, Kind::ALL, futures)
    }),
    threaded("driver futures in parts", |stage| {
        on_board(stage, PARTS, futures)
    }),
    threaded("driver futures on a tile", |stage| {
        on_board(stage, TILE, futures)
    }),
    threaded("driver futures side by side", |stage| {
        routed(stage, Routing::SaveCpu, TILE, side_by_side)
    }),
    threaded("driver batches", |stage| {
        on_board(stage, Kind::ALL, batches)
    }),
    threaded("driver ring", |stage| on_board(stage, PARTS, ring)),
];

const PARTS: &[Kind] = &[Kind::Invert, Kind::Multiply, Kind::Decode];

type Work = fn(&Fpga, &Input, &mut Output);

/// Observes `work` on a fake board that runs these kinds of job, and must get all of them.
fn on_board(stage: Stage<'_>, kinds: &[Kind], work: Work) {
    routed(stage, Routing::Always, kinds, work);
}

/// The same under any routing. The costs send every decoding to the board.
fn routed(stage: Stage<'_>, routing: Routing, kinds: &[Kind], work: Work) {
    // The board's threads may outlive the scenario by a moment.
    heap::outside_arena(|| {
        let (input, board, mut config) = (stage.input, FakeBoard::new("fake"), Config::default());
        board.state().kinds = kinds.to_vec();
        board.state().remembers = false;
        (config.routing, config.timeout) = (routing, Duration::from_secs(3600));
        let costs = format!("decode {} cpu=0s+1s board=0s+1us host=0s+1us", input.level);
        config
            .costs
            .push(costs.parse().expect("that is their form"));
        let fpga = fake::open(&config, None, &[board]).expect("the board is free");
        stage.observe(|output| work(&fpga, input, output));
        let counters = fpga.counters();
        assert!(counters.total_on_board() >= 3 && counters.total_fallbacks() == 0);
    });
}

fn public_inputs(input: &Input) -> (EncapsulationKey<Level>, Ciphertext<Level>) {
    let key = EncapsulationKey::from_bytes(&input.public_key).expect("the key is valid");
    let ciphertext = Ciphertext::from_bytes(&input.ciphertext).expect("the length is right");
    (key, ciphertext)
}

fn futures(fpga: &Fpga, input: &Input, output: &mut Output) {
    let (public, ciphertext) = public_inputs(input);
    let [seed, message] = &mut [&input.seed, &input.message].map(Repeat);
    let pair = block_on(fpga.try_generate_keypair_from_rng_async(input.level, seed));
    let sent = block_on(fpga.try_encapsulate_with_rng_async(&public, message));
    output.push(sent.expect("the board works").1.as_bytes());
    let (key, _) = pair.expect("the board works");
    let strict = block_on(fpga.try_decapsulate_async(&key, &ciphertext));
    output.push(strict.expect("the board works").as_bytes());
    let secret = block_on(fpga.decapsulate_async(key.into_ephemeral(), &ciphertext));
    output.push(secret.expect("the levels agree").as_bytes());
}

/// The first of these finishes eight, and the last is left to finish alone.
fn side_by_side(fpga: &Fpga, input: &Input, output: &mut Output) {
    let (_, ciphertext) = public_inputs(input);
    let (key, _) = Handle::installed().keypair_from_seed(input.level, &input.seed);
    let mut calls = [(); 9].map(|()| Box::pin(fpga.try_decapsulate_async(&key, &ciphertext)));
    let context = &mut Context::from_waker(Waker::noop());
    let polled = calls.each_mut().map(|call| call.as_mut().poll(context));
    while fpga.counters().queue_depth > 0 {
        std::thread::sleep(Duration::from_millis(1));
    }
    for (call, polled) in calls.into_iter().zip(polled) {
        assert!(polled.is_pending(), "it has only just been queued");
        output.push(block_on(call).expect("the board works").as_bytes());
    }
}

fn batches(fpga: &Fpga, input: &Input, output: &mut Output) {
    let (handle, (public, ciphertext)) = (Handle::new(fpga), public_inputs(input));
    let pairs = handle.try_generate_batch_from_rng(input.level, &mut Repeat(&input.seed), 2);
    let sent = handle.try_encapsulate_batch_with_rng([&public; 2], &mut Repeat(&input.message));
    for (_, secret) in sent.expect("the board works") {
        output.push(secret.as_bytes());
    }
    let pairs = pairs.expect("the board works");
    let received = handle.try_decapsulate_batch(pairs.iter().map(|pair| (&pair.0, &ciphertext)));
    for secret in received.expect("the board works") {
        output.push(secret.expect("the levels agree").as_bytes());
    }
}

/// At a length that is no level's. One of the two elements has an inverse, and one has none.
fn ring(fpga: &Fpga, input: &Input, output: &mut Output) {
    let ring = fpga.ring(2029).expect("the board holds it");
    let mut elements = [(); 2].map(|()| input.element[..ring.element_len()].to_vec());
    elements[1][0] ^= 1;
    let positions = Vec::from_iter(
        input
            .seed
            .iter()
            .zip(0..)
            .map(|(&low, high)| high << 6 | u32::from(low & 63))
            .take(60),
    );
    let products = ring.products([(&positions, &elements[0])]);
    for result in ring.inverses(&elements).chain(products) {
        output.push(&result.expect("the board works"));
    }
}

/// A job of every kind, with secrets for operands.
fn jobs(input: &Input) -> impl Fn(Kind) -> Request {
    let positions = input.key_positions();
    move |kind| {
        let shape = Shape::new(kind, input.level);
        let operand = |section: &Section| match section {
            Section::Element | Section::ReceivedElement => Operand::Bytes(&input.element),
            Section::Block => Operand::Bytes(&input.seed[32..]),
            Section::KeyPositions => Operand::Positions(&positions),
            Section::ErrorPositions => Operand::Positions(&positions[..shape.t]),
        };
        let operands: Vec<_> = kind.operands().iter().map(operand).collect();
        Request::new(shape, TAG, &operands)
    }
}

fn pack(stage: Stage<'_>) {
    let job = jobs(stage.input);
    stage.observe(|output| {
        Kind::ALL
            .iter()
            .for_each(|&kind| output.push(job(kind).bytes()))
    });
}

/// An intact result whose payload is secret.
fn result_of(shape: &Shape, secret: &[u8]) -> Vec<u8> {
    let payload_words = shape.result_bytes() / 8 - result::HEADER_WORDS - 1;
    let mut header = [0; result::HEADER_WORDS];
    for (field, value) in [
        (result::TAG, TAG),
        (result::KIND, shape.kind as u64),
        (result::STATUS, Status::Ok as u64),
        (result::LENGTH, payload_words as u64),
    ] {
        header[field.word] |= field.put(value);
    }
    let mut bytes = header.map(u64::to_le_bytes).concat();
    bytes.extend(secret.iter().cycle().take(8 * payload_words));
    bytes.extend(internals::checksum(&bytes).to_le_bytes());
    bytes
}

fn unpack(stage: Stage<'_>) {
    let requests = Vec::from_iter(Kind::ALL.iter().copied().map(jobs(stage.input)));
    let slots = Vec::from_iter(
        requests
            .iter()
            .map(|job| result_of(job.shape(), &stage.input.element)),
    );
    stage.observe(|output| {
        for (request, slot) in requests.iter().zip(&slots) {
            output.push(&request.parse_reply(slot).expect("it is intact").output);
        }
    });
}

fn check_inverse(stage: Stage<'_>) {
    let (level, positions) = (stage.input.level, stage.input.key_positions());
    let ring = level.ring();
    let [mut h0, mut inverse] = [(); 2].map(|()| vec![0; ring.element_len()]);
    ring.sparse_element(&positions[..level.key_weight()], &mut h0);
    let _ = ring.invert(&h0, &mut inverse);
    stage.observe(|output| {
        assert!(internals::is_inverse(level, &h0, &inverse));
        output.push(&inverse);
    });
}

fn check_key(stage: Stage<'_>) {
    let (input, positions) = (stage.input, stage.input.key_positions());
    stage.observe(|output| {
        assert!(internals::is_public_key(
            input.level,
            &positions,
            &input.public_key
        ));
        output.push(&positions[0].to_le_bytes());
    });
}

/// The frames that carry a seed over the serial link, each under its CRC.
fn frames(input: &Input) -> impl Iterator<Item = [u8; FRAME_BYTES]> {
    (0..).zip(input.seed.as_chunks().0).map(|(index, word)| {
        let command = Command {
            operation: Operation::WriteMemory,
            address: 8 * index,
            data: u64::from_le_bytes(*word),
        };
        command.encode(index).0
    })
}

fn frame(stage: Stage<'_>) {
    let input = stage.input;
    stage.observe(|output| frames(input).for_each(|frame| output.push(&frame)));
}

/// The third frame loses a byte, so the CRC also runs over windows that are no frame.
fn deframe(stage: Stage<'_>) {
    let mut stream = Vec::from_iter(frames(stage.input).flatten());
    stream.remove(2 * FRAME_BYTES + 9);
    stage.observe(|output| {
        let mut deframer = Deframer::default();
        let found = stream.iter().filter_map(|&byte| deframer.push(byte));
        let found = found.inspect(|(_, data)| output.push(&data.to_le_bytes()));
        assert_eq!(found.count(), stream.len() / FRAME_BYTES);
    });
}
