//! `natterboard join`

use super::irc_args::IrcArgs;
use super::serve;

#[derive(clap::Args)]
#[group(id = "join")]
pub struct Args {
    /// The channel, as irc://HOST[:PORT]/#channel, or ircs://… for TLS
    #[arg(value_name = "IRC-URL")]
    url: String,
    /// This copy's nick in the channel
    #[arg(long)]
    nick: String,
    /// Answer the ! commands of people who have only an IRC client
    #[arg(long)]
    host: bool,
    #[command(flatten)]
    serve: serve::Args,
    #[command(flatten)]
    irc: IrcArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    serve::run(&args.serve, Some(args.irc.joining(&args.url, &args.nick, args.host)?))
}
