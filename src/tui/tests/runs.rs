//! A run: its rounds, its choices and its end.

use super::*;
use crate::game::Run;

/// One knockout of a Simple clears a round of one turn, and a wait loses it.
pub const SMALL_RUN: &str = "name = 'Small run'\nend.turns = 1\nmoles = { simple = 7, bomb = 1 }
    pop_ups = { least = 9, most = 9 }
    run = { goals = [1, 1, 2], offers = ['keg', 'ice', 'tips'], bosses = ['thief'] }
    [[perks]]\nname = 'tips'\nface = '$$$'
    abilities = [{ when = 'knocked_out', of = 'any', do = 'score' }]";

impl Player {
    /// Swings at a Simple, or with none up waits.
    pub(super) fn clear_round(&mut self) -> &mut Self {
        let board = self.stack.session().unwrap().board();
        let simple = board.up().find(|(_, mole)| mole.kind.name() == "simple");
        let enter = if board.holes.len() > 10 { "⏎" } else { "" };
        self.press(&simple.map_or(" ".into(), |(hole, _)| format!("{hole}{enter}"))).go_on()
    }

    pub(super) fn click(&mut self, part: &str) -> &mut Self {
        let place = self.find(part);
        self.send(Input::Hover(place)).send(Input::Click(place))
    }

    pub(super) fn run(&self) -> &Run {
        self.stack.session().unwrap().run().unwrap()
    }

    pub(super) fn ring(&self) -> String {
        crate::view::run::possessions(self.run())
    }

    /// Does the work in the background but for the review of a run, which is the one slow task.
    pub(super) fn wait_but_not_for_the_review(&mut self) -> &mut Self {
        self.stack.context.tasks.retain(|task| !task.makes::<()>());
        self.wait()
    }

    /// Clears each round that is left, and takes nothing in between.
    pub(super) fn win(&mut self) -> &mut Self {
        while !self.clear_round().run().is_over() {
            self.press("n⏎");
        }
        self
    }
}

#[test]
fn a_run_goes_from_round_to_choice_to_its_end() {
    let mut player = Player::playing(SMALL_RUN, 1);
    player.sees(&["Round 1/3", "Score 1 point in 1 turn"]);
    player.clear_round().sees(&["Round 1 cleared", "Goals: 1 [1] 2", "a-c take"]);
    player.click(" Keg ").sees(&["Which mole makes room for Keg?"]).press("0⏎");
    assert_eq!(player.sees(&["Round 2/3"]).ring(), "Your ring: 1 Keg, 7 Simple.");
    player.clear_round().click(" Tips ").click("Yes").sees(&["Round 3/3", "0-8/Enter whack"]);
    player.clear_round().sees(&["You won the run: 3 of 3 rounds", "Keg", "Perks: Tips"]);
    player.press("f").sees(&["+Keg", "+Tips"]).press("↑m").sees(&["Round 2/3", "replay"]);
    player.press("⎋n").sees(&["Round 1/3"]).press(" ").go_on().wait_but_not_for_the_review();
    player.sees(&["You lost the run: 0 of 3", "Your best: 3 rounds"]).press("⎋").wait();
    player.press("t").sees(&["won in 3 turns", "lost in round 1"]).press("⏎⏎");
    player.sees(&["Round 3/3", "replay, seed 1"]);
}

#[test]
fn the_keys_of_a_round_leave_no_ending() {
    let mut player = Player::playing(SMALL_RUN, 1);
    player.press(" ").go_on().press("012 w⏎phel").sees(&["You lost the run"]);
}

#[test]
fn a_hint_points_at_each_step_of_its_action_and_marks_the_run() {
    let mut player = Player::playing(SMALL_RUN, 1);
    let text = player.clear_round().press("h").wait().text();
    let advice = text.split("Hint: take ").nth(1).unwrap().split(':').next().unwrap();
    player.press("⏎").sees(&[&format!("Take {advice}?")]).press("⏎ ").go_on().press("⎋").wait();
    assert!(player.stack.context.index().get().unwrap().latest_finished().unwrap().hinted);
}

#[test]
fn the_ending_has_the_best_swing_with_its_receipt_and_what_each_earned() {
    let mut player = Player::playing(&SMALL_RUN.replace(", 'tips']", "]"), 1);
    player.win().sees(&["Best swing: 2, in round 1, turn 1", "Moles 1 + Tips 1 = 2"]);
    player.sees(&["Simple 3 █", "Tips   3 █"]).press("a").sees(&["Tips earned 3."]);
    assert!(player.press("⎋").draw(130, 40).0.contains("3  2 of 2"));
}

#[test]
fn the_review_fills_in_after_the_story_is_there() {
    let mut player = Player::playing(SMALL_RUN, 1);
    player.press(" ").go_on().press("f").sees(&["The coach is going over"]).sees_no("Accuracy");
    player.wait().sees(&["Accuracy"]).sees_no("The coach is going over");
}

#[test]
fn an_encore_goes_on_after_a_win_and_its_huge_figures_stay_readable() {
    let run = "end.turns = 1\nmoles.simple = 4\npop_ups = { least = 4, most = 4 }
        run = { goals = [1000000], encore_percent = 1000, offers = ['keg'] }\n[[perks]]\nname = 'mint'
        abilities = [{ when = 'struck', of = 'any', do = 'score', amount = 'goal' }]";
    let mut player = Player::playing(run, 1);
    player.clear_round().sees(&["You won", "g encore"]).press("g");
    (0..12).for_each(|_| _ = player.press("n⏎").clear_round());
    assert!(player.run().is_over(), "no further goal fits in a score");
    player.sees(&["1.0Qi", "Best swing: 1,000,000,000,000,000,001"]).sees_no("g encore");
    player.sees(&["1,111,111,111,111,000,000"]).press("f").sees(&["13  1.0Qi of 1.0Qi"]);
}
