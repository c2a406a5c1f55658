//! Trying a move on the real systems, in a world of its own.

use bevy_ecs::prelude::*;
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{Call, Engine, Saved};
use crate::{
    events::{KnockedOut, Wounded},
    model::{
        components::MoleState,
        error::ModelError,
        kind::Kind,
        observe::{board::Board, event::EventAt, journal::Journal},
        resources::{Dice, Path, Score, Turn},
        ring::Ring,
    },
};

/// One way that a turn can end. See [`what_if`](crate::WhacAMoleModel::what_if).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// How likely it is. The chances of a move's outcomes add up to 1.
    ///
    /// It is exact for a move's first 8 [`Dice::roll`]s, unless a huge ring makes that too slow. For
    /// other draws it comes from samples.
    pub chance: f64,
    /// What the swing itself adds to the score.
    pub swing_points: i64,
    /// What the swing itself does.
    pub swing_events: Vec<EventAt>,
    /// What happens after that, as the turn finishes.
    pub later_events: Vec<EventAt>,
    /// The game when the turn has finished.
    pub board: Board,
    /// Whether the swing, and the rest of the turn, drew from the generator.
    pub(crate) drew: [bool; 2],
    /// Whether the swing had a roll that could fall either way.
    pub(crate) swing_rolled: bool,
    /// Whether it wounded or knocked out the mole that it was aimed at, wherever that had gone.
    pub(crate) swing_hurt: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// For a bot: no events, and samples only where they are seen to matter.
    Quick,
    Full,
}

impl Effort {
    /// The rolls of a move that are gone through both ways.
    fn rolls(self) -> usize {
        if self == Self::Full { 8 } else { 3 }
    }

    /// The samples to take where the generator or the hidden moles matter.
    fn samples(self) -> usize {
        if self == Self::Full { 256 } else { 4 }
    }
}

/// The work after which a move is sampled no further. It is reached only on large rings.
const MOST_WORK: u64 = 400_000;
/// The work after which going through the rolls is given up, and they are sampled instead.
const MOST_WORK_ON_ROLLS: u64 = 3 * MOST_WORK;

pub struct Sandbox {
    engine: Engine,
    position: Saved,
    /// The holes of the hidden moles.
    holes: Vec<usize>,
    /// Those moles, in an order that does not depend on their holes.
    hidden: Vec<Entity>,
    /// Whether any two of them might play differently.
    hidden_differ: bool,
    /// Chance for the trials. It is seeded by the turn and the score, which the player knows.
    rng: ChaCha8Rng,
}

impl Sandbox {
    pub(in crate::model) fn new(game: &Engine) -> Self {
        let (engine, position, rng) = (game.twin(), game.save(), Dice::default().rng);
        Self { engine, position, holes: Vec::new(), hidden: Vec::new(), hidden_differ: false, rng }
    }

    pub(in crate::model) fn load(&mut self, game: &Engine) {
        self.position = game.save();
        let moles =
            game.ring().iter().enumerate().map(|(hole, &mole)| (hole, mole, game.view(mole)));
        let mut hidden: Vec<_> =
            moles.filter(|(.., view)| view.state == MoleState::Inactive).collect();
        self.holes = hidden.iter().map(|&(hole, ..)| hole).collect();
        hidden.sort_unstable_by(|a, b| (a.2.sort_key(), a.1).cmp(&(b.2.sort_key(), b.1)));
        self.hidden = hidden.iter().map(|&(_, mole, _)| mole).collect();
        self.hidden_differ = hidden
            .array_windows()
            .any(|[a, b]| self.position.has_foreign_hooks() || a.2.looks() != b.2.looks());

        self.rng = ChaCha8Rng::seed_from_u64(game.world.resource::<Turn>().get());
        self.rng.set_stream(game.world.resource::<Score>().get().cast_unsigned());
        self.hidden.shuffle(&mut self.rng);
    }

    pub fn work(&self) -> u64 {
        self.engine.work
    }

    /// The ways that `swing` can turn out. Every move meets the same samples.
    pub fn try_move(
        &mut self,
        swing: Option<usize>,
        effort: Effort,
    ) -> Result<Vec<Outcome>, ModelError> {
        self.try_with_rolls(swing, effort, effort.rolls())
    }

