//! Why the channel cannot be reached, in one line that never holds a secret.

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("not a channel's address, such as ircs://HOST/#channel: {0}")]
    Address(&'static str),
    #[error("keep passwords and keys out of the address: use a file or the environment")]
    SecretInAddress,
    #[error("the {0}")]
    Secret(&'static str),
    #[error("cannot read the certificates in {path}: {cause}")]
    Roots { path: String, cause: String },
    #[error("cannot reach {server}: {cause}")]
    Unreachable { server: String, cause: String },
    #[error("the server's certificate is not trusted: {0}")]
    Certificate(String),
    #[error("TLS failed ({0}): is this the server's TLS port?")]
    Tls(String),
    #[error("the server password is wrong or missing")]
    Password,
    #[error("the SASL login failed: {0}")]
    Sasl(String),
    #[error("cannot use the nick {nick:?}: {cause}")]
    Nick { nick: String, cause: String },
    #[error("banned from the server: {0}")]
    BannedFromServer(String),
    #[error("cannot join {channel}: {cause}")]
    Join { channel: String, cause: String },
    #[error("the connection ended: {0}")]
    Closed(String),
    #[error("the server hung up without a word: if this port is for TLS, use ircs://")]
    Wordless,
    #[error("the server does not answer")]
    Silent,
}
