//! Where the player is in the shop: how far an action has been chosen, and what is pointed at.
//!
//! Every action takes at least two steps, and only the last step changes the run. So no single key
//! or click can spend a ticket or leave the shop.

use crate::game::{Run, RunAction, Seat};

/// Something that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// The offer at this place in the stock.
    Offer(usize),
    Button(Service),
    Seat(Seat),
    /// The perk at this place in [`Run::perks`].
    Perk(usize),
    Boss,
}

/// What the shop does besides selling its stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Train,
    Swap,
    Sell,
    Reroll,
    GoOn,
}

/// How far an action has been chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Browse,
    Buy(usize),
    Use(Service),
    /// The first mole of a swap has been chosen.
    SwapWith(Seat),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub step: Step,
    pub pointer: Option<Spot>,
}

impl Service {
    /// The services that the run has at all, whether or not the player can use them now.
    pub fn all_of(run: &Run) -> Vec<Self> {
        let Some(shop) = &run.rules().shop else { return vec![Self::GoOn] };
        let services = [
            (Self::Train, !shop.training.is_empty()),
            (Self::Swap, run.definition.has_seats()),
            (Self::Sell, shop.perk_slots > 0),
            (Self::Reroll, !shop.rerolls.is_empty()),
            (Self::GoOn, true),
        ];
        services.into_iter().filter_map(|(service, has)| has.then_some(service)).collect()
    }

    /// None of these is a key of a round.
    pub fn key(self) -> char {
        match self {
            Self::Train => 't',
            Self::Swap => 's',
            Self::Sell => 'x',
            Self::Reroll => 'r',
            Self::GoOn => 'n',
        }
    }
}

/// The spots that the player chooses on the way to `action`, in order.
pub fn way_to(action: RunAction, run: &Run) -> Vec<Spot> {
    let button = Spot::Button;
    match action {
        RunAction::Buy { offer, seat } => {
            [Spot::Offer(offer)].into_iter().chain(seat.map(Spot::Seat)).collect()
        }
        RunAction::Train(seat) => vec![button(Service::Train), Spot::Seat(seat)],
        RunAction::Swap(one, two) => vec![button(Service::Swap), Spot::Seat(one), Spot::Seat(two)],
        RunAction::Sell(place) => {
            let perk = run.perks().iter().position(|perk| perk.name() == run.kit().perks[place]);
            [button(Service::Sell)].into_iter().chain(perk.map(Spot::Perk)).collect()
        }
        RunAction::Reroll => vec![button(Service::Reroll)],
        RunAction::GoOn => vec![button(Service::GoOn)],
        RunAction::Encore => Vec::new(),
    }
}

/// Why an offer or a service can't be had now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It costs this many tickets, which is more than the player has.
    Price(u32),
    NoFreeSlot,
    NoRankLeft,
    NoRerollLeft,
    NothingToSell,
}

/// Why no action can be begun with `spot`, which is an offer or a button. `None` if one can.
pub fn obstacle(spot: Spot, run: &Run) -> Option<Obstacle> {
    let starts_there = |action| way_to(action, run).first() == Some(&spot);
    if run.actions().into_iter().any(|open| starts_there(open.action)) {
        return None;
    }
    let training = |rank| run.rules().shop.as_ref()?.training_price(rank);
    Some(match spot {
        Spot::Offer(offer) if i64::from(run.stock()[offer].price) > run.kit().tickets => {
            Obstacle::Price(run.stock()[offer].price)
        }
        Spot::Offer(_) => Obstacle::NoFreeSlot,
        Spot::Button(Service::Train) => {
            let cheapest = run.kit().moles.iter().filter_map(|mole| training(mole.rank)).min();
            cheapest.map_or(Obstacle::NoRankLeft, Obstacle::Price)
        }
        Spot::Button(Service::Reroll) => {
            run.reroll_price().map_or(Obstacle::NoRerollLeft, Obstacle::Price)
        }
        _ => Obstacle::NothingToSell,
    })
}

