//! Aiming and typing: from actions to a move.

use ratatui::layout::Rect;

use super::keys::Action;
use crate::{controller::session::Request, view::screen::Stage};

/// Applies `action` to the stage, which fills `area`, and returns what it asks of the game.
pub fn respond(stage: &mut Stage, action: Action, area: Rect) -> Option<Request> {
    if let Action::Hover(position) = action {
        stage.aim = stage.hole_at(area, position).or(stage.aim);
        return None;
    }
    let mut typed = std::mem::take(&mut stage.typed);
    let whack = |hole| Request::Move(Some(hole));
    match action {
        Action::Digit(digit) if !stage.needs_enter() => return Some(whack(digit.into())),
        Action::Enter => return typed.parse().ok().or(stage.aim).map(whack),
        Action::Click(position) => return stage.hole_at(area, position).map(whack),
        Action::Wait => return Some(Request::Move(None)),
        Action::Hint => return Some(Request::Hint),
        // With a number half typed, Esc only takes that back.
        Action::Back => return typed.is_empty().then_some(Request::Leave),
        Action::Digit(digit) if typed.len() <= stage.board.last_hole().to_string().len() => {
            typed.push(char::from(b'0' + digit));
        }
        Action::Digit(_) => {}
        Action::Erase => _ = typed.pop(),
        _ => {
            stage.aim = action.step().and_then(|step| next_hole(stage, step, area)).or(stage.aim);
            return None;
        }
    }
    stage.aim = typed.parse().ok().filter(|&hole| hole <= stage.board.last_hole()).or(stage.aim);
    stage.typed = typed;
    None
}

/// One step round the ring. In a list, that is to the next mole that is up.
fn next_hole(stage: &Stage, step: isize, area: Rect) -> Option<usize> {
    let (holes, from) = (stage.board.holes.len() as isize, stage.aim? as isize);
    let is_list = stage.is_list(area);
    let mut onwards = (1..=holes).map(|steps| (from + steps * step).rem_euclid(holes) as usize);
    onwards.find(|&hole| !is_list || stage.board.holes[hole].is_some())
}

#[cfg(test)]
mod tests {
    use super::{Action::*, *};
    use crate::{
        game::{self, Board, Seed},
        view::{Frame, Moment},
    };

    const AREA: Rect = Rect::new(0, 0, 80, 24);

    fn stage(holes: usize) -> Stage {
        let game = game::for_test(&format!("moles.simple = {holes}"));
        let mut model = game.start(Seed(1).rng()).unwrap();
        let mut stage = Stage::new("Test", Seed(1), Board::of(&model));
        model.start_turn().unwrap();
        stage.show(Frame { moment: Moment::Turn, board: Board::of(&model), events: Vec::new() });
        stage
    }

    fn requests(stage: &mut Stage, actions: &[Action]) -> Vec<Request> {
        actions.iter().filter_map(|&action| respond(stage, action, AREA)).collect()
    }

    fn whacks<const N: usize>(holes: [usize; N]) -> [Request; N] {
        holes.map(|hole| Request::Move(Some(hole)))
    }

    #[test]
    fn up_to_ten_holes_a_digit_whacks_at_once() {
        assert_eq!(requests(&mut stage(10), &[Digit(9), Digit(0)]), whacks([9, 0]));
    }

    #[test]
    fn with_more_holes_a_number_waits_for_enter() {
        let mut stage = stage(11);
        assert_eq!(requests(&mut stage, &[Digit(1), Digit(7), Erase, Digit(0)]), []);
        assert_eq!((stage.typed.as_str(), stage.aim), ("10", Some(10)));
        assert_eq!(requests(&mut stage, &[Enter, Digit(9), Digit(9), Enter]), whacks([10, 99]));
    }

    #[test]
    fn escape_takes_back_a_number_before_it_leaves() {
        assert_eq!(requests(&mut stage(11), &[Digit(1), Back, Back]), [Request::Leave]);
    }

    #[test]
    fn the_aim_goes_round_the_ring_both_ways() {
        assert_eq!(requests(&mut stage(7), &[Left, Enter, Right, Down, Enter]), whacks([6, 1]));
    }

    #[test]
    fn in_a_list_the_aim_skips_the_empty_holes() {
        let mut stage = stage(1_000);
        let last = stage.board.up().last().unwrap().0;
        assert_eq!(requests(&mut stage, &[Up, Enter]), whacks([last]));
    }

    #[test]
    fn a_click_whacks_the_hole_under_it_and_nothing_elsewhere() {
        let clicks = [(27, 4), (27, 10), (70, 4)].map(|position| Click(position.into()));
        assert_eq!(requests(&mut stage(7), &clicks), whacks([0]));
    }
}
