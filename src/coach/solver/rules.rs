//! A second statement of the classic rules, with chances in place of draws. Tests hold it against
//! the real model.

use crate::{
    Board, Kind, MoleView,
    behaviours::{Lucky, Rich, Scaredy},
    game::{Definition, End, Move, definition::KindEntry},
    model::ring::beside,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error("it takes a turn limit and no target")]
    OtherEnd,
    #[error("it does not know `start`, `seats` or [pop_ups]")]
    OtherPlan,
    #[error("it does not know what {0} does")]
    OtherBehaviour(String),
    #[error("the game is past its budget")]
    OverBudget,
    #[error("it can't read a game that is made in code")]
    MadeInCode,
}

/// An outcome has one bit for each mole that can grow, which limits their number.
const MOST_GROWERS: usize = u16::BITS as usize;

/// A mole that is up. Nothing heals in these games, so the mole has been hit if it lacks any hit
/// points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StandingMole {
    class: u16,
    hit_points: u32,
    turns: u32,
}

/// Who is up in each hole. Hidden moles have no place, because the shuffle makes all their places
/// alike.
pub type Layout = Vec<Option<StandingMole>>;

/// A group of moles that can't be told apart. A mole that grows has a worth of its own, and so a
/// class to itself.
struct Class {
    kind: Kind,
    count: usize,
    dodge: f64,
    scares: bool,
    step: i64,
    grower: Option<usize>,
}

/// One way that a move can turn out, by the end of the turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnOutcome {
    pub chance: f64,
    /// The class that was knocked out.
    pub scored: Option<u16>,
    /// A bit for each grower that grew.
    pub grown: u16,
}

pub struct Rules {
    classes: Vec<Class>,
    damage: u32,
    pub holes: usize,
    pub turns: usize,
    pub growers: usize,
    /// Whether the order of the holes matters. Without a scaredy mole, no rule looks at neighbours.
    pub places_matter: bool,
}

impl Rules {
    /// The solver takes a game only if it has accounted for all of its rules. So the patterns here
    /// name every field and have no `..`: a new field fails to compile until it is used or refused.
    pub fn of(game: &Definition) -> Result<Self, Unsolved> {
        let Definition {
            hammer_damage,
            end: End { turns, target },
            pop_ups,
            start,
            kinds,
            perks,
            seats,
            opening,
            // Only abilities read counters, and a kind or perk with an ability is refused below.
            counters: _,
            // Only a run brings these kinds in.
            reserves: _,
            // Only another crate's behaviours feel it, and those are refused below.
            has_old_timing: _,
            // The remaining fields change nothing in play.
            name: _,
            description: _,
            end_line: _,
            medals: _,
            puzzle: _,
        } = game;
        let (Some(turns), None, None) = (*turns, target, opening) else {
            return Err(Unsolved::OtherEnd);
        };
        if pop_ups.is_some() || start.is_some() || seats.is_some() {
            return Err(Unsolved::OtherPlan);
        }
        if let Some(entry) = perks.first() {
            return Err(Unsolved::OtherBehaviour(entry.perk.as_kind().to_string()));
        }
        let (mut classes, mut growers) = (Vec::new(), 0);
        for entry in kinds.values().filter(|entry| entry.count > 0) {
            // The settings and the stored abilities only repeat what the kind holds.
            let &KindEntry { ref kind, count, settings: _, stored_abilities: _, is_own: _ } = entry;
            let dodge = kind.behaviour().map(|&Lucky { chance }| chance);
            let step = kind.behaviour().map(|&Rich { step, scope: _ }| step);
            let scares = kind.behaviour().is_some_and(|&Scaredy| true);
            let known = [dodge.is_some(), step.is_some(), scares].into_iter().filter(|&has| has);
            if !kind.is_only_stats_and_behaviours(known.count()) {
                return Err(Unsolved::OtherBehaviour(kind.to_string()));
            }
            let (dodge, step) = (dodge.unwrap_or(0.0), step.unwrap_or(0));
            let class =
                |count, grower| Class { kind: kind.clone(), count, dodge, scares, step, grower };
            if step == 0 {
                classes.push(class(count, None));
            } else {
                classes.extend((growers..growers + count).map(|grower| class(1, Some(grower))));
                growers += count;
            }
        }
        if growers > MOST_GROWERS {
            return Err(Unsolved::OverBudget);
        }
        Ok(Self {
            places_matter: classes.iter().any(|class| class.scares),
            classes,
            damage: hammer_damage.0,
            holes: game.holes(),
            turns: turns as usize,
            growers,
        })
    }

    /// How many moles may pop up on `layout`. Each number is equally likely.
    pub fn pop_up_counts(layout: &Layout, is_first_turn: bool) -> std::ops::RangeInclusive<usize> {
        let hidden = layout.iter().filter(|hole| hole.is_none()).count();
        let fewest = usize::from(is_first_turn);
        fewest..=fewest.max(hidden / 2)
    }

