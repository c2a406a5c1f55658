//! The board, the result, the replay and puzzles.

use super::*;

fn kegs() -> Player {
    let mut player = Player::playing("powder-keg", 321861);
    player.press(" 3370555346655").press("→→→");
    player
}

#[test]
fn the_aimed_swing_shows_each_fate_and_the_net_points() {
    let mut player = kegs();
    player.sees(&["Hole 0: Keg +1", "Swing: -2", "it reaches 1, 2, 3", "[out -5]", "swing -2"]);
    assert_eq!(player.text().matches("[out +1]").count(), 3);
    player.sees(&["Aimed at 0: Keg 3 - Bomb 5 = -2"]);
    player.press("←").sees_no("[out");
}

#[test]
fn a_chain_plays_link_by_link_with_its_total_until_a_key_ends_it() {
    let mut player = kegs();
    player.press("⏎");
    for (total, fallen) in [(1, 1), (2, 2), (3, 3), (-2, 4)] {
        player.sees(&[&format!("Your swing: Moles {total}"), "Turn 15/20"]);
        assert_eq!(player.text().matches("(x_x)").count(), fallen);
        player.stack.update(Action::Tick).unwrap();
    }
    kegs().press("⏎→").sees(&["Turn 16/20", "Your swing: Keg 3 - Bomb 5 = -2"]).sees_no("(x_x)");
}

#[test]
fn without_aiming_a_guarded_mole_a_gamble_and_a_new_mole_are_marked() {
    Player::playing("royal-guard", 280019).press("634").watch().sees(&[
        "swing fails",
        "2 new",
        "swing wounds",
    ]);
    let mut player = Player::playing("phase2", 7);
    player.sees(&["Lucky +2?", "5 new"]).press("←←").sees(&["Swing: 50% +2, 50% 0", "[out +2?]"]);
    player.press(" ").sees_no("5 new");
}

#[test]
fn what_a_swing_brings_about_as_the_turn_ends_is_shown_too() {
    let source = "start = ['scaredy', 'thief', '-']\npop_ups.most = 0\n\
                  kinds.thief.abilities = [{ when = 'escapes', do = 'score', amount = -3 }]";
    Player::playing(source, 1).sees(&[
        "Swing: +1",
        "then -3 as the turn ends",
        "[then -3]",
        "you",
        "lose 3",
    ]);
}

#[test]
fn the_cursor_rests_on_the_aim() {
    let mut player = Player::playing("phase1", 1);
    player.press("→→");
    assert_eq!(player.draw(80, 24).1, Some(player.find("2 ◄")));
}

#[test]
fn with_more_than_ten_holes_a_number_waits_for_enter_and_escape_takes_it_back() {
    let mut player = Player::playing("moles.simple = 11", 1);
    player
        .press("17⌫é0")
        .sees(&["Whack hole 10_", "Turn 1/20"])
        .press("⏎")
        .watch()
        .sees(&[" 10 is ", "Turn 2/20"]);
    player.press("99⏎").sees(&["there is no hole 99", "Turn 2/20"]);
    player.press("1⎋").sees(&["Turn 2/20"]).press("⎋").sees(&["Enter play"]);
}

#[test]
fn in_a_list_the_aim_skips_the_empty_holes_and_is_previewed() {
    let mut player = Player::playing("moles.lucky = 1000", 1);
    player.press("↑").sees(&["Swing: 50% +2, 50% 0", "[out +2?]"]);
}

#[test]
fn a_click_whacks_the_hole_under_it_and_nothing_elsewhere() {
    let mut player = Player::playing("phase1", 1);
    let (legend, hole) = (player.find("● turns left"), player.find(" 4 "));
    player.send(Input::Click(legend)).sees(&["Turn 1/20"]);
    player.send(Input::Click(hole)).watch().sees(&["Turn 2/20", " 4 is "]);
}

#[test]
fn a_held_key_aims_but_makes_no_move() {
    let mut player = Player::playing("phase1", 1);
    for key in [Key::Char('3'), Key::Char(' '), Key::Enter, Key::Right] {
        player.send(Input::Held(key));
    }
    player.sees(&["Turn 1/20", "Hole 1:"]);
}

#[test]
fn a_key_of_another_layout_gets_a_line_that_says_which_keys_work() {
    let mut player = Player::playing("phase1", 1);
    player
        .press("й")
        .sees(&["`й` is no key here", "0-5/Enter whack", "Turn 1/20"])
        .press("→")
        .sees_no("no key");
}

