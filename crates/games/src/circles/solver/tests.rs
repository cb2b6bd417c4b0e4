//! The solver against a plain search that knows nothing but the game's rules.

use std::collections::HashMap;

use rand::prelude::*;

use super::node::Node;
use super::*;
use crate::circles::board::Cells;

/// Width, height and length of line: each kind of shape, with odd and even sides.
const SHAPES: [(u8, u8, u8); 10] = [
    (7, 6, 4),
    (4, 4, 3),
    (5, 5, 4),
    (6, 5, 4),
    (7, 4, 4),
    (8, 7, 4),
    (6, 6, 5),
    (9, 7, 5),
    (12, 9, 6),
    (11, 9, 7),
];

fn solver((width, height, connect): (u8, u8, u8), threads: usize) -> Solver {
    let options = format!("width={width} height={height} connect={connect}").parse().unwrap();
    Solver::new(&options, threads, 1).unwrap()
}

fn solutions(solver: &Solver, problems: &[Problem]) -> Vec<Solution> {
    let mut found = Vec::new();
    solver.solve(problems, |_, solution| solution.map(|it| found.push(it))).unwrap();
    found
}

fn scores(solver: &Solver, problems: &[Problem]) -> Vec<i32> {
    solutions(solver, problems).iter().map(|it| it.score).collect()
}

fn shots(state: State) -> impl Iterator<Item = State> {
    let open = state.board.columns().filter(move |&column| state.board.has_room(column));
    open.map(move |column| state.after(Circle::Own, Move::Shoot(column)))
}

fn plain_score(state: State, connect: u8, known: &mut HashMap<[Cells; 2], i32>) -> i32 {
    let key = [state.board.circles_of(state.mover()), state.board.vacant()];
    if state.board.lines(state.mover().opponent(), connect) != 0 {
        return -(state.board.vacant().count_ones() as i32 / 2 + 1);
    }
    known.get(&key).copied().unwrap_or_else(|| {
        let best = shots(state).map(|next| -plain_score(next, connect, known)).max().unwrap_or(0);
        known.insert(key, best);
        best
    })
}

/// Random play in which nobody has yet been able to win, until `vacant` cells are left.
fn tense_position(solver: &Solver, vacant: u32, rng: &mut StdRng) -> Problem {
    let is_safe = |next: &State| {
        next.board.completions(next.mover(), solver.setup.connect) & next.board.landings() == 0
    };
    let mut state = solver.opening;
    while state.board.vacant().count_ones() > vacant {
        state = shots(state).filter(is_safe).choose(rng).unwrap_or(solver.opening);
    }
    Problem(state)
}

#[test]
fn scores_are_those_of_a_plain_search_on_every_kind_of_board() {
    let mut rng = StdRng::seed_from_u64(1);
    for shape in SHAPES {
        let solver = solver(shape, 1);
        let problems: Vec<_> =
            (0..70).map(|index| tense_position(&solver, 1 + index % 14, &mut rng)).collect();
        let plain = problems.iter().map(|it| plain_score(it.0, shape.2, &mut HashMap::new()));
        assert_eq!(scores(&solver, &problems), plain.collect::<Vec<_>>(), "{shape:?}");
    }
}

#[test]
fn a_follower_is_never_promised_more_than_a_plain_search_gives() {
    let mut rng = StdRng::seed_from_u64(2);
    let mut promises = [0; 2];
    for shape in SHAPES {
        let solver = solver(shape, 1);
        for vacant in (4..13).cycle().take(180) {
            let Problem(state) = tense_position(&solver, vacant, &mut rng);
            let promise =
                with_shape!(solver.setup, |it| Node::of(it, &state).promise_to_follower(it));
            if promise >= 0 {
                promises[vacant as usize % 2] += 1;
                let score = -plain_score(state, shape.2, &mut HashMap::new());
                assert!(promise <= score.into(), "{shape:?}: {state:?}");
            }
        }
    }
    assert!(promises.iter().all(|&count| count > 30), "too few were tried: {promises:?}");
}

#[test]
fn empty_boards_have_their_published_results() {
    // On 6 by 4 the second player wins with the last circle.
    for (shape, score) in [((4, 4, 4), 0), ((5, 5, 4), 0), ((6, 4, 4), -1), ((4, 7, 4), 0)] {
        let solver = solver(shape, 1);
        assert_eq!(scores(&solver, &[solver.read("").unwrap()]), [score], "{shape:?}");
    }
}

#[test]
fn several_threads_give_the_same_scores_in_the_same_order() {
    let mut rng = StdRng::seed_from_u64(3);
    for shape in [(7, 6, 4), (7, 5, 4)] {
        let (alone, together) = (solver(shape, 1), solver(shape, 3));
        let problems: Vec<_> = (0..20).map(|_| tense_position(&alone, 26, &mut rng)).collect();
        let expected = scores(&alone, &problems);
        assert_eq!(scores(&together, &problems[..10]), expected[..10]);
        for index in 10..20 {
            assert_eq!(scores(&together, &problems[index..=index]), [expected[index]]);
        }
    }
}

#[test]
fn the_node_count_changes_only_when_the_search_does() {
    let solver = solver((7, 6, 4), 1);
    let found = solutions(&solver, &[solver.read("4435621177").unwrap()]);
    assert_eq!(found, [Solution { score: -3, nodes: 321_065 }]);
}
