//! The rules stated again as plainly as possible: a `Vec` of structs, no ECS and no events.
//!
//! It draws from the generator just as the real model does, so one seed gives both the same game.

use rand::seq::SliceRandom;
use whacamole::{
    ChaCha8Rng, Kind, MoleState, RngExt,
    behaviours::{Explosive, Guardian, Lucky, Rich, Scaredy},
};

#[derive(Clone, Copy, Debug)]
pub struct PlainMole {
    pub state: MoleState,
    pub hit_points: u32,
    pub turns_left: u32,
    pub points: i64,
    pub knockouts: u64,
    base_hit_points: u32,
    base_turns: u32,
    was_hit: bool,
    dodge_chance: Option<f64>,
    rich_step: i64,
    scaredy: bool,
    explosive: bool,
    guardian: bool,
}

impl PlainMole {
    fn new(kind: &Kind) -> Self {
        Self {
            state: MoleState::Inactive,
            hit_points: kind.hit_points(),
            turns_left: kind.active_turns(),
            points: kind.points(),
            knockouts: 0,
            base_hit_points: kind.hit_points(),
            base_turns: kind.active_turns(),
            was_hit: false,
            dodge_chance: kind.behaviour().map(Lucky::chance),
            rich_step: kind.behaviour().map_or(0, Rich::step),
            scaredy: kind.behaviour::<Scaredy>().is_some(),
            explosive: kind.behaviour::<Explosive>().is_some(),
            guardian: kind.behaviour::<Guardian>().is_some(),
        }
    }

    fn is_up(&self) -> bool {
        self.state != MoleState::Inactive
    }

    fn is_standing(&self) -> bool {
        self.is_up() && self.hit_points > 0
    }

    fn hide(&mut self) {
        self.state = MoleState::Inactive;
        if !self.was_hit {
            self.points += self.rich_step;
        }
    }
}

pub struct Reference {
    pub moles: Vec<PlainMole>,
    pub rng: ChaCha8Rng,
    pub turn: u64,
    pub points: i64,
    damage: u32,
}

impl Reference {
    pub fn new(kinds: &[Kind], rng: ChaCha8Rng, damage: u32) -> Self {
        Self { moles: kinds.iter().map(PlainMole::new).collect(), rng, turn: 1, points: 0, damage }
    }

    pub fn start_turn(&mut self) {
        let mut holes = Vec::with_capacity(self.moles.len());
        holes.extend((0..self.moles.len()).filter(|&hole| !self.moles[hole].is_up()));
        if holes.is_empty() {
            return;
        }
        let mut hidden: Vec<_> = holes.iter().map(|&hole| self.moles[hole]).collect();
        hidden.shuffle(&mut self.rng);
        for (&hole, mole) in holes.iter().zip(hidden) {
            self.moles[hole] = mole;
        }

        let half = holes.len() / 2;
        let count = match self.turn {
            1 => self.rng.random_range(1..=half.max(1)),
            _ => self.rng.random_range(0..=half),
        };
        for &mut hole in holes.partial_shuffle(&mut self.rng, count).0 {
            let mole = &mut self.moles[hole];
            mole.state = MoleState::Active;
            mole.hit_points = mole.base_hit_points;
            mole.turns_left = mole.base_turns;
            mole.was_hit = false;
        }
    }

    pub fn process_hit(&mut self, hole: usize) {
        let mut blasts = self.strike(&[hole]);
        while !blasts.is_empty() {
            blasts = self.strike(&blasts);
        }
    }

    /// Hits `holes` all at once, and returns the holes that explosions hit next.
    fn strike(&mut self, holes: &[usize]) -> Vec<usize> {
        let mut landed = Vec::new();
        for &hole in holes {
            let mole = self.moles[hole];
            let guards = |next: usize| self.moles[next].guardian && self.moles[next].is_standing();
            if mole.is_standing()
                && !self.neighbours(hole).any(guards)
                && !(mole.dodge_chance).is_some_and(|chance| self.rng.random::<f64>() < chance)
            {
                landed.push(hole);
            }
        }
        let mut blasts = Vec::new();
        for hole in landed {
            let mole = &mut self.moles[hole];
            let knocked_out = (1..=self.damage).contains(&mole.hit_points);
            mole.state = MoleState::Hit;
            mole.was_hit = true;
            mole.hit_points = mole.hit_points.saturating_sub(self.damage);
            if knocked_out {
                mole.knockouts += 1;
                self.points += mole.points;
                if mole.explosive {
                    blasts.extend(self.neighbours(hole));
                }
            }
        }
        blasts
    }

    pub fn finish_turn(&mut self) {
        for hole in 0..self.moles.len() {
            let mole = &self.moles[hole];
            if mole.scaredy && mole.is_up() && mole.hit_points == 0 {
                for next in self.neighbours(hole) {
                    if self.moles[next].is_standing() {
                        self.moles[next].hide();
                    }
                }
            }
        }
        for mole in self.moles.iter_mut().filter(|mole| mole.is_up()) {
            if mole.hit_points > 0 {
                mole.turns_left -= 1;
                mole.state = MoleState::Active;
            }
            if mole.hit_points == 0 || mole.turns_left == 0 {
                mole.hide();
            }
        }
        self.turn += 1;
    }

    fn neighbours(&self, hole: usize) -> impl Iterator<Item = usize> + use<> {
        let holes = self.moles.len();
        let (before, after) = ((hole + holes - 1) % holes, (hole + 1) % holes);
        let sides = [(before != hole).then_some(before), (after != before).then_some(after)];
        sides.into_iter().flatten()
    }
}
