//! The `!` commands, which work alike in the page, over a link and in a channel.

use natterboard_game::{Refusal, refuse};
use natterboard_line::Handle;

use crate::deed::{Attempt, Deed};
use crate::narration::{players, status};
use crate::room::Asker;
use crate::table::Table;
use crate::{Answer, Message, Room, Stage, TableId};

const HELP: &str = "\
!games, !tables: what can be played, and what is being played
!rules GAME: how to play it, and its options
!play GAME [WHO ...] [KEY=VALUE ...]: open a table; WHO is a handle, bot, or bot:1 to bot:8
!accept [TABLE]: take a seat
!move [TABLE] MOVE: make a move
!board [TABLE], !moves [TABLE]: the position, and your legal moves
!resign [TABLE], !rematch [TABLE]: give up or decline, and play again
!stop [TABLE]: end a game that no other person is in, with no result
!quiet, !resume: pause every game, and go on; for the room's owner or a channel operator";

const NOT_PLAYING: &str = "You are not playing at any table.";
const NO_GAME: &str = "No game is being played.";

pub(crate) enum Command<'a> {
    Help,
    Games,
    Tables,
    Rules(&'a str),
    Play(&'a str, Vec<&'a str>),
    Quiet(bool),
    At(TableId, TableCommand),
    /// Perhaps another program's, in a channel.
    Unknown(String),
}

pub(crate) enum TableCommand {
    Do(Deed),
    Board,
    Moves,
    Rematch,
}

/// `!help` is a command; `!!!` and `! no` are chat.
pub(crate) fn is_command(text: &str) -> bool {
    text.strip_prefix('!')
        .is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_alphabetic()))
}

/// Which tables a command could mean.
type Fit<'a> = &'a dyn Fn(&Table) -> bool;

