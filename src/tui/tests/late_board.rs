//! A late round of a run can be read: its seats, its perks, its rules and its receipts.

use super::*;
use crate::{
    game::{RunAction, Seat},
    view::looks::Looks,
};

/// Eight seats and a boss, with five perks that make most swings a chain.
pub const LATE_ROUND: &str = r#"
    seats = ["keg", "rocket", "mime", "keg", "goose", "cannon", "joker", "miner"]
    pop_ups = { least = 6, most = 6 }
    end.turns = 6
    run = { goals = [90000], offers = ["ice"], bosses = ["heckler"], boss_every = 1 }

    [[perks]]
    name = "fireworks"
    description = "Each knockout pays more than the last."
    abilities = [{ when = "knocked_out", of = "any", do = "score", amount = "9 * chain" }]
    [[perks]]
    name = "dominoes"
    abilities = [{ when = "knocked_out", of = "any", do = "hit", to = "next", amount = 3 }]
    [[perks]]
    name = "stomp"
    abilities = [{ when = "swing", if = "not it.up", do = "hit", to = "all", amount = 2 }]
    [[perks]]
    name = "high striker"
    abilities = [{ when = "knocked_out", of = "any", if = "by_hammer", do = "score", amount = 70 }]
    [[perks]]
    name = "tip jar"
    abilities = [{ when = "turn_ends", do = "score", amount = 4 }]
"#;
const PERKS: [&str; 5] = ["Fireworks", "Dominoes", "Stomp", "High striker", "Tip jar"];

/// The words of a screen without its legend, in one line.
pub fn left_side(screen: &str) -> String {
    let rows = screen.lines().map(|row| row.split('│').next().unwrap());
    Vec::from_iter(rows.flat_map(str::split_whitespace)).join(" ")
}

/// The number that follows `label`.
pub fn number_after(label: &str, text: &str) -> Option<i64> {
    let rest = text.split_once(label)?.1;
    rest.split([' ', '/', '\n']).next()?.parse().ok()
}

/// What the terms of the receipt after `label` add up to, and the total that the receipt claims.
fn receipt(label: &str, screen: &str) -> Option<(i64, i64)> {
    let text = left_side(screen);
    let (terms, rest) = text.split_once(label)?.1.split_once(" =")?;
    // The number of the terms that were merged is no term itself.
    let words = Vec::from_iter(terms.split(' '));
    let words = words.iter().enumerate().filter(|&(at, _)| words.get(at + 1) != Some(&"others"));
    let (mut sum, mut sign) = (0, 1);
    for (_, &word) in words {
        match word {
            "+" => sign = 1,
            "-" => sign = -1,
            _ => sum += sign * word.parse().unwrap_or(0),
        }
    }
    Some((sum, number_after(" ", rest)?))
}

/// What the figures in brackets add up to, but for those of the turn's end.
fn sum_of_brackets(screen: &str) -> i64 {
    let insides = screen.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
    let figures = insides.map(|text| text.trim_start_matches("out ").trim_start_matches("pays "));
    figures.filter_map(|figure| figure.parse::<i64>().ok()).sum()
}

#[test]
fn the_receipts_and_the_marks_add_up_to_the_swing_before_it_and_after() {
    let mut receipts = 0;
    for seed in 0..3 {
        let mut player = Player::playing(LATE_ROUND, seed);
        for _ in 0..9 {
            let screen = player.press("→").wait().sees(&PERKS).text();
            let swing = number_after("Swing: ", &left_side(&screen)).expect(&screen);
            assert_eq!(sum_of_brackets(&screen), swing, "{screen}");
            if left_side(&screen).contains("Aimed at") {
                assert_eq!(receipt("Aimed at", &screen), Some((swing, swing)), "{screen}");
                receipts += 1;
            }
        }
        while receipt("Aimed at", &player.text()).is_none() {
            player.press("→");
        }
        let promised = receipt("Aimed at", &player.text());
        let screen = player.press("⏎").wait().sees(&PERKS).sees(&["Turn's end: "]).text();
        assert_eq!(receipt("Your swing:", &screen), promised, "{screen}");
    }
    assert!(receipts > 18, "{receipts}");
}

