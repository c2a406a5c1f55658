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
            let ability = on(Attacked, effect.clone()).to(to).times(1);
            let event = &all_up([able(tough(), [ability]), plain()]).hit(0)[0];
            let flash = event.flash().unwrap();
            rows.push(format!("{event} [{} {} {:?}]", flash.spark, flash.word, flash.colour));
        }
        rows.push(format!("    {}", on(Attacked, effect)));
    }
    insta::assert_snapshot!(rows.join("\n"));
}

#[test]
fn a_change_of_nothing_is_not_told_as_a_loss() {
    let event = &all_up([able(tough(), [on(Attacked, Worth(0))])]).hit(0)[0];
    assert_eq!(event.to_string(), "Able at 0 gains 0 points for good.");
    assert_eq!(event.flash().unwrap().colour, Colour::Yellow);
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
