//! The library, the program, and the real age, which `scripts/find-age.sh` provides.

#![cfg(all(unix, feature = "age", feature = "command"))]

mod command;
mod encrypting;
mod keys;
mod refusals;
mod scale;
mod shell;
mod stanzas;
mod stored;
