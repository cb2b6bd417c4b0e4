//! Telling the page which games there are, and serving those that are an HTML file.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, X_DNS_PREFETCH_CONTROL};
use axum::http::{HeaderName, StatusCode};
use axum::response::{Html, IntoResponse};
use natterboard_game::{Info, Level, Options, Seat};
use serde::Serialize;

use super::assets;
use crate::extras::Extras;

/// An origin of its own that matches no other, and nothing to load but what the file holds.
const SANDBOX: &str = "sandbox allow-scripts; default-src 'none'; \
    script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:; \
    media-src data: blob:; font-src data:; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'self'; webrtc 'block'";
/// Closes what that policy leaves open in Chromium: WebRTC, and hints to connect early.
const CONNECTION_ALLOWLIST: HeaderName = HeaderName::from_static("connection-allowlist");

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameShown {
    #[serde(flatten)]
    info: &'static Info,
    /// At the table that the game gives when nothing is asked.
    seat_names: Vec<String>,
    has_bot: bool,
    is_turn_by_turn: bool,
    usual_level: Level,
    engines: &'static [&'static str],
    /// The folder of `web/games` that draws it.
    board: String,
}

pub async fn list(State(extras): State<&'static Extras>) -> Json<Vec<GameShown>> {
    let shown = extras.catalog.iter().map(|game| {
        let usual = game.start(0, &Options::default()).expect("a game's defaults are valid");
        let board = match game.info.name.to_ascii_lowercase() {
            _ if extras.html_games.iter().any(|html| html.listing.info.name == game.info.name) => {
                "html".to_owned()
            }
            own if assets::text(&format!("games/{own}/board.js")).is_some() => own,
            _ => "plain".to_owned(),
        };
        let has_bot = usual.bot(Level::WEAKEST).is_some();
        GameShown {
            info: game.info,
            seat_names: usual.seat_names(),
            has_bot,
            is_turn_by_turn: game.info.is_turn_by_turn(),
            usual_level: usual.usual_level(Seat::SECOND),
            engines: game.engines,
            board,
        }
    });
    Json(shown.collect())
}

/// The game's own file, after the styles and the script that every such game is given.
pub async fn html(
    State(extras): State<&'static Extras>,
    Path(name): Path<String>,
) -> Result<impl IntoResponse, StatusCode> {
    let game = extras
        .html_games
        .iter()
        .find(|game| game.listing.info.name == name)
        .ok_or(StatusCode::NOT_FOUND)?;
    let file = tokio::task::block_in_place(|| game.html()).map_err(|error| {
        tracing::error!(name, "an HTML game cannot be read: {error:#}");
        StatusCode::NOT_FOUND
    })?;
    let [tokens, style, script] =
        ["style/tokens.css", "games/html/inside.css", "games/html/inside.js"]
            .map(|path| assets::text(path).expect("it is one of the page's own files"));
    let headers = [
        (CONTENT_SECURITY_POLICY, SANDBOX),
        (CONNECTION_ALLOWLIST, "()"),
        (X_DNS_PREFETCH_CONTROL, "off"),
        (CACHE_CONTROL, "no-store"),
    ];
    Ok((
        headers,
        Html(format!(
            "<!doctype html><style>{tokens}{style}</style><script>{script}</script>{file}"
        )),
    ))
}
