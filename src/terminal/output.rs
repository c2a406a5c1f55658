//! From the cells that ratatui found changed to the bytes of a frame.
//!
//! ratatui's crossterm backend sends the eight basic colours as `38;5;N`, writes even when nothing
//! has changed, and shifts the row after a variation selector. Hence this one.

use std::io::{self, Write};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    queue,
    terminal::{self, Clear},
};
use ratatui::{
    backend::{Backend, ClearType, WindowSize},
    buffer::{Cell, CellWidth},
    layout::{Position, Rect, Size},
    style::{Color, Modifier},
};

const ATTRIBUTES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

#[derive(Default)]
pub struct Output {
    pub size: Size,
    frame: Vec<u8>,
    /// The foreground, background and attributes that the terminal now writes in.
    style: (Color, Color, Modifier),
    /// Where the terminal writes next, if that is certain.
    position: Option<Position>,
    /// Where the cursor is shown between frames.
    cursor: Option<Position>,
    /// The wide symbols on screen that are several characters. To many terminals they are not one
    /// wide thing, so writing one may leave part of its place alone, and overwriting it part of it.
    clusters: Vec<Rect>,
}

impl Output {
    /// Puts the cursor at rest, and sends the frame to `out` unless it would change nothing.
    pub fn finish_frame(
        &mut self,
        cursor: Option<Position>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if self.frame.is_empty() && cursor == self.cursor {
            return Ok(());
        }
        if let Some(position) = cursor {
            self.set_cursor_position(position)?;
            self.show_cursor()?;
        } else if self.cursor.is_some() {
            self.hide_cursor()?;
        }
        self.frame.extend(b"\x1b[0m");
        (self.style, self.cursor) = (Default::default(), cursor);
        out.write_all(&std::mem::take(&mut self.frame))?;
        out.flush()
    }

    fn write_cell(&mut self, place: Rect, cell: &Cell) -> io::Result<()> {
        while let Some(index) =
            self.clusters.iter().position(|old| place.contains(old.as_position()))
        {
            let old = self.clusters.swap_remove(index);
            self.fill(old, &Cell::EMPTY)?;
        }
        let is_one_character = cell.symbol().chars().nth(1).is_none();
        if place.width > 1 && !is_one_character {
            self.fill(place, cell)?;
            self.clusters.push(place);
        }
        self.set_cursor_position(place.as_position())?;
        self.set_style(cell)?;
        self.frame.extend(cell.symbol().as_bytes());
        // Terminals disagree on the width of anything else, which must not shift what follows it.
        let is_certain = is_one_character && place.width == 1;
        self.position = is_certain.then(|| Position::new(place.right(), place.y));
        Ok(())
    }

    /// Writes spaces over `place`, in the style of `cell`.
    fn fill(&mut self, place: Rect, cell: &Cell) -> io::Result<()> {
        self.set_cursor_position(place.as_position())?;
        self.set_style(cell)?;
        self.position = None;
        write!(self.frame, "{:1$}", "", place.width.into())
    }

    fn set_style(&mut self, cell: &Cell) -> io::Result<()> {
        let style = (cell.fg, cell.bg, cell.modifier);
        if std::mem::replace(&mut self.style, style) == style {
            return Ok(());
        }
        if style == Default::default() {
            return write!(self.frame, "\x1b[m");
        }
        self.frame.extend(b"\x1b[0");
        for (_, code) in ATTRIBUTES.iter().filter(|entry| cell.modifier.contains(entry.0)) {
            write!(self.frame, ";{code}")?;
        }
        write_colour(&mut self.frame, cell.fg, 30)?;
        write_colour(&mut self.frame, cell.bg, 40)?;
        write!(self.frame, "m")
    }
}

/// `base` is 30 for the foreground, and 40 for the background.
fn write_colour(out: &mut impl Write, colour: Color, base: u8) -> io::Result<()> {
    let offset = match colour {
        Color::Reset => return Ok(()),
        Color::Indexed(index) => return write!(out, ";{};5;{index}", base + 8),
        Color::Rgb(r, g, b) => return write!(out, ";{};2;{r};{g};{b}", base + 8),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    write!(out, ";{}", base + offset)
}

impl Backend for Output {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        let mut place = Rect::ZERO;
        for (x, y, cell) in cells {
            // ratatui may list the cell that a wide symbol covers. Writing it would erase that.
            if !place.contains(Position::new(x, y)) {
                place = Rect::new(x, y, cell.cell_width(), 1);
                self.write_cell(place, cell)?;
            }
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        queue!(self.frame, Hide)
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        queue!(self.frame, Show)
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.position.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        let position = position.into();
        if self.position.replace(position) != Some(position) {
            queue!(self.frame, MoveTo(position.x, position.y))?;
        }
        Ok(())
    }

    fn clear(&mut self) -> io::Result<()> {
        *self = Self { size: self.size, cursor: self.cursor, ..Self::default() };
        // Another program may have left its colours on.
        self.frame.extend(b"\x1b[m");
        queue!(self.frame, Clear(terminal::ClearType::All))
    }

    /// A full-screen viewport is only ever cleared whole.
    fn clear_region(&mut self, _: ClearType) -> io::Result<()> {
        self.clear()
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    /// Nothing is sent before `finish_frame`.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use ratatui::{Terminal, style::Style};

    use super::*;

    /// What is sent for each of `frames`: a row of red text, and the cursor's column.
    fn sent<const N: usize>(frames: [(&str, Option<u16>); N]) -> [String; N] {
        let output = Output { size: Size::new(9, 1), ..Output::default() };
        let mut screen = Terminal::new(output).unwrap();
        frames.map(|(text, cursor)| {
            let mut bytes = Vec::new();
            screen.current_buffer_mut().set_string(0, 0, text, Style::new().red());
            screen.flush().unwrap();
            screen.backend_mut().finish_frame(cursor.map(|x| (x, 0).into()), &mut bytes).unwrap();
            screen.swap_buffers();
            String::from_utf8(bytes).unwrap().replace('\x1b', "^")
        })
    }

    #[test]
    fn only_changes_are_sent() {
        let frames = sent([("ab", None), ("ab", None), ("cb", None)]);
        assert_eq!(frames, ["^[1;1H^[0;31mab^[0m", "", "^[1;1H^[0;31mc^[0m"]);
    }

    #[test]
    fn the_cursor_rests_where_it_is_told_to() {
        let frames = sent([("", Some(4)), ("", Some(4)), ("a", Some(4)), ("a", None)]);
        let redrawn = "^[1;1H^[0;31ma^[1;5H^[?25h^[0m";
        assert_eq!(frames, ["^[1;5H^[?25h^[0m", "", redrawn, "^[?25l^[0m"]);
    }

    #[test]
    fn a_cluster_fills_its_place_and_leaves_nothing_behind() {
        let [_, drawn, erased] = sent([("abc", None), ("❤\u{fe0f}d", None), ("", None)]);
        assert_eq!(drawn, "^[1;1H^[0;31m  ^[1;1H❤\u{fe0f}^[1;3Hd^[0m");
        assert!(erased.starts_with("^[1;1H  "), "{erased}");
    }
}
