//! A great many players at a steady pace. A move that is refused or never shown is a failure.

use std::time::{Duration, Instant};

use super::{ROOMFUL, new_rooms};
use crate::Program;
use crate::pages::Pages;

/// Between one pair's moves: 10,000 players make 2,000 moves a second.
const PERIOD: Duration = Duration::from_millis(2500);

pub async fn throng(program: &Program, players: usize, time: Duration) -> anyhow::Result<String> {
    let data = program.new_folder()?;
    let server = program.serve(data.path())?;
    let mut crowd = Pages::crowd(&new_rooms(&server, players / ROOMFUL).await?, ROOMFUL).await?;
    crowd.stagger().await?;
    let (cpu, start) = (server.process.cpu_at_rest().await?, Instant::now());
    let delays = crowd.play_steadily(PERIOD, time.div_duration_f32(PERIOD).ceil() as u32).await?;
    let seconds = start.elapsed().as_secs_f64();
    let cores = server.process.cpu()?.saturating_sub(cpu).as_secs_f64() / seconds;
    let [median, high, longest] = [50, 99, 100].map(|percent| delays.percentile(percent));
    Ok(format!(
        "{players} players made {} moves in {seconds:.1} s, and none was lost or refused.\n\
         To the opponent: p50 {median:.1} ms, p99 {high:.1} ms, longest {longest:.0} ms.\n\
         The server used {cores:.2} of a core and at most {:.0} MiB.",
        delays.count(),
        server.process.peak_memory()? / 1024.0,
    ))
}
