//! In random games, all that a player is told of a move is held against what then happens.

use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::{random_game, seeded};
use crate::{
    Board, Progress, WhacAMoleModel,
    events::{EventAt, KnockedOut, Wounded},
    files,
    game::{
        Definition, End, EndTarget, Medals, Move, Odds, Preview, Seed, Source, SwingMark, turn,
    },
    view::words,
};

/// What a move really did.
#[derive(Debug)]
struct Fact {
    before: Board,
    swing: Move,
    swing_points: i64,
    swing_events: Vec<EventAt>,
    /// Whether the mole that was swung at was wounded or knocked out by the swing.
    hurt: bool,
    end_points: i64,
    end_events: Vec<EventAt>,
}

impl Fact {
    fn of(model: &mut WhacAMoleModel, swing: Move) -> Self {
        let (before, mut swing_events) = (model.board(), Vec::new());
        let aimed = swing.map(|hole| model.moles_info()[hole].entity.id());
        if let Some(hole) = swing {
            model.process_hit(hole).unwrap();
            swing_events = model.events();
        }
        let points = model.total_points();
        model.finish_turn().unwrap();
        let is_harm = |event: &&EventAt| is_knockout(event) || event.get::<Wounded>().is_some();
        Self {
            swing,
            swing_points: points - before.points,
            hurt: swing_events.iter().filter(is_harm).any(|event| event.mole == aimed),
            swing_events,
            end_points: model.total_points() - points,
            end_events: model.events(),
            before,
        }
    }

    fn events(&self) -> impl Iterator<Item = &EventAt> {
        self.swing_events.iter().chain(&self.end_events)
    }
}

fn is_knockout(event: &EventAt) -> bool {
    event.get::<KnockedOut>().is_some()
}

fn check_odds(odds: &Odds, is_certain: bool, points: i64) {
    approx::assert_abs_diff_eq!(
        odds.each.iter().map(|one| one.1).sum::<f64>(),
        1.0,
        epsilon = 1e-9
    );
    assert!(
        !odds.is_exact || odds.each.iter().any(|one| one.0 == points),
        "{odds:?} lacks {points}"
    );
    assert!(!is_certain || odds.sure() == Some(points), "{odds:?} is not sure of {points}");
}

/// `phrase` is like `+3`, `50% +2, 50% 0` or `about +1.4`.
fn check_phrase(phrase: &str, points: i64) {
    let list = phrase.strip_prefix("about ");
    let entries = list.unwrap_or(phrase).split(", ");
    let (shares, figures): (Vec<_>, Vec<_>) =
        entries.map(|entry| entry.split_once("% ").unwrap_or(("100", entry))).unzip();
    assert_eq!(
        shares.iter().map(|share| share.parse::<u32>().unwrap()).sum::<u32>(),
        100,
        "{phrase}"
    );
    assert!(
        list.is_some() || figures.iter().any(|figure| figure.parse() == Ok(points)),
        "{phrase}"
    );
}

fn check_sentences(text: &str, fact: &Fact) {
    let (first, story) = text.split_once(". ").unwrap_or((text.trim_end_matches('.'), ""));
    let scores = first.split_once(" scores ").unwrap().1;
    let (swing, end) = scores.split_once("; then ").unwrap_or((scores, "0 as the turn ends"));
    let (end, causes) = end.split_once(" as the turn ends").unwrap();
    check_phrase(swing, fact.swing_points);
    check_phrase(end, fact.end_points);

    let story = story.trim_start_matches("Chance plays a part.").trim();
    if !story.starts_with("It may go") && !story.ends_with(" more.") {
        let happened = Vec::from_iter(fact.events().map(ToString::to_string)).join(" ");
        assert!(story.split_inclusive(". ").all(|told| happened.contains(told.trim())), "{text}");
    }
    if fact.end_points != 0 && !end.starts_with("about") && !causes.ends_with("others") {
        for event in fact.end_events.iter().filter(|event| event.scored() != 0) {
            let place =
                if event.is_secret() { "hidden".into() } else { format!("at {}", event.hole()) };
            let owner = event.firing.as_ref().map(|(owner, _)| owner.to_string());
            let is_named =
                causes.contains(&place) || owner.is_some_and(|name| causes.contains(&name));
            assert!(is_named, "{text} lacks the cause of: {event}");
        }
    }
}

