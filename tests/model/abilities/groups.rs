//! Formulas that read other moles: a neighbour, a whole group, and kinds.

use super::*;

/// What `amount` comes to for a mole in hole 0 that is worth 1. The moles after it are worth 2, 4, 8,
/// 4 and 32, and those in the holes `up` are standing.
fn value_of(amount: &str, up: &[usize]) -> i64 {
    let others = [2, 4, 8, 4, 32].map(|points| plain().with_points(points));
    let owner = able(plain().with_points(1), [pay(Wait, amount)]);
    let mut scene = Scene::new([owner].into_iter().chain(others)).up(up.iter().copied());
    gain(&mut scene, Scene::finish_turn)
}

const ALL: [usize; 6] = [0, 1, 2, 3, 4, 5];

#[test]
fn a_place_reads_the_mole_that_stands_there_and_is_0_for_one_that_does_not() {
    let places = ["next.points", "previous.points", "opposite.points", "next.next.points"];
    assert_eq!(places.map(|text| value_of(text, &ALL)), [2, 32, 8, 4]);
    assert_eq!(places.map(|text| value_of(text, &[0, 2])), [0; 4]);
    assert_eq!(value_of("next.is(plain) + 10 * it.opposite.up", &ALL), 11);
}

#[test]
fn a_function_goes_over_the_standing_moles_of_its_group() {
    let over = |group: &str, up: &[usize]| {
        ["sum", "highest", "lowest", "different"]
            .map(|function| value_of(&format!("{function}({group}, target.points)"), up))
    };
    assert_eq!(over("all", &ALL), [51, 32, 1, 5]);
    assert_eq!(over("others", &[0, 2, 4]), [8, 4, 4, 1]);
    assert_eq!(over("neighbours", &ALL), [34, 32, 2, 2]);
    assert_eq!(over("neighbours", &[0, 3]), [0; 4]);
    assert_eq!(value_of("sum(others, target.points > target.next.points)", &ALL), 2);
    assert_eq!(value_of("different(all, target.kind)", &ALL), 2);
}

#[test]
fn a_perk_reckons_from_the_mole_that_it_watches() {
    let moles = [1, 2, 4].map(|points| plain().with_points(points));
    let echo = perk([pay(KnockedOut, "10 * next.points + 100 * sum(others, 1)").of(Target::All)]);
    let mut scene = Scene::with_perks(moles, [echo]).up(0..3);
    assert_eq!(gain(&mut scene, |scene| scene.hit(1)), 2 + 40 + 200);
}

#[test]
fn reading_a_group_leaves_a_preview_certain_since_it_looks_at_no_hidden_mole() {
    let preview = |amount: &str| {
        let reader = able(plain(), [pay(Swing, amount)]);
        let (moles, rng) = ([reader, Kind::rich(), Kind::bomb()], ChaCha8Rng::seed_from_u64(1));
        let end = SimpleGameOverCondition::default();
        let mut model = WhacAMoleModel::new(moles, rng, Damage(1), OnlyAble, end).unwrap();
        model.start_turn().unwrap();
        let empty = model.board().holes.iter().position(Option::is_none);
        model.what_if(empty).unwrap().iter().map(|one| one.swing_is_certain).collect::<Vec<_>>()
    };
    assert_eq!(preview("1 + next.kind + sum(all, target.kind) * 0 + previous.rank"), [true]);
    assert_eq!(preview("it.kind"), [false, false]);
}

/// Pops up the moles that have abilities, and no others.
struct OnlyAble;

impl MolePopupPlan for OnlyAble {
    fn choose_moles_to_popup(
        &mut self,
        moles: &[MoleInfo],
        _: u64,
        _: &mut ChaCha8Rng,
    ) -> Vec<usize> {
        (0..moles.len()).filter(|&hole| moles[hole].kind().name() == "able").collect()
    }
}

