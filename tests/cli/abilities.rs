//! What abilities in a game file mean for its pop-ups, its limits, its end and its reports.

use crate::home::*;

#[test]
fn a_sleeping_mole_and_extra_pop_ups_go_into_a_files_own_plan() {
    let up = |keys: &str| {
        let home = Home::new();
        home.write("my.toml", format!("moles.a = 3\nend.turns = 4\n{keys}"));
        let turns = home
            .json("play my.toml", input("w w w w"))
            .into_iter()
            .filter(|line| line["type"] == "turn");
        Vec::from_iter(turns.map(|line| line["holes"].to_string().matches("kind").count()))
    };
    let ability = |keys| {
        format!(
            "pop_ups = {{ least = 4, most = 4 }}\nkinds.a = {{ active_turns = 1, abilities = [{{ when = 'hides', do = 'set', {keys} }}] }}"
        )
    };
    assert_eq!(up(&ability("what = 'sleep', amount = 2")), [3, 0, 0, 3]);
    assert_eq!(up(&ability("what = 'pop_ups', amount = -2")), [3, 2, 2, 2]);
}

#[test]
fn the_bestiary_supplies_a_kind_or_what_it_is_like_and_a_recording_spells_it_out() {
    let home = Home::new();
    let source = "start = ['keg', 'big', 'bigger', 'queen']
        pop_ups.most = 0
        end.turns = 1
        kinds.big = { like = 'Keg', points = 10 }
        kinds.bigger = { like = 'big', active_turns = 9 }";
    home.write("my.toml", source);
    assert_eq!(last(home.record("game", "my.toml", "0\n"))["points"], 1 + 10 + 10 + 7);
    assert_has(&home.read("data/game.jsonl"), &[r#""knight":{"abilities""#, r#""face":"[o=o]""#]);

    home.write("my.toml", "start = ['keg', 'simple']\nend.turns = 1\nkinds.keg.points = 4");
    assert_eq!(last(home.json("play my.toml", "0\n"))["points"], 4, "its own table starts afresh");
    assert_has(&home.ok("play phase2 --moles keg=2,lucky=1", ""), &["Keg"]);
}

#[test]
fn a_game_that_could_set_off_too_much_in_a_turn_is_refused() {
    let home = Home::new();
    let game = |moles, keys| {
        format!("moles.a = {moles}\nkinds.a.abilities = [{{ when = 'turn_ends', {keys} }}]")
    };
    for (moles, keys) in
        [(1_000, "do = 'hit', to = 'others'"), (40, "of = 'any', do = 'heal', to = 'all'")]
    {
        home.write("my.toml", game(moles, keys));
        assert_has(&home.error("play my.toml", 1), &["my.toml: one turn", "the limit is 50000"]);
    }
    for (moles, keys) in
        [(200, "do = 'hit', to = 'others'"), (1_000, "do = 'pop_up', to = 'random'")]
    {
        home.write("my.toml", game(moles, keys));
        home.ok("play my.toml --json", "");
    }
}

#[test]
fn the_result_counts_a_knockout_under_the_kind_that_fell() {
    let home = Home::new();
    let source = "start = ['egg', 'egg']
        end.turns = 2
        kinds.egg.abilities = [{ when = 'knocked_out', do = 'become', into = 'bomb' }]";
    home.write("hatch.toml", source);
    assert_has(&home.ok("play hatch.toml --plain", "0\n1\n"), &["Knockouts: 2 Egg."]);
}

#[test]
fn check_notes_kinds_that_are_never_used_hurt_or_knocked_out() {
    let notes = |moles: &str| {
        let home = Home::new();
        let kinds = r#"
            vault.behaviours = ["armoured"]
            wall.abilities = [{ when = "attacked", do = "block" }]
            giant.hit_points = 3
            egg.abilities = [{ when = "escapes", do = "become", into = "fuse" }]
            fuse.abilities = [{ when = "escapes", do = "hit", to = "next", amount = 2 }]"#;
        // With nobody up, there is no par to learn.
        home.write("my.toml", format!("moles = {{ {moles} }}\npop_ups.most = 0\n[kinds]{kinds}"));
        let report = home.ok("check my.toml", "");
        let notes = report.lines().filter_map(|line| line.strip_prefix("Note: "));
        let notes = notes.filter(|note| !note.contains("did nothing"));
        Vec::from_iter(notes.map(|note| note.split([':', '.']).next().unwrap().to_owned()))
    };
    let unaided = [
        "Egg is never used",
        "Fuse is never used",
        "Giant always hides before it can be knocked out",
        "Vault stops every hit",
        "Wall stops every hit",
    ];
    assert_eq!(notes("vault = 1, wall = 1, giant = 1"), unaided);
    assert_eq!(notes("vault = 1, wall = 1, giant = 1, egg = 1"), ["Wall stops every hit"]);
}

#[test]
fn an_end_that_abilities_bring_within_reach_is_not_refused() {
    let games = [
        ("points = 0", r#"when = "escapes", do = "score""#),
        ("points = 0", r#"when = "escapes", do = "worth""#),
        ("points = 0", r#"when = "pops_up", do = "bonus""#),
        ("points = 0", r#"when = "turn_ends", do = "worth", to = "others""#),
        ("points = 0", r#"when = "escapes", do = "become", into = "simple""#),
        ("hit_points = 3", r#"when = "struck", do = "stay""#),
        ("hit_points = 3", r#"when = "struck", do = "hit""#),
        (r#"behaviours = ["armoured"]"#, r#"when = "attacked", do = "hit", amount = 2"#),
        (r#"behaviours = ["armoured"]"#, r#"when = "attacked", do = "become", into = "simple""#),
    ];
    let home = Home::new();
    for (stat, ability) in games {
        let game = format!("moles.odd = 4\nend.goal = 3\n[kinds.odd]\n{stat}\n");
        home.write("my.toml", &game);
        assert_has(&home.error("play my.toml", 1), &["my.toml:2:", "out of reach"]);
        home.write("my.toml", format!("{game}abilities = [{{ {ability} }}]"));
        home.ok("play my.toml", "");
    }
}

#[test]
fn a_race_that_nobody_joins_needs_enough_moles_at_its_start() {
    let home = Home::new();
    let comes_back =
        r#"kinds.simple.abilities = [{ when = "escapes", do = "pop_up", to = "others" }]"#;
    let races = [
        ("goal = 3", "", true),
        ("goal = 4", "", false),
        ("knockouts = 3", "", true),
        ("knockouts = 4", "", false),
        ("three_n_plus_one = true", "", false),
        ("knockouts = 4", comes_back, true),
    ];
    for (end, more, is_valid) in races {
        let start = r#"start = ["simple", "lucky", "bomb", "-", "-"]"#;
        home.write("my.toml", format!("{start}\npop_ups.most = 0\nend.{end}\n{more}"));
        let ran = home.run("play my.toml", "");
        assert_eq!(
            (ran.status == Some(0), ran.err.contains("too few")),
            (is_valid, !is_valid),
            "{end}"
        );
    }
}

#[test]
fn a_moles_falls_are_shown_only_if_a_rule_can_read_them() {
    let marks = |amount: &str| {
        let home = Home::new();
        let star = format!(
            "kinds.star.abilities = [{{ when = 'wait', do = 'score', amount = '{amount}' }}]"
        );
        home.write(
            "my.toml",
            format!("seats = ['star', 'simple']\npop_ups = {{ least = 2, most = 2 }}\n{star}"),
        );
        let holes = last(home.json("play my.toml", "0\n1\n"))["holes"].take();
        [0, 1].map(|hole| holes[hole]["marks"][0] == "fell 1x")
    };
    assert_eq!([marks("falls"), marks("next.falls")], [[true, false], [true, true]]);
}
