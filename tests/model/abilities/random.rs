//! What holds for any abilities at all.

use proptest::{collection::vec, option, prelude::*, sample::select};

use super::*;
use crate::{rosters::rng, seeded};

const NAMES: &[&str] = &["a", "b", "c"];

fn effect() -> impl Strategy<Value = Effect> {
    (0..16, 1..4u32, -3..4i32, select(NAMES)).prop_map(
        |(effect, size, signed, name)| match effect {
            0 => Score(signed.into()),
            1 => Block,
            2 => Worth(signed.into()),
            3 => Bonus(signed.into()),
            4 => Heal(size),
            5 => Stay(signed),
            6 => Move(size as usize),
            7 => Hop,
            8 => Become(Kind::new(name)),
            9 | 10 => Hide,
            11 | 12 => PopUp,
            _ => Hit(Damage(size)),
        },
    )
}

fn condition() -> impl Strategy<Value = Condition> {
    use Condition::*;
    select(vec![FirstTurn, LastTurn, Unhurt, Standing("a".into()), Beside("b".into())])
}

fn target() -> impl Strategy<Value = Target> {
    use Target::*;
    select(vec![Itself, Itself, Neighbours, Next, Previous, Opposite, Others, Random])
}

prop_compose! {
    fn ability()(
        when in select(super::triggers::ALL.to_vec()),
        effect in effect(),
        to in target(),
        kind in option::weighted(0.15, select(NAMES)),
        only_if in option::weighted(0.15, condition()),
        unless in option::weighted(0.15, condition()),
        chance in option::weighted(0.1, select(vec![0.3, 0.5])),
        times in option::weighted(0.2, 1..3u32),
    ) -> Ability {
        let has_target = !matches!(effect, Score(_) | Block);
        let mut ability = on(when, effect).chance(chance.unwrap_or(1.0));
        if has_target {
            ability = kind.into_iter().fold(ability.to(to), Ability::of_kind);
        }
        ability = only_if.into_iter().fold(ability, Ability::only_if);
        ability = unless.into_iter().fold(ability, Ability::unless);
        times.into_iter().fold(ability, Ability::times)
    }
}

/// A kind's hit points, turns, behaviour and abilities.
type Recipe = (u32, u32, u8, Vec<Ability>);

fn kind(name: &str, (hit_points, turns, behaviour, abilities): &Recipe) -> Kind {
    let kind = Kind::new(name).with_hit_points(*hit_points).with_active_turns(*turns);
    let kind = match behaviour {
        0 => kind.with(Armoured::default()),
        1 => kind.with(Explosive),
        2 => kind.with(Guardian),
        3 => kind.with(Lucky::default()),
        4 => kind.with(Rich::default()),
        5 => kind.with(Scaredy),
        _ => kind,
    };
    abilities.iter().cloned().fold(kind, Kind::with_ability)
}

fn recipes() -> impl Strategy<Value = Vec<Recipe>> {
    vec((1..4u32, 1..4u32, 0..9u8, vec(ability(), 0..=8)), NAMES.len())
}

fn game(recipes: &[Recipe], holes: usize, seed: u64) -> WhacAMoleModel {
    let kinds = NAMES.iter().zip(recipes).map(|(name, recipe)| kind(name, recipe));
    let end = SimpleGameOverCondition::new(99);
    WhacAMoleModel::new(kinds.cycle().take(holes), rng(seed), Damage(1), SimpleMolePopupPlan, end)
        .unwrap()
}

/// Mostly a mole that is up, since that is where things happen.
fn some_move(model: &WhacAMoleModel, rng: &mut ChaCha8Rng) -> Option<usize> {
    let up: Vec<_> = model.board().up().map(|(hole, _)| hole).collect();
    up.get(rng.random_range(0..=up.len())).copied()
}

/// All that a player sees of a board.
fn sight(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
    let look = |mole: &MoleView| (mole.kind.to_string(), mole.points);
    let up = board.up().map(|(hole, mole)| (hole, look(mole), mole.hit_points, mole.turns_left));
    (board.points, Vec::from_iter(up), Vec::from_iter(board.hidden.iter().map(look)))
}

proptest! {
    #![proptest_config(seeded::cases(600))]

    #[test]
    fn every_turn_ends_and_leaves_no_mole_hit(recipes in recipes(), holes in 3..10usize, seed: u64) {
        let (mut model, mut moves) = (game(&recipes, holes, seed), rng(seed));
        for _ in 0..25 {
            model.start_turn().unwrap();
            if let Some(hole) = some_move(&model, &mut moves) {
                model.process_hit(hole).unwrap();
            }
            model.finish_turn().unwrap();
            for (_, mole) in model.board().up() {
                assert!(mole.state == MoleState::Active && !mole.is_knocked_out, "{mole:?}");
                assert!(mole.hit_points > 0 && mole.turns_left > 0, "{mole:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded::cases(100))]

    /// On a small ring, where the samples of who is hidden where leave none out.
    #[test]
    fn what_happens_is_an_outcome_of_the_what_if(recipes in recipes(), holes in 3..5usize, seed: u64) {
        let (mut model, mut moves) = (game(&recipes, holes, seed), rng(seed));
        for _ in 0..8 {
            model.start_turn().unwrap();
            let swing = some_move(&model, &mut moves);
            let (outcomes, before) = (model.what_if(swing).unwrap(), model.total_points());
            let all: f64 = outcomes.iter().map(|outcome| outcome.chance).sum();
            approx::assert_abs_diff_eq!(all, 1.0, epsilon = 1e-9);

            swing.into_iter().for_each(|hole| model.process_hit(hole).unwrap());
            let swing_points = model.total_points() - before;
            model.finish_turn().unwrap();
            let real = (swing_points, sight(&model.board()));
            let mut foreseen = outcomes.iter().map(|o| (o.swing_points, sight(&o.board)));
            assert!(foreseen.any(|outcome| outcome == real), "{real:?} is not in {outcomes:#?}");
        }
    }
}
