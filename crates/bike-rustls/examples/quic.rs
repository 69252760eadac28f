//! A quinn client and server on loopback. Both keep fallbacks, and still agree on BIKE.
//!
//! Usage: `cargo run --release -p bike-rustls --example quic`

#[path = "common/configs.rs"]
mod configs;

use std::error::Error;
use std::net::Ipv4Addr;
use std::sync::Arc;

use bike_rustls::{Builder, Group};
use configs::{HOST, Identity, base_provider};
use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::{Connection, Endpoint};
use rustls::client::{ClientSessionMemoryCache, ClientSessionStore, Resumption};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The most bytes that either side reads.
const LIMIT: usize = 1024;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    let (group, reply) = exchange().await?;
    println!("negotiated {group}");
    println!("the server replied: {reply}");
    Ok(())
}

async fn exchange() -> Outcome<(Group, String)> {
    let identity = Identity::new()?;
    let bike = Builder::new().keep_all();
    let server = (bike.clone()).server(base_provider(), |builder| identity.server(builder))?;
    let mut client = bike.client(base_provider(), |builder| identity.client(builder))?;

    // quinn does not tell the group, but rustls notes it in a client's session store.
    let sessions = Arc::new(ClientSessionMemoryCache::new(256));
    client.resumption = Resumption::store(sessions.clone());

    // quinn's shortcuts, such as `with_single_cert`, would connect without BIKE.
    let server = quinn::ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(server)?));
    let client = quinn::ClientConfig::new(Arc::new(QuicClientConfig::try_from(client)?));

    let loopback = (Ipv4Addr::LOCALHOST, 0).into();
    let (listener, caller) = (
        Endpoint::server(server, loopback)?,
        Endpoint::client(loopback)?,
    );
    let connecting = caller.connect_with(client, listener.local_addr()?, HOST)?;
    let (reply, ()) = tokio::try_join!(async { ask(connecting.await?).await }, answer(&listener))?;

    let group = sessions
        .kx_hint(&HOST.try_into()?)
        .and_then(Group::from_code);
    Ok((group.ok_or("the group is not BIKE's")?, reply))
}

async fn ask(connection: Connection) -> Outcome<String> {
    let (mut send, mut receive) = connection.open_bi().await?;
    send.write_all(b"hello").await?;
    send.finish()?;
    Ok(String::from_utf8(receive.read_to_end(LIMIT).await?)?)
}

async fn answer(listener: &Endpoint) -> Outcome<()> {
    let incoming = listener.accept().await.ok_or("the endpoint is closed")?;
    let connection = incoming.await?;
    let (mut send, mut receive) = connection.accept_bi().await?;
    send.write_all(&receive.read_to_end(LIMIT).await?).await?;
    send.write_all(b" to you too").await?;
    send.finish()?;
    connection.closed().await;
    Ok(())
}

#[tokio::test]
async fn both_sides_agree_on_bike_and_carry_data() {
    let (group, reply) = exchange().await.unwrap();
    assert_eq!((group, &*reply), (Group::P384BikeL3, "hello to you too"));
}
