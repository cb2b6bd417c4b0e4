//! Runs an ngircd with TLS until standard input ends, for tests that are not in Rust.
//! It prints the TLS port, then the path of the certificate to trust.

use natterboard_irc_testbed::Ngircd;

fn main() -> std::io::Result<()> {
    let server = Ngircd { tls: true, ..Ngircd::default() }.start();
    println!("{}\n{}", server.tls_port(), server.certificate().display());
    std::io::copy(&mut std::io::stdin(), &mut std::io::sink()).map(drop)
}
