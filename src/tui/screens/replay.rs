//! Stepping through a game. Each step shows a turn as the player saw it, with the move that was
//! made and any better one. A last step shows where the game ended or stands.

use std::sync::Arc;

use super::help::HelpPage;
use crate::{
    ModelError, WhacAMoleModel,
    coach::Review,
    game::{PreviewJob, Previewer, turn},
    model::Saved,
    recording::Recording,
    session::Played,
    threads::IsWanted,
    tui::{
        prelude::*,
        previews::PreviewWork,
        widgets::{GamePage, ResultPage},
    },
    view::{self, verdict},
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
    played: Arc<Played>,
    /// The position after every `STRIDE` turns.
    positions: Pending<Vec<Saved>>,
    review: Pending<Option<Review>>,
    /// The step that the player has asked for.
    step: usize,
    /// Set while a mistake has been asked for and the coach is still thinking.
    seeks: Option<Mistake>,
    /// The step that is on show, or was last sent for. The steps that a held key passes are skipped.
    fetched: Option<usize>,
    fetching: Option<Pending<Result<Step, ModelError>>>,
    view: GameView,
    previews: Option<PreviewWork>,
}

enum Mistake {
    Costliest,
    /// The next after the one on show, if one is.
    Next,
}

#[derive(Clone)]
struct Step {
    view: GameView,
    /// `None` once the game is over.
    previews: Option<PreviewJob>,
}

impl Screen for Replay {
    fn keys(&self) -> Vec<Binding> {
        let rows = vec![
            bind("←→", "step", "a turn back or forward; space goes on too", STEPPING),
            letter('m', "next mistake", "the costliest mistake, and then each lesser one"),
            bind("Home End", "ends", "the first turn, and the result", THROUGH_A_LIST),
            letter('l', "", "the latest turns in full"),
        ];
        keys::table(rows, "back", "close the replay")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Back => return Ok(Transition::Close),
            Action::Letter('l') => {
                return Ok(Transition::Open(Box::new(HelpPage::of_log(&self.view))));
            }
            Action::Letter('m') => _ = self.seeks.get_or_insert(Mistake::Next),
            Action::Step(steps) => {
                self.step = self.step.saturating_add_signed(steps).min(self.played.moves.len());
                self.seeks = None;
            }
            _ => {}
        }
        if let Some(mistake) = self.seeks.take_if(|_| self.review.get().is_some()) {
            self.step = self.step_of(mistake).unwrap_or(self.step);
        }
        self.fetch_step(context)?;
        self.add_verdict();
        Ok(Transition::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        let (view, review) = (&self.view, self.review.get());
        if view.board.is_over {
            let ending = self.played.ending(&view.board, review.and_then(Option::as_ref));
            let is_thinking = review.is_none();
            frame.render_widget(ResultPage { view, ending, is_thinking, unicode }, area);
        } else {
            GamePage::new(view, area).unicode(unicode).draw(frame);
        }
    }

    fn help(&self) -> HelpPage {
        HelpPage::of_game(&self.view)
    }
}

impl Replay {
    pub fn of(recording: &Recording, context: &mut Context) -> Result<Box<Self>, ModelError> {
        Self::new(Played::of_recording(recording)?, None, context)
    }

    pub fn at_a_mistake(played: &Played, context: &mut Context) -> Result<Box<Self>, ModelError> {
        Self::new(played.clone(), Some(Mistake::Costliest), context)
    }

    fn new(
        played: Played,
        seeks: Option<Mistake>,
        context: &mut Context,
    ) -> Result<Box<Self>, ModelError> {
        let mut view = GameView::new(played.setting.clone(), start(&played)?.board());
        view.flag = Some("replay");
        let played = Arc::new(played);
        let (to_save, to_review) = (played.clone(), played.clone());
        Ok(Box::new(Self {
            played,
            positions: context
                .start(move |_, is_wanted| positions(&to_save, is_wanted).unwrap_or_default()),
            review: context.start(move |_, is_wanted| to_review.review(is_wanted)),
            step: 0,
            seeks,
            fetched: None,
            fetching: None,
            view,
            previews: None,
        }))
    }

