//! What plays, opens: any generated game or run that is accepted reads back from its recording as
//! the same rules, and replays to the same result.

use rand::seq::IndexedRandom;

use super::generated;
use crate::{
    ChaCha8Rng, RngExt,
    files::{Catalogue, GameFile},
    game::{Driver, GameOrRun, GameResult, Pick, Rung, Seed, turn},
    recording::{Origin, Recorder, Recording},
};

/// Abilities may extend a game, so one that has had this many moves and picks is left unfinished.
const MOST_STEPS: usize = 60;

/// The game or run of `source` if it is accepted, on the last ring and level that it has.
fn open(source: &str) -> Option<GameOrRun> {
    let file = GameFile::parse("Test".as_ref(), source).ok()?;
    let whole = file.open_to_play(&Catalogue::default()).ok()?;
    if !file.is_run() {
        return Some(whole);
    }
    let (ring, level) = (file.ladder().ring_count() - 1, file.ladder().levels.len().max(1));
    Some(file.open_run(Rung { ring, level, twist: None }, &Catalogue::default()).ok()?.into())
}

/// Plays at random, and returns the result and the text of every event.
fn play(whole: &GameOrRun, seed: Seed, recorder: &mut Recorder) -> (GameResult, Vec<String>) {
    let (mut driver, mut rng) = (Driver::start(whole, seed).unwrap(), seed.stream(1));
    let mut events = Vec::new();
    for _ in 0..MOST_STEPS {
        if driver.is_over() {
            break;
        }
        if let Some(choice) = driver.run().and_then(|run| run.choice()) {
            let pick = match rng.random_ratio(1, 6) {
                true => Pick::GoOn,
                false => Pick::Option(rng.random_range(0..choice.options.len())),
            };
            driver.run_mut().unwrap().pick(pick).unwrap();
            recorder.note_pick(pick, &choice);
            continue;
        }
        driver.next_round().unwrap();
        driver.open_turn(turn::unwatched).unwrap();
        let swing = any_move(&driver, &mut rng);
        let mut note = |_, model: &crate::WhacAMoleModel| {
            events.extend(model.events().iter().map(ToString::to_string));
        };
        driver.close_turn(swing, &mut note).unwrap();
        recorder.note_turn(swing, driver.model());
    }
    recorder.save();
    (driver.result(), events)
}

fn any_move(driver: &Driver, rng: &mut ChaCha8Rng) -> Option<usize> {
    *Vec::from_iter(driver.model().board().moves()).choose(rng).unwrap()
}

/// Returns the recording, once it has passed every check.
fn check(source: &str, seed: u64) -> Recording {
    let (whole, folder) = (open(source).expect(source), tempfile::tempdir().unwrap());
    let path = folder.path().join("game.jsonl");
    let mut recorder = Recorder::at(&path, &whole, Origin::new(Some(Seed(seed)))).unwrap();
    let (result, _) = play(&whole, Seed(seed), &mut recorder);

    let read = Recording::open(&path, &Catalogue::default());
    let read = read.unwrap_or_else(|error| panic!("{error}\n{source}"));
    assert_eq!((read.game.to_json(), read.result), (whole.to_json(), result), "{source}");
    // Two rules may be stored as one text and yet differ, so both are played with other luck too.
    let [original, stored] =
        [&whole, &read.game].map(|whole| play(whole, Seed(!seed), &mut Recorder::default()));
    assert_eq!(original, stored, "{source}");
    read
}

#[track_caller]
fn assert_used(sources: &str, words: &[&str]) {
    let unused = Vec::from_iter(words.iter().filter(|&word| !sources.contains(word)));
    assert!(unused.is_empty(), "no file that was accepted has {unused:?}");
}

#[test]
fn a_generated_game_reads_back() {
    let mut sources = String::new();
    for seed in 0..150 {
        let source = generated::game(seed, |text| open(text).is_some());
        check(&source, seed);
        sources += &source;
    }
    let formulas = ["= '(2)'", "= '(unhurt)'", "next.", "sum(", "different(", ".kind"];
    assert_used(&sources, &formulas);
    assert_used(&sources, &["seats", "copies", "banish", "closed", "round_ends", "[[perks]]"]);
}

#[test]
fn a_generated_run_reads_back() {
    let (mut sources, mut deals) = (String::new(), 0);
    for seed in 0..80 {
        let source = generated::run(seed, |text| open(text).is_some());
        let run = check(&source, seed).run.expect("it is a run");
        deals += run.played.iter().map(|round| round.deals.len()).sum::<usize>();
        sources += &source;
    }
    assert_used(&sources, &["[run.shop]", "[[run.levels]]", "[[run.rings]]", "keep", "tickets'"]);
    assert!(deals > 200, "only {deals} deals were made");
}

#[test]
fn a_constant_or_a_name_in_brackets_is_refused_or_reads_back() {
    let effects = ["score", "hit', to = 'next", "heal", "stay", "worth", "bonus", "move"];
    let amounts = ["(-1)", "(0)", "(1)", "((3))", "-(2)", "(2000000)", "(0 - 1)", "(turn)"];
    let conditions = ["(unhurt)", "(first_turn)", "(last_turn)", "(1)", "not (up)", "(standing)"];
    let with_amounts = effects
        .iter()
        .flat_map(|effect| amounts.map(|amount| format!("do = '{effect}', amount = '{amount}'")));
    let with_conditions = ["if", "unless"]
        .iter()
        .flat_map(|key| conditions.map(|condition| format!("do = 'score', {key} = '{condition}'")));
    let game = |keys| {
        format!(
            "end.turns = 6\npop_ups = {{ least = 2, most = 2 }}\nmoles.owl = 3
             kinds.owl = {{ hit_points = 3, abilities = [
                 {{ when = 'wait', do = 'add', what = 'hit_points', amount = -1 }},
                 {{ when = 'wait', {keys} }}] }}"
        )
    };
    let sources = with_amounts.chain(with_conditions).map(game);
    let accepted = Vec::from_iter(sources.filter(|source| open(source).is_some()));
    assert!(accepted.len() > 30);
    for source in accepted {
        check(&source, 1);
    }
}
