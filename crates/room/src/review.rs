//! A saved table laid out move by move, for a page that knows no rules.

use natterboard_game::{
    Analysis, Catalog, Options, Position, Refusal, Seat, Seats, Thought, analyse, refuse,
};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::Stage;
use crate::saved_table::read_tables;
use crate::table::{Entry, Table, fault};

/// The most bytes of views in one review.
const LARGEST: usize = 32 << 20;
const MOST_STEPS_ANALYSED: usize = 3000;

#[derive(Serialize)]
pub struct Review {
    game: &'static str,
    options: Options,
    seats: Vec<Player>,
    winners: Option<Seats>,
    reason: Option<String>,
    steps: Vec<Step>,
    #[serde(skip)]
    table: Table,
}

#[derive(Serialize)]
struct Player {
    label: String,
    name: String,
    resigned: bool,
    late: bool,
}

#[derive(Serialize)]
struct Step {
    #[serde(rename = "move")]
    text: Option<String>,
    seat: Option<Seat>,
    view: Box<RawValue>,
}

impl Review {
    /// Of the last table in `text`.
    pub fn of(catalog: &Catalog, text: &str) -> Result<Review, Refusal> {
        let table = Table::replay(catalog, read_tables(text)?.pop().expect("there is one"))?;
        let (mut steps, mut size) = (Vec::<Step>::new(), 0);
        let keeps_every_step = table.info().is_turn_by_turn();
        table.retrace(
            |_| true,
            |logged, position| {
                let Some(view) =
                    (size <= LARGEST).then(|| position.ask(Position::view_in_hindsight)).flatten()
                else {
                    return;
                };
                if keeps_every_step || steps.last().is_none_or(|it| it.view.get() != view.get()) {
                    size += view.get().len();
                    let text = match &logged.entry {
                        Entry::Move { text, .. } => Some(text.clone()),
                        _ => None,
                    };
                    steps.push(Step { text, seat: logged.mover, view });
                }
            },
        )?;
        if size > LARGEST {
            refuse!("That game is too long to step through.");
        }
        let player = |(seat, label): (Seat, &String)| Player {
            label: label.clone(),
            name: table.handle(seat).map_or_else(|| "?".to_owned(), ToString::to_string),
            resigned: table.resigned.contains(seat),
            late: table.places[seat.index()].is_late,
        };
        Ok(Review {
            game: table.info().name,
            options: table.options.clone(),
            seats: table.seats().iter().zip(&table.position.seat_names).map(player).collect(),
            winners: table.outcome().filter(|_| table.stage() != Stage::Closed),
            reason: table.reason(),
            steps,
            table,
        })
    }

    /// `thought` is told how many positions there are, and bounds the look at one.
    pub fn analysis(&self, thought: impl Fn(usize) -> Thought) -> Result<Analysis, Refusal> {
        if !self.table.info().is_turn_by_turn() {
            refuse!("{} has no analysis.", self.table.info().title);
        }
        if !self.table.is_finished() && self.table.outcome().is_none() {
            refuse!("A game is analysed once it is over. Until then, ask for a hint.");
        }
        if self.steps.len() > MOST_STEPS_ANALYSED {
            refuse!("A game of more than {MOST_STEPS_ANALYSED} moves is not analysed.");
        }
        let mut forks = Vec::new();
        self.table.retrace(|_| true, |_, position| forks.push(position.ask(Position::fork)))?;
        let positions: Option<Vec<_>> = forks.iter().map(Option::as_deref).collect();
        let moves: Vec<_> = self.steps.iter().filter_map(|step| step.text.as_deref()).collect();
        Ok(analyse(&positions.ok_or_else(fault)?, &moves, || thought(self.steps.len())))
    }
}
