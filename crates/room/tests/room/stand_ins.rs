use natterboard_room::{Client, Input};

use crate::bench::arrival;
use crate::wishes::{OPENINGS, two_at};

#[test]
fn a_player_leaves_a_bot_stands_in_and_the_player_gets_the_seat_back() {
    for (game, moves) in OPENINGS {
        let (mut bench, [ann, bob]) = two_at(game, &moves[..1]);
        bench.wait(60);
        bench.handle(Input::Leave(bob));
        assert!(bench.refusal(ann, "!standin").contains("after 15 s"));
        bench.wait(15);
        bench.script(&[(ann, "!standin")]);
        bench.restart();
        bench.let_bots_move();
        assert!(
            bench.tables.values().flatten().last().unwrap().sender.to_string().starts_with("bot:")
        );

        let [ann, bob] = ["Ann", "Bob"].map(|name| bench.arrive(arrival(name, Client::Pipe)));
        assert_eq!(bench.read(ann, "note").last().unwrap(), "t1: Bob is back.");
        bench.say(ann, "!moves");
        let first = bench.read(ann, "note").pop().unwrap().split(' ').nth(1).unwrap().to_owned();
        bench.say(ann, &format!("!move {first}"));
        assert!(bench.thinks.is_empty());
        assert!(bench.read(bob, "note").last().unwrap().contains("Your turn"));
    }
}

#[test]
fn somebody_who_is_here_is_waited_for_longer_and_their_move_beats_the_bots() {
    let (mut bench, [ann, bob]) = two_at("TTT", &["5"]);
    bench.wait(179);
    bench.refusal(ann, "!standin");
    assert!(bench.refusal(bob, "!standin").contains("Nobody else"));
    bench.wait(1);
    bench.script(&[(ann, "!standin"), (bob, "!move 2")]);
    bench.let_bots_move();
    assert_eq!(bench.entries("t1")[5..], ["standin,2", "back,2", "2,2"]);
}

#[test]
fn a_stand_in_gives_secret_orders_but_agrees_to_nothing_for_its_owner() {
    let (mut bench, [ann, bob]) = two_at("Auction", &["7001"]);
    bench.handle(Input::Leave(bob));
    bench.wait(15);
    bench.script(&[(ann, "!standin")]);
    bench.let_bots_move();
    assert!(bench.entries("t1").iter().any(|entry| entry.starts_with("2,")));
    assert!(bench.read(ann, "data").iter().all(|line| !line.contains("t1,2,")));

    let (mut bench, [ann, bob]) = two_at("TTT", &["5"]);
    bench.handle(Input::Leave(bob));
    bench.wait(15);
    bench.script(&[(ann, "!standin")]);
    bench.refusal(ann, "!draw");
    assert!(bench.refusal(ann, "!undo").contains("so it stands"));
}

#[test]
fn a_restart_or_a_clock_in_days_is_no_reason_for_a_stand_in() {
    for (options, reason) in [("TTT", "a little longer"), ("TTT clock=2d", "days for each move")] {
        let (mut bench, _) = two_at(options, &["5"]);
        bench.go_down_for(3600);
        let ann = bench.arrive(arrival("Ann", Client::Pipe));
        assert!(bench.refusal(ann, "!standin").contains(reason));
    }
}
