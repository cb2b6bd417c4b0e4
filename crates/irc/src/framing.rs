//! Cuts the server's bytes into lines, whatever their encoding or length.

/// The most that a server may send: 8,191 bytes of tags and 512 of message.
const LONGEST_LINE: usize = 8191 + 512;

#[derive(Default)]
pub struct Framing {
    line: Vec<u8>,
}

impl Framing {
    /// The lines that `bytes` complete. An overlong one is dropped whole.
    pub fn lines(&mut self, bytes: &[u8]) -> Vec<String> {
        let mut lines = Vec::new();
        for &byte in bytes {
            if matches!(byte, b'\r' | b'\n') {
                if (1..=LONGEST_LINE).contains(&self.line.len()) {
                    lines.push(decode(&self.line));
                }
                self.line.clear();
            } else if byte != 0 && self.line.len() <= LONGEST_LINE {
                self.line.push(byte);
            }
        }
        lines
    }
}

/// Bytes that are not UTF-8 are replaced in a message. A tag that has any is dropped, because
/// programs read tags, and two different values must not become one.
fn decode(line: &[u8]) -> String {
    match (line.first(), line.iter().position(|&byte| byte == b' ')) {
        (Some(b'@'), Some(end)) => {
            let tags = line[1..end].split(|&byte| byte == b';');
            let sound: Vec<_> = tags.filter_map(|tag| str::from_utf8(tag).ok()).collect();
            format!("@{}{}", sound.join(";"), String::from_utf8_lossy(&line[end..]))
        }
        _ => String::from_utf8_lossy(line).into_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_may_arrive_in_parts_and_in_any_encoding() {
        let mut framing = Framing::default();
        assert_eq!(framing.lines(b"one\ncaf\xc3"), ["one"]);
        assert_eq!(framing.lines(b"\xa9\r\n\r\ncaf\xe9\r\n"), ["café", "caf\u{fffd}"]);
    }

    #[test]
    fn a_tag_that_is_not_utf8_is_dropped_alone() {
        let lines = Framing::default().lines(b"@+a=\xe9;batch=1 PRIVMSG #c :\xe9\n");
        assert_eq!(lines, ["@batch=1 PRIVMSG #c :\u{fffd}"]);
    }

    #[test]
    fn an_endless_line_is_neither_kept_nor_read() {
        let mut framing = Framing::default();
        assert!(framing.lines(&[b'x'; 100_000]).is_empty());
        assert_eq!(framing.line.len(), LONGEST_LINE + 1);
        assert_eq!(framing.lines(b"QUIT\r\nnext\r\n"), ["next"]);
    }
}
