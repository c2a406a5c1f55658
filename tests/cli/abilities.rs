//! Abilities and the other keys of a puzzle in a game file: the manual's recipes, and faults.

use serde_json::Value;

use crate::home::*;

const RECIPES: &str = include_str!("../../docs/recipes.md");

/// The rows of one of the manual's tables of recipes, each as a name and its lines in a file.
fn recipes(heading: &str) -> impl Iterator<Item = (&'static str, String)> {
    let (_, section) = RECIPES.split_once(heading).unwrap();
    let table = section.lines().skip_while(|line| !line.starts_with("|--")).skip(1);
    table.take_while(|line| line.starts_with('|')).map(|row| {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        (cells[1], cells[3].replace('`', "").replace("<br>", "\n"))
    })
}

/// A home whose `my.toml` has every recipe, and in which only the moles of `start` are up. A name
/// with a `+` before it is a perk's.
fn puzzle(start: &str, end: &str) -> Home {
    let (perks, start): (Vec<_>, Vec<_>) = start.split(' ').partition(|name| name.starts_with('+'));
    let kinds = recipes("## Moles").map(|(name, keys)| format!("[kinds.{name}]\n{keys}\n"));
    let perks = recipes("## Perks").filter(|(name, _)| perks.contains(&&*format!("+{name}")));
    let perks = perks.map(|(name, keys)| format!("[[perks]]\nname = '{name}'\n{keys}\n"));
    let counters = RECIPES.split("```").nth(1).unwrap().trim_start_matches("toml");
    let brute = "[kinds.brute]\nhit_points = 2\nactive_turns = 9\npoints = 20";
    let (home, tables) = (Home::new(), String::from_iter(kinds.chain(perks)));
    home.write(
        "my.toml",
        format!(
            "start = {start:?}\npop_ups.most = 0\nend = {{ {end} }}\n{counters}{tables}{brute}"
        ),
    );
    home
}

fn input(moves: &str) -> String {
    moves.replace(' ', "\n") + "\n"
}

fn last(lines: Vec<Value>) -> Value {
    lines.last().unwrap().clone()
}

#[test]
fn every_recipe_in_the_manual_plays_as_it_says() {
    let games = [
        ("thief", "thief thief", "0 w", 1 - 3),
        ("time_bomb", "time_bomb brute bomb", "w w w", 20),
        ("time_bomb", "time_bomb brute bomb", "w w 0", 1),
        ("medic", "medic brute", "1 1 1", 0),
        ("medic", "medic brute", "0 1 1", 1 + 20),
        ("summoner", "summoner -", "w 1", 1),
        ("runner", "runner - brute -", "w w 3", 1),
        ("coward", "coward simple", "1 0", 1),
        ("ice", "ice -", "w w 0", 3),
        ("vault", "vault time_bomb", "0 0", 0),
        ("vault", "vault time_bomb", "w w w", 10),
        ("knight", "knight -", "0", 0),
        ("knight", "knight -", "0 0", 3),
        ("ghost", "ghost -", "0 0", 0),
        ("ghost", "ghost -", "0 0 0", 1),
        ("king", "king - knight", "0 0", 0),
        ("king", "king - knight", "2 2 0", 3 + 10),
        ("caterpillar", "caterpillar -", "w 0", 1),
        ("butterfly", "caterpillar -", "w w 0", 5),
        ("twin", "twin bomb twin -", "0", 1 + 1),
        ("sheep", "sheep sheep - sheep", "0", 1 + 4),
        ("hermit", "hermit hermit", "0 1", 1 + 1 + 5),
        ("joker", "joker bomb brute", "2 2 1", 2 * (20 - 5)),
        // The first die of seed 1 is a 1.
        ("pinata", "pinata -", "0", 1 + 1),
        ("finale", "keg keg finale -", "0", 3 + 6),
        ("vampire", "vampire brute", "1 1 0", 20 + 21),
        ("miser", "miser miser", "w w 0 1", 1 + 4 + 1 + 1),
        ("sniper", "sniper simple brute simple", "0", 1 + 20),
        ("bodyguard", "bodyguard bomb", "1 1 1", 1 - 5),
        ("mirror", "mirror - bomb -", "0", -5),
        ("phoenix", "phoenix -", "0 0 0", 2),
        ("mimic", "mimic phoenix", "1 0 0 0", 1 + 2),
        ("smith", "smith brute brute brute", "0 1 2 3", 1 + 40),
        ("clock", "clock brute", "0; 1 1", 1 + 20),
        ("bear", "bear -", "0", 6),
        ("heckler", "heckler -", "1 w", -1),
        ("snake", "snake brute - +venom", "0", 1),
        ("digger", "digger - +pickaxe", "w w 1", 0),
        ("venom", "snake brute - +venom", "0 w", 1 + 20),
        ("pickaxe", "digger - +pickaxe", "w w 0 0", 3),
        ("combo", "ice ice ice +combo", "0 1 2", 5 + 4 + 1 + 3 + 2),
        ("interest", "brute - +interest", "0 0 w w", 24),
        ("pierce", "smith simple simple +pierce", "0 1", 3),
        ("bait", "brute - +bait", "1", 1),
    ];
    for (name, start, moves, points) in games {
        // The moves after a semicolon are past the game's first limit.
        let turns = moves.split(';').next().unwrap().split(' ').count();
        let home = puzzle(start, &format!("turns = {turns}"));
        let over = last(home.json("play my.toml --seed 1", input(&moves.replace(';', ""))));
        assert_eq!(
            (&over["type"], &over["points"]),
            (&"over".into(), &points.into()),
            "{name}: {moves}"
        );
    }
    let mut tested = Vec::from(games.map(|(name, ..)| name));
    tested.dedup();
    assert_eq!(
        Vec::from_iter(recipes("## Moles").chain(recipes("## Perks")).map(|(name, _)| name)),
        tested
    );
}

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

