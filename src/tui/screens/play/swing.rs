//! Aiming and typing: from keys to a move.

use ratatui::layout::Rect;

use crate::{
    session::{Request, Session},
    tui::{
        screens::keys::{self, Action, Binding, DIGITS, WAITING, bind, letter},
        terminal::Key,
        widgets::GameView,
    },
};

/// Up to this many holes, each has a key of its own.
const ONE_KEY_HOLES: usize = 10;
const AIMING: &[(Key, Action)] = &[
    (Key::Left, Action::Step(-1)),
    (Key::Up, Action::Step(-1)),
    (Key::BackTab, Action::Step(-1)),
    (Key::Char('-'), Action::Step(-1)),
    (Key::Right, Action::Step(1)),
    (Key::Down, Action::Step(1)),
    (Key::Tab, Action::Step(1)),
    (Key::Char('+'), Action::Step(1)),
    (Key::Enter, Action::Confirm),
];
const TYPING: &[(Key, Action)] = &[DIGITS, (Key::Backspace, Action::Erase)];

pub fn keys(session: &Session, view: &GameView) -> Vec<Binding> {
    let enter = if needs_enter(view) { " Enter" } else { "" };
    let holes = format!("0-{}{enter}", view.board.last_hole());
    // A puzzle's footer has more keys to find room for.
    let aim = if session.can_undo() { "←→" } else { "←→ Enter" };
    let aiming = "see what a swing would do, and make it; Tab and the mouse aim too";
    let mut rows = vec![
        bind(&holes, "whack", "whack that hole; a click does too", TYPING),
        bind("space", "wait", "wait a turn; w does too", WAITING),
        bind(aim, "aim", aiming, AIMING),
        letter('h', Action::Hint, "hint", "ask the coach; a hinted game is marked * in the scores"),
    ];
    rows.extend(keys::undoing().into_iter().filter(|_| session.can_undo()));
    match session.can_undo() {
        true => keys::table(rows, "back", "leave the puzzle; only a solution is saved"),
        false => keys::table(rows, "games", "back to the list of games, where you can go on later"),
    }
}

/// Whether a hole's number is typed and entered, not just pressed.
fn needs_enter(view: &GameView) -> bool {
    view.board.holes.len() > ONE_KEY_HOLES
}

/// Aims and types in the view, which fills `area`, and returns what `action` asks of the game.
pub fn respond(view: &mut GameView, action: Action, area: Rect) -> Option<Request> {
    let mut typed = std::mem::take(&mut view.typed);
    let whack = |hole| Request::Move(Some(hole));
    match action {
        _ if view.board.is_over && !matches!(action, Action::Undo | Action::Restart) => {}
        Action::Digit(digit) if !needs_enter(view) => return Some(whack(digit.into())),
        Action::Confirm => return typed.parse().ok().or(view.aim).map(whack),
        Action::Click(position) => return view.hole_at(area, position).map(whack),
        Action::Wait => return Some(Request::Move(None)),
        Action::Undo => return Some(Request::Undo),
        Action::Restart => return Some(Request::Restart),
        Action::Digit(digit) if typed.len() <= view.board.last_hole().to_string().len() => {
            typed.push(char::from(b'0' + digit));
        }
        Action::Erase => _ = typed.pop(),
        Action::Step(step) => {
            view.aim = next_hole(view, step, area).or(view.aim);
            return None;
        }
        Action::Hint => return None,
        // Were a stray key to drop the digits so far, the rest would name another hole.
        _ => {}
    }
    view.aim = typed.parse().ok().filter(|&hole| hole <= view.board.last_hole()).or(view.aim);
    view.typed = typed;
    None
}

/// One step round the ring. In a list, that is to the next mole that is up.
fn next_hole(view: &GameView, step: isize, area: Rect) -> Option<usize> {
    let (holes, from) = (view.board.holes.len() as isize, view.aim? as isize);
    let is_list = view.is_list(area);
    let mut onwards = (1..=holes).map(|steps| (from + steps * step).rem_euclid(holes) as usize);
    onwards.find(|&hole| !is_list || view.board.holes[hole].is_some())
}
