//! One ability's answer to one happening: whether the ability fires, and on whom.

use bevy_ecs::prelude::*;

use super::{
    ability::Ability,
    effect::{Effect, Reach},
    fired::{Party, Touch},
    formula::Subject,
    memory::Slot,
    playfield::Playfield,
    target::Target,
    trigger::Trigger,
    value::Value,
    wave::{Due, Happening, Hit, HitStatus, Wave},
};

/// How many further verbs a firing may lead to for each of its targets, before a chain counts as
/// endless. The built-in behaviours never add as many.
const FOLLOW_UPS: usize = 16;
/// What an attempt to fire costs, in the work that the coach's budget counts.
const ATTEMPT_WORK: u64 = 12;

pub(super) struct Firing<'a, 'w, 's> {
    pub field: &'a mut Playfield<'w, 's>,
    pub wave: &'a mut Wave,
    pub due: &'a Due,
    pub ability: &'a Ability,
    /// Whether a formula has rolled a die.
    pub has_rolled: bool,
}

impl<'a, 'w, 's> Firing<'a, 'w, 's> {
    pub fn new(field: &'a mut Playfield<'w, 's>, wave: &'a mut Wave, due: &'a Due) -> Self {
        Self { field, wave, due, ability: &due.abilities.list[due.index], has_rolled: false }
    }

    pub fn happening(&self) -> &Happening {
        &self.wave.happenings[self.due.happening]
    }

    /// The attack that is being answered, or the pop-up that the ability may block.
    pub fn hit(&mut self) -> Option<&mut Hit> {
        let happening = &mut self.wave.happenings[self.due.happening];
        let is_open = matches!(
            (happening.trigger, &self.ability.effect),
            (Trigger::Attacked, _) | (Trigger::Rises, Effect::Block)
        );
        happening.hit.as_mut().filter(|_| is_open)
    }

    /// The mole that has the ability, unless a perk has it.
    pub fn owner(&self) -> Option<Entity> {
        (!self.due.is_perk).then_some(self.due.owner)
    }

    /// The mole that formulas call `it`: the one whose event this is, or else the owner.
    pub fn it(&self) -> Option<Entity> {
        self.happening().it.or(self.owner())
    }

    /// The mole that places are reckoned from.
    pub fn origin(&self) -> Option<Entity> {
        self.owner().or(self.happening().it)
    }

    /// Whether the ability's conditions hold. The `early` conditions are the named ones, which are
    /// asked as the trigger happens. The others are formulas, which are asked just before the firing.
    pub fn holds(&mut self, early: bool) -> bool {
        let mut checks = self.ability.checks.iter().filter(|check| check.is_early == early);
        checks.all(|check| (self.work_out(&check.formula, None) != 0) == check.answer)
    }

    /// Fires, unless the ability is used up, or fails a condition or its chance.
    pub fn attempt(mut self) {
        let (ability, slot) = (self.ability, self.due.slot());
        self.field.count_work(ATTEMPT_WORK);
        if !self.spend_a_firing(slot) {
            return;
        }
        let mut targets = self.candidates();
        // A firing that acts on nobody and uses nothing up is not worth a draw.
        if targets.is_empty() && ability.times.is_none()
            || ability.chance < 1.0 && !self.field.dice.roll(ability.chance)
        {
            return;
        }
        self.choose(&mut targets);
        if ability.times.is_some() {
            let firings = self.field.firings.get_mut(self.due.owner).expect("every owner has them");
            *firings.into_inner().counts.entry(slot).or_default() += 1;
        }
        self.field.allow(FOLLOW_UPS * targets.len());
        self.field.count_work(4 * targets.len() as u64);
        self.act_on(&targets);
    }

    /// Marks the ability as having had its turn. Returns false if it is used up or fails a condition.
    fn spend_a_firing(&mut self, slot: Slot) -> bool {
        let (ability, turn, spent) = (self.ability, self.field.turn.get(), (slot, self.it()));
        let is_exempt = ability.effect.acts_on_the_hit();
        let can_change = |hit: &mut Hit| {
            hit.status == HitStatus::GoesOn
                && !(hit.target.is_deflected && matches!(ability.effect, Effect::Deflect))
        };
        let firings = self.field.firings.get(self.due.owner).expect("every owner has them");
        if firings.spent_in(turn).binary_search(&spent).is_ok()
            || ability.times.is_some_and(|times| firings.count(slot) >= times)
            || is_exempt && !self.hit().is_some_and(can_change)
        {
            return false;
        }
        let holds = self.holds(false);
        if !is_exempt && (holds || self.has_rolled) {
            self.field
                .firings
                .get_mut(self.due.owner)
                .expect("every owner has them")
                .spend(turn, spent);
        }
        holds
    }

    /// The moles that the ability can act on. `None` stands for the game as a whole.
    fn candidates(&mut self) -> Vec<Option<Entity>> {
        let Ability { to, effect, filters, .. } = self.ability;
        let (is_named, reach) = (matches!(to, Target::Itself | Target::It), effect.reach());
        if reach == Reach::Game && self.origin().is_none() && is_named {
            return vec![None];
        }
        let mut moles = self.field.group(*to, self.origin(), self.it());
        let attacked = self.happening().it.filter(|_| matches!(effect, Effect::Deflect));
        moles.retain(|&mole| {
            let is_in_reach = match reach {
                _ if self.ability.reaches_hidden => true,
                Reach::Game | Reach::StandingOrNamed => is_named || self.field.is_standing(mole),
                Reach::Standing => self.field.is_standing(mole),
                Reach::Hidden => {
                    !self.field.is_up(mole)
                        && !self.field.closed_holes.has(self.field.ring.peek_hole_of(mole))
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
                let steps = self.origin().zip(target).map(|(a, b)| self.field.ring.steps(a, b));
                (if *highest_first { -figure } else { figure }, steps, target)
            }));
            ranked.sort_by_key(|&(figure, steps, _)| (figure, steps));
            *targets = ranked.into_iter().take(*count).map(|(.., target)| target).collect();
        } else if *to == Target::Random && targets.len() > *count {
            let draw = |_| targets.remove(self.field.dice.pick(targets.len() as u64) as usize);
            *targets = (0..*count).map(draw).collect();
        }
    }

    /// Every amount and kind is worked out before any is applied, so that no target gains by its
    /// place in the list.
    fn act_on(&mut self, targets: &[Option<Entity>]) {
        let Ability { effect, amount, .. } = self.ability;
        let shared = (!amount.names(Subject::Target)).then(|| self.work_out(amount, None));
        let amount_for = |&target| shared.unwrap_or_else(|| self.work_out(amount, target));
        let amounts: Vec<_> = targets.iter().map(amount_for).collect();
        let kind_for = |(&target, &amount)| match effect {
            Effect::Set(_) => self.field.kinds.numbered(amount).cloned(),
            _ => self.kind_of(effect.form()?, target),
        };
        let kinds: Vec<_> = targets.iter().zip(&amounts).map(kind_for).collect();

        let score = self.field.score.get();
        let mut touches = Vec::with_capacity(targets.len());
        for ((&target, amount), kind) in targets.iter().zip(amounts).zip(kinds) {
            if let Some(amount) = effect.apply(self, target, amount, kind.clone()) {
                let whom = target.filter(|_| effect.reach() != Reach::Game);
                touches.push(Touch {
                    whom: whom.map_or(Party::Itself, |mole| self.party_acted_on(mole)),
                    amount,
                    kind,
                });
            }
        }
        if !touches.is_empty() && effect.value().is_none_or(Value::is_shown) {
            self.announce(touches, self.field.score.get().saturating_sub(score));
        }
    }
}