impl Room {
    /// Works out what somebody means, down to the table.
    pub(crate) fn read_command<'a>(
        &self,
        me: &Handle,
        text: &'a str,
    ) -> Result<Command<'a>, Refusal> {
        use TableCommand::{Board, Do, Moves, Rematch};
        let words: Vec<_> = text.split_whitespace().collect();
        let (name, words) = (words[0].to_ascii_lowercase(), &words[1..]);
        let live = |table: &Table| !table.is_finished();
        let mine = |table: &Table| live(table) && table.involves(me);
        let due = |table: &Table| !table.turn().among(table.named(me)).is_empty();
        let offered = |table: &Table| live(table) && !table.offered_to(me).is_empty();
        let open = |table: &Table| live(table) && !table.open_seats().is_empty() && !mine(table);
        let last_played = self.finished.iter().rfind(|id| self.tables[*id].involves(me));
        let latest = |table: &Table| Some(&table.id) == last_played;
        let at = |named, fits: &[Fit], if_none, what| {
            Ok(Command::At(self.meant(named, fits, if_none)?, what))
        };
        match (name.as_str(), words) {
            ("!help", []) => Ok(Command::Help),
            ("!games", _) => Ok(Command::Games),
            ("!tables", _) => Ok(Command::Tables),
            ("!quiet" | "!resume", _) => Ok(Command::Quiet(name == "!quiet")),
            ("!rules" | "!help", [game, ..]) => Ok(Command::Rules(game)),
            ("!play", [game, words @ ..]) => Ok(Command::Play(game, words.to_vec())),
            ("!play" | "!rules", []) => refuse!("Say which game: {name} GAME. !games lists them."),
            ("!accept", _) => {
                at(words, &[&offered, &open], "No seat is open to you.", Do(Deed::Accept))
            }
            ("!move", []) => refuse!("Say !move MOVE, or !move TABLE MOVE."),
            ("!move", [first, rest @ ..]) => {
                // Only an aside has spaces in it, so other words before the last name a table.
                let is_table = first.parse().is_ok_and(|id| self.tables.contains_key(&id));
                let is_aside =
                    |table: &Table| mine(table) && table.position.is_aside(&words.join(" "));
                let named = usize::from(
                    !rest.is_empty() && (is_table || !self.tables.values().any(is_aside)),
                );
                let attempt = Attempt { text: words[named..].join(" "), ..Attempt::default() };
                at(&words[..named], &[&is_aside, &due, &mine], NOT_PLAYING, Do(Deed::Move(attempt)))
            }
            ("!board", _) => at(words, &[&mine, &live, &latest], NO_GAME, Board),
            ("!moves", _) => at(words, &[&due, &mine, &live], NO_GAME, Moves),
            ("!resign", _) => at(words, &[&mine], NOT_PLAYING, Do(Deed::Resign)),
            ("!stop", _) => at(words, &[&mine], NOT_PLAYING, Do(Deed::Stop)),
            ("!rematch", _) => {
                at(words, &[&latest], "You have not finished a game lately.", Rematch)
            }
            _ => Ok(Command::Unknown(name)),
        }
    }

    pub(crate) fn obey(&mut self, asker: &Asker, command: Command) -> Result<Answer, Refusal> {
        match command {
            Command::Help => self.answer(asker, Message::note(HELP)),
            Command::Games => self.answer(asker, Message::note(self.games_text())),
            Command::Tables => self.answer(asker, Message::note(self.tables_text())),
            Command::Rules(game) => self.answer(asker, Message::note(self.rules_text(game)?)),
            Command::Play(game, words) => return self.play_command(asker, game, &words),
            Command::Quiet(is_quiet) => self.owner_says_quiet(&asker.handle, is_quiet)?,
            Command::At(table, TableCommand::Do(Deed::Accept)) => {
                return self.perform(asker, &table, Deed::Accept).map(|()| Answer::Table { table });
            }
            Command::At(id, TableCommand::Do(deed)) => self.perform(asker, &id, deed)?,
            Command::At(id, TableCommand::Board) => {
                let text = board_text(&self.tables[&id], asker);
                self.answer(asker, Message::Note { text, is_board: true });
            }
            Command::At(id, TableCommand::Moves) => {
                self.answer(asker, Message::note(moves_text(&self.tables[&id], asker)))
            }
            Command::At(id, TableCommand::Rematch) => {
                return Ok(Answer::Table { table: self.rematch(asker, &id)? });
            }
            Command::Unknown(name) => refuse!("There is no command {name}. !help lists them."),
        }
        Ok(Answer::Nothing {})
    }

    fn play_command(
        &mut self,
        asker: &Asker,
        game: &str,
        words: &[&str],
    ) -> Result<Answer, Refusal> {
        let is_option = |word: &&str| word.contains('=') && self.people.find(word).is_err();
        let (options, others): (Vec<&str>, Vec<&str>) = words.iter().copied().partition(is_option);
        let others =
            others.iter().map(|who| who.trim_end_matches(',')).filter(|who| !who.is_empty());
        let seats: Vec<_> = [asker.handle.as_str()].into_iter().chain(others).map(Some).collect();
        let table = self.open(asker, game, &seats, options.join(" ").parse()?)?;
        if self.tables[&table].stage() == Stage::Waiting {
            self.tell(
                &asker.handle,
                &table,
                format!("You opened {}", summary(&self.tables[&table])),
            );
        }
        Ok(Answer::Table { table })
    }

    /// The table that was named, or the only one that the first fit to find any could mean.
    fn meant(&self, words: &[&str], fits: &[Fit], if_none: &str) -> Result<TableId, Refusal> {
        match words {
            [] => {}
            [name] => return Ok(self.table(&name.parse()?)?.id.clone()),
            _ => refuse!("Name one table, or none."),
        }
        for fit in fits {
            let tables: Vec<_> = self.tables().into_iter().filter(|table| fit(table)).collect();
            match tables.as_slice() {
                [] => {}
                [table] => return Ok(table.id.clone()),
                _ => {
                    let names: Vec<_> = tables
                        .iter()
                        .map(|table| format!("{} ({})", table.id, table.info().name))
                        .collect();
                    refuse!("Say which table: {}.", names.join(" or "));
                }
            }
        }
        refuse!("{if_none}")
    }

    fn games_text(&self) -> String {
        let games =
            self.catalog.iter().map(|game| format!("{}: {}", game.info.name, game.info.title));
        games.collect::<Vec<_>>().join("\n")
    }

    fn tables_text(&self) -> String {
        let tables: Vec<_> = self.unfinished().map(summary).collect();
        if tables.is_empty() {
            "No game is being played. !play opens a table.".to_owned()
        } else {
            tables.join("\n")
        }
    }

    fn rules_text(&self, game: &str) -> Result<String, Refusal> {
        let info = self.catalog.find(game)?.info;
        let rules = info.how_to_play.iter().chain([&info.notation]).map(|&text| text.to_owned());
        let settings = info.settings.iter().map(|setting| match setting.default {
            "" => format!("{}= {} ({})", setting.key, setting.about, setting.values),
            default => format!("{}={default}: {} ({})", setting.key, setting.about, setting.values),
        });
        Ok(rules.chain(settings).collect::<Vec<_>>().join("\n"))
    }
}

fn summary(table: &Table) -> String {
    format!("{} {}: {}. {}", table.id, table.info().name, players(table), status(table))
}

fn board_text(table: &Table, asker: &Asker) -> String {
    let board = table.position.view_text(table.viewpoint(&asker.handle));
    format!("{}\n{}", summary(table), board.trim_end())
}

/// Somebody who is not to move is shown the moves of whoever is, unless that could tell a secret.
fn moves_text(table: &Table, asker: &Asker) -> String {
    let viewpoint = table.viewpoint(&asker.handle);
    let sees_as = |seat| {
        table.position.view_json(Some(seat)).get() == table.position.view_json(viewpoint).get()
    };
    let turn = table.turn();
    match viewpoint
        .filter(|&seat| turn.contains(seat))
        .or(turn.first().filter(|&seat| sees_as(seat)))
    {
        Some(seat) => format!("{}: {}", table.id, table.position.moves(seat).join(" ")),
        None => format!("{}: {}", table.id, status(table)),
    }
}
