//! What is said of a faulty ability, counter or perk in a game file.

use crate::home::*;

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
{ when = "escapes", do = "score", amount = "(2000000)" }
{ when = "struck", do = "hit", amount = "(-1)" }
{ when = "struck", do = "hit", amount = "(0)" }
{ when = "struck", do = "score", if = "up and 2 < turn < 5" }
{ when = "struck", do = "score", amount = "sum(bombs, target.points)" }
{ when = "struck", do = "score", amount = "next" }
{ when = "struck", do = "become", into = "turn" }
{ when = "struck", do = "become", into = "next.knd" }
{ when = "round_ends", do = "add", what = "turns_to_go" }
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
kinds.a.copies = "others"
kinds.a.description = "Pays {amount}."
kinds.a.description = "Pays {worth}."; kinds.a.abilities = [{ when = "wait", do = "score" }]
kinds.a.description = "Pays {times} times."; kinds.a.abilities = [{ when = "wait", do = "score" }]
kinds.a.description = "Pays {amount}."; kinds.a.abilities = [{ when = "wait", do = "score", amount = "2 * rank * turn + 1" }]
kinds.a.description = "Dodges {lucky.odds}."; kinds.a.behaviours = ["lucky"]
kinds.a.description = "This description goes on and on, until it takes up far more than {points} line of a card."
perks = [{ name = "tip", description = "{amount} {tmes}", abilities = [{ when = "wait", do = "score" }] }]
perks = [{ name = "tip", abilities = [{ when = "wait", do = "score", amount = "next.points" }] }]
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
