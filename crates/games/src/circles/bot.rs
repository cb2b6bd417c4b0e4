//! Eight levels of one search. The low ones look less far, misjudge, and overlook threats.

use natterboard_game::{Bot, Game, Level, Progress, Seat, Thought};
use rand::prelude::*;

use super::notation::{Circle, Move};
use super::rules::{Circles, State};
use super::search::{Search, Spent, WIN, guess};
use super::view::View;

struct Skill {
    /// Turns that it looks ahead, its own included.
    depth: u32,
    /// The most by which it overrates a move.
    whim: i32,
    /// The chance that it thinks only of its own line this turn.
    lapse: f64,
}

const SKILLS: [Skill; 8] = [
    Skill { depth: 1, whim: 3400, lapse: 0.65 },
    Skill { depth: 1, whim: 2000, lapse: 0.3 },
    Skill { depth: 1, whim: 1000, lapse: 0.06 },
    Skill { depth: 2, whim: 900, lapse: 0.02 },
    Skill { depth: 3, whim: 500, lapse: 0.0 },
    Skill { depth: 4, whim: 250, lapse: 0.0 },
    Skill { depth: 6, whim: 80, lapse: 0.0 },
    Skill { depth: 40, whim: 0, lapse: 0.0 },
];

/// Ends a thought that was given no bounds of its own.
const MOST_NODES: u64 = 20_000_000;
/// A pass looks like a fault, so it must be better than any shot by this much.
const PASS_RELUCTANCE: i32 = 400;

pub(super) struct Shooter(pub Level);

struct Candidate {
    played: Move,
    next: State,
    /// Added to the move's worth at every depth.
    liking: i32,
}

impl Bot<Circles> for Shooter {
    fn choose(&mut self, View(game): &View, seat: Seat, thought: &Thought) -> Move {
        let skill = &SKILLS[usize::from(self.0.number()) - 1];
        let mut rng = SmallRng::seed_from_u64(thought.seed);
        let connect = game.setup.connect;
        let mut candidates = candidates(game, seat, skill, &mut rng);
        if let Some(win) = candidates.iter().find(|it| it.next.board.lines(seat, connect) != 0) {
            return win.played;
        }
        candidates.sort_by_cached_key(|it| -guess(&it.next.board, seat, connect) - it.liking);
        if !rng.random_bool(skill.lapse) {
            let depth = thought.depth.map_or(skill.depth, |depth| depth.min(skill.depth));
            deepen(game, &mut candidates, depth, thought);
        }
        candidates[0].played
    }
}

/// The legal moves, shuffled so that equal ones take turns.
fn candidates(game: &Circles, seat: Seat, skill: &Skill, rng: &mut SmallRng) -> Vec<Candidate> {
    let circle = game.coming.unwrap_or(Circle::Own);
    let mut moves = game.moves(seat);
    moves.shuffle(rng);
    let candidate = |played| {
        let is_idle = match played {
            Move::Shoot(column) => circle == Circle::Blue && game.state.board.filled(column) == 0,
            _ => true,
        };
        let liking = if is_idle { -PASS_RELUCTANCE } else { rng.random_range(0..=skill.whim) };
        Candidate { played, next: game.state.after(circle, played), liking }
    };
    moves.into_iter().map(candidate).collect()
}

/// Searches ever deeper, keeping the best candidate first, until the thought is spent.
fn deepen(game: &Circles, candidates: &mut [Candidate], deepest: u32, thought: &Thought) {
    let mut search = Search::new(game.setup, &game.state, thought, MOST_NODES);
    for depth in 1..=deepest {
        let Ok(worth) = promote_best(&mut search, candidates, depth) else { return };
        if let Some(report) = &thought.report {
            let line = vec![candidates[0].played.to_string()];
            report(Progress { depth, score: worth / 10, nodes: search.nodes, line });
        }
        if worth.abs() > WIN - 100 || candidates.len() == 1 {
            return;
        }
    }
}

fn promote_best(
    search: &mut Search,
    candidates: &mut [Candidate],
    depth: u32,
) -> Result<i32, Spent> {
    let mut best = -2 * WIN;
    for index in 0..candidates.len() {
        let Candidate { next, liking, .. } = candidates[index];
        let liked = liking - search.worth(&next, depth - 1, -WIN, liking - best)?;
        if liked > best {
            best = liked;
            candidates[..=index].rotate_right(1);
        }
    }
    Ok(best - candidates[0].liking)
}
