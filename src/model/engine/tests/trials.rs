//! What the coach asks of a model: quick trials, budgets, fresh deals and knowledge of chance.

use super::*;

fn caller(to: Target) -> Kind {
    Kind::new("caller").with_ability(Ability::new(Trigger::Struck, Effect::PopUp).to(to))
}

fn quick(model: &WhacAMoleModel, swing: Option<usize>) -> Vec<Outcome> {
    model.in_sandbox(|sandbox| sandbox.try_move(swing, Effort::Quick)).unwrap()
}

#[test]
fn a_quick_trial_has_no_events_and_forks_only_where_it_has_to() {
    let chances = |hidden: Kind, hole| {
        let moles = [caller(Target::Previous), Kind::lucky(), Kind::bomb(), hidden];
        let outcomes = quick(&puzzle(&moles, &[0, 1], 1), Some(hole));
        assert!(outcomes.iter().all(|one| one.swing_events.is_empty() && one.is_exact));
        Vec::from_iter(outcomes.iter().map(|one| (one.chance, one.swing_is_certain)))
    };
    assert_eq!(chances(Kind::rich(), 1), [(0.5, false); 2]);
    assert_eq!(chances(Kind::bomb(), 0), [(1.0, true)]);
    assert_eq!(chances(Kind::rich(), 0), [(0.5, false); 2]);
}

#[test]
fn an_estimate_is_right_wherever_a_hook_keeps_its_state_and_is_never_called_certain() {
    for mole in &moles()[1..] {
        let mut model = game(mole, 1);
        play(&mut model, 5);
        model.start_turn().unwrap();
        let estimates = [(); 2].map(|()| quick(&model, Some(0)).remove(0));
        let full = model.what_if(Some(0)).unwrap().remove(0);
        assert!(estimates.iter().all(|one| one.board == full.board && !one.swing_is_certain));
    }
}

#[test]
fn a_behaviour_that_a_hook_has_added_in_one_estimate_is_gone_in_the_next() {
    #[derive(Component, Clone)]
    struct Hardening;

    impl Behaviour for Hardening {
        const NAME: &str = "hardening";

        fn describe(&self) -> String {
            "gets armour when it is hit".into()
        }

        fn install(hooks: &mut Hooks) {
            hooks.after(Verb::Hit, |targets: Res<Targets>, mut commands: Commands| {
                for mole in targets.iter() {
                    commands.entity(mole).insert(behaviours::Armoured::default());
                }
            });
        }
    }

    let moles = [Kind::simple().with(Hardening), Kind::simple().with(behaviours::Armoured::new(1))];
    let model = puzzle(&moles, &[0], 1);
    assert_eq!([(); 2].map(|()| quick(&model, Some(0))[0].swing_points), [1, 1]);
}

#[test]
fn a_move_keeps_to_its_budget_by_sampling() {
    let riot = Ability::new(Trigger::TurnEnds, Effect::Score(1)).chance(0.5);
    let model = puzzle(&vec![Kind::simple().with_ability(riot); 8], &Vec::from_iter(0..8), 1);
    let within = |budget| {
        model.in_sandbox(|sandbox| {
            let (start, outcomes) =
                (sandbox.work(), sandbox.try_move(None, Effort::Within(budget))?);
            Ok((sandbox.work() - start, outcomes[0].is_exact))
        })
    };
    let [(little, is_exact), (_, is_exact_with_more)] =
        [10_000, 10_000_000].map(|work| within(work).unwrap());
    assert!((2_000..12_000).contains(&little) && !is_exact && is_exact_with_more, "{little}");
}

#[test]
fn a_fresh_deal_depends_on_neither_the_dice_nor_the_holes_of_the_real_game() {
    for mole in moles() {
        let future = |seed| {
            let mut model = puzzle(
                &[caller(Target::Next), mole.clone(), Kind::bomb(), Kind::rich()],
                &[0],
                seed,
            );
            model.redeal(rng(7)).unwrap();
            model.restore(&model.save());
            model.process_hit(0).unwrap();
            (model.board(), model.rng().clone())
        };
        assert!((1..8).all(|seed| future(seed) == future(0)));
    }
}

#[test]
fn chance_has_shown_where_hidden_moles_that_may_differ_were_looked_at() {
    let has_shown = |hidden: [Kind; 2], to| {
        let mut model = puzzle(&[[caller(to)].as_slice(), &hidden].concat(), &[0], 1);
        let before = model.board();
        model.process_hit(0).unwrap();
        model.chance_has_shown(&before)
    };
    let foreign = || [moles()[1].clone(), moles()[1].clone()];
    assert!(
        has_shown([Kind::bomb(), Kind::rich()], Target::Next) && has_shown(foreign(), Target::Next)
    );
    assert!(!has_shown([Kind::bomb(), Kind::bomb()], Target::Next));
    assert!(!has_shown([Kind::bomb(), Kind::rich()], Target::Itself));
}

#[test]
fn pop_ups_are_certain_if_nobody_comes_or_all_come_and_are_alike() {
    let are_certain = |hidden: &[Kind], plan| {
        let mut model = puzzle(&[&[Kind::simple()], hidden].concat(), &[0], 1);
        model.finish_turn().unwrap();
        model.board().pop_ups_are_certain(plan)
    };
    let (twins, mixed) = ([Kind::bomb(), Kind::bomb()], [Kind::bomb(), Kind::rich()]);
    let plans = [(0, 0), (1, 2), (2, 2)].map(|(least, most)| Some(PopUps { least, most }));
    assert_eq!(plans.map(|plan| are_certain(&twins, plan)), [true, false, true]);
    assert_eq!(plans.map(|plan| are_certain(&mixed, plan)), [true, false, false]);
    assert_eq!([&twins[..1], &twins].map(|hidden| are_certain(hidden, None)), [true, false]);
}

#[test]
fn a_digest_without_the_turn_tells_that_a_game_stands_still_unless_it_reads_the_turn() {
    let digests = |amount| {
        let stay =
            Ability::new(Trigger::TurnEnds, Effect::Stay(1)).amount(Formula::new(amount).unwrap());
        let mut model = puzzle(&[Kind::simple().with_ability(stay)], &[0], 1);
        let first = model.save().digest_without_turn();
        model.finish_turn().unwrap();
        model.start_turn().unwrap();
        first.map(|first| Some(first) == model.save().digest_without_turn())
    };
    assert_eq!(["1", "age >= 0", "turn > 0"].map(digests), [Some(true), Some(false), None]);
    assert_eq!(game(&moles()[1], 1).save().digest_without_turn(), None);
}
