//! Accuracy, practice, the line that wins, random puzzles and what goes with the daily game.

use jiff::ToSpan;

use super::*;
use crate::{
    Catalogue,
    coach::{Coach, RandomPuzzle},
    game::{GameResult, turn},
    recording::Recorder,
};

/// Its best moves are 2, 0 and 3, for 7 points.
const SHORT_GAME: &str = "start = ['simple', 'bomb', 'a', 'b']\npop_ups.most = 0\nend.turns = 3
    medals = [1, 2, 3]
    kinds = { a = { points = 4, active_turns = 1 }, b = { points = 2, active_turns = 3 } }";

/// Has finished a game of one turn as the daily game of each of so many days ago.
fn after_daily_games(days_ago: &[i64]) -> Player {
    let game = for_test("start = ['simple', '-']\nend.turns = 1\nmedals = [-1, 1, 2]");
    let mut player = Player::picking();
    for &days in days_ago {
        let date = daily::today() - days.days();
        let daily = Some(daily::Daily { date, is_practice: false });
        let origin = Origin { seed: daily::seed(date), daily, ..Origin::new(None) };
        // A session would find that it is too late for these to count.
        let mut recorder =
            Recorder::in_folder(&player.stack.context.store.folder, &game.clone().into(), origin);
        let mut model = game.start(origin.seed.rng()).unwrap();
        turn::repeat(&mut model, Some(0)).unwrap();
        recorder.note_turn(Some(0), &model);
        recorder.result(GameResult::of(&model.board(), Some(game.end)), origin);
    }
    player.wait();
    player
}

#[test]
fn the_result_leads_with_the_accuracy_and_one_mistake_and_keeps_the_figures_a_key_away() {
    let mut player = Player::playing(SHORT_GAME, 1);
    player.press("031").wait().sees(&[
        "Game over: -2",
        "Accuracy: ",
        "Turn 3: whacked Bomb",
        "Why ",
    ]);
    player.sees_no("Turn 1:").sees_no(" par ").sees_no("Accuracy: 100");
    player.press("f").sees(&["Knockouts", "-2 = 7.00 par", "Turn 3: whacked", "Turn 1: whacked"]);
    player.press("f").sees(&["Accuracy: "]);
    player.press("r203").wait().sees(&["Accuracy: 100 of 100", "No move was a mistake"]);
}

#[test]
fn practice_goes_on_from_the_turn_on_show_and_counts_for_nothing() {
    let mut player = Player::playing(SHORT_GAME, 1);
    player.press("031").wait().press("m").wait().sees(&["Turn 3/3", "t try it"]);
    player.press("t").sees(&["Turn 3/3", "Points 3", "practice, seed 1"]).press(" ").wait();
    player.sees(&["Game over: 3 points", "no score", "Better than the game itself: -2"]);
    player.sees_no("medal").press("r").sees(&["Turn 3/3", "practice"]);
    player.press("⎋").sees(&["replay", "whacked Bomb"]).press("t q");
    assert_eq!(player.recordings(), 1);
    assert!(player.stack.finish()[0].contains("is over: -2 points"));
}

#[test]
fn practice_has_the_luck_of_its_game() {
    let mut player = Player::playing("moles = { lucky = 3, rich = 1 }\nend.turns = 8", 5);
    let header = |player: &mut Player| player.watch().text().lines().next().unwrap().to_owned();
    let played = header(player.press("01230123"));
    player.press("m⇱→→→").sees(&["Turn 4/8"]);
    assert_eq!(header(player.press("t30123")), played);
}

#[test]
fn an_unfinished_game_cannot_be_practised() {
    let mut player = Player::playing("phase1", 1);
    let index = player.press("  ⎋").wait().stack.context.index();
    let recording = index.get().unwrap().unfinished()[0];
    let mut player = Player::new(UNICODE, |_| Start::Replay(recording));
    player.sees(&["replay"]).press("t").sees(&["only a finished game"]).sees_no("practice");
}

