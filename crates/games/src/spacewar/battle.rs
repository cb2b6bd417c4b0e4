//! What happens when fleets land.

use std::cmp::Reverse;

use natterboard_game::{Seat, Seats};
use serde::Serialize;

use super::galaxy::Star;

/// Ships in one place. Those of a free star have no owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Force {
    pub owner: Option<Seat>,
    pub ships: u32,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Battle {
    pub star: Star,
    pub defender: Force,
    /// One for each player, whether they came to attack or to help.
    pub landed: Vec<Force>,
    pub left: Force,
}

impl Battle {
    /// Allies fight as one. A star that they take goes to the one who brought most.
    pub fn fight(
        star: Star,
        defender: Force,
        landed: Vec<Force>,
        side_of: impl Fn(Seat) -> Seats,
    ) -> Battle {
        let mut attackers = landed.clone();
        attackers.sort_by_key(|force| Reverse(force.ships));
        let mut sides = vec![defender];
        for force in attackers {
            let side = force.owner.map(&side_of);
            match sides.iter_mut().find(|leader| leader.owner.map(&side_of) == side) {
                Some(leader) => leader.ships += force.ships,
                None => sides.push(force),
            }
        }
        sides.sort_by_key(|side| Reverse(side.ships));
        let left = match sides[0].ships - sides.get(1).map_or(0, |second| second.ships) {
            0 => Force { owner: defender.owner, ships: 0 },
            ships => Force { owner: sides[0].owner, ships },
        };
        Battle { star, defender, landed, left }
    }

    pub fn players(&self) -> Seats {
        self.landed.iter().chain([&self.defender]).filter_map(|force| force.owner).collect()
    }
}
