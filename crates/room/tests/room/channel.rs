use natterboard_room::*;

use crate::bench::arrival;
use crate::network::Network;

type Person = (usize, ConnectionId);

/// Ann's copy and Bob's, on different servers.
fn two_copies() -> (Network, Person, Person) {
    let mut net = Network::default();
    let [ann, bob] = [("copyA", "Ann", 0), ("copyB", "Bob", 1)].map(|(nick, name, side)| {
        let copy = net.add_copy(nick, side, false);
        (copy, net.enter(copy, name))
    });
    net.settle();
    (net, ann, bob)
}

fn playing(game: &str) -> (Network, Person, Person) {
    let (mut net, ann, bob) = two_copies();
    net.say(ann, &format!("!play {game}"));
    net.say(bob, "!accept");
    (net, ann, bob)
}

/// Ann in a host's room, and Bob with only a chat client.
fn hosted() -> (Network, Person, usize) {
    let mut net = Network::default();
    let host = net.add_copy("host", 0, true);
    let ann = (host, net.enter(host, "Ann"));
    let bob = net.add_person("Bob", 0);
    net.settle();
    (net, ann, bob)
}

fn people(net: &mut Network, copy: usize) -> Vec<String> {
    let bench = net.bench(copy);
    let probe = bench.arrive(Arrival { key: None, ..arrival("probe", Client::Pipe) });
    let Some(Message::People { people }) = bench.inboxes[&probe]
        .iter()
        .find(|message| matches!(message, Message::People { .. }))
        .cloned()
    else {
        panic!()
    };
    bench.handle(Input::Leave(probe));
    let mut handles: Vec<_> = people
        .iter()
        .map(|person| person.handle.to_string())
        .filter(|handle| handle != "probe")
        .collect();
    handles.sort();
    handles
}

fn last_entry(net: &mut Network, copy: usize) -> String {
    net.table(copy).1.pop().unwrap()
}

/// Changes what a copy is about to post, as a dishonest one would.
fn tamper(net: &mut Network, copy: usize, change: impl Fn(&str) -> String) {
    net.bench(copy).posts.iter_mut().for_each(|post| post.text = change(&post.text));
    net.settle();
}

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
fn everybody_has_a_distinct_handle_which_is_the_same_on_every_copy() {
    let (mut net, ann, bob) = two_copies();
    let nicks =
        ["averylongnickname1", "averylongnickname2", "Émile", "émile", "ann", "all", "bot", "Cy"];
    for nick in nicks {
        net.add_person(nick, 1);
    }
    let late = net.add_copy("copyC", 0, false);
    net.enter(late, "Bob");
    net.settle();
    let handles = people(&mut net, ann.0);
    assert_eq!(handles.len(), nicks.len() + 3, "{handles:?}");
    assert_eq!(handles, people(&mut net, bob.0));
    assert_eq!(handles, people(&mut net, late));
    assert!(handles.contains(&"Cy".to_owned()));
}

#[test]
fn a_seat_follows_a_player_who_changes_nick_and_not_the_one_who_takes_the_old_nick() {
    let (mut net, ann, bob) = hosted();
    net.say(ann, "!play TTT Bob");
    net.type_in(bob, "!accept");
    net.say(ann, "!move 5");
    net.rename(bob, "Robert");
    net.settle();
    let impostor = net.add_person("Bob", 0);
    assert_eq!(net.type_in(impostor, "!move 1"), ["notice Bob: You are not playing at any table."]);
    net.type_in(bob, "!move 9");
    assert_eq!(net.table(ann.0).1[5..], ["rename,2,Robert", "2,9"]);
}

#[test]
fn a_nick_cannot_take_the_seat_of_a_copys_person_who_is_away() {
    let (mut net, ann, bob) = playing("TTT Bob");
    net.say(ann, "!move 5");
    net.leave(bob.0);
    let impostor = net.add_person("Bob", 0);
    let id = net.table(ann.0).0;
    net.type_in(impostor, &format!("!move {id} 1"));
    assert_eq!(last_entry(&mut net, ann.0), "1,5");
}

