//! The full-screen view. Each screen is plain state that draws itself into a buffer, so none
//! needs a terminal to be tested.

mod canvas;
mod card;
mod chrome;
mod field;
mod game;
mod help;
mod legend;
mod picker;
mod result;
mod ring;
mod stage;
#[cfg(test)]
mod tests;
mod theme;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
};

pub use {
    canvas::Canvas,
    chrome::Best,
    help::HelpScreen,
    picker::{Pick, PickerScreen},
    result::ResultScreen,
    stage::{LOG_LENGTH, Stage},
    theme::Theme,
};

const SMALLEST: Size = Size::new(30, 10);

pub trait Screen {
    fn draw(&self, canvas: &mut Canvas, area: Rect);
}

pub fn is_too_small(area: Rect) -> bool {
    area.width < SMALLEST.width || area.height < SMALLEST.height
}

/// Draws `screen` over all of the blank `buffer`, as well as `theme` allows.
pub fn render(screen: &dyn Screen, theme: Theme, buffer: &mut Buffer) {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, theme.unicode);
    if is_too_small(area) {
        let Size { width, height } = SMALLEST;
        let message =
            format!("Too small. Make the window {width}x{height} or larger, or press q to quit.");
        canvas.lines(area, canvas::wrap(&message, area.width).into_iter().map(Into::into));
    } else {
        screen.draw(&mut canvas, area);
    }
    theme.adapt(buffer);
}
