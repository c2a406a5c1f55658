//! Stepping through a game. Each step shows a turn as the player saw it, with the move that was
//! made and any better one. A last step shows where the game ended or stands.

use ratatui::layout::Rect;

use super::{
    background::Pending,
    base::{Context, Screen, Transition},
    keys::{self, Action, Binding, THROUGH_A_LIST, bind, letter},
};
use crate::{
    Game, ModelError, WhacAMoleModel,
    analysis::{Coach, Review},
    controller::session::{PlayError, Session},
    game::{Move, Preview, turn},
    model::Saved,
    recording::{Origin, Recording},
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

/// A game to step through.
pub struct Replayed {
    game: Game,
    origin: Origin,
    moves: Vec<Move>,
    had_hints: bool,
    coach: Coach,
}

impl Replayed {
    pub fn of(recording: &Recording) -> Self {
        let Recording { game, origin, moves, hinted, .. } = recording.clone();
        Self { coach: Coach::new(&game), game, origin, moves, had_hints: hinted }
    }

    pub fn of_session(Session { setting, moves, had_hints, coach, .. }: &Session) -> Self {
        let (game, origin) = (setting.game.clone(), setting.origin);
        Self { game, origin, moves: moves.clone(), had_hints: *had_hints, coach: coach.clone() }
    }
}

pub struct Replay {
    game: Replayed,
    model: WhacAMoleModel,
    /// At every `STRIDE`th turn, for as long as the game can be saved without its history.
    positions: Vec<Saved>,
    review: Pending<Result<Review, ModelError>>,
    step: usize,
    /// Set while a mistake has been asked for and the coach is still thinking.
    seeks: Option<Mistake>,
    /// The view of a step. Steps that a held key passes are never made into one.
    shown: (Option<usize>, GameView),
}

enum Mistake {
    Costliest,
    /// After the one on show, if one is.
    Next,
}

impl Replay {
    pub fn new(game: Replayed, context: &mut Context) -> Result<Box<Self>, PlayError> {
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
        let shown = (None, view);
        Ok(Box::new(Self { game, model, positions, review, step: 0, seeks: None, shown }))
    }

    pub fn at_a_mistake(mut self: Box<Self>) -> Box<Self> {
        self.seeks = Some(Mistake::Costliest);
        self
    }

    fn step_of(&self, mistake: Mistake) -> Option<usize> {
        let review = self.review.get()?.as_ref().ok()?;
        let steps: Vec<_> = review.costliest().iter().map(|turn| turn.turn as usize - 1).collect();
        let is_on_show = |&step: &usize| step == self.step && matches!(mistake, Mistake::Next);
        let on_show = steps.iter().position(is_on_show);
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
        let next = "the costliest mistake, and then each lesser one";
        let rows = vec![
            bind("←→", "step", "a turn back or forward; space goes on too", STEPPING),
            letter('m', Action::Mistake, "next mistake", next),
            bind("Home End", "ends", "the first turn, and the result", THROUGH_A_LIST),
        ];
        keys::table(rows, "back", "close the replay")
    }

    fn handle(&mut self, action: Action, _: &mut Context) -> Result<Transition, PlayError> {
        match action {
            Action::Back => return Ok(Transition::Close),
            Action::Mistake => _ = self.seeks.get_or_insert(Mistake::Next),
            Action::Step(steps) => {
                self.step = self.step.saturating_add_signed(steps).min(self.game.moves.len());
                self.seeks = None;
            }
            _ => {}
        }
        if let Some(mistake) = self.seeks.take_if(|_| self.review.get().is_some()) {
            self.step = self.step_of(mistake).unwrap_or(self.step);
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
            let ending = Ending::of(&view.setting, &view.board, review, self.game.had_hints);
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
