//! Who answers the things that happen in one verb, and in which order.

use std::collections::{BTreeMap, VecDeque};

use bevy_ecs::{prelude::*, system::SystemState};

use super::{
    ability::Ability, firing::Firing, memory::Slot, of_a_kind::Abilities, playfield::Playfield,
    rulebook::Rulebook, target::Target, trigger::Trigger,
};
use crate::{
    Damage, Kind,
    model::{engine::faults, verb},
};

/// Something that may set abilities off.
pub(super) struct Happening {
    pub trigger: Trigger,
    /// Further triggers that this is a case of. A knockout by the hammer is a strike too, for example.
    pub also: &'static [Trigger],
    /// The mole that this happened to. A happening of the whole game has none.
    pub it: Option<Entity>,
    pub hit: Option<Hit>,
    /// By how much the value of a `Changes` has changed.
    pub change: i64,
}

/// The hit that a happening is about.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub target: verb::VerbTarget,
    /// The damage as abilities have left it so far, which may be below 0.
    pub damage: i64,
    pub status: HitStatus,
}

/// What abilities have made of an attack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HitStatus {
    GoesOn,
    Blocked,
    Deflected,
}

impl Happening {
    pub fn new(trigger: Trigger, it: Option<Entity>) -> Self {
        Self { trigger, also: &[], it, hit: None, change: 0 }
    }

    pub fn of_hit(trigger: Trigger, target: verb::VerbTarget) -> Self {
        let hit = Hit { target, damage: target.damage.0.into(), status: HitStatus::GoesOn };
        Self { hit: Some(hit), ..Self::new(trigger, Some(target.mole)) }
    }

    fn is(&self, trigger: Trigger) -> bool {
        self.trigger == trigger || self.also.contains(&trigger)
    }
}

impl Hit {
    /// The hit as it is now, on its way to `mole`.
    pub fn aimed_at(&self, mole: Entity) -> verb::VerbTarget {
        let damage = Damage(self.damage.clamp(0, u32::MAX.into()) as u32);
        verb::VerbTarget { mole, damage, ..self.target }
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
    /// The index in the wave of the happening that the ability answers.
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
    /// How many of the happenings have had their answers listed.
    listed: usize,
    due: VecDeque<Due>,
    /// The counts of standing moles, by kind or of any kind. They are remembered because a thousand
    /// moles may ask for the same count.
    pub census: Vec<(Option<Box<str>>, i64)>,
    /// For each hole, whether it will be empty once the queued hops have been made.
    pub empty_holes: Vec<bool>,
    /// The hole in which each mole that hops will land.
    pub landings: BTreeMap<Entity, usize>,
    /// Set when a firing has left commands that the next one has to see.
    pub has_commands: bool,
}

/// Fires all the abilities that `happenings` set off, and returns the happenings, whose hits the
/// abilities may have changed.
///
/// This system takes the whole `World`, because a change of kind goes through `Commands`, which have
/// to be applied before the next ability fires.
pub(super) fn answer(
    In(happenings): In<Vec<Happening>>,
    world: &mut World,
    field: &mut SystemState<Playfield<'static, 'static>>,
) -> Vec<Happening> {
    let mut wave = Wave { happenings, ..Wave::default() };
    let mut has_more =
        !wave.happenings.is_empty() || !world.resource::<Rulebook>().watched.is_empty();
    while has_more && !faults::has_lost_a_mole(world) {
        wave.go_on(&mut field.get_mut(world).expect("no behaviour removes a core resource"));
        has_more = std::mem::take(&mut wave.has_commands);
        if has_more {
            field.apply(world);
        }
    }
    wave.happenings
}

impl Wave {
    /// Fires until all is answered, or there are commands to apply.
    fn go_on(&mut self, field: &mut Playfield) {
        self.census.clear();
        if !field.rulebook.watched.is_empty() {
            field.notice_changes(&mut self.happenings);
        }
        while !self.has_commands {
            if self.due.is_empty() {
                field.log.note_step();
                if self.listed < self.happenings.len() {
                    self.list_answers(field);
                }
            }
            let Some(due) = self.due.pop_front() else { return };
            Firing::new(field, self, &due).attempt();
        }
    }

    /// Each happening is answered by its own mole, then by the others clockwise, then by the perks.
    /// Named conditions are asked before any effect, so that no mole gains by its place in the ring.
    fn list_answers(&mut self, field: &mut Playfield) {
        let holes = field.ring.peek_moles().len();
        let may_watch =
            |own: &Abilities| own.watches || own.copies.is_some() && field.rulebook.has_watchers;
        let watchers =
            field.owners.iter().filter(|(owner, own)| may_watch(own) && field.ring.has(*owner));
        let mut watchers: Vec<_> = watchers.map(|(mole, _)| mole).collect();
        // The watchers are asked in the order of their entities. The order of their holes would depend
        // on where the hidden moles are, which a what-if has yet to decide.
        watchers.sort_unstable();
        let mut answers = Vec::new();
        for index in self.listed..self.happenings.len() {
            let (happening, first) = (&self.happenings[index], answers.len());
            let own = happening.it.filter(|it| watchers.binary_search(it).is_err());
            for &owner in watchers.iter().chain(&own).chain(&field.cast.0[holes..]) {
                field.add_answers(owner, happening, index, &mut answers);
            }
            let start = happening.it.unwrap_or(field.ring.peek_moles()[0]);
            let place =
                |due: &Due| if due.is_perk { holes } else { field.ring.steps(start, due.owner) };
            answers[first..].sort_by_key(place);
        }
        let asked = (self.happenings.len() - self.listed) * (4 + watchers.len());
        field.count_work((16 + holes / 8 + asked / 2) as u64);
        self.listed = self.happenings.len();
        answers.retain(|due| Firing::new(field, self, due).holds(true));
        self.due = answers.into();
    }
}

impl Playfield<'_, '_> {
    /// Adds to `due` the abilities with which `owner` answers `happening`, whose index is `number`.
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

    /// Whether `mole` is in the right state and place for its `ability` to answer `happening`.
    fn is_watching(&self, mole: Entity, ability: &Ability, happening: &Happening) -> bool {
        if ability.works_hidden {
            self.look_for(mole);
        }
        let holes = self.ring.peek_moles().len();
        let falls_with_it = || {
            happening.trigger == Trigger::KnockedOut && self.targets.iter().any(|one| one == mole)
        };
        let is_present = self.is_standing(mole) || ability.works_hidden;
        match happening.it {
            _ if ability.when.is_about_the_game() => is_present,
            // This is a moment of the turn as it comes to the whole game. Each standing mole has had
            // a happening of its own for that moment, so only hidden moles answer this one.
            None => ability.works_hidden && !self.is_up(mole) && ability.of.has(0, holes),
            Some(it) => {
                ability.of.has(self.ring.steps(mole, it), holes)
                    && (it == mole || is_present || falls_with_it())
            }
        }
    }
}
