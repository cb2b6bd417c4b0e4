//! Posts that wait for their turn, and how each becomes lines that no server would cut.

use std::collections::VecDeque;

use crate::message::escape;
use crate::{GAME_LINE, GAME_TAG, Kind, Post, text};

/// For each of the three lanes.
const MOST_WAITING: usize = 4096;
const LONGEST_TEXT: usize = 16 * 1024;
const LONGEST_GAME_LINE: usize = 340;
const LONGEST_LEAD: usize = 80;

/// Starts a further piece of text that has no lead, so that it cannot pass for anything else.
const CONTINUED: &str = "… ";

/// How lines reach one nick or the channel.
pub struct Route {
    pub target: String,
    /// The bytes left for our command once the server has put our name before it.
    pub room: usize,
    pub tags: bool,
}

struct Waiting {
    number: u64,
    to: Option<String>,
    kind: Kind,
    hidden: bool,
    lead: String,
    /// What is still to go. It is cut only as it goes, when the route is known.
    lines: VecDeque<String>,
    continues: bool,
}

impl Waiting {
    fn next_command(&mut self, Route { target, room, tags }: &Route) -> Option<String> {
        let line = self.lines.pop_front()?;
        let verb = match self.kind {
            Kind::Chat => "PRIVMSG",
            Kind::Words => "NOTICE",
            _ if self.hidden && *tags => {
                return Some(format!("@{GAME_TAG}={} TAGMSG {target}", escape(&line)));
            }
            _ => return Some(format!("PRIVMSG {target} :{line}")),
        };
        let lead = if self.lead.is_empty() && self.continues { CONTINUED } else { &self.lead };
        let head = format!("{verb} {target} :{lead}");
        let (piece, rest) =
            text::cut(&line, room.saturating_sub(head.len()).max(char::MAX_LEN_UTF8));
        if !rest.is_empty() {
            self.lines.push_front(rest.to_owned());
        }
        // Nothing obeys a notice, so the rows of a board can stay as they are.
        self.continues = self.kind == Kind::Chat || !rest.is_empty();
        Some(head + piece)
    }

    fn may_go(&self, holding: bool) -> bool {
        !(holding && matches!(self.kind, Kind::Data | Kind::Request))
    }
}

#[derive(Default)]
pub struct Queue {
    /// Chat, words and game lines.
    lanes: [VecDeque<Waiting>; 3],
    words_went_last: bool,
    pub holding: bool,
    posted: u64,
    /// For each drain that is owed, how many posts came before it.
    drains: VecDeque<u64>,
}

const GAME_LANE: usize = 2;

fn lane(kind: Kind) -> usize {
    match kind {
        Kind::Chat => 0,
        Kind::Words => 1,
        Kind::Greeting | Kind::Data | Kind::Request => GAME_LANE,
    }
}

fn is_game_line(text: &str) -> bool {
    text.starts_with(GAME_LINE)
        && text.len() <= LONGEST_GAME_LINE
        && !text.contains(['\0', '\r', '\n'])
}

impl Queue {
    /// Says why, if the post has to be dropped.
    pub fn push(&mut self, post: Post) -> Result<(), &'static str> {
        let Post { to, kind, hidden, lead, text } = post;
        let lines: VecDeque<_> = match lane(kind) {
            GAME_LANE if is_game_line(&text) => [text].into(),
            GAME_LANE => return Err("it is not one game line of at most 340 bytes"),
            _ if text.len() > LONGEST_TEXT => return Err("it is longer than 16 KiB"),
            _ => text::lines(&text).collect(),
        };
        let lane = &mut self.lanes[lane(kind)];
        let same =
            |it: &Waiting| (it.kind, &it.to, it.hidden, &it.lines) == (kind, &to, hidden, &lines);
        if lines.is_empty() || (kind == Kind::Request && lane.iter().any(same)) {
            return Ok(());
        }
        if lane.len() >= MOST_WAITING {
            return Err("too many are waiting");
        }
        let mut lead = text::harmless(&lead);
        lead.truncate(lead.floor_char_boundary(LONGEST_LEAD));
        let number = self.posted;
        lane.push_back(Waiting { number, to, kind, hidden, lead, lines, continues: false });
        self.posted += 1;
        Ok(())
    }

    /// The next command to send. Posts to which `route` knows no way are dropped.
    pub fn pop(&mut self, route: impl Fn(Option<&str>) -> Option<Route>) -> Option<String> {
        // Words and game lines take turns, so that a long answer cannot hold up every table.
        for number in if self.words_went_last { [0, GAME_LANE, 1] } else { [0, 1, GAME_LANE] } {
            let lane = &mut self.lanes[number];
            while let Some(index) = lane.iter().position(|it| it.may_go(self.holding)) {
                let post = &mut lane[index];
                let command = route(post.to.as_deref()).and_then(|route| post.next_command(&route));
                if command.is_none() || post.lines.is_empty() {
                    lane.remove(index);
                }
                if command.is_some() {
                    self.words_went_last = number == 1;
                    return command;
                }
            }
        }
        None
    }

    /// The number of the oldest post that may go.
    fn oldest(&self) -> Option<u64> {
        let firsts =
            self.lanes.iter().filter_map(|lane| lane.iter().find(|it| it.may_go(self.holding)));
        firsts.map(|post| post.number).min()
    }

    pub fn has_lines(&self) -> bool {
        self.oldest().is_some()
    }

    pub fn drop_game_lines(&mut self) {
        self.lanes[GAME_LANE].clear();
    }

    pub fn readdress(&mut self, is_theirs: impl Fn(&str) -> bool, nick: &str) {
        let addresses = self.lanes.iter_mut().flatten().filter_map(|post| post.to.as_mut());
        addresses.filter(|to| is_theirs(to)).for_each(|to| nick.clone_into(to));
    }

    /// Drops the posts for somebody who left, so that the nick's next holder does not get them.
    pub fn forget(&mut self, is_theirs: impl Fn(&str) -> bool) {
        for lane in &mut self.lanes {
            lane.retain(|post| !post.to.as_deref().is_some_and(&is_theirs));
        }
    }

    pub fn owe_drain(&mut self) {
        self.drains.push_back(self.posted);
    }

    /// How many drains have no post left to wait for.
    pub fn ripe_drains(&self) -> usize {
        let oldest = self.oldest().unwrap_or(u64::MAX);
        self.drains.partition_point(|&posts| posts <= oldest)
    }

    pub fn settle_drains(&mut self, count: usize) {
        self.drains.drain(..count);
    }
}
