//! The keys as the crate `age` wants them.

use std::collections::HashSet;
use std::{io, slice};

use age::secrecy::ExposeSecret;
use age::{DecryptError, EncryptError};
use age_core::format::{FileKey, Stanza};
use bike_core::SysRng;
use bike_core::rand_core::UnwrapErr;

use crate::{Identity, Recipient, stanza};

impl age::Recipient for Recipient {
    fn wrap_file_key(
        &self,
        file_key: &FileKey,
    ) -> Result<(Vec<Stanza>, HashSet<String>), EncryptError> {
        let stanza = Stanza {
            tag: stanza::TAG.into(),
            args: Vec::new(),
            body: stanza::wrap(&self.0, file_key.expose_secret(), &mut UnwrapErr(SysRng)),
        };
        Ok((vec![stanza], HashSet::from([stanza::LABEL.into()])))
    }
}

/// A malformed stanza gives `DecryptError::Io` around an [`Error`](crate::Error), since
/// `InvalidHeader` could not name the cause.
impl age::Identity for Identity {
    fn unwrap_stanza(&self, stanza: &Stanza) -> Option<Result<FileKey, DecryptError>> {
        self.unwrap_stanzas(slice::from_ref(stanza))
    }

    fn unwrap_stanzas(&self, stanzas: &[Stanza]) -> Option<Result<FileKey, DecryptError>> {
        let parts = stanzas
            .iter()
            .map(|Stanza { tag, args, body }| (&**tag, &**args, &**body));
        match stanza::unwrap(slice::from_ref(&self.0), parts) {
            Ok(file_key) => file_key.map(FileKey::new).map(Ok),
            Err((_, flaw)) => Some(Err(io::Error::new(io::ErrorKind::InvalidData, flaw).into())),
        }
    }
}
