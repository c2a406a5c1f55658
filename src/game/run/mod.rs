//! A run: rounds with rising goals, and between them a choice that changes the ring.
//!
//! Each round is an ordinary game, so the model knows nothing of runs. A [`Run`] plays no turn
//! itself: it gives out a [`Round`], and is told how that ended.

mod luck;
mod round;
mod rules;

use super::{Definition, Game, GameResult, Move, Seed};
use crate::{Board, Kind, abilities::Perk};
use round::Kit;
pub use {
    round::Round,
    rules::{BOSS_EVERY, Piece, RunRules},
};

/// How many offers a choice has, if there are that many left.
const OFFERS: usize = 3;

/// An answer to a [`Choice`]: the number of an option, or `None` to pass.
pub type Pick = Option<usize>;

#[derive(Clone, Debug)]
pub struct Run {
    /// The whole file.
    pub game: Game,
    pub seed: Seed,
    pub played: Vec<PlayedRound>,
    kit: Kit,
    stage: Stage,
}

/// What a run awaits.
#[derive(Clone, Debug)]
pub enum Stage {
    Round,
    Choice(Choice),
    Over,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub options: Vec<Piece>,
    /// Set once a kind has been picked. The options are then the kinds that could make room for it.
    pub newcomer: Option<Kind>,
}

/// A round that has ended, and the choice after it as far as it has been made.
#[derive(Clone, Debug)]
pub struct PlayedRound {
    pub round: Round,
    pub moves: Vec<Move>,
    pub result: GameResult,
    pub offers: Vec<Piece>,
    pub picks: Vec<Pick>,
    pub taken: Option<Piece>,
    pub given_up: Option<Kind>,
    /// As it was before the choice.
    kit: Kit,
}

impl Run {
    /// The run before its first round, if `game` is one.
    pub fn new(game: &Game, seed: Seed) -> Option<Self> {
        let file = game.definition().filter(|_| game.is_run())?;
        let perks = file.perks.iter().map(|entry| entry.perk.name());
        let always_on = perks.filter(|&perk| !file.is_newcomer(perk));
        let kit = Kit {
            moles: file.roster().map(|(kind, count)| (kind.name().into(), count)).collect(),
            perks: always_on.map(String::from).collect(),
            counters: Default::default(),
            carried_turns: 0,
        };
        Some(Self { game: game.clone(), seed, played: Vec::new(), kit, stage: Stage::Round })
    }

    pub fn definition(&self) -> &Definition {
        self.game.definition().expect("a run has a definition")
    }

    pub fn rules(&self) -> &RunRules {
        self.definition().run.as_ref().expect("a run has the rules of one")
    }

    pub fn goals(&self) -> &[u32] {
        &self.rules().goals
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn choice(&self) -> Option<&Choice> {
        if let Stage::Choice(choice) = &self.stage { Some(choice) } else { None }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over)
    }

    /// The player's own moles, with no boss among them.
    pub fn ring(&self) -> Vec<(&Kind, usize)> {
        let kinds = &self.definition().kinds;
        self.kit.moles.iter().map(|(name, &count)| (&kinds[name].kind, count)).collect()
    }

    /// The player's own perks, with no boss among them.
    pub fn perks(&self) -> Vec<&Perk> {
        let all = self.definition().perks.iter().map(|entry| &entry.perk);
        all.filter(|perk| self.kit.perks.contains(perk.name())).collect()
    }

    /// The round under way. At a choice it is the next as things stand, and at the end the last.
    pub fn round(&self) -> Round {
        if let (Stage::Over, Some(last)) = (&self.stage, self.played.last()) {
            return last.round.clone();
        }
        let (number, file, mut kit) = (self.played.len() + 1, self.definition(), self.kit.clone());
        let (goal, boss) = (self.goals()[number - 1], self.boss_of(number));
        let turns = file.end.turns.unwrap_or_default() + kit.carried_turns;
        boss.iter().for_each(|boss| kit.add(boss));
        Round {
            number,
            rounds: self.goals().len(),
            goal,
            turns,
            carried_turns: kit.carried_turns,
            boss,
            game: kit.game(file, goal, turns).into(),
            seed: luck::dice(self.seed, number),
            whole: self.game.clone(),
        }
    }

    /// The round under way, or else the one that has just ended.
    pub fn latest_round(&self) -> Round {
        match (&self.stage, self.played.last()) {
            (Stage::Choice(_), Some(last)) => last.round.clone(),
            _ => self.round(),
        }
    }

