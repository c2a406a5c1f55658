//! The list of the other games, the puzzles and the scores.

use std::fs;

use jiff::civil::date;

use super::*;

#[test]
fn the_bestiary_shows_each_mole_with_all_its_rules() {
    let mut player = Player::picking();
    player.press("b");
    for kind in crate::files::bestiary::all_kinds(&Default::default()).unwrap() {
        let text = player.sees(&[&format!("► {}", kind.face().unwrap())]).sees_no("…").text();
        let rules = Vec::from_iter(kind.descriptions()).join(" ");
        assert!(rules.split(' ').all(|word| text.contains(word)), "{rules}\n{text}");
        player.press("↓");
    }
}

#[test]
fn a_number_is_typed_as_in_any_field() {
    let goal = |keys: &str, shown: &str| {
        _ = Player::among_the_games()
            .select("Phase 3: Goal")
            .press(keys)
            .sees(&[&format!("◄ goal {shown} ►")])
    };
    goal("25⌫0", "20");
    goal("⌫⌫7", "7");
    goal("05", "5");
    goal("40←", "39");
    goal("→9", "9");
    goal("99999999999999999999999", "1000000");
    goal("3⎋", "15");
    goal("3↓↑4", "4");
}

#[test]
fn a_changed_goal_is_played_without_medals_and_kept() {
    let mut player = Player::among_the_games();
    player
        .select("Phase 3: Goal")
        .sees(&["Bronze in"])
        .press("20")
        .sees_no("Bronze")
        .press("⏎")
        .sees(&["Points 0/20"]);
    player.sees_no("Gold").press("⎋").sees(&["◄ goal 20 ►"]);
}

#[test]
fn a_seed_and_the_number_of_moles_can_be_typed() {
    let mut player = Player::among_the_games();
    player.select("Phase 3: 3n+1").press("s42").sees(&["Seed: 42_"]).press("m8⏎").sees(&[
        "seed 42",
        "Knockouts 0/4",
        "0-7/Enter whack",
    ]);
    player.press("?").sees(&["8 is even: 8/2"]).press("⎋⎋m2⏎").sees(&["0-5/Enter whack"]);
}

#[test]
fn a_game_that_was_left_goes_on_even_if_asked_for_before_the_folder_has_been_read() {
    let mut player = Player::playing("harvest", 1);
    player.press("  ⎋c").sees(&["Enter play"]).wait().sees(&["Harvest", "Turn 3/24"]);
    player.press(" ⎋").wait().sees(&["Continue", "Harvest: turn 4"]);
}

#[test]
fn own_games_are_listed_and_a_broken_one_stops_nothing_else() {
    let mut player = Player::among_the_games();
    let games = player.folder.path().join("games");
    fs::create_dir(&games).unwrap();
    fs::write(games.join("bad.toml"), "moles.smiple = 4").unwrap();
    for number in 10..50 {
        fs::write(games.join(format!("mine-{number}.TOML")), format!("moles.simple = {number}"))
            .unwrap();
    }
    player.wait().sees_no("mine-49").press("⇲").sees(&["► mine-49"]).press(&"↑".repeat(40));
    player
        .press("⏎")
        .sees(&["► bad", "bad.toml:1:", "`simple`"])
        .press("↓⏎")
        .sees(&["mine-10", "Turn 1/20"]);
}

#[test]
fn the_best_medal_shows_and_each_score_opens_its_replay() {
    let mut player = Player::playing("phase1", 4);
    let text = player.follow_hints().text();
    let medal = ["Bronze", "Silver", "Gold"]
        .into_iter()
        .find(|medal| text.contains(&format!("{medal} medal!")));
    player
        .press("⎋")
        .select("Other games")
        .press("⏎")
        .wait()
        .select("Phase 1")
        .sees(&["Your best: "]);
    let text = player.text();
    assert!(
        text.lines().any(|row| row.contains("Phase 1") && row.ends_with(medal.unwrap())),
        "{text}"
    );
    player
        .press("t")
        .sees(&["Scores", "points*", "seed 4"])
        .press("⏎")
        .wait()
        .sees(&["replay, seed 4", "a best move"]);
    player.press("⎋⎋").sees(&["Enter play"]);
}

#[test]
fn the_puzzles_have_a_page_that_shows_which_are_solved() {
    let mut player = Player::picking();
    player
        .wait()
        .sees_no("puzzle-")
        .select("Puzzles")
        .press("⏎")
        .sees(&["Puzzles", "►  1 "])
        .sees_no("solved");
    player.press("⏎").follow_hints().press("⎋").wait().sees(&["solved", "►  2 A sure"]);
    player.press("⎋").wait().press("t").sees(&["No finished games"]);
}

#[test]
fn a_puzzle_that_is_left_unsolved_stays_selected() {
    Player::picking().wait().select("Puzzles").press("⏎↓↓⏎ ⎋").wait().sees(&["►  3 Nerves"]);
}

