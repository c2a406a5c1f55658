//! Wrong usage, help and completions.

use crate::home::*;

#[test]
fn wrong_usage_has_status_two_and_names_the_mend() {
    let home = Home::new();
    let cases = [
        ("play phse2", "did you mean `phase2`?"),
        ("play --knockouts 5 --goal 5", "cannot be used with"),
        ("play --plain --json", "cannot be used with"),
        ("play --moles simple", "like simple=4"),
        ("play --moles simple=-1", "like simple=4"),
        ("play --moles lukcy=4", "did you mean `lucky`?"),
        ("play --moles simple=1", "2 to 1000 moles"),
        ("play --moles simple=18446744073709551615,bomb=9", "2 to 1000 moles"),
        ("play phase3-goal --moles simple=5", "at least 6"),
        ("play --moles bomb=6 --goal 1", "out of reach"),
        ("simulate --bot clever", "greedy"),
        ("daily --date 2026-02-30", "YYYY-MM-DD"),
        ("daily --date 25.12.2026", "YYYY-MM-DD"),
        ("daily --date 2026-12-25T10:00", "YYYY-MM-DD"),
    ];
    for (args, mend) in cases {
        assert_has(&home.error(args, 2), &[mend]);
    }
}

#[test]
fn a_bad_number_gets_its_range() {
    let home = Home::new();
    let options = [
        ("play --turns", "1 to 1000000\n"),
        ("play --goal", "1 to 1000000\n"),
        ("check --damage", "1 to 1000000\n"),
        ("play --seed", "0 to 18446744073709551615"),
        ("simulate --seed", "0 to 18446744073709551615"),
        ("simulate --games", "1 to 1000000000000\n"),
        ("simulate --max-turns", "1 to 18446744073709551615"),
        ("simulate --threads", "1 to 1024\n"),
    ];
    for (option, range) in options {
        for number in ["-1", "1.5", "x", "18446744073709551616"] {
            assert_has(&home.error(&format!("{option} {number}"), 2), &[range]);
        }
    }
    for args in ["play --turns 0", "play --damage 1000001", "simulate --games 0"] {
        assert_has(&home.error(args, 2), &["whole number from 1 to"]);
    }
}

#[test]
fn only_those_who_forget_the_command_are_told_to_put_one_first() {
    let home = Home::new();
    for args in ["phase1", "my.toml", "--seed 7", "--plain --goal 20", "--json scores"] {
        assert_has(&home.error(args, 2), &["put a command first"]);
    }
    let others = [
        ("paly", "'play'"),
        ("--jsn", "'--json'"),
        ("check --threads 7", "--help"),
        ("check --seed 7", "chooses a random-puzzle"),
        ("--plain --json", "cannot be used with"),
    ];
    for (args, mend) in others {
        let error = home.error(args, 2);
        assert!(error.contains(mend) && !error.contains("command first"), "{error}");
    }
}

#[test]
fn what_is_missing_has_status_one() {
    let home = Home::new();
    assert_has(&home.error("play gone.toml", 1), &["gone.toml", "can't be read"]);
    assert_has(&home.error("replay gone.jsonl", 1), &["gone.jsonl", "can't be read"]);
    assert_has(&home.error("resume", 1), &["no unfinished game"]);
    assert_has(&home.error("review", 1), &["no finished game"]);
}

#[test]
fn every_command_has_help_with_an_example_and_is_completed() {
    let home = Home::new();
    let script = home.ok("completions bash", "");
    for command in [
        "play",
        "daily",
        "games",
        "check",
        "export",
        "resume",
        "replay",
        "scores",
        "review",
        "simulate",
        "completions",
    ] {
        let help = home.ok(&format!("{command} --help"), "");
        assert_has(help.split_once("Examples:").unwrap().1, &[&format!("whacamole {command}")]);
        assert_has(&script, &[&format!("whacamole,{command})")]);
    }
    assert_has(&home.ok("play --help", ""), &BUILT_IN);
}