#[test]
fn a_person_whose_handle_is_taken_by_a_later_copy_keeps_their_seat() {
    for nick in ["copyC", "copyD", "copyE", "copyF"] {
        let (mut net, ann, bob) = playing("TTT Bob");
        let late = net.add_copy(nick, 0, false);
        net.enter(late, "Ann");
        net.enter(late, "Bob");
        net.settle();
        net.say(ann, "!move 5");
        net.say(bob, "!move 1");
        assert_eq!(last_entry(&mut net, late), "2,1");
        assert_eq!(people(&mut net, late).len(), 4);
    }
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
fn a_referee_that_plays_an_illegal_move_or_a_false_result_is_caught() {
    for (lie, why) in [
        (",3,1", "Square 1 is taken."),
        (",over,Ann", "not how the game stands"),
        (",1,9", "changed move 1"),
        (",resign,2", "no part"),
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
fn somebody_with_only_a_chat_client_is_told_the_game_in_words_and_gets_boards_in_private() {
    let (mut net, ann, bob) = hosted();
    net.type_in(bob, "!play TTT Ann");
    net.say(ann, "!accept");
    let id = net.table(ann.0).0;
    net.type_in(bob, "!move 1");
    net.say(ann, "!move 4");
    assert_eq!(
        net.members[bob].heard.iter().rfind(|line| line.starts_with("notice")).unwrap(),
        &format!("notice Bob: {id}: Ann played 4. Your turn, as X. Say !move {id} MOVE.")
    );
    assert_eq!(
        net.type_in(bob, "!board")[1..],
        ["notice (private) X 2 3", "notice (private) O 5 6", "notice (private) 7 8 9"]
    );
    assert_eq!(net.type_in(bob, "!move 4"), ["notice Bob: Square 4 is taken."]);
    net.type_in(bob, &format!("{{d TTT,ALL,{id},3,2"));
    net.say(ann, "!move 5");
    assert!(net.type_in(bob, "!move 3").contains(&format!("notice Bob: {id}: You won!")));
    assert_eq!(net.bench(ann.0).chat, []);
}

#[test]
fn a_command_is_answered_once_by_a_host_and_not_at_all_without_one() {
    let (mut net, ..) = two_copies();
    let cy = net.add_person("Cy", 0);
    assert_eq!(net.type_in(cy, "!tables"), [""; 0]);
    net.add_copy("host1", 0, true);
    net.add_copy("host2", 1, true);
    net.settle();
    assert_eq!(net.type_in(cy, "!tables").len(), 1);
    assert_eq!(net.type_in(cy, "!weather"), [""; 0]);
}

#[test]
fn a_copys_person_a_chat_client_and_a_dragon_share_a_table() {
    let (mut net, ann, bob) = two_copies();
    let cy = net.add_person("Cy", 1);
    net.settle();
    net.say(ann, "!play CC Bob Cy bot:cyan");
    net.say(bob, "!accept");
    net.type_in(cy, "!accept");
    net.say(ann, "!resign");
    net.say(bob, "!resign");
    let listed = net.type_in(cy, "!moves").concat();
    let heard = net.type_in(cy, &format!("!move {}", listed.rsplit(' ').next().unwrap()));
    assert!(heard.iter().any(|line| line.contains("bot:cyan played")), "{heard:?}");
    assert_eq!(net.table(ann.0), net.table(bob.0));
}

#[test]
fn bare_moves_pass_between_a_chat_client_and_a_copy_by_either_name() {
    let (mut net, ann, bob) = hosted();
    net.type_in(bob, "{d TTT,Ann,5");
    assert_eq!(net.bench(ann.0).read(ann.1, "data").last().unwrap(), "Bob {d TTT,Ann,5");
    net.say(ann, "!move 1");
    assert!(net.members[bob].heard.contains(&"host (private) {d TTT,Bob,1".to_owned()));
    net.type_in(bob, "{d TTT,host,9");
    assert_eq!(last_entry(&mut net, ann.0), "3,9");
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
fn a_copy_speaks_only_for_its_own_people() {
    let (mut net, ann, bob) = two_copies();
    let cy = net.add_person("Cy", 0);
    net.type_in(cy, "<Bob> I resign");
    net.speak(bob.0, None, "<Cy> me too", false);
    net.settle();
    let chat: Vec<_> =
        net.bench(ann.0).chat.iter().map(|chat| format!("{} {}", chat.from, chat.text)).collect();
    assert_eq!(chat, ["Cy <Bob> I resign", "copyB <Cy> me too"]);
}

#[test]
fn a_game_with_secrets_tells_none_in_the_channel() {
    let (mut net, ann, bob) = hosted();
    let bystander = net.add_person("Cy", 0);
    net.say(ann, "!play Auction Bob");
    net.type_in(bob, "!accept");
    net.say(ann, "!move 7777");
    net.speak(bob, Some("host"), "!move 7778", false);
    net.settle();
    assert!(
        net.members[bob]
            .heard
            .iter()
            .any(|line| line.contains("(private) {d Auction,Bob,") && line.contains("7778"))
    );
    assert!(
        !net.members[bob].heard.concat().contains("7777")
            && !net.members[bystander].heard.concat().contains("777")
    );
}

#[test]
fn a_table_with_one_person_stays_out_of_the_channel() {
    let (mut net, ann, bob) = hosted();
    net.members[bob].heard.clear();
    net.say(ann, "!play TTT bot");
    net.say(ann, "!move 5");
    assert_eq!(net.members[bob].heard, [""; 0]);
}

#[test]
fn with_tags_a_bystander_sees_no_game_line_unless_a_player_needs_it() {
    let mut net = Network { has_tags: true, ..Network::default() };
    let cy = net.add_person("Cy", 0);
    let [ann, bob] = [("copyA", "Ann"), ("copyB", "Bob")].map(|(nick, name)| {
        let copy = net.add_copy(nick, 0, false);
        (copy, net.enter(copy, name))
    });
    net.settle();
    for (who, text) in
        [(ann, "!play Circles Bob"), (bob, "!accept"), (ann, "!move 1"), (bob, "!resign")]
    {
        net.say(who, text);
    }
    assert_eq!(net.members[cy].heard, [""; 0]);
    net.say(ann, "!play TTT Cy");
    assert!(net.members[cy].heard.iter().any(|line| line.contains("{d TTT,ALL,")));
}

#[test]
fn an_operators_quiet_pauses_every_copy_and_resume_loses_nothing() {
    let (mut net, ann, bob) = playing("TTT Bob");
    let [op, cy] = ["operator", "Cy"].map(|nick| net.add_person(nick, 0));
    net.type_in(cy, "!quiet");
    net.say(ann, "!move 5");
    net.bench(bob.0).say(bob.1, "!move 1");
    net.speak(op, None, "!quiet", false);
    net.deliver(op, bob.0);
    net.settle();
    let late = net.add_copy("copyC", 0, true);
    let di = net.enter(late, "Di");
    net.settle();
    for (copy, person) in [ann, bob, (late, di)] {
        assert!(net.bench(copy).refusal(person, "!play TTT bot").starts_with("Games are paused"));
    }
    assert!(net.bench(ann.0).refusal(ann.1, "!resume").starts_with("Only a channel operator"));
    assert!(net.members[op].heard.iter().all(|line| !line.contains(",2,1")));
    net.type_in(op, "!resume");
    assert_eq!(last_entry(&mut net, late), "2,1");
}

#[test]
fn a_table_can_be_given_up_only_while_its_referee_is_away() {
    let (mut net, ann, bob) = playing("TTT Bob");
    assert!(net.bench(bob.0).refusal(bob.1, "!stop").starts_with("Others are playing"));
    net.leave(ann.0);
    net.settle();
    net.say(bob, "!stop");
    assert_eq!(last_entry(&mut net, bob.0), "close,Bob gave up waiting for the table's referee.");
}

#[test]
fn somebody_who_comes_between_a_hello_and_its_reply_is_announced() {
    let (mut net, ann, _) = two_copies();
    let late = net.add_copy("copyC", 0, false);
    net.enter(late, "Cy");
    net.settle();
    assert_eq!(people(&mut net, ann.0), ["Ann", "Bob", "Cy"]);
}
