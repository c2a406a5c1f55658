//! A game as data: its moles, its hammer, its start and its end.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};
use unicode_normalization::UnicodeNormalization;

use super::{end::End, limits::MOLES, result::Medals};
use crate::{
    ChaCha8Rng, Colour, Damage, Kind, ModelError, SimpleMolePopupPlan, WhacAMoleModel,
    abilities::{Abilities, Ability, Condition, Effect},
    model::{
        engine::setup::{Setup, Standing},
        rules::plan::PopUps,
    },
    text,
};

pub const COLOURS: [(&str, Colour); 10] = [
    ("blue", Colour::Blue),
    ("brown", Colour::Brown),
    ("cyan", Colour::Cyan),
    ("green", Colour::Green),
    ("grey", Colour::Grey),
    ("orange", Colour::Orange),
    ("pink", Colour::Pink),
    ("purple", Colour::Purple),
    ("red", Colour::Red),
    ("yellow", Colour::Yellow),
];

/// Each behaviour of a kind by name, with the value of every parameter.
pub type Settings = BTreeMap<String, Map<String, Value>>;

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    pub description: String,
    pub hammer_damage: Damage,
    pub end: End,
    /// Where its file sets the end.
    pub end_line: Option<usize>,
    /// Like names and looks, these two are no part of the rules.
    pub medals: Option<Medals>,
    /// Its number, if it is a built-in puzzle.
    pub puzzle: Option<usize>,
    /// In place of the simple plan.
    pub pop_ups: Option<PopUps>,
    /// What turn 1 shows in each hole.
    pub start: Option<Vec<Option<Placed>>>,
    /// By name, which also orders the ring at the start. It has kinds with no moles too.
    pub kinds: BTreeMap<String, Entry>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub kind: Kind,
    pub settings: Settings,
    pub stored_abilities: Vec<Value>,
    pub count: usize,
    /// Whether the game file has a table for it.
    pub is_own: bool,
}

/// A mole that is up from the start.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Placed {
    pub kind: String,
    pub hit_points: u32,
    pub turns_left: u32,
}

/// A kind's name as it is compared, in a file and in `--moles`.
pub fn kind_name(given: &str) -> String {
    given.trim().to_lowercase()
}

/// The one of `names` that is `given`, however an accent in it is typed.
///
/// A kind keeps the spelling of its own table, since the order of the ring and the checks in a
/// recording depend on that.
pub fn find_kind<'a>(
    names: impl IntoIterator<Item = &'a String>,
    given: &str,
) -> Option<&'a String> {
    let given = kind_name(given);
    // Composing letters is slow, and changes nothing in ASCII.
    let is_alike = |name: &&String| match name.is_ascii() && given.is_ascii() {
        true => **name == given,
        false => name.nfc().eq(given.nfc()),
    };
    names.into_iter().filter(is_alike).min_by_key(|&name| *name != given)
}

impl Definition {
    pub fn start(&self, rng: ChaCha8Rng) -> Result<WhacAMoleModel, ModelError> {
        let mut moles = self.ring();
        // One mole brings into the game all the kinds that any might turn into.
        let forms = self.reached(becomes).filter(|entry| entry.count == 0);
        moles[0] = forms.fold(moles[0].clone(), |kind, form| kind.with_form(form.kind.clone()));

        let mut setup = Setup::new(moles, self.hammer_damage, self.end);
        let standing = |(hole, placed): (usize, &Option<Placed>)| {
            let &Placed { hit_points, turns_left, .. } = placed.as_ref()?;
            Some(Standing { hole, hit_points, turns_left })
        };
        setup.start =
            self.start.as_ref().map(|all| all.iter().enumerate().filter_map(standing).collect());
        match self.pop_ups {
            Some(plan) => WhacAMoleModel::set_up(setup, rng, plan),
            None => WhacAMoleModel::set_up(setup, rng, SimpleMolePopupPlan),
        }
    }

    /// From hole 0 on: those of the start in their holes, and the others in the order of names.
    fn ring(&self) -> Vec<Kind> {
        let start = self.start.as_deref().unwrap_or_default();
        let mut hidden = self.roster().flat_map(|(kind, count)| {
            let placed = start.iter().flatten().filter(|placed| placed.kind == kind.name());
            std::iter::repeat_n(kind, count - placed.count())
        });
        let moles = (0..self.holes()).filter_map(|hole| match start.get(hole) {
            Some(Some(placed)) => Some(&self.kinds[&placed.kind].kind),
            _ => hidden.next(),
        });
        moles.cloned().collect()
    }

    /// Each kind that is in the game, with its number of moles.
    pub fn roster(&self) -> impl Iterator<Item = (&Kind, usize)> {
        let counts = self.kinds.values().map(|entry| (&entry.kind, entry.count));
        counts.filter(|&(_, count)| count > 0)
    }

    /// Those, and the kinds that they may turn into.
    pub fn kinds_in_play(&self) -> impl Iterator<Item = &Kind> {
        self.reached(becomes).map(|entry| &entry.kind)
    }

    pub fn holes(&self) -> usize {
        self.roster().fold(0, |holes, (_, count)| holes.saturating_add(count))
    }

    /// The kinds that the file defines, and that no mole ever is.
    pub fn idle_kinds(&self) -> impl Iterator<Item = &Kind> {
        let in_play: BTreeSet<_> = self.kinds_in_play().map(Kind::name).collect();
        let own = self.kinds.values().filter(|entry| entry.is_own).map(|entry| &entry.kind);
        own.filter(move |kind| !in_play.contains(kind.name()))
    }

