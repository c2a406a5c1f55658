//! A run: rounds with rising goals, and between them choices that change the ring.
//!
//! Each round is an ordinary game, so the model knows nothing of runs. A [`Run`] is plain data, and
//! plays no turn itself: a [`Driver`](super::Driver) plays its [`Round`], and tells it of each turn.
//! Between rounds, [`Run::actions`] lists what the player can do, and [`Run::apply`] does it.

mod action;
mod choice;
mod definition;
mod kit;
mod ladder;
mod luck;
mod round;
mod rules;
mod shop;

use std::{mem, sync::Arc};

use super::{GameResult, Move, Seed};
use crate::{Kind, WhacAMoleModel, abilities::Perk};
pub use {
    action::{Deal, RunAction},
    choice::{Choice, ChoiceOption, ChoiceStep, Pick},
    definition::{Piece, RunDefinition},
    kit::{KeptValue, Kit, OwnedMole, Seat},
    ladder::{Feat, FeatMeasure, Ladder, RunLabel, RunLevel, RunSource, Rung, StartingRing},
    round::{Boss, Round},
    rules::{Bench, Offer, RunRules, USUAL_BOSS_EVERY, USUAL_ENCORE_PERCENT},
    shop::{Shop, Tier},
};

#[derive(Clone, Debug)]
pub struct Run {
    pub definition: Arc<RunDefinition>,
    pub seed: Seed,
    pub played: Vec<PlayedRound>,
    kit: Kit,
    stage: RunStage,
    /// The moves so far of the round that is under way, and the most that one of them has scored.
    moves: Vec<Move>,
    best_swing: i64,
    is_in_encore: bool,
}

/// What a run awaits.
#[derive(Clone, Debug)]
pub enum RunStage {
    Round,
    Choice(Visit),
    Over,
}

/// The time between two rounds.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    stock: Vec<Offer>,
    rerolls: usize,
    /// The steps of an action that the player has begun to pick.
    steps: Vec<ChoiceStep>,
}

/// A round that has ended, and what the player has done since.
#[derive(Clone, Debug)]
pub struct PlayedRound {
    pub round: Round,
    pub moves: Vec<Move>,
    pub result: GameResult,
    /// The most points that one swing scored.
    pub best_swing: i64,
    /// Set if the round was cleared in a run with a shop.
    pub pay: Option<Pay>,
    /// The name of each offer that the player has seen, once for each stock that had it.
    pub offered: Vec<String>,
    pub picks: Vec<Pick>,
    pub deals: Vec<Deal>,
    /// What the player had as the round ended, with its pay.
    kit_after: Kit,
}

/// The tickets that a round has brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pay {
    pub reward: i64,
    pub for_spare_turns: i64,
    /// What moles and perks gave or took during the round.
    pub from_abilities: i64,
}

impl PlayedRound {
    pub fn is_cleared(&self) -> bool {
        self.result.won == Some(true)
    }

    /// The moles and perks that the player took after the round.
    pub fn bought(&self) -> impl Iterator<Item = &Piece> {
        let purchases =
            self.deals.iter().filter(|deal| matches!(deal.action, RunAction::Buy { .. }));
        purchases.filter_map(|deal| deal.piece.as_ref())
    }
}

impl Run {
    /// The run before its first round.
    pub fn new(definition: Arc<RunDefinition>, seed: Seed) -> Self {
        Self {
            kit: Kit::at_start(&definition),
            definition,
            seed,
            played: Vec::new(),
            stage: RunStage::Round,
            moves: Vec::new(),
            best_swing: 0,
            is_in_encore: false,
        }
    }

    pub fn rules(&self) -> &RunRules {
        &self.definition.rules
    }

    pub fn stage(&self) -> &RunStage {
        &self.stage
    }

    pub fn kit(&self) -> &Kit {
        &self.kit
    }

