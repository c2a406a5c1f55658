//! What hints say.

use super::*;

fn hint(source: &str) -> String {
    Table::of(source, 0.3).hint().to_string()
}

#[test]
fn a_proven_hint_gives_its_points_now_and_its_lead_by_the_end() {
    let game = "start = [{ kind = 'simple', turns_left = 1 }, '-', 'big', '-']
                pop_ups.most = 0\nend.turns = 2\n[kinds.big]\npoints = 2\n";
    let cases = [
        (
            "active_turns = 2",
            "whack 0: +1 now, and 1 more by the end than Big at 2, mostly from Big",
        ),
        ("active_turns = 1", "whack 2: +2 now, and 1 more by the end than Simple at 0"),
        (
            "active_turns = 1\nabilities = [{ when = 'hides', do = 'score', amount = -3 }]",
            "whack 2: +2 now, -3 as the turn ends, and 1 more by the end than Simple at 0",
        ),
        (
            "abilities = [{ when = 'attacked', do = 'score', amount = -9 }]",
            "whack 0: +1 now, and 8 more by the end than Big at 2",
        ),
    ];
    for (trick, text) in cases {
        assert_eq!(hint(&format!("{game}{trick}")), text);
    }
}

#[test]
fn an_investment_is_explained_by_what_it_leads_to() {
    let source = format!(
        "start = [{{ kind = 'sapling', turns_left = 1 }}, 'simple', '-', '-', '-', '-']\n{ORCHARD}"
    );
    let text = hint(&source.replace("seed = 1", "sapling = 1"));
    let (start, rest) = text.split_once("about ").expect(&text);
    assert_eq!(start, "whack 0: -1 now, and ");
    assert!(
        rest.ends_with(" more by the end than Simple at 1, mostly from Tree (a good guess)"),
        "{text}"
    );
}

#[test]
fn where_points_do_not_count_it_speaks_of_none() {
    let text = hint("start = ['bomb', 'rich', '-', '-']\nend.knockouts = 3");
    assert!(text.contains(": +1 to knockouts this turn, and ") && !text.contains("more"), "{text}");
}

#[test]
fn of_two_winning_moves_it_prefers_the_quicker() {
    let game = "start = ['small', 'big', '-', '-']\nend = { goal = 3, turns = 30 }
                kinds.small.active_turns = 9\nkinds.big = { points = 3, active_turns = 9 }\n";
    assert_eq!(
        hint(&format!("pop_ups.most = 0\n{game}")),
        "whack 1: +3 now, and it leads to a win on turn 1, where Small at 0 takes until turn 2"
    );
    // Here the sure win takes several turns, and the score would be higher for sparing Rich.
    let game = game_of_sure_wins();
    let report = simulate(&game, &Strong::learn_with_effort(&game, 0.1).unwrap(), 300);
    let greedy = simulate(&game, &crate::coach::Greedy, 300);
    assert!(report.wins == 300 && report.mean_turns() < greedy.mean_turns() + 0.3, "{report:?}");
}

fn game_of_sure_wins() -> Game {
    game("moles = { simple = 4, rich = 2 }\nend = { goal = 6, turns = 60 }")
}

#[test]
fn a_swing_that_comes_to_a_wait_is_called_one() {
    let game = "start = ['wall', '-', '-']\nend.turns = 9
                kinds.wall = { points = 5, behaviours = ['armoured'] }\n";
    for pop_ups in ["pop_ups.most = 0", "moles = { wall = 1, simple = 1, keg = 1 }"] {
        let text = hint(&format!("{game}{pop_ups}"));
        assert!(text.starts_with("wait: nothing now"), "{text}");
    }
    let text = hint(&format!(
        "{game}[[perks]]\nname = 'tips'\nabilities = [{{ when = 'swing', do = 'score' }}]"
    ));
    assert!(text.starts_with("whack"), "{text}");
}

#[test]
fn points_that_come_from_samples_are_given_roughly() {
    let text = hint(
        "start = ['die', '-']\npop_ups.most = 0\nend.turns = 1
         kinds.die.abilities = [{ when = 'knocked_out', do = 'score', amount = 'roll(9999)' }]",
    );
    let (now, _) = text.split_once(" now").expect(&text);
    assert!(now.starts_with("whack 0: about +") && !now.contains('.'), "{text}");
}

#[test]
fn a_miss_is_advised_where_it_does_something() {
    let text = hint(
        "start = ['simple', '-']\npop_ups.most = 0\nend.turns = 1
         [[perks]]\nname = 'digger'
         abilities = [{ when = 'swing', if = 'not it.up', do = 'score', amount = 3 }]",
    );
    assert_eq!(text, "whack 1: +3 now, and 2 more by the end than Simple at 0");
}

#[test]
fn a_hint_is_the_same_wherever_the_hidden_moles_are() {
    let game = game(
        "start = ['simple', 'bomb', '-', '-', '-']\nmoles = { simple = 2, lucky = 1, rich = 1, bomb = 1 }\nend.turns = 4",
    );
    let coach = Coach::with_effort(&game, 0.1);
    let hints = [1, 2, 3, 4].map(|seed| Table::new(&game, &coach, seed).hint().to_string());
    assert!(hints.iter().all(|hint| *hint == hints[0] && hint.contains("about")), "{hints:?}");
}

#[test]
fn scores_near_the_top_of_64_bits_are_given_to_the_last_digit() {
    let prize = |extra| {
        let amount = format!("1000000 * 1000000 * 1000000 * 9 + {extra}");
        format!("abilities = [{{ when = 'knocked_out', do = 'score', amount = '{amount}' }}]")
    };
    let (low, high) = (prize(2), prize(5));
    let source = format!(
        "start = ['low', 'high']\npop_ups.most = 0\nend.turns = 1\nkinds.low.{low}\nkinds.high.{high}"
    );
    assert_eq!(
        hint(&source),
        "whack 1: +9000000000000000006 now, and 3 more by the end than Low at 0"
    );
    assert!(!Coach::new(&game(&source)).par().unwrap().is_exact, "par is a rounded figure");
    let mean = simulate(&game(&source), &crate::coach::Greedy, 3).mean_score();
    assert_eq!(format!("{mean:.3}"), "9000000000000000003");
}

#[test]
fn a_swing_that_uses_up_a_copied_block_is_not_taken_for_a_wait() {
    let text = hint(
        "seats = ['ant', 'bee', 'simple']\npop_ups = { least = 3, most = 3 }\nend.turns = 2
         kinds.ant = { points = -1, copies = 'next' }
         kinds.simple.points = 0
         kinds.bee = { points = 2, abilities = [{ when = 'attacked', of = 'next', do = 'block', times = 1 }] }",
    );
    assert_eq!(text, "whack 1: nothing now, and 2 more by the end than waiting, mostly from Bee");
}
