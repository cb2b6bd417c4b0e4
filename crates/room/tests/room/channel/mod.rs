mod chat_clients;
mod cheating;
mod copies;
mod handles;
mod network;
mod simulation;
mod table_features;

use natterboard_room::*;

use crate::bench::arrival;
use network::Network;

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
