//! A client and a server, joined in memory or over loopback.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use bike_rustls::{Builder, Connector, Group};
use rustls::client::Resumption;
use rustls::crypto::CryptoProvider;
use rustls::{
    ClientConfig, ClientConnection, Connection, HandshakeKind, NamedGroup, RootCertStore,
    ServerConfig, ServerConnection, Stream,
};
use tokio_rustls::TlsAcceptor;

/// The name in the server's certificate.
pub const HOST: &str = "localhost";

/// The provider that BIKE is added to.
pub fn base_provider() -> CryptoProvider {
    rustls::crypto::aws_lc_rs::default_provider()
}

/// A provider with this group alone.
pub fn provider(group: Group) -> CryptoProvider {
    let builder = Builder::new().groups([group]);
    builder.build(base_provider()).unwrap()
}

/// A client and a server. Every handshake is a full one.
pub struct Peers {
    /// The client's configuration.
    pub client: Arc<ClientConfig>,
    /// The server's configuration.
    pub server: Arc<ServerConfig>,
}

/// How a handshake in memory failed.
#[derive(Debug)]
pub struct Failure {
    /// The side that gave up first.
    pub side: rustls::Side,
    /// Its reason.
    pub error: rustls::Error,
    /// The bytes that it then sent.
    pub last_words: Vec<u8>,
}

impl Peers {
    /// Makes a certificate, and configures both sides.
    pub fn new(client: CryptoProvider, server: CryptoProvider) -> Self {
        let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ED25519).unwrap();
        let names = rcgen::CertificateParams::new([HOST.to_owned()]).unwrap();
        let certificate = names.self_signed(&key).unwrap().der().clone();
        let mut roots = RootCertStore::empty();
        roots.add(certificate.clone()).unwrap();

        let mut client = ClientConfig::builder_with_provider(client.into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_root_certificates(roots)
            .with_no_client_auth();
        client.resumption = Resumption::disabled();
        let mut server = ServerConfig::builder_with_provider(server.into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![certificate], key.into())
            .unwrap();
        server.send_tls13_tickets = 0;
        Self {
            client: client.into(),
            server: server.into(),
        }
    }

    fn new_client(&self) -> ClientConnection {
        ClientConnection::new(self.client.clone(), HOST.try_into().unwrap()).unwrap()
    }

    /// Shakes hands in memory, and returns the group.
    pub fn in_memory(&self) -> Result<NamedGroup, Failure> {
        Ok(self.handshake()?.0)
    }

    /// Shakes hands in memory, and returns the group and how it went.
    pub fn handshake(&self) -> Result<(NamedGroup, HandshakeKind), Failure> {
        let mut client = Connection::from(self.new_client());
        let mut sent = sent_by(&mut client);
        let mut server = Connection::from(ServerConnection::new(self.server.clone()).unwrap());
        while client.is_handshaking() || server.is_handshaking() {
            assert!(!sent.is_empty(), "the handshake has stalled");
            deliver(&sent, &mut server)?;
            deliver(&sent_by(&mut server), &mut client)?;
            sent = sent_by(&mut client);
        }
        let group = client.negotiated_key_exchange_group().unwrap().name();
        Ok((group, client.handshake_kind().unwrap()))
    }

    /// Shakes hands as futures, over a pipe that holds `capacity` bytes, and returns the group.
    pub fn on_tokio(
        &self,
        connector: &Connector,
        capacity: usize,
    ) -> impl Future<Output = io::Result<NamedGroup>> + use<> {
        let (near, far) = tokio::io::duplex(capacity);
        let client = connector.connect(HOST.try_into().unwrap(), near);
        let server = TlsAcceptor::from(self.server.clone()).accept(far);
        async {
            let (client, _) = tokio::try_join!(client, server)?;
            Ok(client
                .get_ref()
                .1
                .negotiated_key_exchange_group()
                .unwrap()
                .name())
        }
    }

    /// Shakes hands over a socket, has the server echo a few records, and returns the group.
    pub fn over_loopback(&self) -> io::Result<NamedGroup> {
        let message = Vec::from_iter((0..=250).cycle().take(40_000));
        let mut client = self.new_client();
        let mut server = ServerConnection::new(self.server.clone()).unwrap();
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let address = listener.local_addr()?;
        let [mut request, mut reply] = [(); 2].map(|()| vec![0; message.len()]);

        thread::scope(|scope| {
            let mut socket = TcpStream::connect(address)?;
            let echo = scope.spawn(|| {
                let (mut socket, _) = listener.accept()?;
                let mut stream = Stream::new(&mut server, &mut socket);
                stream.read_exact(&mut request)?;
                stream.write_all(&request)?;
                stream.flush()
            });
            let mut stream = Stream::new(&mut client, &mut socket);
            stream.write_all(&message)?;
            stream.read_exact(&mut reply)?;
            echo.join().unwrap()
        })?;

        assert!(reply == message, "the echo differs");
        let [group, servers] =
            [&**client, &**server].map(|side| side.negotiated_key_exchange_group().unwrap().name());
        assert_eq!(group, servers);
        Ok(group)
    }
}

fn sent_by(sender: &mut Connection) -> Vec<u8> {
    let mut wire = Vec::new();
    while sender.wants_write() {
        sender.write_tls(&mut wire).unwrap();
    }
    wire
}

fn deliver(mut wire: &[u8], receiver: &mut Connection) -> Result<(), Failure> {
    while !wire.is_empty() {
        receiver.read_tls(&mut wire).unwrap();
        if let Err(error) = receiver.process_new_packets() {
            return Err(Failure {
                side: match receiver {
                    Connection::Client(_) => rustls::Side::Client,
                    Connection::Server(_) => rustls::Side::Server,
                },
                error,
                last_words: sent_by(receiver),
            });
        }
    }
    Ok(())
}