fn check_fates(preview: &Preview, fact: &Fact) {
    for (&hole, fate) in preview.fates.iter().filter(|(_, fate)| fate.is_sure) {
        let paid = |events: &[EventAt]| {
            let is_a_moles = |event: &&EventAt| !matches!(Source::of(event), Source::Perk(_));
            let here = events.iter().filter(|event| event.hole() == hole && !event.is_secret());
            here.filter(is_a_moles).map(EventAt::scored).fold(0, i64::saturating_add)
        };
        let is_that = |event: &EventAt| match fate.word.as_str() {
            "out" => is_knockout(event) && fate.points == Some(paid(&fact.swing_events)),
            "pays" => fate.points == Some(paid(&fact.swing_events)),
            "then" => is_knockout(event) || event.scored() != 0,
            "hurt" => event.get::<Wounded>().is_some(),
            _ => fate.points.is_none(),
        };
        assert!(
            fact.events().any(|event| event.hole() == hole && is_that(event)),
            "{hole}: {fate:?}"
        );
    }
}

fn check_mark(preview: &Preview, fact: &Fact) {
    let Some(mole) = fact.swing.and_then(|hole| fact.before.holes[hole].as_ref()) else { return };
    let knockouts = fact.swing_events.iter().filter(|event| is_knockout(event)).count();
    let (real, mark) =
        ((fact.hurt, knockouts, fact.swing_points), SwingMark::of(mole, Some(preview)));
    let holds = match mark {
        SwingMark::Usual => real == (true, 1, mole.points),
        SwingMark::Wounds => real == (true, 0, 0),
        SwingMark::Harmless => real == (false, 0, 0),
        SwingMark::HarmlessBut(_) => !fact.hurt,
        SwingMark::Total(points) => fact.swing_points == points,
        SwingMark::Gamble => [0, mole.points].contains(&fact.swing_points),
        SwingMark::Average(_) => !preview.is_certain,
        SwingMark::Untried => false,
    };
    assert!(holds, "{mark:?} is not true of {real:?}");
}

/// A medal that the game went on to earn, by the time of `last`, was on offer all along.
fn check_medals(game: &Definition, earlier: &[Board], last: &Board) {
    let (turns, knockouts) = (last.turns_played(), last.knockouts() as i64);
    let by_points = Definition { medals: Some(Medals([last.points; 3])), ..game.clone() };
    let race = Definition {
        end: End { turns: None, target: Some(EndTarget::Knockouts(knockouts as u32)) },
        medals: Some(Medals([turns as i64; 3])),
        ..game.clone()
    };
    for board in earlier {
        assert!(
            board.points >= last.points
                || by_points
                    .next_medal(&Board { turn_limit: Some(turns), ..board.clone() })
                    .is_some()
        );
        let (label, done) = ("Knockouts", board.knockouts() as i64);
        let progress = Some(Progress { label, done, target: knockouts });
        assert!(race.next_medal(&Board { progress, turn_limit: None, ..board.clone() }).is_some());
    }
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn previews_marks_sentences_and_medals_come_true(file in random_game::file(), seed: u64) {
        let (game, mut player) = (files::for_test(&file), Seed(seed).stream(1));
        let (mut model, mut boards) = (game.start(Seed(seed).rng()).unwrap(), Vec::new());
        while !model.is_game_over() {
            turn::open(&mut model, turn::unwatched).unwrap();
            let previews = Vec::from_iter(Preview::of_board(&model, None, &|| true).into_values());
            let preview = previews.choose(&mut player).unwrap();
            let fact = Fact::of(&mut model, preview.swing);

            check_odds(&preview.odds, preview.is_certain, fact.swing_points);
            check_odds(&preview.end.odds, preview.end.is_certain, fact.end_points);
            check_sentences(&words::preview(preview), &fact);
            check_fates(preview, &fact);
            check_mark(preview, &fact);
            let scored: i64 = fact.events().map(EventAt::scored).sum();
            assert_eq!(scored, fact.swing_points + fact.end_points);
            boards.push(fact.before);
            check_medals(&game, &boards, &model.board());
        }
    }
}
