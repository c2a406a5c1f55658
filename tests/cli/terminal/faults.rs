//! What goes wrong in terminal games, and must not in this one.

use std::time::Duration;

use portable_pty::PtySize;
use rustix::process::Signal;
use whacamole::{ChaCha8Rng, RngExt, SeedableRng};

use super::Pty;
use crate::home::*;

#[test]
fn every_way_to_quit_restores_the_terminal_before_the_last_word() {
    let keys = ["q", "Q", "\x03"].map(Ok);
    let signals = [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT].map(Err);
    for way in keys.into_iter().chain(signals) {
        let home = Home::new();
        let mut pty = home.game();
        match way {
            Ok(key) => pty.send(key),
            Err(signal) => pty.signal(signal),
        }
        assert_eq!(pty.finish(), 0, "{way:?}");
        pty.assert_restored();
        assert_eq!(pty.text().trim(), "Left Phase 2 at turn 1 with 0 points. Seed 7.");
    }
}

#[test]
fn an_error_or_a_panic_is_shown_on_a_restored_terminal() {
    for (behaviour, status, message) in
        [("endless", 1, "without end"), ("panicky", 101, "a mole has panicked")]
    {
        let home = Home::with_program(example("unruly"));
        home.write("my.toml", format!("moles.odd = 2\nkinds.odd.behaviours = ['{behaviour}']"));
        let mut pty = home.open("play my.toml");
        pty.expect("Turn 1/20");
        pty.send("w");
        assert_eq!(pty.finish(), status);
        pty.assert_restored();
        assert_has(&pty.text(), &[message]);
    }
}

#[test]
fn ctrl_z_stops_on_a_restored_terminal_and_fg_redraws_it_all() {
    let home = Home::new();
    let mut pty = home.shell("GAME=$0 PS1='ready> ' exec sh -i");
    pty.expect("ready>");
    pty.press("\"$GAME\" play --seed 7\n", "q quit");
    pty.settle();
    for stops in 1..=2 {
        let before = pty.text();
        pty.send("\x1a");
        pty.until("the shell", |pty| pty.text().matches("ready>").count() > stops);
        assert!(pty.text().contains("Stopped") && !pty.parser.screen().alternate_screen());
        // Some shells edit their own line in raw mode, so look while a command runs.
        pty.press(format!("echo cooked$(({stops})); read line; fg\n"), &format!("cooked{stops}"));
        pty.assert_restored();
        pty.send("\n");
        pty.until("the same screen", |pty| pty.text() == before);
    }
    pty.press("w", "Turn 2/20");
}

#[test]
fn with_no_shell_to_bring_it_back_ctrl_z_does_not_freeze_it() {
    let home = Home::new();
    let mut pty = home.game();
    pty.press("\x1aw", "Turn 2/20");
}

#[test]
fn it_ends_when_the_window_closes_even_if_no_signal_says_so() {
    // In the second, the shell outlives the window, so the game is never sent a SIGHUP.
    for script in ["trap '' HUP; exec \"$0\" play", "trap '' HUP; \"$0\" play; exit"] {
        let home = Home::new();
        let mut pty = home.shell(script);
        pty.expect("Turn 1/20");
        pty.press("ww", "Turn 3/20");
        pty.window = None;
        let has_ended = (0..3_000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            pty.child.try_wait().unwrap().is_some()
        });
        assert!(has_ended);
        assert!(home.json("resume", "")[1]["turn"].as_u64() >= Some(3));
    }
}

#[test]
fn resizing_loses_no_game_and_no_move_is_made_blind() {
    let home = Home::new();
    let mut pty = home.game();
    let resize = |pty: &mut Pty, cols, rows| {
        let size = PtySize { rows, cols, ..PtySize::default() };
        pty.window.as_ref().unwrap().master.resize(size).unwrap();
    };
    pty.parser.screen_mut().set_size(150.try_into().unwrap(), 500.try_into().unwrap());
    for (turn, (cols, rows)) in (2..).zip([(500, 150), (30, 10), (133, 11), (31, 90)]) {
        resize(&mut pty, 1, 1);
        pty.until("one cell", |pty| pty.text().trim() == "T");
        resize(&mut pty, cols, rows);
        pty.until("the keys on the last row", |pty| {
            pty.text().lines().count() == usize::from(rows)
        });
        pty.press("w", &format!("Turn {turn}/20"));
    }
    resize(&mut pty, 29, 9);
    pty.expect("Too small");
    pty.send("wwq");
    pty.finish();
    assert_has(&pty.text(), &["at turn 5"]);
}

