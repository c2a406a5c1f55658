//! The note on the aimed move. It stands in the middle of the ring if it fits there.

use super::{
    mark::worth,
    ring::{PlacedLines, RingLayout},
};
use crate::{MoleView, tui::prelude::*, view::words};

/// The widths to wrap the note at, the best-looking first.
const WIDTHS: [u16; 4] = [26, 32, 23, 20];

#[derive(Default)]
pub struct Note {
    /// What the player is always told: the aimed hole, and what the move would score.
    essentials: Vec<(String, Style)>,
    /// Who scores as the turn ends.
    causes: Option<String>,
    /// What the cards and the legend say too, so that it can be left out.
    extras: Vec<String>,
}

impl Note {
    pub fn of(view: &GameView) -> Self {
        let mut note = Self { essentials: vec![(heading(view), STRONG)], ..Self::default() };
        let Some(preview) = view.preview_of(view.aim) else {
            note.essentials.push(("Working it out…".into(), PLAIN));
            return note;
        };
        let is_at_a_mole = view.aim.is_some_and(|hole| view.board.holes[hole].is_some());
        let later = words::at_turn_end(preview);
        if is_at_a_mole || preview.odds.sure() != Some(0) {
            let verb = if view.aim.is_some() { "Swing" } else { "Wait" };
            let fails = if is_at_a_mole && !preview.can_hurt { ", and no hit lands" } else { "" };
            note.essentials
                .push((format!("{verb}: {}{fails}", words::odds(&preview.odds)), STRONG));
        } else if view.aim.is_none() && later.is_none() {
            note.essentials.push(("The score stays as it is".into(), PLAIN));
        }
        note.essentials.extend(later.map(|sentence| (sentence, PLAIN)));
        note.causes = words::causes(preview);

        let others = preview.fates.keys().filter(|&&hole| Some(hole) != view.aim);
        let holes = others.map(usize::to_string).reduce(|list, next| format!("{list}, {next}"));
        note.extras.extend(holes.map(|holes| format!("it reaches {holes}")));
        // The notes are generated rules, and a description takes the place of those.
        let is_described = |mole: &MoleView| mole.kind.description().is_some();
        if !view.aim.and_then(|hole| view.board.mole_in(hole)).is_some_and(is_described) {
            note.extras.extend(preview.notes.clone());
        }
        note
    }

    /// Finds room for as much of the note as it can among the cards of `ring`, which fills `area`.
    pub fn place(&self, ring: &RingLayout, area: Rect) -> Option<PlacedLines> {
        let optional = self.causes.iter().chain(&self.extras).map(|text| (text.clone(), PLAIN));
        let sentences = Vec::from_iter(self.essentials.iter().cloned().chain(optional));
        (self.essentials.len()..=sentences.len()).rev().find_map(|count| {
            WIDTHS.into_iter().find_map(|columns| {
                let wrapped = |(text, style): &(String, Style)| wrap(text, columns, *style);
                ring.place_inside(
                    &Vec::from_iter(sentences[..count].iter().flat_map(wrapped)),
                    area,
                )
            })
        })
    }

    /// The note without its extras in one run of text, for under the field.
    pub fn text(&self) -> String {
        let essentials = Vec::from_iter(self.essentials.iter().map(|(text, _)| text.as_str()));
        self.causes.iter().fold(essentials.join("; "), |text, causes| format!("{text}, {causes}"))
    }
}

/// `Hole 3: Keg +1, poison 2`, `Hole 4: empty` or `Waiting`
fn heading(view: &GameView) -> String {
    let Some(hole) = view.aim else { return "Waiting".into() };
    let contents = match (&view.board.holes[hole], view.board.underground(hole)) {
        (Some(mole), _) => format!("{} {}", mole.kind, worth(mole.points)),
        (None, Some(mole)) => format!("{} is down", mole.kind),
        (None, None) => "empty".into(),
    };
    let states = view.states_at(hole).into_iter();
    states.fold(format!("Hole {hole}: {contents}"), |heading, state| format!("{heading}, {state}"))
}