    fn try_with_rolls(
        &mut self,
        swing: Option<usize>,
        effort: Effort,
        most_rolls: usize,
    ) -> Result<Vec<Outcome>, ModelError> {
        let start = self.work();
        let (mut rng, mut hidden) = (self.rng.clone(), self.hidden.clone());
        // In one round, each hidden mole has been in each empty hole once.
        let round = hidden.len().max(1);
        let mut wanted = if effort == Effort::Full && self.hidden_differ { round } else { 1 };
        let (mut outcomes, mut taken) = (Vec::<Outcome>::new(), 0);
        while taken < wanted && self.work() - start < MOST_WORK {
            let known = outcomes.len();
            let mut needs_samples = false;
            // Each path meets the same draws, or the rolls that it has fixed might never come.
            let (mut path, draws) = (Some(Path::new(most_rolls)), rng.clone());
            while let Some(rolls) = path {
                if self.work() - start > MOST_WORK_ON_ROLLS {
                    return self.try_with_rolls(swing, effort, 0);
                }
                self.set_up(&hidden, &draws, rolls);
                let (outcome, has_pop_ups) = self.play(swing, effort)?;
                needs_samples |= outcome.drew != [false; 2] || has_pop_ups && self.hidden_differ;
                let mut dice = self.engine.world.resource_mut::<Dice>();
                path = dice.path.take().and_then(Path::next);
                if dice.rng.get_word_pos() > rng.get_word_pos() {
                    rng = dice.rng.clone();
                }
                match outcomes.iter_mut().find(|other| effort == Effort::Full && other.is(&outcome))
                {
                    Some(same) => same.chance += outcome.chance,
                    None => outcomes.push(outcome),
                }
            }
            if needs_samples || taken > 0 && outcomes.len() > known {
                wanted = effort.samples().next_multiple_of(round).min(2 * effort.samples());
            }
            taken += 1;
            if taken % round == 0 && taken < wanted {
                hidden.shuffle(&mut rng);
            } else if taken < wanted {
                hidden.rotate_left(1);
            }
        }
        outcomes.iter_mut().for_each(|outcome| outcome.chance /= taken as f64);
        Ok(outcomes)
    }

    /// Goes to the position, and replaces all that the player can't know of it.
    fn set_up(&mut self, hidden: &[Entity], rng: &ChaCha8Rng, rolls: Path) {
        self.engine.restore(&self.position);
        let mut ring = self.engine.world.resource_mut::<Ring>();
        self.holes.iter().zip(hidden).for_each(|(&hole, &mole)| ring.seat(hole, mole));
        *self.engine.world.resource_mut() = Dice { path: Some(rolls), ..Dice::new(rng.clone()) };
    }

    /// Plays the rest of the turn, and says whether any mole came up in it.
    fn play(
        &mut self,
        swing: Option<usize>,
        effort: Effort,
    ) -> Result<(Outcome, bool), ModelError> {
        let engine = &mut self.engine;
        let swing = swing.map(|hole| engine.mole_at(hole)).transpose()?;
        let mut has_pop_ups = false;
        let mut step = |engine: &mut Engine, call: Option<Call>| -> Result<_, ModelError> {
            let Some(call) = call else { return Ok(Default::default()) };
            let figures = |world: &World| {
                (world.resource::<Score>().get(), world.resource::<Dice>().rng.get_word_pos())
            };
            let before = figures(&engine.world);
            engine.call(call)?;
            let after = figures(&engine.world);
            has_pop_ups |= engine.world.resource::<Journal>().has_pop_ups();
            let events = (effort == Effort::Full).then(|| Journal::read(&engine.world));
            Ok((events.unwrap_or_default(), after.0.saturating_sub(before.0), after.1 != before.1))
        };
        let (swing_events, swing_points, swing_drew) = step(engine, swing.map(Call::Swing))?;
        let path = engine.world.resource::<Dice>().path.as_ref();
        let swing_rolled = path.is_some_and(Path::has_rolled);
        let (later_events, _, later_drew) = step(engine, Some(Call::Finish))?;
        let is_harm = |event: &EventAt| {
            event.get::<Wounded>().is_some() || event.get::<KnockedOut>().is_some()
        };
        let outcome = Outcome {
            swing_hurt: swing_events.iter().any(|event| event.mole == swing && is_harm(event)),
            chance: engine.world.resource::<Dice>().path.as_ref().map_or(1.0, Path::chance),
            swing_points,
            swing_events,
            later_events,
            board: engine.board(),
            drew: [swing_drew, later_drew],
            swing_rolled,
        };
        Ok((outcome, has_pop_ups))
    }
}

impl Outcome {
    /// Whether a player could not tell the swings apart.
    pub(crate) fn has_same_swing(&self, other: &Self) -> bool {
        self.swing_points == other.swing_points
            && look_alike(&self.swing_events, &other.swing_events)
    }

    fn is(&self, other: &Self) -> bool {
        self.board.looks_like(&other.board)
            && self.has_same_swing(other)
            && look_alike(&self.later_events, &other.later_events)
    }
}

/// Secret events come in the order of secret holes, so they are left to the board to tell apart.
fn look_alike(one: &[EventAt], other: &[EventAt]) -> bool {
    fn seen(event: &EventAt) -> Option<(&EventAt, Option<&str>)> {
        (!event.is_secret()).then(|| (event, event.kind().map(Kind::name)))
    }
    one.len() == other.len() && one.iter().filter_map(seen).eq(other.iter().filter_map(seen))
}
