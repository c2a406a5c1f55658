//! The one loop. It alone knows the terminal, the clock and the threads.

use std::{
    io::{self, Write},
    panic::resume_unwind,
    thread::JoinHandle,
    time::{Duration, Instant},
};

use super::{
    base::Context,
    keys::Action,
    stack::{Stack, Start},
};
use crate::{
    session::{PlayError, Store},
    tui::{
        terminal::{self, Input, Terminal},
        widgets::Theme,
    },
};

/// How often to look whether work in the background is done. With none, nothing wakes up.
const POLL_INTERVAL: Duration = Duration::from_millis(15);

/// Runs until the player quits. The last word follows, even after an error.
pub fn run(start: Start, store: &Store, theme: Theme) -> Result<(), PlayError> {
    let mut terminal = Terminal::open()?;
    let context = Context::new(store.clone(), terminal.area());
    let mut stack = Stack::new(start, context, theme)?;
    let outcome = turn_until_done(&mut terminal, &mut stack);
    drop(terminal);
    // If the window has closed, there is nobody to say it to.
    let _ = stack.finish().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
    outcome
}

fn turn_until_done(terminal: &mut Terminal, stack: &mut Stack) -> Result<(), PlayError> {
    let (mut workers, mut next_tick) = (Vec::<JoinHandle<()>>::new(), None);
    while stack.is_running() {
        // Frames between the keys of a burst would never be seen.
        if !terminal.has_more() {
            terminal.draw(|buffer| stack.draw(buffer))?;
        }
        // Not even the start of a thread comes before the frame.
        for task in stack.context.tasks.drain(..) {
            workers.push(terminal::spawn(task)?);
        }

        let now = Instant::now();
        next_tick = stack.timer().map(|delay| next_tick.unwrap_or(now + delay));
        let poll = (!workers.is_empty()).then_some(now + POLL_INTERVAL);
        let deadline = next_tick.into_iter().chain(poll).min();
        let timeout = deadline.map(|deadline| deadline.saturating_duration_since(now));
        let input = terminal.next(timeout, stack.is_top_new)?;
        stack.context.area = terminal.area();

        if let Some(input) = input {
            next_tick = next_tick.filter(|_| matches!(input, Input::Hover(_)));
            stack.input(input)?;
        }
        if next_tick.take_if(|end| *end <= Instant::now()).is_some() {
            stack.handle(Action::Tick)?;
        }
        for worker in Vec::from_iter(workers.extract_if(.., |worker| worker.is_finished())) {
            worker.join().unwrap_or_else(|panic| resume_unwind(panic));
            stack.handle(Action::Refresh)?;
        }
    }
    Ok(())
}
