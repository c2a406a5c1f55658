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
    pub is_knockout: bool,
    /// The points that it gave or took.
    pub scored: i64,
    /// Events of one link of a chain happen together.
    pub link: usize,
}

impl ShownEvent {
    /// Secret events go last and are sorted, since their order might tell which holes they were at.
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
            is_knockout: event.get::<KnockedOut>().is_some(),
            scored: event.scored(),
            link: event.link,
        }
    }
}
