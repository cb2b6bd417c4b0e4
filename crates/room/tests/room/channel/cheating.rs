use super::*;

/// Changes what a copy is about to post, as a dishonest one would.
fn tamper(net: &mut Network, copy: usize, change: impl Fn(&str) -> String) {
    net.bench(copy).posts.iter_mut().for_each(|post| post.text = change(&post.text));
    net.settle();
}

#[test]
fn a_referee_that_plays_an_illegal_move_or_a_false_result_is_caught() {
    for (lie, why) in [
        (",3,1", "Square 1 is taken."),
        (",over,Ann", "not how the game stands"),
        (",1,9", "changed move 1"),
        (",resign,2", "no part"),
        (",wish,2,draw", "no part"),
        (",undo,0", "Nobody agreed"),
        (",late,1", "not running"),
        (",standin,2", "cannot change hands"),
    ] {
        let (mut net, ann, bob) = playing("TTT Bob");
        net.say(ann, "!move 5");
        net.say(bob, "!move 1");
        net.bench(ann.0).say(ann.1, "!move 9");
        tamper(&mut net, ann.0, |text| text.replace(",3,9", lie));
        let told = net.bench(bob.0).read(bob.1, "note").pop().unwrap();
        assert!(
            told.contains("The referee's copy broke the rules") && told.contains(why),
            "{told}"
        );
        assert!(net.members[ann.0].heard.last().unwrap().contains("broke the rules"));
    }
}

#[test]
fn a_referee_that_moves_for_somebody_else_is_caught() {
    let (mut net, ann, bob) = playing("TTT Bob");
    net.say(ann, "!move 5");
    net.bench(bob.0).say(bob.1, "!move 1");
    tamper(&mut net, bob.0, |text| text.replace("move,2,1", "move,2,2"));
    assert!(
        last_entry(&mut net, bob.0).ends_with("It sent \"2,2\": This copy had no part in that.")
    );
}

#[test]
fn a_referee_that_rewrites_the_past_while_apart_is_caught() {
    let (mut net, ann, bob) = playing("TTT Bob");
    net.say(ann, "!move 2");
    net.leave(ann.0);
    let stored = net.bench(ann.0).tables.values_mut().next().unwrap().last_mut().unwrap();
    stored.line = stored.line.to_string().replace(",1,2", ",1,5").parse().unwrap();
    net.bench(ann.0).restart();
    net.join(ann.0);
    net.settle();
    assert!(
        last_entry(&mut net, bob.0).ends_with("It changed moves that had been played already.")
    );
}

/// Runs the network until a copy is about to post a line that holds `part`.
fn until_posting(net: &mut Network, copy: usize, part: &str) {
    for step in 0.. {
        assert!(step < 1000, "no {part}");
        if net.bench(copy).posts.iter().any(|post| post.text.contains(part)) {
            return;
        }
        net.pump(step % 2);
        net.deliver(step % 2, 1 - step % 2);
    }
}

fn with_false_secret(text: &str) -> String {
    match text.rfind(' ').filter(|_| text.contains("reveal")) {
        Some(end) => format!("{}{}{}", &text[..end - 8], "00000000", &text[end..]),
        None => text.to_owned(),
    }
}

#[test]
fn a_false_reveal_is_caught_on_either_side() {
    for (cheat, words) in [(1, "Bob's copy tried to cheat"), (0, "not the one that was pledged")] {
        let (mut net, ann, bob) = playing("Circles Bob");
        net.bench(ann.0).say(ann.1, "!move 1");
        until_posting(&mut net, cheat, "reveal");
        tamper(&mut net, cheat, with_false_secret);
        let told = net.bench(bob.0).read(bob.1, "note").pop().unwrap();
        assert!(told.contains(words), "{told}");
    }
}

#[test]
fn a_referee_cannot_choose_the_outcome_of_a_draw_or_skip_it() {
    let (mut net, ann, bob) = playing("Circles Bob");
    net.bench(ann.0).say(ann.1, "!move 1");
    until_posting(&mut net, ann.0, "reveal");
    tamper(&mut net, ann.0, |text| {
        if text.ends_with(",own") {
            text.replace(",own", ",blue")
        } else {
            text.replace(",blue", ",own")
        }
    });
    assert!(last_entry(&mut net, bob.0).contains("The draw did not give"));

    let (mut net, ann, bob) = playing("Circles Bob");
    net.bench(ann.0).say(ann.1, "!move 1");
    until_posting(&mut net, ann.0, "pledge");
    tamper(&mut net, ann.0, |text| format!("{}2,own", text.split("pledge").next().unwrap()));
    assert!(last_entry(&mut net, bob.0).contains("no part in that"));
}

#[test]
fn a_referee_cannot_seat_somebody_as_if_they_were_its_own() {
    let (mut net, ann, bob) = two_copies();
    net.say(ann, "!play TTT Bob");
    net.leave(ann.0);
    let lines = net.bench(ann.0).tables.values_mut().next().unwrap();
    let line = lines[2].line.to_string().replace("offer", "sit").parse().unwrap();
    lines.push(TableLine { line, ..lines[2].clone() });
    net.bench(ann.0).restart();
    net.join(ann.0);
    net.settle();
    assert!(last_entry(&mut net, bob.0).ends_with("It seated Bob unasked."));
}
