//! The connection under TLS, which can hold the server's hello back.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, IoSlice, Read};
use std::ops::{ControlFlow, Deref, DerefMut};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::hello::{HelloReader, Share};

/// The connection that a [`Connector`](super::Connector) was given, to which it dereferences. After
/// the handshake it only passes bytes on.
pub struct Watched<IO> {
    io: IO,
    hello: Option<HelloReader>,
    /// While this is here, nothing can be read.
    share: Option<Share>,
    /// What was read with the end of the hello.
    held: VecDeque<u8>,
}

impl<IO> Watched<IO> {
    pub(super) fn new(io: IO) -> Self {
        Self {
            io,
            hello: None,
            share: None,
            held: VecDeque::new(),
        }
    }

    /// Once it has a share, reading is pending until that is taken. No waker is told.
    pub(super) fn holding_the_hello(io: IO) -> Self {
        let hello = Some(HelloReader::default());
        Self {
            hello,
            ..Self::new(io)
        }
    }

    pub(super) fn take_share(&mut self) -> Option<Share> {
        self.share.take()
    }

    /// A connection that sends early data is handed out before the hello has come.
    pub(super) fn stop_watching(&mut self) {
        self.hello = None;
    }

    /// The connection itself.
    pub fn into_inner(self) -> IO {
        self.io
    }
}

impl<IO: AsyncRead + Unpin> AsyncRead for Watched<IO> {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        if this.share.is_some() {
            return Poll::Pending;
        }
        if !this.held.is_empty() {
            let count = this.held.read(buffer.initialize_unfilled())?;
            buffer.advance(count);
            this.held.shrink_to_fit();
            return Poll::Ready(Ok(()));
        }

        let before = buffer.filled().len();
        ready!(Pin::new(&mut this.io).poll_read(context, buffer))?;
        let new = &buffer.filled()[before..];
        if let Some(ControlFlow::Break(share)) = this.hello.as_mut().map(|hello| hello.read(new)) {
            (this.hello, this.share) = (None, share);
        }
        if this.share.is_none() {
            return Poll::Ready(Ok(()));
        }
        this.held.extend(new);
        buffer.set_filled(before);
        Poll::Pending
    }
}

impl<IO: AsyncWrite + Unpin> AsyncWrite for Watched<IO> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.io).poll_write(context, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.io).poll_write_vectored(context, parts)
    }

    fn is_write_vectored(&self) -> bool {
        self.io.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_shutdown(context)
    }
}

impl<IO> Deref for Watched<IO> {
    type Target = IO;

    fn deref(&self) -> &IO {
        &self.io
    }
}

impl<IO> DerefMut for Watched<IO> {
    fn deref_mut(&mut self) -> &mut IO {
        &mut self.io
    }
}

impl<IO: fmt::Debug> fmt::Debug for Watched<IO> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.io.fmt(f)
    }
}
