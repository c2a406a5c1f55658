//! Game files: good ones however they are saved, and what is said of bad ones.

use serde_json::Value;

use crate::home::*;

const CASINO: &str = r#"name = "Casino"
hammer_damage = 2

[end]
turns = 12

[moles]
simple = 2
shark = 2
bouncer = 1
keg = 2

[kinds.shark]
points = 4
face = "(^v^)"
colour = "grey"
behaviours = ["rich", { lucky = { chance = 0.25 } }]

[kinds.bouncer]
hit_points = 3
behaviours = ["guardian", "scaredy"]

[kinds.keg]
behaviours = ["explosive"]
"#;

fn play(file: impl AsRef<[u8]>) -> Vec<Value> {
    let home = Home::new();
    home.write("my.toml", file);
    home.json("play my.toml --seed 3", moves(0..12))
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    let home = Home::new();
    home.write("my.toml", file);
    home.error("check my.toml", 1)
}

#[test]
fn check_describes_a_game_and_gives_faces_to_kinds_without() {
    let home = Home::new();
    home.write("my.toml", format!("{CASINO}[kinds.spare]"));
    insta::assert_snapshot!(home.ok("check my.toml", ""));
}

#[test]
fn only_the_moles_are_required_and_a_built_in_kind_can_be_changed() {
    let home = Home::new();
    home.write("mini.toml", "moles.lucky = 2\nkinds.lucky.points = 9");
    let parts =
        ["mini\n", "after 20 turns", "does 1 damage", "9 points, up for 2 turns; dodges 50%"];
    assert_has(&home.ok("check mini.toml", ""), &parts);
}

