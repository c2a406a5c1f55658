//! Whole games, from the picker to the line in the shell.

use crate::home::*;

fn keys(turns: std::ops::Range<usize>) -> String {
    moves(turns).replace('\n', "")
}

#[test]
fn a_game_comes_out_as_in_the_other_views_and_leaves_one_line() {
    let home = Home::new();
    let points = &home.json("play --seed 7", moves(0..20)).pop().unwrap()["points"];
    let mut pty = home.game();
    for turn in 0..19 {
        pty.send(keys(turn..turn + 1));
    }
    pty.expect("Turn 20/20");
    pty.press(keys(19..20), "Accuracy: ");
    pty.press("f", &format!("{points} = 21.92 par"));
    assert_has(&pty.text(), &["Knockouts", "better: ", "seed 7"]);

    pty.send("q");
    assert_eq!(pty.finish(), 0);
    assert_eq!(pty.text().trim(), format!("Phase 2 is over: {points} points in 20 turns. Seed 7."));
    assert_eq!(&home.json("scores", "")[0]["points"], points);
}

#[test]
fn a_digit_starts_a_phase_and_the_picker_changes_the_goal() {
    let home = Home::new();
    let mut pty = home.open("");
    pty.expect("Tutorial");
    pty.press("2", "WHAC-A-MOLE  Phase 2");
    pty.press("\x1b", "Enter play");
    pty.click("Other games");
    pty.expect("Phase 1");
    pty.press("\x1b[B\x1b[B\x1b[C", "goal 16");
    pty.press("40\x1b[D\r", "Points 0/39");
    pty.press("\x1b", "Enter play");
    pty.click("Phase 3: 3n+1");
    pty.expect("Knockouts 0/22");
    assert!(!home.path("data").exists(), "a game is recorded from its first move");
}

#[test]
fn a_killed_game_is_offered_by_the_picker_and_goes_on() {
    let home = Home::new();
    let mut first = home.game();
    first.press("www", "Turn 4/20");

    let mut pty = home.open("");
    pty.expect("Phase 2: turn 4");
    pty.press("c", "another process");
    first.signal(rustix::process::Signal::KILL);
    first.finish();
    pty.press("\x1b[A\r", "Turn 4/20");
}

#[test]
fn the_result_offers_the_same_seed_and_a_new_one_and_knows_the_best() {
    let home = Home::new();
    let hole = home.json("play phase1 --seed 7", "")[1]["events"][0]["hole"].to_string();
    let mut pty = home.open("play phase1 --turns 1 --seed 7");
    pty.expect("Turn 1/1");
    pty.press("w", "Game over: 0 points");
    pty.press("r", "Best 0*");
    pty.press(hole, "A new best!");
    pty.press("n", "Best 1*");
    pty.press("w", "Your best: 1*");
    let sources: Vec<_> =
        home.json("scores", "").iter().map(|score| score["seed_source"].clone()).collect();
    assert_eq!(sources, ["repeated", "chosen", "drawn"]);
}

#[test]
fn the_mouse_help_and_hints() {
    let home = Home::new();
    let mut pty = home.game();
    pty.press("?", "How to play");
    pty.press("1h", "Hint: ");
    assert_has(&pty.text(), &["Turn 1/20"]);
    pty.click(" 2 ─");
    pty.expect("Hole 2 is empty: a miss.");
    pty.expect("Turn 2/20");
}

#[test]
fn a_replay_steps_both_ways_with_each_cost() {
    let home = Home::new();
    home.record("game", "phase1 --seed 7", &moves(0..20));
    let mut pty = home.open("replay");
    pty.expect("Turn 1: ");
    pty.press("\x1b[C\x1b[C", "Turn 3: ");
    pty.press("\x1b[D", "Turn 2: ");
    pty.press("\x1b[F", "Game over");
    pty.press("\x1b[D", "Turn 20: ");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    pty.assert_restored();
}

#[test]
fn a_thousand_holes_are_played_by_number() {
    let home = Home::new();
    let mut pty = home.open("play --moles simple=1000 --seed 1");
    pty.expect("up in 1000 holes");
    pty.press("1000\r", "there is no hole 1000");
    pty.press("999\r", "Turn 2/20");
}

#[test]
fn other_crates_play_full_screen() {
    let home = Home::with_program(example("clockwise"));
    let mut pty = home.open("--seed 1");
    pty.expect("Ghost");
    pty.press("1", "Moles 1/6");

    let home = Home::with_program(example("healer"));
    home.write("ward.toml", include_str!("../../../docs/examples/healer.toml"));
    home.open("play ward.toml").expect("heals its neighbours");
}

#[test]
fn a_dumb_terminal_gets_the_plain_view_and_is_recorded_under_xdg_data_home() {
    let home = Home::new();
    let mut command = home.on_pty("");
    command.env("TERM", "dumb");
    command.env_remove("WHACAMOLE_DATA_DIR");
    command.env("XDG_DATA_HOME", home.path("xdg"));
    let mut pty = super::Pty::spawn(command, 80, 60);
    pty.press("w\nq\n", "Saved");
    assert!(!pty.output.contains(&0x1b));
    let folder = if cfg!(target_os = "macos") { "Library/Application Support" } else { "xdg" };
    assert_eq!(home.path(folder).join("whacamole").read_dir().unwrap().count(), 1);
}

#[test]
fn without_a_data_folder_the_game_goes_on_and_says_so_once() {
    let home = Home::new();
    home.write("data", "a file is in the way");
    let mut pty = home.game();
    pty.press("w", "not being saved");
    pty.press("wwww", "Turn 6/20");
    assert!(pty.text().contains("unsaved, seed 7") && !pty.text().contains("not being saved"));
}
