//! Three copies play through splits, reconnections and restarts, hearing each other in any order.

use natterboard_room::*;
use rand::prelude::*;

use super::network::Network;
use crate::bench::arrival;

const NAMES: [&str; 3] = ["Ann", "Bob", "Cy"];
const GAMES: u64 = 1000;

/// Does what a person would, from what their page was last shown.
fn act(net: &mut Network, copy: usize, page: ConnectionId, rng: &mut StdRng) {
    let bench = net.bench(copy);
    let Some(id) = bench.tables.keys().next().map(ToString::to_string) else { return };
    bench.ask(page, Ask::Watch { table: Some(id.clone()), pause: 0 });
    let shown = bench.inboxes[&page].iter().rev().find_map(|message| match message {
        Message::Position(position) => Some(position.moves.choose(rng).cloned()),
        _ => None,
    });
    bench.clear();
    if rng.random_bool(0.1) {
        let command = ["!undo", "!undo", "!no", "!hint"].choose(rng).unwrap();
        return bench.say(page, &format!("{command} {id}"));
    }
    bench.say(
        page,
        &shown.flatten().map_or(format!("!accept {id}"), |text| format!("!move {id} {text}")),
    );
}

#[test]
fn after_1000_games_through_splits_all_three_copies_agree() {
    let games = [
        "TTT",
        "Circles width=4 height=4 connect=3 blue=25",
        "CC players=3 rounds=2 clock=60+1",
        "Circles width=4 height=4 connect=3 blue=0",
    ];
    let (mut splits, mut breaks, mut blues, mut draws) = (0, 0, 0, 0);
    for (seed, game) in (0..GAMES).zip(games.iter().cycle()) {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut net = Network { has_tags: rng.random(), ..Network::default() };
        let mut pages = [0, 1, 2].map(|copy| {
            net.add_copy(&format!("copy{copy}x{seed}"), copy % 2, false);
            net.bench(copy).arrive(arrival(NAMES[copy], Client::Page))
        });
        let referee = rng.random_range(0..3);
        net.bench(referee).say(pages[referee], &format!("!play {game}"));
        for step in 0.. {
            assert!(
                step < 200_000,
                "seed {seed}: stuck at {:?}",
                [0, 1, 2].map(|copy| net.bench(copy).tables.clone())
            );
            let (one, other) = (rng.random_range(0..3), rng.random_range(0..3));
            match rng.random_range(0..1000) {
                0..2 if !net.is_split => {
                    splits += 1;
                    net.set_split(true);
                }
                2..12 if net.is_split => net.set_split(false),
                12 if net.members[one].is_online => {
                    breaks += 1;
                    net.leave(one);
                    if rng.random() {
                        net.bench(one).restart();
                        pages[one] = net.bench(one).arrive(arrival(NAMES[one], Client::Page));
                    }
                }
                13..50 if !net.members[one].is_online => net.join(one),
                50..70 => net.pass_time(1000),
                70..120 => {
                    act(&mut net, one, pages[one], &mut rng);
                    if net
                        .bench(referee)
                        .tables
                        .values()
                        .any(|lines| lines.last().unwrap().line.data().contains(",over"))
                    {
                        break;
                    }
                }
                120..400 => _ = net.pump(one),
                _ => _ = net.deliver(one, other),
            }
        }
        if net.is_split {
            net.set_split(false);
        }
        for copy in 0..3 {
            if !net.members[copy].is_online {
                net.join(copy);
            }
        }
        net.settle();

        let (id, entries) = net.table(referee);
        for (copy, name) in NAMES.iter().enumerate() {
            // A copy that was away for the whole game has no reason to learn of it.
            let has_played =
                entries.iter().any(|entry| entry.starts_with("sit") && entry.contains(name));
            if has_played || !net.bench(copy).tables.is_empty() {
                assert_eq!(net.table(copy), (id.clone(), entries.clone()), "seed {seed}");
            }
        }
        blues += entries.iter().filter(|entry| entry.ends_with(",blue")).count();
        draws += entries.iter().filter(|entry| entry.starts_with("reveal")).count();
    }
    println!("{splits} splits, {breaks} reconnections, {blues} blue circles in {draws} draws");
    assert!(splits > 1000 && breaks > 500);
    assert!((0.22..0.28).contains(&(blues as f64 / draws as f64)), "{blues} of {draws}");
}
