//! What the search needs to know about chess.

use cozy_chess::{BitBoard, Move, Piece, Rank};

use super::exchange::{is_outbid, price};
use super::judgement::{judge, officers};
use super::rules::Board;
use crate::duel::{Gesture, Skill, Tactics};

impl Tactics for Board {
    const SKILLS: [Skill; 8] = [
        Skill { depth: 1, whim: 220, lapse: 0.45 },
        Skill { depth: 1, whim: 130, lapse: 0.2 },
        Skill { depth: 2, whim: 90, lapse: 0.08 },
        Skill { depth: 2, whim: 50, lapse: 0.02 },
        Skill { depth: 3, whim: 30, lapse: 0.0 },
        Skill { depth: 5, whim: 20, lapse: 0.0 },
        Skill { depth: 7, whim: 8, lapse: 0.0 },
        Skill::FULL,
    ];
    const HOLDS_GAINS: bool = true;

    fn guess(&self) -> i32 {
        // A lead fades as the fifty moves run out, which makes the leader get on with it.
        judge(&self.men) * (200 - i32::from(self.men.halfmove_clock())) / 200
    }

    fn is_pressed(&self) -> bool {
        !self.men.checkers().is_empty()
    }

    fn captures(&self) -> Vec<Move> {
        let side = self.men.side_to_move();
        let last_rank = Rank::Eighth.relative_to(side).bitboard();
        let mut captures = Vec::new();
        self.men.generate_moves(|mut moves| {
            let promotions = if moves.piece == Piece::Pawn { last_rank } else { BitBoard::EMPTY };
            moves.to &= self.men.colors(!side) | promotions;
            captures.extend(moves);
            false
        });
        captures
    }

    fn gain(&self, played: Move) -> i32 {
        let won = self.victim(played).and_then(|square| self.men.piece_on(square)).map_or(0, price);
        match played.promotion {
            Some(Piece::Queen) => won + price(Piece::Queen) - price(Piece::Pawn),
            Some(_) => -price(Piece::Queen),
            None => won,
        }
    }

    fn loses(&self, played: Move, margin: i32) -> bool {
        !self.is_castling(played) && is_outbid(&self.men, played, self.gain(played) + margin)
    }

    fn gesture(&self, Move { from, to, .. }: Move) -> Gesture {
        let kind = self.men.piece_on(from).map_or(0, |piece| piece as u8);
        Gesture { kind, from: from as u8, to: to as u8 }
    }

    /// With only pawns to move, having to move is often what loses.
    fn pass(&self) -> Option<Board> {
        let has_officers = !officers(&self.men, self.men.side_to_move()).is_empty();
        Some(Board { men: self.men.null_move().filter(|_| has_officers)?, idle: 0 })
    }

    fn is_mopping_up(&self) -> bool {
        let theirs = !self.men.side_to_move();
        self.men.colors(theirs).len() <= 3
            && officers(&self.men, theirs).is_empty()
            && self.guess() > 300
    }
}
