//! Commands, and what many or long recordings do to them.

use std::fs;

use tempfile::TempDir;

use crate::{
    measure::{BINARY, copy, median, row, run, time},
    pty::{self, Pty},
    screen::{first_frame, press},
};

pub fn all(home: TempDir) {
    let home = home.path();
    println!("\n| Command | Time |\n|---|---:|");
    let too_big = "check --moles simple=3,bomb=2,lucky=1,rich=1,scaredy=1";
    for args in ["check phase2", too_big, "check puzzle-24", "simulate --games 100000"] {
        row(&format!("`{args}`"), &[time(home, 3, args, "")], "ms");
    }

    run(home, "play --turns 100000 --json --record long.jsonl", &"3\n".repeat(100_000));
    let mut pty = Pty::spawn(pty::command(BINARY, &["replay", "long.jsonl"], home), 120, 40);
    pty.expect("(cost ");
    for (jump, turn) in
        [("\x1b[6~\x1b[6~\x1b[6~\x1b[6~\x1b[6~\x1b[6~\x1b[6~", "70"), ("\x1b[F", "100,000")]
    {
        press(&mut pty, jump);
        row(
            &format!("a step back in a replay, from turn {turn}"),
            &[median((0..63).map(|_| press(&mut pty, "\x1b[D").0))],
            "ms",
        );
    }

    fs::create_dir(home.join("data")).unwrap();
    for seed in 0..10_000 {
        let moves: String = (seed..seed + 20).map(|turn| format!("{}\n", turn % 7)).collect();
        run(home, &format!("play --json --seed {seed} --record data/{seed}.jsonl"), &moves);
    }
    row("`scores`, 10,000 recordings", &[time(home, 9, "scores", "")], "ms");
    let program = copy(BINARY, &home.join("copy"));
    for (what, args) in [("the first screen", &[][..]), ("`play`", &["play"])] {
        let time = median((0..101).map(|_| first_frame(home, &program, args)));
        row(&format!("first frame of {what}, 10,000 recordings"), &[time], "ms");
    }
}
