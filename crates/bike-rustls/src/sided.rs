//! Groups that know which side they are for, so that no server takes a fallback in place of BIKE.
//!
//! rustls ignores a server's order. It takes the ML-KEM groups, P-384, P-521 and X448 before any
//! BIKE group, and otherwise the client's first. But it shows the hello to the certificate resolver,
//! and then, in the same call, asks each group whether it is usable. So our resolver notes the hello
//! for its thread, and only the best group in common says yes.
//!
//! This fails closed. A fallback says yes only while rustls holds the very certificate that was
//! resolved for that hello. Under another resolver, on another thread or in a later handshake, it
//! says no.

use std::cell::RefCell;
use std::sync::{Arc, Weak};
use std::{fmt, ptr};

use rustls::crypto::{ActiveKeyExchange, CompletedKeyExchange, SupportedKxGroup};
use rustls::ffdhe_groups::FfdheGroup;
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use rustls::{Error, NamedGroup, ProtocolVersion, Side};

use crate::Group;

thread_local! {
    static LATEST_HELLO: RefCell<Option<Hello>> = const { RefCell::new(None) };
}

/// What a hello has in common with the server.
struct Hello {
    /// In the server's order.
    common: Vec<&'static Sided>,
    /// rustls is its only owner, and drops it when it has answered the hello.
    certificate: Weak<CertifiedKey>,
}

/// A group of one client's or one server's configuration.
pub(crate) struct Sided {
    pub(crate) group: &'static dyn SupportedKxGroup,
    pub(crate) side: Side,
}

impl Sided {
    fn is_bike(&self) -> bool {
        Group::from_code(self.name()).is_some()
    }

    /// Whether this is the best group for the hello that is being answered, if one is known.
    fn is_best(&self, version: ProtocolVersion) -> Option<bool> {
        let look = |hello: &RefCell<Option<Hello>>| {
            let hello = hello.borrow();
            let is_open = |hello: &&Hello| hello.certificate.strong_count() == 1;
            let mut common = hello.as_ref().filter(is_open)?.common.iter();
            let best = common.find(|other| other.group.usable_for_version(version));
            Some(best.is_some_and(|&best| ptr::eq(best, self)))
        };
        LATEST_HELLO.try_with(look).ok()?
    }
}

impl SupportedKxGroup for Sided {
    fn usable_for_version(&self, version: ProtocolVersion) -> bool {
        self.group.usable_for_version(version)
            && (self.side == Side::Client || self.is_best(version).unwrap_or(self.is_bike()))
    }

    /// Only a TLS 1.3 server calls this.
    fn start_and_complete(&self, client_share: &[u8]) -> Result<CompletedKeyExchange, Error> {
        if self.side == Side::Client && !self.is_bike() {
            let cause = "a client's fallback cannot serve: use bike_rustls::Builder::server";
            return Err(Error::General(cause.into()));
        }
        self.group.start_and_complete(client_share)
    }

    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        self.group.start()
    }

    fn ffdhe_group(&self) -> Option<FfdheGroup<'static>> {
        self.group.ffdhe_group()
    }

    fn name(&self) -> NamedGroup {
        self.group.name()
    }

    fn fips(&self) -> bool {
        self.group.fips()
    }
}

impl fmt::Debug for Sided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.group.fmt(f)
    }
}

/// The user's certificate resolver, which also shows each hello to the server's groups.
#[derive(Debug)]
pub(crate) struct NotingResolver {
    pub(crate) certificates: Arc<dyn ResolvesServerCert>,
    /// Best first.
    pub(crate) groups: &'static [Sided],
}

impl ResolvesServerCert for NotingResolver {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let offered = hello.named_groups().unwrap_or_default();
        let is_offered = |group: &&Sided| offered.contains(&group.name());
        let common = self.groups.iter().filter(is_offered).collect();
        let certificate = Arc::new(Arc::unwrap_or_clone(self.certificates.resolve(hello)?));
        let hello = Hello {
            common,
            certificate: Arc::downgrade(&certificate),
        };
        // A thread that is ending can note nothing, and so serves BIKE alone.
        let _ = LATEST_HELLO.try_with(|latest| latest.replace(Some(hello)));
        Some(certificate)
    }

    fn only_raw_public_keys(&self) -> bool {
        self.certificates.only_raw_public_keys()
    }
}
