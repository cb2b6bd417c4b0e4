//! Who stood better at each move of a finished game, in the eyes of its strongest bot.

use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use serde::Serialize;

use crate::{Level, Position, Seat, Seats, Thought, Turn};

/// The share of the game that a move must throw away to be pointed out.
const SMALLEST_LOSS: f64 = 0.15;
const MOST_TURNING_POINTS: usize = 6;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// For each position, each seat's share of the win.
    pub chances: Vec<Vec<f64>>,
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Debug, Serialize)]
pub struct TurningPoint {
    /// The position that the poor move led to.
    pub step: usize,
    pub better: String,
    /// That move as people read it.
    pub written: String,
    pub loss: f64,
}

/// Judges a game. `moves[n]` leads from `positions[n]` to the next, and `thought` bounds each look.
pub fn analyse(
    positions: &[&dyn Position],
    moves: &[&str],
    thought: impl Fn() -> Thought,
) -> Analysis {
    let seats = positions[0].seat_names().len();
    let mut shares = vec![1.0 / seats as f64; seats];
    let (mut chances, mut advice) = (Vec::new(), Vec::new());
    for (step, &position) in positions.iter().enumerate() {
        match position.turn() {
            Turn::Over(winners) => shares = final_shares(winners, seats),
            Turn::Seats(to_move) => {
                let seat = to_move.first().expect("somebody is to move");
                if let Some((best, score)) = judge(position, seat, thought()) {
                    let lead = f64::from(score) / f64::from(position.info().clear_lead);
                    set_share(&mut shares, seat, lead);
                    advice.push((step, seat, best));
                }
            }
            Turn::Chance(_) => {}
        }
        chances.push(shares.clone());
    }
    let mut turning_points = Vec::new();
    for (index, (step, seat, best)) in advice.iter().enumerate() {
        // With more than two, only a seat's own next look says what its move did.
        let next = advice[index + 1..].iter().find(|(_, other, _)| seats == 2 || other == seat);
        let after = next.map_or(positions.len() - 1, |&(step, ..)| step);
        let loss = chances[*step][seat.index()] - chances[after][seat.index()];
        if loss >= SMALLEST_LOSS && moves.get(*step).is_some_and(|played| played != best) {
            let (better, written) = (best.clone(), positions[*step].describe(best));
            turning_points.push(TurningPoint { step: step + 1, better, written, loss });
        }
    }
    turning_points.sort_by(|one, other| other.loss.total_cmp(&one.loss));
    turning_points.truncate(MOST_TURNING_POINTS);
    turning_points.sort_by_key(|point| point.step);
    Analysis { chances, turning_points }
}

/// The bot's move and its score, if it gives one.
fn judge(position: &dyn Position, seat: Seat, thought: Thought) -> Option<(String, i32)> {
    const SILENT: i32 = i32::MIN;
    let score = Arc::new(AtomicI32::new(SILENT));
    let reported = score.clone();
    let thought = Thought {
        report: Some(Box::new(move |found| reported.store(found.score, Ordering::Relaxed))),
        ..thought
    };
    let chosen = position.bot(Level::STRONGEST)?.choose(position, seat, &thought);
    let best = position.fork().play_next(&chosen).ok()?.text;
    Some((best, score.load(Ordering::Relaxed))).filter(|&(_, score)| score != SILENT)
}

/// Each clear lead triples a seat's odds. The others keep their proportions.
fn set_share(shares: &mut [f64], seat: Seat, lead: f64) {
    let rivals = (shares.len() - 1) as f64;
    let share = (1.0 / (1.0 + rivals * 3f64.powf(-lead))).clamp(0.01, 0.99);
    let scale = (1.0 - share) / (1.0 - shares[seat.index()]);
    shares.iter_mut().for_each(|other| *other *= scale);
    shares[seat.index()] = share;
}

fn final_shares(winners: Seats, seats: usize) -> Vec<f64> {
    let sharing = if winners.is_empty() { Seats::all(seats) } else { winners };
    let share = |seat| f64::from(sharing.contains(seat)) / sharing.len() as f64;
    Seats::all(seats).iter().map(share).collect()
}
