//! The first screen, the choice of ring and level, the daily Fair and the record.

use std::fs;

use super::*;

/// A run of one round that any move wins, with two rings and two levels.
const LADDER: &str =
    "name = 'Ladder'\nend.turns = 1\nseats = ['simple', 'simple', 'bomb', 'simple']
    [run]\ngoals = [1]\noffers = ['keg']\nshop = {}
    [[run.rings]]\nname = 'plain'\ndescription = 'Nothing special.'
    [[run.rings]]\nname = 'kegs'\nfeat = { wins = 2 }\nseats = ['keg', 'keg', 'keg', 'keg']
    [[run.levels]]\nname = 'Easy'
    [[run.levels]]\nname = 'Hard'\ndescription = 'Twice the goal.'\nrun.goals = [2]
    [[perks]]\nname = 'gift'\nabilities = [{ when = 'turn_ends', do = 'score', amount = 9 }]";

impl Player {
    /// At the list of the other games, with a file of the player's own selected.
    fn with_own_file(source: &str) -> Self {
        let mut player = Self::picking();
        player.write_own_file(source).select("Other games").press("⏎").wait().press("⇲");
        player
    }

    fn write_own_file(&mut self, source: &str) -> &mut Self {
        fs::create_dir_all(self.folder.path().join("games")).unwrap();
        fs::write(self.folder.path().join("games/mine.toml"), source).unwrap();
        self
    }
}

#[test]
fn a_new_player_is_offered_the_tutorial_and_is_two_keys_from_the_first_round() {
    let mut player = Player::picking();
    let rows = [
        "► County Fair",
        "Tutorial",
        "Daily Fair",
        "Daily game",
        "Puzzles",
        "Other games",
        "Record",
    ];
    assert!(rows.map(|name| player.find(name).y).is_sorted());
    player.press("⏎").sees(&["Choose a ring and a level"]).press("⏎").sees(&["Round 1/"]);

    let mut player = Player::picking();
    player.wait().sees(&["Next: Win with the "]).press("↓⏎").sees(&["First come"]);
    player.follow_hints().press("⎋").wait().sees(&["1/12 done"]).press("⏎").sees(&["A sure thing"]);
    let context = Context::new(player.stack.context.store, Rect::new(0, 0, 80, 24), daily::today());
    player.stack = Stack::new(Start::FrontDoor, context, UNICODE).unwrap();
    player.sees_no("Tutorial");
}

#[test]
fn one_key_starts_a_phase_before_the_folder_has_been_read() {
    Player::picking().press("2").sees(&["Phase 2", "Turn 1/20", "Bronze at"]);
    Player::picking().press("4").sees(&["3n+1", "Knockouts 0/22"]);
    Player::picking().press("5").sees(&["► County Fair"]);
}

#[test]
fn leaving_a_run_puts_the_cursor_on_going_on_with_it_before_the_folder_has_been_read() {
    let mut own = Player::with_own_file(&LADDER.replace("goals = [1]", "goals = [1, 1]"));
    for player in [Player::picking().press("⏎⏎"), own.press("⏎⏎")] {
        player
            .press(" ")
            .go_on()
            .press("⎋")
            .sees(&["► Continue", ": round "])
            .press("⏎")
            .sees(&["Round 1"]);
        assert_eq!(player.recordings(), 1);
    }
}

#[test]
fn a_shut_ring_or_level_shows_what_opens_it_and_is_played_only_as_practice() {
    let mut player = Player::with_own_file(LADDER);
    player.press("⏎").wait().sees(&["► Plain", "Nothing special.", "Twice the goal.", "Bomb"]);
    player
        .press("e")
        .sees(&["Bomb: -5 points", "Gift: "])
        .press("⎋→⏎")
        .sees(&["To open this level, win level 1."]);
    player.press("↓⏎").sees(&["To open this ring, win 2 runs.", "Keg"]).sees_no("Bomb");
    player
        .press("p ")
        .go_on()
        .wait_but_not_for_the_review()
        .sees(&["You won", "Kegs ring, level 1, practice"]);
    player.sees_no("Now open");
}

#[test]
fn a_win_opens_the_next_level_two_keys_away_and_goes_into_the_record() {
    let mut player = Player::with_own_file(LADDER);
    player
        .press("⏎⏎ ")
        .go_on()
        .wait_but_not_for_the_review()
        .sees(&["Now open: level 2 with the Plain ring."]);
    player.press("n").wait().sees(&["► Level 2", "win 2 runs: 1/2"]).press("⏎ ").go_on();
    player
        .wait_but_not_for_the_review()
        .sees(&["level 2", "Now open: the Kegs ring."])
        .press("g")
        .press("n⏎ ")
        .go_on();
    player.press("⎋").select("Record").press("⏎").sees(&["Reading your games"]).wait();
    player.sees(&["County Fair", "No finished runs"]).press("→");
    player.sees(&[
        "Plain  ● ●      2     2",
        "Kegs   o ·",
        "Longest encore: 1 round",
        "Won with 0 of 1",
    ]);
    player.sees(&["► Plain, level 2", "Bomb, Simple"]).press("w").sees(&["Keg"]).press("⎋↓⏎");
    player.sees(&["You won the run", "Plain ring, level 1"]).press("m").sees(&["replay"]);
    player.press("⎋⎋t").sees(&["Scores", "Ladder"]);
}

#[test]
fn a_run_and_a_mod_of_ones_own_start_and_are_read_again_after_an_edit() {
    let mut player = Player::with_own_file(LADDER);
    player.write_own_file(&LADDER.replace("Ladder", "Edited")).press("⏎⏎").sees(&["Edited"]);
    player.press(" ").go_on().write_own_file(&LADDER.replace("Ladder", "Again"));
    player.press("r").sees(&["Again", "Round 1/1"]);

    let mut player = Player::with_own_file("extends = 'fair'\nname = 'My mod'");
    player.press("⏎").wait().press("↓→⏎").sees(&["My mod", "Round 1/"]);
}

#[test]
fn the_daily_fair_keeps_the_streak_and_has_lines_to_paste() {
    let mut player = Player::picking();
    player.select("Daily Fair").press("⏎");
    while !player.run().is_over() {
        player.press(" ").go_on();
    }
    player
        .wait_but_not_for_the_review()
        .sees(&["Whac-A-Mole daily 2", "streak 1"])
        .press("c")
        .sees(&["Copied"]);
    let copied = player.stack.context.to_copy.take().unwrap();
    player.press("⎋").wait().select("Daily Fair").sees(&["0 rounds"]);
    player
        .press("d")
        .sees(&["Daily Fairs", " 0/"])
        .press("f")
        .sees(&["Daily games"])
        .sees_no(" 0/");
    assert!(player.stack.finish().join("\n").ends_with(&copied), "{copied}");
}
