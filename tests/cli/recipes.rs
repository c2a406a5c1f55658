//! The manual's recipes, each played as it says, and a puzzle that is made of them.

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
        ("parrot", "parrot brute -", "0", 1 + 20),
        ("host", "host brute - simple", "0", 1 + 20 + 1),
        ("champion", "champion simple", "0", 3 + 5),
        ("champion", "champion brute", "0", 3),
        ("collector", "collector simple simple brute", "0", 1 + 6),
        ("medium", "medium ice", "1 0", 5 + 5),
        ("exorcist", "exorcist thief", "0 w w", 1),
        ("mason", "summoner mason", "1 w 1", 1),
        ("echo", "echo sheep sheep", "0", 1 + 4),
        ("survivor", "survivor -", "w w w", 5),
        ("survivor", "survivor -", "0 w w", 1),
        ("copycat", "copycat parrot brute", "1 0", 21 + 21),
        ("leech", "leech brute -", "w w 1 1", 19),
        ("shy", "shy brute +bait", "w w w 0", 1),
        ("shy", "shy brute +bait", "1 w w 0", 0),
        ("venom", "snake brute - +venom", "0 w", 1 + 20),
        ("pickaxe", "digger - +pickaxe", "w w 0 0", 3),
        ("combo", "ice ice ice +combo", "0 1 2", 5 + 4 + 1 + 3 + 2),
        ("interest", "brute - +interest", "0 0 w w", 24),
        ("pierce", "smith simple simple +pierce", "0 1", 3),
        ("bait", "brute - +bait", "1", 1),
        ("long_shot", "brute - brute - - +long_shot", "0 2 2", 2 + 20),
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