#[test]
fn a_receipt_with_too_many_terms_merges_the_smallest_and_a_large_window_has_them_all() {
    let perk = |n| {
        format!(
            "[[perks]]\nname = 'payer {n}'\nabilities = [{{ when = 'swing', do = 'score', amount = {n}000 }}]\n"
        )
    };
    let source =
        "start = ['simple', '-', '-']\n".to_owned() + &String::from_iter((1..=9).map(perk));
    let mut player = Player::playing(&source, 1);
    let small = player.press("1").watch().sees(&["Payer 9 9000", " others "]).text();
    let merged = "Your swing: Payer 9 9000 + Payer 8 8000 + Payer 7 7000 + 6 others 21000 = 45000";
    assert!(left_side(&small).contains(merged), "{small}");
    let large = left_side(&player.draw(130, 40).0);
    assert!((1..=9).all(|n| large.contains(&format!("Payer {n} {n}000"))), "{large}");
}

#[test]
fn holes_never_move_during_a_round() {
    for (width, height) in [(80, 24), (67, 21), (100, 30), (130, 40)] {
        let mut player = Player::playing(LATE_ROUND, 1);
        let rims = |player: &mut Player| {
            let screen = player.draw(width, height).0;
            let ends = |row: &str| Vec::from_iter(row.chars().enumerate().filter(|it| it.1 == '╯'));
            Vec::from_iter(screen.lines().map(ends))
        };
        let first = rims(&mut player);
        assert_eq!(first.concat().len(), 9);
        for key in ["→", "3", "p", " ", "0"] {
            assert_eq!(rims(player.press(key)), first, "{width}x{height} after {key}");
            assert_eq!(rims(player.watch()), first, "{width}x{height} after the show of {key}");
        }
    }
}

#[test]
fn a_large_window_has_every_rule_and_a_narrow_one_still_names_the_perks() {
    let mut player = Player::playing(LATE_ROUND, 1);
    player.sees(&["… e shows every rule"]);
    let [large, narrow] = [(130, 40), (67, 21)].map(|(width, height)| player.draw(width, height).0);
    assert!(!large.contains("every rule") && large.contains("Heckler"), "{large}");
    assert!(PERKS.iter().all(|perk| narrow.contains(perk)), "{narrow}");
}

#[test]
fn a_mole_keeps_its_hat_under_a_mark_at_every_size() {
    let mut player = Player::playing("start = ['keg', 'bomb', '-', '-']\npop_ups.most = 0", 1);
    for (width, height) in [(80, 24), (110, 34), (160, 50)] {
        let screen = player.draw(width, height).0;
        assert!(screen.contains("swing -4") && screen.contains("_!_"), "{screen}");
    }
}

#[test]
fn an_empty_seat_shows_who_is_underground_and_a_closed_hole_has_a_lid() {
    let source = "seats = ['mason', 'keg', 'keg']\npop_ups.most = 0\nkinds.mason.abilities = \
                  [{ when = 'turn_ends', hidden = true, do = 'add', what = 'closed', amount = 3, to = 'next' }]";
    let mut player = Player::playing(source, 1);
    assert_eq!(player.sees(&["Hole 0: Mason is down"]).text().matches("╭──[o=o]──╮").count(), 2);
    player.sees_no("▒").press(" ").watch().sees(&["╭▒▒[o=o]▒▒╮", "closed"]);
}

#[test]
fn a_swing_at_an_empty_hole_that_scores_has_a_label() {
    let source = "start = ['simple', 'simple', '-', '-']\npop_ups.most = 0\n[[perks]]\nname = 'stomp'\n\
                  abilities = [{ when = 'swing', if = 'not it.up', do = 'hit', to = 'all' }]";
    assert_eq!(Player::playing(source, 1).text().matches("swing +2").count(), 2);
}

#[test]
fn a_description_stands_for_its_rule_and_the_exact_rule_is_one_key_away() {
    let source = "start = ['busker', '-']\nkinds.busker.description = 'Pays {amount} a turn.'\n\
                  kinds.busker.abilities = [{ when = 'turn_ends', do = 'score', amount = 3 }]";
    let mut player = Player::playing(source, 1);
    player.sees(&["Pays 3 a turn"]).sees_no("you gain");
    player.press("e").sees(&["Pays 3 a turn. Exactly: ", "gain 3"]);
}

