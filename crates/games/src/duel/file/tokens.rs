//! A file as tags, moves and results, with everything that is only commentary left out.

use natterboard_game::{Refusal, Seat, Seats, refusal, refuse};

/// No move is as long, and a refusal that quotes a longer word would bury its own cause.
const LONGEST_WORD: usize = 60;

pub(super) enum Token<'a> {
    Tag(&'a str, String),
    Move(&'a str),
    /// The winners, or none for a game that is unfinished.
    Result(Option<Seats>),
}

pub(super) struct Tokens<'a>(pub &'a str);

impl<'a> Tokens<'a> {
    pub fn next(&mut self) -> Result<Option<Token<'a>>, Refusal> {
        let mut variations = 0;
        loop {
            self.0 = self.0.trim_start_matches(is_blank);
            match self.0.chars().next() {
                None | Some('[') if variations > 0 => refuse!("A ( is never closed."),
                None => return Ok(None),
                Some('[') => return self.tag().map(Some),
                Some('{') => self.skip_comment()?,
                Some(';' | '%') => self.0 = self.split_line().1,
                Some(')') if variations == 0 => refuse!("A ) closes nothing."),
                Some(bracket @ ('(' | ')')) => {
                    variations += if bracket == '(' { 1 } else { -1 };
                    self.0 = &self.0[1..];
                }
                Some(_) => {
                    let token = classify(self.word());
                    if token.is_some() && variations == 0 {
                        return Ok(token);
                    }
                }
            }
        }
    }

    /// Passes over lines, such as a title, that cannot be the start of a game.
    pub fn skip_prose(&mut self, is_move: impl Fn(&str) -> bool) {
        loop {
            self.0 = self.0.trim_start_matches(is_blank);
            if self.0.is_empty() || self.0.starts_with(['[', '{']) {
                return;
            }
            let first = Tokens(self.0).word();
            // A second dot makes it a date.
            let is_numbered =
                first == "1" || first.contains('.') && !unnumbered(first).contains('.');
            match classify(first) {
                _ if is_numbered => return,
                Some(Token::Move(text)) if is_move(text) => return,
                _ => self.0 = self.split_line().1,
            }
        }
    }

    fn split_line(&self) -> (&'a str, &'a str) {
        self.0.split_once(['\n', '\r']).unwrap_or((self.0, ""))
    }

    fn skip_comment(&mut self) -> Result<(), Refusal> {
        // Otherwise one lost brace would swallow the games after it.
        let closed = self.0.split_once('}').filter(|(comment, _)| !comment.contains("\n[Event "));
        self.0 = closed.ok_or_else(|| refusal!("A {{ is never closed."))?.1;
        Ok(())
    }

    /// A value ends at the quote before the `]`, as not every program escapes the others.
    fn tag(&mut self) -> Result<Token<'a>, Refusal> {
        let malformed = || refusal!("A tag is written [Name \"value\"], on one line.");
        let (key, rest) = self.0[1..].split_once('"').ok_or_else(malformed)?;
        if !key.trim().chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter)) {
            return Err(malformed());
        }
        let (mut letters, mut value) = (rest.chars(), String::new());
        loop {
            match letters.next().filter(|letter| !"\r\n".contains(*letter)).ok_or_else(malformed)? {
                '\\' if letters.as_str().starts_with(['"', '\\']) => value.extend(letters.next()),
                '"' if let Some(after) = letters.as_str().trim_start().strip_prefix(']') => {
                    self.0 = after;
                    return Ok(Token::Tag(key.trim(), value.trim().to_owned()));
                }
                letter => value.push(letter),
            }
        }
    }

    /// At least one letter. Spaces around a dash or an x between digits, as in `9 - 14`, are in it.
    fn word(&mut self) -> &'a str {
        let text = self.0;
        let end_from = |start: usize| {
            let mut rest = text[start..].char_indices().skip(1);
            let end = rest.find(|&(_, letter)| is_blank(letter) || "{}()[;$".contains(letter));
            end.map_or(text.len(), |(place, _)| start + place)
        };
        let mut end = end_from(0);
        loop {
            let (word, rest) = (&text[..end], text[end..].trim_start_matches(' '));
            let (before, after) = match word.strip_suffix(['-', 'x']) {
                Some(before) => (before, rest),
                None => (word, rest.strip_prefix(['-', 'x']).unwrap_or("").trim_start_matches(' ')),
            };
            let is_digit = |letter: char| letter.is_ascii_digit();
            if !(before.ends_with(is_digit) && after.starts_with(is_digit)) {
                self.0 = rest;
                return word;
            }
            end = end_from(text.len() - after.len());
        }
    }
}

/// Files that were joined together have byte-order marks in the middle, and old ones end in ^Z.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || letter == '\u{feff}'
}

fn unnumbered(word: &str) -> &str {
    let rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if rest.is_empty() || rest.starts_with(['.', '…']) {
        rest.trim_start_matches(['.', '…'])
    } else {
        word
    }
}

/// Nothing for a move's number or a remark on it.
fn classify(word: &str) -> Option<Token<'_>> {
    let word = unnumbered(word);
    let is_sign = word != "--" && word.chars().all(|sign| "!?+-#=/±∓⩲⩱∞□".contains(sign));
    if is_sign || word.starts_with('$') || ["N", "e.p.", "ep"].contains(&word) {
        return None;
    }
    let word = &word[..word.floor_char_boundary(LONGEST_WORD)];
    Some(read_result(word).map_or(Token::Move(word), Token::Result))
}

/// The first number is that of the side that moves first. Draughts also scores out of two.
pub(super) fn read_result(word: &str) -> Option<Option<Seats>> {
    match word.replace(' ', "").replace(['–', '—'], "-").as_str() {
        "1-0" | "2-0" => Some(Some(Seat::FIRST.into())),
        "0-1" | "0-2" => Some(Some(Seat::SECOND.into())),
        "1/2-1/2" | "½-½" | "1/2" | "1-1" => Some(Some(Seats::NONE)),
        "*" => Some(None),
        _ => None,
    }
}
