//! Which group is offered, chosen and refused.

use std::sync::Arc;

use bike_rustls::{Builder, Group, KeyPool, Level};
use bike_testkit::in_smallest_thread;
use bike_testkit::peers::{Peers, base_provider, provider};
use rustls::PeerIncompatible;
use rustls::crypto::aws_lc_rs::kx_group::X25519;

#[test]
fn every_group_carries_data_over_loopback() {
    for &group in Group::ALL {
        let peers = Peers::new(provider(group), provider(group));
        assert_eq!(peers.over_loopback().unwrap(), group.into());
    }
}

#[test]
fn every_handshake_fits_the_smallest_thread() {
    for &group in Group::ALL {
        in_smallest_thread(move || {
            let peers = Peers::new(provider(group), provider(group));
            assert_eq!(peers.in_memory().unwrap(), group.into());
        });
    }
}

#[test]
fn code_points_and_lengths_are_those_of_oqs_provider() {
    // The name, the code point, and the lengths of the two shares and the secret.
    let table = [
        ("bikel1", 65040, [1541, 1573, 32]),
        ("p256_bikel1", 65041, [1606, 1638, 64]),
        ("x25519_bikel1", 65042, [1573, 1605, 64]),
        ("bikel3", 65043, [3083, 3115, 32]),
        ("p384_bikel3", 65044, [3180, 3212, 80]),
        ("x448_bikel3", 65045, [3139, 3171, 88]),
        ("bikel5", 65046, [5122, 5154, 32]),
        ("p521_bikel5", 65047, [5255, 5287, 98]),
    ];
    for (name, code_point, lengths) in table {
        let group: Group = name.parse().unwrap();
        assert_eq!(group.to_string(), name);
        let exchange = provider(group).kx_groups[0];
        assert_eq!(u16::from(exchange.name()), code_point);
        let client = exchange.start().unwrap();
        let server = exchange.start_and_complete(client.pub_key()).unwrap();
        let parts = [
            client.pub_key(),
            &server.pub_key,
            server.secret.secret_bytes(),
        ];
        assert_eq!(parts.map(<[u8]>::len), lengths);
    }
}

#[test]
fn the_default_is_the_hybrid_and_refuses_a_peer_without_it() {
    let default = || bike_rustls::provider(base_provider()).unwrap();
    let group = Peers::new(default(), default()).in_memory().unwrap();
    assert_eq!(group, Group::P384BikeL3.into());
    for (client, server) in [(default(), base_provider()), (base_provider(), default())] {
        let failure = Peers::new(client, server).in_memory().unwrap_err();
        assert_eq!(failure.error, PeerIncompatible::NoKxGroupsInCommon.into());
    }
}

#[test]
fn a_group_that_is_named_twice_is_offered_once() {
    let twice = Builder::new().groups([Group::BikeL1, Group::P384BikeL3, Group::BikeL1]);
    assert_eq!(twice.build(base_provider()).unwrap().kx_groups.len(), 2);
}

#[test]
fn every_handshake_has_a_new_key() {
    let exchange = provider(Group::BikeL1).kx_groups[0];
    let [first, second] = [(); 2].map(|()| exchange.start().unwrap());
    assert_ne!(first.pub_key(), second.pub_key());
}

#[test]
fn only_a_client_of_its_level_takes_keys_from_a_pool() {
    // A closed pool counts every request as a miss.
    let pool = Arc::new(KeyPool::new(Level::L1, 1).unwrap());
    pool.close();
    for (groups, requests) in [
        ([Group::BikeL3, Group::BikeL1], 0),
        ([Group::X25519BikeL1, Group::BikeL3], 1),
    ] {
        let builder = Builder::new().groups(groups).key_pool(pool.clone());
        let provider = builder.build(base_provider()).unwrap();
        Peers::new(provider.clone(), provider).in_memory().unwrap();
        assert_eq!(pool.misses(), requests);
    }
}

#[test]
fn names_are_read_as_people_write_them() {
    let group: Group = " X25519_BIKEL1\r\n".parse().unwrap();
    assert_eq!(group, Group::X25519BikeL1);
    assert_eq!(
        "bike3".parse::<Group>().unwrap_err().to_string(),
        "unknown group \"bike3\": expected one of bikel1, p256_bikel1, x25519_bikel1, bikel3, \
         p384_bikel3, x448_bikel3, bikel5, p521_bikel5"
    );
}

#[test]
fn a_wrong_configuration_names_its_cause() {
    let pool = |level| KeyPool::new(level, 1).unwrap();
    let cases = [
        (Builder::new().groups([]), "no group was chosen".to_owned()),
        (
            Builder::new(),
            "p384_bikel3 needs secp384r1, which is not among the provider's key-exchange groups"
                .to_owned(),
        ),
        (
            Builder::new().key_pool(pool(Level::L1)),
            format!("no chosen group would use the key pool for {}", Level::L1),
        ),
        (
            Builder::new()
                .key_pool(pool(Level::L3))
                .key_pool(pool(Level::L3)),
            format!("no chosen group would use the key pool for {}", Level::L3),
        ),
    ];
    for (builder, expected) in cases {
        let mut base = base_provider();
        base.kx_groups = vec![X25519];
        assert_eq!(builder.build(base).unwrap_err().to_string(), expected);
    }
}
