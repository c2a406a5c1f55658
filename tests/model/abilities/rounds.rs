//! Banishing, closed holes, the end of a round, and the values that a run is made of.

use super::*;

/// Pops up the first mole that is ready, and no other.
struct FirstReady;

impl MolePopupPlan for FirstReady {
    fn choose_moles_to_popup(
        &mut self,
        moles: &[MoleInfo],
        _: u64,
        _: &mut ChaCha8Rng,
    ) -> Vec<usize> {
        let is_ready = |mole: &MoleInfo| mole.state() == MoleState::Inactive && mole.sleep() == 0;
        Vec::from_iter(moles.iter().position(is_ready))
    }
}

fn seated(moles: impl IntoIterator<Item = Kind>, end: impl GameOverCondition) -> WhacAMoleModel {
    let rng = ChaCha8Rng::seed_from_u64(1);
    WhacAMoleModel::new(moles, rng, Damage(1), FirstReady, end).unwrap().with_seats().unwrap()
}

#[test]
fn a_banished_mole_hides_with_no_knockout_and_no_escape() {
    let triggers = [(KnockedOut, "1"), (Escapes, "10"), (TimesOut, "100"), (Hides, "1000")];
    let victim = able(plain().with_points(5), triggers.map(|(when, amount)| pay(when, amount)));
    let mut scene = all_up([able(plain(), [on(Wait, Banish).to(Target::Next)]), victim]);
    let events = scene.finish_turn();
    assert_eq!(events[0].flash().unwrap().word, "begone!");
    assert_eq!(told(events)[0], "Able at 0 banishes Able at 1.");
    assert_eq!((scene.total_points(), up(&scene), scene.mole(1).knockouts()), (1000, vec![0], 0));
}

#[test]
fn the_plan_passes_a_closed_hole_over_for_that_many_turns() {
    let digger = able(plain(), [add(KnockedOut, Value::Closed, 2)]);
    let mut model = seated([digger, plain().with_active_turns(1)], SimpleGameOverCondition::new(9));
    let turns = [(); 4].map(|()| {
        model.start_turn().unwrap();
        let board = model.board();
        assert_eq!(model.what_if(Some(0)).unwrap().len(), 1);
        model.process_hit(0).unwrap();
        model.finish_turn().unwrap();
        (board.up().next().unwrap().0, board.closed_for(0))
    });
    assert_eq!(turns, [(0, None), (1, Some(1)), (1, Some(0)), (0, None)]);
}

#[test]
fn nothing_pops_up_in_a_closed_hole_until_it_is_opened() {
    let abilities = [
        on(PopsUp, Set(Value::Closed)).amount(5).to(Target::Next),
        on(TurnEnds, PopUp).to(Target::Next),
        pay(TurnEnds, "1").amount(formula("target.closed")).to(Target::Next),
        on(Swing, Set(Value::Closed)).amount(0).to(Target::Next),
    ];
    let mut scene = Scene::new([able(plain(), abilities), plain(), plain()]);
    let closing = "Able at 0 closes the hole of the mole in hole 1 for 5 turns.";
    assert_eq!(told(scene.start_turn([0])), [closing]);
    assert_eq!((scene.run(Verb::PopUp, [1]), scene.finish_turn()), (vec![], vec![]));
    scene.hit(2);
    assert_eq!(gain(&mut scene, Scene::finish_turn), 0);
    assert_eq!(up(&scene), [0, 1]);
}

#[test]
fn the_end_of_a_round_comes_once_within_the_last_turn_and_previews_show_it() {
    let standing = able(plain(), [pay(RoundEnds, "100 * turn + turns_to_go")]);
    let hidden = [pay(RoundEnds, "7"), pay(RoundEnds, "1000").even_if_hidden()];
    let moles = [standing, plain(), able(plain(), hidden)];
    let bonus = perk([pay(RoundEnds, "10000"), pay(RoundEnds, "10").of(Target::All)]);
    let mut model = seated(moles, SimpleGameOverCondition::new(2)).with_perks([bonus]).unwrap();
    for points in [0, 11_220] {
        model.start_turn().unwrap();
        assert_eq!(model.what_if(None).unwrap()[0].board.points, points);
        model.finish_turn().unwrap();
        assert_eq!(model.total_points(), points);
    }
    assert!(model.is_game_over());
}

#[test]
fn a_single_game_is_round_1_with_its_own_goal_and_no_tickets_at_first() {
    let abilities = [
        pay(PopsUp, "round + 10 * goal"),
        add(PopsUp, Value::Tickets, 3),
        add(RoundEnds, Value::Tickets, -5),
        pay(RoundEnds, "tickets"),
    ];
    let mut model = seated([able(plain(), abilities)], GoalPoints(4));
    model.start_turn().unwrap();
    assert_eq!(told(model.events())[1], "Able at 0 gives you 3 tickets.");
    assert_eq!((model.total_points(), model.board().tickets), (41, 3));
    model.finish_turn().unwrap();
    assert_eq!(told(model.events()), ["Able at 0 costs you 3 tickets."]);
    assert_eq!((model.total_points(), model.board().tickets), (41, 0));
    assert_eq!(gains(&mut all_up([able(plain(), [pay(TurnEnds, "5 + goal")])])), [5]);
}

#[test]
fn an_unshown_counter_counts_but_is_on_no_board_and_in_no_event() {
    for holder in [Holder::Game, Holder::Mole, Holder::Hole] {
        let secret = Counter::new("secret").unwrap().on(holder).unshown();
        let read = Formula::with_counters("secret", &[secret]).unwrap();
        let abilities = [add(Wait, secret, 4).for_turns(3), on(KnockedOut, Score(1)).amount(read)];
        let mut scene = all_up([able(plain(), abilities)]);
        assert_eq!(scene.finish_turn(), []);
        assert_eq!(scene.board().counters().chain(scene.board().counters_at(0)).count(), 0);
        assert_eq!(gain(&mut scene, |scene| scene.hit(0)), 4);
    }
}

#[test]
fn a_kinds_rules_can_be_worked_out_for_a_rank() {
    let best =
        on(TurnEnds, Bonus(1)).to(Target::Others).most(formula("target.points % (rank + 1)"));
    let kind = able(plain(), [pay(KnockedOut, "3 * rank").only_if(holds("turn > rank")), best]);
    let rules = kind.descriptions_at(Rank(2)).remove(0);
    assert!(rules.contains("you gain 6 if the turn's number is above 2"), "{rules}");
    assert!(rules.contains("% 3"), "{rules}");
    assert!(Kind::bomb().descriptions().eq(Kind::bomb().descriptions_at(Rank(2))));
}
