//! Seals a message for Alice, who opens it.
//!
//! Usage: `cargo run --release -p age-plugin-bike --example seal`

use std::error::Error;
use std::io::Read;

use age_plugin_bike::{Identity, Recipient};

fn main() -> Result<(), Box<dyn Error>> {
    // Alice keeps her identity, and publishes her recipient as a line of text.
    let identity = Identity::generate();
    let published = identity.to_public().to_string();

    // Bob seals a message for her.
    let sealed = age::encrypt(&published.parse::<Recipient>()?, b"Meet at noon.")?;

    // Alice opens it.
    let mut message = String::new();
    identity
        .decrypt(&sealed[..])?
        .read_to_string(&mut message)?;
    assert_eq!(message, "Meet at noon.");
    println!("{} sealed bytes say: {message}", sealed.len());
    Ok(())
}
