//! The coach in the shop, on small rings whose best choice is plain to see.

use std::num::NonZeroUsize;

use super::{
    Advice, ChoiceHint, Matter, Picks, Reason, ReviewedChoice, RoughScore, rehearsal::Rehearsal,
    shopper::Shopper, sketch::Style,
};
use crate::{
    files::whole_for_test,
    game::{Driver, Pick, Run, RunAction, Seat, Seed},
    view::run as words,
};

/// All moles are up in every turn. A Fan pays the worth of the next mole twice over.
const KINDS: &str = "
    end.turns = 3
    pop_ups = { least = 9, most = 9 }
    counters.height = { on = 'mole', keep = true }
    kinds.dud = { points = 0, active_turns = 1 }
    kinds.plain = { points = 2, active_turns = 1 }
    kinds.star = { points = 5, active_turns = 1 }
    kinds.fan = { points = 0, active_turns = 1, abilities = [
        { when = 'struck', do = 'score', amount = '2 * next.points' }] }
    kinds.tree = { points = 0, active_turns = 1, abilities = [
        { when = 'pops_up', do = 'add', what = 'height' },
        { when = 'struck', do = 'score', amount = 'height / 2' }] }
    kinds.bubble = { points = 2, active_turns = 3, abilities = [
        { when = 'turn_ends', do = 'bonus', amount = '5 * points' }] }
    kinds.busker = { points = 0, active_turns = 1, abilities = [
        { when = 'pops_up', do = 'add', what = 'tickets' }] }
    kinds.leech = { points = 0, active_turns = 1, abilities = [
        { when = 'turn_ends', do = 'score', amount = '-next.points' }] }
    perks = [
        { name = 'penny', abilities = [{ when = 'turn_ends', do = 'score' }] },
        { name = 'pound', abilities = [{ when = 'turn_ends', do = 'score', amount = 9 }] },
    ]";

/// A run at its first shop, where every offer costs 4 tickets.
struct Stall {
    seats: &'static str,
    offers: &'static str,
    tickets: u32,
    /// The number of rounds.
    rounds: usize,
    /// The goal of each round but the first.
    goal: u32,
    more_of_run: &'static str,
    more_of_shop: &'static str,
    seed: u64,
}

const STALL: Stall = Stall {
    seats: "'plain', 'plain', 'dud'",
    offers: "'dud'",
    tickets: 4,
    rounds: 4,
    goal: 5,
    more_of_run: "",
    more_of_shop: "rerolls = []\ntraining = []",
    seed: 1,
};

impl Stall {
    fn open(self) -> Run {
        let Self { seats, offers, tickets, rounds, goal, more_of_run, more_of_shop, seed } = self;
        // A perk that is no offer would be on in every round.
        let kinds =
            if offers.contains("pound") { KINDS } else { KINDS.split("perks =").next().unwrap() };
        let goals = format!(", {goal}").repeat(rounds - 1);
        let source = format!(
            "seats = [{seats}]\n{kinds}\n[run]\ngoals = [1{goals}]\noffers = [{offers}]\n{more_of_run}
             [run.shop]\ntickets = 0\nreward = {tickets}\nspare_turn = 0\ntiers = [{{ price = 4 }}]
             {more_of_shop}"
        );
        let mut driver = Driver::start(&whole_for_test(&source), Seed(seed)).unwrap();
        driver.repeat(Some(0)).unwrap();
        let run = driver.run().unwrap().clone();
        assert!(run.choice().is_some(), "the first swing clears the first round");
        run
    }
}

fn shopper(threads: usize) -> Shopper<'static> {
    Shopper::new(60, Style::Hasty, NonZeroUsize::new(threads).unwrap(), &|| true)
}

fn advice(run: &Run) -> Advice {
    shopper(1).advise(run).unwrap()
}

fn hint(run: &Run) -> ChoiceHint {
    ChoiceHint::by(&mut shopper(1), run).unwrap()
}

fn hint_text(run: &Run) -> String {
    words::hint(&run.definition, &hint(run))
}

