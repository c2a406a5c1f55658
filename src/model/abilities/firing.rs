//! One ability's answer to one happening: what stops it, whom it finds, and what it does to them.

use bevy_ecs::prelude::*;

use super::{
    ability::{Abilities, Ability},
    counter::Holder,
    effect::{Deed, Form, Reach},
    fired::{Fired, Party, Shielded, Touch},
    formula::Subject,
    memory::{Disguise, Slot},
    stage::Stage,
    target::Target,
    trigger::Trigger,
    value::{Home, Value},
    wave::{Due, Fate, Happening, Hit, Wave},
};
use crate::{
    Kind,
    behaviours::Repelled,
    model::observe::event::{Gift, Lasts},
};

/// More than the verbs that the built-in behaviours can add to one verb on one mole.
const FOLLOW_UPS: usize = 16;
/// What an attempt to fire costs, in the work that the coach's budget counts.
const ATTEMPT_WORK: u64 = 12;

pub(super) struct Firing<'a, 'w, 's> {
    pub stage: &'a mut Stage<'w, 's>,
    pub wave: &'a mut Wave,
    due: &'a Due,
    ability: &'a Ability,
    /// Whether a formula has rolled a die.
    pub has_rolled: bool,
}

impl<'a, 'w, 's> Firing<'a, 'w, 's> {
    pub fn new(stage: &'a mut Stage<'w, 's>, wave: &'a mut Wave, due: &'a Due) -> Self {
        Self { stage, wave, due, ability: &due.abilities.list[due.index], has_rolled: false }
    }

    pub fn happening(&self) -> &Happening {
        &self.wave.happenings[self.due.happening]
    }

    /// The attack that is being answered.
    pub fn hit(&mut self) -> Option<&mut Hit> {
        let happening = &mut self.wave.happenings[self.due.happening];
        happening.hit.as_mut().filter(|_| happening.trigger == Trigger::Attacked)
    }

    /// The mole that has the ability, unless a perk has it.
    pub fn owner(&self) -> Option<Entity> {
        (!self.due.is_perk).then_some(self.due.owner)
    }

    pub fn it(&self) -> Option<Entity> {
        self.happening().it.or(self.owner())
    }

    /// The mole that places are reckoned from.
    pub fn origin(&self) -> Option<Entity> {
        self.owner().or(self.happening().it)
    }

    /// Whether its conditions hold. The `early` ones are those with names, which are asked as the
    /// trigger happens. The others are formulas, which are asked as the ability is about to fire.
    pub fn holds(&mut self, early: bool) -> bool {
        let mut checks = self.ability.checks.iter().filter(|check| check.is_early == early);
        checks.all(|check| (self.work_out(&check.formula, None) != 0) == check.answer)
    }

    /// Fires, unless the ability is used up, or fails a condition or its chance.
    pub fn attempt(mut self) {
        let (ability, slot) = (self.ability, self.due.slot());
        self.stage.queue.work += ATTEMPT_WORK;
        if !self.spend_a_firing(slot) {
            return;
        }
        let mut targets = self.candidates();
        // A firing that acts on nobody and uses nothing up is not worth a draw.
        if targets.is_empty() && ability.times.is_none()
            || ability.chance < 1.0 && !self.stage.dice.roll(ability.chance)
        {
            return;
        }
        self.choose(&mut targets);
        if ability.times.is_some() {
            let firings = self.stage.firings.get_mut(self.due.owner).expect("every owner has them");
            *firings.into_inner().counts.entry(slot).or_default() += 1;
        }
        self.stage.queue.allow(FOLLOW_UPS * targets.len());
        self.stage.queue.work += 4 * targets.len() as u64;
        self.act_on(&targets);
    }

    /// False if it is used up, or fails a condition.
    fn spend_a_firing(&mut self, slot: Slot) -> bool {
        let (ability, turn, spent) = (self.ability, self.stage.turn.get(), (slot, self.it()));
        let is_exempt = ability.deed.acts_on_the_hit();
        let can_change = |hit: &mut Hit| {
            hit.fate == Fate::GoesOn
                && !(hit.target.is_deflected && matches!(ability.deed, Deed::Deflect))
        };
        let firings = self.stage.firings.get(self.due.owner).expect("every owner has them");
        if firings.spent_in(turn).binary_search(&spent).is_ok()
            || ability.times.is_some_and(|times| firings.count(slot) >= times)
            || is_exempt && !self.hit().is_some_and(can_change)
        {
            return false;
        }
        let holds = self.holds(false);
        if !is_exempt && (holds || self.has_rolled) {
            self.stage.firings.get_mut(self.due.owner).expect("as above").spend(turn, spent);
        }
        holds
    }

