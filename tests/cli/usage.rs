//! Wrong usage, help and completions.

use crate::home::*;

#[test]
fn wrong_usage_has_status_two_and_names_the_mend() {
    let home = Home::new();
    let cases = [
        ("play phse2", "did you mean `phase2`?"),
        ("play --turns 0", "1..=1000000"),
        ("play --damage 1000001", "1..=1000000"),
        ("play --turns 5 --goal 5", "cannot be used with"),
        ("play --plain --json", "cannot be used with"),
        ("play --seed x", "--seed"),
        ("play --moles simple", "like simple=4"),
        ("play --moles simple=-1", "like simple=4"),
        ("play --moles lukcy=4", "did you mean `lucky`?"),
        ("play --moles simple=1", "2 to 1000 moles"),
        ("play --moles simple=18446744073709551615,bomb=9", "2 to 1000 moles"),
        ("play phase3-goal --moles simple=5", "at least 6"),
        ("play --moles bomb=6 --goal 1", "out of reach"),
        ("simulate --games 0", "--games"),
        ("simulate --bot clever", "greedy"),
        ("paly", "play"),
    ];
    for (args, mend) in cases {
        assert_has(&home.error(args, 2), &[mend]);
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
    for command in
        ["play", "check", "resume", "replay", "scores", "review", "simulate", "completions"]
    {
        let help = home.ok(&format!("{command} --help"), "");
        assert_has(help.split_once("Examples:").unwrap().1, &[&format!("whacamole {command}")]);
        assert_has(&script, &[command]);
    }
    assert_has(&home.ok("play --help", ""), &BUILT_IN);
}
