//! The `[run.shop]` table of a file.

use serde::Serialize;

/// What the player earns, and what there is to spend it on. All prices are in tickets.
#[derive(Clone, Debug, Serialize)]
pub struct Shop {
    /// The tickets that the player starts the run with.
    pub tickets: u32,
    /// The pay for clearing a round.
    pub reward: u32,
    /// The further pay for each turn that the round did not need.
    pub spare_turn: u32,
    /// How many offers are on sale at once.
    pub stock: usize,
    /// The price of each reroll of one visit, in order. There are no more rerolls than prices.
    pub rerolls: Vec<u32>,
    /// The price of raising a mole to rank 2, and then to rank 3.
    pub training: Vec<u32>,
    /// How many bought perks the player can hold.
    pub perk_slots: usize,
    pub tiers: Vec<Tier>,
    /// How many ways of building are stocked in one run. With no number, all of them are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ways: Option<usize>,
    /// A way of building that is always among the stocked ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub way: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Tier {
    /// The price of an offer of this tier that gives no price of its own.
    pub price: u32,
    /// The first round after which the tier's offers are on sale.
    pub after_round: usize,
    /// How often each of the tier's offers is drawn, compared with an offer of weight 1.
    pub weight: u32,
}

impl Shop {
    /// The price of training a mole of `rank`, unless that is the highest rank.
    pub fn training_price(&self, rank: u32) -> Option<u32> {
        self.training.get(rank as usize - 1).copied()
    }

    pub fn highest_rank(&self) -> usize {
        self.training.len() + 1
    }

    /// What selling a perk pays, if it was bought for `price`.
    pub fn refund(price: u32) -> u32 {
        price / 2
    }
}
