//! What age asks of a plugin: to wrap file keys for recipients, and to unwrap them with identities.

use std::collections::{HashMap, HashSet};
use std::io;

use age_plugin::identity::{self, IdentityPluginV1};
use age_plugin::recipient::{self, RecipientPluginV1};
use age_plugin::{Callbacks, PluginHandler};
use age_plugin_bike::{Error, stanza};
use bike_core::SysRng;
use bike_core::rand_core::UnwrapErr;
use bike_hybrid::{DecapsulationKey, EncapsulationKey};
use plugin_core::format::{FileKey, Stanza};
use plugin_core::secrecy::ExposeSecret;

/// The keys that age has handed over.
#[derive(Default)]
pub struct Plugin {
    recipients: Vec<EncapsulationKey>,
    identities: Vec<DecapsulationKey>,
}

/// Reads a key whose prefix names this plugin, or gives the message for age to show.
fn read<'a, K>(plugin: &str, bytes: &'a [u8]) -> Result<K, String>
where
    K: TryFrom<&'a [u8], Error = bike_hybrid::Error>,
{
    match plugin {
        "bike" => K::try_from(bytes).map_err(|error| error.to_string()),
        _ => Err(Error::OtherKind.to_string()),
    }
}

impl PluginHandler for Plugin {
    type RecipientV1 = Self;
    type IdentityV1 = Self;

    fn recipient_v1(self) -> io::Result<Self> {
        Ok(self)
    }

    fn identity_v1(self) -> io::Result<Self> {
        Ok(self)
    }
}

impl RecipientPluginV1 for Plugin {
    fn add_recipient(
        &mut self,
        index: usize,
        plugin: &str,
        bytes: &[u8],
    ) -> Result<(), recipient::Error> {
        let refused = |message| recipient::Error::Recipient { index, message };
        self.recipients.push(read(plugin, bytes).map_err(refused)?);
        Ok(())
    }

    /// For `age -e -i FILE`.
    fn add_identity(
        &mut self,
        index: usize,
        plugin: &str,
        bytes: &[u8],
    ) -> Result<(), recipient::Error> {
        let refused = |message| recipient::Error::Identity { index, message };
        let key: DecapsulationKey = read(plugin, bytes).map_err(refused)?;
        self.recipients.push(key.encapsulation_key().clone());
        Ok(())
    }

    fn labels(&mut self) -> HashSet<String> {
        HashSet::from([stanza::LABEL.into()])
    }

    fn wrap_file_keys(
        &mut self,
        file_keys: Vec<FileKey>,
        _: impl Callbacks<recipient::Error>,
    ) -> io::Result<Result<Vec<Vec<Stanza>>, Vec<recipient::Error>>> {
        let stanzas_of = |file_key: &FileKey| {
            Vec::from_iter(self.recipients.iter().map(|public| Stanza {
                tag: stanza::TAG.into(),
                args: Vec::new(),
                body: stanza::wrap(public, file_key.expose_secret(), &mut UnwrapErr(SysRng)),
            }))
        };
        Ok(Ok(file_keys.iter().map(stanzas_of).collect()))
    }
}

impl IdentityPluginV1 for Plugin {
    fn add_identity(
        &mut self,
        index: usize,
        plugin: &str,
        bytes: &[u8],
    ) -> Result<(), identity::Error> {
        let refused = |message| identity::Error::Identity { index, message };
        self.identities.push(read(plugin, bytes).map_err(refused)?);
        Ok(())
    }

    fn unwrap_file_keys(
        &mut self,
        files: Vec<Vec<Stanza>>,
        _: impl Callbacks<identity::Error>,
    ) -> io::Result<HashMap<usize, Result<FileKey, Vec<identity::Error>>>> {
        let outcomes = files
            .iter()
            .enumerate()
            .filter_map(|(file_index, stanzas)| {
                let parts = stanzas
                    .iter()
                    .map(|Stanza { tag, args, body }| (&**tag, &**args, &**body));
                let outcome = match stanza::unwrap(&self.identities, parts) {
                    Ok(file_key) => Ok(FileKey::new(file_key?)),
                    Err((stanza_index, flaw)) => Err(vec![identity::Error::Stanza {
                        file_index,
                        stanza_index,
                        message: flaw.to_string(),
                    }]),
                };
                Some((file_index, outcome))
            });
        Ok(outcomes.collect())
    }
}
