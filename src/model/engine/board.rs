//! Reading a game: its moles, its board and its end.

use bevy_ecs::prelude::*;

use super::Engine;
use crate::model::{
    abilities,
    chance::Doubt,
    components::MoleState,
    observe::{
        board::{Board, MoleView},
        former_kinds::FormerKinds,
        mole_info::MoleInfo,
    },
    resources::{ExtraPopUps, Hammer, Score, Turn},
    ring::Ring,
    rules::condition::Progress,
};

impl Engine {
    pub fn info(&self, mole: Entity) -> MoleInfo<'_> {
        MoleInfo { entity: self.world.entity(mole), types: self.world.resource(), turns_shut_in: 0 }
    }

    pub fn moles_info(&self) -> Vec<MoleInfo<'_>> {
        let types = self.world.resource();
        let info = |&mole| MoleInfo { entity: self.world.entity(mole), types, turns_shut_in: 0 };
        self.peek_moles().iter().map(info).collect()
    }

    pub fn view(&self, mole: Entity) -> MoleView {
        let ((kind, &rank, &id), stats) = self.queries.get(&self.world, mole);
        let (state, hit_points, turns, points, tally, _) = stats;
        let (marks, memory) = match self.blueprint.may_have_marks() {
            true => abilities::marks_of_mole(&self.world, mole, &self.blueprint.rulebook),
            false => (Vec::new(), 0),
        };
        MoleView {
            kind: kind.clone(),
            state: state.get(),
            is_knocked_out: state.is_knocked_out(),
            hit_points: hit_points.left(),
            turns_left: turns.left(),
            points: points.get(),
            knockouts: tally.knockouts,
            rank,
            id,
            underground_at: None,
            attacks: tally.attacks,
            first_turn: tally.first_turn,
            marks,
            memory,
        }
    }

    pub fn board(&self) -> Board {
        let (world, blueprint) = (&self.world, &self.blueprint);
        let mut holes: Vec<_> =
            self.peek_moles().iter().map(|&mole| Some(self.view(mole))).collect();
        let is_hidden = |mole: &mut MoleView| mole.state == MoleState::Inactive;
        let mut hidden = Vec::with_capacity(holes.len());
        let has_seats = world.resource::<Ring>().has_seats();
        hidden.extend(holes.iter_mut().enumerate().filter_map(|(hole, mole)| {
            Some(MoleView { underground_at: has_seats.then_some(hole), ..mole.take_if(is_hidden)? })
        }));
        hidden.sort_unstable_by(|a, b| (a.sort_key(), a.id).cmp(&(b.sort_key(), b.id)));
        let (marks, hole_marks) = match blueprint.may_have_marks() {
            true => abilities::marks_of_game(world, blueprint.setup.hammer, &blueprint.rulebook),
            false => Default::default(),
        };
        let turn = world.resource::<Turn>();
        Board {
            turn: turn.get(),
            points: world.resource::<Score>().get(),
            progress: self.progress(),
            is_over: self.stopped,
            holes,
            hidden,
            has_seats,
            hammer: world.resource::<Hammer>().damage(),
            tickets: abilities::tickets(world, &blueprint.setup),
            turn_limit: turn.limit.map(|limit| limit.now),
            marks,
            hole_marks,
            perks: blueprint.rulebook.perks.clone(),
            extra_pop_ups: world.resource::<ExtraPopUps>().0,
            misses_matter: self.systems.has_foreign_swing_hooks
                || blueprint.rulebook.tells_misses_from_waits(),
            former_kinds: world.resource::<FormerKinds>().clone(),
        }
    }

    pub fn counters(&self) -> Vec<abilities::Reading> {
        abilities::counters(&self.world, &self.blueprint.setup)
    }

    pub fn progress(&self) -> Option<Progress> {
        let (turn, points) = (self.world.resource::<Turn>(), self.world.resource::<Score>().get());
        let end = &self.blueprint.setup.end;
        let progress = end.progress(&self.moles_info(), turn.for_the_end(), points)?;
        Some(match turn.limit {
            Some(limit) if limit.now != limit.at_first && progress.label == Progress::TURN => {
                Progress::counted(Progress::TURN, turn.get().min(limit.now), limit.now)
            }
            _ => progress,
        })
    }

    /// Whether the end condition has the game be over once `more_turns` have been counted.
    pub fn is_over_after(&self, more_turns: u64) -> bool {
        let (turn, points) = (self.world.resource::<Turn>(), self.world.resource::<Score>().get());
        let turn = Turn { number: turn.number.saturating_add(more_turns), ..*turn };
        self.blueprint.setup.end.is_game_over(&self.moles_info(), turn.for_the_end(), points)
    }

    /// Whether the latest call, made at the board `before`, might have gone another way.
    pub fn chance_has_shown(&self, before: &Board) -> bool {
        self.trail.doubts().iter().any(|doubt| match doubt {
            Doubt::Roll { .. } | Doubt::Draw => true,
            Doubt::Who(_) | Doubt::Where(_) if self.blueprint.has_foreign_hooks => {
                before.hidden.len() > 1
            }
            Doubt::Who(_) | Doubt::Where(_) => !before.hidden_are_alike(),
        })
    }
}
