//! Between two rounds of a run: its shop or, in a run with no shop, its three free offers.
//!
//! | File | Job |
//! |---|---|
//! | `cursor.rs` | the steps of an action, and what can be pointed at in each |
//! | `seating.rs`, `outlook.rs` | what the ring shows, and its rough score |
//! | `remarks.rs` | the sentences under the ring |
//! | `page.rs`, `stock.rs` | drawing |

mod cursor;
mod outlook;
mod page;
mod remarks;
mod seating;
mod stock;

use super::{help::HelpPage, replay::Replay};
use crate::{
    ModelError,
    coach::ChoiceHint,
    game::{Run, RunAction, Seat},
    session::Session,
    tui::prelude::*,
    view::{looks::Looks, run as words},
};
use {
    cursor::{Cursor, Service, Spot, Step, obstacle, way_to},
    outlook::Outlook,
    page::{Control, Page},
};

/// One for each place on the shelf. `e` shows the exact rule, as it does in a round.
const OFFER_KEYS: [char; crate::game::limits::STOCK] = ['a', 'b', 'c', 'd', 'f', 'g'];
const ROUND_THE_RING: &[(Key, Action)] =
    &[(Key::Left, Action::Adjust(-1)), (Key::Right, Action::Adjust(1))];

pub struct ShopScreen {
    session: Session,
    looks: Looks,
    cursor: Cursor,
    /// The cursor as it was before the latest Esc.
    before_escape: Cursor,
    /// For each place on the shelf, whether its offer has been sold. A sold offer leaves a gap, so
    /// that the other offers keep their places and their keys.
    sold: Vec<bool>,
    /// What a click can hit, as it was last drawn.
    controls: Vec<(Control, Rect)>,
    outlook: Outlook,
    hint: Option<Pending<Result<ChoiceHint, ModelError>>>,
    /// The spots that lead to the action that the coach has advised.
    advice: Vec<Spot>,
    notice: Option<String>,
}

