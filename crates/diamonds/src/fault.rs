//! Why a level, an option or a move was not accepted.

/// A reason in whole sentences, for a player to read as it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub String);

/// Returns a [`Fault`] from the enclosing function, worded as by `format!`.
macro_rules! fault {
    ($($words:tt)*) => { return Err($crate::Fault(format!($($words)*))) };
}

pub(crate) use fault;
