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
fn a_deflected_hit_is_told_and_shown() {
    let mirror = able(tough(), [on(Attacked, Deflect).to(Target::Next)]);
    let event = all_up([mirror, tough()]).hit(0).remove(0);
    assert_eq!(event.to_string(), "Able at 0 passes the hit to Plain at 1.");
    assert_eq!(event.flash().unwrap().word, "clang!");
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
    assert_eq!(ability.to_string(), "when your hammer hurts it, you gain 1");
}

#[test]
fn amounts_and_conditions_are_told_in_words_where_they_have_a_plain_form() {
    let amounts = "2 * standing(sheep); -beside; it.standing * 3; it.beside(keg); knockouts; 2 * age; \
        falls; holes; turns_to_go; chain; streak; overkill; pot; -it.poison; 2 * it.points; \
        3 * damage; score / 2; roll(6); hammer + 1; hit_points - mud; turn * change; min(pot, 5); \
        max(1, standing); pop_ups % 3; 2 * (turn + 1) + 1; -(pot + 1) * 2; first_turn; is(bomb); \
        not up; roll(turn + 1); points * chain; -score / 4";
    let conditions = "up; not it.up; by_hammer; not by_hammer; pot; not poison; it.is(bomb); \
        not is(bomb); not standing; not it.beside(keg); turn % 2 == 0; hit_points <= 1; \
        standing(sheep) >= 2; it.distance < 3; chain > 2; sleep == 1; hole != 0; \
        it.hole == 0; beside == 2; standing >= 3; \
        unhurt and not last_turn and full_hit_points > active_turns; up or first_turn; \
        up and (pot or mud); not (pot > 1); turn + 1; roll(6) == 6";
    let watch = |amount: &str| pay(KnockedOut, amount).of(Target::Others);
    let amounts = amounts.split("; ").map(|text| format!("{text}\n    {}", watch(text)));
    let conditions = conditions.split("; ");
    let conditions =
        conditions.map(|text| format!("{text}\n    {}", watch("1").only_if(holds(text))));
    insta::assert_snapshot!(Vec::from_iter(amounts.chain(conditions)).join("\n"));
}

#[test]
fn watchers_values_choices_and_perks_have_their_words() {
    use Target::*;
    let hit = || on(TurnEnds, Hit(Damage(1)));
    let triggers = super::triggers::ALL.into_iter().chain([TurnStarts, Hides, Unharmed]);
    let watched = [All, Others, Neighbours, Next].into_iter().cycle();
    let mut abilities =
        Vec::from_iter(triggers.zip(watched).map(|(when, of)| pay(when, "1").of(of)));
    let own = [
        TurnStarts,
        Hides,
        Unharmed,
        Swing,
        Wait,
        Changes(Value::Score),
        Changes(Value::HitPoints),
    ];
    abilities.extend(own.map(|when| pay(when, "1")));
    for value in [Value::Hammer, Value::Sleep, pot().into(), poison().into(), mud().into()] {
        abilities.extend([
            add(TurnEnds, value, 2).for_turns(2),
            add(TurnEnds, value, -1).to(Next).for_turns(0),
            on(TurnEnds, Add(value)).amount(formula("-turn")).to(It),
            on(TurnEnds, Set(value)).amount(-3),
            on(TurnEnds, Set(value)).amount(formula("-turn")).to(All),
        ]);
    }
    abilities.extend([
        pay(Changes(poison().into()), "1").of(Neighbours).even_if_hidden(),
        pay(Swing, "it.points").only_if(holds("it.up")),
        pay(Swing, "-1").only_if(holds("not it.up")),
        pay(TurnEnds, "target.points").to(Neighbours),
        pay(TurnEnds, "2").to(Others).only_where(formula("not target.unhurt")),
        on(TurnEnds, Worth(1)).amount(formula("beside")),
        on(TurnEnds, Bonus(1)).amount(formula("points")),
        on(TurnEnds, Worth(1)).amount(formula("target.points")).to(Neighbours),
        on(TurnEnds, Worth(1)).amount(formula("points")).to(Neighbours),
        on(Attacked, Block).of(Neighbours).times(2),
        on(Attacked, Deflect).of(Others),
        on(Attacked, Deflect).to(Random),
        on(PopsUp, Swap).of(Next).to(It),
        on(PopsUp, BecomeIt).of(Next).until_it_hides(),
        on(Hides, Summon(Kind::bomb())).to(Random).count(2),
        hit().to(Others).most(formula("target.points")),
        hit().to(All).least(formula("target.hit_points")).count(2),
        hit().to(Neighbours).most(formula("target.age + 1")),
        hit().to(Neighbours).least(formula("target.points")).count(2),
        hit().to(Others).of_kind("bomb").only_where(formula("target.points > 2")),
        hit().to(Others).only_where(formula("target.points > points and turn > 2")),
        hit().only_where(formula("target.unhurt")),
    ]);
    let perk = perk([
        on(TurnEnds, Add(Value::HitPoints)).amount(formula("-it.poison")).of(All),
        on(PopsUp, Hit(Damage(1))).of(All).times(3),
        on(KnockedOut, Hit(Damage(1))).of(All).to(Neighbours),
        on(Swing, PopUp).to(It),
        add(Wait, Value::Hammer, 1).amount(formula("hammer")).for_turns(2),
        on(TurnEnds, Swap).to(Opposite),
        pay(Wait, "standing"),
        on(KnockedOut, Worth(1)).amount(formula("it.points")).of(All).to(It),
        on(Wait, PopUp).to(Random).times(1),
        add(KnockedOut, pot(), 1).of(All),
    ]);
    let sentences = abilities.iter().map(Ability::to_string).chain(perk.rules());
    insta::assert_snapshot!(Vec::from_iter(sentences).join("\n"));
}

