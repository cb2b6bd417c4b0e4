//! Why something was not allowed.

/// A reason in words that a player understands: a whole sentence, shown as it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

/// Makes a [`Refusal`] as `format!` makes a string.
#[macro_export]
macro_rules! refusal {
    ($($words:tt)*) => { $crate::Refusal(format!($($words)*)) };
}

/// Returns a [`Refusal`] from the enclosing function.
#[macro_export]
macro_rules! refuse {
    ($($words:tt)*) => { return Err($crate::refusal!($($words)*)) };
}
