use super::*;

fn with_sasl(password: &str) -> Config {
    let secrets = Secrets { sasl_password: Some(password.into()), ..Secrets::default() };
    Config { secrets, ..config() }
}

#[test]
fn capabilities_are_asked_for_once_their_list_has_ended() {
    let config = config();
    let mut stand = Stand::connected(&config);
    stand.sent();
    stand.hear(":s CAP * LS * :sasl multi-prefix echo-message");
    assert_eq!(stand.sent(), NOTHING);
    stand.hear(":s CAP * LS :message-tags\n:s CAP * NAK :multi-prefix message-tags");
    assert_eq!(stand.sent(), ["CAP REQ :multi-prefix message-tags", "CAP END"]);
}

#[test]
fn a_login_that_fills_its_last_chunk_ends_with_an_empty_one() {
    let config = with_sasl(&"x".repeat(296));
    let mut stand = Stand::connected(&config);
    stand.hear(":s CAP * LS :sasl=EXTERNAL,PLAIN\n:s CAP * ACK :sasl");
    assert_eq!(stand.sent().last().unwrap(), "AUTHENTICATE PLAIN");
    stand.hear("AUTHENTICATE +");
    let sent = stand.sent();
    assert_eq!(sent[0].len(), "AUTHENTICATE ".len() + 400);
    assert_eq!(sent[1..], ["AUTHENTICATE +"]);
}

#[test]
fn a_server_without_sasl_plain_is_not_joined_without_the_login() {
    let config = with_sasl("hush");
    for lines in [":s CAP * LS :sasl=EXTERNAL", ":s CAP * NAK :sasl", ":s 001 me :Welcome"] {
        let error = Stand::connected(&config).try_hear(lines).unwrap_err();
        assert!(matches!(error, Error::Sasl(_)), "{lines}");
    }
}

#[test]
fn a_variant_is_no_longer_than_what_the_server_read_of_the_nick() {
    let config = Config { nick: "Bartholomew_the_Great".into(), ..config() };
    let mut stand = Stand::connected(&config);
    stand.sent();
    stand.hear(":s 433 * Bartholomew :In use\n:s 437 * Bartholome2 :Held");
    assert_eq!(stand.sent(), ["NICK Bartholome2", "NICK Bartholome3"]);
}

#[test]
fn a_nick_or_secret_that_would_break_its_command_is_refused() {
    let secret = Some("hush\r\nQUIT".to_owned());
    let with = |secrets| Config { secrets, ..config() };
    for config in [
        Config { nick: "me\r\nQUIT".into(), ..config() },
        Config { nick: "two words".into(), ..config() },
        Config { nick: String::new(), ..config() },
        with(Secrets { server_password: secret.clone(), ..Secrets::default() }),
        with(Secrets { sasl_password: secret.clone(), ..Secrets::default() }),
        with(Secrets { channel_key: secret.clone(), ..Secrets::default() }),
        with(Secrets { sasl_user: Some("hush".into()), ..Secrets::default() }),
    ] {
        let error = config.check().unwrap_err().to_string();
        assert!(!error.contains("hush") && !error.contains('\n'), "{error}");
    }
}

#[test]
fn a_first_join_that_is_refused_names_the_cause() {
    let config = config();
    for (refusal, cause) in [
        (":s 471 me #c :No", "full"),
        (":s 473 me #c :No", "invite-only"),
        (":s 474 me #c :No", "banned from the channel"),
        (":s 475 me #c :No", "key"),
        (":s 470 me #c #other :Forwarding", "Forwarding"),
        (":s 263 me JOIN :Try later", "Try later"),
        (":s 465 me :No", "banned from the server"),
    ] {
        let mut stand = Stand::connected(&config);
        stand.welcome();
        let error = stand.try_hear(refusal).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(stand.client.disconnected(error.clone(), stand.now), Err(error));
    }
}

#[test]
fn an_acknowledgement_in_two_lines_starts_one_login() {
    let config = with_sasl("hush");
    let mut stand = Stand::connected(&config);
    stand.sent();
    stand.hear(":s CAP * LS :batch sasl\n:s CAP * ACK * :batch\n:s CAP * ACK :sasl");
    assert_eq!(stand.sent(), ["CAP REQ :batch sasl", "AUTHENTICATE PLAIN"]);
}
