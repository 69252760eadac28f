//! Whole handshakes, through the public API.

mod bad_shares;
mod connector;
mod curves;
mod negotiation;
mod preference;

#[path = "../../examples/common/configs.rs"]
mod configs;