    fn visit(&self) -> Option<&Visit> {
        if let RunStage::Choice(visit) = &self.stage { Some(visit) } else { None }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, RunStage::Over)
    }

    /// Whether all the rounds have been cleared. No encore takes a win away.
    pub fn is_won(&self) -> bool {
        self.rounds_cleared() >= self.rules().rounds().count()
    }

    pub fn is_in_encore(&self) -> bool {
        self.is_in_encore
    }

    pub fn rounds_cleared(&self) -> usize {
        self.played.iter().filter(|played| played.is_cleared()).count()
    }

    pub fn best_swing(&self) -> i64 {
        self.played.iter().map(|played| played.best_swing).fold(self.best_swing, i64::max)
    }

    /// The player's own moles from seat 0 on, with no boss among them.
    pub fn moles(&self) -> impl Iterator<Item = (&Kind, &OwnedMole)> {
        self.kit.moles.iter().map(|mole| (self.definition.kind(&mole.kind), mole))
    }

    /// The player's perks in the order in which they answer: the fixed ones, and those taken.
    pub fn perks(&self) -> Vec<&Perk> {
        let is_on = |name: &str| {
            self.kit.perks.iter().any(|taken| taken == name) || !self.definition.is_newcomer(name)
        };
        let all = self.definition.base.perks.iter().map(|entry| &entry.perk);
        all.filter(|perk| is_on(perk.name())).collect()
    }

    /// The number of the round that is under way or comes next.
    pub fn round_number(&self) -> usize {
        self.rules().rounds().start() + self.played.len()
    }

    /// The round under way. At a choice it is the next as things stand, and at the end the last.
    pub fn round(&self) -> Round {
        if let (RunStage::Over, Some(last)) = (&self.stage, self.played.last()) {
            return last.round.clone();
        }
        let number = self.round_number();
        Round {
            number,
            goal: self.rules().goal(number).expect("a run ends before a goal that is too high"),
            turns: self.definition.base.end.turns.unwrap_or_default() + self.kit.carried_turns,
            boss: self.boss_of(number),
            kit: self.kit.clone(),
            seed: luck::dice(self.seed, number),
            run: self.definition.clone(),
        }
    }

    /// The round under way, or else the one that has just ended, with the moves made in it.
    pub fn latest_round(&self) -> (Round, &[Move]) {
        match (&self.stage, self.played.last()) {
            (RunStage::Choice(_) | RunStage::Over, Some(last)) => (last.round.clone(), &last.moves),
            _ => (self.round(), &self.moves),
        }
    }

    /// The first boss that has yet to be beaten.
    pub fn boss_to_come(&self) -> Option<Boss> {
        let (rules, next) = (self.rules(), self.round_number());
        let last = if self.is_in_encore { next + rules.boss_every } else { *rules.rounds().end() };
        (next..=last).filter(|_| !self.is_over()).find_map(|number| self.boss_of(number))
    }

    fn boss_of(&self, round: usize) -> Option<Boss> {
        let rules = self.rules();
        let benched = rules.benched_boss().filter(|_| round == *rules.rounds().start());
        let piece = self.definition.piece(benched.or_else(|| luck::boss(rules, self.seed, round))?);
        let digs_a_hole = self.definition.has_seats() && !piece.is_perk();
        let hole = digs_a_hole.then(|| luck::boss_hole(self.seed, round, self.kit.moles.len()));
        Some(Boss { round, piece, hole })
    }

    /// Takes in a turn that `model` has just finished, in which the move itself `scored` so much.
    pub(super) fn note_turn(&mut self, swing: Move, scored: i64, model: &WhacAMoleModel) {
        self.moves.push(swing);
        self.best_swing = self.best_swing.max(scored);
        if model.is_game_over() {
            self.finish_round(model);
        }
    }

    fn finish_round(&mut self, model: &WhacAMoleModel) {
        let (round, board) = (self.round(), model.board());
        let result = GameResult::with_target(&board);
        let (rules, is_cleared) = (&round.run.rules, result.won == Some(true));

        self.kit.keep_counters(&round, model);
        let spare_turns = board.turn_limit.unwrap_or_default().saturating_sub(result.turns);
        self.kit.carried_turns = spare_turns.min(rules.carry_turns.into()) as u32;
        let pay = rules.shop.as_ref().filter(|_| is_cleared).map(|shop| Pay {
            reward: shop.reward.into(),
            for_spare_turns: i64::from(shop.spare_turn) * spare_turns.cast_signed(),
            from_abilities: board.tickets.max(0).saturating_sub(self.kit.tickets),
        });
        if let Some(Pay { reward, for_spare_turns, from_abilities }) = pay {
            let parts = [from_abilities, reward, for_spare_turns];
            self.kit.tickets = parts.into_iter().fold(self.kit.tickets, i64::saturating_add);
        }

        let has_another = match self.is_in_encore {
            true => rules.goal(round.number + 1).is_some(),
            false => rules.rounds().contains(&(round.number + 1)),
        };
        self.played.push(PlayedRound {
            round,
            moves: mem::take(&mut self.moves),
            result,
            best_swing: mem::take(&mut self.best_swing),
            pay,
            offered: Vec::new(),
            picks: Vec::new(),
            deals: Vec::new(),
            kit_after: self.kit.clone(),
        });
        match is_cleared && has_another {
            true => self.open_choice(),
            false => self.stage = RunStage::Over,
        }
    }

    fn last_played(&mut self) -> &mut PlayedRound {
        self.played.last_mut().expect("a choice follows a round")
    }

    /// The run as it was when the choice after round `number` began, if there was such a choice.
    pub fn at_choice_after(&self, number: usize) -> Option<Self> {
        let is_last = number == self.played.len() && self.is_over();
        let mut played = self.played.get(..number).filter(|_| !is_last)?.to_vec();
        let last = played.last_mut()?;
        (last.offered, last.picks, last.deals) = Default::default();
        let kit = last.kit_after.clone();
        let is_in_encore = number >= self.rules().goals.len();
        let mut then =
            Self { kit, played, is_in_encore, ..Self::new(self.definition.clone(), self.seed) };
        then.open_choice();
        then.visit().is_some().then_some(then)
    }

    /// The totals of the rounds that have ended.
    pub fn result(&self) -> GameResult {
        let results = || self.played.iter().map(|played| played.result);
        GameResult {
            points: results().map(|result| result.points).fold(0, i64::saturating_add),
            turns: results().map(|result| result.turns).sum(),
            knockouts: results().map(|result| result.knockouts).sum(),
            won: Some(self.is_won()),
            rounds: Some(self.rounds_cleared()),
        }
    }
}