impl Step {
    /// The spots that have been chosen so far.
    pub fn chosen(self) -> Vec<Spot> {
        match self {
            Self::Browse => Vec::new(),
            Self::Buy(offer) => vec![Spot::Offer(offer)],
            Self::Use(service) => vec![Spot::Button(service)],
            Self::SwapWith(seat) => vec![Spot::Button(Service::Swap), Spot::Seat(seat)],
        }
    }

    /// The spots that can be pointed at in this step, in the order in which the arrows visit them.
    pub fn spots(self, run: &Run) -> Vec<Spot> {
        let seats = run.kit().seats().map(Spot::Seat);
        let perks = (0..run.perks().len()).map(Spot::Perk);
        match self {
            Self::Browse => {
                let offers = (0..run.stock().len()).map(Spot::Offer);
                let buttons = Service::all_of(run).into_iter().map(Spot::Button);
                let boss = run.boss_to_come().map(|_| Spot::Boss);
                offers.chain(buttons).chain(seats).chain(perks).chain(boss).collect()
            }
            Self::Buy(offer) if run.definition.piece(&run.stock()[offer].name).is_perk() => vec![],
            Self::Use(Service::Reroll | Service::GoOn) => vec![],
            Self::Use(Service::Sell) => perks.collect(),
            Self::Buy(_) | Self::Use(Service::Train | Service::Swap) => seats.collect(),
            Self::SwapWith(first) => seats.filter(|&seat| seat != Spot::Seat(first)).collect(),
        }
    }
}

impl Cursor {
    /// The open action that Enter would take now, if this is the last step of one.
    pub fn action(self, run: &Run) -> Option<RunAction> {
        // In a shuffled ring, the first of several moles that are alike stands for them all.
        let moles = &run.kit().moles;
        let pointer = self.pointer.map(|spot| match spot {
            Spot::Seat(Seat(seat)) if !run.definition.has_seats() => {
                Spot::Seat(Seat(moles.iter().position(|it| *it == moles[seat]).unwrap_or(seat)))
            }
            spot => spot,
        });
        let way = Vec::from_iter(self.step.chosen().into_iter().chain(pointer));
        let mut actions = run.actions().into_iter().map(|open| open.action);
        actions.find(|&action| self.step != Step::Browse && way_to(action, run) == way)
    }

    /// The cursor after `spot` has been chosen, unless that leads to no further step.
    pub fn after(self, spot: Spot, run: &Run) -> Option<Self> {
        let step = match (self.step, spot) {
            (Step::Use(Service::Swap), Spot::Seat(seat)) => Step::SwapWith(seat),
            (_, Spot::Offer(offer)) => Step::Buy(offer),
            (_, Spot::Button(service)) => Step::Use(service),
            _ => return None,
        };
        // A mole that was being looked at is the one to train, but never the one to give up.
        let keeps =
            |pointer: &Spot| matches!(step, Step::Use(_)) && step.spots(run).contains(pointer);
        Some(Self { step, pointer: self.pointer.filter(keeps) })
    }

    /// The cursor with its latest step taken back, unless no step has been taken.
    pub fn back(self) -> Option<Self> {
        let pointer = Some(self.step.chosen().pop()?);
        let is_half_a_swap = matches!(self.step, Step::SwapWith(_));
        let step = if is_half_a_swap { Step::Use(Service::Swap) } else { Step::Browse };
        Some(Self { step, pointer })
    }

    /// Moves the pointer through `spots`. A single step goes round from one end to the other.
    pub fn walk(&mut self, spots: &[Spot], by: isize) {
        let count = spots.len().max(1).cast_signed();
        let now = spots.iter().position(|&spot| Some(spot) == self.pointer);
        let next = now.map_or(if by > 0 { -1 } else { count }, usize::cast_signed) + by;
        let next = if by.abs() == 1 { next.rem_euclid(count) } else { next.clamp(0, count - 1) };
        self.pointer = spots.get(next.cast_unsigned()).copied().or(self.pointer);
    }
}