    /// The game as `change` leaves it. If it plays differently, it has no medals and is no puzzle.
    pub fn changed(
        &self,
        change: impl FnOnce(&mut Self) -> Result<(), String>,
    ) -> Result<Self, String> {
        let mut game = self.clone();
        change(&mut game)?;
        if game.rules_key() != self.rules_key() {
            (game.medals, game.puzzle) = (None, None);
        }
        Ok(game)
    }

    /// Replaces the roster, and with it any start.
    pub fn set_moles(&mut self, counts: &[(String, usize)]) -> Result<(), String> {
        self.kinds.values_mut().for_each(|entry| entry.count = 0);
        self.start = None;
        counts.iter().try_for_each(|(name, count)| self.add_moles(name, *count))?;
        self.check_size()
    }

    /// Adds Simple moles, or takes away from the commonest kind, until there are `holes`.
    pub fn resize(&mut self, holes: usize) -> Result<(), String> {
        while self.holes() > holes {
            self.kinds
                .values_mut()
                .max_by_key(|entry| entry.count)
                .into_iter()
                .for_each(|e| e.count -= 1);
            self.start = None;
        }
        if self.holes() < holes {
            self.add_moles("simple", holes - self.holes())?;
            self.start = None;
        }
        self.check_size()
    }

    pub fn add_moles(&mut self, name: &str, count: usize) -> Result<(), String> {
        let known = find_kind(self.kinds.keys(), name).cloned();
        let Some(entry) = known.and_then(|known| self.kinds.get_mut(&known)) else {
            return Err(text::unknown("kind", name, self.kinds.keys().map(String::as_str)));
        };
        entry.count = entry.count.saturating_add(count);
        Ok(())
    }

    pub fn check_size(&self) -> Result<(), String> {
        let (holes, least, most) = (self.holes(), MOLES.start(), MOLES.end());
        if MOLES.contains(&holes) {
            return Ok(());
        }
        Err(format!("a game has {least} to {most} moles, and this has {holes}: change the counts"))
    }

    /// A copy whose kinds share no reference count with these, for another thread to use.
    pub fn unshared(&self) -> Self {
        let mut copy = self.clone();
        for entry in copy.kinds.values_mut() {
            // Editing a shared kind copies it.
            entry.kind = entry.kind.clone().with_points(entry.kind.points());
        }
        copy
    }

    /// The rules, the name and the looks in the shape of a game file, with nothing left to a default.
    pub fn to_json(&self) -> Value {
        let mut json = self.rules_json();
        json["name"] = self.name.as_str().into();
        for Entry { kind, .. } in self.reached(named_in) {
            let look = &mut json["kinds"][kind.name()];
            let colour = COLOURS.iter().find(|&&(_, colour)| Some(colour) == kind.colour());
            let parts =
                [("face", kind.face()), ("hat", kind.hat()), ("colour", colour.map(|c| c.0))];
            for (key, text) in parts.into_iter().filter(|(_, text)| text.is_some()) {
                look[key] = text.into();
            }
        }
        json
    }

    /// The same text for any two games that play alike, whatever their titles and looks.
    pub fn rules_key(&self) -> String {
        self.rules_json().to_string()
    }

    fn rules_json(&self) -> Value {
        let (mut moles, mut kinds) = (Map::new(), Map::new());
        // A key that a game does not use is left out, so that adding one changes no `rules_id`.
        for Entry { kind, settings, stored_abilities, count, .. } in self.reached(named_in) {
            let behaviours: Vec<_> =
                settings.iter().map(|(name, set)| json!({ name: set })).collect();
            let mut stats = json!({
                "hit_points": kind.hit_points(),
                "active_turns": kind.active_turns(),
                "points": kind.points(),
                "behaviours": behaviours,
            });
            if !stored_abilities.is_empty() {
                stats["abilities"] = stored_abilities.clone().into();
            }
            moles.extend((*count > 0).then(|| (kind.name().into(), (*count).into())));
            kinds.insert(kind.name().into(), stats);
        }
        let (hammer, end) = (self.hammer_damage.0, self.end.to_json());
        let mut json =
            json!({ "hammer_damage": hammer, "end": end, "moles": moles, "kinds": kinds });
        if let Some(PopUps { least, most }) = self.pop_ups {
            json["pop_ups"] = json!({ "least": least, "most": most });
        }
        if let Some(start) = &self.start {
            let hole =
                |placed: &Option<Placed>| placed.as_ref().map_or(json!("-"), |mole| json!(mole));
            json["start"] = start.iter().map(hole).collect();
        }
        json
    }

    /// The kinds that have moles, and all that `links` leads to from their abilities, by name.
    fn reached(&self, links: fn(&Ability) -> Vec<&str>) -> impl Iterator<Item = &Entry> {
        let mut waiting: Vec<_> = self.roster().map(|(kind, _)| kind.name()).collect();
        let mut names = BTreeSet::new();
        while let Some(name) = waiting.pop() {
            if names.insert(name) {
                let abilities = self.kinds[name].kind.behaviour::<Abilities>();
                waiting.extend(abilities.into_iter().flat_map(|all| all.0.iter()).flat_map(links));
            }
        }
        names.into_iter().map(|name| &self.kinds[name])
    }
}

/// The kind that `ability` turns a mole into.
fn becomes(ability: &Ability) -> Vec<&str> {
    match &ability.effect {
        Effect::Become(kind) => vec![kind.name()],
        _ => Vec::new(),
    }
}

/// Every kind that `ability` names. A recording has to hold them all, to be read again.
fn named_in(ability: &Ability) -> Vec<&str> {
    let asked_for = ability.conditions.iter().filter_map(|(condition, _)| match condition {
        Condition::Standing(name) | Condition::Beside(name) => Some(name.as_str()),
        _ => None,
    });
    becomes(ability).into_iter().chain(ability.kind.as_deref()).chain(asked_for).collect()
}