#[test]
fn a_kinds_number_follows_from_its_name_alone() {
    // A recording may depend on these very numbers.
    assert_eq!(Kind::new("a").number(), (1 << 52) + 0x3_dc4c_8601_ec8c);
    assert_eq!(Kind::new("Bomb").number(), Kind::bomb().number());
    assert_eq!(value_of("next.kind", &ALL), plain().number());
    assert_eq!(value_of("(kind == kind(able)) + 2 * (next.kind == kind(able))", &ALL), 1);
}

#[test]
fn a_counter_holds_a_kind_for_a_mole_to_turn_into() {
    let note = on(KnockedOut, Set(pot().into())).of(Target::Others).amount(formula("it.kind"));
    let ghost = able(plain(), [note, on(TurnEnds, BecomeKindOf(formula("pot")))]);
    let mut scene = all_up([ghost, Kind::rich().with_active_turns(5)]);
    assert_eq!(told(scene.finish_turn()), [""; 0], "the counter holds no kind yet");
    let events = scene.hit(1);
    assert_eq!(events[1].flash().unwrap().word, "pot Rich");
    assert_eq!(told(events), ["Able at 0 sets the pot to Rich, set off by Rich at 1."]);
    assert!(scene.board().counters().eq([("pot", Kind::rich().number())]));
    assert_eq!(told(scene.finish_turn()), ["Able at 0 turns into Rich."]);
}

#[test]
fn each_target_gets_the_kind_that_was_worked_out_for_it_before_any_changed() {
    let pass_on = on(Wait, BecomeKindOf(formula("target.next.kind"))).to(Target::All);
    let mut scene = all_up([able(plain(), [pass_on]), Kind::rich(), Kind::bomb()]);
    scene.finish_turn();
    assert_eq!(each(&scene, ToString::to_string), ["Rich", "Bomb", "Able"]);

    let twin = on(Wait, SummonKindOf(formula("previous.kind"))).to(Target::Next);
    let mut scene = Scene::new([able(plain(), [twin]), plain(), Kind::bomb()]).up([0, 2]);
    scene.finish_turn();
    assert_eq!((scene.mole(1).to_string(), up(&scene)), ("Bomb".into(), vec![0, 1, 2]));
}

#[test]
fn other_moles_kinds_and_closed_holes_have_their_words() {
    let amounts = "next.points; 2 * previous.rank; it.next.points; next.next.points; rank * beside; \
        sum(neighbours, target.points); highest(others, target.age); it.lowest(all, target.hit_points); \
        sum(next, target.points > 2); 3 * different(all, target.kind); 1 + different(others, target.kind); \
        round * goal; tickets";
    let amounts = amounts.split("; ").map(|amount| pay(KnockedOut, amount).of(Target::Others));
    let conditions =
        "opposite.is(ox); not next.up; not next.unhurt; next.kind == kind(keg); closed > 1";
    let conditions = conditions.split("; ").map(|text| pay(TurnEnds, "1").only_if(holds(text)));
    let forms = ["pot", "next.kind", "kind(keg)", "pot * (turn > 2)"];
    let forms = forms.map(|form| on(TurnEnds, BecomeKindOf(formula(form))));
    let others = [
        pay(KnockedOut, "1").only_if(holds("by_hammer")),
        pay(Swing, "1").unless(holds("not it.up")),
        pay(RoundEnds, "1"),
        pay(RoundEnds, "1").of(Target::Neighbours).even_if_hidden(),
        add(Wait, Value::Tickets, 2),
        add(Wait, Value::Tickets, -1),
        add(Wait, Value::Closed, 2),
        add(Wait, Value::Closed, -1).to(Target::Next),
        on(Wait, Set(Value::Closed)).amount(0).to(Target::Opposite),
        on(Wait, Banish),
        on(Wait, Bonus(1)).to(Target::Neighbours),
        on(Wait, Become(Kind::bomb())).to(Target::Random).until_it_hides(),
    ];
    let of_moles = amounts.chain(conditions).chain(forms).chain(others).map(|one| one.to_string());
    let sweep =
        perk([on(Wait, Banish).to(Target::All), pay(KnockedOut, "next.points").of(Target::All)]);
    insta::assert_snapshot!(Vec::from_iter(of_moles.chain(sweep.rules())).join("\n"));
}
