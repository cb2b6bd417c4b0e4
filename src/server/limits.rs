//! How fast people and addresses may ask, and how many connections they may hold.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use natterboard_room::{ConnectionId, Key};

use super::gate::Address;

pub const MOST_SOCKETS: usize = 20_000;
const MOST_SOCKETS_EACH: usize = 1000;
/// Connections that are fetching files, or have yet to say what they want.
pub const MOST_FETCHES: usize = 4000;
const MOST_FETCHES_EACH: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Person {
    Known(Key),
    Passing(ConnectionId),
}

pub struct Limits {
    pub person: DefaultKeyedRateLimiter<Person>,
    pub address: DefaultKeyedRateLimiter<Address>,
    pub new_rooms: DefaultKeyedRateLimiter<Address>,
    /// Files to read, and games to review or analyse.
    pub files: DefaultKeyedRateLimiter<Address>,
    pub sockets: Arc<Census>,
    pub fetches: Arc<Census>,
    /// The files that are in memory, waiting their turn.
    pub uploads: Arc<Census>,
}

impl Default for Limits {
    fn default() -> Limits {
        let second = Duration::from_secs(1);
        Limits {
            person: rate(600, second / 30),
            address: rate(6000, second / 300),
            new_rooms: rate(30, second * 120),
            files: rate(200, second),
            sockets: Census::new(MOST_SOCKETS, MOST_SOCKETS_EACH),
            fetches: Census::new(MOST_FETCHES, MOST_FETCHES_EACH),
            uploads: Census::new(32, 6),
        }
    }
}

/// So many at once, and then one for each `period`.
fn rate<K: Clone + Eq + Hash>(burst: u32, period: Duration) -> DefaultKeyedRateLimiter<K> {
    let (quota, burst) =
        Quota::with_period(period).zip(NonZero::new(burst)).expect("neither is zero");
    RateLimiter::keyed(quota.allow_burst(burst))
}

impl Limits {
    /// Forgets those who have their whole allowance again.
    pub fn sweep(&self) {
        self.person.retain_recent();
        [&self.address, &self.new_rooms, &self.files].iter().for_each(|rate| rate.retain_recent());
    }
}

/// A count of connections, in all and from each address.
pub struct Census {
    most: usize,
    most_each: usize,
    counts: Mutex<(usize, HashMap<Address, usize>)>,
}

/// One connection, which is counted until this is dropped.
pub struct Counted(Arc<Census>, Option<Address>);

impl Census {
    fn new(most: usize, most_each: usize) -> Arc<Census> {
        Arc::new(Census { most, most_each, counts: Mutex::default() })
    }

    /// A proxy's connections have no address of their own.
    pub fn enter(self: &Arc<Census>, address: Option<Address>) -> Result<Counted, &'static str> {
        let (all, each) = &mut *self.counts.lock().expect("nothing panics with the lock");
        if *all >= self.most {
            return Err("This server is full. Try again later.");
        }
        if let Some(count) = address.map(|address| each.entry(address).or_default()) {
            if *count >= self.most_each {
                return Err("Your address has too many connections to this server.");
            }
            *count += 1;
        }
        *all += 1;
        Ok(Counted(self.clone(), address))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let (all, each) = &mut *self.0.counts.lock().expect("nothing panics with the lock");
        *all -= 1;
        if let Some(Entry::Occupied(mut count)) = self.1.map(|address| each.entry(address)) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn connections_are_capped_for_each_address_and_in_all_until_one_leaves() {
        let census = Census::new(3, 2);
        let enter = |last| census.enter(Some(IpAddr::from([192, 0, 2, last]).into()));
        let mut held = vec![enter(1).unwrap(), enter(1).unwrap()];
        assert!(enter(1).err().unwrap().contains("Your address"));
        held.push(enter(2).unwrap());
        assert!(enter(3).err().unwrap().contains("full"));
        held.remove(0);
        assert!(enter(1).is_ok());
        drop(held);
        assert_eq!(*census.counts.lock().unwrap(), (0, HashMap::new()));
    }
}
