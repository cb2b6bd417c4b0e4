use proptest::prelude::*;

use super::*;

fn joined(me: &str, others: &[&str]) -> Event {
    Event::Joined { me: me.into(), others: others.iter().map(|&nick| nick.into()).collect() }
}

fn is_operator(stand: &mut Stand, nick: &str) -> bool {
    stand.hear(&format!(":{nick}!u@h PRIVMSG #c :hi"));
    match stand.events().pop() {
        Some(Event::Said { operator, .. }) => operator,
        other => panic!("{nick} was not heard: {other:?}"),
    }
}

#[test]
fn history_is_not_heard_whether_or_not_it_is_marked() {
    let config = config();
    let mut stand = Stand::connected(&config);
    stand.welcome();
    stand.hear(":me!u@h JOIN #c\n:s 353 me = #c :me Ann\n:s 366 me #c :End");
    stand.hear(":Ann!u@h PRIVMSG #c :!resign\n:Cy!u@h JOIN #c");
    stand.answer_pings();
    stand.hear("@batch=1 :Ann!u@h PRIVMSG #c :!resign");
    assert_eq!(stand.events(), [joined("me", &["Ann", "Cy"])]);
}

#[test]
fn only_other_members_messages_to_the_channel_or_to_us_are_heard() {
    let config = config();
    let mut stand = Stand::joined(&config);
    stand.hear(
        ":Ann!u@h NOTICE #c :notice\n:ME!u@h PRIVMSG #c :echo\n:Cy!u@h PRIVMSG me :stranger\n\
         :Ann!u@h PRIVMSG #other :elsewhere\n:Ann!u@h PRIVMSG @#c :operators only\n\
         @+typing=active :Ann!u@h TAGMSG #c\n@+natterboard.invalid/line=chat :Ann!u@h TAGMSG #c\n\
         @+natterboard.invalid/line={d\\sa\\nb :Ann!u@h TAGMSG #c",
    );
    assert_eq!(stand.events(), []);
    stand.hear("@+natterboard.invalid/line={d\\sx :bob{!u@h TAGMSG Me");
    let (nick, text) = ("Bob[".into(), "{d x".into());
    let said = Event::Said { nick, text, private: true, operator: false, hidden: true };
    assert_eq!(stand.events(), [said]);
}

#[test]
fn members_come_and_go_under_one_spelling() {
    let config = config();
    let mut stand = Stand::joined(&config);
    stand.hear(
        ":Cy!u@h JOIN #c\n:CY!u@h JOIN #c\n:cy!u@h NICK CY\n:Ann!u@h KICK #c BOB{ :out\n\
         :ann!u@h QUIT :a.test b.test\n:Di!u@h QUIT :bye\n:cy!u@h PART #c",
    );
    assert_eq!(
        stand.events(),
        [
            Event::Came("Cy".into()),
            Event::Renamed { old: "Cy".into(), new: "CY".into() },
            Event::Went("Bob[".into()),
            Event::Went("Ann".into()),
            Event::Went("CY".into()),
        ]
    );
}

#[test]
fn joined_is_told_again_on_request_and_when_we_are_renamed() {
    let config = config();
    let mut stand = Stand::joined(&config);
    stand.client.order(Order::Repeat);
    stand.hear(":me!u@h NICK :Guest1");
    assert_eq!(stand.events(), ["me", "Guest1"].map(|me| joined(me, &["Ann", "Bob["])));
}

#[test]
fn operators_are_followed_through_modes_and_renaming() {
    let config = config();
    let mut stand = Stand::joined(&config);
    assert!(is_operator(&mut stand, "Ann"));
    stand.hear(":s MODE #c +mfb-lko+h 3:5 x!*@* key ann Bob[");
    assert!(!is_operator(&mut stand, "Ann"));
    assert!(!is_operator(&mut stand, "Bob["));
    stand.hear(":s MODE #c +qo-o bob{ Bob[ :Bob[\n:Bob[!u@h NICK Rob\n:Bob[!u@h JOIN #c");
    assert!(is_operator(&mut stand, "Rob"));
    assert!(!is_operator(&mut stand, "Bob["));
}

#[test]
fn the_older_forms_of_mode_and_part_are_understood() {
    let config = config();
    let mut stand = Stand::joined(&config);
    stand.hear(":s MODE #c -o Ann +bo x!*@* Bob[");
    assert!(!is_operator(&mut stand, "Ann"));
    assert!(is_operator(&mut stand, "Bob["));
    stand.hear(":Ann!u@h PART #other,#c");
    assert_eq!(stand.events(), [Event::Went("Ann".into())]);
}

#[test]
fn members_are_still_known_when_the_case_mapping_changes() {
    let config = config();
    let mut stand = Stand::joined(&config);
    stand.hear(":s 005 me CASEMAPPING=ascii :are supported\n:Bob[!u@h QUIT");
    assert_eq!(stand.events(), [Event::Went("Bob[".into())]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn whatever_the_server_says_the_events_add_up_to_the_member_list(
        lines in prop::collection::vec(
            "(:(Ann|ann|Cy|é|)(!u@h)? )(JOIN|PART|QUIT|KICK|NICK|MODE|PRIVMSG|353|366|CAP)\
             ( :?(#c|#c|Ann|CY|cy|@é|\\+o|)){0,3}",
            0..60,
        ),
    ) {
        let config = config();
        let mut stand = Stand::joined(&config);
        stand.hear(&lines.join("\n"));
        let mut present = vec!["Ann".to_owned(), "Bob[".to_owned()];
        for event in stand.events() {
            let (gone, come) = match event {
                Event::Came(nick) => (None, Some(nick)),
                Event::Went(nick) => (Some(nick), None),
                Event::Renamed { old, new } => (Some(old), Some(new)),
                Event::Said { nick, .. } => (Some(nick.clone()), Some(nick)),
                other => panic!("{other:?}"),
            };
            if let Some(gone) = gone {
                prop_assert!(present.contains(&gone));
                present.retain(|nick| *nick != gone);
            }
            present.extend(come);
        }
        stand.client.order(Order::Repeat);
        let Some(Event::Joined { mut others, .. }) = stand.events().pop() else { panic!() };
        others.sort();
        present.sort();
        prop_assert_eq!(others, present);
    }
}
