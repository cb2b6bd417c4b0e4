use super::*;

#[test]
fn two_copies_play_and_chat_and_end_with_the_same_lines() {
    let (mut net, ann, bob) = playing("TTT Bob");
    for (who, text) in [
        (ann, "!move 1"),
        (bob, "!move 4"),
        (bob, "oops"),
        (ann, "!move 2"),
        (bob, "!move 5"),
        (ann, "!move 3"),
    ] {
        net.say(who, text);
    }
    assert_eq!(net.table(ann.0), net.table(bob.0));
    let id = net.table(bob.0).0;
    assert_eq!(
        net.bench(bob.0).read(bob.1, "data")[1..],
        [format!("Ann {{d TTT,ALL,{id},5,3"), format!("* {{d TTT,ALL,{id},over,Ann")]
    );
    assert_eq!(
        net.bench(bob.0).read(bob.1, "note").last().unwrap(),
        &format!("{id}: You lost: Ann won.")
    );
    assert_eq!(
        net.bench(ann.0)
            .chat
            .iter()
            .map(|chat| format!("{} {}", chat.from, chat.text))
            .collect::<Vec<_>>(),
        ["Bob oops"]
    );
}

#[test]
fn after_a_split_heals_nobody_has_forfeited_and_the_tables_agree() {
    let (mut net, ann, bob) = playing("TTT Bob");
    for (who, text) in [(ann, "!move 5"), (bob, "!move 1")] {
        net.set_split(true);
        net.say(who, text);
        net.pass_time(3_600_000);
        net.set_split(false);
        net.settle();
    }
    assert_eq!(last_entry(&mut net, ann.0), "2,1");
    assert_eq!(net.table(ann.0), net.table(bob.0));
}

#[test]
fn a_copy_that_comes_late_catches_up_on_200_moves_in_a_few_lines() {
    let (mut net, ann, bob) = playing("CC Bob");
    for (there, back) in [("n1-m5", "d1-e5"), ("m5-n1", "e5-d1")].into_iter().cycle().take(100) {
        net.say(ann, &format!("!move {there}"));
        net.say(bob, &format!("!move {back}"));
    }
    let late = net.add_copy("copyC", 0, false);
    net.settle();
    assert_eq!(net.table(late), net.table(ann.0));
    assert!(last_entry(&mut net, late).starts_with("200,") && net.members[late].heard.len() < 16);
}

#[test]
fn bare_moves_pass_between_two_copies() {
    let (mut net, ann, bob) = two_copies();
    net.say(ann, "{d TTT,Bob,5");
    assert_eq!(net.bench(bob.0).read(bob.1, "data").last().unwrap(), "Ann {d TTT,Bob,5");
    net.say(bob, "{d TTT,Ann,1");
    assert_eq!(net.bench(ann.0).read(ann.1, "data").last().unwrap(), "Bob {d TTT,Ann,1");
}

#[test]
fn lines_of_unknown_games_keep_their_sender_and_addressed_ones_go_in_private() {
    let (mut net, ann, bob) = two_copies();
    let cy = net.add_person("Cy", 0);
    net.say(ann, "{d Dice,Bob,psst");
    net.say(ann, "{d Dice,ALL,6");
    net.type_in(cy, "{d Dice,ALL,1");
    assert_eq!(
        net.bench(bob.0).read(bob.1, "data"),
        ["Ann {d Dice,Bob,psst", "Ann {d Dice,ALL,6", "Cy {d Dice,ALL,1"]
    );
    assert!(net.members[bob.0].heard.contains(&"copyA (private) {d Dice,Bob,psst".to_owned()));
    assert!(net.bench(ann.0).refusal(ann.1, "{d Natter,ALL,hello,aaaa").contains("kept for"));
}

#[test]
fn a_table_can_be_given_up_only_while_its_referee_is_away() {
    let (mut net, ann, bob) = playing("TTT Bob");
    assert!(net.bench(bob.0).refusal(bob.1, "!stop").starts_with("Others are playing"));
    net.leave(ann.0);
    net.settle();
    net.say(bob, "!stop");
    assert_eq!(last_entry(&mut net, bob.0), "close,Bob gave up waiting for the table's referee.");
    net.join(ann.0);
    net.settle();
    assert_eq!(last_entry(&mut net, ann.0), "over,Ann");
}

#[test]
fn a_table_whose_referee_has_long_gone_is_cleared_away_and_followed_again_if_it_returns() {
    let (mut net, ann, bob) = two_copies();
    net.say(ann, "!play TTT");
    net.leave(ann.0);
    net.settle();
    net.pass_time(3_600_000);
    assert_eq!(last_entry(&mut net, bob.0), "close,Its referee has left the channel.");
    net.join(ann.0);
    net.settle();
    assert_eq!(net.table(ann.0), net.table(bob.0));
    net.say(bob, "!play TTT Bob");
    net.bench(bob.0).restart();
    let bob = (bob.0, net.enter(bob.0, "Bob"));
    net.say(bob, "!play TTT Bob");
    assert_eq!(net.bench(bob.0).tables.len(), 3);
}
