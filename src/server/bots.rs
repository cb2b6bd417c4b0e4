//! The bounded pool in which bots think, away from the rooms.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use natterboard_game::Thought;
use natterboard_room::{EngineTask, Input, Think};
use thread_priority::{ThreadPriority, set_current_thread_priority};

use super::hub::Later;
use crate::extras::Engine;
use crate::store::RoomId;

/// What a bot gets when no other is waiting. A queue shares it out, so that none waits long.
const THINKING_TIME: Duration = Duration::from_millis(700);

struct Job {
    room: RoomId,
    think: Think,
    asked: Instant,
}

pub struct BotPool {
    own: Queue,
    /// Apart, so that an engine that hangs keeps none of the game's own bots waiting.
    engines: Option<Queue>,
}

impl BotPool {
    pub fn start(hub: &Later, engines: &'static [Engine]) -> std::io::Result<BotPool> {
        let for_engines = (!engines.is_empty()).then(|| Queue::start(hub, engines)).transpose()?;
        Ok(BotPool { own: Queue::start(hub, &[])?, engines: for_engines })
    }

    pub fn ask(&self, room: RoomId, think: Think) {
        let queue = self.engines.as_ref().filter(|_| think.is_for_engine()).unwrap_or(&self.own);
        queue.push(room, think);
    }
}

#[derive(Clone, Default)]
struct Queue(Arc<(Mutex<VecDeque<Job>>, Condvar)>);

impl Queue {
    /// Starts a thread for each core but one, which is left to the rooms.
    fn start(hub: &Later, engines: &'static [Engine]) -> std::io::Result<Queue> {
        let pool = Queue::default();
        let cores = thread::available_parallelism().map_or(1, usize::from);
        for _ in 0..(cores - 1).max(1) {
            let (pool, hub) = (pool.clone(), hub.clone());
            thread::Builder::new().name("bot".into()).spawn(move || pool.work(&hub, engines))?;
        }
        Ok(pool)
    }

    fn push(&self, room: RoomId, think: Think) {
        let (queue, has_work) = &*self.0;
        queue.lock().expect("nothing panics with the lock").push_back(Job {
            room,
            think,
            asked: Instant::now(),
        });
        has_work.notify_one();
    }

    /// The next job, and how many wait behind it.
    fn next(&self) -> (Job, usize) {
        let (queue, has_work) = &*self.0;
        let locked =
            queue.lock().and_then(|queue| has_work.wait_while(queue, |queue| queue.is_empty()));
        let mut queue = locked.expect("nothing panics with the lock");
        (queue.pop_front().expect("the queue is not empty"), queue.len())
    }

    fn work(&self, hub: &Later, engines: &[Engine]) {
        if let Err(error) = set_current_thread_priority(ThreadPriority::Min) {
            tracing::warn!(%error, "bots run at the same priority as the rooms");
        }
        loop {
            let (Job { room, think, asked }, waiting) = self.next();
            let (due, time) = (asked + think.pause, THINKING_TIME / (waiting as u32 + 1));
            let reply =
                think.run(Thought::lasting(time, 0), |task| ask_engine(engines, &task, time));
            hub.input(room, due, Input::Bot(reply));
        }
    }
}

fn ask_engine(engines: &[Engine], task: &EngineTask, time: Duration) -> Option<String> {
    let engine = engines.iter().find(|engine| engine.game == task.game && engine.name == task.name);
    let chosen = engine
        .context("it was not named with --engine")
        .and_then(|engine| engine.choose(&task.options, &task.moves, time));
    chosen
        .inspect_err(|error| tracing::error!(engine = task.name, ?error, "an engine did not move"))
        .ok()
}
