//! Events as a player may be told of them. Views get these, and so can't give a hidden mole away.

use super::receipt::Source;
use crate::{
    abilities::{Fired, Target},
    events::{EventAt, Flash, KnockedOut},
    model::{components::MoleId, observe::event::Doer},
    text,
};

#[derive(Clone, Debug)]
pub struct ShownEvent {
    pub name: &'static str,
    /// Where the event happened, unless that is a secret. For a perk, this is the hole of the mole
    /// that set the perk off.
    pub hole: Option<usize>,
    /// The kind or perk whose doing the event is.
    pub source: Source,
    /// The individual mole whose doing the event is, if that is the mole in `hole`.
    pub mole: Option<MoleId>,
    pub text: String,
    /// `None` for what the board shows anyway.
    pub flash: Option<Flash>,
    pub is_knockout: bool,
    /// The points that the event gave or took.
    pub scored: i64,
    /// Events of one link of a chain happen together.
    pub link: usize,
}

impl ShownEvent {
    /// The events of one call, each after its cause.
    ///
    /// Moles act in the order of their holes, so the place of a hidden mole's event among the others
    /// could give its hole away. Within each step, such events therefore go last, in sorted order.
    pub fn all(events: &[EventAt]) -> Vec<Self> {
        let mut all = Vec::with_capacity(events.len());
        for step in events.chunk_by(|one, next| one.step == next.step) {
            all.extend(step.iter().filter(|event| !is_about_a_hidden_mole(event)).map(Self::of));
            let first_secret = all.len();
            all.extend(step.iter().filter(|event| is_about_a_hidden_mole(event)).map(Self::of));
            all[first_secret..].sort_by(|a, b| (&a.text, a.name).cmp(&(&b.text, b.name)));
        }
        all
    }

    fn of(event: &EventAt) -> Self {
        let printable = |flash: Flash| Flash { word: text::printable(&flash.word), ..flash };
        Self {
            name: event.name(),
            hole: (!event.is_secret()).then(|| event.hole()),
            source: Source::of(event),
            mole: match event.doer {
                Doer::Mole(id) if !event.is_secret() => Some(id),
                _ => None,
            },
            text: text::printable(&event.to_string()),
            flash: event.flash().map(printable),
            is_knockout: event.get::<KnockedOut>().is_some(),
            scored: event.scored(),
            link: event.link,
        }
    }
}

/// The event of a perk that watches no mole has no hole either, but hides nothing.
fn is_about_a_hidden_mole(event: &EventAt) -> bool {
    let watches_no_mole = |fired: &Fired| fired.ability().of == Target::Itself;
    event.is_secret() && !(event.doer == Doer::Perk && event.get().is_some_and(watches_no_mole))
}
