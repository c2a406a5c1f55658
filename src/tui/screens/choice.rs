//! Between two rounds of a run: taking an offer, and then giving up a mole for it.

use super::{help::HelpPage, replay::Replay};
use crate::{
    ModelError,
    coach::ChoiceHint,
    game::{Choice, ChoiceStep, Pick, Piece, Run},
    session::Session,
    text::printable,
    tui::{
        prelude::*,
        widgets::{BuiltRing, Entry, Goals, Menu, PieceCard, Title, legend},
    },
    view::{looks::Looks, run as words},
};

/// No key of a round takes an offer, so a player who is still swinging takes none by mistake.
const OFFER_KEYS: [char; 3] = ['a', 'b', 'c'];
const SIDEWAYS: &[(Key, Action)] = &[(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))];
const MOST_ROOM: Size = Size::new(190, 52);
/// The least that the options take, and that the ring beside them does.
const OPTION_COLUMNS: u16 = 40;
const RING_COLUMNS: u16 = 33;
/// A card has no use for more.
const MOST_CARD_ROWS: u16 = 11;

pub struct Choosing {
    session: Session,
    looks: Looks,
    /// The options as a list. Offers are drawn as cards instead, where those fit.
    menu: Menu,
    /// Whether the player has pointed at an option. Till then Enter takes no offer.
    has_selection: bool,
    /// Where the cards of the offers, and the ring, were last drawn.
    cards: Vec<Rect>,
    ring: Rect,
    hint: Option<Pending<Result<ChoiceHint, ModelError>>>,
    notice: Option<String>,
}

