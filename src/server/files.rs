//! Reading a file of games or a saved table for the page, which knows no rules.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{Bytes, to_bytes};
use axum::extract::{FromRequest, Path, Query, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use natterboard_game::{Refusal, Seats, Sheet, Thought, refusal};
use natterboard_games::catalog;
use natterboard_room::Review;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::gate::Address;
use super::limits::Counted;
use super::routes::{Invited, Server};
use crate::game_file;

/// One file is read and one game analysed at a time, so that they leave the rooms their share.
static READER: Semaphore = Semaphore::const_new(1);
static ANALYST: Semaphore = Semaphore::const_new(1);
const UPLOAD_TIME: Duration = Duration::from_secs(30);
/// For a whole game, and the most for one position.
const ANALYSIS_TIME: Duration = Duration::from_secs(4);
const LONGEST_LOOK: Duration = Duration::from_millis(120);

/// A file that came within the limits.
pub struct Upload {
    bytes: Bytes,
    _place: Counted,
}

impl FromRequest<Arc<Server>> for Upload {
    type Rejection = Response;

    async fn from_request(request: Request, server: &Arc<Server>) -> Result<Upload, Response> {
        let address: &Address = request.extensions().get().expect("the guard has run");
        let place = server
            .limits
            .files
            .check_key(address)
            .ok()
            .and_then(|()| server.limits.uploads.enter(Some(*address)).ok());
        let Some(_place) = place else {
            server.hub.metrics.limited.inc();
            let text = "The server has too many games to read just now. Wait a moment.".to_owned();
            return Err((StatusCode::TOO_MANY_REQUESTS, Json(Answer::Text(text))).into_response());
        };
        match timeout(UPLOAD_TIME, to_bytes(request.into_body(), game_file::LARGEST)).await {
            Ok(Ok(bytes)) => Ok(Upload { bytes, _place }),
            Ok(Err(_)) => Err(refuse(game_file::too_large())),
            Err(_) => Err(refuse(refusal!("The file took too long to arrive."))),
        }
    }
}

impl Upload {
    async fn answer<T: Serialize>(
        self,
        worker: &'static Semaphore,
        work: impl FnOnce(&[u8]) -> Result<T, Refusal> + Send + 'static,
    ) -> Response {
        let turn = worker.acquire().await.expect("it is never closed");
        let working = tokio::task::spawn_blocking(move || {
            let (_turn, upload) = (turn, self);
            work(&upload.bytes).map_or_else(refuse, |answer| Json(answer).into_response())
        });
        working.await.unwrap_or_else(|_| refuse(refusal!("The game met a fault in its own code.")))
    }
}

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
    _: Invited,
    Path((_, game)): Path<(String, String)>,
    Query(wanted): Query<Wanted>,
    file: Upload,
) -> Response {
    file.answer(&READER, move |bytes| games_in(&game, bytes, wanted)).await
}

pub async fn review(State(server): State<Arc<Server>>, _: Invited, file: Upload) -> Response {
    file.answer(&READER, move |bytes| Review::of(&server.extras.catalog, &game_file::decode(bytes)))
        .await
}

pub async fn analysis(State(server): State<Arc<Server>>, _: Invited, file: Upload) -> Response {
    let look = |positions: usize| {
        Thought::lasting((ANALYSIS_TIME / positions as u32).min(LONGEST_LOOK), 0)
    };
    let analyse = move |bytes: &[u8]| {
        Review::of(&server.extras.catalog, &game_file::decode(bytes))?.analysis(look)
    };
    file.answer(&ANALYST, analyse).await
}

fn games_in(game: &str, bytes: &[u8], wanted: Wanted) -> Result<Answer, Refusal> {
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
