//! Odd files, arguments and surroundings. Most need a Unix shell to set them up.
#![cfg(unix)]

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt, symlink},
        process::CommandExt,
    },
    process::Command,
};

use crate::home::*;

/// Runs `script` in `home`, where `$0` is the program.
fn shell(home: &Home, script: &str, input: &str) -> Ran {
    let mut command = home.command_of("bash".as_ref());
    command.args(["-c", script]).arg(&home.program);
    Ran::of(command, input.as_bytes())
}

/// A home with another crate's program, under `name`.
fn other_program(name: &str) -> Home {
    let mut home = Home::new();
    home.program = home.path(name);
    symlink(example("healer"), &home.program).unwrap();
    home
}

#[track_caller]
fn assert_fails(ran: &Ran, cause: &str) {
    assert!(ran.status == Some(1) && ran.err.contains(cause), "`{cause}` is not in {ran:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_key_over_a_long_list_is_refused_in_little_memory() {
    let home = Home::new();
    let (key, list) = ("k".repeat(30_000), format!("{:?}", vec![1; 30_000]));
    home.write("my.toml", format!("{key} = {list}"));
    home.record("game", "", "");
    let entry = format!("\"{key}\":{list},\"end\"");
    home.write("game.jsonl", home.read("data/game.jsonl").replace("\"end\"", &entry));
    for args in ["check my.toml", "replay game.jsonl"] {
        assert_fails(&shell(&home, &format!("ulimit -v 200000; \"$0\" {args}"), ""), "unknown key");
    }
}

#[test]
fn deep_nesting_is_refused_on_a_small_stack() {
    let home = Home::new();
    let check = |file: String| {
        home.write("my.toml", format!("moles.odd = 2\n{file}"));
        shell(&home, "ulimit -s 1024; \"$0\" check my.toml", "")
    };
    let key = ["a"; 79].join(".");
    for (open, close) in [("{", "}"), ("{ b = 1, ", "}"), ("[{", "}]"), ("{ ] ", "}"), ("{", "")] {
        let opening = format!("{open}{key} = ").repeat(79);
        assert_fails(&check(format!("a = {opening}1{}", close.repeat(79))), "my.toml:2:");
    }

    let list = format!("{}{{ rich.step = 1 }}{}", "[".repeat(79), "]".repeat(79));
    let kinds: String = (0..200).map(|n| format!("k{n}.points = 1, ")).collect();
    let valid = check(format!("kinds = {{ {kinds}odd.points = 1 }}"));
    assert_eq!(valid.status, Some(0), "{valid:?}");
    let valid = check(format!("kinds.odd.behaviours = {list}"));
    assert_eq!(valid.status, Some(0), "{valid:?}");
}

#[test]
fn utf16_may_end_in_a_stray_byte_and_a_fault_in_it_has_a_line() {
    let home = Home::new();
    let units = "\u{feff}moles.simple = 2\n".encode_utf16();
    let file: Vec<_> = units.flat_map(u16::to_le_bytes).collect();
    home.write("my.toml", [&file[..], b"\n"].concat());
    home.ok("check my.toml", "");
    home.write("my.toml", [&file[..], b"\x00\xdc"].concat());
    assert_has(&home.error("check my.toml", 1), &["my.toml:2:", "save the file as UTF-8"]);
}

#[test]
fn the_farewell_has_a_command_that_works_as_printed() {
    let home = other_program("my game");
    let long = format!("data/{}.jsonl", "x".repeat(249));
    let names = ["data/a.jsonl", "a b", "it's $HOME!", "-x", "\x1b[2J\n", &long];
    fs::create_dir(home.path("data")).unwrap();
    for (seed, name) in names.into_iter().enumerate() {
        let mut command = home.command(&format!("play --seed {seed}"));
        command.arg(format!("--record={name}"));
        let out = Ran::of(command, b"w\n").out;
        assert!(!out.contains('\x1b'));
        home.record(&format!("later{seed}"), "--seed 99", "w\n");

        let printed = out.rsplit('`').nth(1).unwrap();
        let lines = json_lines(&shell(&home, &format!("cd data; {printed} --json"), "").out);
        assert_eq!((&lines[0]["seed"], &lines[1]["turn"]), (&seed.into(), &2.into()), "{printed}");
    }
}

#[test]
fn a_pipe_can_be_replayed_but_not_resumed() {
    let home = Home::new();
    home.record("game", "", "w\n");
    let recording = home.read("data/game.jsonl");
    home.ok("replay /dev/stdin", &recording);
    assert_fails(&home.run("resume /dev/stdin", &recording), "regular file");
    assert_fails(&shell(&home, "mkfifo pipe; \"$0\" resume pipe", ""), "regular file");
}

#[test]
fn a_read_only_recording_is_played_unsaved_and_the_cause_named() {
    let home = Home::new();
    home.ok("play --record game.jsonl", "w\n");
    let before = home.read("game.jsonl");
    // Root may write any file, so it plays as another user, who needs a copy of the program.
    assert!(Command::new("cp").arg(BINARY).arg(home.path("copy")).status().unwrap().success());
    for (name, mode) in [("", 0o755), ("copy", 0o755), ("game.jsonl", 0o444)] {
        fs::set_permissions(home.path(name), Permissions::from_mode(mode)).unwrap();
    }
    let mut command = home.command_of(&home.path("copy"));
    command.args(["resume", "game.jsonl"]);
    if home.path("copy").metadata().unwrap().uid() == 0 {
        command.uid(65_534);
    }
    let ran = Ran::of(command, b"w\nw\n");
    assert_eq!(ran.err.matches("not being saved: its file is read-only").count(), 1, "{ran:?}");
    assert!(ran.out.contains("at turn 4") && !ran.out.contains("Saved"), "{ran:?}");
    assert_eq!(home.read("game.jsonl"), before);
}

#[test]
fn scores_give_the_local_date_and_their_json_utc() {
    let home = Home::new();
    let released = fs::read(in_repository("tests/fixtures/format-1/phase1.jsonl"));
    home.write("data/game.jsonl", released.unwrap());
    for (zone, date) in [("UTC0", "2026-12-25"), ("HST10", "2026-12-24")] {
        let ran =
            shell(&home, &format!("export TZ={zone}; \"$0\" scores; \"$0\" scores --json"), "");
        assert_has(&ran.out, &[&format!("  {date}  "), "\"2026-12-25T06:58:38Z\""]);
    }
}

#[test]
fn an_escape_code_in_a_wrong_argument_stays_text() {
    let home = other_program("a\x1b[2Jb");
    for args in ["X", "--X", "play --X", "play --seed X", "play a X", "help X", "completions X"] {
        let mut command = home.command(&args.replace('X', "\x1b[2J\u{9b}\u{202e}"));
        // As on a terminal, where clap strips nothing.
        command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
        let ran = Ran::of(command, b"");
        assert_eq!(ran.status, Some(2));
        assert_has(&ran.err, &[r"\u{1b}[2J\u{9b}\u{202e}"]);
        assert!(!ran.err.contains("\x1b[2J") && !ran.err.contains('\u{9b}'), "{ran:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_can_not_be_written_has_status_one() {
    let home = Home::new();
    for args in
        ["--help", "--version", "help play", "play -h", "completions zsh", "scores", "check"]
    {
        assert_fails(&shell(&home, &format!("\"$0\" {args} > /dev/full"), ""), "output failed");
    }
}

#[test]
fn another_program_has_its_own_name_in_its_version_help_and_completions() {
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(Home::new().ok("--version", ""), format!("whacamole {version}\n"));
    for name in ["ward", "my-game", "my game.v2"] {
        let home = other_program(name);
        assert_eq!(home.ok("--version", ""), format!("{name} (built on whacamole {version})\n"));
        for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
            assert!(!home.ok(&format!("completions {shell}"), "").contains("whacamole"), "{shell}");
        }
        assert!(!(home.ok("--help", "") + &home.ok("play --help", "")).contains("whacamole"));

        let press_tab = format!(
            r#"source <("$0" completions bash)
            function=$(complete -p '{name}' | grep -o ' _[^ ]*')
            COMP_WORDS=('{name}' play --se) COMP_CWORD=2
            $function '{name}' --se play
            echo "${{COMPREPLY[@]}}""#
        );
        assert_eq!(shell(&home, &press_tab, "").out, "--seed\n", "{name}");
    }
}
