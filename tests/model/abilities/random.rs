//! What holds for any abilities at all.

use proptest::{collection::vec, option, prelude::*, sample::select};

use super::*;
use crate::{rosters::rng, seeded};

const NAMES: &[&str] = &["a", "b", "c"];

fn changeable() -> impl Strategy<Value = Value> {
    use Value::*;
    let counters = [pot(), poison(), mud()].map(Value::from);
    let of_game = [Score, TurnsToGo, Hammer, PopUps, Damage];
    let of_moles = [Points, TurnsLeft, HitPoints, FullHitPoints, ActiveTurns, Sleep];
    select([&counters[..], &of_game, &of_moles].concat())
}

fn trigger() -> impl Strategy<Value = Trigger> {
    let others = [TurnStarts, Hides, Unharmed, Swing, Wait];
    prop_oneof![9 => select([&super::triggers::ALL[..], &others].concat()), 1 => changeable().prop_map(Changes)]
}

fn effect() -> impl Strategy<Value = Effect> {
    let parts = (0..25, 1..4u32, -3..4i32, select(NAMES), changeable());
    parts.prop_map(|(effect, size, signed, name, value)| match effect {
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
        13..=15 => Add(value),
        16 => Set(value),
        17 => Deflect,
        18 => Swap,
        19 => BecomeIt,
        20 => Summon(Kind::new(name)),
        21 => SummonIt,
        _ => Hit(Damage(size)),
    })
}

/// Small numbers, made of every value that can be read.
fn figure() -> impl Strategy<Value = Formula> {
    let of_game = "score turn holes turns_to_go knockouts chain streak hammer pop_ups damage \
        by_hammer overkill change pot roll(2)";
    let of_moles = "points turns_left hole hit_points full_hit_points active_turns sleep up age falls \
        first_turn last_turn unhurt distance poison mud is(a) standing standing(b) beside beside(c)";
    let of_moles =
        ["", "it.", "target."].map(|who| of_moles.split(' ').map(move |one| format!("{who}{one}")));
    let names =
        Vec::from_iter(of_game.split(' ').map(String::from).chain(of_moles.into_iter().flatten()));
    (select(names), select(vec!["{} % 3", "{} % 3 - 1", "{} > 1", "not {}"]))
        .prop_map(|(name, form)| formula(&form.replace("{}", &name)))
}

fn condition() -> impl Strategy<Value = Condition> {
    use Condition::{Beside, FirstTurn, LastTurn, Standing, Unhurt};
    let named = select(vec![FirstTurn, LastTurn, Unhurt, Standing("a".into()), Beside("b".into())]);
    prop_oneof![named, figure().prop_map_into()]
}

fn target() -> impl Strategy<Value = Target> {
    use Target::*;
    select(vec![Itself, Itself, Neighbours, Next, Previous, Opposite, Others, Random, It, All])
}

prop_compose! {
    fn ability()(
        (when, effect, to) in (trigger(), effect(), target()),
        of in option::weighted(0.3, target()),
        kind in option::weighted(0.1, select(NAMES)),
        conditions in (option::weighted(0.15, condition()), option::weighted(0.15, condition())),
        amount in option::weighted(0.3, figure()),
        choice in option::weighted(0.25, (0..3, figure(), 1..3usize)),
        chance in option::weighted(0.1, select(vec![0.3, 0.5])),
        times in option::weighted(0.2, 1..3u32),
        lasts in option::weighted(0.3, 0..3u32),
        hidden in prop::bool::weighted(0.05),
    ) -> Ability {
        let mut ability = on(when, effect).to(to).of(of.unwrap_or_default()).chance(chance.unwrap_or(1.0));
        ability = kind.into_iter().fold(ability, Ability::of_kind);
        ability = conditions.0.into_iter().fold(ability, Ability::only_if);
        ability = conditions.1.into_iter().fold(ability, Ability::unless);
        ability = amount.into_iter().fold(ability, Ability::amount);
        ability = lasts.into_iter().fold(ability, |one, turns| one.for_turns(turns).until_it_hides());
        ability = choice.into_iter().fold(ability, |one, (way, figure, count)| {
            [Ability::only_where, Ability::most, Ability::least][way as usize](one, figure).count(count)
        });
        ability = times.into_iter().fold(ability, Ability::times);
        if hidden { ability.even_if_hidden() } else { ability }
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

/// Those of the kinds, and a last one whose first abilities are a perk's.
fn recipes() -> impl Strategy<Value = Vec<Recipe>> {
    vec((1..4u32, 1..4u32, 0..9u8, vec(ability(), 0..=8)), NAMES.len() + 1)
}

fn game(recipes: &[Recipe], holes: usize, seed: u64) -> WhacAMoleModel {
    let kinds = NAMES.iter().zip(recipes).map(|(name, recipe)| kind(name, recipe));
    let end = SimpleGameOverCondition::new(99);
    WhacAMoleModel::new(kinds.cycle().take(holes), rng(seed), Damage(1), SimpleMolePopupPlan, end)
        .and_then(|model| model.with_perks([perk(recipes[NAMES.len()].3.iter().take(2).cloned())]))
        .unwrap()
}

fn some_move(model: &WhacAMoleModel, rng: &mut ChaCha8Rng) -> Option<usize> {
    let moves = Vec::from_iter(model.board().moves());
    moves[rng.random_range(0..moves.len())]
}

/// All that a player sees of a board.
fn sight(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
    let look = |mole: &MoleView| (mole.kind.to_string(), mole.points);
    let up = board.up().map(|(hole, mole)| (hole, look(mole), mole.hit_points, mole.turns_left));
    let counters =
        (0..board.holes.len()).flat_map(|hole| board.counters_at(hole)).chain(board.counters());
    let counters = Vec::from_iter(counters.map(|(name, number)| (name.to_owned(), number)));
    let figures = (board.points, board.hammer, board.turn_limit, counters);
    (figures, Vec::from_iter(up), Vec::from_iter(board.hidden.iter().map(look)))
}

proptest! {
    #![proptest_config(seeded::cases(400))]

    #[test]
    fn every_turn_ends_and_leaves_no_mole_hit(recipes in recipes(), holes in 3..10usize, seed: u64) {
        let (mut model, mut moves) = (game(&recipes, holes, seed), rng(seed));
        while !model.is_game_over() && model.current_turn() <= 25 {
            model.start_turn().unwrap();
            if let Some(hole) = some_move(&model, &mut moves) {
                model.process_hit(hole).unwrap();
            }
            model.finish_turn().unwrap();
            assert!(sentences(&model.events()).iter().all(|text| text.ends_with('.')));
            for (_, mole) in model.board().up() {
                assert!(mole.state == MoleState::Active && !mole.is_knocked_out, "{mole:?}");
                assert!(mole.hit_points > 0 && mole.turns_left > 0, "{mole:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded::cases(200))]

    #[test]
    fn what_is_called_exact_or_certain_comes_true(recipes in recipes(), holes in 3..7usize, seed: u64) {
        let (mut model, mut moves) = (game(&recipes, holes, seed), rng(seed));
        while !model.is_game_over() && model.current_turn() <= 8 {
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
            let Outcome { is_exact, swing_is_certain, end_is_certain, .. } = outcomes[0];
            if is_exact || swing_is_certain && end_is_certain {
                assert!(foreseen.any(|outcome| outcome == real), "{real:?} is not in {outcomes:#?}");
            }
            assert!(!swing_is_certain || outcomes.iter().all(|one| one.swing_points == swing_points));
        }
    }
}
