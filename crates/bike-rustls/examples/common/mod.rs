//! A tokio client and server that exchange a message over loopback.

mod configs;

use std::error::Error;
use std::net::{Ipv4Addr, SocketAddr};
use std::process::ExitCode;
use std::sync::Arc;

#[cfg(feature = "tokio")]
use bike_rustls::Connector;
use bike_rustls::{Builder, Group};
use configs::Identity;
use rustls::{ClientConfig, ServerConfig};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
#[cfg(not(feature = "tokio"))]
use tokio_rustls::TlsConnector as Connector;

type Outcome = Result<(), Box<dyn Error>>;

/// Runs both sides with the group that the first argument names, or else the default.
pub async fn run() -> ExitCode {
    match exchange().await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn exchange() -> Outcome {
    let group = match std::env::args_os().nth(1) {
        Some(name) => name.to_string_lossy().parse()?,
        None => Group::default(),
    };

    // This is all that BIKE needs. The rest is ordinary rustls.
    let provider = Builder::new()
        .groups([group])
        .build(configs::base_provider())?;

    let (identity, provider) = (Identity::new()?, Arc::new(provider));
    let client_config = identity.client(ClientConfig::builder_with_provider(provider.clone()))?;
    let server_config = identity.server(ServerConfig::builder_with_provider(provider))?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    tokio::try_join!(
        client(Arc::new(client_config).into(), listener.local_addr()?),
        server(Arc::new(server_config).into(), listener),
    )?;
    Ok(())
}

/// The two connectors differ only if a board is installed.
async fn client(connector: Connector, address: SocketAddr) -> Outcome {
    let socket = TcpStream::connect(address).await?;
    let mut stream = connector.connect(configs::HOST.try_into()?, socket).await?;
    let group = Group::negotiated(stream.get_ref().1).ok_or("the group is not BIKE's")?;
    println!("negotiated {group}");

    stream.write_all(b"hello").await?;
    stream.shutdown().await?;
    let mut reply = String::new();
    stream.read_to_string(&mut reply).await?;
    println!("the server replied: {reply}");
    Ok(())
}

async fn server(acceptor: TlsAcceptor, listener: TcpListener) -> Outcome {
    let (socket, _) = listener.accept().await?;
    let mut stream = acceptor.accept(socket).await?;

    let mut request = String::new();
    stream.read_to_string(&mut request).await?;
    let reply = format!("{request} to you too");
    stream.write_all(reply.as_bytes()).await?;
    Ok(stream.shutdown().await?)
}
