//! The highest score that a game can show as a turn ends, and how many lines of play reach it.
//!
//! That score is the goal which a puzzle needs. The coach's search has to be given the goal, and so
//! would have to go through each board twice.

use std::{cmp::Ordering, collections::HashMap};

use crate::{
    Game, WhacAMoleModel,
    coach::{
        budget::{Budget, board_work},
        chance::ChanceWatch,
    },
    game::{Move, Seed, turn},
};

#[derive(Clone)]
pub struct BestLines {
    pub points: i64,
    /// A line ends on the turn on which it first has those points.
    pub count: u64,
    pub first: Vec<Move>,
}

impl BestLines {
    /// Points past `enough` count for nothing. `None` if chance can show, or the budget runs out.
    pub fn of(game: &Game, enough: i64, budget: &mut Budget) -> Option<Self> {
        let mut model = game.start(Seed(0).rng()).ok()?;
        let mut chance = ChanceWatch::new(game, model.board());
        turn::open(&mut model, |moment, model| chance.see(moment, model)).ok()?;
        budget.spend(model.work());
        let mut walk = Walk { game, enough, model, budget, known: HashMap::new() };
        if chance.has_shown() { None } else { walk.onward() }
    }

    fn ending_at(points: i64) -> Self {
        Self { points, count: 1, first: Vec::new() }
    }

    fn or(self, other: Self) -> Self {
        match self.points.cmp(&other.points) {
            Ordering::Less => other,
            Ordering::Equal => Self { count: self.count.saturating_add(other.count), ..self },
            Ordering::Greater => self,
        }
    }
}

struct Walk<'a, 'b> {
    game: &'a Game,
    enough: i64,
    model: WhacAMoleModel,
    budget: &'a mut Budget<'b>,
    /// By the digests of the positions that they start from.
    known: HashMap<u64, BestLines>,
}

impl Walk<'_, '_> {
    /// From the position of the model, which awaits a move.
    fn onward(&mut self) -> Option<BestLines> {
        let position = self.model.save();
        let digest = position.digest();
        if let Some(known) = digest.and_then(|digest| self.known.get(&digest)) {
            return Some(known.clone());
        }
        let (board, mut best) = (self.model.board(), None);
        for swing in board.moves() {
            self.budget.spend(40 + 4 * board_work(board.holes.len()));
            self.budget.pay_for(&mut self.model, |model, _| model.restore(&position));
            let mut lines = self.after(swing, ChanceWatch::new(self.game, board.clone()))?;
            lines.first.insert(0, swing);
            best = best.into_iter().chain([lines]).reduce(BestLines::or);
        }
        self.known.extend(digest.zip(best.clone()));
        best
    }

    fn after(&mut self, swing: Move, mut chance: ChanceWatch) -> Option<BestLines> {
        let points = self.budget.pay_for(&mut self.model, |model, _| {
            turn::close(model, swing, |moment, model| chance.see(moment, model)).ok()?;
            let points = model.total_points();
            if !model.is_game_over() {
                turn::open(model, |moment, model| chance.see(moment, model)).ok()?;
            }
            Some(points)
        })?;
        if chance.has_shown() || self.budget.is_spent() {
            return None;
        }
        let here = BestLines::ending_at(points.min(self.enough));
        if self.model.is_game_over() {
            return Some(here);
        }
        let later = self.onward()?;
        Some(if later.points > here.points { later } else { here })
    }
}
