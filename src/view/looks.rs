//! A face and a colour for every kind, whether or not it brings its own.

use std::{
    borrow::Cow,
    collections::{BTreeMap, HashSet},
};

use crate::{
    Colour, Kind,
    game::{LOOK_COLUMNS, Run, RunDefinition},
    text,
};

/// The width of most faces. Lists pad a narrower face to this width.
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

/// The looks of the kinds in one game. A kind with no face of its own gets one that depends on the
/// other kinds, so every screen of a run has to start from all the kinds of that run.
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

    /// The looks of a `ring` in `run`. A kind has the same face in every ring of the run.
    pub fn in_run<'a>(run: &RunDefinition, ring: impl IntoIterator<Item = &'a Kind>) -> Self {
        Self::of(run.base.kinds_in_play()).told_apart(ring)
    }

    /// The looks of the ring that the player of `run` has now, with its boss.
    pub fn of_run(run: &Run) -> Self {
        let lineup = run.round().lineup();
        Self::in_run(
            &run.definition,
            lineup.iter().map(|(_, mole)| run.definition.kind(&mole.kind)),
        )
    }

    /// Gives each of the kinds in one `ring` a colour of its own, as far as the colours go. Of two
    /// kinds that share a colour, the first by name keeps it. Faces and hats never change.
    #[must_use]
    pub fn told_apart<'a>(mut self, ring: impl IntoIterator<Item = &'a Kind>) -> Self {
        let names: HashSet<_> = ring.into_iter().map(Kind::name).collect();
        let in_ring = self.0.iter_mut().filter(|(name, _)| names.contains(name.as_str()));
        let mut taken = HashSet::new();
        let clashes = Vec::from_iter(in_ring.filter(|(_, look)| !taken.insert(look.colour)));
        let unused = SPARE_COLOURS.into_iter().filter(|colour| !taken.contains(colour));
        clashes.into_iter().zip(unused).for_each(|((_, look), colour)| look.colour = colour);
        self
    }

    /// The look of `kind`. A behaviour may bring in a kind that the game did not know of, and the
    /// look of such a kind is made up from its name.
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

/// A face for a kind that has none. The numbers of eyes, mouths and cheeks share no factor, so the
/// first 1,001 faces all differ, and the first few differ in every part.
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

    #[test]
    fn kinds_in_one_ring_do_not_share_a_colour() {
        let kinds = ["a", "b", "c", "d"].map(|name| Kind::new(name).with_colour(Colour::Blue));
        let looks = Looks::of(&kinds).told_apart(&kinds[1..]);
        let colours = kinds.each_ref().map(|kind| looks.get(kind).colour);
        assert_eq!(colours, [Colour::Blue, Colour::Blue, Colour::Purple, Colour::Pink]);
    }
}
