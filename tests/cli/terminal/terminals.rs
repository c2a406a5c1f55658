//! Lesser terminals, odd text and job control.

use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use super::Pty;
use crate::home::*;

/// A game that was started from an interactive shell, and its process group.
fn job(home: &Home) -> (Pty, Pid) {
    let mut pty = home.shell("GAME=$0 PS1='ready> ' exec sh -i");
    pty.expect("ready>");
    pty.press("\"$GAME\" play --seed 7\n", "q quit");
    pty.settle();
    let group = pty.window.as_ref().unwrap().master.process_group_leader().unwrap();
    (pty, Pid::from_raw(group).unwrap())
}

fn stop(pty: &mut Pty, group: Pid, signal: Signal) {
    kill_process_group(group, signal).unwrap();
    while !String::from_utf8_lossy(&pty.output).contains("Stopped") {
        assert!(pty.pump(Duration::from_secs(30)), "the shell never came back");
    }
}

/// Sends what `kill %1` does in bash and zsh, and waits for the end.
fn kill(pty: &mut Pty, group: Pid) {
    kill_process_group(group, Signal::TERM).unwrap();
    let _ = kill_process_group(group, Signal::CONT);
    pty.until("its end", |pty| {
        // A shell only collects a job between commands.
        pty.send("\n");
        while pty.pump(Duration::from_millis(20)) {}
        rustix::process::test_kill_process_group(group).is_err()
            && !pty.parser.screen().alternate_screen()
    });
}

fn output_on(term: &str) -> String {
    let home = Home::new();
    let mut command = home.on_pty("play --seed 7");
    command.env("TERM", term);
    let mut pty = Pty::spawn(command, 80, 24);
    pty.expect("q quit");
    String::from_utf8_lossy(&pty.output).into_owned()
}

#[test]
fn without_an_alternate_screen_nothing_of_the_board_is_left() {
    let home = Home::new();
    let mut pty = home.game();
    pty.send("q");
    pty.finish();
    let output = String::from_utf8_lossy(&pty.output);
    let mut plain = vt100::Parser::default();
    plain.process(output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert_eq!(plain.screen().contents(), pty.text());
}

#[test]
fn a_stopped_game_ends_when_it_is_killed() {
    for (signal, is_sent_on) in [(Signal::TSTP, true), (Signal::STOP, true), (Signal::STOP, false)]
    {
        let home = Home::new();
        let (mut pty, group) = job(&home);
        stop(&mut pty, group, signal);
        if is_sent_on {
            pty.send("bg\n");
            while pty.pump(Duration::from_millis(200)) {}
        }
        kill(&mut pty, group);
    }
}

#[test]
fn a_kill_is_answered_even_as_the_game_stops_in_the_background() {
    // The moment is short, so it is aimed at several times.
    for _ in 0..10 {
        let home = Home::new();
        let (mut pty, group) = job(&home);
        stop(&mut pty, group, Signal::STOP);
        kill_process_group(group, Signal::CONT).unwrap();
        while !String::from_utf8_lossy(&pty.output).contains("\x1b[?2004l") {
            assert!(pty.pump(Duration::from_secs(30)), "the modes were never restored");
        }
        kill(&mut pty, group);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn work_in_the_background_leaves_a_kill_to_the_loop() {
    let home = Home::new();
    let mut pty = home.open("play royal-guard --seed 7");
    pty.press("h", "Thinking");
    let threads = format!("/proc/{}/task", pty.child.process_id().unwrap());
    let blocks_a_kill = |thread: std::fs::DirEntry| {
        let status = std::fs::read_to_string(thread.path().join("status")).ok()?;
        let mask = status.lines().find_map(|line| line.strip_prefix("SigBlk:"))?;
        Some(u64::from_str_radix(mask.trim(), 16).unwrap() >> (Signal::TERM.as_raw() - 1) & 1 == 1)
    };
    pty.until("a worker that blocks it, and only the loop not to", |_| {
        let threads = std::fs::read_dir(&threads).unwrap().flatten();
        let blocks: Vec<_> = threads.filter_map(blocks_a_kill).collect();
        matches!(&blocks[..], [false, workers @ ..] if !workers.is_empty() && !workers.contains(&false))
    });
}

#[test]
fn after_a_stop_that_it_could_not_catch_play_goes_on() {
    let home = Home::new();
    let (mut pty, group) = job(&home);
    let before = pty.text();
    stop(&mut pty, group, Signal::STOP);
    pty.send("stty sane; fg\n");
    pty.until("the same screen", |pty| pty.text() == before);
    pty.press("w", "Turn 2/20");
}

#[test]
fn a_terminal_with_eight_colours_is_sent_only_those() {
    assert!(output_on("vte-256color").contains("38;5;244"));
    let eight = output_on("linux");
    let is_basic = |after: &str| matches!(after.as_bytes(), [b'0'..=b'7', b';' | b'm', ..]);
    assert!(eight.contains("38;5;1;") && eight.split("38;5;").skip(1).all(is_basic));
}

#[test]
fn faces_of_odd_width_are_drawn_whole_and_shift_nothing() {
    for face in ["(ﾟДﾟ)", "\\(ﾟДﾟ)/", "(❤\u{fe0f}.❤\u{fe0f})", "(☺\u{fe0e})"] {
        let home = Home::new();
        home.write("my.toml", format!("moles.odd = 7\nkinds.odd.face = '{face}'"));
        let mut pty = home.open("play my.toml --seed 2");
        for turn in 1..6 {
            pty.expect(&format!("Turn {turn}/20"));
            pty.settle();
            // This terminal draws a heart in one of the two columns that it is given.
            let text = pty.text().replace("\u{fe0f} ", "\u{fe0f}");
            let rule = |row| pty.parser.screen().cell(row, 55).unwrap().contents() == "│";
            assert!((2..17).all(rule), "{}", pty.text());
            assert!(text.matches(face).count() > 1, "{face}:\n{text}");
            // What is drawn from scratch has no remains of earlier frames.
            let (before, sent) = (pty.text(), pty.output.len());
            pty.send("\x0c");
            pty.until("a whole frame", |pty| {
                pty.output.len() > sent && pty.text().contains("q quit")
            });
            let marks = |text: &str| text.matches(['ﾟ', '❤', '☺']).count();
            assert_eq!(marks(&before), marks(&pty.text()), "{before}");
            pty.send("w");
            pty.expect(&format!("Turn {}/20", turn + 1));
            pty.send("\x1b[C");
            while pty.pump(Duration::from_millis(20)) {}
        }
    }
}
