//! The socket, TLS and the clock, around the client.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::{sleep_until, timeout};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName};
use tokio_rustls::rustls::{self, ClientConfig, RootCertStore};

use crate::client::Client;
use crate::framing::Framing;
use crate::{Address, Config, Error, Event, Order};

/// For connecting, for the TLS handshake, and for a write.
const SOCKET_TIMEOUT: Duration = Duration::from_secs(15);
const QUIT_TIMEOUT: Duration = Duration::from_secs(2);

trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

/// Keeps a nick in a channel until `orders` closes, and then quits without sending what still
/// waits. Keep reading `events`: while it is full, the server goes unanswered.
///
/// # Errors
///
/// Whatever stands in the way of the first join. Later failures are retried for ever.
pub async fn run(
    config: Config,
    orders: mpsc::UnboundedReceiver<Order>,
    events: mpsc::Sender<Event>,
) -> Result<(), Error> {
    let client = Client::new(&config, StdRng::from_os_rng(), Instant::now())?;
    let tls = config.address.tls.then(|| connector(config.extra_roots.as_deref())).transpose()?;
    let mut driver = Driver { client, orders, events };
    let mut next_try = Instant::now();
    loop {
        let attempt = async {
            sleep_until(next_try.into()).await;
            connect(&config.address, tls.as_ref()).await
        };
        let error = match driver.taking_orders(attempt).await {
            None => return Ok(()),
            Some(Err(error)) => error,
            Some(Ok(mut stream)) => match driver.converse(&mut *stream).await {
                Ok(()) => return Ok(()),
                Err(error) => error,
            },
        };
        next_try = driver.client.disconnected(error, Instant::now())?;
        driver.tell().await;
    }
}

struct Driver<'a> {
    client: Client<'a>,
    orders: mpsc::UnboundedReceiver<Order>,
    events: mpsc::Sender<Event>,
}

impl Driver<'_> {
    /// Gives `None` if the orders end first.
    async fn taking_orders<T>(&mut self, work: impl Future<Output = T>) -> Option<T> {
        tokio::pin!(work);
        loop {
            tokio::select! {
                done = &mut work => return Some(done),
                order = self.orders.recv() => self.client.order(order?),
            }
        }
    }

    /// Returns when the orders end or the connection fails.
    async fn converse(&mut self, stream: &mut dyn Stream) -> Result<(), Error> {
        let mut framing = Framing::default();
        let mut buffer = [0; 4096];
        self.client.connected(Instant::now());
        loop {
            self.client.tick(Instant::now())?;
            send(stream, &std::mem::take(&mut self.client.lines)).await?;
            self.tell().await;
            tokio::select! {
                // A server's answer must be read before we judge that none came.
                biased;
                read = stream.read(&mut buffer) => {
                    let count = read.map_err(closed)?;
                    if count == 0 {
                        return Err(Error::Closed("the server hung up".into()));
                    }
                    for line in framing.lines(&buffer[..count]) {
                        self.client.hear(&line, Instant::now())?;
                    }
                }
                order = self.orders.recv() => match order {
                    Some(order) => self.client.order(order),
                    None => break,
                },
                () = sleep_until(self.client.wake().into()) => {}
            }
        }
        // Closing with input unread would reset the connection, and the server might miss the QUIT.
        let _ = timeout(QUIT_TIMEOUT, async {
            send(stream, &["QUIT :Goodbye".into()]).await?;
            tokio::io::copy(stream, &mut tokio::io::sink()).await.map_err(closed)
        })
        .await;
        Ok(())
    }

    async fn tell(&mut self) {
        for event in self.client.events.drain(..) {
            // A caller that has stopped listening may still have things to say.
            let _ = self.events.send(event).await;
        }
    }
}

async fn send(stream: &mut dyn Stream, lines: &[String]) -> Result<(), Error> {
    let text: String = lines.iter().flat_map(|line| [line, "\r\n"]).collect();
    let write = async {
        stream.write_all(text.as_bytes()).await?;
        stream.flush().await
    };
    in_time(write).await.map_err(closed)
}

fn closed(error: io::Error) -> Error {
    Error::Closed(error.to_string())
}

async fn connect(address: &Address, tls: Option<&TlsConnector>) -> Result<Box<dyn Stream>, Error> {
    let tcp = in_time(TcpStream::connect((address.host(), address.port)))
        .await
        .and_then(|tcp| tcp.set_nodelay(true).map(|()| tcp))
        .map_err(|error| Error::Unreachable {
            server: address.server(),
            cause: error.to_string(),
        })?;
    let Some(tls) = tls else { return Ok(Box::new(tcp)) };
    let name =
        ServerName::try_from(address.host()).map_err(|error| Error::Tls(error.to_string()))?;
    match in_time(tls.connect(name, tcp)).await {
        Ok(stream) => Ok(Box::new(stream)),
        Err(error) => Err(match error.get_ref().and_then(|inner| inner.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(cause)) => Error::Certificate(cause.to_string()),
            _ => Error::Tls(error.to_string()),
        }),
    }
}

async fn in_time<T>(work: impl Future<Output = io::Result<T>>) -> io::Result<T> {
    timeout(SOCKET_TIMEOUT, work).await?
}

fn connector(extra_roots: Option<&Path>) -> Result<TlsConnector, Error> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    if let Some(path) = extra_roots {
        let unreadable = |cause: String| Error::Roots { path: path.display().to_string(), cause };
        let certificates: Vec<_> = CertificateDer::pem_file_iter(path)
            .and_then(Iterator::collect)
            .map_err(|error| unreadable(error.to_string()))?;
        if roots.add_parsable_certificates(certificates).0 == 0 {
            return Err(unreadable("it holds none in PEM form".into()));
        }
    }
    #[expect(
        deprecated,
        reason = "ring has no post-quantum key exchange, but is the binary's one provider"
    )]
    let provider = rustls::crypto::ring::default_provider();
    let config = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .expect("ring supports the default versions")
        .with_root_certificates(roots)
        .with_no_client_auth();
    Ok(Arc::new(config).into())
}
