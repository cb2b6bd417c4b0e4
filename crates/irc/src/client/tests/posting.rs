use proptest::prelude::*;

use super::*;

fn to(nick: &str, text: &str) -> Order {
    Order::Post(Post { to: Some(nick.into()), ..post(Kind::Chat, text) })
}

#[test]
fn one_line_goes_per_pace_with_chat_first_and_game_lines_last() {
    let config = config();
    let mut stand = Stand::joined(&config);
    stand.post(Kind::Data, "{d 1");
    stand.post(Kind::Greeting, "{d 2");
    stand.post(Kind::Words, "words");
    stand.post(Kind::Chat, "chat");
    stand.hear("PING :now");
    assert_eq!(stand.sent(), ["PONG :now"]);
    for line in ["PRIVMSG #c :chat", "NOTICE #c :words", "PRIVMSG #c :{d 1", "PRIVMSG #c :{d 2"] {
        assert_eq!(stand.wake(), Ok(PACE));
        assert_eq!(stand.sent(), [line]);
    }
}

#[test]
fn a_fast_pace_waits_for_the_server_to_catch_up() {
    let config = Config { pace: Duration::ZERO, ..config() };
    let mut stand = Stand::joined(&config);
    (0..100).for_each(|_| stand.post(Kind::Chat, &"x".repeat(300)));
    stand.wake().unwrap();
    stand.hear(":s PONG s :stale");
    assert_eq!(stand.client.lines.len(), 6);
    assert!(stand.client.lines[5].starts_with("PING"));
    assert_eq!(stand.flush().len(), 100);
}

#[test]
fn a_request_is_dropped_only_while_its_twin_waits() {
    let config = config();
    let mut stand = Stand::joined(&config);
    for _ in 0..2 {
        for kind in [Kind::Data, Kind::Data, Kind::Request, Kind::Request] {
            stand.post(kind, "{d same");
        }
        assert_eq!(stand.flush().len(), 3);
    }
}

#[test]
fn a_hold_keeps_data_and_requests_but_not_greetings_or_a_drain() {
    let config = config();
    let mut stand = Stand::joined(&config);
    stand.client.order(Order::Hold(true));
    stand.post(Kind::Data, "{d 1");
    stand.post(Kind::Request, "{d 2");
    stand.post(Kind::Greeting, "{d 3");
    stand.client.order(Order::Drain);
    assert_eq!(stand.flush(), ["PRIVMSG #c :{d 3"]);
    assert_eq!(stand.events(), [Event::Drained]);
    stand.client.order(Order::Hold(false));
    assert_eq!(stand.flush(), ["PRIVMSG #c :{d 1", "PRIVMSG #c :{d 2"]);
}

#[test]
fn a_drain_waits_for_earlier_posts_and_the_servers_answer() {
    let config = config();
    let mut stand = Stand::joined(&config);
    stand.post(Kind::Chat, "one\ntwo");
    stand.client.order(Order::Drain);
    stand.post(Kind::Chat, "later");
    stand.wake().unwrap();
    assert_eq!(stand.answer_pings(), ["PRIVMSG #c :one"]);
    stand.wake().unwrap();
    assert_eq!(stand.events(), []);
    assert_eq!(stand.answer_pings(), ["PRIVMSG #c :… two"]);
    assert_eq!(stand.events(), [Event::Drained]);
}

#[test]
fn words_keep_the_shape_of_a_board() {
    let config = config();
    let mut stand = Stand::joined(&config);
    stand.post(Kind::Words, "  a  b\r\n1 X  O");
    assert_eq!(stand.flush(), ["NOTICE #c :  a  b", "NOTICE #c :1 X  O"]);
}

#[test]
fn a_hidden_line_goes_by_tag_only_where_there_are_tags() {
    let config = config();
    let mut stand = Stand::joined(&config);
    let hidden = Order::Post(Post { hidden: true, ..post(Kind::Data, "{d a;b") });
    stand.client.order(hidden.clone());
    assert_eq!(stand.flush(), ["PRIVMSG #c :{d a;b"]);
    stand.hear(":s CAP me NEW :away-notify message-tags\n:s CAP me ACK :message-tags");
    assert_eq!(stand.sent(), ["CAP REQ :message-tags"]);
    stand.client.order(hidden);
    assert_eq!(stand.flush(), [r"@+natterboard.invalid/line={d\sa\:b TAGMSG #c"]);
}

#[test]
fn what_is_not_one_game_line_is_not_sent_as_one() {
    let config = config();
    let mut stand = Stand::joined(&config);
    let longest = format!("{{d {}", "x".repeat(337));
    for text in ["{d a\r\nQUIT", "\x01VERSION", &format!("{longest}x"), &longest] {
        stand.post(Kind::Data, text);
    }
    assert_eq!(stand.flush(), [format!("PRIVMSG #c :{longest}")]);
}

#[test]
fn posts_follow_their_reader_and_never_reach_the_next_holder_of_the_nick() {
    let config = config();
    let mut stand = Stand::joined(&config);
    stand.client.order(to("ann", "for Ann"));
    stand.client.order(to("Bob[", "for Bob"));
    stand.client.order(to("Ann :x\r\nQUIT", "for nobody"));
    stand.hear(":Ann!u@h NICK Anna\n:Bob[!u@h QUIT\n:Bob[!u@h JOIN #c\n:Ann!u@h JOIN #c");
    stand.hear(":Anna!u@h NICK Annie");
    stand.client.order(to("Anna", "late"));
    assert_eq!(stand.flush(), ["PRIVMSG Annie :for Ann", "PRIVMSG Annie :late"]);
}

#[test]
fn a_full_queue_takes_no_more() {
    let config = config();
    let mut stand = Stand::joined(&config);
    (0..5000).for_each(|number| stand.post(Kind::Chat, &number.to_string()));
    assert_eq!(stand.flush().last().unwrap(), "PRIVMSG #c :4095");
}

#[test]
fn chat_leaves_room_for_the_longest_name_that_the_server_could_give_us() {
    let config = config();
    let mut stand = Stand::joined(&config);
    stand.hear(":s 005 me USERLEN=18 HOSTLEN=100 :are supported");
    stand.post(Kind::Chat, &"x".repeat(500));
    assert_eq!(":me!~@ ".len() + 18 + 100 + stand.flush()[0].len(), 510);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_chat_arrives_whole_and_can_pass_for_nothing_else(
        lead in "(<Ann> )?",
        text in "(\\{d |!quit|\r\nQUIT |[\0\x01 é🎲]|x{1,150}){1,60}",
    ) {
        let config = config();
        let mut stand = Stand::joined(&config);
        stand.client.order(Order::Post(Post { lead: lead.clone(), ..post(Kind::Chat, &text) }));
        let source = format!(":me!{}@{} ", "u".repeat(11), "h".repeat(64));
        let mut arrived = String::new();
        for (index, line) in stand.flush().iter().enumerate() {
            prop_assert!(source.len() + line.len() + 2 <= 512);
            prop_assert!(!line.contains(char::is_control));
            let lead = if lead.is_empty() && index > 0 { "… " } else { &lead };
            arrived += line.strip_prefix(&format!("PRIVMSG #c :{lead}")).unwrap();
        }
        let ink = |text: &str| text.replace(|c: char| c == ' ' || c.is_control(), "");
        prop_assert_eq!(ink(&arrived), ink(&text));
    }
}