#[test]
fn an_escape_that_was_the_start_of_a_sequence_is_taken_back() {
    let mut player = Player::playing("phase1", 1);
    player.press(" ⎋").sees(&["Enter play"]).send(Input::NotEsc).press(" ").sees(&["Turn 3/20"]);
    player.press("⎋↓").send(Input::NotEsc).sees(&["Enter play"]);
}

#[test]
fn what_a_false_escape_erased_comes_back() {
    let mut player = Player::playing("moles.simple = 13", 1);
    player.press("1⎋").send(Input::NotEsc).press("2⏎").watch().sees(&["Hole 12 is empty"]);
    player.press("1⎋2⏎").watch().sees(&["Hole 2 is empty"]);

    let mut player = Player::among_the_games();
    player.select("Phase 3: Goal").press("25s4⎋").sees_no("Seed").send(Input::NotEsc).press("2");
    player.sees(&["goal 25", "Seed: 42_"]);
    player.press("⎋t⎋").stack.update(Action::Tick).unwrap();
    player.send(Input::NotEsc).sees(&["goal 15"]);
}

#[test]
fn a_false_escape_does_not_end_a_replay_that_is_the_only_screen() {
    let mut player = Player::playing("phase1", 1);
    let index = player.press("  ⎋").wait().stack.context.index();
    let recording = index.get().unwrap().unfinished()[0];
    let mut player = Player::new(UNICODE, |_| Start::Replay(recording));
    player.press("⎋").sees(&["Enter play"]).send(Input::NotEsc).press("→");
    player.sees(&["replay", "Turn 2/20"]);
}

#[test]
fn neither_a_late_hint_nor_the_mouse_takes_the_aim_from_a_hole_that_was_chosen() {
    let source = "start = ['-', '-', '-', 'simple']\npop_ups.most = 0\nend.turns = 1";
    Player::playing(source, 1).press("h").wait().sees(&["Hint: ", "Hole 3: Simple"]);
    Player::playing(source, 1).press("h→").wait().sees(&["Hint: ", "Hole 1: empty"]);

    let mut player = Player::playing("moles.simple = 14\nend.turns = 1", 1);
    let elsewhere = player.find(" 5(");
    player.press("12").send(Input::Hover(elsewhere)).sees(&["Hole 12: ", "Whack hole 12_"]);
    player.press("h").wait().sees(&["Hint: "]).sees_no("Whack hole");
}

#[test]
fn the_result_lists_only_whole_mistakes() {
    let text =
        Player::playing("phase2", 665_424).press("01234501234501234501").wait().press("f").text();
    assert_eq!(text.matches("better:").count(), text.matches(")\n").count(), "{text}");
}

#[test]
fn a_game_that_was_only_looked_at_leaves_the_last_word_to_the_one_before() {
    let mut player = Player::playing("harvest", 1);
    player.press(" ⎋⏎q");
    assert!(player.stack.finish()[0].starts_with("Left Harvest at turn 2"));
}

#[test]
fn no_move_is_made_blind() {
    let mut player = Player::playing("phase1", 1);
    player.stack.context.window = Rect::new(0, 0, 29, 9);
    assert!(!player.press("  ").sees(&["Turn 1/20"]).press("q").stack.is_running());
}

#[test]
fn a_hint_for_a_board_that_has_gone_is_dropped() {
    let mut player = Player::playing("phase1", 1);
    player
        .press("h")
        .sees(&["Thinking"])
        .press(" ")
        .wait()
        .sees_no("Hint")
        .press("h")
        .wait()
        .sees(&["Hint: whack"]);
}

#[test]
fn the_result_is_in_the_games_own_terms() {
    let game = |end| {
        format!(
            "start = ['simple', 'bomb']\npop_ups.most = 0\nmedals = [3, 2, 1]\nend = {{ {end} }}"
        )
    };
    let mut race = Player::playing(&game("knockouts = 2"), 1);
    race.sees(&["Silver by turn 2"])
        .press("0")
        .watch()
        .sees(&["Silver by turn 2"])
        .press("1")
        .wait();
    race.sees(&["You won: 2 knockouts in 2 turns", "Silver medal! Gold takes a win in 1 turn."]);
    let mut loss = Player::playing(&game("goal = 1, turns = 1"), 1);
    loss.press("1").wait().sees(&["You lost: -5 of 1 point in 1 turn", "No medal."]);
    loss.press("f").sees(&["0% = 100% par + 0% luck - 100% mistakes"]);
}

