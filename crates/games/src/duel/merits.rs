//! Which quiet moves have refuted something so far, so that a search tries them first.

use natterboard_game::Seat;

use super::Gesture;

/// No one record of a move goes beyond this, either way.
pub(super) const MOST_MERIT: i32 = 1 << 13;
const ARRIVALS: usize = Gesture::KINDS * 64;

/// Who is to move, and the two moves before.
#[derive(Clone, Copy)]
pub(super) struct Occasion {
    pub side: Seat,
    pub before: [Gesture; 2],
}

/// For each side, three records of a move: by its squares, as an answer to the last move, and as
/// a sequel to the side's own.
pub(super) struct Merits(Vec<i16>);

impl Merits {
    const A_SIDE: usize = 64 * 64 + 2 * ARRIVALS * ARRIVALS;

    pub fn new() -> Merits {
        Merits(vec![0; 2 * Merits::A_SIDE])
    }

    pub fn of(&self, occasion: Occasion, played: Gesture) -> i32 {
        places(occasion, played).iter().map(|&place| i32::from(self.0[place])).sum()
    }

    /// Has a refutation tried sooner, and the moves that failed before it later.
    pub fn credit(
        &mut self,
        occasion: Occasion,
        refutation: Gesture,
        failures: &[Gesture],
        depth: i32,
    ) {
        let step = (150 * depth - 75).min(MOST_MERIT / 6);
        let changes = failures.iter().map(|&played| (played, -step)).chain([(refutation, step)]);
        for (played, change) in changes {
            for place in places(occasion, played) {
                let merit = &mut self.0[place];
                *merit += (change - i32::from(*merit) * step / MOST_MERIT) as i16;
            }
        }
    }
}

fn places(Occasion { side, before }: Occasion, played: Gesture) -> [usize; 3] {
    let arrival = |played: Gesture| 64 * usize::from(played.kind) + usize::from(played.to);
    let after =
        |back: usize| (back * ARRIVALS + arrival(before[back])) * ARRIVALS + arrival(played);
    let by_squares = 64 * usize::from(played.from) + usize::from(played.to);
    [by_squares, 64 * 64 + after(0), 64 * 64 + after(1)]
        .map(|it| it + side.index() * Merits::A_SIDE)
}