#[test]
fn caps_lock_and_enter_as_a_line_feed_work() {
    let home = Home::new();
    let mut pty = home.game();
    pty.press("W\n\r", "Turn 4/20");
}

#[test]
fn a_paste_makes_no_move() {
    let home = Home::new();
    let mut pty = home.game();
    assert!(pty.parser.screen().bracketed_paste());
    pty.press(format!("\x1b[200~{}\x1b[201~w", "quit 123\n".repeat(9_000)), "Turn 2/20");
    pty.press("q", "at turn 2");
}

#[test]
fn random_bytes_and_stray_sequences_neither_crash_nor_stall_it() {
    let home = Home::new();
    let mut pty = home.game();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let strays = [
        "\x1b[<0;0;0M",
        "\x1b[<0;65535;99999M",
        "\x1b[0;0R",
        "\x1b[?",
        "\x1b]11;",
        "\x1b[200~",
        "\x1b[201~",
    ];
    for stray in strays.repeat(4) {
        let mut noise: Vec<u8> = (0..600).map(|_| rng.random()).collect();
        noise.retain(|byte| !b"qQ\x03\x1a\x1c".contains(byte));
        pty.send([&noise, stray.as_bytes()].concat());
        while pty.pump(Duration::from_millis(2)) {}
    }
    pty.send("\x1b[<");
    assert!(pty.child.try_wait().unwrap().is_none());
    pty.until("it to quit", |pty| {
        std::thread::sleep(Duration::from_millis(600));
        let has_ended = pty.child.try_wait().unwrap().is_some();
        if !has_ended {
            pty.send("q");
        }
        has_ended
    });
    assert_eq!(pty.finish(), 0);
    pty.assert_restored();
}

#[test]
fn keys_after_the_last_turn_leave_the_result_up_and_stay_out_of_the_shell() {
    let home = Home::new();
    let mut pty = home.shell("\"$0\" play phase1; read line; echo \"got <$line>\"");
    pty.expect("Turn 1/20");
    pty.press("0 1\rw".repeat(30), "Game over");
    pty.press("3 \r?", "How to play");
    pty.press("1", "Game over");
    pty.press("q12345", "is over");
    pty.press("\n", "got <>");
}

#[test]
fn it_uses_only_what_the_terminal_has() {
    let output = |args: &str, name: &str, value: &str| {
        let home = Home::new();
        let mut command = home.on_pty(args);
        command.env(name, value);
        let mut pty = Pty::spawn(command, 80, 24);
        pty.expect("q quit");
        pty.press("2ww", "Turn ");
        String::from_utf8_lossy(&pty.output).into_owned()
    };
    let usual = output("", "COLORTERM", "");
    assert!(usual.contains("38;5;") && !usual.is_ascii());
    assert!(
        !usual.contains("38;2;") && !usual.contains("48;"),
        "no 24-bit colour, and no background"
    );
    assert!(!output("", "NO_COLOR", "1").contains("38;"));
    assert!(output("", "LC_ALL", "C").is_ascii());
    assert!(output("--ascii", "LC_ALL", "C.UTF-8").is_ascii());
}

#[test]
fn wide_and_combining_characters_keep_the_columns_aligned() {
    let home = Home::new();
    let game = "name = 'もぐら叩き'\nmoles = { 'もぐらもぐらもぐ' = 4, 'e\u{301}lan' = 3 }\n\
                kinds.'もぐらもぐらもぐ'.face = '(・ω・)'\nkinds.'e\u{301}lan'.face = '(o\u{308}.o\u{308})'";
    home.write("my.toml", game);
    let mut pty = home.open("play my.toml --seed 2");
    for turn in 1..9 {
        pty.expect(&format!("Turn {turn}/20"));
        let is_ruled = |pty: &mut Pty| {
            (2..17).all(|row| pty.parser.screen().cell(row, 55).unwrap().contents() == "│")
        };
        pty.until("a straight rule", is_ruled);
        pty.send("w");
    }
    assert_has(&pty.text(), &["もぐら叩き", "(・ω・)", "E\u{301}lan"]);
}
