//! What the picker lets a player change about a game: its goal, its seed and its number of moles.

use std::mem;

use crate::{
    game::{Definition, EndTarget, LIMIT, MOLES, Seed},
    tui::keys::Action,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingField {
    Goal,
    Seed,
    Moles,
}

impl SettingField {
    /// What the footer says of the keys that change the field.
    pub fn word(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Seed => "type",
            Self::Moles => "change",
        }
    }
}

/// What the player has changed about a game's rules.
#[derive(Clone, Copy, Default)]
pub struct Changes {
    goal: Option<u32>,
    moles: Option<usize>,
}

impl Changes {
    pub fn apply(self, original: &Definition) -> Definition {
        let changed = original.changed(|game| {
            if let Some(goal) = self.goal.filter(|_| goal(original).is_some()) {
                game.end.target = Some(EndTarget::Goal(goal.into()));
            }
            self.moles.map_or(Ok(()), |moles| game.resize(moles))
        });
        changed.expect("the number of moles is within its range")
    }
}

pub struct Settings {
    /// The game with the changes.
    pub game: Definition,
    /// What tells the changed game's scores from the scores under other rules.
    pub rules_key: String,
    pub changes: Changes,
    pub seed: Option<Seed>,
    /// What digits and arrows change.
    pub field: Option<SettingField>,
    original: Definition,
    fewest_moles: usize,
    /// The digits of the field so far. The first replaces its number, and the others extend it.
    typed: Option<String>,
    /// The settings as they were before the latest Esc.
    erased: Option<Box<Self>>,
}

impl Settings {
    pub fn new(game: Definition, fewest_moles: Option<usize>) -> Self {
        Self {
            original: game.clone(),
            rules_key: game.rules_key(),
            field: goal(&game).map(|_| SettingField::Goal),
            game,
            changes: Changes::default(),
            seed: None,
            fewest_moles: fewest_moles.unwrap_or(*MOLES.start()),
            typed: None,
            erased: None,
        }
    }

    /// Keeps the player's changes, but applies them to `original` from now on.
    pub fn set_original(&mut self, original: Definition) {
        self.original = original;
        self.apply_changes();
    }

    /// Whether Esc has anything to take back.
    pub fn is_changed(&self) -> bool {
        let Changes { goal, moles } = self.changes;
        goal.is_some() || moles.is_some() || self.seed.is_some() || self.prompt().is_some()
    }

    /// Typing ends when the game is started, or no longer `is_selected`.
    pub fn update(&mut self, action: Action, is_selected: bool) {
        let is_done = !is_selected || matches!(action, Action::Confirm | Action::Click(_));
        match (action, self.field) {
            (Action::Back, _) => {
                let unchanged = Self::new(self.original.clone(), Some(self.fewest_moles));
                let erased = Self { erased: None, ..mem::replace(self, unchanged) };
                self.erased = Some(erased.into());
            }
            (Action::UndoBack, _) if let Some(erased) = self.erased.take() => *self = *erased,
            (Action::Letter('s'), _) => (self.field, self.typed) = (Some(SettingField::Seed), None),
            (Action::Letter('m'), _) => {
                (self.field, self.typed) = (Some(SettingField::Moles), None)
            }
            _ if is_done => {
                (self.field, self.typed) = (goal(&self.game).map(|_| SettingField::Goal), None)
            }
            (Action::Adjust(step), Some(field)) => {
                let number = self.get(field).unwrap_or(0).saturating_add_signed(step as i64);
                self.set(field, Some(number));
                self.typed = None;
            }
            (Action::Digit(digit), Some(field)) => {
                self.retype(field, format!("{}{digit}", self.typed.as_deref().unwrap_or_default()))
            }
            (Action::Erase, Some(field)) => {
                let mut typed = self.digits(field);
                typed.pop();
                self.retype(field, typed);
            }
            _ => {}
        }
    }

    /// What is being typed, unless the list shows it.
    pub fn prompt(&self) -> Option<String> {
        let (digits, fewest, most) = (self.digits(self.field?), self.fewest_moles, MOLES.end());
        match self.field? {
            SettingField::Goal => None,
            SettingField::Seed => Some(format!("Seed: {digits}_  (with none, a new one is drawn)")),
            SettingField::Moles => Some(format!("Moles: {digits}_  ({fewest} to {most})")),
        }
    }

    /// The changes that the list does not show.
    pub fn summary(&self) -> Option<String> {
        let seed = self.seed.map(|seed| format!("Seed {seed}."));
        let holes = self.game.holes();
        let moles = (holes != self.original.holes()).then(|| format!("{holes} moles."));
        seed.into_iter().chain(moles).reduce(|one, other| format!("{one} {other}"))
    }

    fn digits(&self, field: SettingField) -> String {
        self.typed.clone().or_else(|| Some(self.get(field)?.to_string())).unwrap_or_default()
    }

    /// A digit that would make too large a number is left out.
    fn retype(&mut self, field: SettingField, typed: String) {
        if typed.is_empty() || typed.len() <= 20 && typed.parse::<u64>().is_ok() {
            self.set(field, typed.parse().ok());
            self.typed = Some(typed);
        }
    }

    fn get(&self, field: SettingField) -> Option<u64> {
        match field {
            SettingField::Goal => goal(&self.game).map(u64::from),
            SettingField::Seed => self.seed.map(|seed| seed.0),
            SettingField::Moles => Some(self.game.holes() as u64),
        }
    }

    /// With no `number`, the field is as it first was.
    fn set(&mut self, field: SettingField, number: Option<u64>) {
        let moles =
            |moles: u64| moles.clamp(self.fewest_moles as u64, *MOLES.end() as u64) as usize;
        match field {
            SettingField::Seed => self.seed = number.map(Seed),
            SettingField::Goal => {
                self.changes.goal = number.map(|goal| goal.clamp(1, LIMIT.into()) as u32)
            }
            SettingField::Moles => self.changes.moles = number.map(moles),
        }
        self.apply_changes();
    }

    fn apply_changes(&mut self) {
        self.game = self.changes.apply(&self.original);
        self.rules_key = self.game.rules_key();
    }
}

fn goal(game: &Definition) -> Option<u32> {
    if let Some(EndTarget::Goal(goal)) = game.end.target { goal.try_into().ok() } else { None }
}
