//! From a buffer to the bytes of a frame. ratatui finds the cells that changed.
//!
//! Its crossterm backend sends the eight basic colours as `38;5;N`, writes even when nothing has
//! changed, and shifts the row after a variation selector. Its `Terminal` fills a second buffer
//! before the first frame. Hence this.

use std::{
    io::{self, Write},
    mem,
};

use crossterm::{
    cursor::{Hide, MoveRight, MoveTo, Show},
    queue,
    terminal::{Clear, ClearType},
};
use ratatui::{
    buffer::{Buffer, Cell, CellWidth},
    layout::{Position, Rect},
    style::{Color, Modifier},
};

/// Foreground, background and attributes.
type Style = (Color, Color, Modifier);

const PLAIN: Style = (Color::Reset, Color::Reset, Modifier::empty());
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
    /// What is on screen. With none, the next frame is a whole one.
    shown: Option<Buffer>,
    frame: Vec<u8>,
    /// What the terminal now writes in.
    style: Style,
    /// Where the terminal writes next, if that is certain.
    position: Option<Position>,
    /// Where the cursor is shown between frames.
    cursor: Option<Position>,
    /// The wide symbols on screen that are several characters. To many terminals they are not one
    /// wide thing, so writing one may leave part of its place alone, and overwriting it part of it.
    clusters: Vec<Rect>,
}

impl Output {
    /// Forgets what is on screen, so that the next frame is a whole one.
    pub fn reset(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    /// Sends `out` what it takes to show `buffer` and the `cursor`, if anything. Returns the buffer
    /// that was on screen until now.
    pub fn show(
        &mut self,
        buffer: Buffer,
        cursor: Option<Position>,
        out: &mut impl Write,
    ) -> io::Result<Option<Buffer>> {
        let before = self.shown.take();
        if let Some(before) = &before {
            self.write_cells(before.diff_iter(&buffer))?;
        } else {
            // Another program may have left its colours on.
            self.frame.extend(b"\x1b[m");
            queue!(self.frame, Clear(ClearType::All))?;
            let cells = buffer.area.positions().zip(&buffer.content);
            let used = cells.filter(|(_, cell)| cell.symbol() != " " || style(cell) != PLAIN);
            self.write_cells(used.map(|(at, cell)| (at.x, at.y, cell)))?;
        }
        self.shown = Some(buffer);
        if self.frame.is_empty() && cursor == self.cursor {
            return Ok(before);
        }
        if let Some(position) = cursor {
            self.move_to(position)?;
            queue!(self.frame, Show)?;
        } else if self.cursor.is_some() {
            queue!(self.frame, Hide)?;
        }
        self.frame.extend(b"\x1b[0m");
        (self.style, self.cursor) = (PLAIN, cursor);
        out.write_all(&mem::take(&mut self.frame))?;
        out.flush().map(|()| before)
    }

    fn write_cells<'a>(
        &mut self,
        cells: impl Iterator<Item = (u16, u16, &'a Cell)>,
    ) -> io::Result<()> {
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
        self.move_to(place.as_position())?;
        self.set_style(cell)?;
        self.frame.extend(cell.symbol().as_bytes());
        // Terminals disagree on the width of anything else, which must not shift what follows it.
        let is_certain = is_one_character && place.width == 1;
        self.position = is_certain.then(|| Position::new(place.right(), place.y));
        Ok(())
    }

    /// Writes spaces over `place`, in the style of `cell`.
    fn fill(&mut self, place: Rect, cell: &Cell) -> io::Result<()> {
        self.move_to(place.as_position())?;
        self.set_style(cell)?;
        self.position = None;
        write!(self.frame, "{:1$}", "", place.width.into())
    }

    fn move_to(&mut self, to: Position) -> io::Result<()> {
        match self.position.replace(to) {
            Some(from) if from == to => Ok(()),
            Some(from) if from.y == to.y && from.x < to.x => {
                queue!(self.frame, MoveRight(to.x - from.x))
            }
            _ => queue!(self.frame, MoveTo(to.x, to.y)),
        }
    }

    fn set_style(&mut self, cell: &Cell) -> io::Result<()> {
        let style = style(cell);
        if mem::replace(&mut self.style, style) == style {
            return Ok(());
        }
        if style == PLAIN {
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

fn style(cell: &Cell) -> Style {
    (cell.fg, cell.bg, cell.modifier)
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

#[cfg(test)]
mod tests {
    use super::*;

    /// What is sent for each of `frames`: a row of red text, and the cursor's column.
    fn sent<const N: usize>(frames: [(&str, Option<u16>); N]) -> [String; N] {
        let mut output = Output::default();
        let mut show = move |text, cursor: Option<u16>| {
            let (mut buffer, mut bytes) = (Buffer::empty(Rect::new(0, 0, 9, 1)), Vec::new());
            buffer.set_string(0, 0, text, Color::Red);
            output.show(buffer, cursor.map(|x| (x, 0).into()), &mut bytes).unwrap();
            String::from_utf8(bytes).unwrap().replace('\x1b', "^")
        };
        assert_eq!(show("", None), "^[m^[2J^[0m");
        frames.map(|(text, cursor)| show(text, cursor))
    }

    #[test]
    fn only_changes_are_sent() {
        let frames = sent([("ab", None), ("ab", None), ("cb", None)]);
        assert_eq!(frames, ["^[1;1H^[0;31mab^[0m", "", "^[1;1H^[0;31mc^[0m"]);
    }

    #[test]
    fn the_cursor_rests_where_it_is_told_to() {
        let frames = sent([("", Some(4)), ("", Some(4)), ("a", Some(4)), ("a", None)]);
        let redrawn = "^[1;1H^[0;31ma^[3C^[?25h^[0m";
        assert_eq!(frames, ["^[1;5H^[?25h^[0m", "", redrawn, "^[?25l^[0m"]);
    }

    #[test]
    fn a_cluster_fills_its_place_and_leaves_nothing_behind() {
        let [_, drawn, erased] = sent([("abc", None), ("❤\u{fe0f}d", None), ("", None)]);
        assert_eq!(drawn, "^[1;1H^[0;31m  ^[1;1H❤\u{fe0f}^[1;3Hd^[0m");
        assert!(erased.starts_with("^[1;1H  "), "{erased}");
    }
}