#[test]
fn the_scores_open_with_the_whole_table_of_the_selected_game_in_sight() {
    let mut player = Player::among_the_games();
    let games = player.folder.path().join("games");
    fs::create_dir(&games).unwrap();
    for (name, moles) in [("a", 2), ("b", 3), ("c", 4), ("d", 5)] {
        let source = format!("moles.simple = {moles}\nend.turns = 1");
        fs::write(games.join(format!("game-{name}.toml")), source).unwrap();
    }
    player.wait().press("⇲");
    for _ in 0..4 {
        player.press("⏎").press(&" n".repeat(7)).press(" ⎋↑");
    }
    for name in ["game-a", "game-b", "game-c", "game-d"] {
        let text = player.wait().press("↓t").text();
        assert_eq!(text.matches(name).count(), 8, "{text}");
        player.press("⎋");
    }
}

#[test]
fn the_daily_game_counts_once_and_is_resumed_if_it_was_left() {
    let mut player = Player::picking();
    player
        .wait()
        .select("Daily game")
        .press("⏎")
        .sees(&["daily 2"])
        .sees_no("practice")
        .press("  ⎋")
        .wait();
    player.press("⏎").sees(&["Turn 3"]).sees_no("practice");
    while player.text().contains("h hint") {
        player.press("0123456").watch();
    }
    // The coach is not waited for, as that would be slow.
    player.press("⎋").wait().sees(&["Streak: 1 day"]).press("⏎").sees(&["Turn 1", "practice"]);
}

#[test]
fn the_daily_game_that_another_window_has_begun_is_not_begun_again() {
    let mut first = Player::picking();
    let mut second = Player::picking();
    second.stack.context.store = first.stack.context.store.clone();
    second.stack.context.index = None;
    second.press("t⎋").wait();
    first.wait().select("Daily game").press("⏎  q");
    second.select("Daily game").press("⏎").sees(&["Turn 3"]);
}

#[test]
fn practice_leaves_the_lines_to_paste_to_the_try_that_counts() {
    let mut player = Player::picking();
    player.wait().select("Daily game").press("⏎");
    for next in ["r", "q"] {
        while player.text().contains("h hint") {
            player.press("0123456").watch();
        }
        player.press(next);
    }
    let lines = player.stack.finish().join("\n");
    assert!(lines.contains("streak 1") && !lines.contains("practice"), "{lines}");
}

#[test]
fn every_screen_has_help_that_lists_its_keys() {
    for (keys, part) in [
        ("", "calendar of your dailies"),
        ("⇲↑⏎", "number of moles"),
        ("⇲⏎", "choose a past run"),
        ("⏎", "choose a starting ring"),
        ("t", "step through that game"),
        ("↓↓↓↓⏎", "choose a puzzle"),
        ("b", "choose a mole"),
        ("1", "ask the coach"),
    ] {
        let mut player = Player::picking();
        let before = player.wait().press(keys).text();
        assert_eq!(player.press("?").sees(&[part]).press("⎋").text(), before);
    }
    let mut player = Player::playing("moles.simple = 2\nend.turns = 1", 1);
    player
        .press(" ?")
        .sees(&["with the same luck"])
        .sees_no("change holes")
        .press("⎋m?")
        .sees(&["close the replay"]);
}

#[test]
fn an_edited_file_is_read_again_for_each_new_game() {
    let mut player = Player::among_the_games();
    let file = player.folder.path().join("games/mine.toml");
    fs::create_dir(file.parent().unwrap()).unwrap();
    let write = |moles: &str| fs::write(&file, format!("end.turns = 1\nmoles.{moles}")).unwrap();
    write("simple = 2");
    player.wait().press("⇲");
    write("simple = 3");
    player.press("⏎").sees(&["0-2/Enter whack"]).press(" ").watch();
    write("smiple = 4");
    player.press("n").sees(&["Game over", "`smiple`"]).press("⎋⏎").sees(&["has a fault"]);
    write("simple = 5");
    player.press("⏎").sees(&["0-4/Enter whack"]).press(" ").watch();
    write("simple = 6");
    player.press("r").sees(&["0-5/Enter whack"]);
}

#[test]
fn every_unfinished_game_is_offered() {
    let mut player = Player::playing("harvest", 1);
    player.press("  ⎋2 ⎋").wait().sees(&["Continue", "and 1 more"]);
    player.press("u").sees(&["Unfinished games", "Harvest", "turn 3", "Phase 2", "turn 2"]);
    let harvest = player.find("Harvest");
    player.send(Input::Click(harvest)).sees(&["Harvest", "Turn 3/24"]);
}

#[test]
fn after_midnight_the_next_key_shows_the_new_days_game() {
    let mut player = Player::picking();
    player.stack.context.today = date(2026, 12, 24);
    player.press("↓").wait().sees(&["2026-12-24: Royal Guard"]);
    player.stack.context.today = date(2026, 12, 25);
    player.press("↓").sees(&["2026-12-25: Heist"]);
}
