//! The coach as a whole. Most tests give it a small part of its budget, which is enough for small
//! games. The benchmark measures it at full strength, and `measurements` has the long checks.

mod exactness;
mod hints;
mod measurements;
mod proofs;
mod puzzles;
mod reviews;
mod small_games;
mod strength;

use super::{Coach, Hint, Position, Report, Review, Simulation, Strong};
use crate::{
    Game, WhacAMoleModel,
    files::{file, for_test},
    game::{Move, Seed, turn},
    tests::generated,
};

/// Three losses plant a tree. Its best simple plan averages about 28, and greed 17.
const ORCHARD: &str = "moles = { simple = 5, seed = 1 }
    kinds.seed = { points = -1, abilities = [{ when = 'knocked_out', do = 'become', into = 'sprout' }] }
    kinds.sprout = { points = -1, abilities = [{ when = 'knocked_out', do = 'become', into = 'sapling' }] }
    kinds.sapling = { points = -1, abilities = [{ when = 'knocked_out', do = 'become', into = 'tree' }] }
    kinds.tree.points = 10";

/// A built-in game by its name, or else the game with this text.
fn game(source: &str) -> Game {
    for_test(source).into()
}

/// The text of the generated game of `seed`.
fn generated_game(seed: u64) -> String {
    let is_valid =
        |text: &str| file::parse_text("Test".as_ref(), text, &Default::default()).is_ok();
    generated::game(seed, is_valid)
}

fn simulate(game: &Game, bot: &dyn super::Bot, games: u64) -> Report {
    Simulation::new(game).games(games).seed(1).run(bot).unwrap()
}

/// A game that is played move by move, with a coach at hand.
struct Table {
    coach: Coach,
    seed: Seed,
    model: WhacAMoleModel,
    moves: Vec<Move>,
}

impl Table {
    /// A new game that awaits its first move.
    fn new(game: &Game, coach: &Coach, seed: u64) -> Self {
        let mut model = game.start(Seed(seed).rng()).unwrap();
        model.start_turn().unwrap();
        Self { coach: coach.clone(), seed: Seed(seed), model, moves: Vec::new() }
    }

    fn of(source: &str, effort: f64) -> Self {
        let game = game(source);
        Self::new(&game, &Coach::with_effort(&game, effort), 1)
    }

    fn play(&mut self, swing: Move) -> &mut Self {
        turn::close(&mut self.model, swing, turn::unwatched).unwrap();
        self.moves.push(swing);
        if !self.model.is_game_over() {
            self.model.start_turn().unwrap();
        }
        self
    }

    fn wait(&mut self, turns: usize) -> &mut Self {
        (0..turns).fold(self, |table, _| table.play(None))
    }

    fn play_out(&mut self, mut choose: impl FnMut(&Self) -> Move) -> &mut Self {
        while !self.model.is_game_over() {
            let swing = choose(self);
            self.play(swing);
        }
        self
    }

    fn position(&self) -> Position<'_> {
        Position::new(&self.model, &self.moves)
    }

    fn hint(&self) -> Hint {
        self.coach.hint(&self.model.save(), &self.moves, &|| true).unwrap()
    }

    fn review(&self) -> Review {
        self.coach.review(self.seed, &self.moves, &|| true).unwrap()
    }
}
