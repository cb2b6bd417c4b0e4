//! Many pairs of players, on either server, who play flat out or at a steady pace.

use std::cell::RefCell;
use std::convert::Infallible;
use std::ops::Range;
use std::time::Duration;

use futures_util::stream::{self, FuturesUnordered};
use futures_util::{StreamExt, TryStreamExt};
use tokio::sync::Barrier;
use tokio::time::{Instant, sleep_until};

/// The squares of every game, which is a tie.
pub const GAME: [usize; 9] = [5, 1, 9, 3, 2, 8, 7, 4, 6];
const ARRIVING_AT_ONCE: usize = 50;

pub trait Pair {
    /// Sits both down to a new game.
    async fn open_table(&mut self) -> anyhow::Result<()>;
    /// Makes the move that follows so many, and returns how long it took to reach the opponent.
    async fn mark(&mut self, played: usize) -> anyhow::Result<Duration>;
    /// Reads what comes between moves.
    async fn listen(&mut self) -> anyhow::Result<Infallible>;
}

/// Whoever moves after so many moves, and their opponent.
pub fn turn<T>([first, second]: &mut [T; 2], played: usize) -> (&mut T, &mut T) {
    if played.is_multiple_of(2) { (first, second) } else { (second, first) }
}

pub struct Crowd<P>(pub Vec<P>);

/// Times from a move's sending to its arrival at the opponent, shortest first.
pub struct Delays(Vec<Duration>);

impl<P: Pair> Crowd<P> {
    pub async fn gather(
        arrivals: impl Iterator<Item = impl Future<Output = anyhow::Result<P>>>,
    ) -> anyhow::Result<Crowd<P>> {
        stream::iter(arrivals).buffered(ARRIVING_AT_ONCE).try_collect().await.map(Crowd)
    }

    pub async fn open_tables(&mut self) -> anyhow::Result<()> {
        self.each(async |_, pair| pair.open_table().await).await
    }

    /// Every pair makes these moves of its game as fast as it is answered.
    pub async fn play(&mut self, moves: Range<usize>) -> anyhow::Result<()> {
        self.each(async |_, pair| play(pair, moves.clone()).await).await
    }

    /// Starts games that are at every stage, so that they do not all end together.
    pub async fn stagger(&mut self) -> anyhow::Result<()> {
        self.open_tables().await?;
        self.each(async |place, pair| play(pair, 0..place % GAME.len()).await).await
    }

    /// After [`Crowd::stagger`], every pair moves once in each `period`, and follows a game with
    /// another. The moves are evenly spaced, and none waits for another pair's.
    pub async fn play_steadily(&mut self, period: Duration, turns: u32) -> anyhow::Result<Delays> {
        let (start, pairs) = (Instant::now(), self.0.len() as u32);
        let delays = RefCell::new(Vec::new());
        self.each(async |place, pair| {
            for turn in 0..turns {
                tokio::select! {
                    () = sleep_until(start + period * turn + period * place as u32 / pairs) => {}
                    Err(error) = pair.listen() => return Err(error),
                }
                let played = (place + turn as usize) % GAME.len();
                let delay = pair.mark(played).await?;
                delays.borrow_mut().push(delay);
                if played + 1 == GAME.len() {
                    pair.open_table().await?;
                }
            }
            Ok(())
        })
        .await?;
        let mut delays = delays.into_inner();
        delays.sort();
        Ok(Delays(delays))
    }

    /// Every pair does this at once, and then listens until all have finished.
    pub async fn each(
        &mut self,
        work: impl AsyncFn(usize, &mut P) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let finish = Barrier::new(self.0.len());
        let take_part = async |(place, pair): (usize, &mut P)| {
            work(place, pair).await?;
            tokio::select! {
                _ = finish.wait() => Ok(()),
                Err(error) = pair.listen() => Err(error),
            }
        };
        let parts = self.0.iter_mut().enumerate().map(&take_part);
        FuturesUnordered::from_iter(parts).try_collect().await
    }
}

async fn play(pair: &mut impl Pair, moves: Range<usize>) -> anyhow::Result<()> {
    for played in moves {
        pair.mark(played).await?;
    }
    Ok(())
}

impl Delays {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// In milliseconds.
    pub fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3
    }
}
