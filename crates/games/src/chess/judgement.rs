//! The worth of a chess position at a glance, in hundredths of a pawn. Every term has one value
//! for a full board and one for an empty one, and the men that are left decide the blend.

use std::ops::{Add, AddAssign, Mul};

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_rook_moves,
};

/// Early in the game, and late.
#[derive(Clone, Copy, Default)]
struct Worth(i32, i32);

/// What is known of a knight, bishop, rook or queen.
struct Officer {
    piece: Piece,
    worth: Worth,
    /// For each step from a corner towards the middle.
    central: Worth,
    /// For each safe square that it reaches beyond `usual_reach`.
    mobile: Worth,
    usual_reach: i32,
    /// For each square by the other king that it attacks.
    menace: i32,
    /// Its share of [`FULL_BOARD`].
    weight: i32,
}

#[rustfmt::skip]
const OFFICERS: [Officer; 4] = [
    Officer { piece: Piece::Knight, worth: Worth(300, 290), central: Worth(8, 7), mobile: Worth(5, 4), usual_reach: 4, menace: 3, weight: 1 },
    Officer { piece: Piece::Bishop, worth: Worth(325, 315), central: Worth(3, 3), mobile: Worth(5, 4), usual_reach: 6, menace: 2, weight: 1 },
    Officer { piece: Piece::Rook, worth: Worth(460, 550), central: Worth(1, 0), mobile: Worth(3, 4), usual_reach: 6, menace: 3, weight: 2 },
    Officer { piece: Piece::Queen, worth: Worth(980, 1000), central: Worth(0, 6), mobile: Worth(1, 3), usual_reach: 12, menace: 4, weight: 4 },
];
const FULL_BOARD: i32 = 24;

const PAWN: Worth = Worth(80, 105);
/// By file, for each of a pawn's first two steps.
const PAWN_STEP: [i32; 8] = [0, 0, 4, 11, 11, 1, -2, 0];
/// By rank, for a pawn that no other can stop.
const PASSED: [i32; 8] = [0, 6, 10, 24, 46, 82, 135, 0];
const DOUBLED: Worth = Worth(-8, -14);
const ISOLATED: Worth = Worth(-11, -11);
const GUARDED_PAWN: Worth = Worth(7, 7);
const BISHOP_PAIR: Worth = Worth(28, 48);
const UNDEVELOPED: Worth = Worth(-14, 0);
/// Counts twice when the other side has no pawn there either.
const ROOK_ON_FREE_FILE: Worth = Worth(15, 5);
const ROOK_ON_SEVENTH: Worth = Worth(14, 20);
const OFFICER_HIT_BY_PAWN: Worth = Worth(-38, -28);
/// By file, early in the game.
const KING_FILE: [i32; 8] = [20, 34, 16, -12, -4, -6, 36, 22];
const KING_STEP_FORWARD: Worth = Worth(-26, 0);
const KING_CENTRAL: Worth = Worth(0, 11);
const SHELTERING_PAWN: Worth = Worth(13, 0);
const FREE_FILE_AT_KING: Worth = Worth(-24, 0);
const TEMPO: i32 = 12;

/// For the side to move.
pub(super) fn judge(men: &Board) -> i32 {
    let us = men.side_to_move();
    let Worth(early, late) = side_worth(men, us) + side_worth(men, !us) * -1;
    let phase = (weight(men, us) + weight(men, !us)).min(FULL_BOARD);
    let blend = (early * phase + late * (FULL_BOARD - phase)) / FULL_BOARD;
    let leader = if blend > 0 { us } else { !us };
    // Without pawns, one spare knight or bishop seldom wins.
    let is_drawish = men.colored_pieces(leader, Piece::Pawn).is_empty()
        && weight(men, leader) - weight(men, !leader) <= 1;
    TEMPO + if is_drawish { blend / 8 } else { blend }
}

/// A side's men other than its king and pawns.
pub(super) fn officers(men: &Board, side: Color) -> BitBoard {
    men.colors(side) - men.pieces(Piece::Pawn) - men.pieces(Piece::King)
}

fn weight(men: &Board, side: Color) -> i32 {
    OFFICERS.iter().map(|it| it.weight * count(men.colored_pieces(side, it.piece))).sum()
}

/// The board as one side sees it, with its own men starting on the first ranks.
struct Outlook<'a> {
    men: &'a Board,
    side: Color,
}

fn side_worth(men: &Board, side: Color) -> Worth {
    let outlook = Outlook { men, side };
    outlook.pawns() + outlook.officers() + outlook.king()
}

