use natterboard_game::{Actor, Level, Position, Seat, Thought, Turn};

use crate::after;

fn choice(position: &dyn Position, level: u8, seed: u64) -> Option<String> {
    let Actor::Seat(seat) = position.next_actor()? else { return None };
    let thought = Thought { seed, nodes: Some(20_000), ..Thought::default() };
    Some(position.bot(Level::new(level))?.choose(position, seat, &thought))
}

/// `levels` are by seat.
fn play_out(game: &str, fen: &str, levels: [u8; 2], seed: u64) -> Turn<String> {
    let mut position = after(game, fen, "");
    for seed in 1000 * seed.. {
        let Some(Actor::Seat(seat)) = position.next_actor() else { break };
        position.play_next(&choice(&*position, levels[seat.index()], seed).unwrap()).unwrap();
    }
    position.turn()
}

#[test]
fn every_level_takes_a_mate_in_one() {
    let position = after("chess", "", "f3 e5 g4");
    for (level, seed) in (1..=8).flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        assert_eq!(choice(&*position, level, seed).unwrap(), "d8h4");
    }
}

#[test]
fn the_top_level_gives_something_up_to_win_more() {
    let smothered = after("chess", "r6k/6pp/7N/8/8/1Q6/8/7K w", "");
    assert_eq!(choice(&*smothered, 8, 0).unwrap(), "b3g8");
    let two_for_one = after("checkers", "W:W27,28,31:B1,19,20", "");
    assert_eq!(choice(&*two_for_one, 8, 0).unwrap(), "27-24");
}

#[test]
fn even_the_weakest_level_finishes_a_won_game() {
    for (game, fen) in [
        ("chess", "8/8/8/4k3/8/8/8/KQ6 w"),
        ("chess", "8/8/8/4k3/8/8/8/KR6 w"),
        ("checkers", "B:WK28:BK1,K2,K3"),
    ] {
        assert_eq!(play_out(game, fen, [1, 5], 0), Turn::Over(Seat::FIRST.into()), "{fen}");
    }
}

#[test]
fn a_middle_level_beats_the_weakest() {
    for game in ["chess", "checkers"] {
        assert_eq!(play_out(game, "", [1, 5], 1), Turn::Over(Seat::SECOND.into()), "{game}");
    }
}

#[test]
fn the_same_seed_gives_the_same_move_and_others_vary_it() {
    for game in ["chess", "checkers"] {
        let choices =
            || (0..8).map(|seed| choice(&*after(game, "", ""), 3, seed)).collect::<Vec<_>>();
        let first = choices();
        assert_eq!(first, choices());
        assert!(first.iter().any(|choice| *choice != first[0]), "{game}");
    }
}
