//! Which key shares a client sends.

use rustls::NamedGroup;
use rustls::client::{KeyShareSelection, KeyShareSelector, PostQuantumAndClassical};
use rustls::crypto::SupportedKxGroup;

use crate::Group;

/// The choice of key shares that [`Builder::client`](crate::Builder::client) sets.
///
/// It sends rustls's own choice, and always a share for a BIKE group: the one that this server took
/// last time, or else the first. If that is a hybrid whose curve is among the fallbacks, its
/// classical half goes along as a share of its own. That costs no computation, and saves a server
/// without BIKE from asking for another share.
///
/// ```
/// # fn configure(config: &mut rustls::ClientConfig) {
/// config.kx_selector = &bike_rustls::WithClassicalHalf;
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct WithClassicalHalf;

impl KeyShareSelector for WithClassicalHalf {
    fn select_key_shares(
        &self,
        hint: Option<usize>,
        supported: &[&'static dyn SupportedKxGroup],
    ) -> KeyShareSelection {
        let mut selection = PostQuantumAndClassical.select_key_shares(hint, supported);
        let place = |name: NamedGroup| supported.iter().position(|group| group.name() == name);
        let bike_at = |index: usize| Some((index, Group::from_code(supported.get(index)?.name())?));
        // A server that lacked BIKE last time may have it, and yet be content with the shares it gets.
        if let Some((index, bike)) = hint.into_iter().chain(0..supported.len()).find_map(bike_at) {
            selection.insert(index);
            if let Some(half) = bike.curve().and_then(|(curve, _)| place(curve)) {
                selection.insert(half);
            }
        }
        selection
    }
}