impl Outlook<'_> {
    fn turned(&self, squares: BitBoard) -> BitBoard {
        if self.side == Color::White { squares } else { squares.flip_ranks() }
    }

    /// Ours, then theirs.
    fn both(&self, piece: Piece) -> [BitBoard; 2] {
        [self.side, !self.side].map(|side| self.turned(self.men.colored_pieces(side, piece)))
    }

    fn kings(&self) -> [Square; 2] {
        [self.side, !self.side].map(|side| self.men.king(side).relative_to(self.side))
    }

    fn pawns(&self) -> Worth {
        let [ours, theirs] = self.both(Piece::Pawn);
        let [our_king, their_king] = self.kings();
        let mut sum = GUARDED_PAWN * count(ours & beside(BitBoard(ours.0 << 8)));
        for pawn in ours {
            let (file, rank) = (pawn.file(), pawn.rank() as usize);
            let ahead = BitBoard(!0 << (8 * rank + 8));
            sum += PAWN + Worth(PAWN_STEP[file as usize] * (rank as i32 - 1).min(2), 0);
            if (ours & file.adjacent()).is_empty() {
                sum += ISOLATED;
            }
            if !(ours & ahead & file.bitboard()).is_empty() {
                sum += DOUBLED;
            } else if (theirs & ahead & (file.bitboard() | file.adjacent())).is_empty() {
                let stop = pawn.offset(0, 1);
                let is_blocked = self.turned(self.men.occupied()).has(stop);
                let bonus = PASSED[rank] * if is_blocked { 2 } else { 3 } / 3;
                let escort = 2 * distance(their_king, stop) - distance(our_king, stop);
                sum += Worth(bonus / 2, bonus + escort * PASSED[rank] / 14);
            }
        }
        sum
    }

    fn officers(&self) -> Worth {
        let [our_pawns, their_pawns] = self.both(Piece::Pawn);
        let occupied = self.turned(self.men.occupied());
        let hit_by_pawns = beside(BitBoard(their_pawns.0 >> 8));
        let safe = !(hit_by_pawns | self.turned(self.men.colors(self.side)));
        let by_their_king = get_king_moves(self.kings()[1]);
        let (mut sum, mut menace, mut attackers) = (Worth::default(), 0, 0);
        for officer in &OFFICERS {
            for square in self.both(officer.piece)[0] {
                let reach = reach(officer.piece, square, occupied);
                sum += officer.worth + officer.central * centrality(square);
                sum += officer.mobile * (count(reach & safe) - officer.usual_reach);
                sum += OFFICER_HIT_BY_PAWN * hit_by_pawns.has(square).into();
                menace += officer.menace * count(reach & by_their_king);
                attackers += i32::from(!(reach & by_their_king).is_empty());
                let is_free = |pawns: BitBoard| (pawns & square.file().bitboard()).is_empty();
                match (officer.piece, square.rank() as usize) {
                    (Piece::Knight | Piece::Bishop, 0) => sum += UNDEVELOPED,
                    (Piece::Rook, 6) => sum += ROOK_ON_SEVENTH,
                    (Piece::Rook, _) if is_free(our_pawns) => {
                        sum += ROOK_ON_FREE_FILE * (1 + i32::from(is_free(their_pawns)));
                    }
                    _ => {}
                }
            }
        }
        let has_pair = self.both(Piece::Bishop)[0].len() >= 2;
        sum + BISHOP_PAIR * has_pair.into() + Worth((menace * attackers * 2).min(450), 0)
    }

    fn king(&self) -> Worth {
        let [king, their_king] = self.kings();
        let pawns = self.both(Piece::Pawn)[0];
        let around = get_king_moves(king);
        let shelter = pawns & (around | BitBoard(around.0 << 8));
        let mut sum = Worth(KING_FILE[king.file() as usize], 0)
            + KING_STEP_FORWARD * (king.rank() as i32).min(4)
            + KING_CENTRAL * centrality(king)
            + SHELTERING_PAWN * count(shelter).min(3)
            + FREE_FILE_AT_KING * (pawns & king.file().bitboard()).is_empty().into();
        // A king with no officers left is mated at the edge, with the other king close by.
        if officers(self.men, !self.side).is_empty() && weight(self.men, self.side) >= 2 {
            let drive = 14 * (6 - centrality(their_king)) + 16 * (7 - distance(king, their_king));
            sum += Worth(drive, drive);
        }
        sum
    }
}

fn reach(piece: Piece, square: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Knight => get_knight_moves(square),
        Piece::Bishop => get_bishop_moves(square, occupied),
        Piece::Rook => get_rook_moves(square, occupied),
        _ => get_bishop_moves(square, occupied) | get_rook_moves(square, occupied),
    }
}

/// The squares to the left and right of these.
fn beside(BitBoard(squares): BitBoard) -> BitBoard {
    const A_FILE: u64 = 0x0101_0101_0101_0101;
    BitBoard((squares & !A_FILE) >> 1 | (squares << 1) & !A_FILE)
}

/// From 0 in a corner to 6 in the middle.
fn centrality(square: Square) -> i32 {
    let (file, rank) = (square.file() as i32, square.rank() as i32);
    file.min(7 - file) + rank.min(7 - rank)
}

/// In a king's moves.
fn distance(a: Square, b: Square) -> i32 {
    (a.file() as i32 - b.file() as i32).abs().max((a.rank() as i32 - b.rank() as i32).abs())
}

fn count(squares: BitBoard) -> i32 {
    squares.len() as i32
}

impl Add for Worth {
    type Output = Worth;

    fn add(self, other: Worth) -> Worth {
        Worth(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Worth {
    fn add_assign(&mut self, other: Worth) {
        *self = *self + other;
    }
}

impl Mul<i32> for Worth {
    type Output = Worth;

    fn mul(self, times: i32) -> Worth {
        Worth(self.0 * times, self.1 * times)
    }
}