fn buy(run: &Run, name: &str, seat: Option<usize>) -> RunAction {
    let offer = run.stock().iter().position(|offer| offer.name == name).unwrap();
    RunAction::Buy { offer, seat: seat.map(Seat) }
}

fn ring(run: &Run) -> Vec<&str> {
    run.kit().moles.iter().map(|mole| mole.kind.as_str()).collect()
}

fn shopped(mut run: Run, picks: Picks) -> Run {
    picks.choose(&mut run, &mut shopper(1), &mut Seed(1).rng()).unwrap();
    run
}

#[test]
fn the_rough_score_goes_on_past_the_goal_and_follows_the_seats() {
    let mut run = Stall { seats: "'star', 'fan', 'dud'", ..STALL }.open();
    assert_eq!(RoughScore::of(&run).unwrap(), RoughScore { points: 15.0, chance: 1.0 });
    run.apply(RunAction::Swap(Seat(1), Seat(2))).unwrap();
    assert_eq!(RoughScore::of(&run).unwrap().points, 30.0);
}

#[test]
fn the_patient_style_lets_a_mole_ripen() {
    let run = Stall { seats: "'plain', 'bubble', 'dud'", ..STALL }.open();
    let points =
        |style| Rehearsal::of_next_round(&run, style).unwrap().play(0..2).unwrap().score.points;
    assert_eq!([Style::Hasty, Style::Patient].map(points), [2.0 + 12.0 + 2.0, 2.0 + 2.0 + 72.0]);
}

#[test]
fn it_buys_the_best_offer_for_the_seat_where_that_pays_most() {
    let run = Stall { seats: "'star', 'dud', 'dud'", offers: "'plain', 'fan'", ..STALL }.open();
    assert_eq!(
        hint_text(&run),
        "buy Fan in place of Dud at 2: about 30 points next round, up from 15 (a good guess)"
    );
}

#[test]
fn it_trains_the_mole_that_it_whacks() {
    let more_of_shop = "rerolls = []\ntraining = [4]";
    let run = Stall { seats: "'plain', 'star', 'dud'", more_of_shop, ..STALL }.open();
    assert_eq!(advice(&run).deal.action, RunAction::Train(Seat(1)));
    assert!(shopped(run, Picks::NoTraining).kit().moles.iter().all(|mole| mole.rank == 1));
}

#[test]
fn it_rerolls_only_if_it_could_pay_for_what_may_come_and_saves_otherwise() {
    let stall = |tickets| Stall { tickets, more_of_shop: "rerolls = [1]\ntraining = []", ..STALL };
    assert_eq!(advice(&stall(5).open()).deal.action, RunAction::Reroll);
    assert_eq!(shopped(stall(5).open(), Picks::NoRerolls).kit().tickets, 5);
    assert_eq!(
        hint_text(&stall(4).open()),
        "go on: save your 4 tickets for a better stock; the ring scores about 6 points next round (a good guess)"
    );
}

#[test]
fn it_values_growth_and_tickets_only_while_there_are_rounds_to_come() {
    let early = |offers| advice(&Stall { offers, rounds: 9, ..STALL }.open()).reason;
    assert!(matches!(early("'tree'"), Reason::Grows(points) if points > 12.0));
    assert!(matches!(early("'busker'"), Reason::Earns(3.0)));
    let last = Stall { offers: "'tree', 'busker'", rounds: 2, ..STALL }.open();
    assert_eq!(advice(&last).deal.action, RunAction::GoOn);
}

#[test]
fn it_sells_a_perk_to_make_room_for_a_better_one() {
    let more_of_shop = "rerolls = []\ntraining = []\nperk_slots = 1";
    let mut run = Stall { offers: "'penny', 'pound'", tickets: 6, more_of_shop, ..STALL }.open();
    run.apply(buy(&run, "penny", None)).unwrap();
    assert!(hint_text(&run).starts_with("sell Penny: Pound in its slot makes about 33 points"));
    assert_eq!(shopped(run, Picks::Coach).kit().perks, ["pound"]);
}