impl Screen for ShopScreen {
    fn keys(&self) -> Vec<Binding> {
        let (run, step) = (self.run(), self.cursor.step);
        let while_browsing = |word| if step == Step::Browse { word } else { "" };
        let offers = &OFFER_KEYS[..self.sold.len()];
        let keys = Vec::from_iter(offers.iter().map(|&key| (Key::Char(key), Action::Letter(key))));
        let buy = while_browsing(if run.rules().shop.is_some() { "buy" } else { "take" });
        let offers = offers.last().map(|last| {
            bind(&format!("a-{last}"), buy, "choose that offer; a click does too", &keys)
        });
        let spots = step.spots(run);
        let seat = if matches!(spots[..], [Spot::Seat(_), ..]) { "seat" } else { "" };
        let seats = format!("0-{}", (run.kit().moles.len() - 1).min(9));
        let point = if spots.is_empty() { "" } else { "point" };
        let confirm = if step == Step::Browse { "" } else { "confirm" };
        let mut rows = Vec::from_iter(offers);
        rows.extend([
            bind(&seats, seat, "point at that seat", &[DIGITS]),
            bind("↑↓", point, "point at anything on the page; the mouse does too", THROUGH_A_LIST),
            bind("←→", "", "point at the next seat round the ring", ROUND_THE_RING),
            keys::enter(confirm, "take the next step; nothing is paid until the last one"),
        ]);
        let service = |service: Service| {
            let word = if service == Service::GoOn { while_browsing("next round") } else { "" };
            letter(service.key(), word, remarks::purpose(service, run))
        };
        rows.extend(Service::all_of(run).into_iter().map(service));
        rows.extend([
            letter('e', "rule", "the whole and exact rule of what is pointed at, or of everything"),
            letter('h', "hint", "ask the coach; a hinted run is marked * in the scores"),
            letter('m', "", "go over the round that you have just played"),
        ]);
        let word = if step == Step::Browse { "leave" } else { "back" };
        keys::table(rows, word, "take a step back, or leave the run to go on with it later")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        let to_take = match action {
            Action::Back if self.cursor.step == Step::Browse => return Ok(Transition::Close),
            Action::Letter('e') => return Ok(Transition::Open(Box::new(self.exact_rules()))),
            Action::Letter('m') => {
                return Ok(Transition::Open(Replay::at_a_mistake(&self.session.played, context)?));
            }
            Action::Letter('h') if self.hint.is_none() => {
                let hint = self.session.choice_hint();
                self.hint = Some(context.start(|_, is_wanted| hint(is_wanted)));
                (self.cursor, self.notice) = (Cursor::default(), Some("Thinking…".into()));
                None
            }
            _ => self.point_or_choose(action),
        };
        if let Some(action) = to_take {
            let told = self.run().deal(action).map(|deal| remarks::done(self.run(), &deal));
            self.session.act(action)?;
            if self.run().choice().is_none() {
                return Ok(Transition::NextStage);
            }
            self.tidy_up_after(action);
            self.notice = told;
        }
        self.take_in_the_hint();
        let run = self.session.run().expect("only a run has choices");
        self.outlook.catch_up(run, self.cursor.action(run), context);
        self.notice = self.session.recorder.take_warning().or(self.notice.take());
        Ok(Transition::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        self.controls = Page::draw(self, area, unicode, frame.buffer_mut());
        let is_pointed = |control| self.cursor.pointer.map(Control::Spot) == Some(control);
        if let Some((_, place)) = self.controls.iter().find(|(control, _)| is_pointed(*control)) {
            frame.set_cursor_position(place.as_position());
        }
    }

    fn help(&self) -> HelpPage {
        HelpPage::of_run(self.run(), &self.looks)
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn into_session(self: Box<Self>) -> Option<Session> {
        Some(self.session)
    }
}

impl ShopScreen {
    /// The run of `session` has to await a choice.
    pub fn new(session: Session) -> Box<Self> {
        let run = session.run().expect("only a run has choices");
        Box::new(Self {
            looks: Looks::of_run(run),
            sold: vec![false; run.stock().len()],
            session,
            cursor: Cursor::default(),
            before_escape: Cursor::default(),
            controls: Vec::new(),
            outlook: Outlook::default(),
            hint: None,
            advice: Vec::new(),
            notice: None,
        })
    }

    fn run(&self) -> &Run {
        self.session.run().expect("only a run has choices")
    }

    /// Each place on the shelf with its key, and with its offer's place in the stock unless that
    /// offer has been sold.
    fn shelf(&self) -> Vec<(char, Option<usize>)> {
        let mut stock = 0..;
        let offers = self.sold.iter().map(|&is_sold| if is_sold { None } else { stock.next() });
        OFFER_KEYS.into_iter().zip(offers).collect()
    }

    /// Moves the cursor as `action` asks. Returns the run's action if its last step has been taken.
    fn point_or_choose(&mut self, action: Action) -> Option<RunAction> {
        let (mut spots, before) = (self.cursor.step.spots(self.run()), self.cursor);
        let notice = self.notice.clone();
        match action {
            Action::Step(by) | Action::Scroll(by) => self.cursor.walk(&spots, by),
            Action::Adjust(by) => {
                if before.step == Step::Browse {
                    spots.retain(|spot| matches!(spot, Spot::Seat(_)));
                }
                self.cursor.walk(&spots, by);
            }
            Action::Digit(digit) => {
                let seat = Some(Spot::Seat(Seat(digit.into()))).filter(|it| spots.contains(it))?;
                self.cursor.pointer = Some(seat);
                // The first mole of a swap needs no Enter, since that step decides nothing yet.
                self.choose(seat);
            }
            Action::Letter(key) => {
                let offer = self.shelf().into_iter().find(|place| place.0 == key);
                let service = Service::all_of(self.run()).into_iter().find(|it| it.key() == key);
                let offer = offer.and_then(|(_, offer)| offer).map(Spot::Offer);
                self.choose(offer.or(service.map(Spot::Button))?);
            }
            Action::Confirm => return self.confirm(),
            Action::Back => (self.cursor, self.before_escape) = (before.back()?, before),
            Action::UndoBack => self.cursor = self.before_escape,
            Action::Hover(position) => match self.control_at(position)? {
                Control::Spot(spot) if spots.contains(&spot) => self.cursor.pointer = Some(spot),
                _ => {}
            },
            Action::Click(position) => match self.control_at(position)? {
                Control::Confirm => return self.confirm(),
                Control::Back => self.cursor = before.back()?,
                // Only a click on what was pointed at already can be final.
                Control::Spot(spot) if before.pointer == Some(spot) => return self.confirm(),
                Control::Spot(spot) => {
                    self.cursor.pointer =
                        Some(spot).filter(|it| spots.contains(it)).or(before.pointer);
                    self.choose(spot);
                }
            },
            _ => {}
        }
        // A notice gives way to what is pointed at next. The notice of a refused click stays.
        if self.cursor != before && self.notice == notice && self.hint.is_none() {
            self.notice = None;
        }
        None
    }

    fn control_at(&self, position: Position) -> Option<Control> {
        self.controls.iter().find(|(_, place)| place.contains(position)).map(|it| it.0)
    }

    fn confirm(&mut self) -> Option<RunAction> {
        let action = self.cursor.action(self.run());
        if action.is_none() {
            self.choose(self.cursor.pointer?);
        }
        action
    }

    /// Takes the step that `spot` leads to, or says what stands in its way.
    fn choose(&mut self, spot: Spot) {
        let Some(next) = self.cursor.after(spot, self.run()) else { return };
        let chosen = next.step.chosen();
        if let Some(obstacle) = obstacle(chosen[0], self.run()) {
            self.cursor = Cursor { step: Step::Browse, pointer: Some(spot) };
            self.notice = Some(remarks::refusal(self.run(), spot, obstacle));
            return;
        }
        let advised = self.advice.strip_prefix(&chosen[..]).and_then(|rest| rest.first().copied());
        self.cursor = Cursor { pointer: advised.or(next.pointer), ..next };
        self.notice = None;
    }

    fn tidy_up_after(&mut self, action: RunAction) {
        match action {
            RunAction::Buy { offer, .. } => {
                let place = self.shelf().iter().position(|place| place.1 == Some(offer));
                self.sold[place.expect("the offer was on the shelf")] = true;
            }
            RunAction::Reroll => self.sold = vec![false; self.run().stock().len()],
            _ => {}
        }
        // The pointer stays on a seat, so that the player sees what its new mole reaches.
        let is_seat =
            |spot: &Spot| matches!(spot, Spot::Seat(_)) && self.run().definition.has_seats();
        self.cursor = Cursor { step: Step::Browse, pointer: self.cursor.pointer.filter(is_seat) };
        self.outlook = Outlook::default();
        (self.looks, self.hint, self.advice) = (Looks::of_run(self.run()), None, Vec::new());
    }

    fn take_in_the_hint(&mut self) {
        match take_result(&mut self.hint) {
            Some(Ok(hint)) => {
                self.notice = Some(format!("Hint: {}", words::hint(&self.run().definition, &hint)));
                self.advice = way_to(hint.advice.deal.action, self.run());
                // A player who has begun something else meanwhile is not disturbed.
                if self.cursor.step == Step::Browse {
                    self.cursor.pointer = self.advice.first().copied();
                }
            }
            Some(Err(error)) => self.notice = Some(format!("No hint: {error}")),
            None => {}
        }
    }

    /// The page that `e` opens.
    fn exact_rules(&self) -> HelpPage {
        let paragraphs = remarks::in_full(self);
        match paragraphs.is_empty() {
            true => self.help(),
            false => HelpPage::about("The whole rule", &paragraphs.join("\n\n")),
        }
    }
}