    /// The layouts after one more mole pops up, with their chances.
    pub fn one_more(&self, layout: &Layout) -> impl Iterator<Item = (f64, Layout)> {
        let mut hidden: Vec<_> = self.classes.iter().map(|class| class.count).collect();
        layout.iter().flatten().for_each(|mole| hidden[usize::from(mole.class)] -= 1);
        let mut empty: Vec<_> = (0..self.holes).filter(|&hole| layout[hole].is_none()).collect();
        let moles = empty.len();
        empty.truncate(if self.places_matter { moles } else { 1 });

        let ways = (moles * empty.len()) as f64;
        let classes = (0..).zip(hidden).filter(|&(_, count)| count > 0);
        classes.flat_map(move |(class, count)| {
            let kind = &self.classes[usize::from(class)].kind;
            let mole =
                StandingMole { class, hit_points: kind.hit_points(), turns: kind.active_turns() };
            empty.clone().into_iter().map(move |hole| {
                let mut next = layout.clone();
                next[hole] = Some(mole);
                (count as f64 / ways, next)
            })
        })
    }

    /// Waiting, and a swing at each mole that is up. A swing at an empty hole is waiting.
    pub fn moves(layout: &Layout) -> impl Iterator<Item = Move> {
        let swings = (0..layout.len()).filter(|&hole| layout[hole].is_some());
        swings.map(Some).chain([None])
    }

    /// How the turn can end after `swing`.
    pub fn outcomes(
        &self,
        layout: &Layout,
        swing: Move,
    ) -> impl Iterator<Item = (TurnOutcome, Layout)> {
        let dodge = swing.and_then(|hole| layout[hole]).map_or(1.0, |mole| self.class(mole).dodge);
        let ways = [(dodge, None), (1.0 - dodge, swing)].into_iter();
        ways.filter(|&(chance, _)| chance > 0.0)
            .map(|(chance, hit)| self.settle(layout, hit, chance))
    }

    fn settle(&self, layout: &Layout, hit: Move, chance: f64) -> (TurnOutcome, Layout) {
        let (mut next, mut outcome) =
            (layout.clone(), TurnOutcome { chance, scored: None, grown: 0 });
        let mut scared = None;
        if let Some(hole) = hit
            && let Some(mole) = &mut next[hole]
        {
            mole.hit_points = mole.hit_points.saturating_sub(self.damage);
            if mole.hit_points == 0 {
                outcome.scored = Some(mole.class);
                scared = self.class(*mole).scares.then(|| beside(hole, self.holes));
            }
        }
        for hole in scared.into_iter().flatten() {
            next[hole] = next[hole].map(|mole| StandingMole { turns: 1, ..mole });
        }
        for hole in &mut next {
            let Some(mole) = hole else { continue };
            mole.turns -= 1;
            if mole.turns == 0 || mole.hit_points == 0 {
                let class = self.class(*mole);
                if let Some(grower) = class.grower
                    && mole.hit_points == class.kind.hit_points()
                {
                    outcome.grown |= 1 << grower;
                }
                *hole = None;
            }
        }
        (outcome, next)
    }

    /// The one layout that stands for all the layouts that play like `layout`: the least of its
    /// rotations and reflections, or its sorted form if places don't matter.
    pub fn canonical(&self, mut layout: Layout) -> Layout {
        if !self.places_matter {
            layout.sort_unstable();
            return layout;
        }
        let mut least = layout.clone();
        for _ in 0..2 {
            for _ in 0..self.holes {
                layout.rotate_left(1);
                if layout < least {
                    least.copy_from_slice(&layout);
                }
            }
            layout.reverse();
        }
        least
    }

    /// What each class is worth after each grower has grown `gains` times.
    pub fn worths(&self, gains: &[usize]) -> Vec<f64> {
        let gained =
            |class: &Class| class.grower.map_or(0, |grower| gains[grower] as i64 * class.step);
        self.classes.iter().map(|class| (class.kind.points() + gained(class)) as f64).collect()
    }

    /// The layout of a real board, and how often each grower on it has grown.
    pub fn translate(&self, board: &Board) -> (Layout, Vec<usize>) {
        let mut unseen: Vec<_> = self.classes.iter().map(|class| class.count).collect();
        let mut gains = vec![0; self.growers];
        let mut classify = |mole: &MoleView| {
            let fits =
                |&i: &usize| unseen[i] > 0 && self.classes[i].kind.name() == mole.kind.name();
            let index = (0..unseen.len()).find(fits).expect("the board is of this game");
            unseen[index] -= 1;
            if let Class { grower: Some(grower), kind, step, .. } = &self.classes[index] {
                gains[*grower] = ((mole.points - kind.points()) / step) as usize;
            }
            StandingMole {
                class: index as u16,
                hit_points: mole.hit_points,
                turns: mole.turns_left,
            }
        };
        let layout = board.holes.iter().map(|hole| hole.as_ref().map(&mut classify)).collect();
        board.hidden.iter().for_each(|mole| _ = classify(mole));
        (layout, gains)
    }

    fn class(&self, mole: StandingMole) -> &Class {
        &self.classes[usize::from(mole.class)]
    }
}
