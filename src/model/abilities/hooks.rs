//! The systems that notice triggers. Each lists what has happened, and hands that to [`answer`].

use bevy_ecs::{entity::EntityHashSet, prelude::*, system::RunSystemOnce};

use super::{
    endings::*,
    memory::{Account, Firings, GameAccount},
    of_a_kind::Abilities,
    playfield::Playfield,
    rulebook::Rulebook,
    swings,
    trigger::Trigger::{self, *},
    wave::{Happening, HitStatus, answer},
};
use crate::{
    behaviours::{Armoured, Guardian, Lucky, Repelled},
    ecs::{self, *},
    model::{engine::faults, verb},
};

impl Behaviour for Abilities {
    const NAME: &str = "abilities";

    fn describe(&self) -> String {
        Vec::from_iter(self.sentences()).join("; ")
    }

    fn install(hooks: &mut Hooks) {
        hooks.init_component::<Firings>();
        hooks.init_component::<Account>();
        hooks.init_memory::<GameAccount>();
        hooks.set_ups.push(Box::new(take_a_first_look));
        // A game gets only the hooks that it needs, which makes the coach's games much quicker.
        let keeps_accounts = hooks.rulebook.as_ref().is_none_or(|book| book.keeps_accounts);

        hooks.before(Verb::Start, forget_past_turns);
        swings::install(hooks);
        if keeps_accounts {
            hooks.after(Verb::PopUp, renew);
            hooks.after(Verb::Hide, end_bonuses);
            hooks.after(Verb::Prepare, end_bonuses);
        }
        if hooks.answer(Verb::Hit) {
            let attacks = attacked.pipe(answer).pipe(settle_attacks).after(Hooks::of::<Guardian>());
            hooks.before(
                Verb::Hit,
                attacks.before(Hooks::of::<Armoured>()).before(Hooks::of::<Lucky>()),
            );
        }
        if hooks.rulebook.as_ref().is_none_or(|book| book.has_trigger(Rises)) {
            let is_awaited = |rulebook: Res<Rulebook>| rulebook.has_trigger(Rises);
            hooks.before(Verb::PopUp, rising.pipe(answer).pipe(keep_down).run_if(is_awaited));
        }
        hooks.answer_after(Verb::PopUp, popped_up);
        hooks.answer_after(Verb::Start, turn_started);
        hooks.answer_after(Verb::Swing, swung);
        hooks.answer_after(Verb::Hit, hurt);
        hooks.answer_after(Verb::KnockOut, knocked_out);
        hooks.answer_after(Verb::Affect, turn_ends);
        hooks.answer_after(Verb::Hide, hid);
        if hooks.answer(Verb::GameOver) {
            let is_awaited = |rulebook: Res<Rulebook>| rulebook.has_trigger(RoundEnds);
            hooks.after(Verb::GameOver, round_ends.pipe(answer).map(drop).run_if(is_awaited));
        }
        // These verbs are no triggers, but they may change a value that an ability watches.
        for verb in [Verb::Elapse, Verb::Move, Verb::Prepare, Verb::End] {
            hooks.answer_after(verb, Vec::new);
        }
        if keeps_accounts {
            let is_whole = |world: &World| !faults::has_lost_a_mole(world);
            hooks.after(Verb::Hide, end_the_stay.run_if(is_whole));
            hooks.after(Verb::Prepare, end_the_stay.run_if(is_whole));
            hooks.after(Verb::End, end_the_turn.run_if(is_whole));
        }
    }
}

impl Hooks {
    /// Whether any ability of the game may answer something that happens in `verb`.
    fn answer(&self, verb: Verb) -> bool {
        self.rulebook.as_ref().is_none_or(|book| book.answers(verb))
    }

    fn answer_after<M>(&mut self, verb: Verb, notice: impl IntoSystem<(), Vec<Happening>, M>) {
        if self.answer(verb) {
            self.after(verb, notice.pipe(answer).map(drop));
        }
    }
}

/// Remembers each watched value as the game starts, so that its first change is noticed too.
fn take_a_first_look(world: &mut World) {
    if !world.resource::<Rulebook>().watched.is_empty() {
        let look = |mut field: Playfield| field.notice_changes(&mut Vec::new());
        world.run_system_once(look).expect("the world has all that abilities use");
    }
}

/// A mole that is up already, or whose hole is closed, would not pop up in any case.
fn rising(field: Playfield) -> Vec<Happening> {
    let would_pop_up = |target: &&verb::VerbTarget| {
        field.look_for(target.mole);
        !field.is_up(target.mole) && !field.closed_holes.has(field.ring.peek_hole_of(target.mole))
    };
    field
        .targets
        .list
        .iter()
        .filter(would_pop_up)
        .map(|&one| Happening::of_hit(Rises, one))
        .collect()
}

