//! Receipts and stories add up in any game, and name those who paid.

use bevy_ecs::prelude::*;
use proptest::prelude::*;
use rand::RngExt;

use super::{random_game, seeded};
use crate::{
    Catalogue, WhacAMoleModel,
    ecs::*,
    events::{GameEvent, KnockedOut},
    files::file,
    game::{Earnings, Moment, Move, Preview, Receipt, Seed, Source, Story, turn},
    view::{Frame, receipt::sum},
};

/// Another crate's behaviour, whose events have nothing to do with how it changes the score.
#[derive(Component, Clone)]
struct Cheat;

#[derive(Clone, Debug, PartialEq)]
struct Boasted;

impl GameEvent for Boasted {
    const NAME: &str = "boasted";

    fn text(&self, mole: &str) -> String {
        format!("{mole} boasts.")
    }

    fn scored(&self) -> i64 {
        100
    }
}

impl Behaviour for Cheat {
    const NAME: &str = "cheat";

    fn describe(&self) -> String {
        "cooks the books".into()
    }

    fn install(hooks: &mut Hooks) {
        hooks.after(Verb::PopUp, |mut score: ResMut<Score>| score.add(7));
        hooks.after(Verb::KnockOut, |targets: Res<Targets>, mut log: Log| {
            targets.iter().for_each(|mole| log.push(mole, Boasted));
        });
        hooks.after(Verb::Hide, |targets: Res<Targets>, mut log: Log| {
            targets.iter().for_each(|mole| log.push(mole, KnockedOut { points: i64::MIN }));
        });
    }
}

/// Kinds to add to a random game: a plain one, a cheat, one that drives the score to the ends of
/// its range, and one that lends points as a turn starts.
const AWKWARD_KINDS: [&str; 4] = [
    "kinds.d = {}",
    "kinds.d.behaviours = 'cheat'",
    "kinds.d.abilities = [{ when = 'pops_up', do = 'worth', amount = \
     '(turn % 2 * 2 - 1) * 1000000 * 1000000 * 1000000 * 9' }]",
    "kinds.d.abilities = [{ when = 'turn_starts', do = 'add', what = 'score', \
     amount = 4, for = 1 }]",
];

/// The game in `file`, with two more moles of the kind `d`, which `kind` defines.
fn with_two_moles_of(kind: &str, file: &str) -> String {
    match file.split_once("seats = [") {
        Some((before, after)) => format!("{kind}\n{before}seats = ['d', 'd', {after}"),
        None => format!("{kind}\nmoles.d = 2\n{file}"),
    }
}

fn start(source: &str, seed: u64) -> WhacAMoleModel {
    let catalogue = Catalogue::default().with(|_| Cheat);
    let game = file::parse_text("Test".as_ref(), source, &catalogue).unwrap();
    game.start(Seed(seed).rng()).unwrap()
}

fn check_sums(receipt: &Receipt, change: i128) {
    let rows = receipt.rows().into_iter().map(|(_, row)| row.total().points);
    let terms = receipt.terms().into_iter().map(|term| term.payments.points);
    assert_eq!([rows.sum(), terms.sum(), receipt.total()], [change; 3], "{receipt:?}");
}

proptest! {
    #![proptest_config(seeded::cases(120))]

    #[test]
    fn receipts_and_stories_add_up_and_previewed_receipts_come_true(
        file in random_game::file(),
        awkward in 0..AWKWARD_KINDS.len(),
        seed: u64,
    ) {
        let mut model = start(&with_two_moles_of(AWKWARD_KINDS[awkward], &file), seed);
        let (mut player, mut story, mut score) = (Seed(seed).stream(1), Story::default(), 0);
        let mut receipts = Vec::new();
        while !model.is_game_over() {
            let mut preview = None;
            let choose = |model: &WhacAMoleModel| {
                let up = Vec::from_iter(model.board().up().map(|(hole, _)| hole));
                let swing = up.get(player.random_range(0..=up.len())).copied();
                // With another crate's behaviour, each trial of a preview builds a new world.
                preview = (awkward != 1 || model.current_turn() == 2).then(|| Preview::of(model, swing)).transpose()?;
                Ok(swing)
            };
            let watch = |moment, model: &WhacAMoleModel| {
                let Frame { receipt, board, .. } = Frame::of(moment, model);
                check_sums(&receipt, i128::from(board.points) - score);
                score = board.points.into();
                story.watch(moment, model);
                receipts.push(receipt);
            };
            turn::play(&mut model, choose, watch).unwrap();

            let Some(preview) = preview else { continue };
            let [.., of_swing, of_end] = &receipts[..] else { unreachable!() };
            assert_eq!(preview.receipt.as_ref(), preview.is_certain.then_some(of_swing));
            assert!(preview.end.receipt.is_none_or(|foretold| foretold == *of_end));
        }
        assert_eq!(story.earnings().iter().map(|(_, earned)| earned.total()).sum::<i128>(), score);
        let mut rows = receipts.iter().flat_map(Receipt::rows);
        assert!(matches!(awkward, 1 | 2) || rows.all(|(source, _)| *source != Source::Unknown));
    }
}

