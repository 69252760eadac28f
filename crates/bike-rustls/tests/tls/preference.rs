//! Which group wins where both sides have several.

use std::error::Error;
use std::net::Ipv4Addr;
use std::sync::{Arc, LazyLock};

use bike_rustls::{Builder, Group, WithClassicalHalf, WithFallbacks};
use bike_testkit::peers::Peers;
use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use rustls::HandshakeKind::{Full, FullWithHelloRetryRequest, Resumed};
use rustls::NamedGroup::{self, X25519, secp384r1};
use rustls::client::{
    ClientSessionMemoryCache, ClientSessionStore, KeyShareSelection, KeyShareSelector, Resumption,
};
use rustls::crypto::CryptoProvider;
use rustls::{ClientConfig, HandshakeKind, PeerIncompatible, ServerConfig};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::{TlsAcceptor, TlsConnector};

use crate::configs::{HOST, Identity, base_provider};

static IDENTITY: LazyLock<Identity> = LazyLock::new(|| Identity::new().unwrap());

const NONE_IN_COMMON: rustls::Error =
    rustls::Error::PeerIncompatible(PeerIncompatible::NoKxGroupsInCommon);

fn builder(bike: &[Group], fallbacks: &[NamedGroup]) -> Builder<WithFallbacks> {
    let builder = Builder::new().groups(bike.iter().copied());
    builder.fallbacks(fallbacks.iter().copied())
}

fn our_server(builder: Builder<WithFallbacks>) -> ServerConfig {
    (builder.server(base_provider(), |builder| IDENTITY.server(builder))).unwrap()
}

fn our_client(builder: Builder<WithFallbacks>) -> ClientConfig {
    (builder.client(base_provider(), |builder| IDENTITY.client(builder))).unwrap()
}

/// A provider with these groups in this order, as another library might have them.
fn foreign(names: &[NamedGroup]) -> Arc<CryptoProvider> {
    let bike = Builder::new().groups(Group::ALL.iter().copied());
    let mut provider = bike.build(base_provider()).unwrap();
    let mut known = [provider.kx_groups, base_provider().kx_groups].concat();
    known.extend([bike_rustls::X448, bike_rustls::SECP521R1]);
    let find = |&name| *known.iter().find(|group| group.name() == name).unwrap();
    provider.kx_groups = names.iter().map(find).collect();
    provider.into()
}

fn plain_server(provider: Arc<CryptoProvider>) -> ServerConfig {
    (IDENTITY.server(ServerConfig::builder_with_provider(provider))).unwrap()
}

fn plain_client(provider: Arc<CryptoProvider>) -> ClientConfig {
    (IDENTITY.client(ClientConfig::builder_with_provider(provider))).unwrap()
}

fn names(provider: &CryptoProvider) -> Vec<NamedGroup> {
    Vec::from_iter(provider.kx_groups.iter().map(|group| group.name()))
}

fn in_memory(
    client: &ClientConfig,
    server: &ServerConfig,
) -> Result<(NamedGroup, HandshakeKind), rustls::Error> {
    let mut peers = Peers::new(base_provider(), base_provider());
    (peers.client, peers.server) = (client.clone().into(), server.clone().into());
    peers.handshake().map_err(|failure| failure.error)
}

async fn over_tcp(client: ClientConfig, server: ServerConfig) -> Result<(), Box<dyn Error>> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let calling = TcpStream::connect(listener.local_addr()?).await?;
    let (called, _) = listener.accept().await?;
    calling.set_nodelay(true)?;
    called.set_nodelay(true)?;
    tokio::try_join!(
        TlsConnector::from(Arc::new(client)).connect(HOST.try_into()?, calling),
        TlsAcceptor::from(Arc::new(server)).accept(called),
    )?;
    Ok(())
}

async fn over_quic(client: ClientConfig, server: ServerConfig) -> Result<(), Box<dyn Error>> {
    let server = quinn::ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(server)?));
    let client = quinn::ClientConfig::new(Arc::new(QuicClientConfig::try_from(client)?));
    let loopback = (Ipv4Addr::LOCALHOST, 0).into();
    let listener = quinn::Endpoint::server(server, loopback)?;
    let caller = quinn::Endpoint::client(loopback)?;
    tokio::try_join!(
        caller.connect_with(client, listener.local_addr()?, HOST)?,
        async { listener.accept().await.unwrap().await },
    )?;
    Ok(())
}