#[test]
fn a_lost_puzzle_shows_its_line_on_the_board_and_that_counts_as_a_hint() {
    let mut player = Player::playing("puzzle-26", 1);
    player.press("02 ").wait().sees(&["slipped away in turn 1", "m solution"]).sees_no("better");
    player.press("m").wait().sees(&["that wins: 1, 0, 2", "0 you,2nd", "1 best", "2 3rd"]);
    player.press("b").sees(&["best line, puzzle-26", "1 best"]).press("→").sees(&["0 best"]);
    player.press("⇲").sees(&["Solved"]).press("⎋⎋r102⎋").wait();
    assert!(player.stack.context.index().get().unwrap().latest_finished().unwrap().hinted);
}

#[test]
fn the_lesson_on_lucky_says_when_a_win_took_luck() {
    let endings = Vec::from_iter((0..8).map(|seed| {
        Player::playing("puzzle-25", seed)
            .press("21")
            .wait()
            .sees(&["Solved"])
            .sees_no("took luck");
        Player::playing("puzzle-25", seed).press("01").wait().text()
    }));
    assert!(endings.iter().any(|text| text.contains("That took luck")));
    assert!(endings.iter().any(|text| text.contains("Not solved")));
}

#[test]
fn without_effects_a_move_leads_straight_to_the_next_board() {
    let mut player = Player::playing_in(Theme { has_effects: false, ..UNICODE }, SHORT_GAME, 1);
    player.press("1").sees(&["Turn 2/3", "Bomb at 1"]).sees_no("(x_x)");
    Player::playing(SHORT_GAME, 1).press("1").sees(&["Turn 1/3", "(x_x)"]);
}

#[test]
fn the_calendar_has_each_result_and_both_streaks_and_stops_at_today() {
    let mut player = after_daily_games(&[1, 3, 4, 5]);
    player.press("d").sees(&["Streak: 1 day. Your longest: 3 days.", "today's game is waiting"]);
    player.press("→↓+").sees(&["today's game is waiting"]);
    player.press("←").sees(&[" Silver", "1 point in 1 turn, Silver", "Enter replay"]);
    player.press("←⏎").sees(&["Turn 1", "practice"]).press("⎋").wait();
    player.press("→⏎").sees(&["replay, daily"]);
}

#[test]
fn one_key_copies_the_lines_to_paste_once_the_coach_has_them() {
    let mut player = after_daily_games(&[1]);
    player.press("d←⏎⇲").sees(&["c copy"]).press("c").sees(&["still being worked out"]);
    assert_eq!(player.stack.context.to_copy, None);
    player.wait().press("c").sees(&["Copied"]);
    let copied = player.stack.context.to_copy.unwrap();
    assert!(copied.ends_with("\n1 point in 1 turn, Silver, accuracy 100\n🟩"), "{copied}");
}

#[test]
fn the_next_random_puzzle_is_ready_when_one_is_solved_and_three_lead_a_level_up() {
    let mut player = Player::picking();
    let row = player.wait().find("Random puzzle");
    player.send(Input::Click(row)).sees(&["Making a puzzle"]).wait();
    for level in [1, 1, 1, 2] {
        let name = player.sees(&[&format!("Level {level} puzzle")]).text();
        let seed = name.split("puzzle ").nth(1).unwrap().split(' ').next().unwrap();
        let (level, seed) = (level.try_into().unwrap(), Seed(seed.parse().unwrap()));
        let puzzle = RandomPuzzle::compose(level, seed, &Catalogue::default(), &|| true).unwrap();
        let solutions = Coach::new(&puzzle.definition.into()).par().unwrap().solutions.unwrap();
        for swing in &solutions.listed[0] {
            player.press(&swing.map_or(" ".into(), |hole| hole.to_string()));
        }
        player.wait().sees(&["Solved"]).press("n").sees(&["Turn 1/"]);
    }
    player.press("⎋").wait().sees(&["level 2"]);
}
