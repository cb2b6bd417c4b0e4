//! What the search needs to know about chess.

use cozy_chess::{
    BitBoard, Color, Move, Piece, Rank, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves,
};

use super::judgement::{judge, officers};
use super::rules::Board;
use crate::duel::{Skill, Tactics};

/// What each kind of man counts for in an exchange.
const TRADE: [i32; Piece::NUM] = [100, 320, 320, 500, 950, 0];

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
        let worth = |square| self.men.piece_on(square).map_or(0, |piece| TRADE[piece as usize]);
        let won = self.victim(played).map_or(0, worth);
        match played.promotion {
            Some(Piece::Queen) => return won + TRADE[Piece::Queen as usize],
            Some(_) => return -TRADE[Piece::Queen as usize],
            None if won == 0 => return 0,
            None => {}
        }
        let risked = worth(played.from);
        let occupied = self.men.occupied() ^ played.from.bitboard();
        if risked > won && is_attacked(&self.men, played.to, !self.men.side_to_move(), occupied) {
            won - risked
        } else {
            won - risked / 16
        }
    }

    fn ends(played: Move) -> (usize, usize) {
        (played.from as usize, played.to as usize)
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

fn is_attacked(men: &cozy_chess::Board, square: Square, by: Color, occupied: BitBoard) -> bool {
    let queens = men.pieces(Piece::Queen);
    let attackers = get_pawn_attacks(square, !by) & men.pieces(Piece::Pawn)
        | get_knight_moves(square) & men.pieces(Piece::Knight)
        | get_king_moves(square) & men.pieces(Piece::King)
        | get_bishop_moves(square, occupied) & (men.pieces(Piece::Bishop) | queens)
        | get_rook_moves(square, occupied) & (men.pieces(Piece::Rook) | queens);
    !(attackers & men.colors(by)).is_empty()
}
