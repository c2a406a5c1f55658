//! A face and a colour for every kind, whether or not it brings its own.

use std::{
    borrow::Cow,
    collections::{BTreeMap, HashSet},
};

use crate::{Colour, Kind, game::LOOK_COLUMNS, text};

/// The width of most faces. Lists pad narrower ones to it.
pub const USUAL_FACE: usize = 5;

const SPARE_COLOURS: [Colour; 9] = [
    Colour::Purple,
    Colour::Blue,
    Colour::Pink,
    Colour::Orange,
    Colour::Cyan,
    Colour::Green,
    Colour::Yellow,
    Colour::Red,
    Colour::Brown,
];

#[derive(Clone, Debug)]
pub struct Look {
    pub face: String,
    pub hat: String,
    pub colour: Colour,
}

/// The looks of the kinds in one game.
#[derive(Clone)]
pub struct Looks(BTreeMap<String, Look>);

impl Looks {
    pub fn of<'a>(kinds: impl IntoIterator<Item = &'a Kind>) -> Self {
        let kinds: BTreeMap<_, _> = kinds.into_iter().map(|kind| (kind.name(), kind)).collect();
        let faces: HashSet<_> = kinds.values().filter_map(|kind| kind.face()).collect();
        let colours: HashSet<_> = kinds.values().filter_map(|kind| kind.colour()).collect();
        let mut spare_faces = (0..).map(spare_face).filter(|face| !faces.contains(face.as_str()));
        let unused = SPARE_COLOURS.into_iter().filter(|colour| !colours.contains(colour));
        let mut spare_colours = unused.chain(SPARE_COLOURS.into_iter().cycle());

        let mut look = |kind| look(kind, || spare_faces.next(), || spare_colours.next());
        Self(kinds.into_iter().map(|(name, kind)| (name.into(), look(kind))).collect())
    }

    /// A behaviour may bring in a kind that the game did not know of.
    pub fn get(&self, kind: &Kind) -> Cow<'_, Look> {
        self.0.get(kind.name()).map(Cow::Borrowed).unwrap_or_else(|| {
            let number = self.0.len() + kind.name().bytes().map(usize::from).sum::<usize>();
            let colour = SPARE_COLOURS[number % SPARE_COLOURS.len()];
            Cow::Owned(look(kind, || Some(spare_face(number)), || Some(colour)))
        })
    }
}

fn look(
    kind: &Kind,
    spare_face: impl FnOnce() -> Option<String>,
    spare_colour: impl FnOnce() -> Option<Colour>,
) -> Look {
    let own = |part: &str| text::clip_unless_valid(&text::printable(part), LOOK_COLUMNS).to_owned();
    Look {
        face: kind.face().map(own).or_else(spare_face).unwrap_or_default(),
        hat: kind.hat().map(own).unwrap_or_default(),
        colour: kind.colour().or_else(spare_colour).unwrap_or(Colour::Grey),
    }
}

/// The counts of parts share no factor, so the first 1,001 faces all differ, and the first few
/// differ in every part.
fn spare_face(number: usize) -> String {
    const EYES: [char; 13] = ['=', '@', '*', '\'', 'e', 'u', '9', '"', 'Q', 'a', '6', 'n', 'T'];
    const MOUTHS: [char; 11] = ['w', 'v', '_', 'o', '.', '-', 'm', '3', 'u', '^', 'D'];
    const CHEEKS: [[char; 2]; 7] =
        [['(', ')'], ['{', '}'], ['[', ']'], ['<', '>'], ['d', 'b'], ['q', 'p'], ['|', '|']];
    let (eye, mouth) = (EYES[number % EYES.len()], MOUTHS[number % MOUTHS.len()]);
    let [left, right] = CHEEKS[number % CHEEKS.len()];
    String::from_iter([left, eye, mouth, eye, right])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thousand_kinds_all_look_different() {
        let mut kinds: Vec<_> = (1..1_000).map(|n| Kind::new(&format!("kind{n}"))).collect();
        kinds.push(Kind::new("mimic").with_face(&spare_face(0)));
        let looks = Looks::of(&kinds);
        let faces: HashSet<_> = kinds.iter().map(|kind| looks.get(kind).face.clone()).collect();
        assert_eq!(faces.len(), 1_000);
    }
}
