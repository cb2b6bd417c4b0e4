//! Reading a file of games for the page, which knows no rules.

use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use natterboard_game::{Refusal, Seats, Sheet, refusal};
use natterboard_games::catalog;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::Semaphore;

use super::Hub;
use crate::game_file;

/// Files are read one at a time, so that they never take more than a core from the games.
static READER: Semaphore = Semaphore::const_new(1);

#[derive(Deserialize)]
pub struct Wanted {
    /// A place in the file's list of games, from 0.
    game: Option<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Answer {
    Games(Vec<GameShown>),
    /// Before any move, and after each.
    Views(Vec<Box<RawValue>>),
    /// Why the file is refused.
    Text(String),
}

#[derive(Serialize)]
struct GameShown {
    players: Vec<String>,
    options: String,
    moves: Vec<String>,
    winners: Option<Seats>,
}

pub async fn read(
    State(hub): State<Hub>,
    Path((link, game)): Path<(String, String)>,
    Query(wanted): Query<Wanted>,
    body: Body,
) -> Result<Response, StatusCode> {
    hub.find(link).await.ok_or(StatusCode::NOT_FOUND)?;
    let Ok(bytes) = to_bytes(body, game_file::LARGEST).await else {
        return Ok(refuse(game_file::too_large()));
    };
    let turn = READER.acquire().await.expect("it is never closed");
    let reading = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        answer(&game, &bytes, wanted).map_or_else(refuse, |answer| Json(answer).into_response())
    });
    reading.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

fn answer(game: &str, bytes: &[u8], wanted: Wanted) -> Result<Answer, Refusal> {
    let game = catalog().find(game)?;
    let sheets = game_file::read(game, bytes)?;
    let Some(place) = wanted.game else {
        let shown = |Sheet { players, options, moves, winners, .. }| GameShown {
            players,
            options: options.to_string(),
            moves,
            winners,
        };
        return Ok(Answer::Games(sheets.into_iter().map(shown).collect()));
    };
    let sheet = sheets.get(place).ok_or_else(|| {
        refusal!("The file's games run from 0 to {}, so there is no {place}.", sheets.len() - 1)
    })?;
    let mut views = Vec::new();
    game_file::play_through(game, sheet, |position| views.push(position.view_json(None)))?;
    Ok(Answer::Views(views))
}

fn refuse(Refusal(text): Refusal) -> Response {
    (StatusCode::UNPROCESSABLE_ENTITY, Json(Answer::Text(text))).into_response()
}
