//! The bar that a long command shows.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// It is drawn on standard error if that is a terminal, and wiped when it is dropped.
pub fn counting(total: usize, things: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {msg}, {elapsed}, {eta} left");
    let bar = ProgressBar::new(total as u64)
        .with_style(style.expect("the template is valid"))
        .with_message(things);
    bar.tick();
    bar.enable_steady_tick(Duration::from_millis(250));
    bar
}
