//! The one event loop. Nothing else in the full screen uses the terminal, the clock or threads.

use std::{
    io::{self, Write},
    panic::resume_unwind,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{
    context::Context,
    keys::Action,
    stack::{Stack, Start},
    terminal::{self, Input, Terminal},
    theme::Theme,
};
use crate::{
    game::daily,
    session::{PlayError, Store},
};

/// How often to look whether work in the background is done. With no such work, the loop sleeps
/// until there is input.
const POLL_INTERVAL: Duration = Duration::from_millis(15);
/// The longest that a frame waits for the work that it is to show.
const FRAME_WAIT: Duration = Duration::from_millis(4);

/// Runs until the player quits, and then leaves the result in the shell, even after an error.
pub fn run(start: Start, store: &Store, theme: Theme) -> Result<(), PlayError> {
    let mut terminal = Terminal::open()?;
    let context = Context::new(store.clone(), terminal.area(), daily::today());
    let mut stack = Stack::new(start, context, theme)?;
    let outcome = run_until_quit(&mut terminal, &mut stack);
    drop(terminal);
    // If the window has closed, these lines can't be written, and nobody would read them.
    let _ = stack.finish().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
    outcome
}

fn run_until_quit(terminal: &mut Terminal, stack: &mut Stack) -> Result<(), PlayError> {
    let (mut workers, mut next_tick) = (Workers::default(), None);
    while stack.is_running() {
        // Frames between the keys of a burst would never be seen.
        if !terminal.has_more() {
            workers.catch_up(stack)?;
            if stack.needs_drawing {
                terminal.draw(|frame| stack.draw(frame))?;
                stack.stray_keys.note_frame(Instant::now());
            }
        }

        let now = Instant::now();
        next_tick = stack.timer().map(|delay| next_tick.unwrap_or(now + delay));
        let poll = (!workers.0.is_empty()).then_some(now + POLL_INTERVAL);
        let input = terminal.next(next_tick.into_iter().chain(poll).min(), stack.is_top_new)?;

        if let Some(input) = input {
            (stack.context.window, stack.context.today) = (terminal.area(), daily::today());
            next_tick = next_tick.filter(|_| matches!(input, Input::Hover(_) | Input::Redraw));
            stack.input(input, Instant::now())?;
            if let Some(text) = stack.context.to_copy.take() {
                terminal.copy(&text);
            }
        }
        if next_tick.take_if(|end| *end <= Instant::now()).is_some() {
            stack.update(Action::Tick)?;
        }
    }
    Ok(())
}

/// The threads at work, each with the time until which a frame waits for it.
#[derive(Default)]
struct Workers(Vec<(JoinHandle<()>, Option<Instant>)>);

impl Workers {
    /// Starts the work that the screens have asked for, and tells the top screen when some is done.
    fn catch_up(&mut self, stack: &mut Stack) -> Result<(), PlayError> {
        // A show has an earlier board on screen, so its frames need not wait for any preview.
        let wait_until = (!stack.has_show()).then(|| Instant::now() + FRAME_WAIT);
        loop {
            for (thread, _) in self.0.extract_if(.., |(thread, _)| thread.is_finished()) {
                thread.join().unwrap_or_else(|panic| resume_unwind(panic));
                stack.update(Action::Refresh)?;
            }
            for task in stack.context.tasks.drain(..) {
                let wait_until = wait_until.filter(|_| task.is_for_frame);
                self.0.push((terminal::spawn(task.work)?, wait_until));
            }
            if self.0.iter().all(|&(_, until)| until < Some(Instant::now())) {
                return Ok(());
            }
            thread::sleep(FRAME_WAIT / 40);
        }
    }
}