#[test]
fn an_event_names_a_few_targets_with_their_real_amounts_and_counts_more() {
    let event = |effect, amount, holes| {
        let ability = on(TurnEnds, effect).amount(formula(amount)).to(Target::All);
        let events =
            all_up([vec![able(plain(), [ability])], vec![plain(); holes]].concat()).finish_turn();
        format!("{} [{}]", events[0], events[0].flash().unwrap().word)
    };
    let events = [
        event(Worth(1), "2", 2),
        event(Worth(1), "2", 4),
        event(Worth(1), "target.hole", 2),
        event(Worth(1), "target.hole", 5),
        event(Set(Value::Points), "target.hole", 5),
        event(Add(poison().into()), "1", 0),
        event(Score(1), "target.hole", 3),
    ];
    let expected = [
        "Able at 0 adds 2 points to itself, Plain at 1 and Plain at 2 for good. [worth +2]",
        "Able at 0 adds 2 points to 5 moles for good. [worth +2]",
        "Able at 0 adds 1 point to Plain at 1 and adds 2 points to Plain at 2 for good. [worth +3]",
        "Able at 0 adds 15 points to 5 moles altogether for good. [worth +15]",
        "Able at 0 sets the worth of 5 moles. [points 5]",
        "Able at 0 gains 1 poison. [poison +1]",
        "Able at 0 gives you 6 points. [you +6]",
    ];
    assert_eq!(events, expected);
}

#[test]
fn a_product_keeps_its_grouping_and_names_whose_worth_it_multiplies() {
    let gained = |ability: Ability| ability.to_string().replace("when you wait, you ", "");
    assert_eq!(
        gained(pay(Wait, "4 * (chain - 1)")),
        "gain 4 times (this turn's knockouts minus 1)"
    );
    assert_eq!(
        gained(pay(Wait, "(turn + 1) * holes")),
        "gain (the turn's number plus 1) for each hole"
    );
    let mime = pay(Wait, "rank * target.points").to(Target::All).most(formula("target.points"));
    assert_eq!(
        gained(mime),
        "gain its rank times the worth of the standing mole with the highest worth"
    );
    let toll = pay(Wait, "-2 * target.points").to(Target::Others);
    assert_eq!(gained(toll), "lose twice the worth of each other standing mole");
}

#[test]
fn a_mole_that_calls_itself_up_is_said_to_pop_up_only_once() {
    let mut scene = all_up([able(plain(), [on(Hides, PopUp)])]);
    let said = sentences(&scene.run(Verb::Hide, [0]));
    assert_eq!(said[1..], ["Able at 0 calls itself up.", "Able at 0 pops up."]);
}
