//! Every screen, by sending it input, with no terminal.

mod choosing;
mod counters;
mod drawing;
mod front_door;
mod late_board;
mod payoff;
mod playing;
mod runs;
mod shop;
mod skill;
mod sweep;

use std::time::{Duration, Instant};

use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::Cell,
    layout::{Position, Rect},
};
use tempfile::TempDir;

use super::{
    context::Context,
    keys::Action,
    stack::{Stack, Start},
};
use crate::{
    files::{for_test, whole_for_test},
    game::{Seed, daily},
    recording::{Folder, Origin},
    session::{Destination, Session, Store},
    tui::{
        terminal::{Input, Key},
        theme::{Depth, Theme},
    },
};

const UNICODE: Theme = Theme { unicode: true, depth: Depth::Indexed, has_effects: true };
const ASCII: Theme = Theme { unicode: false, depth: Depth::NoColour, ..UNICODE };

/// A stack in an 80x24 window, with a data folder of its own.
struct Player {
    stack: Stack,
    folder: TempDir,
    /// The time of the latest input. It is no real clock's, so no test has to sleep.
    now: Instant,
    is_in_a_hurry: bool,
}

impl Player {
    fn new<'a>(theme: Theme, start: impl FnOnce(&Folder) -> Start<'a>) -> Self {
        let folder = TempDir::new().unwrap();
        let store = Store { folder: Folder::at(folder.path()), ..Store::default() };
        let start = start(&store.folder);
        let context = Context::new(store, Rect::new(0, 0, 80, 24), daily::today());
        let stack = Stack::new(start, context, theme).unwrap();
        Self { stack, folder, now: Instant::now(), is_in_a_hurry: false }
    }

    fn picking() -> Self {
        Self::new(UNICODE, |_| Start::FrontDoor)
    }

    /// At the list of the other games.
    fn among_the_games() -> Self {
        let mut player = Self::picking();
        player.select("Other games").press("⏎");
        player
    }

    fn playing(source: &str, seed: u64) -> Self {
        Self::playing_in(UNICODE, source, seed)
    }

    fn playing_in(theme: Theme, source: &str, seed: u64) -> Self {
        let (game, origin) = (whole_for_test(source), Origin::new(Some(Seed(seed))));
        Self::new(theme, |folder| {
            let session = Session::new(&game, origin, Destination::Folder(folder.clone()));
            Start::Play(session.unwrap().into())
        })
    }

    /// Types `keys`, where arrows, `⏎`, `⌫`, `⎋`, `⇱` and `⇲` stand for those keys.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(Input::Key(match key {
                '←' => Key::Left,
                '→' => Key::Right,
                '↑' => Key::Up,
                '↓' => Key::Down,
                '⏎' => Key::Enter,
                '⌫' => Key::Backspace,
                '⎋' => Key::Esc,
                '⇱' => Key::Home,
                '⇲' => Key::End,
                _ => Key::Char(key),
            }));
        }
        self
    }

    /// Moves down a list to the row of that name.
    #[track_caller]
    fn select(&mut self, name: &str) -> &mut Self {
        let is_selected = |_: &_| self.press("↓").text().contains(&format!("► {name}"));
        (0..99).find(is_selected).expect(name);
        self
    }

    /// Sends `input` as a player does who has had time to read the screen, unless in a hurry.
    fn send(&mut self, input: Input) -> &mut Self {
        self.stack.stray_keys.note_frame(self.now);
        self.now += Duration::from_millis(if self.is_in_a_hurry { 50 } else { 1_000 });
        self.stack.input(input, self.now).unwrap();
        self
    }

    /// Types `keys` without looking at the screen, 20 in a second.
    fn hammer(&mut self, keys: &str) -> &mut Self {
        self.is_in_a_hurry = true;
        self.press(keys).is_in_a_hurry = false;
        self
    }

    /// Watches the show and, if a round has ended, goes on from its last picture.
    fn go_on(&mut self) -> &mut Self {
        if self.watch().stack.session().unwrap().is_over() { self.press("⏎") } else { self }
    }

    /// Lets the show play out.
    fn watch(&mut self) -> &mut Self {
        while self.stack.has_show() {
            self.stack.update(Action::Tick).unwrap();
        }
        self
    }

    /// Does the work that is waiting in the background, too.
    fn wait(&mut self) -> &mut Self {
        while !self.stack.context.tasks.is_empty() {
            (self.stack.context.tasks.remove(0).work)();
            self.stack.update(Action::Refresh).unwrap();
        }
        self.watch()
    }

    /// The next frame, once the work that it would wait for is done.
    fn draw(&mut self, width: u16, height: u16) -> (String, Option<Position>) {
        while let Some(next) = self.stack.context.tasks.iter().position(|task| task.is_for_frame) {
            (self.stack.context.tasks.remove(next).work)();
            self.stack.update(Action::Refresh).unwrap();
        }
        self.draw_at_once(width, height)
    }

    fn draw_at_once(&mut self, width: u16, height: u16) -> (String, Option<Position>) {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let frame = terminal.draw(|frame| self.stack.draw(frame)).unwrap();
        let row = |cells: &[Cell]| {
            cells.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n"
        };
        let text = frame.buffer.content.chunks(width.into()).map(row).collect();
        let backend = terminal.backend();
        (text, backend.cursor_visible().then(|| backend.cursor_position()))
    }

    fn text(&mut self) -> String {
        self.draw(80, 24).0
    }

    #[track_caller]
    fn sees(&mut self, parts: &[&str]) -> &mut Self {
        let text = self.text();
        for part in parts {
            assert!(text.contains(part), "`{part}` is not in:\n{text}");
        }
        self
    }

    #[track_caller]
    fn sees_no(&mut self, part: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(part), "`{part}` is in:\n{text}");
        self
    }

    #[track_caller]
    fn find(&mut self, part: &str) -> Position {
        let text = self.text();
        let place = |(y, row): (u16, &str)| {
            Some(Position::new(row[..row.find(part)?].chars().count() as u16, y))
        };
        (0..).zip(text.lines()).find_map(place).expect(part)
    }

    fn recordings(&self) -> usize {
        let files = self.folder.path().read_dir().unwrap().flatten();
        files.filter(|file| file.path().extension().is_some_and(|ending| ending == "jsonl")).count()
    }

    /// Follows the coach to the end of a game that it can solve.
    fn follow_hints(&mut self) -> &mut Self {
        while self.text().contains("h hint") {
            let is_wait = self.press("h").wait().text().contains("Hint: wait");
            self.press(if is_wait { " " } else { "⏎" }).watch();
        }
        self.wait()
    }
}