impl Screen for Choosing {
    fn keys(&self) -> Vec<Binding> {
        let last = self.options().len() - 1;
        let pick = if self.newcomer().is_some() {
            let help = "give up one mole of that kind; a click does too";
            bind(&format!("0-{}", last.min(9)), "give up", help, &[DIGITS])
        } else {
            let keys = OFFER_KEYS.map(|key| (Key::Char(key), Action::Letter(key)));
            let label = format!("a-{}", OFFER_KEYS[last]);
            bind(&label, "take", "take that offer; a click does too", &keys[..=last])
        };
        let rows = vec![
            pick,
            bind("↑↓", "", "point at an option", &[THROUGH_A_LIST, SIDEWAYS].concat()),
            keys::enter("", "choose the option that is pointed at"),
            letter('s', "skip", "take nothing, and keep the ring as it is"),
            letter('h', "hint", "ask the coach; a hinted run is marked * in the scores"),
            letter('m', "replay", "go over the round that you have just played"),
        ];
        keys::table(rows, "games", "back to the list of games, where you can go on later")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Back if self.newcomer().is_some() => {
                self.session.pick(Pick::Back)?;
                return Ok(Transition::NextStage);
            }
            Action::Back => return Ok(Transition::Close),
            Action::Letter('m') => {
                return Ok(Transition::Open(Replay::at_a_mistake(&self.session.played, context)?));
            }
            Action::Letter('h') if self.hint.is_none() => {
                let hint = self.session.choice_hint();
                self.hint = Some(context.start(|_, is_wanted| hint(is_wanted)));
                self.notice = Some("Thinking…".into());
            }
            _ => {}
        }
        if let Some(pick) = self.point_or_pick(action) {
            self.session.pick(pick.map_or(Pick::GoOn, Pick::Option))?;
            return Ok(Transition::NextStage);
        }
        match take_result(&mut self.hint) {
            Some(Ok(hint)) => {
                self.notice = Some(format!("Hint: {}", words::hint(&self.run().definition, &hint)));
                if let Pick::Option(option) = hint.pick {
                    self.select(option);
                }
            }
            Some(Err(error)) => self.notice = Some(format!("No hint: {error}")),
            None => {}
        }
        self.notice = self.session.recorder.take_warning().or(self.notice.take());
        Ok(Transition::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        let (run, choice) = (self.run(), self.choice());
        let [title, page] = area.layout(&Layout::vertical([Length(Title::ROWS), Fill(1)]));
        let outcome = run.played.last().map(words::outcome).unwrap_or_default();
        frame.render_widget(Title { title: run.definition.name(), subject: &outcome }, title);

        let page = page.centered(Max(MOST_ROOM.width), Max(MOST_ROOM.height));
        let messages = self.messages(page.width - 2, self.newcomer().is_some());
        let message_rows = (messages.len() as u16).max(3).min(page.height / 3);
        let rows = [Length(1), Fill(1), Length(1), Length(message_rows)];
        let [question, middle, goals, below] = page.layout(&Layout::vertical(rows));
        let text = fit(&printable(&words::question(run, &choice)), page.width - 1);
        frame.render_widget(Span::styled(format!(" {text}"), STRONG), question);
        frame.render_widget(Goals(run), goals);

        let ring_columns = match middle.width.saturating_sub(OPTION_COLUMNS) {
            ..RING_COLUMNS => 0,
            spare => (spare * 3 / 4).max(RING_COLUMNS),
        };
        let [options, ring] = middle.layout(&Layout::horizontal([Fill(1), Length(ring_columns)]));
        self.ring = ring;
        frame.render_widget(&BuiltRing { unicode, ..self.built_ring() }, ring);
        self.draw_options(frame, options.inner(Margin::new(1, 0)), unicode);
        let messages = self.messages(page.width - 2, self.cards.is_empty());
        frame.render_widget(Paragraph::new(messages), below.inner(Margin::new(1, 0)));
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

impl Choosing {
    /// The run of `session` awaits a choice.
    pub fn new(session: Session) -> Box<Self> {
        let run = session.run().expect("only a run has choices");
        let mut screen = Self {
            looks: Looks::of(run.definition.base.kinds_in_play()),
            session,
            menu: Menu::default(),
            has_selection: false,
            cards: Vec::new(),
            ring: Rect::ZERO,
            hint: None,
            notice: None,
        };
        let options = screen.options();
        let options = options.iter().enumerate();
        screen.menu.entries = options.map(|(number, piece)| screen.entry(number, piece)).collect();
        screen.has_selection = screen.newcomer().is_some();
        Box::new(screen)
    }

    fn run(&self) -> &Run {
        self.session.run().expect("only a run has choices")
    }

    fn options(&self) -> Vec<Piece> {
        let pieces = self.choice().options.into_iter();
        let pieces =
            pieces.filter(|it| matches!(it.step, ChoiceStep::Buy(_) | ChoiceStep::Seat(_)));
        pieces.map(|option| self.run().definition.piece(&option.name)).collect()
    }

    fn newcomer(&self) -> Option<Piece> {
        Some(self.run().definition.piece(self.run().name_of(*self.choice().begun.first()?)))
    }

    fn choice(&self) -> Choice {
        self.run().choice().expect("this screen gives way once the choice is made")
    }

    fn select(&mut self, option: usize) {
        (self.menu.selected, self.has_selection) = (option, true);
    }

    /// Moves the selection as `action` asks, and returns the pick that it makes, if any.
    fn point_or_pick(&mut self, action: Action) -> Option<Option<usize>> {
        let option = match action {
            Action::Letter('s') => return Some(None),
            Action::Letter(key) => OFFER_KEYS.iter().position(|&offer| offer == key)?,
            Action::Digit(digit) => digit.into(),
            Action::Click(position) if let Some(option) = self.option_at(position) => option,
            Action::Hover(position) if let Some(option) = self.option_at(position) => {
                self.select(option);
                return None;
            }
            Action::Step(_) | Action::Scroll(_) if !self.has_selection => {
                self.select(0);
                return None;
            }
            Action::Confirm if !self.has_selection => return None,
            // The list is out of sight while there are cards.
            Action::Click(_) | Action::Hover(_) if !self.cards.is_empty() => return None,
            _ => self.menu.update(action).then_some(self.menu.selected)?,
        };
        (option < self.options().len()).then_some(Some(option))
    }

    /// An offer by its card, or a kind to give up by one of its moles.
    fn option_at(&self, position: Position) -> Option<usize> {
        if self.newcomer().is_none() {
            return self.cards.iter().position(|card| card.contains(position));
        }
        let ring = self.built_ring();
        let name = ring.kind_at(self.ring, position)?.name();
        self.options().iter().position(|option| option.name() == name)
    }

    fn built_ring(&self) -> BuiltRing<'_> {
        let leaving = self
            .newcomer()
            .map(|_| self.run().name_of(self.choice().options[self.menu.selected].step));
        BuiltRing { run: self.run(), looks: &self.looks, leaving, unicode: false }
    }

    fn entry(&self, number: usize, piece: &Piece) -> Entry {
        let key = match self.newcomer() {
            Some(_) => char::from_digit(number as u32, 10).unwrap_or(' '),
            None => OFFER_KEYS[number],
        };
        let owned = self.run().moles().filter(|(kind, _)| kind.name() == piece.name()).count();
        let about = if owned > 0 { format!("you have {owned}") } else { String::new() };
        let entry = legend::entry(piece, &self.looks);
        Entry { name: format!("{key} {}", entry.name), about, ..entry }
    }

    /// Cards for the offers, or one for the newcomer over a list of the kinds that could go. Where
    /// cards don't fit, there is only the list.
    fn draw_options(&mut self, frame: &mut Frame, area: Rect, unicode: bool) {
        let (options, newcomer) = (self.options(), self.newcomer());
        let card = |piece, key, is_selected| {
            let text = words::card(self.run(), piece);
            PieceCard { piece, text, looks: &self.looks, key, is_selected, unicode }
        };
        let offer = |(number, piece)| {
            card(
                piece,
                Some(OFFER_KEYS[number]),
                self.has_selection && self.menu.selected == number,
            )
        };
        let (cards, list_rows) = match &newcomer {
            Some(newcomer) => (vec![card(newcomer, None, false)], options.len().min(6) as u16),
            None => (options.iter().enumerate().map(offer).collect(), 0),
        };

        let mut rows = Vec::from_iter(cards.iter().map(|card| card.least_rows(area.width)));
        let Some(spare) = area.height.checked_sub(rows.iter().sum::<u16>() + list_rows) else {
            (self.cards, self.has_selection) = (Vec::new(), true);
            return self.menu.draw_alone(frame, area);
        };
        let for_the_list = if newcomer.is_some() { options.len() as u16 - list_rows } else { 0 };
        for _ in 0..spare.saturating_sub(for_the_list) {
            let shortest = rows.iter_mut().min().filter(|rows| **rows < MOST_CARD_ROWS);
            shortest.into_iter().for_each(|rows| *rows += 1);
        }
        let all = rows.iter().sum::<u16>() + list_rows + for_the_list;
        let heights = rows.into_iter().map(Length).chain([Fill(1)]);
        let mut places = area.centered_vertically(Max(all)).layout_vec(&Layout::vertical(heights));
        let list = places.pop().unwrap_or_default();
        cards.iter().zip(&places).for_each(|(card, &place)| frame.render_widget(card, place));
        if newcomer.is_some() {
            self.menu.draw_alone(frame, list);
        } else {
            self.cards = places;
        }
    }

    /// The most urgent first, as a small window has no room for all. An option that `is_listed`
    /// has no card to show its rules.
    fn messages(&self, columns: u16, is_listed: bool) -> Vec<Line<'static>> {
        let run = self.run();
        let selected = is_listed.then(|| words::piece(&self.options()[self.menu.selected]));
        let next = (!is_listed).then(|| format!("Next: {}.", words::round(&run.round())));
        let parts = [
            (self.notice.clone(), ACCENT),
            (selected, PLAIN),
            (next, STRONG),
            (words::boss_to_come(run), PLAIN),
        ];
        let lines = |(text, style): (Option<String>, Style)| {
            wrap(&printable(&text.unwrap_or_default()), columns, style)
        };
        parts.into_iter().flat_map(lines).collect()
    }
}
