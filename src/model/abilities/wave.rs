//! Who answers the things that happen in one verb, and in which order.

use std::collections::{BTreeMap, VecDeque};

use bevy_ecs::{prelude::*, system::SystemState};

use super::{
    ability::{Abilities, Ability},
    firing::Firing,
    memory::Slot,
    rulebook::Rulebook,
    stage::Stage,
    target::Target,
    trigger::Trigger,
    value::Value,
};
use crate::{
    Damage, Kind,
    model::{engine::faults, verb},
};

/// Something that may set abilities off.
pub(super) struct Happening {
    pub trigger: Trigger,
    /// Further triggers that it is at the same time, such as a strike that is a knockout too.
    pub also: &'static [Trigger],
    /// The mole that it happened to, unless it is the whole game's.
    pub it: Option<Entity>,
    pub hit: Option<Hit>,
    /// By how much the value of a `Changes` has changed.
    pub change: i64,
}

/// The hit that a happening is about.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub target: verb::Target,
    /// As abilities have left it so far, which may be below 0.
    pub damage: i64,
    pub fate: Fate,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    GoesOn,
    Blocked,
    Deflected,
}

impl Happening {
    pub fn new(trigger: Trigger, it: Option<Entity>) -> Self {
        Self { trigger, also: &[], it, hit: None, change: 0 }
    }

    pub fn of_hit(trigger: Trigger, target: verb::Target) -> Self {
        let hit = Hit { target, damage: target.damage.0.into(), fate: Fate::GoesOn };
        Self { hit: Some(hit), ..Self::new(trigger, Some(target.mole)) }
    }

    fn is(&self, trigger: Trigger) -> bool {
        self.trigger == trigger || self.also.contains(&trigger)
    }
}

impl Hit {
    /// The hit as it is now, on its way to `mole`.
    pub fn aimed_at(&self, mole: Entity) -> verb::Target {
        let damage = Damage(self.damage.clamp(0, u32::MAX.into()) as u32);
        verb::Target { mole, damage, ..self.target }
    }
}

/// An ability whose trigger has come, and whose named conditions hold.
pub(super) struct Due {
    pub owner: Entity,
    /// The kind or the perk that the ability came with.
    pub source: Kind,
    /// The owner's own kind, or the perk. It differs from `source` if the ability is copied.
    pub holder: Kind,
    pub is_copied: bool,
    pub is_perk: bool,
    pub abilities: Abilities,
    pub index: usize,
    /// Which of the wave's happenings it answers.
    pub happening: usize,
}

impl Due {
    pub fn slot(&self) -> Slot {
        Slot { is_copied: self.is_copied, ..Slot::new(&self.source, self.index) }
    }
}

/// The happenings of one verb, and the changes that answering them brings.
#[derive(Default)]
pub(super) struct Wave {
    pub happenings: Vec<Happening>,
    /// How many of them have had their answers listed.
    listed: usize,
    due: VecDeque<Due>,
    /// The number of standing moles, of a kind or of any, since a thousand moles may ask.
    pub census: Vec<(Option<Box<str>>, i64)>,
    /// The holes that will be empty once the queued hops have been made, and where those land.
    pub empty_holes: Vec<bool>,
    pub landings: BTreeMap<Entity, usize>,
    /// Set when a firing has left commands that the next one has to see.
    pub has_commands: bool,
}

/// Fires all the abilities that `happenings` set off, and returns them as that has left them.
///
/// This alone takes the whole world: a change of kind goes through `Commands`, and those have to be
/// applied before the next ability fires.
pub(super) fn answer(
    In(happenings): In<Vec<Happening>>,
    world: &mut World,
    stage: &mut SystemState<Stage<'static, 'static>>,
) -> Vec<Happening> {
    let mut wave = Wave { happenings, ..Wave::default() };
    let mut has_more =
        !wave.happenings.is_empty() || !world.resource::<Rulebook>().watched.is_empty();
    while has_more && !faults::has_lost_a_mole(world) {
        wave.go_on(&mut stage.get_mut(world).expect("no behaviour removes a core resource"));
        has_more = std::mem::take(&mut wave.has_commands);
        if has_more {
            stage.apply(world);
        }
    }
    wave.happenings
}

impl Wave {
    /// Fires until all is answered, or there are commands to apply.
    fn go_on(&mut self, stage: &mut Stage) {
        self.census.clear();
        stage.notice_changes(&mut self.happenings);
        while !self.has_commands {
            if self.due.is_empty() {
                stage.log.note_step();
                if self.listed < self.happenings.len() {
                    self.list_answers(stage);
                }
            }
            let Some(due) = self.due.pop_front() else { return };
            Firing::new(stage, self, &due).attempt();
        }
    }

