//! When today's answer keeps the promise of a recorded one: it may add, but not change or omit.

use serde_json::{Value, json};

/// In a recording, these stand for what differs from run to run, or is not promised.
pub const ANY_NUMBER: &str = "<number>";
pub const ANY_TEXT: &str = "<text>";

pub fn is_like(kept: &Value, today: &Value) -> bool {
    match (kept, today) {
        (Value::Object(kept), Value::Object(today)) => kept
            .iter()
            .all(|(field, kept)| today.get(field).is_some_and(|today| is_like(kept, today))),
        (Value::Array(kept), Value::Array(today)) => {
            kept.len() == today.len() && kept.iter().zip(today).all(|(a, b)| is_like(a, b))
        }
        (Value::String(kept), _) if kept == ANY_NUMBER => today.is_number(),
        (Value::String(kept), Value::String(today)) => is_like_text(kept, today),
        _ => kept == today,
    }
}

pub fn is_like_text(kept: &str, today: &str) -> bool {
    kept.strip_suffix(ANY_TEXT).map_or(kept == today, |start| today.starts_with(start))
}

/// The first of `kept` that `today` does not have in its place, whatever comes between.
pub fn first_missing<'a, K, T>(
    kept: &'a [K],
    today: &[T],
    is_match: impl Fn(&K, &T) -> bool,
) -> Option<&'a K> {
    let mut today = today.iter();
    kept.iter().find(|kept| !today.any(|today| is_match(kept, today)))
}

#[test]
fn an_answer_may_gain_a_field_but_not_lose_or_change_one() {
    let kept = json!({"at": ANY_NUMBER, "text": ANY_TEXT, "seats": [{"name": null}]});
    assert!(is_like(&kept, &json!({"at": 1, "text": "a", "seats": [{"name": null, "new": 1}]})));
    for broken in [
        json!({"at": "1", "text": "a", "seats": [{"name": null}]}),
        json!({"at": 1, "text": null, "seats": [{"name": null}]}),
        json!({"at": 1, "text": "a", "seats": [{"name": "Ann"}]}),
        json!({"at": 1, "text": "a", "seats": [{}]}),
        json!({"at": 1, "text": "a", "seats": []}),
    ] {
        assert!(!is_like(&kept, &broken), "{broken}");
    }
}

#[test]
fn new_answers_may_come_between_the_old_but_none_may_go_or_move() {
    let missing = |today: &[u8]| first_missing(&[1, 2], today, u8::eq);
    assert_eq!(missing(&[0, 1, 0, 2, 0]), None);
    assert_eq!(missing(&[1]), Some(&2));
    assert_eq!(missing(&[2, 1]), Some(&2));
}
