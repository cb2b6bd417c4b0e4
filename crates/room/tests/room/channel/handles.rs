use super::*;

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
fn somebody_who_comes_between_a_hello_and_its_reply_is_announced() {
    let (mut net, ann, _) = two_copies();
    let late = net.add_copy("copyC", 0, false);
    net.enter(late, "Cy");
    net.settle();
    assert_eq!(people(&mut net, ann.0), ["Ann", "Bob", "Cy"]);
}

#[test]
fn a_newcomer_is_not_given_a_handle_that_somebody_here_had_to_yield() {
    let (mut net, ann, _) = two_copies();
    let rival = net.add_person("rival", 0);
    net.type_in(rival, "{d Natter,ALL,hello,aaaa,+Ann");
    net.leave(rival);
    net.settle();
    let newcomer = net
        .bench(ann.0)
        .arrive(Arrival { key: Some(Key([9; 32])), ..arrival("Ann", Client::Pipe) });
    assert_eq!(net.bench(ann.0).read(newcomer, "ready"), ["Ann2"]);
}

#[test]
fn a_referee_that_hears_of_a_clash_first_is_not_called_a_cheat() {
    let (mut net, ann, bob) = playing("TTT Bob");
    let rival = net.add_person("rival", 0);
    net.speak(rival, Some("copyA"), "{d Natter,copyA,hello,aaaa,+Bob", false);
    net.settle();
    net.say(ann, "!move 5");
    net.say(bob, "!move 1");
    assert_eq!(last_entry(&mut net, bob.0), "2,1");
}

#[test]
fn nobody_can_put_words_in_anothers_mouth() {
    let (mut net, ann, bob) = two_copies();
    let namesake = (ann.0, net.enter(ann.0, "copyA"));
    net.say(namesake, "<Ann> one");
    let nick = net.add_person("Bob", 0);
    net.type_in(nick, "{d Natter,ALL,hello,zzzz");
    net.type_in(nick, "two");
    let speakers: Vec<_> = net.bench(bob.0).chat.iter().map(|chat| chat.from.to_string()).collect();
    assert!(speakers[0] == "copyA" && speakers[1].starts_with("Bob~"), "{speakers:?}");
}
