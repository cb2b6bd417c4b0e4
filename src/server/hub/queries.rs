//! The requests that only the store can answer.

use natterboard_game::{Refusal, refusal};
use natterboard_room::{Answer, ConnectionId, Effect, Message, Query, Record, saved_file};
use rusqlite::Result;

use super::now;
use super::rooms::Rooms;
use crate::store::RoomId;

const MOST_ROOMS: u32 = 100_000;

impl Rooms {
    pub fn answer(
        &mut self,
        room: RoomId,
        client: ConnectionId,
        id: u32,
        query: Query,
    ) -> Result<()> {
        let deletes = matches!(query, Query::DeleteRoom);
        let message = match self.look_up(room, query)? {
            Ok(answer) => Message::Done { id, answer },
            Err(Refusal(text)) => Message::Refused { id: Some(id), text },
        };
        self.batch.held.push((room, Effect::Send(vec![client], message)));
        if deletes {
            let inside = self.clients.iter().filter(|(_, (other, _))| *other == room);
            let inside = inside.map(|(&client, _)| client).collect();
            self.say_goodbye(room, inside, "The room's owner has deleted it.");
        }
        Ok(())
    }

    fn look_up(&mut self, room: RoomId, query: Query) -> Result<Result<Answer, Refusal>> {
        let store = &self.store;
        Ok(Ok(match query {
            Query::Chat { after, before } => store.history(room, after, before)?,
            Query::Scores { game, day } => store.scores(room, game, day)?,
            Query::Run { score } => {
                let gone = || refusal!("That score is no longer on the list.");
                return Ok(store.run_behind(room, score)?.ok_or_else(gone));
            }
            Query::Save(table) => {
                return Ok(saved_file(self.catalog, &store.lines_of(room, &table)?));
            }
            Query::Past { before } => store.past(room, before.as_ref())?,
            Query::Tally => store.tally(room)?,
            Query::NewRoom { .. } if store.count_rooms()? >= MOST_ROOMS => {
                return Ok(Err(refusal!("This server has {MOST_ROOMS} rooms, which is the most.")));
            }
            Query::NewRoom { title, founder } => {
                let (new, link) = store.create_room(title.as_str())?;
                founder
                    .into_iter()
                    .try_for_each(|it| store.write(new, now(), &Record::Member(it)))?;
                Answer::Room { link }
            }
            Query::Relink(present) => {
                let link = store.relink(room)?;
                let moved = Message::Moved { link: link.clone() };
                self.batch.held.push((room, Effect::Send(present, moved)));
                Answer::Room { link }
            }
            Query::DeleteRoom => {
                store.delete_room(room)?;
                self.rooms.remove(&room);
                Answer::Nothing {}
            }
        }))
    }
}
