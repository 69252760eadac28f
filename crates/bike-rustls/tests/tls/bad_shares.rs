//! Peers that send a wrong share in an otherwise correct hello.

use std::fmt;

use bike_rustls::{Group, Level};
use bike_testkit::peers::{Peers, provider};
use rustls::crypto::{ActiveKeyExchange, CompletedKeyExchange, SharedSecret, SupportedKxGroup};
use rustls::{Error, NamedGroup, PeerMisbehaved, Side};

const SIDES: [Side; 2] = [Side::Client, Side::Server];
const HYBRIDS: [Group; 5] = [
    Group::P256BikeL1,
    Group::X25519BikeL1,
    Group::P384BikeL3,
    Group::X448BikeL3,
    Group::P521BikeL5,
];

/// A record with a fatal `illegal_parameter` alert.
const ALERT: [u8; 7] = [21, 3, 3, 0, 2, 2, 47];

type Damage = dyn Fn(&mut Vec<u8>) + Send + Sync;

/// A group that damages each share that it sends.
struct Damaging {
    honest: &'static dyn SupportedKxGroup,
    damage: Box<Damage>,
}

impl fmt::Debug for Damaging {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.honest.fmt(f)
    }
}

impl SupportedKxGroup for Damaging {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        let honest = self.honest.start()?;
        let mut share = honest.pub_key().to_vec();
        (self.damage)(&mut share);
        Ok(Box::new(Damaged { honest, share }))
    }

    fn start_and_complete(&self, client_share: &[u8]) -> Result<CompletedKeyExchange, Error> {
        let mut completed = self.honest.start_and_complete(client_share)?;
        (self.damage)(&mut completed.pub_key);
        Ok(completed)
    }

    fn name(&self) -> NamedGroup {
        self.honest.name()
    }
}

struct Damaged {
    honest: Box<dyn ActiveKeyExchange>,
    share: Vec<u8>,
}

impl ActiveKeyExchange for Damaged {
    fn complete(self: Box<Self>, server_share: &[u8]) -> Result<SharedSecret, Error> {
        self.honest.complete(server_share)
    }

    fn pub_key(&self) -> &[u8] {
        &self.share
    }

    fn group(&self) -> NamedGroup {
        self.honest.group()
    }
}

fn peers(
    group: Group,
    sender: Side,
    damage: impl Fn(&mut Vec<u8>) + Send + Sync + 'static,
) -> Peers {
    let mut faulty = provider(group);
    faulty.kx_groups[0] = Box::leak(Box::new(Damaging {
        honest: faulty.kx_groups[0],
        damage: Box::new(damage),
    }));
    match sender {
        Side::Client => Peers::new(faulty, provider(group)),
        Side::Server => Peers::new(provider(group), faulty),
    }
}

/// The length of the BIKE half of what `sender` sends.
fn bike_len(level: Level, sender: Side) -> usize {
    match sender {
        Side::Client => level.public_key_len(),
        Side::Server => level.ciphertext_len(),
    }
}

#[track_caller]
fn assert_alert(peers: &Peers, sender: Side) {
    let failure = peers.in_memory().unwrap_err();
    assert_ne!(failure.side, sender);
    assert_eq!(failure.error, PeerMisbehaved::InvalidKeyShare.into());
    assert_eq!(failure.last_words, ALERT);
}

/// Checks that the share was accepted, and that the first encrypted record was not.
#[track_caller]
fn assert_bad_record(peers: &Peers) {
    let failure = peers.in_memory().unwrap_err();
    assert_eq!(failure.side, Side::Client);
    assert_eq!(failure.error, Error::DecryptError);
}

#[test]
fn a_truncated_or_oversized_share_ends_in_an_alert() {
    let damages: [fn(&mut Vec<u8>); 5] = [
        |share| share.truncate(1),
        |share| share.truncate(32),
        |share| share.truncate(share.len() - 1),
        |share| share.push(0),
        |share| share.resize(60_000, 0),
    ];
    for &group in Group::ALL {
        for sender in SIDES {
            for damage in damages {
                assert_alert(&peers(group, sender, damage), sender);
            }
        }
    }
}

#[test]
fn a_share_of_another_level_ends_in_an_alert() {
    for &group in Group::ALL {
        for sender in SIDES {
            for other in Level::ALL
                .into_iter()
                .filter(|&level| level != group.level())
            {
                let replace = move |share: &mut Vec<u8>| {
                    share.truncate(share.len() - bike_len(group.level(), sender));
                    share.extend(vec![1; bike_len(other, sender)]);
                };
                assert_alert(&peers(group, sender, replace), sender);
            }
        }
    }
}

#[test]
fn a_public_key_with_an_unused_bit_set_ends_in_an_alert() {
    for &group in Group::ALL {
        let set_last_bit = |share: &mut Vec<u8>| *share.last_mut().unwrap() |= 0x80;
        assert_alert(&peers(group, Side::Client, set_last_bit), Side::Client);
    }
}

#[test]
fn a_public_key_of_even_weight_ends_in_an_alert() {
    for &group in Group::ALL {
        let flip_a_bit = |share: &mut Vec<u8>| share[1000] ^= 1;
        let zero_key = move |share: &mut Vec<u8>| {
            let point_len = share.len() - group.level().public_key_len();
            share[point_len..].fill(0);
        };
        assert_alert(&peers(group, Side::Client, flip_a_bit), Side::Client);
        assert_alert(&peers(group, Side::Client, zero_key), Side::Client);
    }
}

#[test]
fn an_invalid_point_ends_in_an_alert() {
    for group in HYBRIDS {
        for sender in SIDES {
            let zero_point = move |share: &mut Vec<u8>| {
                let point_len = share.len() - bike_len(group.level(), sender);
                // A NIST point has an odd length, and keeps its first byte, which gives its form.
                share[point_len % 2..point_len].fill(0);
            };
            assert_alert(&peers(group, sender, zero_point), sender);
        }
    }
}

#[test]
fn a_corrupted_key_or_ciphertext_shows_only_when_a_record_fails_to_decrypt() {
    // Counted from the end: in the key or c0; in c0's unused bits; in c1. Two flips keep a
    // key's weight odd.
    let flips = [
        (Side::Client, 1000),
        (Side::Server, 1000),
        (Side::Server, 33),
        (Side::Server, 1),
    ];
    for &group in Group::ALL {
        for (sender, from_end) in flips {
            assert_bad_record(&peers(group, sender, move |share| {
                let index = share.len() - from_end;
                share[index] ^= 0xc0;
            }));
        }
    }
}
