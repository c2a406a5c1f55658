//! The keys of a run's shop, and what an offer costs there.

use std::ops::RangeInclusive;

use crate::{
    files::node::{Node, Problem, or},
    game::{
        LIMIT, Offer, Shop, Tier,
        definition::kind_name,
        limits::{KIND_COLUMNS, PERKS, RANKS, REROLLS, ROUNDS, STOCK, TIERS},
    },
    text,
};

const USUAL_TIER: Tier = Tier { price: 3, after_round: 1, weight: 1 };

pub fn read(table: &Node) -> Result<Shop, Problem> {
    let keys = [
        "tickets",
        "reward",
        "spare_turn",
        "stock",
        "rerolls",
        "training",
        "perk_slots",
        "tiers",
        "ways",
        "way",
    ];
    let advice = |key: &str| match key {
        "price" | "prices" => Some("a price goes in `tiers`, or with its offer".into()),
        "offers" | "bosses" | "goals" => Some("it goes under [run], above [run.shop]".into()),
        _ => crate::files::advice::on_table(key),
    };
    let [tickets, reward, spare_turn, stock, rerolls, training, perk_slots, tiers, ways, way] =
        table.fields(keys, advice)?;
    let amount = |node, default| or(node, default, |node| node.whole(0..=LIMIT));
    let price = |node: &Node| node.whole(0..=LIMIT);
    Ok(Shop {
        tickets: amount(tickets, 0)?,
        reward: amount(reward, 4)?,
        spare_turn: amount(spare_turn, 1)?,
        stock: or(stock, 4, |node| node.whole(1..=STOCK))?,
        rerolls: or(rerolls, vec![1, 2, 3], |list| each(list, 0..=REROLLS, price))?,
        training: or(training, vec![3, 5], |list| each(list, 0..=RANKS - 1, price))?,
        perk_slots: or(perk_slots, 5, |node| node.whole(0..=PERKS))?,
        tiers: or(tiers, vec![USUAL_TIER], |list| each(list, 1..=TIERS, tier))?,
        ways: ways.map(|node| node.whole(1..=LIMIT as usize)).transpose()?,
        way: way.map(way_name).transpose()?,
    })
}

fn each<T>(
    list: &Node,
    length: RangeInclusive<usize>,
    read: impl Fn(&Node) -> Result<T, Problem>,
) -> Result<Vec<T>, Problem> {
    if !length.contains(&list.items().len()) {
        let (key, (least, most)) = (text::quoted(&list.key), length.into_inner());
        return Err(
            list.problem(format!("{key} has {least} to {most} entries: add or remove some"))
        );
    }
    list.items().iter().map(read).collect()
}

fn tier(table: &Node) -> Result<Tier, Problem> {
    let [price, after_round, weight] =
        table.fields(["price", "after_round", "weight"], |_| None)?;
    Ok(Tier {
        price: or(price, USUAL_TIER.price, |node| node.whole(0..=LIMIT))?,
        after_round: or(after_round, USUAL_TIER.after_round, |node| node.whole(1..=ROUNDS))?,
        weight: or(weight, USUAL_TIER.weight, Node::positive)?,
    })
}

fn way_name(node: &Node) -> Result<String, Problem> {
    node.text(1..=KIND_COLUMNS).map(kind_name)
}

/// The offer of `name`. Its `item` in the list is that name, or a table that also has its terms.
pub fn offer(name: String, item: &Node, shop: Option<&Shop>) -> Result<Offer, Problem> {
    let [_, tier, price, way] = match item.scalar() {
        Some(_) => [None; 4],
        None => item.fields(["name", "tier", "price", "way"], |_| None)?,
    };
    let Some(shop) = shop else {
        return match tier.or(price).or(way) {
            Some(term) => Err(term.problem(format!(
                "only a shop has use for an offer's {}: add a [run.shop] table, or remove the key",
                text::quoted(&term.key)
            ))),
            None => Ok(Offer { name, tier: 1, price: 0, way: None }),
        };
    };
    let tier = or(tier, 1, |node| node.whole(1..=shop.tiers.len()))?;
    let price = or(price, shop.tiers[tier - 1].price, |node| node.whole(0..=LIMIT))?;
    Ok(Offer { name, tier, price, way: way.map(way_name).transpose()? })
}

/// Refuses a favoured way of building that no offer belongs to.
pub fn check_way(table: &Node, shop: &Shop, offers: &[Offer]) -> Result<(), Problem> {
    let mut known = Vec::from_iter(offers.iter().filter_map(|offer| offer.way.as_deref()));
    known.sort_unstable();
    known.dedup();
    match shop.way.as_deref().filter(|way| !known.contains(way)) {
        Some(way) => {
            Err(table.get("way").unwrap_or(table).problem(text::unknown("way", way, known)))
        }
        None => Ok(()),
    }
}
