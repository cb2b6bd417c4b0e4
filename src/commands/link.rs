//! `natterboard link`

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use natterboard_line::Name;
use url::Url;

use crate::{link, secret};

#[derive(clap::Args)]
pub struct Args {
    /// A room's invitation
    url: Url,
    /// The name to be known by
    #[arg(long)]
    name: Name,
    /// Keep a secret here, so as to be the same person next time
    #[arg(long, value_name = "FILE")]
    identity: Option<PathBuf>,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: Args) -> anyhow::Result<()> {
    let keep = |path: &Path| {
        identity(path).with_context(|| format!("cannot keep an identity in {}", path.display()))
    };
    match args.url.scheme() {
        "http" | "https" => {
            let secret = args.identity.as_deref().map(keep).transpose()?;
            link::room::pipe(args.url, &args.name, secret).await
        }
        _ => bail!("an invitation starts with http:// or https://"),
    }
}

/// The secret in the file, which is made if it is missing or empty.
fn identity(path: &Path) -> std::io::Result<String> {
    let kept = match std::fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        read => read?,
    };
    let kept = kept.trim_start_matches('\u{feff}').trim();
    if !kept.is_empty() {
        return Ok(kept.to_owned());
    }
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create(true).truncate(true).open(path)?;
    let secret = secret::generate();
    writeln!(file, "{secret}")?;
    file.sync_all()?;
    Ok(secret)
}
