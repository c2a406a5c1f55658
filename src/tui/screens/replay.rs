//! Stepping through a game. Each step shows a turn as the player saw it, with the move that was
//! made and any better one. A last step shows where the game ended or stands.

use super::{
    base::{Context, Next, Pending, Screen, Transition},
    keys::{self, Action, Binding, THROUGH_A_LIST, bind, letter},
};
use crate::{
    ModelError, WhacAMoleModel,
    coach::Review,
    game::{Preview, turn},
    model::Saved,
    recording::Recording,
    session::Played,
    tui::{
        terminal::Key,
        widgets::{Canvas, GameView, HelpPage, draw_result},
    },
    view::{Frame, verdict},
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
    played: Played,
    model: WhacAMoleModel,
    /// At every `STRIDE`th turn, for as long as the game can be saved without its history.
    positions: Vec<Saved>,
    review: Pending<Option<Review>>,
    step: usize,
    /// Set while a mistake has been asked for and the coach is still thinking.
    seeks: Option<Mistake>,
    view: GameView,
    /// The step that `view` is of. Steps that a held key passes are never made into one.
    viewed: Option<usize>,
}

enum Mistake {
    Costliest,
    /// After the one on show, if one is.
    Next,
}

impl Replay {
    pub fn of(recording: &Recording, context: &mut Context) -> Result<Box<Self>, ModelError> {
        let (played, model) = Played::start(&recording.game, recording.origin)?;
        Self::new(played.with_moves_of(recording), model, context)
    }

    pub fn at_a_mistake(played: &Played, context: &mut Context) -> Result<Box<Self>, ModelError> {
        let model = played.setting.game.start(played.setting.origin.seed.rng())?;
        let mut replay = Self::new(played.clone(), model, context)?;
        replay.seeks = Some(Mistake::Costliest);
        Ok(replay)
    }

    /// `model` is the game before its first turn.
    fn new(
        played: Played,
        mut model: WhacAMoleModel,
        context: &mut Context,
    ) -> Result<Box<Self>, ModelError> {
        let view = GameView::new(played.setting.clone(), model.board());
        let mut positions = vec![model.save()];
        for stride in played.moves.as_chunks::<STRIDE>().0 {
            stride.iter().try_for_each(|&swing| turn::repeat(&mut model, swing))?;
            match model.save() {
                position if position.is_snapshot() => positions.push(position),
                _ => break,
            }
        }
        let to_review = played.clone();
        let review = context.start(move |_, is_wanted| to_review.review(is_wanted));
        Ok(Box::new(Self {
            played,
            model,
            positions,
            review,
            step: 0,
            seeks: None,
            view,
            viewed: None,
        }))
    }

    fn step_of(&self, mistake: Mistake) -> Option<usize> {
        let review = self.review.get()?.as_ref()?;
        let steps: Vec<_> = review.costliest().iter().map(|turn| turn.turn as usize - 1).collect();
        let is_on_show = |&step: &usize| step == self.step && matches!(mistake, Mistake::Next);
        let on_show = steps.iter().position(is_on_show);
        steps.iter().cycle().nth(on_show.map_or(0, |rank| rank + 1)).copied()
    }

    fn view_of_step(&mut self) -> Result<GameView, ModelError> {
        let (Played { setting, moves, .. }, model) = (&self.played, &mut self.model);
        let first_told = self.step.saturating_sub(TURNS_TOLD);
        let nearest = (first_told / STRIDE).min(self.positions.len() - 1);
        model.restore(&self.positions[nearest]);
        let untold = &moves[nearest * STRIDE..first_told];
        untold.iter().try_for_each(|&swing| turn::repeat(model, swing))?;

        let mut view = GameView::new(setting.clone(), model.board());
        let mut watch = |moment, model: &WhacAMoleModel| view.show(Frame::of(moment, model));
        for &swing in &moves[first_told..self.step] {
            turn::play(model, |_| Ok(swing), &mut watch)?;
        }
        if !model.is_game_over() {
            turn::open(model, &mut watch)?;
        }
        let played = moves.get(self.step).copied();
        view.previews = Preview::of_board(model, played.flatten(), &|| true);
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

    fn handle(&mut self, action: Action, _: &mut Context) -> Next {
        match action {
            Action::Back => return Ok(Transition::Close),
            Action::Mistake => _ = self.seeks.get_or_insert(Mistake::Next),
            Action::Step(steps) => {
                self.step = self.step.saturating_add_signed(steps).min(self.played.moves.len());
                self.seeks = None;
            }
            _ => {}
        }
        if let Some(mistake) = self.seeks.take_if(|_| self.review.get().is_some()) {
            self.step = self.step_of(mistake).unwrap_or(self.step);
        }
        Ok(Transition::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        // The moves have been played before, so none can fail.
        if self.viewed != Some(self.step)
            && let Ok(view) = self.view_of_step()
        {
            (self.view, self.viewed) = (view, Some(self.step));
        }
        let (review, view) = (self.review.get().and_then(Option::as_ref), &mut self.view);
        if view.board.is_over {
            let ending = self.played.ending(&view.board, review);
            return draw_result(canvas, view, ending, self.review.get().is_none());
        }
        let turn = review.and_then(|review| review.turns.get(self.step));
        let better = turn.filter(|turn| turn.is_mistake).and_then(|turn| turn.best);
        let tags = [view.aim.zip(Some("you")), better.zip(Some("best"))];
        view.tags = tags.into_iter().flatten().collect();
        view.notice = match review.zip(turn) {
            Some((review, turn)) => Some(verdict::turn(turn, review)),
            None => self.review.get().is_none().then(|| "Working out what each move cost…".into()),
        };
        view.draw(canvas);
    }

    fn help(&self) -> HelpPage {
        HelpPage::of_game(&self.view)
    }
}