    /// Those that it can act on. `None` stands for the game.
    fn candidates(&mut self) -> Vec<Option<Entity>> {
        let Ability { to, deed, filters, .. } = self.ability;
        let (is_named, reach) = (matches!(to, Target::Itself | Target::It), deed.reach());
        if reach == Reach::Game && self.origin().is_none() && is_named {
            return vec![None];
        }
        let mut moles = to.candidates(&self.stage.ring, self.origin(), self.it());
        self.stage.queue.work += moles.len() as u64 / 2;
        let attacked = self.happening().it.filter(|_| matches!(deed, Deed::Deflect));
        moles.retain(|&mole| {
            let state = self.stage.state(mole);
            let is_in_reach = match reach {
                Reach::Game | Reach::StandingOrNamed => is_named || state.is_standing(),
                Reach::Standing => state.is_standing(),
                Reach::Hidden => {
                    !state.is_up() && !self.stage.closed_holes.has(self.stage.ring.seat_of(mole))
                }
                Reach::Holes => true,
            };
            is_in_reach
                && attacked != Some(mole)
                && filters.iter().all(|filter| self.work_out(filter, Some(mole)) != 0)
        });
        moles.into_iter().map(Some).collect()
    }

    /// Narrows `targets` to the few that a ranking or the dice pick.
    fn choose(&mut self, targets: &mut Vec<Option<Entity>>) {
        let Ability { to, ranking, count, .. } = self.ability;
        if let Some((figure, highest_first)) = ranking {
            let mut ranked = Vec::from_iter(targets.iter().map(|&target| {
                let figure = i128::from(self.work_out(figure, target));
                let steps = self.origin().zip(target).map(|(a, b)| self.stage.ring.steps(a, b));
                (if *highest_first { -figure } else { figure }, steps, target)
            }));
            ranked.sort_by_key(|&(figure, steps, _)| (figure, steps));
            *targets = ranked.into_iter().take(*count).map(|(.., target)| target).collect();
        } else if *to == Target::Random && targets.len() > *count {
            let draw = |_| targets.remove(self.stage.dice.pick(targets.len() as u64) as usize);
            *targets = (0..*count).map(draw).collect();
        }
    }

    /// Every amount is worked out before any is applied, so that no target gains by its place.
    fn act_on(&mut self, targets: &[Option<Entity>]) {
        let Ability { deed, amount, .. } = self.ability;
        let shared = (!amount.names(Subject::Target)).then(|| self.work_out(amount, None));
        let amount_for = |&target| shared.unwrap_or_else(|| self.work_out(amount, target));
        let amounts: Vec<_> = targets.iter().map(amount_for).collect();
        let kind_for = |(&target, &amount)| match deed {
            Deed::Set(_) => self.stage.kinds.numbered(amount).cloned(),
            _ => self.kind_of(deed.form()?, target),
        };
        let kinds: Vec<_> = targets.iter().zip(&amounts).map(kind_for).collect();

        let score = self.stage.score.get();
        let mut touches = Vec::with_capacity(targets.len());
        for ((&target, amount), kind) in targets.iter().zip(amounts).zip(kinds) {
            if let Some(amount) = deed.apply(self, target, amount, kind.clone()) {
                let whom = target.filter(|_| deed.reach() != Reach::Game);
                touches.push(Touch {
                    whom: whom.map_or(Party::Itself, |mole| self.party(mole)),
                    amount,
                    kind,
                });
            }
        }
        if !touches.is_empty() && deed.value().is_none_or(Value::is_shown) {
            self.announce(touches, self.stage.score.get().saturating_sub(score));
        }
    }

    /// `mole` as an event may name it.
    fn party(&self, mole: Entity) -> Party {
        let (happening, hole) = (self.happening(), self.stage.ring.seat_of(mole));
        let is_it = happening.it == Some(mole);
        if Some(mole) == self.owner() {
            Party::Itself
        } else if self.stage.ring.has_seats()
            || self.stage.state(mole).is_up()
            || is_it && happening.trigger.is_about_hiding()
        {
            Party::Mole(self.stage.mole(mole).kind.clone(), hole)
        } else if is_it && happening.trigger != Trigger::Swing {
            Party::Hidden
        } else {
            Party::InHole(hole)
        }
    }

    fn announce(&mut self, touches: Vec<Touch>, scored: i64) {
        let (due, it) = (self.due, self.happening().it);
        let cause = it.map(|it| self.party(it)).filter(|party| !matches!(party, Party::Itself));
        let is_placed = matches!(cause, Some(Party::Mole(..) | Party::InHole(_)));
        let (abilities, perk) = (due.abilities.clone(), due.is_perk.then(|| due.source.clone()));
        let fired = Fired { abilities, index: due.index, perk, cause, touches, scored };
        let (owner, log) = (self.owner(), &mut self.stage.log);
        match (owner, it) {
            (_, Some(it)) if matches!(self.ability.deed, Deed::Block) => match owner == Some(it) {
                true => log.push(it, Repelled),
                false => log.push(it, Shielded { by: due.holder.to_string() }),
            },
            (Some(owner), _) => log.push(owner, fired),
            (None, Some(it)) if is_placed => log.push_unnamed(it, fired),
            (None, _) => log.push_nowhere(fired),
        }
        let index = if due.is_copied { Abilities::of(&due.holder).len() } else { due.index };
        log.credit(due.holder.clone(), index);
    }

