//! Events as a player may be told of them. Views get these, and so can't give a hidden mole away.

use crate::{
    events::{EventAt, Flash, KnockedOut},
    text,
};

#[derive(Clone, Debug)]
pub struct ShownEvent {
    pub name: &'static str,
    /// `None` where it is a secret.
    pub hole: Option<usize>,
    pub text: String,
    /// `None` for what the board shows anyway.
    pub flash: Option<Flash>,
    /// What it scored, if it is a knockout.
    pub knockout: Option<i64>,
    /// Events of one link of a chain happen together.
    pub link: usize,
}

impl ShownEvent {
    /// Secret events go last, sorted: they may have come in the order of their holes.
    pub fn all(events: &[EventAt]) -> Vec<Self> {
        let (mut seen, mut secret): (Vec<_>, Vec<_>) =
            events.iter().map(Self::of).partition(|event| event.hole.is_some());
        secret.sort_by(|a, b| (&a.text, a.name).cmp(&(&b.text, b.name)));
        seen.append(&mut secret);
        seen
    }

    fn of(event: &EventAt) -> Self {
        let printable = |flash: Flash| Flash { word: text::printable(&flash.word), ..flash };
        Self {
            name: event.name(),
            hole: (!event.is_secret()).then(|| event.hole()),
            text: text::printable(&event.to_string()),
            flash: event.flash().map(printable),
            knockout: event.get().map(|&KnockedOut { points }| points),
            link: event.link,
        }
    }
}