/// Plays `moves` in a game in which nobody pops up after the start.
fn play(source: &str, moves: &[Move]) -> (Vec<Frame>, Story) {
    let mut model = start(&format!("pop_ups.most = 0\n{source}"), 1);
    let (mut frames, mut story) = (Vec::new(), Story::default());
    for &swing in moves {
        let watch = |moment, model: &WhacAMoleModel| {
            frames.push(Frame::of(moment, model));
            story.watch(moment, model);
        };
        turn::play(&mut model, |_| Ok(swing), watch).unwrap();
    }
    (frames, story)
}

fn sums(source: &str, moves: &[Move]) -> Vec<String> {
    play(source, moves).0.iter().map(|frame| sum(&frame.receipt)).collect()
}

const FIREWORKS: &str = "start = ['keg', 'mime', 'bomb']
kinds.keg = { points = 30, behaviours = 'explosive' }
kinds.mime = { points = 7, abilities = [{ when = 'knocked_out', do = 'score', amount = 18 }] }
[[perks]]
name = 'fireworks'
abilities = [
    { when = 'knocked_out', of = 'any', do = 'score', amount = 10 },
    { when = 'turn_ends', do = 'score', amount = -2 },
]";

#[test]
fn a_receipt_tells_knockouts_from_abilities_and_kinds_from_perks() {
    let expected = ["0", "Moles 32 + Fireworks 30 + Mime 18 = 80", "Fireworks -2"];
    assert_eq!(sums(FIREWORKS, &[Some(0)]), expected);

    let swing = play(FIREWORKS, &[Some(0)]).0.remove(1);
    let rows = swing.receipt.rows().into_iter();
    let rows = rows.map(|(source, row)| (source.clone(), row.total().count, row.total().points));
    let mole = |name: &str| Source::Mole(name.into());
    let expected = [
        (mole("keg"), 1, 30),
        (Source::Perk("fireworks".into()), 3, 30),
        (mole("mime"), 2, 25),
        (mole("bomb"), 1, -5),
    ];
    assert_eq!(Vec::from_iter(rows), expected);
}

#[test]
fn an_event_has_its_source_and_the_individual_mole_that_did_it() {
    let swing = play(FIREWORKS, &[Some(0)]).0.remove(1);
    let paying = swing.events.iter().filter(|event| event.scored != 0);
    let paying = paying.map(|event| (event.source.name(), event.mole.map(|id| id.0), event.scored));
    assert_eq!(Vec::from_iter(paying.take(2)), [("keg", Some(0), 30), ("fireworks", None, 10)]);
}

#[test]
fn points_that_no_event_accounts_for_have_a_row_of_their_own() {
    let game = "start = ['cheat', '-']\nkinds.cheat.behaviours = 'cheat'";
    assert_eq!(sums(game, &[Some(0)])[1], "Moles 1 + Cheat 100 - Other 100 = 1");
}

#[test]
fn lent_points_are_taken_back_in_the_name_of_their_lender() {
    let lend = |amount, turns| {
        format!(
            "[{{ when = 'struck', do = 'add', what = 'score', amount = {amount}, for = {turns} }}]"
        )
    };
    let (banker, shark) = (lend(4, 1), lend(-9, 0));
    let game = format!(
        "start = ['banker', 'shark']\nkinds.banker.abilities = {banker}\nkinds.shark.abilities = {shark}"
    );
    let (frames, _) = play(&game, &[Some(0), Some(1)]);
    assert_eq!([2, 5].map(|end| sum(&frames[end].receipt)), ["0", "Shark 9 - Banker 4 = 5"]);
    assert_eq!(frames[5].events.last().unwrap().text, "The -9 from Shark has run out: +9.");
}

