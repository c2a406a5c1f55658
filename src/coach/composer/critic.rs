//! Judges how far a board is from being a puzzle.

use std::path::Path;

use textwrap::{Options, WordSeparator, WrapAlgorithm};

use super::{
    draft::{Draft, has_trick},
    requirements::Requirements,
};
use crate::{
    Catalogue, Game, WhacAMoleModel,
    coach::{
        budget::{Budget, Work},
        position::Position,
        search::Search,
    },
    files::{built_in::RANDOM_PUZZLE, file},
    game::{Definition, Move, Seed, turn},
};

/// The work of writing and reading a game file.
const FILE_WORK: Work = 4_000;
/// The share of the remaining budget that one search may take.
const SEARCH_SHARE: f64 = 0.01;
/// The rows that the legend has in a window of 80x24, and the columns of a rule in it.
const LEGEND_ROWS: usize = 14;
const RULE_COLUMNS: usize = 21;

pub struct Critic<'a> {
    pub requirements: Requirements,
    pub catalogue: &'a Catalogue,
    pub budget: Budget<'a>,
}

pub struct Critique {
    /// The board, with its highest possible score as its goal.
    pub draft: Draft,
    pub flaws: Flaws,
    /// The hole of a mole that makes no difference to the solution, if there is one.
    pub idle_hole: Option<usize>,
}

/// What keeps a board from being a puzzle. Of two values, the lesser belongs to the better board.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flaws {
    /// A count of further solutions, unused turns, surplus waits, and a win by greed.
    of_the_solution: u64,
    /// A count of idle moles and missing tricks. Each takes a search to find, so these flaws are
    /// looked for last.
    of_the_moles: usize,
}

impl Flaws {
    pub fn are_none(self) -> bool {
        self == Self::default()
    }
}

impl Critic<'_> {
    /// Finds the flaws of `draft`. Returns `None` for a board that is of no use, or that has more
    /// flaws than `to_match`.
    pub fn judge(&mut self, draft: Draft, to_match: Option<Flaws>) -> Option<Critique> {
        let is_worse = |flaws| to_match.is_some_and(|to_match| flaws > to_match);
        let game = self.read(&draft).filter(fits_the_legend)?.into();
        let peak = self.search(&game)?.peak().filter(|peak| peak.points > 0)?;
        let (draft, line) = (Draft { goal: Some(peak.points), ..draft }, &peak.first_line);

        let unused_turns = (self.requirements.turns as usize).saturating_sub(line.len());
        let waits = line.iter().filter(|swing| swing.is_none()).count();
        let dullness = unused_turns + waits.saturating_sub(self.requirements.most_waits());
        let mut flaws = Flaws {
            of_the_solution: u64::from(peak.lines.ilog2()) + dullness as u64,
            of_the_moles: 0,
        };
        if flaws.are_none() && self.falls_to_greed(&draft, line)? {
            flaws.of_the_solution += 1;
        }
        if !flaws.are_none() {
            return (!is_worse(flaws)).then_some(Critique { draft, flaws, idle_hole: None });
        }

        let tricky = Vec::from_iter(draft.kinds().into_iter().filter(|kind| has_trick(kind)));
        let mut tricks = tricky.len();
        for kind in tricky {
            flaws.of_the_moles = self.requirements.tricks.saturating_sub(tricks);
            if is_worse(flaws) {
                return None;
            }
            tricks -= usize::from(!self.has_other_solutions(&draft.without_trick(kind), line));
        }
        flaws.of_the_moles = self.requirements.tricks.saturating_sub(tricks);
        let mut idle_hole = None;
        for hole in 0..draft.holes.len() {
            if !is_worse(flaws) && !self.has_other_solutions(&draft.without_mole(hole), line) {
                (flaws.of_the_moles, idle_hole) = (flaws.of_the_moles + 1, Some(hole));
            }
        }
        (!is_worse(flaws)).then_some(Critique { draft, flaws, idle_hole })
    }

    /// Whether it is proven that `line` is not the one solution of `draft`.
    fn has_other_solutions(&mut self, draft: &Draft, line: &[Move]) -> bool {
        let Some(game) = self.read(draft).map(Game::from) else { return false };
        // One game is often enough to tell, and spares the search.
        self.winning_turn(&game, line, |_, _| ()) != Some(line.len() as u64)
            || self.search(&game).is_some_and(|search| search.line_count().won > 1)
    }

    /// Whether a greedy player may play `solution`. No other line wins, so that is the only way
    /// for greed to win.
    fn falls_to_greed(&mut self, draft: &Draft, solution: &[Move]) -> Option<bool> {
        let (game, requirements, mut is_greedy) =
            (self.read(draft)?.into(), self.requirements, true);
        self.winning_turn(&game, solution, |position, swing| {
            is_greedy &= match requirements.may_hinge_on_a_tie {
                true => position.obvious_move() == swing,
                false => position.may_be_greedy(swing),
            };
        });
        Some(is_greedy)
    }

    /// The turn on which `line` wins, if it does. `watch` sees each position and its move.
    fn winning_turn(
        &mut self,
        game: &Game,
        line: &[Move],
        mut watch: impl FnMut(&Position, Move),
    ) -> Option<u64> {
        let (mut model, mut moves) = (game.start(Seed(0).rng()).ok()?, line.iter().copied());
        while !model.is_game_over() {
            let swing = moves.next().flatten();
            let choose = |model: &WhacAMoleModel| {
                watch(&Position::new(model, &[]), swing);
                Ok(swing)
            };
            turn::play(&mut model, choose, turn::unwatched).ok()?;
        }
        self.budget.spend(model.work());
        let result = game.result(&model.board());
        result.won?.then_some(result.turns)
    }

    fn search(&mut self, game: &Game) -> Option<Search> {
        self.budget.with_share(SEARCH_SHARE, |budget| Search::of(game, budget))
    }

    fn read(&mut self, draft: &Draft) -> Option<Definition> {
        self.budget.spend(FILE_WORK);
        file::parse_text(Path::new(RANDOM_PUZZLE), &draft.to_string(), self.catalogue).ok()
    }
}

/// Whether the full screen can show every rule beside the board.
fn fits_the_legend(game: &Definition) -> bool {
    let rules = game.kinds_in_play().flat_map(|kind| kind.descriptions());
    let rule_rows: usize = rules.map(|rule| rows_of(&rule)).sum();
    game.kinds_in_play().count() + rule_rows <= LEGEND_ROWS
}

/// The rows that `rule` takes in the legend. The way of wrapping is spelt out, because textwrap's
/// default depends on the features that other crates turn on, and a seed's puzzle must not.
fn rows_of(rule: &str) -> usize {
    let options = Options::new(RULE_COLUMNS).wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::wrap(rule, options.word_separator(WordSeparator::AsciiSpace)).len()
}

#[cfg(test)]
mod tests {
    use super::rows_of;

    #[test]
    fn a_rule_fills_each_row_in_turn_and_breaks_only_at_spaces() {
        assert_eq!(rows_of("aaaaaaaaaa bbbbbbbbbb c"), 2);
        // Unicode's rules for breaking lines would break after the slash, and need two rows.
        assert_eq!(rows_of("aaaaaaaaaaaa bbbbbb/cccccc dddddddddddd"), 3);
    }
}
