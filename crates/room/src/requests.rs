//! Answering a client's requests, each exactly once.

use natterboard_game::{Refusal, refusal, refuse};
use natterboard_line::{Line, Name};

use crate::commands::is_command;
use crate::people::Connection;
use crate::room::{Asker, one_line};
use crate::{Answer, Ask, ConnectionId, Effect, Member, Message, Query, Record, Request, Room};

/// In characters.
const LONGEST_CHAT: usize = 2000;

pub(crate) enum Granted {
    Now(Answer),
    FromStore(Query),
}

impl Room {
    pub(crate) fn request(&mut self, connection: ConnectionId, Request { id, ask }: Request) {
        let Some(Connection { person, session, handled, .. }) = self.people.connection(connection)
        else {
            return;
        };
        let (asker, session) =
            (Asker { connection: Some(connection), handle: person.clone() }, session.clone());
        let is_repeat = session.is_some() && id <= *handled;
        let outcome = if is_repeat {
            Ok(Answer::Nothing {})
        } else {
            match self.grant(&asker, ask) {
                Ok(Granted::Now(answer)) => Ok(answer),
                Ok(Granted::FromStore(query)) => {
                    return self.effects.push(Effect::Query(connection, id, query));
                }
                Err(refusal) => Err(refusal),
            }
        };
        let has_stored = self.effects.iter().any(|effect| matches!(effect, Effect::Store(_)));
        if let Some(session) = session.filter(|_| has_stored) {
            self.effects.push(Effect::Store(Record::Receipt(session, id)));
            self.people.connection_mut(connection).expect("it was here a moment ago").handled = id;
        }
        let message = match outcome {
            Ok(answer) => Message::Done { id, answer },
            Err(Refusal(text)) => Message::Refused { id: Some(id), text },
        };
        self.send(vec![connection], message);
    }

    fn grant(&mut self, asker: &Asker, ask: Ask) -> Result<Granted, Refusal> {
        let read_name = |text: String| text.parse::<Name>().map_err(|error| refusal!("{error}"));
        let mut answer = Answer::Nothing {};
        match ask {
            Ask::Say { text } => answer = self.say(asker, &text)?,
            Ask::Open { game, seats, options } => {
                let seats: Vec<_> = seats.iter().map(Option::as_deref).collect();
                answer =
                    Answer::Table { table: self.open(asker, &game, &seats, options.parse()?)? };
            }
            Ask::Watch { table, pause } => self.watch(asker, table.as_deref(), pause)?,
            Ask::Export { table } => answer = self.export(&table.parse()?)?,
            Ask::Describe { table } => {
                let table = self.table(&table.parse()?)?;
                answer =
                    Answer::Text { text: table.position.view_text(table.viewpoint(&asker.handle)) };
            }
            Ask::Rename { name } => {
                self.check_not_muted(&asker.handle)?;
                self.rename(&asker.handle, read_name(name)?);
                self.send(
                    self.people.everyone(),
                    Message::Person(self.people.person(&asker.handle)),
                );
            }
            Ask::History { after, before } => {
                let (after, before) = (after.unwrap_or(0), before.unwrap_or(i64::MAX));
                return Ok(Granted::FromStore(Query::Chat { after, before }));
            }
            Ask::Scores { game, day } => {
                let game = self.catalog.find(&game)?.info.name;
                return Ok(Granted::FromStore(Query::Scores { game, day }));
            }
            Ask::Run { score } => return Ok(Granted::FromStore(Query::Run { score })),
            Ask::NewRoom { .. } if self.makes_no_rooms => {
                refuse!("This server's owner has turned off the making of new rooms.")
            }
            Ask::NewRoom { title } => {
                let (title, founder) = (read_name(title)?, self.people.member(&asker.handle));
                let founder =
                    founder.map(|founder| Member { sanctions: Default::default(), ..founder });
                return Ok(Granted::FromStore(Query::NewRoom { title, founder }));
            }
            Ask::Save { table } => return self.save(table.parse()?),
            Ask::Past { before } => {
                let before = before.map(|table| table.parse()).transpose()?;
                return Ok(Granted::FromStore(Query::Past { before }));
            }
            Ask::Tally => return Ok(Granted::FromStore(Query::Tally)),
            Ask::Members => answer = self.list_members(asker)?,
            Ask::Sanction { who, sanction } => self.sanction(asker, &who, sanction)?,
            Ask::Erase { number } => self.erase(asker, number)?,
            Ask::Lock { locked } => self.lock(asker, locked)?,
            Ask::Relink => return self.relink(asker).map(Granted::FromStore),
            Ask::DeleteRoom => return self.delete(asker).map(Granted::FromStore),
        }
        Ok(Granted::Now(answer))
    }

    fn say(&mut self, asker: &Asker, text: &str) -> Result<Answer, Refusal> {
        let text = text.trim_start().trim_end_matches(['\r', '\n']);
        if text.starts_with(Line::MARK) {
            self.take_line(asker, &text.parse().map_err(|error| refusal!("{error}"))?)?;
            return Ok(Answer::Nothing {});
        }
        if text.chars().count() > LONGEST_CHAT {
            refuse!("A message is at most {LONGEST_CHAT} characters.");
        }
        match one_line(text).as_str() {
            "" => {}
            text if text.starts_with(Line::MARK) => {
                refuse!("A game line cannot hold control characters.")
            }
            text if is_command(text) => {
                return self.obey(asker, self.read_command(&asker.handle, text)?);
            }
            text => {
                self.check_not_muted(&asker.handle)?;
                self.chat(&asker.handle, text);
                self.post_chat(&asker.handle, text);
            }
        }
        Ok(Answer::Nothing {})
    }
}
