use super::*;

#[test]
fn two_copies_take_back_hint_keep_time_and_agree_a_draw() {
    let (mut net, ann, bob) = playing("Circles Bob blue=25 clock=5+3");
    for (who, said) in
        [(ann, "!move 1"), (bob, "!move 2"), (ann, "!move 3"), (bob, "!undo"), (ann, "!undo")]
    {
        net.say(who, said);
    }
    net.say(bob, "!hint");
    assert!(net.bench(ann.0).thinks.is_empty());
    net.bench(bob.0).let_bots_move();
    assert!(net.bench(bob.0).read(bob.1, "note").last().unwrap().contains("the bot would play"));
    for (who, said) in
        [(bob, "!move 4"), (ann, "!draw"), (bob, "!no"), (bob, "!draw"), (ann, "!draw")]
    {
        net.say(who, said);
    }
    let (id, entries) = net.table(ann.0);
    let kinds = ["time,1,", "undo,", "hint,2", "veto,2", "over"];
    assert!(
        kinds.iter().all(|kind| entries.iter().any(|entry| entry.starts_with(kind))),
        "{entries:?}"
    );
    assert_eq!(net.table(bob.0), (id, entries));
}

#[test]
fn somebody_with_only_a_chat_client_is_asked_in_words_and_can_be_stood_in_for() {
    let (mut net, ann, bob) = hosted();
    net.say(ann, "!play TTT Bob");
    net.type_in(bob, "!accept");
    net.say(ann, "!move 5");
    net.say(ann, "!undo");
    assert!(
        net.members[bob].heard.iter().any(|line| line.contains("Ann asks to take a move back"))
    );
    net.type_in(bob, "!no");
    net.pass_time(180_000);
    net.say(ann, "!standin");
    assert!(net.type_in(bob, "!back").iter().any(|line| line.contains("Bob is back")));
}

#[test]
fn no_bot_stands_in_for_another_copys_person() {
    let (mut net, ann, _) = playing("TTT Bob");
    net.say(ann, "!move 5");
    net.pass_time(180_000);
    assert!(net.bench(ann.0).refusal(ann.1, "!standin").contains("another copy"));
}
