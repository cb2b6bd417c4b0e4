//! The web addresses. Pages refer to each other relatively, so they work under any sub-path.

use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::http::header::{
    CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use tower_http::compression::CompressionLayer;

use super::{Hub, assets, files, games, socket};
use crate::extras::Extras;

/// In bytes. The longest line that a link sends fits, even with every character escaped.
const LARGEST_MESSAGE: usize = 64 << 10;
/// Messages are small, and the library's own buffer would cost each connection 128 KiB.
const SOCKET_BUFFER: usize = 2 << 10;

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data: blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub fn router(hub: Hub, extras: &'static Extras) -> Router {
    Router::new()
        .route("/", get(async |headers: HeaderMap| assets::respond("front.html", &headers)))
        .route("/r/{link}", get(room_page))
        .route("/r/{link}/", get(without_slash))
        .route("/r/{link}/socket", get(room_socket))
        .route("/r/{link}/qr.svg", get(qr_code))
        .route("/r/{link}/read/{game}", post(files::read))
        .route("/games.json", get(games::list).with_state(extras))
        .route("/games/{name}", get(games::html).with_state(extras))
        .route(
            "/assets/{*path}",
            get(async |Path(path): Path<String>, headers: HeaderMap| {
                assets::respond(&path, &headers)
            }),
        )
        .layer(middleware::map_response(guard))
        .layer(CompressionLayer::new())
        .with_state(hub)
}

async fn guard(mut response: Response) -> Response {
    response
        .headers_mut()
        .entry(CONTENT_SECURITY_POLICY)
        .or_insert(HeaderValue::from_static(POLICY));
    response.headers_mut().extend([
        // A room's address is its key, so a link in the chat must not carry it away.
        (REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
        (X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    ]);
    response
}

async fn room_page(
    State(hub): State<Hub>,
    Path(link): Path<String>,
    headers: HeaderMap,
) -> Response {
    match hub.find(link).await {
        Some(_) => assets::respond("room.html", &headers),
        None => (StatusCode::NOT_FOUND, assets::respond("no-room.html", &HeaderMap::new()))
            .into_response(),
    }
}

async fn without_slash(
    State(hub): State<Hub>,
    Path(link): Path<String>,
) -> Result<Redirect, StatusCode> {
    hub.find(link.clone()).await.ok_or(StatusCode::NOT_FOUND)?;
    Ok(Redirect::permanent(&format!("../{link}")))
}

async fn room_socket(
    State(hub): State<Hub>,
    Path(link): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    let room = hub.find(link).await.ok_or(StatusCode::NOT_FOUND)?;
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    let upgrade = upgrade.read_buffer_size(SOCKET_BUFFER).write_buffer_size(SOCKET_BUFFER);
    Ok(upgrade.on_upgrade(move |socket| socket::serve(socket, hub, room)))
}

/// Only the page knows the address by which the room was reached, so it says what to encode.
#[derive(Deserialize)]
struct Encoded {
    text: String,
}

async fn qr_code(
    State(hub): State<Hub>,
    Path(link): Path<String>,
    Query(Encoded { text }): Query<Encoded>,
) -> Result<impl IntoResponse, StatusCode> {
    hub.find(link).await.ok_or(StatusCode::NOT_FOUND)?;
    let code = QrCode::new(text).map_err(|_| StatusCode::URI_TOO_LONG)?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}