fn keep_down(In(risings): In<Vec<Happening>>, mut targets: ResMut<Targets>) {
    let blocked =
        risings.iter().filter_map(|one| one.hit).filter(|one| one.status == HitStatus::Blocked);
    let blocked = EntityHashSet::from_iter(blocked.map(|one| one.target.mole));
    targets.retain(|mole| !blocked.contains(&mole));
}

fn popped_up(targets: Res<Targets>) -> Vec<Happening> {
    targets.iter().map(|mole| Happening::new(PopsUp, Some(mole))).collect()
}

fn turn_started(targets: Res<Targets>, standing: StandingMoles) -> Vec<Happening> {
    moment(TurnStarts, &targets, &standing)
}

fn turn_ends(targets: Res<Targets>, standing: StandingMoles) -> Vec<Happening> {
    moment(TurnEnds, &targets, &standing)
}

fn round_ends(targets: Res<Targets>, standing: StandingMoles) -> Vec<Happening> {
    moment(RoundEnds, &targets, &standing)
}

/// A moment of the turn comes to each standing mole, and then once to the game as a whole.
fn moment(trigger: Trigger, targets: &Targets, standing: &StandingMoles) -> Vec<Happening> {
    let moles = targets.iter().filter(|&mole| standing.contains(mole)).map(Some);
    moles.chain(targets.is_round.then_some(None)).map(|it| Happening::new(trigger, it)).collect()
}

fn swung(swing: Res<ecs::Swing>, ring: Res<Ring>) -> Vec<Happening> {
    let it = swing.hole.map(|hole| ring.peek_moles()[hole % ring.peek_moles().len()]);
    vec![Happening::new(if it.is_some() { Trigger::Swing } else { Wait }, it)]
}

fn attacked(targets: Res<Targets>) -> Vec<Happening> {
    targets.list.iter().map(|&hit| Happening::of_hit(Attacked, hit)).collect()
}

/// Has each hit go on with the damage that abilities have left it, unless they have stopped it.
fn settle_attacks(
    In(attacks): In<Vec<Happening>>,
    mut targets: ResMut<Targets>,
    hammer: Res<Hammer>,
    mut log: Log,
) {
    let attacks = attacks.iter().take(targets.list.len()).filter_map(|attack| attack.hit);
    targets.list.clear();
    for hit in attacks {
        let now = hit.aimed_at(hit.target.mole);
        let is_spent = now.damage.0 == 0 && (hit.target.damage.0 > 0 || hammer.damage().0 == 0);
        match hit.status {
            HitStatus::GoesOn if is_spent => {
                log.push(now.mole, Repelled);
                targets.cancelled.push(now);
            }
            HitStatus::GoesOn => targets.list.push(now),
            HitStatus::Blocked => targets.cancelled.push(now),
            HitStatus::Deflected => {}
        }
    }
}

/// A hit that leaves no hit points is no wound. Abilities answer the knockout that follows instead.
fn hurt(targets: Res<Targets>, hit_points: Query<&HitPoints>) -> Vec<Happening> {
    let wounds =
        targets.list.iter().filter(|hit| hit_points.get(hit.mole).is_ok_and(|own| own.left() > 0));
    let wounds = wounds.map(|&hit| Happening {
        also: if hit.is_swing { &[Struck] } else { &[] },
        ..Happening::of_hit(Wounded, hit)
    });
    wounds.chain(targets.cancelled.iter().map(|&hit| Happening::of_hit(Unharmed, hit))).collect()
}

fn knocked_out(targets: Res<Targets>, standing: StandingMoles) -> Vec<Happening> {
    let fallen = targets.list.iter().map(|&hit| Happening {
        also: if hit.is_swing { &[Struck] } else { &[] },
        ..Happening::of_hit(KnockedOut, hit)
    });
    // A mole that ducked before its knockout has been struck all the same.
    let ducked = targets.cancelled.iter().filter(|hit| hit.is_swing);
    let witnesses = targets.iter().flat_map(|mole| standing.beside(mole));
    fallen
        .chain(ducked.map(|&hit| Happening::of_hit(Struck, hit)))
        .chain(witnesses.map(|mole| Happening::new(NeighbourKnockedOut, Some(mole))))
        .collect()
}

fn hid(targets: Res<Targets>, moles: Query<(&State, &ActiveTurns)>) -> Vec<Happening> {
    let happening = |target: &verb::VerbTarget| {
        let (state, turns) = moles.get(target.mole).ok()?;
        let also: &[_] = match turns.left() {
            _ if state.was_knocked_out() || target.is_banished => &[],
            0 => &[TimesOut, Escapes],
            _ => &[Escapes],
        };
        Some(Happening { also, ..Happening::new(Hides, Some(target.mole)) })
    };
    targets.list.iter().filter_map(happening).collect()
}
