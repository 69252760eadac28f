//! A client's handshake on tokio that holds no worker while a board decodes.
//!
//! rustls asks for the secret inside a call, which cannot wait. So the server's hello is read first:
//! `stream` holds it back from rustls, `hello` finds the ciphertext in it, the board's future is
//! awaited, and `keys` keeps the secret until rustls asks.

mod hello;
mod stream;

use std::future::poll_fn;
use std::ops::{ControlFlow, Deref};
use std::pin::Pin;
use std::sync::Arc;
use std::task::Poll;
use std::{fmt, io};

use bike_fpga::Fpga;
use rustls::ClientConfig;
use rustls::pki_types::ServerName;
pub use stream::Watched;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

use crate::exchange::parse_server_share;
use crate::keys::Keys;

/// Takes the place of [`TlsConnector`], so that many handshakes on one worker share a board's batches.
///
/// ```no_run
/// # async fn connect(config: std::sync::Arc<rustls::ClientConfig>) -> Result<(), Box<dyn std::error::Error>> {
/// let connector = bike_rustls::Connector::from(config);
/// let socket = tokio::net::TcpStream::connect("localhost:443").await?;
/// let stream = connector.connect("localhost".try_into()?, socket).await?;
/// # Ok(())
/// # }
/// ```
///
/// It uses the [installed](bike_fpga::install) boards, by their routing, and starts no thread. With
/// none it only passes its calls on. A handshake's key comes from the pool or is made on the CPU, since
/// rustls cannot wait for that either.
#[derive(Clone)]
pub struct Connector {
    plain: TlsConnector,
    boards: Option<Arc<dyn Deref<Target = Fpga> + Send + Sync>>,
}

impl From<TlsConnector> for Connector {
    fn from(plain: TlsConnector) -> Self {
        Self {
            plain,
            boards: None,
        }
    }
}

impl From<Arc<ClientConfig>> for Connector {
    fn from(config: Arc<ClientConfig>) -> Self {
        TlsConnector::from(config).into()
    }
}

impl Connector {
    /// Uses these boards, such as an `Arc<Fpga>`, in place of the installed ones.
    #[must_use]
    pub fn with_boards(
        mut self,
        boards: impl Deref<Target = Fpga> + Send + Sync + 'static,
    ) -> Self {
        self.boards = Some(Arc::new(boards));
        self
    }

    /// Shakes hands with the server `name` over `io`. Dropping the future withdraws its job from the
    /// board, and wipes its key.
    ///
    /// # Errors
    ///
    /// Those of [`TlsConnector::connect`]. A board's fault is none: the CPU takes over.
    pub fn connect<IO: AsyncRead + AsyncWrite + Unpin>(
        &self,
        name: ServerName<'static>,
        io: IO,
    ) -> impl Future<Output = io::Result<TlsStream<Watched<IO>>>> + use<IO> {
        let Self { plain, boards } = self.clone();
        async move {
            match (boards.as_ref().map(|boards| &***boards)).or(Fpga::installed()) {
                Some(fpga) => connect_on(fpga, &plain, name, io).await,
                None => plain.connect(name, Watched::new(io)).await,
            }
        }
    }
}

async fn connect_on<IO: AsyncRead + AsyncWrite + Unpin>(
    fpga: &Fpga,
    plain: &TlsConnector,
    name: ServerName<'static>,
    io: IO,
) -> io::Result<TlsStream<Watched<IO>>> {
    let keys = Keys::default();
    let mut handshake = keys.lend(|| plain.connect(name, Watched::holding_the_hello(io)));
    let first_part = poll_fn(|context| {
        // A server that asks for another share makes rustls start a new exchange in here.
        match keys.lend(|| Pin::new(&mut handshake).poll(context)) {
            Poll::Ready(ending) => Poll::Ready(ControlFlow::Break(ending)),
            Poll::Pending => (handshake.get_mut().and_then(Watched::take_share))
                .map_or(Poll::Pending, |share| {
                    Poll::Ready(ControlFlow::Continue(share))
                }),
        }
    });
    let share = match first_part.await {
        ControlFlow::Continue(share) => share,
        ControlFlow::Break(ending) => {
            let mut stream = ending?;
            stream.get_mut().0.stop_watching();
            return Ok(stream);
        }
    };
    // Refusing a share is left to rustls.
    if let Ok((_, ciphertext)) = parse_server_share(share.group, &share.bytes) {
        keys.decapsulate(fpga, share.group, ciphertext).await;
    }
    handshake.await
}

impl fmt::Debug for Connector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Connector").finish_non_exhaustive()
    }
}
