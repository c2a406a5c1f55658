//! Input never makes a move that the player didn't choose.

use std::{thread::sleep, time::Duration};

use super::Pty;
use crate::home::*;

impl Pty {
    /// Sends each of `parts`, and then pauses for `milliseconds`.
    fn send_paced(&mut self, parts: &[&str], milliseconds: u64) {
        for part in parts {
            self.send(part);
            sleep(Duration::from_millis(milliseconds));
            while self.pump(Duration::ZERO) {}
        }
    }

    /// Checks the turn, after all that was sent has been read, and that the game is still up.
    #[track_caller]
    fn assert_turn(&mut self, turn: u32) {
        self.press("?", "How to play");
        self.send("?");
        self.until("the game", |pty| !pty.text().contains("How to play"));
        assert_has(&self.text(), &[&format!("Turn {turn}/20"), "q quit"]);
    }
}

#[test]
fn a_sequence_that_is_cut_is_never_taken_for_keys() {
    let home = Home::new();
    let mut pty = home.game();
    pty.send_paced(&["\x1b[<35;", "12;5M", "\x1b[MC", "35", "\x1b]11;rgb:", "12/34/56\x07"], 100);
    pty.send_paced(&["\x1b[<35;1", "2", ";5M"], 600);
    pty.assert_turn(1);
}

#[test]
fn an_arrow_that_is_cut_is_no_esc_but_a_lone_esc_is() {
    let home = Home::new();
    let mut pty = home.game();
    pty.send_paced(&["w", "\x1b", "[D"], 70);
    pty.assert_turn(2);
    pty.send_paced(&["\x1b", "[<35;12;5M", "w", "\x1b", "[D"], 400);
    pty.assert_turn(3);
    pty.press("?", "How to play");
    pty.send("\x1b");
    pty.until("the game", |pty| !pty.text().contains("How to play"));
}

#[test]
fn function_keys_and_modified_keys_are_ignored() {
    let home = Home::new();
    let mut pty = home.game();
    pty.send("\x1bO2Q\x1b[[A\x1b[11^\x1b\r\x1b3\x1b \x1b\x1b[A\x1b[2$w");
    pty.assert_turn(2);
}

#[test]
fn a_carriage_return_with_a_line_feed_is_one_move() {
    let home = Home::new();
    let mut pty = home.game();
    pty.send("\r\n");
    pty.assert_turn(2);
}

#[test]
fn a_held_key_makes_two_moves() {
    for key in ["3", " ", "\r"] {
        let home = Home::new();
        let mut pty = home.game();
        pty.send_paced(&["\x1b[C", key], 500);
        pty.send_paced(&[key; 20], 33);
        pty.assert_turn(3);
    }
}

#[test]
fn keys_typed_ahead_or_again_or_at_each_frame_all_count() {
    let home = Home::new();
    let mut pty = home.game();
    pty.press("33333", "Turn 6/20");
    pty.send_paced(&["3", "3"], 300);
    for turn in 9..15 {
        pty.press("3", &format!("Turn {turn}/20"));
        sleep(Duration::from_millis(25));
    }
}

#[test]
fn the_click_that_focuses_the_window_makes_no_move() {
    let home = Home::new();
    let mut pty = home.game();
    assert!(String::from_utf8_lossy(&pty.output).contains("\x1b[?1004h"));
    pty.send("\x1b[O\x1b[I");
    pty.click(" 2 ─");
    pty.assert_turn(1);
    pty.click("► 2");
    pty.assert_turn(2);
}

#[test]
fn the_key_or_the_double_click_that_starts_a_game_makes_no_move_in_it() {
    let picker = |home: &Home| {
        let mut pty = home.open("");
        pty.expect("q quit");
        pty.press("\x1b[F\x1b[A\r", "Heist");
        pty
    };
    let home = Home::new();
    let mut pty = picker(&home);
    pty.press("\x1b[F", "► Heist");
    pty.send_paced(&["\r"], 500);
    pty.send_paced(&["\r"; 20], 33);
    pty.assert_turn(1);

    // The row of Phase 1 is where a hole will be.
    let double_click = "\x1b[<0;44;8M\x1b[<0;44;8m".repeat(2);
    let mut pty = picker(&home);
    pty.send(&double_click);
    pty.assert_turn(1);
    pty.send(" ");
    pty.send(&double_click);
    pty.assert_turn(4);
}

#[test]
fn a_full_width_digit_works() {
    let home = Home::new();
    home.game().press("３", "Turn 2/20");
}

#[test]
fn mouse_reports_that_are_on_their_way_stay_out_of_the_shell() {
    const REPORT: &str = "\x1b[<35;12;5M";
    for answer in ["\x1b[?62;4c", ""] {
        let home = Home::new();
        let mut pty = home.shell("\"$0\" play; echo ended; read line; echo \"got <$line>\"");
        pty.expect("q quit");
        pty.send([REPORT, "q"].concat());
        pty.send_paced(&[REPORT; 4], 40);
        pty.press(answer, "ended");
        pty.press("\n", "got <>");
        assert!(!pty.text().contains("35;"), "{}", pty.text());
    }
}
