//! Stepping through a game. Each step shows a turn as the player saw it, with the move that was
//! made and any better one. A last step shows where the game ended or stands.

use ratatui::layout::Rect;

use super::{
    background::Pending,
    base::{Context, Replayed, Screen, Transition},
    keys::{Action, Binding, THROUGH_A_LIST, bind, leaving},
};
use crate::{
    ModelError, WhacAMoleModel,
    analysis::Review,
    controller::session::PlayError,
    game::{Preview, turn},
    model::Saved,
    terminal::Key,
    view::{
        Ending, Frame, Setting,
        screen::{Canvas, GameView, HelpPage, KeyHint, draw_result},
        verdict,
    },
};

/// The turns between two saved positions. No step has to play more than these.
const STRIDE: usize = 32;
/// The earlier turns that a step's log tells of.
const TURNS_TOLD: usize = 4;
const STEPPING: &[(Key, Action)] = &[
    (Key::Left, Action::Step(-1)),
    (Key::Char('-'), Action::Step(-1)),
    (Key::Right, Action::Step(1)),
    (Key::Char('+'), Action::Step(1)),
    (Key::Char(' '), Action::Step(1)),
    (Key::Char('w'), Action::Step(1)),
    (Key::Enter, Action::Step(1)),
];

pub struct Replay {
    game: Replayed,
    model: WhacAMoleModel,
    /// At every `STRIDE`th turn, for as long as the game can be saved without its history.
    positions: Vec<Saved>,
    review: Pending<Result<Review, ModelError>>,
    step: usize,
    /// Set while a mistake has been asked for and the coach is still thinking.
    seeks_a_mistake: bool,
    /// The view of a step. Steps that a held key passes are never made into one.
    shown: (Option<usize>, GameView),
}

impl Replay {
    pub fn new(game: Replayed, context: &mut Context) -> Result<Self, PlayError> {
        let mut model = game.game.start(game.origin.seed.rng())?;
        let view = GameView::new(Setting::new(&game.game, game.origin, &model), model.board());
        let mut positions = vec![model.save()];
        for stride in game.moves.as_chunks::<STRIDE>().0 {
            stride.iter().try_for_each(|&swing| turn::repeat(&mut model, swing))?;
            match model.save() {
                position if position.is_snapshot() => positions.push(position),
                _ => break,
            }
        }
        let (coach, seed, moves) = (game.coach.clone(), game.origin.seed, game.moves.clone());
        let review = context.tasks.add(move |is_wanted| coach.review(seed, &moves, is_wanted));
        let seeks_a_mistake = game.starts_at_a_mistake;
        Ok(Self { game, model, positions, review, step: 0, seeks_a_mistake, shown: (None, view) })
    }

    fn review(&self) -> Option<&Review> {
        self.review.get()?.as_ref().ok()
    }

    /// The next costliest after the one on show, or else the costliest.
    fn next_mistake(&self) -> Option<usize> {
        let steps: Vec<_> =
            self.review()?.costliest().iter().map(|turn| turn.turn as usize - 1).collect();
        let on_show =
            steps.iter().position(|&step| step == self.step && !self.game.starts_at_a_mistake);
        steps.iter().cycle().nth(on_show.map_or(0, |rank| rank + 1)).copied()
    }

    fn view_of_step(&mut self) -> Result<GameView, ModelError> {
        let (moves, model, first_told) =
            (&self.game.moves, &mut self.model, self.step.saturating_sub(TURNS_TOLD));
        let nearest = (first_told / STRIDE).min(self.positions.len() - 1);
        model.restore(&self.positions[nearest]);
        moves[nearest * STRIDE..first_told]
            .iter()
            .try_for_each(|&swing| turn::repeat(model, swing))?;

        let mut view = GameView::new(self.shown.1.setting.clone(), model.board());
        let mut watch = |moment, model: &WhacAMoleModel| view.show(Frame::of(moment, model));
        for &swing in &moves[first_told..self.step] {
            turn::play(model, |_| Ok(swing), &mut watch)?;
        }
        if !model.is_game_over() {
            turn::open(model, &mut watch)?;
        }
        let played = moves.get(self.step).copied();
        view.set_previews(Preview::of_all(model, played.flatten()));
        // Only the log is to know what came of the move.
        if let Some(swing) = played {
            turn::close(model, swing, |moment, model| view.tell(&Frame::of(moment, model)))?;
        }
        view.skip_effects();
        (view.aim, view.flag) = (played.flatten(), Some("replay"));
        Ok(view)
    }
}

impl Screen for Replay {
    fn keys(&self) -> Vec<Binding> {
        let mut table = vec![
            bind("←→", "step", "a turn back or forward; space goes on too", STEPPING),
            bind(
                "m",
                "next mistake",
                "the costliest mistake, and then each lesser one",
                &[(Key::Char('m'), Action::Mistake)],
            ),
            bind("Home End", "ends", "the first turn, and the result", THROUGH_A_LIST),
        ];
        table.extend(leaving("back", "close the replay"));
        table
    }

    fn handle(&mut self, action: Action, _: &mut Context) -> Result<Transition, PlayError> {
        match action {
            Action::Back => return Ok(Transition::Close),
            Action::Mistake => self.seeks_a_mistake = true,
            Action::Step(steps) => {
                self.step = self.step.saturating_add_signed(steps).min(self.game.moves.len());
                (self.seeks_a_mistake, self.game.starts_at_a_mistake) = (false, false);
            }
            _ => {}
        }
        if self.seeks_a_mistake && self.review.get().is_some() {
            self.step = self.next_mistake().unwrap_or(self.step);
            (self.seeks_a_mistake, self.game.starts_at_a_mistake) = (false, false);
        }
        Ok(Transition::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        // The moves have been played before, so none can fail.
        if self.shown.0 != Some(self.step)
            && let Ok(view) = self.view_of_step()
        {
            self.shown = (Some(self.step), view);
        }
        let (review, view) =
            (self.review.get().and_then(|review| review.as_ref().ok()), &mut self.shown.1);
        if view.board.is_over {
            let GameView { setting, board, .. } = &*view;
            let ending = Ending {
                setting,
                board,
                review,
                best: None,
                streak: None,
                had_hints: self.game.had_hints,
            };
            return draw_result(canvas, area, view, ending, self.review.get().is_none());
        }
        let turn = review.and_then(|review| review.turns.get(self.step));
        let better = turn.filter(|turn| turn.is_mistake).and_then(|turn| turn.best);
        view.tags = [(view.aim, "you"), (better, "best")]
            .into_iter()
            .filter_map(|(hole, tag)| Some((hole?, tag)))
            .collect();
        view.notice = match review.zip(turn) {
            Some((review, turn)) => Some(verdict::turn(turn, review)),
            None => self.review.get().is_none().then(|| "Working out what each move cost…".into()),
        };
        view.draw(canvas, area);
    }

    fn help(&self, keys: Vec<KeyHint>) -> Option<HelpPage> {
        Some(HelpPage::of_game(&self.shown.1, keys))
    }
}
