//! The open actions as a menu, which is answered one numbered option at a time.
//!
//! An action takes up to three steps, such as "swap", a seat and another seat. The line views and
//! recordings go by these steps. Nothing is paid or changed until an action's last step.

use super::{
    Run, RunStage,
    action::{OpenAction, RunAction},
    kit::Seat,
};

/// An answer to a [`Choice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The option with this number.
    Option(usize),
    /// Starts the next round, from any step.
    GoOn,
    /// Takes the latest step back.
    Back,
}

/// One part of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceStep {
    /// The offer at this place in the stock.
    Buy(usize),
    Train,
    Reroll,
    GoOn,
    Sell,
    Swap,
    Seat(Seat),
    /// The bought perk at this place.
    Perk(usize),
}

#[derive(Clone, Debug)]
pub struct Choice {
    /// The steps of an action that have been picked so far.
    pub begun: Vec<ChoiceStep>,
    pub options: Vec<ChoiceOption>,
}

#[derive(Clone, Debug)]
pub struct ChoiceOption {
    pub step: ChoiceStep,
    /// The name of the kind or the perk, or else of the action.
    pub name: String,
    /// The lowest price of the actions that the step leads to.
    pub price: i64,
}

impl RunAction {
    fn steps(self) -> Vec<ChoiceStep> {
        use ChoiceStep as Step;
        match self {
            Self::Buy { offer, seat: None } => vec![Step::Buy(offer)],
            Self::Buy { offer, seat: Some(seat) } => vec![Step::Buy(offer), Step::Seat(seat)],
            Self::Train(seat) => vec![Step::Train, Step::Seat(seat)],
            Self::Reroll => vec![Step::Reroll],
            Self::GoOn => vec![Step::GoOn],
            Self::Sell(place) => vec![Step::Sell, Step::Perk(place)],
            Self::Swap(one, other) => vec![Step::Swap, Step::Seat(one), Step::Seat(other)],
            // An encore is begun from the run's result, and is in no menu.
            Self::Encore => Vec::new(),
        }
    }
}

impl Run {
    /// The menu that the run awaits an answer to.
    pub fn choice(&self) -> Option<Choice> {
        let begun = self.visit()?.steps.clone();
        let mut options = Vec::<ChoiceOption>::new();
        for OpenAction { action, price } in self.actions() {
            let steps = action.steps();
            let Some(&[step, ..]) = steps.strip_prefix(&begun[..]) else { continue };
            match options.last_mut().filter(|option| option.step == step) {
                Some(option) => option.price = option.price.min(price),
                None => options.push(ChoiceOption { step, name: self.name_of(step).into(), price }),
            }
        }
        // With no shop the options are the offers alone, and the player passes with `w`.
        options.retain(|option| option.step != ChoiceStep::GoOn || self.rules().shop.is_some());
        Some(Choice { begun, options })
    }

    /// Answers the menu, or says why `pick` is no answer.
    pub fn pick(&mut self, pick: Pick) -> Result<(), String> {
        let Choice { mut begun, options } =
            self.choice().ok_or("there is no choice to make now")?;
        match pick {
            Pick::GoOn => begun = RunAction::GoOn.steps(),
            Pick::Back => _ = begun.pop().ok_or("there is no step to take back")?,
            Pick::Option(number) => {
                let last = options.len() - 1;
                let missing = || format!("there is no option {number}: choose from 0 to {last}");
                begun.push(options.get(number).ok_or_else(missing)?.step);
            }
        }
        let whole = self.actions().into_iter().find(|open| open.action.steps() == begun);
        match (whole, &mut self.stage) {
            (None, RunStage::Choice(visit)) => visit.steps = begun,
            (whole, _) => whole.map_or(Ok(()), |open| self.apply(open.action))?,
        }
        self.last_played().picks.push(pick);
        Ok(())
    }

    /// The next answer on the way to `action`, unless that action is not open.
    pub fn pick_toward(&self, action: RunAction) -> Option<Pick> {
        let (Choice { begun, options }, steps) =
            (self.choice()?, self.deal(action)?.action.steps());
        match steps.strip_prefix(&begun[..]) {
            _ if action == RunAction::GoOn => Some(Pick::GoOn),
            Some([next, ..]) => options.iter().position(|one| one.step == *next).map(Pick::Option),
            _ => Some(Pick::Back),
        }
    }

    /// Recordings have a digest of these names, so never change them.
    pub fn name_of(&self, step: ChoiceStep) -> &str {
        match step {
            ChoiceStep::Buy(offer) => &self.stock()[offer].name,
            ChoiceStep::Train => "train",
            ChoiceStep::Reroll => "reroll",
            ChoiceStep::GoOn => "go on",
            ChoiceStep::Sell => "sell",
            ChoiceStep::Swap => "swap",
            ChoiceStep::Seat(Seat(seat)) => &self.kit.moles[seat].kind,
            ChoiceStep::Perk(place) => &self.kit.perks[place],
        }
    }
}