/// Every order of every choice among the items, the empty one first.
fn orders<T: Copy>(items: &[T]) -> Vec<Vec<T>> {
    let starting_with = |first: usize| {
        let mut rest = items.to_vec();
        let first = rest.remove(first);
        (orders(&rest).into_iter()).map(move |tail| [vec![first], tail].concat())
    };
    let others = (0..items.len()).flat_map(starting_with);
    [Vec::new()].into_iter().chain(others).collect()
}

/// Checks that each server takes the first of its groups that each client has, and that this is a
/// BIKE group wherever they share one.
fn check_every_order(
    connect: impl AsyncFn(ClientConfig, ServerConfig) -> Result<(), Box<dyn Error>>,
) {
    // rustls ranks the first three equal, and the last above them.
    let (bike, curves) = ([Group::X25519BikeL1, Group::BikeL1], [X25519, secp384r1]);
    let mut builders = Vec::new();
    for bike in &orders(&bike)[1..] {
        builders.extend(orders(&curves).iter().map(|curves| builder(bike, curves)));
    }
    let servers = Vec::from_iter(builders.iter().cloned().map(our_server));
    let mut clients = Vec::from_iter(builders.into_iter().map(our_client));
    let any_order = orders(&[bike.map(NamedGroup::from), curves].concat());
    clients.extend(any_order[1..].iter().map(|all| plain_client(foreign(all))));
    assert_eq!((servers.len(), clients.len()), (20, 20 + 64));

    let is_bike = |name: &NamedGroup| Group::from_code(*name).is_some();
    for server in servers {
        for mut client in clients.iter().cloned() {
            let (offered, own) = (
                names(client.crypto_provider()),
                names(server.crypto_provider()),
            );
            let common = Vec::from_iter(own.iter().copied().filter(|name| offered.contains(name)));
            let sessions = Arc::new(ClientSessionMemoryCache::new(256));
            client.resumption = Resumption::store(sessions.clone());

            // A runtime's end frees the sockets of QUIC connections that are still closing.
            let mut runtime = tokio::runtime::Builder::new_current_thread();
            let runtime = runtime.enable_all().build().unwrap();
            let outcome = runtime.block_on(connect(client, server.clone()));
            let found = sessions.kx_hint(&HOST.try_into().unwrap());
            let case = format!("client {offered:?}, server {own:?}: {outcome:?}");
            assert_eq!(outcome.is_ok(), !common.is_empty(), "{case}");
            assert_eq!(found, common.first().copied(), "{case}");
            assert_eq!(
                found.iter().any(is_bike),
                common.iter().any(is_bike),
                "{case}"
            );
        }
    }
}

#[test]
fn peers_that_share_a_bike_group_use_one_in_every_order_over_tcp() {
    check_every_order(over_tcp);
}

#[test]
fn peers_that_share_a_bike_group_use_one_in_every_order_over_quic() {
    check_every_order(over_quic);
}

#[test]
fn every_group_wins_over_all_the_providers_own() {
    let own = names(&base_provider());
    for &group in Group::ALL {
        let ours = Builder::new().groups([group]).keep_all();
        let (client, server) = (our_client(ours.clone()), our_server(ours));
        assert_eq!(in_memory(&client, &server), Ok((group.into(), Full)));

        let bike_last = plain_client(foreign(&[own.clone(), vec![group.into()]].concat()));
        let expected = (group.into(), FullWithHelloRetryRequest);
        assert_eq!(in_memory(&bike_last, &server), Ok(expected));

        let without_bike = plain_client(base_provider().into());
        assert_eq!(in_memory(&without_bike, &server).unwrap().0, own[0]);
    }
}

#[test]
fn a_server_that_cannot_see_the_hello_takes_no_fallback() {
    let ours = Builder::new().keep_all();
    let (with_bike, server) = (our_client(ours.clone()), our_server(ours));
    let without_bike = plain_client(foreign(&[secp384r1]));

    let rebuilt = plain_server(server.crypto_provider().clone());
    let mut replaced = server.clone();
    replaced.cert_resolver = rebuilt.cert_resolver.clone();
    for blind in [rebuilt, replaced] {
        // This thread's latest hello is one that was rightly given a fallback.
        assert_eq!(in_memory(&without_bike, &server).unwrap().0, secp384r1);
        let (group, _) = in_memory(&with_bike, &blind).unwrap();
        assert_eq!(group, Group::P384BikeL3.into());
        assert_eq!(in_memory(&without_bike, &blind), Err(NONE_IN_COMMON));
    }
}

