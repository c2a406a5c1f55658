//! The progress bar of a long command. It is drawn only if standard error is a terminal.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

/// Work that is over sooner shows no progress bar.
const LONG_WAIT: Duration = Duration::from_millis(500);

/// Does `work`, which has so many `steps` and tells how many more are done. The `steps` are counted
/// in a `unit` such as "games".
pub fn with_progress<T>(
    steps: u64,
    unit: &str,
    work: impl FnOnce(&(dyn Fn(u64) + Sync)) -> T,
) -> T {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).expect("a valid template");
    let bar = ProgressBar::new(steps).with_style(style.progress_chars("#-"));
    let (start, done) = (Instant::now(), AtomicU64::new(0));
    let result = work(&|more| {
        let done = done.fetch_add(more, Ordering::Relaxed) + more;
        if start.elapsed() > LONG_WAIT {
            bar.set_position(done);
        }
    });
    bar.finish_and_clear();
    result
}