    /// Changes `value` by `change` of what it is, and returns what it was and what it has become.
    pub fn change(
        &mut self,
        value: Value,
        mole: Option<Entity>,
        change: impl FnOnce(i64) -> i64,
    ) -> (i64, i64) {
        let mole = mole.filter(|_| value.holder() != Holder::Game);
        if let Some(mole) = mole.filter(|_| value.home() == Home::Mole) {
            self.stage.ring.note_who(mole);
        }
        let (before, after) = match self.hit().filter(|_| value == Value::Damage) {
            Some(hit) => {
                let before = hit.damage;
                hit.damage = change(before);
                (before, hit.damage)
            }
            None => {
                let before = self.stage.get(value, mole);
                self.stage.set(value, mole, change(before));
                (before, self.stage.get(value, mole))
            }
        };
        if let Some(mole) = mole.filter(|_| value == Value::Points && after != before) {
            self.note_gift(mole, after.saturating_sub(before));
        }
        self.tell_watchers(value, mole, after.saturating_sub(before));
        (before, after)
    }

    /// Notes the worth that `mole` has been given, so that a game's story can credit the giver.
    fn note_gift(&mut self, mole: Entity, points: i64) {
        let lasts = match self.ability.deed {
            Deed::Bonus => Lasts::UntilItHides,
            _ => self.ability.lasts.map_or(Lasts::WholeGame, Lasts::MoreTurns),
        };
        let kind = self.stage.mole(mole).kind.clone();
        self.stage.log.note_gift(Gift { to: mole, kind, points, lasts });
    }

    fn tell_watchers(&mut self, value: Value, mole: Option<Entity>, change: i64) {
        if self.stage.rulebook.watched.contains(&value) {
            self.stage.look_again(value, mole);
            let hit = self.happening().hit.filter(|_| value == Value::Damage);
            let happening = self.stage.change_of(value, mole, change);
            self.wave.happenings.extend(happening.map(|happening| Happening { hit, ..happening }));
        }
    }

    /// Returns what was really added, if anything.
    pub fn add(&mut self, value: Value, mole: Option<Entity>, amount: i64) -> Option<i64> {
        let (before, after) = self.change(value, mole, |now| now.saturating_add(amount));
        let added = Some(after.saturating_sub(before)).filter(|&added| added != 0)?;
        if let (Some(turns), Deed::Add(_)) = (self.ability.lasts, &self.ability.deed) {
            let (ledger, hole) = self.stage.ledger(value, mole);
            let lent = ledger.loans.entry((value, hole, turns)).or_default();
            *lent = lent.saturating_add(added);
        }
        Some(added)
    }

    pub fn heal(&mut self, mole: Entity, amount: u32) -> Option<i64> {
        let mut hit_points = self.stage.mole_mut(mole).hit_points;
        // Its knockout is queued already, so there is no healing to speak of.
        let is_falling = hit_points.left() == 0;
        let given = hit_points.heal(amount).into();
        self.tell_watchers(Value::HitPoints, Some(mole), if is_falling { 0 } else { given });
        (given > 0 && !is_falling).then_some(given)
    }

    pub fn hop(&mut self, mole: Entity) -> Option<()> {
        let Wave { empty_holes, landings, .. } = &mut *self.wave;
        let ring = &self.stage.ring;
        if empty_holes.is_empty() {
            empty_holes.extend(ring.seats().iter().map(|&mole| !self.stage.state(mole).is_up()));
        }
        let from = landings.get(&mole).copied().unwrap_or_else(|| ring.seat_of(mole));
        let to = (from + 1..empty_holes.len()).chain(0..from).find(|&hole| empty_holes[hole])?;
        empty_holes.swap(from, to);
        landings.insert(mole, to);
        self.stage.queue.move_to(mole, to);
        Some(())
    }

    fn kind_of(&mut self, form: &Form, target: Option<Entity>) -> Option<Kind> {
        Some(match form {
            Form::Numbered(formula) => {
                let number = self.work_out(formula, target);
                self.stage.kinds.numbered(number)?.clone()
            }
            Form::Kind(kind) => self.stage.kinds.get(kind.name()).unwrap_or(kind).clone(),
            Form::OfIt => {
                self.stage.ring.note_who(self.it()?);
                self.stage.mole(self.it()?).kind.clone()
            }
        })
    }

    pub fn turn_into(&mut self, entity: Entity, kind: Kind) {
        self.stage.ring.note_who(entity);
        let mole = self.stage.mole(entity);
        let lasting = |value| {
            let bonus = if value == Value::Points { mole.account.bonus } else { 0 };
            let passing = mole.account.ledger.lent(value).saturating_add(bonus);
            self.stage.get(value, Some(entity)).saturating_sub(passing)
        };
        let as_it_is = || Disguise {
            kind: mole.kind.clone(),
            stats: Value::OF_A_KIND.map(lasting),
            has_been_up: mole.state.is_up(),
        };
        let disguise = (self.ability.lasts_until_it_hides)
            .then(|| mole.account.disguise.clone().unwrap_or_else(|| as_it_is().into()));
        self.stage.give_kind(entity, kind);
        self.stage.mole_mut(entity).account.disguise = disguise;
        self.wave.has_commands = true;
    }
}