#[test]
fn a_server_made_from_a_clients_provider_takes_no_fallback() {
    let client = our_client(Builder::new().keep_all());
    let server = plain_server(client.crypto_provider().clone());
    let error = in_memory(&client, &server).unwrap_err().to_string();
    assert!(
        error.ends_with("use bike_rustls::Builder::server"),
        "{error}"
    );
}

#[test]
fn a_wrong_configuration_names_its_cause() {
    let (ours, base) = (|| Builder::new().keep_all(), base_provider);
    let other =
        "the configuration has another provider: make it from the builder that is passed in";
    let client = ours().client(base(), |_| Ok(plain_client(base().into())));
    assert_eq!(client.unwrap_err().to_string(), other);
    let server = ours().server(base(), |_| Ok(plain_server(base().into())));
    assert_eq!(server.unwrap_err().to_string(), other);

    let lacking = ours().fallbacks([NamedGroup::FFDHE2048]);
    let server = lacking.server(base(), |builder| IDENTITY.server(builder));
    assert_eq!(
        server.unwrap_err().to_string(),
        "the fallback FFDHE2048 is not among the provider's key-exchange groups"
    );
}

#[test]
fn a_client_of_tls_1_2_gets_a_fallback_or_nothing_though_it_lists_bike() {
    let mut provider = Arc::unwrap_or_clone(foreign(&[Group::BikeL1.into(), X25519]));
    (provider.cipher_suites).retain(|suite| suite.tls13().is_none());
    provider.kx_groups[0] = &ListedInTls12;
    let client = plain_client(provider.into());
    for (fallbacks, expected) in [
        (&[X25519][..], Ok((X25519, Full))),
        (&[], Err(NONE_IN_COMMON)),
    ] {
        let server = our_server(builder(&[Group::BikeL1], fallbacks));
        assert_eq!(in_memory(&client, &server), expected);
    }
}

/// `bikel1` in a client that lists it whatever its version. Ours would leave it out of the hello.
#[derive(Debug)]
struct ListedInTls12;

impl rustls::crypto::SupportedKxGroup for ListedInTls12 {
    fn start(&self) -> Result<Box<dyn rustls::crypto::ActiveKeyExchange>, rustls::Error> {
        panic!("the server chose BIKE in TLS 1.2");
    }

    fn name(&self) -> NamedGroup {
        Group::BikeL1.into()
    }
}

#[test]
fn a_session_from_a_fallback_is_resumed_under_bike() {
    let ours = builder(&[Group::BikeL1], &[X25519]);
    let (client, server) = (our_client(ours.clone()), our_server(ours));
    let mut before_bike = plain_server(foreign(&[X25519]));
    before_bike.session_storage = server.session_storage.clone();
    assert_eq!(in_memory(&client, &before_bike).unwrap().0, X25519);
    assert_eq!(
        in_memory(&client, &server),
        Ok((Group::BikeL1.into(), Resumed))
    );
}

#[test]
fn a_client_sends_a_bike_share_whatever_the_server_took_last_time() {
    let groups = foreign(&[
        Group::P384BikeL3.into(),
        Group::BikeL1.into(),
        X25519,
        secp384r1,
    ]);
    for (last_time, shares) in [
        (None, &[0, 3][..]),
        (Some(0), &[0, 3]),
        (Some(1), &[1]),
        (Some(2), &[0, 2, 3]),
    ] {
        let expected =
            (shares.iter().copied()).fold(KeyShareSelection::new(), |all, i| all.with(i));
        let found = WithClassicalHalf.select_key_shares(last_time, &groups.kx_groups);
        assert_eq!(found, expected, "after {last_time:?}");
    }
}

#[test]
fn a_hybrids_classical_half_saves_a_round_trip() {
    for (hybrid, curve) in [
        (Group::P256BikeL1, NamedGroup::secp256r1),
        (Group::X25519BikeL1, X25519),
        (Group::P384BikeL3, secp384r1),
        (Group::X448BikeL3, NamedGroup::X448),
        (Group::P521BikeL5, NamedGroup::secp521r1),
    ] {
        let client = our_client(builder(&[hybrid], &[curve]));
        let server = plain_server(foreign(&[curve]));
        assert_eq!(in_memory(&client, &server), Ok((curve, Full)));
    }
}
