//! The page's files, which a release build carries inside the binary.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Web;

/// A file, or word that the browser's copy is current. Browsers always ask, so an upgrade shows at once.
pub fn respond(path: &str, request: &HeaderMap) -> Response {
    let Some(file) = Web::get(path) else { return StatusCode::NOT_FOUND.into_response() };
    let hash = file.metadata.sha256_hash();
    let tag = format!("W/\"{:x}\"", u64::from_le_bytes(*hash.first_chunk().expect("32 bytes")));
    let is_current = request.get(IF_NONE_MATCH).is_some_and(|known| *known == *tag);
    let headers = [
        (CONTENT_TYPE, file.metadata.mimetype().to_owned()),
        (CACHE_CONTROL, "no-cache".to_owned()),
        (ETAG, tag),
    ];
    if is_current {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.data).into_response()
    }
}

pub fn text(path: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&Web::get(path)?.data).into_owned())
}
