//! What a player reads and sees of an ability.

use super::*;

#[test]
fn each_effect_has_a_description_a_sentence_and_a_flash() {
    let effects = [
        Score(1),
        Score(-3),
        Block,
        Worth(2),
        Worth(-1),
        Bonus(1),
        Hit(Damage(2)),
        Heal(1),
        Stay(1),
        Stay(-2),
        Hide,
        PopUp,
        Move(2),
        Hop,
        Become(Kind::bomb()),
    ];
    let mut rows = Vec::new();
    for effect in effects {
        let has_target = !matches!(effect, Score(_) | Block);
        for to in [Target::Itself, Target::Next].into_iter().take(1 + usize::from(has_target)) {
            // Both moles are hurt, and there is an empty hole, so that every effect has work to do.
            let when = if matches!(effect, PopUp) { Escapes } else { Attacked };
            let ability = on(when, effect.clone()).to(to).unless(Condition::Unhurt).times(1);
            let mut scene = Scene::new([able(tough(), [ability]), tough(), plain()]).up([0, 1]);
            scene.run(Verb::Hit, [0, 1]);
            let events = scene.run(if when == Escapes { Verb::Hide } else { Verb::Hit }, [0, 1]);
            let is_firing =
                |event: &&events::EventAt| ["ability", "blocked"].contains(&event.name());
            let event = events.iter().find(is_firing).unwrap();
            let flash = event.flash().unwrap();
            rows.push(format!("{event} [{} {} {:?}]", flash.spark, flash.word, flash.colour));
        }
        rows.push(format!("    {}", on(Attacked, effect)));
    }
    insta::assert_snapshot!(rows.join("\n"));
}

#[test]
fn an_effect_that_changes_nothing_is_not_announced() {
    for effect in [Worth(0), Heal(1), Move(2), Hop, PopUp] {
        let ability = on(Attacked, effect).to(Target::Next).times(1);
        let events = all_up([able(tough(), [ability]), plain()]).hit(0);
        assert_eq!(events, [Hurt { hit_points: 8 }.at(0)]);
    }
}

#[test]
fn a_mole_that_is_about_to_fall_is_not_said_to_heal() {
    let medic = able(tough(), [on(Wounded, Heal(1)).to(Target::Next)]);
    let events = all_up([medic, plain()]).run(Verb::Hit, [0, 1]);
    assert_eq!(events, [Hurt { hit_points: 8 }.at(0), events::KnockedOut { points: 0 }.at(1)]);
}

#[test]
fn each_trigger_target_condition_and_limit_has_its_words() {
    let triggers = [PopsUp, Attacked, Struck, Wounded, KnockedOut, NeighbourKnockedOut];
    let triggers = triggers.into_iter().chain([TurnEnds, TimesOut, Escapes]);
    let mut abilities: Vec<_> = triggers.map(|when| on(when, Score(-3))).collect();
    let hit = || on(TurnEnds, Hit(Damage(1)));
    for to in [
        Target::Neighbours,
        Target::Next,
        Target::Previous,
        Target::Opposite,
        Target::Others,
        Target::Random,
    ] {
        abilities.extend([hit().to(to), hit().to(to).of_kind("bomb")]);
    }
    abilities.extend([
        hit().only_if(Condition::FirstTurn).unless(Condition::LastTurn),
        hit().only_if(Condition::Standing("king".into())).unless(Condition::Beside("bomb".into())),
        hit().only_if(Condition::Unhurt).chance(1.0 / 3.0).times(1),
        hit().times(3),
    ]);
    insta::assert_snapshot!(Vec::from_iter(abilities.iter().map(Ability::to_string)).join("\n"));
}

#[test]
fn a_kind_lists_its_abilities_in_order_and_notes_them_at_an_aim() {
    let kind = able(plain(), [on(Escapes, Score(-3)), on(Attacked, Block)]);
    let expected = ["if it escapes, you lose 3; blocks hits"];
    assert!(kind.descriptions().eq(expected) && kind.notes(&ecs::Aim::default()).eq(expected));
}

#[test]
fn firings_are_equal_if_they_do_the_same() {
    let firing = |ability| all_up([able(tough(), [ability])]).hit(0).pop().unwrap();
    let struck = firing(on(Struck, Score(1)));
    assert_eq!(struck, firing(on(Wounded, Score(1))));
    assert_ne!(struck, firing(on(Struck, Score(2))));
    let ability = struck.get::<Fired>().unwrap().ability();
    assert_eq!(ability.to_string(), "when the hammer hurts it, you gain 1");
}
