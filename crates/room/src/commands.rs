//! The `!` commands, which work alike in the page, over a link and in a channel.

use natterboard_game::{Refusal, refuse};

use crate::lines::Attempt;
use crate::narration::{players, status};
use crate::room::Asker;
use crate::table::Table;
use crate::{Answer, Message, Room, TableId};

const HELP: &str = "\
!games, !tables: what can be played, and what is being played
!rules GAME: how to play it, and its options
!play GAME [WHO ...] [KEY=VALUE ...]: open a table; WHO is a handle, bot, or bot:1 to bot:8
!accept [TABLE]: take a seat
!move [TABLE] MOVE: make a move
!board [TABLE], !moves [TABLE]: the position, and your legal moves
!resign [TABLE], !rematch [TABLE]: give up or decline, and play again
!stop [TABLE]: end a game that no other person is in, with no result";

/// `!help` is a command; `!!!` and `! no` are chat.
pub(crate) fn is_command(text: &str) -> bool {
    text.strip_prefix('!')
        .is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_alphabetic()))
}

/// Which tables a command could mean.
type Fit<'a> = &'a dyn Fn(&Table) -> bool;

impl Room {
    pub(crate) fn command(&mut self, asker: &Asker, text: &str) -> Result<Answer, Refusal> {
        let words: Vec<_> = text.split_whitespace().collect();
        let (name, words) = (words[0].to_ascii_lowercase(), &words[1..]);
        let me = &asker.handle;
        let is_live = |table: &Table| !table.is_finished();
        let is_mine = |table: &Table| is_live(table) && table.involves(me);
        let is_my_turn = |table: &Table| !table.turn().among(table.held_by(me)).is_empty();
        let is_offered = |table: &Table| is_live(table) && !table.offered_to(me).is_empty();
        let is_open =
            |table: &Table| is_live(table) && !table.open_seats().is_empty() && !table.involves(me);
        let latest = self.finished.iter().rfind(|id| self.tables[*id].involves(me)).cloned();
        let is_my_latest = |table: &Table| Some(&table.id) == latest.as_ref();
        match (name.as_str(), words) {
            ("!help", []) => self.note(asker, HELP),
            ("!games", _) => self.note(asker, self.games_text()),
            ("!tables", _) => self.note(asker, self.tables_text()),
            ("!rules" | "!help", [game, ..]) => self.note(asker, self.rules_text(game)?),
            ("!play", [game, words @ ..]) => return self.play_command(asker, game, words),
            ("!play" | "!rules", []) => refuse!("Say which game: {name} GAME. !games lists them."),
            ("!accept", _) => {
                let table =
                    self.meant(words, &[&is_offered, &is_open], "No seat is open to you.")?;
                self.accept(me, &table)?;
                return Ok(Answer::Table { table });
            }
            ("!move", [table @ .., text]) if table.len() <= 1 => {
                let id = self.meant(
                    table,
                    &[&is_my_turn, &is_mine],
                    "You are not playing at any table.",
                )?;
                self.play(asker, &id, &Attempt { number: None, text, seat: None })?;
            }
            ("!move", _) => refuse!("Say !move MOVE, or !move TABLE MOVE. A move has no spaces."),
            ("!board", _) => {
                let id = self.meant(
                    words,
                    &[&is_mine, &is_live, &is_my_latest],
                    "No game is being played.",
                )?;
                let text = board_text(&self.tables[&id], asker);
                self.send(vec![asker.connection], Message::Note { text, is_board: true });
            }
            ("!moves", _) => {
                let id = self.meant(
                    words,
                    &[&is_my_turn, &is_mine, &is_live],
                    "No game is being played.",
                )?;
                self.note(asker, moves_text(&self.tables[&id], asker));
            }
            ("!resign", _) => {
                let id = self.meant(words, &[&is_mine], "You are not playing at any table.")?;
                self.resign(me, &id)?;
            }
            ("!stop", _) => {
                let id = self.meant(words, &[&is_mine], "You are not playing at any table.")?;
                self.stop(me, &id)?;
            }
            ("!rematch", _) => {
                let id =
                    self.meant(words, &[&is_my_latest], "You have not finished a game lately.")?;
                return Ok(Answer::Table { table: self.rematch(asker, &id)? });
            }
            _ => refuse!("There is no command {name}. !help lists them."),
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
        self.tell(&asker.handle, format!("You opened {}", summary(&self.tables[&table])));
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
