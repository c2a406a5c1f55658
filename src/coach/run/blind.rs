//! Whether a build plays itself: the last round, played by repeating keys without looking.

use crate::{
    ModelError,
    game::{Kit, Move, Pool, Round, turn},
};

/// The games with which each pattern of keys is tried at first. Each heat has twice as many.
const FIRST_GAMES: u64 = 2;
/// On a larger ring only the first holes are tried, since the pairs would be too many.
const MOST_HOLES: usize = 16;
/// The fresh games that give the best pattern its chance.
const FINAL_GAMES: u64 = 40;

/// A winning build that clears the last round at least half of the time, played blind.
#[derive(Clone, Debug)]
pub struct BlindWin {
    pub kit: Kit,
    /// The one or two moves that are repeated.
    pub keys: Vec<Move>,
    /// The share of games that they clear.
    pub chance: f64,
}

impl BlindWin {
    /// Tries waiting, every single hole and every pair of moves in `round`, with fresh dice.
    pub(super) fn of(round: &Round) -> Result<Option<Self>, ModelError> {
        let mut pool = Pool::new(&round.game());
        let mut points_of = |keys: &[Move], game: u64| {
            let model = pool.start(round.seed.stream(game + 2))?;
            for &swing in keys.iter().cycle() {
                if model.is_game_over() {
                    break;
                }
                turn::repeat(model, swing)?;
            }
            Ok::<_, ModelError>(model.total_points().min(round.goal))
        };

        let holes = round.lineup().len().min(MOST_HOLES);
        let moves = Vec::from_iter([None].into_iter().chain((0..holes).map(Some)));
        let singles = moves.iter().map(|&only| vec![only]);
        let pairs = moves.iter().flat_map(|&one| moves.iter().map(move |&other| vec![one, other]));
        let patterns = singles.chain(pairs.filter(|pair| pair[0] != pair[1]));
        let mut field = Vec::from_iter(patterns.map(|keys| (keys, 0.0)));
        let mut games = FIRST_GAMES;
        while field.len() > 1 {
            for (keys, sum) in &mut field {
                for game in FINAL_GAMES + games..FINAL_GAMES + 2 * games {
                    *sum += points_of(keys, game)? as f64;
                }
            }
            field.sort_by(|a, b| b.1.total_cmp(&a.1));
            field.truncate(field.len().div_ceil(3));
            games *= 2;
        }

        let (keys, mut cleared) = (field.swap_remove(0).0, 0);
        for game in 0..FINAL_GAMES {
            cleared += u32::from(points_of(&keys, game)? == round.goal);
        }
        let chance = f64::from(cleared) / FINAL_GAMES as f64;
        Ok((chance >= 0.5).then(|| Self { kit: round.kit.clone(), keys, chance }))
    }
}
