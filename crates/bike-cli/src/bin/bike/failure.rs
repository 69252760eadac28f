//! Why a command stopped.

use std::fmt::Display;
use std::process::ExitCode;

/// The exit status for wrong usage.
pub const USAGE: u8 = 2;

pub type Result<T = ()> = std::result::Result<T, Failure>;

/// One line for the user.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The command line cannot be right, whatever the files hold.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Failed(String),
    /// Something outside the command stopped it while it wrote its files.
    #[error("{0}")]
    Stopped(&'static str),
}

impl Failure {
    pub fn about(subject: impl Display, cause: impl Display) -> Self {
        Self::Failed(format!("{subject}: {cause}"))
    }

    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Usage(_) => ExitCode::from(USAGE),
            Self::Failed(_) | Self::Stopped(_) => ExitCode::FAILURE,
        }
    }
}

pub trait Context<T> {
    /// Puts the name of a file, or of what was being done, before an error.
    fn about(self, subject: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for std::result::Result<T, E> {
    fn about(self, subject: impl Display) -> Result<T> {
        self.map_err(|cause| Failure::about(subject, cause))
    }
}
