//! A game as a recording stores it: in the shape of a game file, with nothing left to a default.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::definition::{Definition, KindEntry, PerkEntry, Placed, named_in};
use crate::{
    Colour,
    abilities::{Abilities, Ability, Counter},
    model::rules::plan::PopUps,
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

impl Definition {
    /// The game's rules, together with its name, looks and descriptions.
    pub fn to_json(&self) -> Value {
        let mut json = self.rules_json();
        json["name"] = self.name.as_str().into();
        for KindEntry { kind, .. } in self.reached(named_in) {
            let look = &mut json["kinds"][kind.name()];
            let colour = COLOURS.iter().find(|&&(_, colour)| Some(colour) == kind.colour());
            let parts = [
                ("face", kind.face()),
                ("hat", kind.hat()),
                ("colour", colour.map(|c| c.0)),
                ("description", kind.description_template()),
            ];
            for (key, text) in parts.into_iter().filter(|(_, text)| text.is_some()) {
                look[key] = text.into();
            }
        }
        for (index, PerkEntry { perk, .. }) in self.perks.iter().enumerate() {
            let parts =
                [("description", perk.as_kind().description_template()), ("face", perk.face())];
            for (key, text) in parts.into_iter().filter(|(_, text)| text.is_some()) {
                json["perks"][index][key] = text.into();
            }
        }
        for counter in self.all_counters().iter().filter(|counter| !counter.is_shown) {
            json["counters"][counter.name()]["shown"] = false.into();
        }
        json
    }

    /// The same text for any two games that play alike, whatever their titles and looks.
    pub fn rules_key(&self) -> String {
        self.rules_json().to_string()
    }

    pub(super) fn rules_json(&self) -> Value {
        let (mut moles, mut kinds) = (Map::new(), Map::new());
        // A key that a game does not use is left out, so that adding one changes no `rules_id`.
        for KindEntry { kind, settings, stored_abilities, count, .. } in self.reached(named_in) {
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
            if let Some(place) = kind.copies() {
                stats["copies"] = place.word().into();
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
        for counter in self.all_counters() {
            json["counters"][counter.name()] = stored_counter(counter);
        }
        if let Some(seats) = &self.seats {
            json.as_object_mut().map(|keys| keys.remove("moles"));
            json["seats"] = json!(seats);
        }
        let perk = |PerkEntry { perk, stored_abilities }: &PerkEntry| json!({ "name": perk.name(), "abilities": stored_abilities });
        if !self.perks.is_empty() {
            json["perks"] = self.perks.iter().map(perk).collect();
        }
        json
    }

    /// The counters that the file declares, and any others that the game's abilities use.
    pub fn all_counters(&self) -> BTreeSet<Counter> {
        let kinds = self.reached(named_in).flat_map(|entry| Abilities::of(&entry.kind));
        let values = kinds.chain(self.abilities_of_perks()).flat_map(Ability::values);
        values.filter_map(|value| value.counter().copied()).chain(self.counters.clone()).collect()
    }
}

fn stored_counter(counter: Counter) -> Value {
    let mut json = json!({ "on": counter.holder.word(), "start": counter.start });
    if let Some(until) = counter.until {
        json["until"] = until.word().into();
    }
    json
}
