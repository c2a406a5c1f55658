//! Stepping through a game. Each step shows a turn as the player saw it, with the move that was
//! made and any better one. A last step shows where the game ended or stands.

mod steps;

use std::{collections::BTreeMap, sync::Arc};

use super::{
    help::{HelpPage, reading, reading_keys},
    play::Play,
};
use crate::{
    ModelError,
    coach::{Review, ReviewedTurn},
    game::Move,
    model::Saved,
    recording::Recording,
    session::{PlayError, Played, Session},
    tui::{
        prelude::*,
        previews::PreviewWork,
        result_keys,
        widgets::{GamePage, ResultPage},
    },
    view::{Ending, verdict},
};
use steps::{ReplayedTurn, play_to, positions, start};

const LATER_MOVES: [&str; 8] = ["2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"];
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
    /// Set if the moves are the coach's, from this step on.
    best_from: Option<usize>,
    /// The answer to the latest key, which is shown in place of the coach's verdict.
    answer: Option<String>,
    /// The step that is on show, or was last sent for. The steps that a held key passes are skipped.
    fetched: Option<usize>,
    fetching: Option<Pending<Result<ReplayedTurn, ModelError>>>,
    view: GameView,
    previews: Option<PreviewWork>,
}

enum Mistake {
    Costliest,
    /// The next costliest after the mistake on show. If none is on show, the costliest.
    Next,
}

impl Screen for Replay {
    fn keys(&self) -> Vec<Binding> {
        let mut rows =
            vec![bind("←→", "step", "a turn back or forward; space goes on too", STEPPING)];
        if self.view.board.is_over {
            rows.extend(result_keys::table(&self.view));
        } else {
            rows.push(letter(
                't',
                "try it",
                "play on from this turn, as practice that counts for no score",
            ));
        }
        let best_line = letter('b', "best line", "step through the best moves from this turn on");
        rows.extend(self.mistake().filter(|turn| !turn.line.is_empty()).map(|_| best_line));
        let ends = if rows.len() > 2 { "" } else { "ends" };
        let next = letter('m', "next mistake", "the costliest mistake, and then each lesser one");
        rows.extend(self.best_from.is_none().then_some(next));
        rows.push(bind("Home End", ends, "the first turn, and the result", THROUGH_A_LIST));
        rows.extend(reading_keys(&self.view).map(Binding::unlisted));
        keys::table(rows, "back", "close the replay")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        if !matches!(action, Action::Refresh | Action::Hover(_)) {
            self.answer = None;
        }
        match action {
            Action::Back => return Ok(Transition::Close),
            Action::Letter(letter) if let Some(page) = reading(letter, &self.view) => {
                return Ok(Transition::Open(page));
            }
            Action::Letter('t') => match Session::practice(&self.played, self.step_on_show()) {
                Err(PlayError::Refused(reason)) => self.answer = Some(format!("Sorry, {reason}.")),
                session => return Ok(Transition::Open(Play::new(session?, context)?)),
            },
            Action::Letter('b') => return Ok(Transition::Open(self.best_line(context)?)),
            Action::Letter('f') => self.view.shows_figures ^= true,
            Action::Letter('c') => self.answer = Some(result_keys::copy(self.ending(), context)),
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
        let view = &self.view;
        if view.board.is_over {
            let (ending, is_thinking) = (self.ending(), self.review.get().is_none());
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
        let view = GameView::new(played.setting.clone(), start(&played)?.board());
        let played = Arc::new(played);
        let (to_save, to_review) = (played.clone(), played.clone());
        Ok(Box::new(Self {
            played,
            positions: context
                .start(move |_, is_wanted| positions(&to_save, is_wanted).unwrap_or_default()),
            review: context.start(move |_, is_wanted| to_review.review(is_wanted)),
            step: 0,
            seeks,
            best_from: None,
            answer: None,
            fetched: None,
            fetching: None,
            view,
            previews: None,
        }))
    }

    /// The same game, had the coach's line been played from the mistake on show.
    fn best_line(&self, context: &mut Context) -> Result<Box<Self>, ModelError> {
        let (step, mut played) = (self.step_on_show(), Played::clone(&self.played));
        played.moves.splice(step.., self.mistake().into_iter().flat_map(|turn| turn.line.clone()));
        // The coach's result must not be offered as the player's lines to paste.
        played.setting.origin.daily = None;
        Ok(Box::new(Self { step, best_from: Some(step), ..*Self::new(played, None, context)? }))
    }

    /// The step on screen. It lags behind [`step`](Self::step) while that step is being fetched.
    fn step_on_show(&self) -> usize {
        self.view.board.turns_played() as usize
    }

    /// The move on show, if it was a mistake.
    fn mistake(&self) -> Option<&ReviewedTurn> {
        let turn = self.review.get()?.as_ref()?.turns.get(self.step_on_show())?;
        turn.is_mistake.then_some(turn)
    }

    fn ending(&self) -> Ending<'_> {
        self.played.ending(&self.view.board, self.review.get().and_then(Option::as_ref))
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
        if let Some(ReplayedTurn { view, previews }) =
            take_result(&mut self.fetching).transpose()?
        {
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
        let step = self.step_on_show();
        let is_best_line = self.best_from.is_some_and(|first| step >= first);
        let made = self.played.moves.get(step).copied().flatten();
        let made = (made, if is_best_line { "best" } else { "you" });
        self.view.tags = tags(made, self.mistake(), self.played.setting.game.has_undo());
        self.view.flag = Some(if self.best_from.is_some() { "best line" } else { "replay" });
        self.view.notice = match &self.answer {
            None if is_best_line => {
                let line = &self.played.moves[step..];
                (!line.is_empty())
                    .then(|| format!("The best line from here: {}", verdict::line(line)))
            }
            None => self.verdict(),
            answer => answer.clone(),
        };
    }

    fn verdict(&self) -> Option<String> {
        let Some(review) = self.review.get() else {
            return (!self.view.board.is_over).then(|| "Working out what each move cost…".into());
        };
        let review = review.as_ref()?;
        let turn = review.turns.get(self.step_on_show())?;
        let reason = match &turn.line[..] {
            [_, ..] if self.played.setting.game.has_undo() => {
                Some(format!("The line that wins: {}", verdict::line(&turn.line)))
            }
            _ => verdict::why(turn),
        };
        Some(Vec::from_iter([verdict::turn(turn, review)].into_iter().chain(reason)).join(". "))
    }
}

/// The words on the rims: the move that was made, any better one, and in a puzzle the moves that
/// follow that one, as `2nd`, `3rd` and so on.
fn tags(
    made: (Move, &str),
    mistake: Option<&ReviewedTurn>,
    is_puzzle: bool,
) -> BTreeMap<usize, String> {
    let better = mistake.map(|turn| (turn.best, "best"));
    let line = mistake.filter(|_| is_puzzle).into_iter().flat_map(|turn| &turn.line);
    let onwards = line.skip(1).copied().zip(LATER_MOVES);
    let mut tags = BTreeMap::<_, String>::new();
    for (swing, word) in [made].into_iter().chain(better).chain(onwards) {
        let Some(hole) = swing else { continue };
        tags.entry(hole).and_modify(|tag| tag.extend([",", word])).or_insert(word.into());
    }
    tags
}