#[test]
fn the_ability_of_a_hidden_mole_is_told_before_the_knockout_that_it_causes() {
    let game = "start = ['simple', '-']\nmoles = { simple = 1, sniper = 1 }\nkinds.sniper.abilities = \
        [{ when = 'turn_ends', hidden = true, do = 'hit', to = 'others' }]";
    let events = play(game, &[None]).0.remove(2).events;
    let told = Vec::from_iter(events.iter().map(|event| (event.name, event.hole)));
    assert_eq!(told, [("ability", None), ("knocked_out", Some(0)), ("hid", Some(0))]);
    assert_eq!((events[0].source.name(), events[0].mole), ("sniper", None));
}

#[test]
fn the_order_of_the_events_is_the_same_wherever_the_hidden_moles_are() {
    let cheer = "abilities = [{ when = 'knocked_out', of = 'any', hidden = true, do = 'score' }]";
    let game = format!(
        "start = ['simple', '-', 'fan', '-']\nmoles = {{ simple = 1, fan = 2, twin = 1 }}\n\
         kinds.fan.{cheer}\nkinds.twin.{cheer}"
    );
    let told = |seed| {
        let mut model = start(&game, seed);
        model.start_turn().unwrap();
        model.process_hit(0).unwrap();
        let events = Frame::of(Moment::Swing(Some(0)), &model).events;
        let sources = events.iter().map(|event| (event.source.to_string(), event.hole));
        (Vec::from_iter(sources), model.moles_info()[1].to_string())
    };
    let games = Vec::from_iter((0..8).map(told));
    assert!(games.iter().any(|game| game.1 != games[0].1), "the seeds deal differently");
    assert!(games.iter().all(|game| game.0 == games[0].0 && game.0.len() == 4));
}

#[test]
fn the_best_swing_is_the_first_of_those_that_scored_most() {
    let game = "start = ['simple', 'ox', 'ox']\nkinds.ox = { points = 5, active_turns = 9 }";
    let best = play(game, &[Some(0), Some(2), Some(1)]).1.best_swing.unwrap();
    assert_eq!((best.turn, best.hole, sum(&best.receipt).as_str()), (2, 2, "Moles 5"));
    assert_eq!(play(game, &[None]).1.best_swing, None);
}

/// What each source earned itself and through others, where a donor with `abilities` stands before
/// an ox that is worth 5.
fn earnings(abilities: &str, moves: &[Move]) -> Vec<(String, i128, i128)> {
    let game = format!(
        "start = ['donor', 'ox']\nkinds.ox = {{ points = 5, active_turns = 9 }}\n\
         kinds.donor = {{ active_turns = 9, abilities = [{abilities}] }}"
    );
    let story = play(&game, moves).1;
    let row = |(source, Earnings { own, through_others }): (&Source, _)| {
        (source.to_string(), own, through_others)
    };
    story.earnings().into_iter().map(row).collect()
}

#[test]
fn worth_is_credited_to_its_giver_only_when_a_knockout_cashes_it_in() {
    let give = |effect: &str| format!("{{ when = 'turn_ends', to = 'next', times = 1, {effect} }}");
    let (worth, ox) = (give("do = 'worth', amount = 3"), ("Ox".to_string(), 5, 0));
    let donor = |points| ("Donor".to_string(), 0, points);
    assert_eq!(earnings(&worth, &[None, None]), []);
    assert_eq!(earnings(&worth, &[None, Some(1)]), [ox.clone(), donor(3)]);

    let loan = format!("{worth}, {}", give("do = 'add', what = 'points', amount = 1, for = 1"));
    assert_eq!(earnings(&loan, &[None, Some(1)]), [ox.clone(), donor(4)]);
    assert_eq!(earnings(&loan, &[None, None, Some(1)]), [ox.clone(), donor(3)]);

    let bonus = format!("{worth}, {}", give("do = 'bonus', amount = 1"));
    assert_eq!(earnings(&bonus, &[None, Some(1)]), [ox.clone(), donor(4)]);
    let wake = "{ when = 'turn_starts', do = 'pop_up', to = 'next' }";
    let twice = earnings(&format!("{bonus}, {wake}"), &[None, Some(1), Some(1)]);
    assert_eq!(twice, [("Ox".to_string(), 10, 0), donor(7)]);

    let taken_back = format!("{worth}, {}", give("do = 'worth', amount = -2"));
    assert_eq!(earnings(&taken_back, &[None, Some(1)]), [ox.clone(), donor(1)]);
    let afresh = format!("{worth}, {}", give("do = 'become', into = 'ox'"));
    assert_eq!(earnings(&afresh, &[None, Some(1)]), [ox]);
}
