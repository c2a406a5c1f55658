//! What is called certain is known from the trial, never from samples that agree.

use super::*;

fn certainty(model: &WhacAMoleModel, swing: Option<usize>) -> [bool; 3] {
    let outcome = model.what_if(swing).unwrap().remove(0);
    [outcome.swing_is_certain, outcome.end_is_certain, outcome.is_exact]
}

#[test]
fn one_hidden_mole_among_many_has_its_exact_odds() {
    let call = Ability::new(Trigger::KnockedOut, Effect::PopUp).to(Target::Next).of_kind("bomb");
    let moles =
        [vec![Kind::new("boss").with_ability(call), Kind::bomb()], vec![Kind::simple(); 998]];
    let outcomes = position(moles.concat(), &[0], 1).what_if(Some(0)).unwrap();
    let rare = outcomes.iter().find(|outcome| outcome.board.up().count() == 1).unwrap();
    approx::assert_abs_diff_eq!(rare.chance, 1.0 / 999.0, epsilon = 1e-12);
    assert!(rare.is_exact && !rare.swing_is_certain);
}

#[test]
fn a_draw_is_chance_however_rarely_it_shows() {
    behaviour!(Rare, "rare", after, Affect, |mut dice: ResMut<Dice>, mut score: ResMut<Score>| {
        score.add(dice.rng().random_bool(1e-12).into());
    });
    assert_eq!(
        certainty(&position(vec![Kind::simple().with(Rare)], &[0], 1), Some(0)),
        [true, false, false]
    );
}

#[test]
fn a_look_at_hidden_moles_is_certain_only_if_every_possibility_was_tried_and_went_alike() {
    behaviour!(Nosy, "nosy", after, Hit, |ring: Res<Ring>| assert!(!ring.moles().is_empty()));
    behaviour!(Near, "near", after, Hit, |ring: Res<Ring>, targets: Res<Targets>| {
        assert!(targets.iter().all(|mole| ring.neighbours(mole).count() == 2));
    });
    behaviour!(Civil, "civil", after, Hit, |standing: StandingMoles| assert_eq!(
        standing.iter().count(),
        1
    ));
    let among = |mole: Kind, hidden| {
        certainty(&position([vec![mole], vec![Kind::simple(); hidden]].concat(), &[0], 1), Some(0))
            [0]
    };
    let simple = Kind::simple;
    assert_eq!([3, 12].map(|hidden| among(simple().with(Nosy), hidden)), [true, false]);
    assert!(among(simple().with(Near), 6) && among(simple().with(Civil), 12));
}

#[test]
fn a_hidden_mole_that_acts_from_its_hole_is_tried_in_each() {
    let lurk = |to| {
        let effect = if to == Target::Itself { Effect::Score(2) } else { Effect::Hit(Damage(1)) };
        let lurker = Kind::new("lurker")
            .with_ability(Ability::new(Trigger::Wait, effect).to(to).even_if_hidden());
        let moles = vec![Kind::simple(), lurker, Kind::simple(), Kind::simple(), Kind::simple()];
        let outcomes = position(moles, &[0], 1).what_if(None).unwrap();
        let mut odds =
            Vec::from_iter(outcomes.iter().map(|o| (o.board.points, o.chance, o.end_is_certain)));
        odds.sort_by_key(|odds| odds.0);
        odds
    };
    assert_eq!(lurk(Target::Itself), [(2, 1.0, true)]);
    assert_eq!(lurk(Target::Next), [(0, 0.75, false), (1, 0.25, false)]);
}

#[test]
fn a_hook_that_sees_every_mole_or_hits_a_hidden_one_has_looked() {
    behaviour!(
        First,
        "first",
        before,
        Affect,
        |targets: Res<Targets>, all: Query<&Points>, mut score: ResMut<Score>| {
            score.add(all.get(targets.iter().last().unwrap()).unwrap().get());
        }
    );
    behaviour!(
        Blind,
        "blind",
        after,
        Affect,
        |all: Query<(Entity, &Points)>, mut queue: ResMut<Queue>| {
            all.iter()
                .filter(|(_, own)| own.get() < 0)
                .for_each(|(mole, _)| queue.push(Verb::Hit, mole));
        }
    );
    for mole in [Kind::simple().with(First), Kind::simple().with(Blind)] {
        let model = position(vec![mole, Kind::bomb(), Kind::simple()], &[0], 1);
        assert_eq!(certainty(&model, None), [true, false, true]);
    }
}

#[test]
fn more_rolls_than_can_be_gone_through_are_sampled() {
    let pay = Ability::new(Trigger::TurnEnds, Effect::Score(1)).chance(0.5);
    let model = position(vec![Kind::simple().with_ability(pay); 20], &Vec::from_iter(0..20), 1);
    let outcomes = model.what_if(None).unwrap();
    let mean: f64 =
        outcomes.iter().map(|outcome| outcome.chance * outcome.board.points as f64).sum();
    assert!(!outcomes[0].is_exact && (9.5..10.5).contains(&mean), "{mean}");
}
