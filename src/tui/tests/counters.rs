//! State that decides a move is on the screen: used blocks, counters, the hammer and perks.

use super::*;

const SNAKES: &str = "
    pop_ups.most = 0
    end.turns = 9
    counters = { pot = {}, poison = { on = 'mole' }, mud = { on = 'hole' } }
    kinds.ox = { hit_points = 3, active_turns = 9 }
    kinds.snake.abilities = [
        { when = 'knocked_out', do = 'add', what = 'poison', amount = 2, to = 'neighbours' },
        { when = 'knocked_out', do = 'add', what = 'mud' },
        { when = 'knocked_out', do = 'add', what = 'pot', amount = 3 },
        { when = 'knocked_out', do = 'add', what = 'hammer' },
    ]
";

/// A snake in hole 0 and an ox in hole 1, on a ring of `holes`.
fn snakes(holes: usize) -> Player {
    Player::playing(&format!("start = ['snake', 'ox'{}]{SNAKES}", ", '-'".repeat(holes - 2)), 1)
}

#[test]
fn a_block_that_is_used_up_shows_on_its_mole() {
    let source = "start = ['knight', '-', '-']\npop_ups.most = 0\n\
                  kinds.knight.abilities = [{ when = 'attacked', do = 'block', times = 1 }]";
    Player::playing(source, 1).sees_no("no block").press("0→").sees(&["Hole 1", "no block"]);
}

#[test]
fn the_games_counters_and_a_changed_hammer_are_in_the_header() {
    let mut player = snakes(8);
    let rule = |player: &mut Player| player.text().lines().nth(1).unwrap().to_owned();
    assert!(rule(&mut player).contains("pot 0") && !rule(&mut player).contains("hammer"));
    assert!(rule(player.press("0").watch()).contains("pot 3  hammer 2"));
}

#[test]
fn counters_stand_on_their_holes_at_every_size_of_card() {
    snakes(8).press("0").watch().press("←←").sees(&["Hole 6", "poison 2", "mud 1"]);
    snakes(12).press("0⏎").watch().press("←←").sees(&[" p2", " m1"]);
    for holes in [18, 100] {
        let mut player = snakes(holes);
        player.press("0⏎").watch().sees(&["mud 1"]).press("→").sees(&["poison 2"]);
    }
}

#[test]
fn counters_that_do_not_fit_in_the_header_are_in_the_help() {
    let counters: String = (0..8).map(|n| format!("counters.long_counter_{n} = {{}}\n")).collect();
    let mut player = Player::playing(&(counters + "moles.simple = 3"), 1);
    player.sees(&["long counter 0 0", "? has more"]).sees_no("counter 7");
    assert!(player.press("?").text().replace("\n ", " ").contains("long counter 7 0"));
}

#[test]
fn a_perk_is_in_the_legend_and_in_the_help() {
    let source = "start = ['simple', '-', '-']\n[[perks]]\nname = 'tips'\ndescription = 'A little extra'\n\
                  abilities = [{ when = 'knocked_out', of = 'any', do = 'score', amount = 2 }]";
    let mut player = Player::playing(source, 1);
    player.sees(&["Perk: Tips", "swing +3"]).press("0").watch().sees(&["Points 3"]);
    player.press("?").sees(&["Perk: Tips", "A little extra. Exactly: when"]);
}

#[test]
fn two_states_and_a_mark_share_a_card() {
    let source = "start = ['knight', '-', '-', '-', '-', '-', '-', '-']\npop_ups.most = 0\n\
                  counters.poison.on = 'mole'\n[kinds.knight]\nhit_points = 4\nabilities = [\
                  { when = 'attacked', do = 'block', times = 1 }, { when = 'turn_ends', do = 'add', what = 'poison' }]";
    let mut player = Player::playing(source, 1);
    player.press("0→").sees(&["Hole 1", "poison 1", "+1→0 no block"]).sees_no("…");
}