#[test]
fn a_game_is_not_its_own_best_even_if_it_is_over_before_the_folder_is_read() {
    let mut player = Player::playing("start = ['simple', '-']\nend.turns = 1", 1);
    player.press(" ").wait().sees(&["Game over: 0 points"]).sees_no("Your best");
    assert_eq!(player.recordings(), 1);
    player
        .press("r0")
        .wait()
        .sees(&["A new best! Before: 0*"])
        .press("n ")
        .wait()
        .sees(&["Your best: 1*"]);
}

#[test]
fn a_game_without_mistakes_offers_its_replay_instead() {
    let play = |keys| {
        let mut player = Player::playing("start = ['simple', '-']\nend.turns = 1", 1);
        player.press(keys).wait().text()
    };
    assert!(play("0").contains("m replay") && play(" ").contains("m mistakes"));
}

#[test]
fn one_key_shows_the_costliest_mistake_on_the_board_and_one_the_next() {
    let source = "start = ['simple', 'bomb', 'a', 'b']\npop_ups.most = 0\nend.turns = 3\n\
                  kinds = { a = { points = 4, active_turns = 1 }, b = { points = 2, active_turns = 3 } }";
    let mut player = Player::playing(source, 1);
    player.press("031").wait().press("m").wait();
    player.sees(&["Turn 3: whacked Bomb at 1; better: wait (cost 5.00)", "1 you"]);
    player.press("m").sees(&[
        "Turn 1: whacked Simple at 0; better: whack A at 2 (cost 4.00)",
        "0 you",
        "2 best",
    ]);
    player
        .press("m")
        .sees(&["Turn 3/3"])
        .press("⇲")
        .sees(&["Game over: -2 points"])
        .press("⎋")
        .sees(&["n new game"]);
}

#[test]
fn any_step_of_a_long_replay_shows_the_turn_as_it_was_played() {
    let mut player =
        Player::playing("moles = { rich = 2, lucky = 2, scaredy = 1 }\nend.turns = 100", 3);
    let header = |player: &mut Player| player.text().lines().next().unwrap().to_owned();
    let mut headers = Vec::new();
    for turn in 0..100 {
        headers.push(header(player.watch()));
        player.press(&(turn % 5).to_string());
    }
    player.press("m⇲");
    for played in headers.iter().rev() {
        assert_eq!(&header(player.press("←")), played);
    }
}

#[test]
fn only_in_a_puzzle_can_moves_be_taken_back_and_it_is_saved_only_when_solved() {
    Player::playing("phase1", 1).press(" ur").sees(&["Turn 2/20"]);

    let mut player = Player::playing("puzzle-1", 1);
    let start = player.text();
    assert_eq!(player.press(" u").text(), start);
    player
        .press("        ")
        .wait()
        .sees(&["Not solved", "slipped away"])
        .press("u")
        .sees(&["h hint"]);
    player.press("h").wait().sees(&["can no longer be won"]);
    assert_eq!((player.press("r").sees(&["Turn 1/"]).recordings()), 0);

    player.follow_hints().sees(&["Solved", "n next puzzle"]).press("ur").sees(&["Solved"]);
    assert_eq!(player.recordings(), 1);
    player.press("n").sees(&["puzzle-25"]).press("⎋").wait().sees(&["1/27 solved"]);
}

#[test]
fn no_key_waits_for_a_what_if_and_the_marks_fill_in() {
    let mut player = Player::playing("phase2", 7);
    for key in ["←←", " "] {
        let (at_once, _) = player.press(key).watch().draw_at_once(80, 24);
        assert!(at_once.contains("Working it out…") && !at_once.contains("Swing:"), "{at_once}");
    }
    assert_eq!(player.stack.context.tasks.iter().filter(|task| task.is_for_frame).count(), 1);
    player.sees_no("…");
}

#[test]
fn a_wait_is_previewed_with_its_odds_and_their_cause() {
    let source = "start = ['gambler', 'simple', '-']\npop_ups.most = 0\nkinds.gambler.abilities = \
                  [{ when = 'turn_ends', do = 'score', amount = -10, chance = 0.5 }]";
    let mut player = Player::playing(source, 1);
    player.sees(&["50% -10"]).press("p").sees(&[
        "Waiting",
        "50% -10",
        "from Gambler",
        "[then -10?]",
    ]);
    player.press("⏎").watch().sees(&["You wait.", "Turn 2/20", "Hole 0"]);
}

#[test]
fn a_chain_is_marked_even_if_it_comes_to_the_moles_own_worth() {
    Player::playing("powder-keg", 20261229).press(" 2").watch().sees(&["Keg +1", "swing +1"]);
}
