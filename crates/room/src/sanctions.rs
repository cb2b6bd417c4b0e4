//! What a room's owner has done about a person.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sanction {
    Muted,
    Removed,
    Banned,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sanctions {
    /// May play, but not talk.
    pub is_muted: bool,
    /// Counts as a newcomer at the door.
    pub is_removed: bool,
    pub is_banned: bool,
}

impl Sanctions {
    /// None pardons everything.
    pub(crate) fn with(self, sanction: Option<Sanction>) -> Sanctions {
        match sanction {
            Some(Sanction::Muted) => Sanctions { is_muted: true, ..self },
            Some(Sanction::Removed) => Sanctions { is_removed: true, ..self },
            Some(Sanction::Banned) => Sanctions { is_banned: true, ..self },
            None => Sanctions::default(),
        }
    }

    pub(crate) fn gravest(self) -> Option<Sanction> {
        (self.is_banned.then_some(Sanction::Banned))
            .or(self.is_removed.then_some(Sanction::Removed))
            .or(self.is_muted.then_some(Sanction::Muted))
    }
}
