//! The hybrid, through its public interface.

mod answers;
mod keys;
mod plain;