/// The ice has to be taken before it melts, and the thief before it leaves.
fn two_turns() -> Home {
    puzzle("ice knight thief caterpillar", "goal = 6, turns = 2")
}

#[test]
fn a_puzzle_is_won_by_one_line_and_lost_by_the_rest() {
    let home = two_turns();
    assert_eq!(last(home.json("check my.toml", ""))["solutions"], 1);
    for (moves, won) in [("0 2", true), ("2 0", false), ("0 3", false), ("1 1", false)] {
        assert_eq!(last(home.json("play my.toml", input(moves)))["won"], won, "{moves}");
    }
    let told = ["if it escapes, you lose 3", "Thief at 2 takes 3 of your points."];
    assert_has(&home.ok("play my.toml --plain", input("w w")), &told);
}

#[test]
fn a_game_with_abilities_is_saved_resumed_replayed_and_simulated() {
    let home = two_turns();
    home.ok("simulate my.toml --games 20", "");
    home.record("game", "my.toml", "0\n");
    // The recording has to hold the butterfly, of which there is no mole.
    std::fs::remove_file(home.path("my.toml")).unwrap();
    let resumed = home.json("resume data/game.jsonl", "2\n");
    assert_has(&Value::from(resumed.clone()).to_string(), &["turns into Butterfly"]);
    assert_eq!(last(resumed)["won"], true);
    assert_eq!(last(home.json("replay data/game.jsonl", ""))["won"], true);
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

const FAULTY_ABILITIES: &str = r#"
"thief"
{ do = "hide" }
{ when = "escapes" }
{ when = "escape", do = "score" }
{ when = "escapes", do = "steal" }
{ on = "escapes", do = "score" }
{ when = "escapes", do = "score", points = 3 }
{ when = "escapes", do = "score", amount = 1.5 }
{ when = "escapes", do = "score", amount = 0 }
{ when = "escapes", do = "score", to = "others" }
{ when = "attacked", do = "block", kind = "bomb" }
{ when = "struck", do = "hit", amount = -1 }
{ when = "struck", do = "hide", amount = 2 }
{ when = "struck", do = "heal", into = "bomb" }
{ when = "struck", do = "become" }
{ when = "struck", do = "become", into = "bom" }
{ when = "struck", do = "become", into = "bomb", amount = 2 }
{ when = "struck", do = "hit", to = "neighbour" }
{ when = "struck", do = "hit", to = "others", kind = ["bomb"] }
{ when = "struck", do = "hit", kind = "bomb" }
{ when = "struck", do = "hide", if = "lastturn" }
{ when = "struck", do = "hide", if = ["unhurt", "last_turn"] }
{ when = "struck", do = "hide", if = "beside(" }
{ when = "struck", do = "hide", unless = { unhurt = true } }
{ when = "struck", do = "hide", unless = { standing = "kng" } }
{ when = "struck", do = "hide", chance = 50 }
{ when = "struck", do = "hide", chance = 0 }
{ when = "struck", do = "hide", times = 0 }
{ when = "struck", do = "block" }
{ when = "struck", do = "pop_up" }
{ when = "knocked_out", do = "heal" }
{ when = "escapes", do = "bonus" }
{ when = "pops_up", do = "heal" }
{ when = "turn_ends", do = "heal", if = "unhurt" }
{ when = "wounded", do = "hide", if = "unhurt" }
{ when = "pops_up", do = "hide", unless = "unhurt" }
{ when = "times_out", do = "score", unless = "last_turn" }
{ when = "struck", do = "hide", if = "last_turn", unless = "last_turn" }
{ when = "struck", do = "hide", if = { beside = "bomb" }, unless = { standing = "bomb" } }
{ when = "struck", do = "hide", if = "hurt" }
{ when = "struck", do = "score", amount = "2 * stnading" }
{ when = "struck", do = "score", amount = "standing(shep)" }
{ when = "struck", do = "score", amount = "points * 1.5" }
{ when = "struck", do = "score", amount = "2 turn" }
{ when = "struck", do = "score", amount = "it.score" }
{ when = "struck", do = "score", amount = "keg" }
{ when = "struck", do = "score", amount = "(((((((((((((1)))))))))))))" }
{ when = "struck", do = "score", amount = "target.points" }
{ when = "struck", do = "score", amount = "change" }
{ when = "struck", do = "score", amount = "distance" }
{ when = "escapes", do = "score", amount = "damage" }
{ when = "struck", do = "score", if = "turn = 3" }
{ when = "struck", do = "score", if = "1 < turn < 3" }
{ when = "struck", do = "score", if = "up && turn > 1" }
{ when = "struck", do = "hit", to = "others", if = "target.up" }
{ when = "struck", do = "hit", to = "others", where = "is(bomb)" }
{ when = "struck", do = "hit", most = "target.points" }
{ when = "struck", do = "hit", to = "random", most = "target.points" }
{ when = "struck", do = "hit", to = "all", most = "target.age", least = "target.age" }
{ when = "struck", do = "hit", to = "others", count = 2 }
{ when = "struck", do = "add" }
{ when = "struck", do = "add", what = "pot" }
{ when = "struck", do = "add", what = "turn" }
{ when = "struck", do = "add", what = "it.points" }
{ when = "struck", do = "add", what = "damage" }
{ when = "struck", do = "add", what = "score", to = "others" }
{ when = "struck", do = "add", what = "pop_ups", for = 1 }
{ when = "struck", do = "set", what = "points", for = 1 }
{ when = "struck", do = "deflect", to = "next" }
{ when = "attacked", do = "deflect" }
{ when = "struck", do = "swap" }
{ when = "struck", do = "become", into = "bomb", until = "turn_ends" }
{ when = "swing", of = "any", do = "score" }
{ when = "struck", of = "random", do = "score" }
{ when = "changes", do = "score" }
{ when = { struck = "score" }, do = "score" }"#;

const FAULTY_KEYS: &str = r#"
kinds.simple.when = "escapes"
kinds.simple.behaviours = [{ armoured = { amount = 0 } }]
start = "simple"
start = ["simple"]
start = ["simple", "-", "-"]
start = ["simple", "bomb"]
start = ["simple", "simpel"]
start = ["-", ["simple"]]
start = ["-", { hit_points = 1 }]
start = ["-", { kind = "simple", hp = 1 }]
start = ["-", { kind = "simple", hit_points = 2 }]
start = ["-", { kind = "simple", turns_left = 0 }]
pop_ups = 3
pop_ups = { least = 1 }
pop_ups = { max = 1 }
pop_ups = { most = -1 }
pop_ups = { least = 3, most = 2 }
end = { goal = 3, knockouts = 3 }
end = { knockouts = 0 }
end = { knockout = 3 }
medals = 10
medals = [10, 20]
medals = [10, "many", 30]
medals = [30, 20, 10]
medals = [10, 20, 30]; end.goal = 5
medals = [2, 1, 0]; end.goal = 5
end.goal = 5; pop_ups.most = 0
end.goal = 5; pop_ups.most = 0; start = ["simple", "-"]
end.goal = 5; kinds.simple.abilities = [{ when = "struck", do = "add", what = "hammer" }]
kinds.simple.like = "kge"
kinds.a.like = "b"; kinds.b.like = "a"
kinds.a.like = "a"
counters.pot = 3
counters.score = {}
counters."my pot" = {}
counters.pot = { on = "ring" }
counters.pot = { until = "hides" }
perks = [{ abilities = [{ when = "wait", do = "score" }] }]
perks = [{ name = "tip" }]
perks.tip.abilities = [{ when = "wait", do = "score" }]
perks = [{ name = "bomb", abilities = [{ when = "wait", do = "score" }] }]
perks = [{ name = "tip", abilities = [{ when = "struck", do = "score" }] }]
perks = [{ name = "tip", abilities = [{ when = "struck", of = "next", do = "score" }] }]
perks = [{ name = "tip", abilities = [{ when = "wait", do = "hide" }] }]
perks = [{ name = "tip", abilities = [{ when = "wait", do = "hit", to = "neighbours" }] }]
perks = [{ name = "tip", abilities = [{ when = "wait", do = "score", amount = "it.points" }] }]
perks = [{ name = "tip", abilities = [{ when = "swing", do = "score", amount = "points" }] }]"#;

#[test]
fn each_fault_gets_its_file_its_line_and_a_mend() {
    let home = Home::new();
    let refusal = |fault: &str, lines: String| {
        home.write("my.toml", format!("moles.simple = 2\n{lines}\n"));
        let error = home.error("check my.toml", 1);
        let line = lines.lines().position(|line| fault.starts_with(line)).unwrap() + 2;
        let message = error.strip_prefix(&format!("error: my.toml:{line}: ")).expect(&error);
        format!("{fault}\n    {message}")
    };
    let listed = |before: usize, fault| {
        let sound = "{ when = \"escapes\", do = \"score\" },\n".repeat(before);
        refusal(fault, format!("kinds.simple.abilities = [\n{sound}{fault}\n]"))
    };
    let abilities = FAULTY_ABILITIES.lines().skip(1).map(|fault| listed(1, fault));
    let ninth = listed(8, r#"{ when = "struck", do = "hide" }"#);
    let keys = FAULTY_KEYS.lines().skip(1).map(|fault| refusal(fault, fault.replace("; ", "\n")));
    insta::assert_snapshot!(abilities.chain([ninth]).chain(keys).collect::<String>());
}
