//! Frames, through ratatui's `Terminal` on its crossterm backend.

use std::{
    io::{self, Write},
    mem,
    num::NonZeroU16,
};

use crossterm::{
    Command,
    cursor::MoveTo,
    execute, queue,
    style::ResetColor,
    terminal::{Clear, ClearType},
};
use ratatui::{
    Frame, TerminalOptions, Viewport,
    backend::CrosstermBackend,
    buffer::{Buffer, CellDiffOption, CellWidth},
    layout::Rect,
};

pub struct Display {
    pub area: Rect,
    terminal: ratatui::Terminal<CrosstermBackend<FrameWriter>>,
}

impl Display {
    /// A display of the window's present size, whose first frame replaces whatever is there.
    pub fn new() -> io::Result<Self> {
        let area = match crossterm::terminal::size() {
            Ok((columns @ 1.., rows @ 1..)) => Rect::new(0, 0, columns.min(1_000), rows.min(500)),
            // A serial line or a bare pty reports no size.
            _ => Rect::new(0, 0, 80, 24),
        };
        let mut backend = CrosstermBackend::new(FrameWriter::default());
        queue!(backend, ResetColor, Clear(ClearType::All))?;
        let options = TerminalOptions { viewport: Viewport::Fixed(area) };
        Ok(Self { area, terminal: ratatui::Terminal::with_options(backend, options)? })
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(|frame| {
            render(frame);
            pin_emoji(frame.buffer_mut());
        })?;
        Ok(())
    }

    /// Sends `command` between two frames. The game can do without it, so a refusal is ignored.
    /// A Windows console with no ANSI refuses every command that it has no call of its own for.
    pub fn offer(&mut self, command: impl Command) {
        let _ = execute!(self.terminal.backend_mut(), command);
    }
}

/// Terminals disagree on the width of a symbol that is made of several characters, such as `❤️`.
/// So each such symbol is sent as blanks over its cells, a move back, and then the symbol. Whatever
/// width the terminal gives it, it neither shifts its row nor leaves old text behind.
fn pin_emoji(buffer: &mut Buffer) {
    for at in buffer.area.positions() {
        let symbol = buffer[at].symbol();
        if symbol.chars().nth(1).is_none() {
            continue;
        }
        let Some(width) = NonZeroU16::new(symbol.cell_width()).filter(|width| width.get() > 1)
        else {
            continue;
        };
        let pinned = format!("{}{}{symbol}", " ".repeat(width.get().into()), MoveTo(at.x, at.y));
        buffer[at].set_symbol(&pinned).set_diff_option(CellDiffOption::ForcedWidth(width));
        for x in (at.x + 1..buffer.area.right()).take(usize::from(width.get()) - 1) {
            buffer[(x, at.y)].set_char(' ').set_diff_option(CellDiffOption::Skip);
        }
    }
}

/// Sends a frame in one write, so that nothing flickers.
///
/// A write never fails. If the window has closed, the code that reads input notices and quits in
/// good order. Given the error, ratatui's `Terminal` would print it to that window, and panic.
#[derive(Default)]
struct FrameWriter(Vec<u8>);

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let _ = out.write_all(&mem::take(&mut self.0)).and_then(|()| out.flush());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use ratatui::backend::Backend;

    use super::*;

    #[test]
    fn an_emoji_fills_its_place_and_leaves_nothing_behind() {
        let row = |text| {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 4, 1));
            buffer.set_string(0, 0, text, ratatui::style::Style::new());
            pin_emoji(&mut buffer);
            buffer
        };
        let sent = |before, after| {
            let mut bytes = Vec::new();
            CrosstermBackend::new(&mut bytes).draw(row(before).diff_iter(&row(after))).unwrap();
            String::from_utf8(bytes).unwrap().replace('\x1b', "^")
        };
        assert!(sent("abc", "❤\u{fe0f}d").starts_with("^[1;1H  ^[1;1H❤\u{fe0f}^[1;3Hd^"));
        assert!(sent("❤\u{fe0f}d", "  d").starts_with("^[1;1H  ^"));
    }
}