#[test]
fn a_trained_mole_has_its_rank_on_its_hole_and_in_its_rule() {
    let source = "seats = ['busker', 'busker']\npop_ups.most = 0\nend.turns = 1\n\
        kinds.busker.description = 'Pays {amount} a turn.'\n\
        kinds.busker.abilities = [{ when = 'turn_ends', hidden = true, do = 'score', amount = '3 * rank' }]\n\
        run = { goals = [1, 1], offers = ['keg'], shop = { reward = 9, training = [1] } }";
    let mut player = Player::new(UNICODE, |_| {
        let (game, origin) = (whole_for_test(source), Origin::new(Some(Seed(1))));
        let mut session = Session::new(&game, origin, Destination::Nowhere).unwrap();
        session.begin().unwrap();
        session.request(crate::session::Request::Move(None)).unwrap();
        for action in [RunAction::Train(Seat(1)), RunAction::GoOn] {
            session.act(action).unwrap();
        }
        Start::Play(session.into())
    });
    player.sees(&["★2─", "Busker ★2", "Pays 6 a turn", "Pays 3 a turn"]);
}

#[test]
fn a_kind_with_no_face_has_the_same_face_all_through_a_run() {
    let source = "moles = { piggy = 1, simple = 2 }\nend.turns = 4\nkinds = { piggy = {}, cashier = {} }\n\
                  run = { goals = [1, 1], offers = ['cashier'] }";
    let whole = whole_for_test(source);
    let run = whole.run().unwrap();
    let face = Looks::of(run.base.kinds_in_play()).get(run.kind("piggy")).face.clone();
    Player::playing(source, 1).sees(&[&format!("{face} Piggy")]);
}

#[test]
fn a_goal_that_is_met_as_a_turn_starts_is_said_to_count_at_its_end() {
    let source = "moles.bomb = 2\npop_ups = { least = 2, most = 2 }\nend = { goal = 3, turns = 2 }\n[[perks]]\n\
                  name = 'gift'\nabilities = [{ when = 'turn_starts', do = 'score', amount = 3, times = 1 }]";
    let mut player = Player::playing(source, 1);
    player.watch().sees(&["Points 3/3", "it counts at the end of the turn"]);
    player.press("0").watch().sees(&["Points -2/3"]).sees_no("Goal reached");
}

#[test]
fn a_goal_that_the_end_of_the_turn_takes_away_again_is_explained() {
    let source = "start = ['simple', '-']\nend = { goal = 1, turns = 3 }\n[[perks]]\n\
                  name = 'tax'\nabilities = [{ when = 'turn_ends', do = 'score', amount = -1 }]";
    let mut player = Player::playing(source, 1);
    player.press("0").watch().sees(&["Points 0/1", "Not there yet: the goal counts"]);
    player.press("w").watch().sees_no("Not there yet");
}

#[test]
fn scores_at_the_top_of_the_range_are_exact_in_the_header_and_the_receipt() {
    let source = "start = ['simple', '-']\npop_ups.most = 0\n[[perks]]\nname = 'jackpot'\n\
                  abilities = [{ when = 'swing', do = 'score', amount = '1000000 * 1000000 * 1000000' }]";
    let mut player = Player::playing(source, 1);
    player.sees(&["swing +1.0Qi", "= 1,000,000,000,000,000,001"]);
    player.press("0").watch().sees(&["Points 1,000,000,000,000,000,001"]);
}

#[test]
fn a_late_round_draws_at_every_size_before_during_and_after_a_huge_swing() {
    let huge = LATE_ROUND.replace("9 * chain", "1000000 * 1000000 * 1000000 * chain");
    for theme in [UNICODE, ASCII] {
        let mut player = Player::playing_in(theme, &huge, 1);
        let empty = player.stack.session().unwrap().board().holes.iter().position(Option::is_none);
        for keys in ["", &empty.unwrap().to_string(), "⏎"] {
            player.press(keys);
            for width in [30, 45, 71, 72, 80, 90, 111, 200] {
                for height in [10, 13, 19, 24, 33, 60] {
                    let (screen, _) = player.draw(width, height);
                    assert!(screen.contains("Turn 1/6") && screen.contains("q quit"), "{screen}");
                    assert!(theme.unicode || screen.is_ascii(), "{screen}");
                }
            }
        }
        player.sees(&["Round cleared!", "Points 9,223,372,036,854,775,807/90000"]);
    }
}