    /// Each happening is answered by its own mole, then by the others clockwise, then by the perks.
    /// Named conditions are asked before any effect, so that no mole gains by its place in the ring.
    fn list_answers(&mut self, stage: &mut Stage) {
        let holes = stage.ring.seats().len();
        let may_watch =
            |own: &Abilities| own.watches || own.copies.is_some() && stage.rulebook.has_watchers;
        let watchers =
            stage.owners.iter().filter(|(owner, own)| may_watch(own) && stage.ring.has(*owner));
        let mut watchers: Vec<_> = watchers.map(|(mole, _)| mole).collect();
        // This order tells nothing of their holes, which a what-if has yet to choose for the hidden.
        watchers.sort_unstable();
        let mut answers = Vec::new();
        for index in self.listed..self.happenings.len() {
            let (happening, first) = (&self.happenings[index], answers.len());
            let own = happening.it.filter(|it| watchers.binary_search(it).is_err());
            for &owner in watchers.iter().chain(&own).chain(&stage.cast.0[holes..]) {
                stage.add_answers(owner, happening, index, &mut answers);
            }
            let start = happening.it.unwrap_or(stage.ring.seats()[0]);
            let place =
                |due: &Due| if due.is_perk { holes } else { stage.ring.steps(start, due.owner) };
            answers[first..].sort_by_key(place);
        }
        let asked = (self.happenings.len() - self.listed) * (4 + watchers.len());
        stage.queue.work += (16 + holes / 8 + asked / 2) as u64;
        self.listed = self.happenings.len();
        answers.retain(|due| Firing::new(stage, self, due).holds(true));
        self.due = answers.into();
    }
}

impl Stage<'_, '_> {
    fn add_answers(&self, owner: Entity, happening: &Happening, number: usize, due: &mut Vec<Due>) {
        let Ok((_, own)) = self.owners.get(owner) else { return };
        self.add_answers_from((owner, own), owner, happening, number, due);
        if own.copies.is_some() {
            for model in
                self.models_of(owner, happening).into_iter().flat_map(|one| self.owners.get(one))
            {
                self.add_answers_from(model, owner, happening, number, due);
            }
        }
    }

    /// Adds the answers that `owner` gives with the `abilities` of `source`, which is the owner
    /// itself or a mole that it copies.
    fn add_answers_from(
        &self,
        (source, abilities): (Entity, &Abilities),
        owner: Entity,
        happening: &Happening,
        number: usize,
        due: &mut Vec<Due>,
    ) {
        for (index, ability) in abilities.list.iter().enumerate() {
            if !happening.is(ability.when) {
                continue;
            }
            let perk = self.perks.get(owner).ok();
            let answers = match perk {
                Some(_) => {
                    let watches_moles = ability.of != Target::Itself;
                    ability.when.is_about_the_game() || watches_moles == happening.it.is_some()
                }
                None => self.is_watching(owner, ability, happening),
            };
            let kind_of = |mole| perk.map_or_else(|| self.mole(mole).kind, |perk| perk.as_kind());
            due.extend(answers.then(|| Due {
                owner,
                source: kind_of(source).clone(),
                holder: kind_of(owner).clone(),
                is_copied: source != owner,
                is_perk: perk.is_some(),
                abilities: abilities.clone(),
                index,
                happening: number,
            }));
        }
    }

    fn is_watching(&self, mole: Entity, ability: &Ability, happening: &Happening) -> bool {
        if ability.works_hidden {
            self.ring.note_where(mole);
        }
        let (state, holes) = (self.state(mole), self.ring.seats().len());
        let falls_with_it = || {
            happening.trigger == Trigger::KnockedOut && self.targets.iter().any(|one| one == mole)
        };
        let is_present = state.is_standing() || ability.works_hidden;
        match happening.it {
            _ if ability.when.is_about_the_game() => is_present,
            // The turn's own start or end. Those who stand have had theirs.
            None => ability.works_hidden && !state.is_up() && ability.of.has(0, holes),
            Some(it) => {
                ability.of.has(self.ring.steps(mole, it), holes)
                    && (it == mole || is_present || falls_with_it())
            }
        }
    }

    /// Adds the changes that the rules and other behaviours have made since the last look.
    pub fn notice_changes(&mut self, happenings: &mut Vec<Happening>) {
        if self.rulebook.watched.is_empty() {
            return;
        }
        for value in [Value::Score, Value::Points, Value::HitPoints, Value::TurnsLeft] {
            let moles = match value {
                _ if !self.rulebook.watched.contains(&value) => Vec::new(),
                Value::Score => vec![None],
                _ => self.ring.seats().iter().copied().map(Some).collect(),
            };
            self.queue.work += moles.len() as u64;
            for mole in moles {
                let change = self.look_again(value, mole);
                happenings.extend(self.change_of(value, mole, change));
            }
        }
    }

    /// Takes note of `value` as it is now, and returns by how much it has changed since the last
    /// note. That is 0 for the values that only abilities change, since they tell of it themselves.
    pub fn look_again(&mut self, value: Value, mole: Option<Entity>) -> i64 {
        let mut now = Some(self.get(value, mole));
        // Coming up with full hit points and turns is no change.
        if value != Value::Points && mole.is_some_and(|mole| !self.state(mole).is_up()) {
            now = None;
        }
        let seen = match (value, mole) {
            (Value::Score, _) => &mut self.account.seen_score,
            (Value::Points, Some(mole)) => &mut self.mole_mut(mole).account.into_inner().seen[0],
            (Value::HitPoints, Some(mole)) => &mut self.mole_mut(mole).account.into_inner().seen[1],
            (Value::TurnsLeft, Some(mole)) => &mut self.mole_mut(mole).account.into_inner().seen[2],
            _ => return 0,
        };
        let before = std::mem::replace(seen, now);
        now.zip(before).map_or(0, |(now, before)| now.saturating_sub(before))
    }

    pub fn change_of(&self, value: Value, mole: Option<Entity>, change: i64) -> Option<Happening> {
        (change != 0).then(|| {
            mole.inspect(|&mole| self.ring.note_who(mole));
            Happening { change, ..Happening::new(Trigger::Changes(value), mole) }
        })
    }
}
