//! The note on the aimed move. It stands in the middle of the ring if it fits there.

use super::{mark::worth, ring::Ring};
use crate::{tui::prelude::*, view::words};

/// The widths to wrap it at, the best-looking first.
const WIDTHS: [u16; 4] = [26, 32, 23, 20];
/// The rows above the middle of the field to start it at, likewise.
const RISES: [u16; 5] = [2, 1, 3, 0, 4];

pub struct Note {
    sentences: Vec<(String, Style)>,
    /// How many of the first sentences must show. The others only repeat the legend or the cards.
    essential: usize,
}

/// A note's lines, each with a place that no card covers.
pub struct PlacedNote(Vec<(Line<'static>, Rect)>);

impl Note {
    pub fn of(view: &GameView) -> Self {
        if view.has_effect() {
            let chain =
                view.chain_total().map(|total| (format!("Chain: {}", worth(total)), ACCENT));
            return Self::essential(Vec::from_iter(chain));
        }
        let mole = view.aim.and_then(|hole| view.board.holes[hole].as_ref());
        let heading = match (view.aim, mole) {
            (None, _) => "Waiting".into(),
            (Some(hole), None) => format!("Hole {hole}: empty"),
            (Some(hole), Some(mole)) => {
                format!("Hole {hole}: {} {}", mole.kind, worth(mole.points))
            }
        };
        let states = view.aim.map(|hole| view.states_at(hole)).unwrap_or_default();
        let heading = states.iter().fold(heading, |heading, state| format!("{heading}, {state}"));
        let mut sentences = vec![(heading, STRONG)];
        let Some(preview) = view.preview_of(view.aim) else {
            sentences.push(("Working it out…".into(), PLAIN));
            return Self::essential(sentences);
        };

        let afterwards = words::afterwards(preview);
        if mole.is_some() || preview.odds.sure() != Some(0) {
            let verb = if view.aim.is_some() { "Swing" } else { "Wait" };
            let harmless = if mole.is_some() && !preview.can_hurt { ", no harm" } else { "" };
            sentences.push((format!("{verb}: {}{harmless}", words::odds(&preview.odds)), STRONG));
        } else if view.aim.is_none() && afterwards.is_none() {
            sentences.push(("The score stays as it is".into(), PLAIN));
        }
        sentences.extend(afterwards.map(|sentence| (sentence, PLAIN)));

        let mut note = Self::essential(sentences);
        let others = preview.fates.keys().filter(|&&hole| Some(hole) != view.aim);
        let holes = others.map(usize::to_string).reduce(|list, next| format!("{list}, {next}"));
        let extras = holes.map(|holes| format!("it reaches {holes}")).into_iter();
        note.sentences.extend(extras.chain(preview.notes.clone()).map(|extra| (extra, PLAIN)));
        note
    }

    fn essential(sentences: Vec<(String, Style)>) -> Self {
        Self { essential: sentences.len(), sentences }
    }

    /// Finds room for as many sentences as it can among the cards of `ring`, which fills `area`.
    pub fn place(&self, ring: &Ring, area: Rect) -> Option<PlacedNote> {
        let place_at = |lines: &[Line<'static>], rise: u16| {
            let place = |(line, y): (&Line<'static>, u16)| {
                let width = line.width() as u16;
                let place = Rect::new(area.x + area.width.checked_sub(width)? / 2, y, width, 1);
                (y < area.bottom() && !ring.covers(place)).then(|| (line.clone(), place))
            };
            let top = area.y + (area.height / 2).saturating_sub(rise);
            lines.iter().zip(top..).map(place).collect::<Option<_>>().map(PlacedNote)
        };
        (self.essential..=self.sentences.len()).rev().find_map(|count| {
            WIDTHS.into_iter().find_map(|columns| {
                let sentences = self.sentences[..count].iter();
                let lines: Vec<_> =
                    sentences.flat_map(|(text, style)| wrap(text, columns, *style)).collect();
                RISES.into_iter().find_map(|rise| place_at(&lines, rise))
            })
        })
    }

    /// The essential sentences in one run of text, for under the field.
    pub fn text(&self) -> String {
        let sentences = self.sentences[..self.essential].iter().map(|(text, _)| text.as_str());
        sentences.collect::<Vec<_>>().join("; ")
    }
}

impl Widget for &PlacedNote {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.0.iter().for_each(|(line, place)| Paragraph::new(line.clone()).render(*place, buffer));
    }
}
