//! Colours, and making do on a terminal that has fewer of them or no Unicode.

use ratatui::{
    buffer::{Buffer, CellDiffOption},
    style::{Color, Style},
};

use crate::Colour;

/// Each colour, its number among the 256, and the basic colour that stands in for it. The numbered
/// colours are all of middle brightness, so that they can be read on black and on white.
const PALETTE: [(Colour, u8, Color); 10] = [
    (Colour::Grey, 244, Color::Reset),
    (Colour::Brown, 137, Color::Reset),
    (Colour::Red, 196, Color::Red),
    (Colour::Orange, 166, Color::Red),
    (Colour::Yellow, 136, Color::Yellow),
    (Colour::Green, 28, Color::Green),
    (Colour::Cyan, 31, Color::Cyan),
    (Colour::Blue, 69, Color::Blue),
    (Colour::Purple, 135, Color::Magenta),
    (Colour::Pink, 168, Color::Magenta),
];

pub const PLAIN: Style = Style::new();
pub const FAINT: Style = ink(Colour::Grey);
pub const STRONG: Style = Style::new().bold();
pub const ACCENT: Style = ink(Colour::Orange).bold();
pub const BAD: Style = ink(Colour::Red).bold();
pub const GOOD: Style = ink(Colour::Green).bold();
/// Counters, and other state that decides a move.
pub const STATE: Style = ink(Colour::Cyan).bold();
pub const MEDAL: Style = ink(Colour::Yellow).bold();

pub const fn ink(colour: Colour) -> Style {
    let mut entry = PALETTE.len() - 1;
    while entry > 0 && PALETTE[entry].0 as u8 != colour as u8 {
        entry -= 1;
    }
    Style::new().fg(Color::Indexed(PALETTE[entry].1))
}

/// What a terminal can show, and what its user wants to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub unicode: bool,
    pub depth: Depth,
    /// Without effects there is no show, and a move leads straight to the next board.
    pub has_effects: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    NoColour,
    Eight,
    Indexed,
}

impl Theme {
    /// Finds out what the terminal can show. `variable` looks up an environment variable.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| variable(name).filter(|value| !value.is_empty());
        let term = set("TERM").unwrap_or_default();
        // DEC's monochrome terminals are named `vt` and a number. `vte` is GNOME's, and has colour.
        let is_dec = term.strip_prefix("vt").is_some_and(|rest| rest.starts_with(char::is_numeric));
        let is_mono = is_dec || term.ends_with("-m") || term.ends_with("-mono");
        let depth = if set("NO_COLOR").is_some() || is_mono {
            Depth::NoColour
        } else if cfg!(windows) || term.contains("256") || set("COLORTERM").is_some() {
            Depth::Indexed
        } else {
            Depth::Eight
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        let has_effects = set("WHACAMOLE_NO_EFFECTS").is_none();
        // Windows has no locale variables, and its consoles all show Unicode.
        Self { unicode: locale.map_or(cfg!(windows), is_utf8), depth, has_effects }
    }

    /// Screens draw for the best of terminals. This replaces the colours and characters in a
    /// finished frame that the real terminal can't show.
    pub fn adapt(self, buffer: &mut Buffer) {
        if self.unicode && self.depth == Depth::Indexed {
            return;
        }
        for cell in &mut buffer.content {
            match (self.depth, cell.fg) {
                (Depth::NoColour, _) => cell.fg = Color::Reset,
                (Depth::Eight, Color::Indexed(index)) => {
                    let entry = PALETTE.iter().find(|entry| entry.1 == index);
                    cell.fg = entry.map_or(Color::Reset, |entry| entry.2);
                }
                _ => {}
            }
            if !self.unicode && !cell.symbol().is_ascii() {
                cell.set_char(ascii(cell.symbol())).set_diff_option(CellDiffOption::None);
            }
        }
    }
}

fn ascii(symbol: &str) -> char {
    match symbol.chars().next().unwrap_or_default() {
        '─' | '░' => '-',
        '━' => '=',
        '×' => 'x',
        '·' => '.',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '┏' | '┓' | '┗' | '┛' => '+',
        '█' | '▒' => '#',
        '★' => '^',
        '●' => '*',
        '♥' => '@',
        '►' | '→' => '>',
        '◄' | '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '…' => '.',
        // A letter with a combining accent loses the accent.
        base if base.is_ascii() => base,
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn the_environment_decides() {
        let cases: [(&[&str], bool, Depth); 9] = [
            (&[], false, Depth::Eight),
            (&["LANG=en_GB.UTF-8", "TERM=xterm-256color"], true, Depth::Indexed),
            (&["LANG=C.utf8", "LC_ALL=C", "COLORTERM=truecolor"], false, Depth::Indexed),
            (&["LANG=C.utf8", "LC_ALL=", "NO_COLOR="], true, Depth::Eight),
            (&["TERM=xterm-256color", "NO_COLOR=1"], false, Depth::NoColour),
            (&["TERM=vt220"], false, Depth::NoColour),
            (&["TERM=xterm-mono"], false, Depth::NoColour),
            (&["TERM=vte"], false, Depth::Eight),
            (&["TERM=vte-256color"], false, Depth::Indexed),
        ];
        for (settings, unicode, depth) in cases {
            let variable = |name: &str| {
                settings.iter().find_map(|s| Some(s.strip_prefix(name)?.strip_prefix('=')?.into()))
            };
            let expected = Theme { unicode, depth, has_effects: true };
            assert_eq!(Theme::detect(variable), expected, "{settings:?}");
        }
        let calm = Theme::detect(|name| (name == "WHACAMOLE_NO_EFFECTS").then(|| "1".into()));
        assert!(!calm.has_effects);
    }

    #[test]
    fn every_colour_has_a_contrast_of_three_on_black_and_on_white() {
        for (colour, index, _) in PALETTE {
            let level = |step: u8| [0, 95, 135, 175, 215, 255][usize::from(step % 6)];
            let rgb = match index {
                232.. => [8 + 10 * (index - 232); 3],
                _ => [36, 6, 1].map(|place| level((index - 16) / place)),
            };
            let [r, g, b] = rgb.map(|c| ((f64::from(c) / 255.0 + 0.055) / 1.055).powf(2.4));
            let light = 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
            assert!(light / 0.05 >= 3.0 && 1.05 / light >= 3.0, "{colour:?}");
            assert_eq!(ink(colour).fg, Some(Color::Indexed(index)));
        }
    }
}
