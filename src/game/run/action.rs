//! All that a player can do between rounds: which actions are open, and what each one does.
//!
//! A new action is a variant of [`RunAction`], its rule in [`Run::actions`] and [`Run::apply`], its
//! steps in `choice.rs`, and its words in `view/run`.

use super::{
    Run, RunStage, Visit,
    definition::Piece,
    kit::{OwnedMole, Seat},
    luck,
    rules::Offer,
    shop::Shop,
};

/// How many offers a run with no shop makes after each round.
const FREE_OFFERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunAction {
    /// Takes the offer at this place in the stock. A mole takes over a seat, and a perk needs none.
    Buy {
        offer: usize,
        seat: Option<Seat>,
    },
    /// Raises the rank of a mole.
    Train(Seat),
    /// Replaces the whole stock.
    Reroll,
    /// Starts the next round.
    GoOn,
    /// Sells the perk at this place among the perks that have been bought.
    Sell(usize),
    Swap(Seat, Seat),
    /// Goes on after a win, with ever higher goals.
    Encore,
}

/// An action that can be taken now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenAction {
    pub action: RunAction,
    /// In tickets. It is below 0 for an action that pays.
    pub price: i64,
}

/// An action with whom it concerns, so that it can be told after the ring has changed.
#[derive(Clone, Debug)]
pub struct Deal {
    pub action: RunAction,
    pub price: i64,
    /// What is bought, trained or sold, or the first mole of a swap.
    pub piece: Option<Piece>,
    /// The mole that gives up its seat, or the second mole of a swap.
    pub displaced: Option<OwnedMole>,
}

impl Run {
    /// Every action that the player can take and pay for now, in the order in which views list them.
    pub fn actions(&self) -> Vec<OpenAction> {
        let mut open = Vec::new();
        let mut allow = |action, price: i64| {
            open.extend((price <= self.kit.tickets).then_some(OpenAction { action, price }));
        };
        let visit = match &self.stage {
            RunStage::Choice(visit) => visit,
            RunStage::Over if self.allows_encore() => {
                return vec![OpenAction { action: RunAction::Encore, price: 0 }];
            }
            RunStage::Round | RunStage::Over => return open,
        };
        let (shop, seats) = (self.rules().shop.as_ref(), self.distinct_seats());

        for (offer, Offer { name, price, .. }) in visit.stock.iter().enumerate() {
            let mut buy = |seat| allow(RunAction::Buy { offer, seat }, (*price).into());
            if !self.definition.piece(name).is_perk() {
                seats.iter().for_each(|&seat| buy(Some(seat)));
            } else if self.has_a_free_slot() {
                buy(None);
            }
        }
        for &seat in &seats {
            let price = shop.and_then(|shop| shop.training_price(self.kit.moles[seat.0].rank));
            price.into_iter().for_each(|price| allow(RunAction::Train(seat), price.into()));
        }
        if let Some(price) = self.reroll_price() {
            allow(RunAction::Reroll, price.into());
        }
        allow(RunAction::GoOn, 0);
        for (place, name) in self.kit.perks.iter().enumerate().filter(|_| shop.is_some()) {
            let paid = self.rules().offer(name).map_or(0, |offer| offer.price);
            allow(RunAction::Sell(place), -i64::from(Shop::refund(paid)));
        }
        for &one in seats.iter().filter(|_| shop.is_some() && self.definition.has_seats()) {
            // A seat can be swapped with itself, so that each option's number stays its seat's.
            seats.iter().for_each(|&other| allow(RunAction::Swap(one, other), 0));
        }
        open
    }

    /// What `action` would be about and cost, unless it is not open.
    pub fn deal(&self, action: RunAction) -> Option<Deal> {
        let OpenAction { price, .. } = self.actions().into_iter().find(|it| it.action == action)?;
        let mole = |Seat(seat)| &self.kit.moles[seat];
        let (name, displaced) = match action {
            RunAction::Buy { offer, seat } => (Some(&self.stock()[offer].name), seat.map(mole)),
            RunAction::Train(seat) => (Some(&mole(seat).kind), None),
            RunAction::Sell(place) => (Some(&self.kit.perks[place]), None),
            RunAction::Swap(one, other) => (Some(&mole(one).kind), Some(mole(other))),
            RunAction::Reroll | RunAction::GoOn | RunAction::Encore => (None, None),
        };
        let piece = name.map(|name| self.definition.piece(name));
        Some(Deal { action, price, piece, displaced: displaced.cloned() })
    }

