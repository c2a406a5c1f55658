//! The show that follows a swing, the end of a round, and the keys that come too early for a screen.

use ratatui::style::Modifier;

use super::{
    late_board::{LATE_ROUND, left_side, number_after},
    *,
};

/// One swing at any hole clears a round, with a chain of three Kegs.
const KEG_RUN: &str = "moles.keg = 3\npop_ups = { least = 3, most = 3 }\nend.turns = 2\n\
                       run = { goals = [3, 3], offers = ['ice', 'miner', 'ox'] }";

impl Player {
    /// Plays the show, and returns the score and the time of each of its pictures.
    fn count_along(&mut self) -> Vec<(i64, Duration)> {
        let mut pictures = Vec::new();
        while let Some(time) = self.stack.timer() {
            pictures.push((number_after("Points ", &self.text()).unwrap(), time));
            self.stack.update(Action::Tick).unwrap();
        }
        pictures
    }

    /// The text of the legend's cells that are lit up.
    fn lit_in_the_legend(&mut self) -> String {
        let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let frame = terminal.draw(|frame| self.stack.draw(frame)).unwrap();
        let cells = frame.buffer.content.chunks(80).flat_map(|row| &row[55..]);
        cells.filter(|cell| cell.modifier.contains(Modifier::REVERSED)).map(Cell::symbol).collect()
    }

    fn rounds_and_deals(&self) -> (usize, usize) {
        let played = &self.stack.session().unwrap().run().unwrap().played;
        (played.len(), played.iter().map(|round| round.deals.len()).sum())
    }
}

#[test]
fn a_long_chain_speeds_up_and_is_counted_to_its_end() {
    let mut player = Player::playing("moles.keg = 120\npop_ups = { least = 120, most = 120 }", 1);
    let pictures = player.press("0⏎").count_along();
    let (scores, times): (Vec<_>, Vec<_>) = pictures.into_iter().unzip();
    assert!(scores.len() > 30 && scores.is_sorted_by(|one, next| one < next), "{scores:?}");
    assert_eq!([scores[0], scores[scores.len() - 1]], [1, 120]);
    assert!(times[..20].is_sorted_by(|one, next| one > next), "{times:?}");
    assert!(times.iter().sum::<Duration>() < Duration::from_secs(6), "{times:?}");
}

#[test]
fn a_perk_lights_up_and_is_named_as_it_pays() {
    let mut player = Player::playing(LATE_ROUND, 1);
    let hole =
        player.stack.session().unwrap().board().holes.iter().position(Option::is_none).unwrap();
    assert_eq!(player.lit_in_the_legend(), "");
    player.press(&hole.to_string());
    while !left_side(&player.text()).contains("Fireworks +") {
        assert!(player.stack.has_show(), "Fireworks was never named");
        player.stack.update(Action::Tick).unwrap();
    }
    assert_eq!(player.lit_in_the_legend(), "Perk: Fireworks");
}

#[test]
fn a_key_skips_the_show_and_counts_as_a_move() {
    let mut player = Player::playing(LATE_ROUND, 1);
    assert!(player.press("0").stack.has_show());
    player.hammer(" ").watch().sees(&["Turn 3/6"]);
}

#[test]
fn the_swing_that_ends_a_round_stays_with_its_receipt_until_the_player_goes_on() {
    for has_effects in [true, false] {
        let mut player = Player::playing_in(Theme { has_effects, ..UNICODE }, KEG_RUN, 1);
        assert_eq!(player.press("0").stack.has_show(), has_effects);
        player.press("012 wp").sees(&["Round cleared!", "Your swing: Moles 3", "Points 3/3"]);
        assert_eq!((player.text().matches("(x_x)").count(), player.stack.timer()), (3, None));
        player.press("⏎").sees_no("Your swing").sees(&["Ice"]);
    }
    let mut player = Player::playing(KEG_RUN, 1);
    player.press("0⏎").sees(&["Round cleared!"]);
    Player::playing(KEG_RUN, 1).press("  ").watch().sees(&["The goal was missed", "You wait."]);
}

#[test]
fn no_key_that_was_meant_for_one_screen_acts_on_the_next_in_any_window() {
    for (width, height) in [(80, 24), (120, 18), (40, 14), (130, 40)] {
        let mut player = Player::playing_in(Theme { has_effects: false, ..UNICODE }, KEG_RUN, 1);
        player.stack.context.window = Rect::new(0, 0, width, height);
        let shows = |player: &mut Player, text| player.draw(width, height).0.contains(text);
        player.press("0").hammer("⏎⏎a⏎");
        assert!(shows(&mut player, "Round cleared!"), "{width}x{height}");
        player.press("⏎");
        assert!(!shows(&mut player, "Round cleared!"), "{width}x{height}");
        player.hammer("a0⏎sn⏎");
        assert!(!shows(&mut player, "Round 2/2"), "{width}x{height}");
        assert_eq!(player.rounds_and_deals(), (1, 0));
    }
}

#[test]
fn enter_twice_in_the_list_starts_a_game_and_makes_no_swing() {
    let mut player = Player::among_the_games();
    player.select("Harvest").press("⏎").hammer("⏎").sees(&["Turn 1/"]);
    player.hammer(" ").watch().sees(&["Turn 2/"]);
}