    /// The first boss that has yet to be beaten, with the number of its round.
    pub fn boss_to_come(&self) -> Option<(usize, Piece)> {
        let mut rounds = (self.played.len() + 1..=self.goals().len()).filter(|_| !self.is_over());
        rounds.find_map(|number| Some((number, self.boss_of(number)?)))
    }

    fn boss_of(&self, number: usize) -> Option<Piece> {
        luck::boss(self.rules(), self.seed, number).map(|name| self.definition().piece(name))
    }

    /// Takes in the end of `round`, the one under way, which `moves` have brought to `board`.
    pub fn finish_round(&mut self, round: Round, moves: &[Move], board: &Board) {
        let (result, rules) = (round.game.result(board), self.rules());
        let kept = board.counters().filter(|&(name, _)| rules.kept.contains(name));
        let kept = Vec::from_iter(kept.map(|(name, number)| (name.to_owned(), number)));
        let spare_turns = board.turn_limit.unwrap_or_default().saturating_sub(result.turns);
        self.kit.carried_turns = spare_turns.min(rules.carry_turns.into()) as u32;
        self.kit.counters.extend(kept);

        let goes_on = result.won == Some(true) && round.number < round.rounds;
        let offers = if goes_on { self.offers_after(round.number) } else { Vec::new() };
        self.stage = match goes_on {
            false => Stage::Over,
            true if offers.is_empty() => Stage::Round,
            true => Stage::Choice(Choice { options: offers.clone(), newcomer: None }),
        };
        self.played.push(PlayedRound {
            round,
            moves: moves.into(),
            result,
            offers,
            picks: Vec::new(),
            taken: None,
            given_up: None,
            kit: self.kit.clone(),
        });
    }

    fn offers_after(&self, number: usize) -> Vec<Piece> {
        let names = luck::offers(self.rules(), self.seed, number).into_iter();
        let open = names.filter(|&name| !self.kit.perks.contains(name));
        open.take(OFFERS).map(|name| self.definition().piece(name)).collect()
    }

    /// Answers the choice at hand, or says why `pick` is no answer. To pass on giving up a mole is
    /// to pass on the offer too.
    pub fn choose(&mut self, pick: Pick) -> Result<(), String> {
        let Choice { options, newcomer } = self.choice().ok_or("there is no choice to make now")?;
        let missing =
            |number| format!("there is no option {number}: choose from 0 to {}", options.len() - 1);
        let picked = pick.map(|number| options.get(number).ok_or_else(|| missing(number)));
        self.stage = match (picked.transpose()?.cloned(), newcomer.clone()) {
            (None, _) => Stage::Round,
            (Some(Piece::Kind(kind)), None) => {
                let ring = self.ring().into_iter().map(|(kind, _)| Piece::Kind(kind.clone()));
                Stage::Choice(Choice { options: ring.collect(), newcomer: Some(kind) })
            }
            (Some(Piece::Kind(old)), Some(new)) => self.take(Piece::Kind(new), Some(old)),
            (Some(perk), _) => self.take(perk, None),
        };
        self.last_played().picks.push(pick);
        Ok(())
    }

    fn take(&mut self, piece: Piece, given_up: Option<Kind>) -> Stage {
        self.kit.add(&piece);
        given_up.iter().for_each(|kind| self.kit.remove_mole(kind.name()));
        let played = self.last_played();
        (played.taken, played.given_up) = (Some(piece), given_up);
        Stage::Round
    }

    fn last_played(&mut self) -> &mut PlayedRound {
        self.played.last_mut().expect("a choice follows a round")
    }

    /// The run as it was when the offers after round `number` were made, if there were any.
    pub fn at_offers_after(&self, number: usize) -> Option<Self> {
        let mut played = self.played.get(..number)?.to_vec();
        let last = played.last_mut().filter(|last| !last.offers.is_empty())?;
        (last.picks, last.taken, last.given_up) = (Vec::new(), None, None);
        let stage = Stage::Choice(Choice { options: last.offers.clone(), newcomer: None });
        Some(Self {
            game: self.game.clone(),
            seed: self.seed,
            kit: last.kit.clone(),
            played,
            stage,
        })
    }

    /// The totals of the rounds that have ended.
    pub fn result(&self) -> GameResult {
        let results = || self.played.iter().map(|played| played.result);
        let cleared = results().filter(|result| result.won == Some(true)).count();
        GameResult {
            points: results().map(|result| result.points).fold(0, i64::saturating_add),
            turns: results().map(|result| result.turns).sum(),
            knockouts: results().map(|result| result.knockouts).sum(),
            won: Some(cleared == self.goals().len()),
            rounds: Some(cleared),
        }
    }
}
