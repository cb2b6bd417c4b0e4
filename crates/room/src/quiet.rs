//! Pausing every game at a moderator's word, with nothing lost.

use natterboard_game::{Refusal, refuse};
use natterboard_line::Handle;

use crate::{Effect, Message, Record, Room};

impl Room {
    pub(crate) fn check_not_quiet(&self) -> Result<(), Refusal> {
        if self.is_quiet {
            refuse!("Games are paused until a moderator says !resume.");
        }
        Ok(())
    }

    pub(crate) fn owner_says_quiet(&mut self, who: &Handle, is_quiet: bool) -> Result<(), Refusal> {
        if self.channel.tag().is_some() {
            refuse!(
                "Only a channel operator can pause and resume games, by saying so in the channel."
            );
        }
        if let Some(owner) = self.people.owner().filter(|&owner| owner != who) {
            refuse!("Only the room's owner, {owner}, can pause and resume games.");
        }
        if is_quiet == self.is_quiet {
            refuse!("Games are {} already.", if is_quiet { "paused" } else { "running" });
        }
        self.set_quiet(who, is_quiet);
        Ok(())
    }

    pub(crate) fn set_quiet(&mut self, by: &Handle, is_quiet: bool) {
        if std::mem::replace(&mut self.is_quiet, is_quiet) == is_quiet {
            return;
        }
        self.effects.push(Effect::Store(Record::Quiet(is_quiet)));
        self.hold_posts();
        let text = if is_quiet {
            format!("{by} paused every game.")
        } else {
            format!("{by} resumed the games.")
        };
        self.send(self.people.pages(), Message::Quiet { quiet: is_quiet });
        self.send(self.people.pipes(), Message::note(text));
        self.wake();
    }
}