    fn step_of(&self, mistake: Mistake) -> Option<usize> {
        let review = self.review.get()?.as_ref()?;
        let steps: Vec<_> = review.costliest().iter().map(|turn| turn.turn as usize - 1).collect();
        let is_on_show = |&step: &usize| step == self.step && matches!(mistake, Mistake::Next);
        let on_show = steps.iter().position(is_on_show);
        steps.iter().cycle().nth(on_show.map_or(0, |rank| rank + 1)).copied()
    }

    /// Shows the step that has come from the background, and sends for the one that is wanted.
    fn fetch_step(&mut self, context: &mut Context) -> Result<(), ModelError> {
        if let Some(Step { view, previews }) = take_result(&mut self.fetching).transpose()? {
            self.previews = previews.map(|job| PreviewWork::start(job, view.aim, context));
            self.view = view;
        }
        if self.fetching.is_none() && self.fetched != Some(self.step) {
            let (played, positions, step) =
                (self.played.clone(), self.positions.clone(), self.step);
            self.fetched = Some(step);
            self.fetching = Some(context.start_for_frame(move |_| {
                play_to(step, &played, positions.get().map_or(&[], Vec::as_slice))
            }));
        }
        if let Some(previews) = &mut self.previews {
            previews.update(&mut self.view, context);
        }
        Ok(())
    }

    /// Says what the coach makes of the move on show, and tags it and any better one.
    fn add_verdict(&mut self) {
        let (review, view) = (self.review.get().and_then(Option::as_ref), &mut self.view);
        let step = view.board.turn as usize - 1;
        let (played, turn) =
            (self.played.moves.get(step), review.and_then(|it| it.turns.get(step)));
        let better = turn.filter(|turn| turn.is_mistake).and_then(|turn| turn.best);
        view.tags = [played.copied().flatten().zip(Some("you")), better.zip(Some("best"))]
            .into_iter()
            .flatten()
            .collect();
        let is_thinking = self.review.get().is_none() && !view.board.is_over;
        view.notice = match review.zip(turn) {
            Some((review, turn)) => Some(verdict::turn(turn, review)),
            None => is_thinking.then(|| "Working out what each move cost…".into()),
        };
    }
}

/// The game before its first turn.
fn start(played: &Played) -> Result<WhacAMoleModel, ModelError> {
    played.setting.game.start(played.setting.dice().rng())
}

/// A position that is no snapshot is restored by playing from the start, so it would save nothing.
fn positions(played: &Played, is_wanted: IsWanted) -> Result<Vec<Saved>, ModelError> {
    let (mut model, mut positions) = (start(played)?, Vec::new());
    for stride in played.moves.as_chunks::<STRIDE>().0.iter().take_while(|_| is_wanted()) {
        stride.iter().try_for_each(|&swing| turn::repeat(&mut model, swing))?;
        match model.save() {
            position if position.is_snapshot() => positions.push(position),
            _ => break,
        }
    }
    Ok(positions)
}

/// The turn after `step` moves, as the player saw it.
fn play_to(step: usize, played: &Played, positions: &[Saved]) -> Result<Step, ModelError> {
    let (Played { setting, moves, .. }, model) = (played, &mut start(played)?);
    let first_told = step.saturating_sub(TURNS_TOLD);
    let strides = (first_told / STRIDE).min(positions.len());
    if let Some(position) = positions[..strides].last() {
        model.restore(position);
    }
    moves[strides * STRIDE..first_told].iter().try_for_each(|&swing| turn::repeat(model, swing))?;

    let mut view = GameView::new(setting.clone(), model.board());
    let mut watch = |moment, model: &WhacAMoleModel| view.show(view::Frame::of(moment, model));
    for &swing in &moves[first_told..step] {
        turn::play(model, |_| Ok(swing), &mut watch)?;
    }
    let mut previews = None;
    if !model.is_game_over() {
        turn::open(model, &mut watch)?;
        previews = Some(Previewer::new(&setting.game).at(model));
    }
    // The board stays as it was before the move. Only the log tells what came of it.
    if let Some(&swing) = moves.get(step) {
        turn::close(model, swing, |moment, model| view.tell(&view::Frame::of(moment, model)))?;
    }
    view.skip_effects();
    (view.aim, view.flag) = (moves.get(step).copied().unwrap_or(Some(0)), Some("replay"));
    Ok(Step { view, previews })
}
