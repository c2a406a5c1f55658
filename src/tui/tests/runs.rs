//! A run: its rounds, its choices and its end.

use super::*;

/// One knockout of a Simple clears a round of one turn, and a wait loses it.
pub const SMALL_RUN: &str = "name = 'Small run'\nend.turns = 1\nmoles = { simple = 7, bomb = 1 }
    pop_ups = { least = 9, most = 9 }
    run = { goals = [1, 1, 2], offers = ['keg', 'ice', 'tips'], bosses = ['thief'] }
    [[perks]]\nname = 'tips'\nface = '$$$'
    abilities = [{ when = 'knocked_out', of = 'any', do = 'score' }]";
/// A perk with which any move clears a round.
pub const FREE_POINTS: &str =
    "[[perks]]\nname = 'gift'\nabilities = [{ when = 'turn_ends', do = 'score', amount = 999 }]";

impl Player {
    /// Swings at a Simple, or with none up waits.
    pub(super) fn clear_round(&mut self) -> &mut Self {
        let board = self.stack.session().unwrap().board();
        let simple = board.up().find(|(_, mole)| mole.kind.name() == "simple");
        let enter = if board.holes.len() > 10 { "⏎" } else { "" };
        self.press(&simple.map_or(" ".into(), |(hole, _)| format!("{hole}{enter}"))).go_on()
    }

    fn take(&mut self, offer: &str) -> &mut Self {
        let card = self.find(&format!(" {offer} "));
        self.send(Input::Click(card))
    }

    fn ring(&self) -> String {
        crate::view::run::possessions(self.stack.session().unwrap().run().unwrap())
    }
}

#[test]
fn a_run_goes_from_round_to_choice_to_its_end() {
    let mut player = Player::playing(SMALL_RUN, 1);
    player.sees(&["Round 1/3", "Score 1 point in 1 turn", "Next goal: 1. Boss in round 3: Thief."]);
    player.clear_round().sees(&["Round 1 cleared", "Goals: 1 [1] 2", "Your ring", "a-c take"]);
    player.take("Keg").sees(&["Which mole makes room for Keg?", "you have 7"]).press("0");
    assert_eq!(player.sees(&["Round 2/3"]).ring(), "Your ring: 1 Keg, 7 Simple.");
    player.clear_round().take("Tips").sees(&["Round 3/3", "The boss is Thief", "0-8 whack"]);
    player.clear_round().sees(&["You won the run: 3 of 3 rounds", "+ Keg", "+ Tips", "Keg"]);
    player.wait().sees(&["accuracy"]).press("↑m").wait().sees(&["Round 2/3", "replay"]);
    player.press("⎋n").sees(&["Round 1/3"]).press(" ").watch().wait();
    player.sees(&["You lost the run: 0 of 3", "Your best: 3 turns*"]).press("⎋").wait();
    player.press("t").sees(&["won in 3 turns", "lost in round 1"]).press("⏎⏎").wait();
    player.sees(&["Round 3/3", "replay, seed 1"]);
}

#[test]
fn the_keys_of_a_round_make_no_choice_and_leave_no_ending() {
    let mut player = Player::playing_in(Theme { has_effects: false, ..UNICODE }, SMALL_RUN, 1);
    player.clear_round().press("012 w⏎p").sees(&["Take one"]).press("↓↓⏎").sees_no("Take one");
    let mut player = Player::playing(SMALL_RUN, 1);
    player.press(" ").watch().press("012 w⏎p").sees(&["You lost the run"]);
}

#[test]
fn a_mole_is_given_up_by_a_click_on_it_and_a_skip_keeps_the_ring() {
    let mut player = Player::playing(SMALL_RUN, 1);
    player.clear_round().take("Ice").press("9").sees(&["makes room"]).press("s").clear_round();
    assert_eq!(player.ring(), "Your ring: 1 Bomb, 7 Simple.");
    let simple = player.take("Ice").find("  Simple  ");
    assert_eq!(player.send(Input::Click(simple)).ring(), "Your ring: 1 Bomb, 1 Ice, 6 Simple.");
}

#[test]
fn a_run_goes_on_from_either_half_of_a_choice() {
    let mut player = Player::playing(SMALL_RUN, 1);
    player.clear_round().press("⎋").wait().sees(&["Small run: round 2 of 3"]);
    player.press("c").take("Ice").press("⎋").wait().press("c").sees(&["room for Ice"]).press("0q");
    assert!(player.stack.finish()[0].starts_with("Left Small run in round 2."));
}

#[test]
fn a_hint_points_at_its_offer_and_marks_the_run() {
    let mut player = Player::playing(SMALL_RUN, 1);
    player.clear_round().press("h").wait().sees(&["Hint: take Ice in place of "]).press("⏎");
    player.sees(&["room for Ice"]).press("⏎ ").watch().press("⎋").wait();
    assert!(player.stack.context.index().get().unwrap().latest_finished().unwrap().hinted);
}
