//! Nothing is cut off or left out at 80x24, in any built-in game or puzzle.

use rand::seq::IndexedRandom;

use super::*;
use crate::{
    files::built_in,
    view::{Rule, words},
};

/// The games played of each, with a random mole whacked in each turn.
const GAMES: u64 = 4;

impl Player {
    /// Whatever is cut short has an ellipsis, and so has a legend that leaves rules out. Only the
    /// log's story may be cut, and only where a receipt takes some of its rows.
    #[track_caller]
    fn sees_nothing_cut(&mut self) -> String {
        let text = self.text();
        let has_receipt =
            ["Your swing:", "Aimed at", "urn's end:"].iter().any(|it| text.contains(it));
        let log_starts = text.rfind("──").filter(|_| has_receipt).unwrap_or(text.len());
        assert!(!text[..log_starts].contains('…'), "something is cut:\n{text}");
        text
    }
}

/// The words to the right of the field, in one line.
fn legend(screen: &str) -> String {
    let rows = screen.lines().filter_map(|row| Some(row.split_once('│')?.1));
    rows.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

fn sweep(id: &str, seed: u64) {
    let (mut player, definition) = (Player::playing(id, seed), for_test(id));
    let (game, mut rng) = (crate::Game::from(definition.clone()), Seed(seed).rng());
    let mut model = game.start(Seed(seed).rng()).unwrap();
    for _ in 0..30 {
        model.start_turn().unwrap();
        let board = model.board();
        for key in "→".repeat(board.holes.len()).chars().chain(['p']) {
            let text = player.press(&key.to_string()).sees_nothing_cut();
            let keys = ["whack", "wait", "aim", "hint", "Esc", "help", "quit"];
            for part in keys.into_iter().chain([game.name()]).chain(words::task(&game)) {
                assert!(text.contains(part), "`{part}` is not in:\n{text}");
            }
            let legend = legend(&text);
            for kind in definition.kinds_in_play() {
                for part in Rule::of_kind(kind).clauses().iter().cloned().chain([kind.to_string()])
                {
                    assert!(legend.contains(&part), "`{part}` is not in the legend:\n{text}");
                }
            }
        }
        let up: Vec<_> = board.up().map(|(hole, _)| hole).collect();
        let swing = up.choose(&mut rng).copied();
        crate::game::turn::close(&mut model, swing, |_, _| ()).unwrap();
        player.press(&swing.map_or(" ".into(), |hole| hole.to_string()));
        while player.stack.has_show() {
            player.sees_nothing_cut();
            player.stack.update(Action::Tick).unwrap();
        }
        if model.is_game_over() {
            break;
        }
    }
}

#[test]
fn nothing_is_cut_in_a_game() {
    built_in::games().for_each(|game| (0..GAMES).for_each(|seed| sweep(&game.id, seed)));
}

#[test]
fn nothing_is_cut_in_a_puzzle() {
    built_in::puzzles().for_each(|puzzle| (0..GAMES).for_each(|seed| sweep(&puzzle.id, seed)));
}

#[test]
fn nothing_is_cut_in_the_lists() {
    let (mut player, mut games) = (Player::picking(), Player::among_the_games());
    for _ in built_in::games() {
        player.press("↓").sees_nothing_cut();
        games.wait().press("↓").sees_nothing_cut();
    }
    player.select("Puzzles").press("⏎");
    for (puzzle, place) in built_in::tutorial().zip(1..) {
        let text = player.sees_nothing_cut();
        let puzzle = for_test(&puzzle.id);
        assert!(text.contains(&format!("► {place:>2} {}", puzzle.name)), "{text}");
        assert!(puzzle.roster().all(|(kind, _)| text.contains(&kind.to_string())), "{text}");
        player.press("↓");
    }
}

#[test]
fn rules_that_do_not_fit_and_events_that_are_grouped_are_one_key_away() {
    let ability = "{ when = 'turn_ends', do = 'score', amount = 1 }";
    let kind = |n| format!("moles.k{n} = 1\nkinds.k{n}.abilities = [{}]\n", [ability; 8].join(","));
    let source =
        "pop_ups = { least = 4, most = 4 }\n".to_owned() + &(0..4).map(kind).collect::<String>();
    let mut player = Player::playing(&source, 1);
    player.sees(&["… e shows every rule"]).press("e").sees(&["K0", "K3"]).press("⎋ ").watch();
    player.sees(&["K0 8", "K3 8 = 32", "K3 scores 8 times: +8."]);
    assert!(player.press("l").text().matches(" at ").count() > 20, "{}", player.text());
}
