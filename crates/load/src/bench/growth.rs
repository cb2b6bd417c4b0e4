//! What the same work costs on servers that hold ten times as much.

use tempfile::TempDir;

use super::{ROOMFUL, new_rooms, row};
use crate::Program;
use crate::crowd::GAME;
use crate::page::Page;
use crate::pages::Pages;

/// Each figure is the median of so many samples, which the servers take in turn.
const SAMPLES: usize = 5;
/// For each pair on one evening, with a line of chat from both after each.
const GAMES: usize = 20;

const LABELS: [&str; 5] =
    ["A move", "Opening a table", "A join", "A join that loads the room", "Starting the server"];
type Figures = [f64; LABELS.len()];

/// How many times as much as the base a server holds.
struct Size {
    name: &'static str,
    rooms: usize,
    tables: usize,
    evenings: usize,
}

const BASE: Size = Size { name: "base", rooms: 1, tables: 1, evenings: 1 };
const SIZES: [Size; 4] = [
    BASE,
    Size { name: "10× the tables, in 10× the rooms", rooms: 10, ..BASE },
    Size { name: "10× the tables, in the same rooms", tables: 10, ..BASE },
    Size { name: "10× the history", evenings: 10, ..BASE },
];

/// A data folder, and the links of its rooms.
struct Filled(TempDir, Vec<String>);

/// `rooms` is how many the base has. On every server, so many rooms do the measured work.
pub async fn growth(program: &Program, rooms: usize) -> anyhow::Result<String> {
    let mut servers = Vec::new();
    for size in &SIZES {
        servers.push((fill(program, size, rooms).await?, Vec::new()));
    }
    for _ in 0..SAMPLES {
        for (filled, samples) in &mut servers {
            samples.push(sample(program, filled, rooms).await?);
        }
    }
    let names = SIZES.map(|size| size.name).join(" | ");
    let mut table = format!("| CPU (µs) | {names} |\n|---|---|---|---|---|\n");
    for (place, label) in LABELS.iter().enumerate() {
        let medians = servers.iter_mut().map(|(_, samples)| {
            samples.sort_by(|one, other| one[place].total_cmp(&other[place]));
            samples[SAMPLES / 2][place]
        });
        table += &row(label, medians);
    }
    Ok(table)
}

async fn fill(program: &Program, size: &Size, rooms: usize) -> anyhow::Result<Filled> {
    let data = program.new_folder()?;
    let server = program.serve(data.path())?;
    let rooms = new_rooms(&server, rooms * size.rooms).await?;
    for evening in 1..=size.evenings {
        let mut crowd = Pages::crowd(&rooms, ROOMFUL).await?;
        for _ in 0..GAMES {
            crowd.open_tables().await?;
            crowd.play(0..GAME.len()).await?;
            crowd.each(async |_, pair| pair.chat(1).await).await?;
        }
        for _ in 0..if evening == size.evenings { size.tables } else { 0 } {
            crowd.open_tables().await?;
            crowd.play(0..4).await?;
        }
    }
    server.process.stop()?;
    Ok(Filled(data, rooms.into_iter().map(|room| room.link).collect()))
}

/// Works on a copy of the data, so that every sample starts from the same.
async fn sample(program: &Program, filled: &Filled, working: usize) -> anyhow::Result<Figures> {
    let (Filled(original, links), data) = (filled, program.new_folder()?);
    for file in std::fs::read_dir(original)? {
        let file = file?;
        std::fs::copy(file.path(), data.path().join(file.file_name()))?;
    }
    let server = program.serve(data.path())?;
    let process = &server.process;
    let start = process.cpu_at_rest().await?.as_secs_f64() * 1e6;

    let rooms: Vec<_> = links.iter().map(|link| server.room(link)).collect();
    let (rooms, other_rooms) = rooms.split_at(working);
    let mut visitors = Vec::new();
    let mut visit = async |times| {
        for room in rooms.iter().cycle().take(times * working) {
            visitors.push(Page::enter(room).await?);
        }
        Ok(())
    };
    let first_join = process.cost(working, visit(1)).await?;
    let _others = Pages::crowd(other_rooms, ROOMFUL).await?;
    let join = process.cost(ROOMFUL * working, visit(ROOMFUL)).await?;
    drop(visitors);

    let mut crowd = Pages::crowd(rooms, ROOMFUL).await?;
    let (mut opening, mut moving, games) = (0.0, 0.0, 3);
    let tables = games * crowd.0.len();
    for _ in 0..games {
        opening += process.cost(tables, crowd.open_tables()).await?;
        moving += process.cost(tables * GAME.len(), crowd.play(0..GAME.len())).await?;
    }
    Ok([moving, opening, join, first_join, start])
}