#[test]
fn a_file_is_the_same_game_however_it_is_saved_or_typed() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CASINO}").encode_utf16().flat_map(unit).collect()
    };
    let texts = [
        format!("\u{feff}{CASINO}"),
        CASINO.replace('\n', "\r\n"),
        CASINO.replace('\n', "\r"),
        CASINO.to_uppercase().replace("CASINO", "Casino"),
        CASINO.replace("behaviours", "behaviors").replace("colour = \"grey", "color = \"Gray"),
        CASINO
            .replace("hit_points", "hit-points")
            .replace("= 4", "= \" 4 \"")
            .replace("0.25", "'0.25'"),
        CASINO
            .replace("= 12", "= 12.0")
            .replace("= 3", "= 0x3")
            .replace("\"rich\"", "\"rich\u{a0}\""),
        CASINO.replace("[\"explosive\"]", "\"explosive\""),
    ];
    let clean = play(CASINO);
    for file in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        assert_eq!(play(&file), clean, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn the_order_of_keys_kinds_and_behaviours_never_changes_a_game() {
    use rand::seq::SliceRandom;
    use whacamole::{ChaCha8Rng, SeedableRng};

    let reversed = CASINO.replace(r#""guardian", "scaredy""#, r#""scaredy", "guardian""#).replace(
        r#""rich", { lucky = { chance = 0.25 } }"#,
        r#"{ lucky = { chance = 0.25 } }, "rich""#,
    );
    let (clean, mut rng) = (play(CASINO), ChaCha8Rng::seed_from_u64(1));
    for source in [CASINO, &reversed].repeat(8) {
        let mut tables: Vec<Vec<_>> = source.split("\n\n").map(|t| t.lines().collect()).collect();
        for table in &mut tables {
            let heading = usize::from(table[0].starts_with('['));
            table[heading..].shuffle(&mut rng);
        }
        tables[1..].shuffle(&mut rng);
        assert_eq!(play(tables.concat().join("\n")), clean);
    }
}

#[test]
fn a_fault_is_reported_with_its_file_line_cause_and_mend() {
    let edits = [
        ("\"scaredy\"", "\"scardy\""),
        ("points = 4", "ponits = 4"),
        ("chance", "chanse"),
        ("\"explosive\"", "{ explosive = { power = 2 } }"),
        ("\"guardian\"", "\"Scaredy\""),
        ("{ chance = 0.25 }", "0.25"),
        ("points = 4", "hp = 4"),
        ("points = 4", "lucky = true"),
        ("keg = 2", "turns = 2"),
        ("keg = 2", "[moles.keg]"),
        ("0.25", "1/4"),
        ("0.25", ".25"),
        ("[moles]", "[mole]"),
        ("keg = 2", "kegs = 2"),
        ("keg = 2", "Simple = 1"),
        ("keg = 2", "keg = 999"),
        ("keg = 2", "keg = -1"),
        ("turns = 12", "knockouts = 12\ngoal = 5"),
        ("turns = 12", "turns = 1.000"),
        ("turns = 12", "turns = 1,000"),
        ("turns = 12", "three_n_plus_one = True"),
        ("hit_points = 3", "hit_points = 0"),
        ("points = 4", "points = 1_000_001"),
        ("points = 4", "points = −4"),
        ("points = 4", "points = [4]"),
        ("0.25", "25"),
        ("0.25", "nan"),
        ("0.25", "0,25"),
        ("grey", "gren"),
        ("(^v^)", "(^___v^)"),
        ("(^v^)", "\\u001b[2J"),
        ("(^v^)", "\\o/"),
        ("kinds.keg", "kinds.\"a\\u202eb\""),
        ("name = \"Casino\"", "\"\\u001b[2J\" = 1"),
        ("\"Casino\"", "“Casino”"),
        ("\"Casino\"", "Casino"),
        ("points = 4", "points\u{a0}= 4"),
        ("points = 4", "points\u{200b} = 4"),
    ];
    let report = edits.map(|(from, to)| {
        format!("{}\n  {}", to.escape_debug(), refusal(CASINO.replace(from, to)))
    });
    insta::assert_snapshot!(report.concat());
}

#[test]
fn what_is_no_game_file_is_refused() {
    assert_has(&refusal(""), &["my.toml: there is no [moles] table"]);
    assert_has(&refusal(b"\nname = \"caf\xe9\""), &["my.toml:2:", "save the file as UTF-8"]);
    assert_has(&refusal(format!("{CASINO}{}", " ".repeat(1 << 20))), &["at most 1 MiB"]);
    assert_has(&refusal(format!("a = {}", "[".repeat(100_000))), &["my.toml:1:"]);
    let kinds: String = (0..1_001).map(|n| format!("[kinds.k{n}]\n")).collect();
    assert_has(&refusal(kinds), &["my.toml:1001:", "at most 1000 kinds"]);
}

#[test]
fn an_end_is_refused_only_if_it_is_plainly_out_of_reach() {
    let game = |end: &str, kind: &str, keg: u8| {
        format!(
            "end.{end}\nmoles = {{ odd = 3, keg = {keg} }}\nkinds.odd = {{ {kind} }}\n\
                 kinds.keg = {{ points = 0, behaviours = ['explosive'] }}"
        )
    };
    let out_of_reach = [
        game("goal = 1", "points = 0", 0),
        game("goal = 1", "hit_points = 3", 0),
        game("goal = 1", "behaviours = [{ lucky = { chance = 1 } }]", 1),
        game("three_n_plus_one = true", "hit_points = 3", 0),
    ];
    for file in out_of_reach {
        assert_has(&refusal(file), &["my.toml:1:", "out of reach"]);
    }
    let within_reach = [
        game("goal = 1", "points = -3, behaviours = ['rich']", 0),
        game("goal = 1", "hit_points = 2", 0),
        game("goal = 1", "hit_points = 3", 2),
        game("three_n_plus_one = true", "points = -1", 0),
        game("turns = 1", "hit_points = 3", 0),
    ];
    for file in within_reach {
        assert_eq!(play(file)[1]["type"], "turn");
    }
}

#[test]
fn an_option_can_bring_the_end_within_reach() {
    let home = Home::new();
    home.write("my.toml", "end.goal = 3\nmoles.odd = 2\nkinds.odd.hit_points = 5");
    assert_has(&home.ok("check my.toml --damage 5", ""), &["ends at 3 points"]);
    assert_has(&home.ok("check my.toml --turns 1", ""), &["Note: Odd always hides"]);
}