    /// Takes `action` and pays for it, or says why it can't be taken.
    pub fn apply(&mut self, action: RunAction) -> Result<(), String> {
        let deal = self.deal(action).ok_or("that can't be done now")?;
        self.kit.tickets = self.kit.tickets.saturating_sub(deal.price);
        let mut visit = self.visit().cloned().unwrap_or_default();
        visit.steps.clear();
        match action {
            RunAction::Buy { offer, seat } => {
                let piece = self.definition.piece(&visit.stock.remove(offer).name);
                self.kit.add(&piece, seat, &self.definition);
            }
            RunAction::Train(Seat(seat)) => self.kit.moles[seat].rank += 1,
            RunAction::Reroll => visit = self.stock_up(visit.rerolls + 1),
            RunAction::Sell(place) => _ = self.kit.perks.remove(place),
            RunAction::Swap(Seat(one), Seat(other)) => self.kit.moles.swap(one, other),
            RunAction::Encore => {
                self.is_in_encore = true;
                self.open_choice();
                return Ok(());
            }
            RunAction::GoOn => {}
        }
        // With no shop, the one free offer ends the choice.
        let stays = self.rules().shop.is_some() && action != RunAction::GoOn;
        self.stage = if stays { RunStage::Choice(visit) } else { RunStage::Round };
        self.last_played().deals.push(deal);
        Ok(())
    }

    /// The offers at hand. Some may cost more than the player has.
    pub fn stock(&self) -> &[Offer] {
        self.visit().map_or(&[], |visit| &visit.stock)
    }

    /// The price of the next reroll, unless this visit has had them all.
    pub fn reroll_price(&self) -> Option<u32> {
        self.rules().shop.as_ref()?.rerolls.get(self.visit()?.rerolls).copied()
    }

    pub fn has_a_free_slot(&self) -> bool {
        self.rules().shop.as_ref().is_none_or(|shop| self.kit.perks.len() < shop.perk_slots)
    }

    /// The ways of building that the shop stocks in this run.
    pub fn ways(&self) -> Vec<&str> {
        let rules = self.rules();
        rules.shop.as_ref().map_or(Vec::new(), |shop| luck::ways(rules, shop, self.seed))
    }

    /// The offers that the shop draws its stock from now. A player can know all of these.
    pub fn pool(&self) -> Vec<&Offer> {
        let (rules, ways) = (self.rules(), self.ways());
        let is_open = |offer: &&Offer| {
            let tier = rules.shop.as_ref().map(|shop| shop.tiers[offer.tier - 1]);
            tier.is_none_or(|tier| tier.after_round <= self.played.len())
                && offer.way.as_deref().is_none_or(|way| ways.contains(&way))
                && !self.kit.perks.contains(&offer.name)
        };
        rules.offers.iter().filter(is_open).collect()
    }

    /// Begins the choice after a cleared round. With nothing to choose, the next round follows.
    pub(super) fn open_choice(&mut self) {
        let visit = self.stock_up(0);
        let is_empty = visit.stock.is_empty() && self.rules().shop.is_none();
        self.stage = if is_empty { RunStage::Round } else { RunStage::Choice(visit) };
    }

    /// Draws the stock that comes after so many `rerolls`, and notes that the player has seen it.
    fn stock_up(&mut self, rerolls: usize) -> Visit {
        let (rules, pool, number) = (self.rules(), self.pool(), self.played.len());
        let stock = match &rules.shop {
            Some(shop) => luck::stock(pool, shop, self.seed, (number, rerolls)),
            None => {
                let names = luck::offers(rules, self.seed, number).into_iter();
                let open = names.filter_map(|name| pool.iter().find(|offer| offer.name == name));
                open.take(FREE_OFFERS).copied().collect()
            }
        };
        let stock = Vec::from_iter(stock.into_iter().cloned());
        self.last_played().offered.extend(stock.iter().map(|offer| offer.name.clone()));
        Visit { stock, rerolls, steps: Vec::new() }
    }

    /// Every seat, or in a shuffled ring one seat for each set of moles that are all alike.
    fn distinct_seats(&self) -> Vec<Seat> {
        let moles = &self.kit.moles;
        let is_first = |&Seat(seat): &Seat| !moles[..seat].contains(&moles[seat]);
        self.kit.seats().filter(|seat| self.definition.has_seats() || is_first(seat)).collect()
    }

    /// An encore lets the ring grow heavier than the run itself could, so the load is checked again.
    fn allows_encore(&self) -> bool {
        !self.is_in_encore
            && self.is_won()
            && self.rules().bench.round.is_none()
            && self.definition.allows_any_ring()
    }
}
