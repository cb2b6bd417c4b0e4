//! `natterboard serve`

use std::fs;
use std::io::{ErrorKind, Write, stdout};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use axum::serve::ListenerExt;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;

use crate::extras::{self, Extras};
use crate::log::Log;
use crate::server::{Channel, Hub, Joining, router};
use crate::store::{Claim, Store};

const USUAL_PORT: u16 = 1994;

#[derive(clap::Args)]
pub struct Args {
    /// Where to listen, as HOST:PORT or PORT; port 0 picks a free one [default: 127.0.0.1:1994]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    /// Let others on your home network in, and print a QR code for them
    #[arg(long)]
    share: bool,
    /// Where to keep the rooms and the log [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Do not open the room in a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    extras: extras::Args,
}

/// Serves the home room, or else a room that is attached to `channel`.
#[tokio::main]
pub async fn run(args: &Args, channel: Option<Joining>) -> anyhow::Result<()> {
    let folder = data_folder(args)?;
    let claim =
        Claim::on(&folder.join("natterboard.db"), "stop it, or choose another folder with --data")?;
    let log = Log::start(&folder)?;
    serve(args, &claim, channel).await.inspect_err(|error| tracing::error!("{error:#}"))?;
    log.end()
}

async fn serve(args: &Args, claim: &Claim, joining: Option<Joining>) -> anyhow::Result<()> {
    let extras = Extras::load(&args.extras)?;
    let store = Store::open(Some(claim))?;
    let attached =
        joining.map(|joining| joining.room(&store).map(|room| (joining, room))).transpose()?;
    let link =
        attached.as_ref().map_or_else(|| store.home_room(), |(_, room)| Ok(room.link.clone()))?;
    let listener = listen(args).await?;
    let address = listener.local_addr()?;
    let stop_signal = stop_signal()?;
    let (hub, hub_thread) = Hub::start(store, extras)?;
    let mut channel = None;
    let running = async {
        if let Some((joining, room)) = attached {
            channel = Some(Channel::join(&hub, room, joining).await?);
        }
        tracing::info!(%address, "listening");
        invite(args, address, &link)?;
        // A move is a small message that must not wait for company.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        anyhow::Ok(axum::serve(listener, router(hub.clone(), extras)).await?)
    };
    tokio::select! {
        outcome = running => outcome?,
        () = stop_signal => {}
        () = hub.ended() => {}
    }
    if let Some(channel) = channel {
        channel.leave().await;
    }
    hub.stop().await;
    hub_thread.join().map_err(|_| anyhow!("the rooms stopped on a fault; the log says where"))
}

fn data_folder(args: &Args) -> anyhow::Result<PathBuf> {
    let usual =
        || Some(directories::ProjectDirs::from("", "", "Natterboard")?.data_local_dir().to_owned());
    let folder = args
        .data
        .clone()
        .or_else(usual)
        .context("this system has no data folder; name one with --data")?;
    fs::create_dir_all(&folder)
        .with_context(|| format!("cannot make the data folder {}", folder.display()))?;
    Ok(folder)
}

async fn listen(args: &Args) -> anyhow::Result<TcpListener> {
    let host = if args.share { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let address = match args.listen.as_deref().map(str::trim) {
        None => format!("{host}:{USUAL_PORT}"),
        Some(port) if port.parse::<u16>().is_ok() => format!("{host}:{port}"),
        Some(address) => address.to_owned(),
    };
    let listener = match TcpListener::bind(&address).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!("another program is using {address}; choose another port with --listen PORT")
        }
        bound => bound.with_context(|| format!("cannot listen on {address}"))?,
    };
    if args.share && listener.local_addr()?.ip().is_loopback() {
        bail!("nobody else can reach {address}; with --share, give --listen a port alone");
    }
    Ok(listener)
}

/// Prints the invitation, and opens it.
fn invite(args: &Args, address: SocketAddr, link: &str) -> anyhow::Result<()> {
    let hosts =
        if address.ip().is_unspecified() { network_addresses()? } else { vec![address.ip()] };
    let url = |host: IpAddr| format!("http://{}/r/{link}", SocketAddr::new(host, address.port()));
    let host = hosts.first().copied().unwrap_or(Ipv4Addr::LOCALHOST.into());
    let invitation = url(host);
    writeln!(stdout(), "{invitation}")?;
    if args.share && hosts.is_empty() {
        eprintln!("This computer is on no network, so the link works here alone.");
    } else if args.share {
        // Light on dark, as most terminals are.
        let mut code = QrCode::new(&invitation)
            .expect("a link is short")
            .render::<Dense1x2>()
            .dark_color(Dense1x2::Light)
            .light_color(Dense1x2::Dark)
            .build();
        hosts[1..].iter().for_each(|&other| code += &format!("\nAlso at {}", url(other)));
        eprintln!(
            "{code}\nAnyone on your network who has the link can come in. Ctrl+C stops the server."
        );
    } else if host.is_loopback() {
        eprintln!(
            "The link works on this computer; --share opens it to your home network. Ctrl+C stops the server."
        );
    }
    if !args.no_open {
        // A text browser would hold this thread until it is closed.
        std::thread::spawn(move || {
            if let Err(error) = webbrowser::open(&invitation) {
                eprintln!("Open the link yourself: {error}.");
            }
        });
    }
    Ok(())
}

/// This machine's addresses, the likeliest to be a home network's first.
fn network_addresses() -> anyhow::Result<Vec<IpAddr>> {
    let interfaces = if_addrs::get_if_addrs().context("cannot list the network interfaces")?;
    let usable = interfaces
        .iter()
        .filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let mut addresses: Vec<_> =
        usable.map(if_addrs::Interface::ip).filter(IpAddr::is_ipv4).collect();
    addresses.sort_by_key(likelihood);
    Ok(addresses)
}

/// Home routers hand out 192.168 and sometimes 10; 172 is mostly containers.
fn likelihood(address: &IpAddr) -> u8 {
    match address {
        IpAddr::V4(address) if address.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(address) if address.octets()[0] == 10 => 1,
        _ => 2,
    }
}

/// Listens from now on, so that a signal right after the invitation is not missed.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { drop(interrupt.recv().await) })
}