#[test]
fn it_seats_the_ring_against_the_next_boss() {
    let more_of_run = "bosses = ['leech']\nboss_every = 2";
    for seed in 1..=4 {
        let stall = Stall { seats: "'plain', 'plain', 'plain', 'dud'", more_of_run, seed, ..STALL };
        let run = shopped(stall.open(), Picks::Coach);
        let after_the_boss = run.round().boss.unwrap().hole.unwrap() % 4;
        assert_eq!(ring(&run)[after_the_boss], "dud", "seed {seed}");
    }
}

#[test]
fn it_leaves_a_seating_alone_that_is_far_ahead_of_the_goal() {
    let action =
        |goal| advice(&Stall { seats: "'star', 'fan', 'dud'", goal, ..STALL }.open()).deal.action;
    assert!(matches!(action(10), RunAction::Swap(..)));
    assert_eq!(action(5), RunAction::GoOn);
}

#[test]
fn advice_depends_neither_on_the_luck_to_come_nor_on_the_threads() {
    let stall =
        |seed| Stall { seats: "'plain', 'lucky', 'simple'", offers: "'fan'", seed, ..STALL };
    let [one, other] = [(1, 1), (2, 3)].map(|(seed, threads)| {
        let advice = shopper(threads).advise(&stall(seed).open()).unwrap();
        (advice.deal.action, advice.before, advice.after)
    });
    assert_eq!(one, other);
}

#[test]
fn hints_reach_the_next_round_from_any_step_and_go_back_only_at_first() {
    let more_of_shop = "rerolls = [1]\ntraining = [4]";
    let seats = "'star', 'fan', 'dud'";
    let start =
        Stall { seats, offers: "'dud', 'plain'", tickets: 5, goal: 20, more_of_shop, ..STALL }
            .open();
    for (first, second) in
        (0..start.choice().unwrap().options.len()).flat_map(|n| [(n, None), (n, Some(2))])
    {
        let mut run = start.clone();
        run.pick(Pick::Option(first)).unwrap();
        let _ = second.map(|second| run.pick(Pick::Option(second)));
        let mut picks = Vec::new();
        while run.choice().is_some() {
            picks.push(hint(&run).pick);
            run.pick(picks[picks.len() - 1]).unwrap();
            assert!(picks.len() < 20, "{picks:?}");
        }
        let mut onwards = picks.iter().skip_while(|&&pick| pick == Pick::Back);
        assert!(!onwards.any(|&pick| pick == Pick::Back), "{picks:?}");
    }
}

#[test]
fn a_hint_finishes_the_step_that_the_player_is_in_unless_that_is_a_loss() {
    let start = Stall { offers: "'star', 'fan', 'dud'", tickets: 8, ..STALL }.open();
    let pick_after = |name| {
        let mut run = start.clone();
        run.pick(run.pick_toward(buy(&run, name, Some(0))).unwrap()).unwrap();
        hint(&run).pick
    };
    assert!(matches!(pick_after("fan"), Pick::Option(_)), "there are tickets for Star too");
    assert_eq!(pick_after("dud"), Pick::Back);
}

#[test]
fn the_review_faults_a_poor_purchase_and_a_poor_seating_apart() {
    let start =
        Stall { seats: "'star', 'dud', 'dud'", offers: "'plain', 'fan'", goal: 20, ..STALL }.open();
    let costs = |name, seat| {
        let mut run = start.clone();
        run.apply(buy(&run, name, Some(seat))).unwrap();
        assert!(ReviewedChoice::after(1, &run, &|| true).unwrap().is_empty(), "the shop is open");
        run.apply(RunAction::GoOn).unwrap();
        let choices = ReviewedChoice::after(1, &run, &|| true).unwrap();
        Vec::from_iter(choices.iter().map(|choice| (choice.matter, choice.cost)))
    };
    assert_eq!(costs("fan", 2), [(Matter::Buying, 0.0), (Matter::Seating, 0.0)]);
    assert_eq!(costs("fan", 1), [(Matter::Buying, 0.0), (Matter::Seating, 15.0)]);
    assert_eq!(costs("plain", 1), [(Matter::Buying, 15.0), (Matter::Seating, 0.0)]);
}
