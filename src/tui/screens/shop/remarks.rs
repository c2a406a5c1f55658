//! The sentences under the ring: what the step asks, and all about what is pointed at.

use super::{
    ShopScreen,
    cursor::{Obstacle, Service, Spot, Step},
    seating::Seating,
};
use crate::{
    Rank,
    game::{Boss, Deal, OwnedMole, Piece, Run, RunAction, Seat},
    text::printable,
    tui::prelude::*,
    view::{
        Rule,
        run::{self as words, capitalised, tickets},
    },
};

/// What a service is for, in words that serve the help page too.
pub fn purpose(service: Service, run: &Run) -> &'static str {
    match service {
        Service::Train => "train a mole: a higher rank multiplies its worth",
        Service::Swap => {
            "swap two seats for free; the middle of the ring shows roughly what a seating scores"
        }
        Service::Sell => "sell a perk for half its price, which frees its slot",
        Service::Reroll => "replace all that is on sale",
        Service::GoOn if run.rules().shop.is_some() => {
            "start the next round, and keep your tickets"
        }
        Service::GoOn => "take nothing, and start the next round",
    }
}

/// `Keg needs 5 tickets, and you have 3.`
pub fn refusal(run: &Run, spot: Spot, obstacle: Obstacle) -> String {
    let subject = match spot {
        Spot::Offer(offer) => capitalised(&run.stock()[offer].name),
        Spot::Button(Service::Train) => "Training".into(),
        _ => "A reroll".into(),
    };
    match obstacle {
        Obstacle::Price(price) => {
            format!(
                "{subject} needs {}, and you have {}.",
                tickets(price.into()),
                run.kit().tickets
            )
        }
        Obstacle::NoFreeSlot => {
            format!("{subject} needs a free perk slot. Selling a perk frees one.")
        }
        Obstacle::NoRankLeft => "All your moles have the highest rank.".into(),
        Obstacle::NoRerollLeft => "You have had all the rerolls of this visit.".into(),
        Obstacle::NothingToSell => "You have not bought any perk to sell.".into(),
    }
}

/// `buy Keg in place of Simple at 2, for 3 tickets`
fn terms(run: &Run, deal: &Deal) -> String {
    let price = (deal.price != 0).then(|| format!(", for {}", tickets(deal.price.abs())));
    words::deal(&run.definition, deal) + &price.unwrap_or_default()
}

/// What to tell the player once `deal` has been made.
pub fn done(run: &Run, deal: &Deal) -> String {
    format!("You {}.", terms(run, deal))
}

/// What the step asks of the player. Nothing is asked while the player only looks around.
pub fn question(shop: &ShopScreen) -> Option<String> {
    let (run, cursor) = (shop.run(), shop.cursor);
    let deal = cursor.action(run).and_then(|action| run.deal(action));
    Some(match (deal, cursor.step) {
        (_, Step::Browse) => return None,
        (_, Step::Use(Service::GoOn)) => match run.rules().shop {
            Some(_) => {
                let kept = tickets(run.kit().tickets);
                format!("Start round {}, and keep {kept}?", run.round_number())
            }
            None => format!("Take nothing, and start round {}?", run.round_number()),
        },
        (Some(deal), _) => {
            let terms = terms(run, &deal);
            format!("{}{}?", terms[..1].to_uppercase(), &terms[1..])
        }
        (None, Step::Buy(offer)) => {
            format!("Which mole makes room for {}?", capitalised(&run.stock()[offer].name))
        }
        (None, Step::SwapWith(Seat(seat))) => {
            format!("Which mole does {} swap seats with?", capitalised(&run.kit().moles[seat].kind))
        }
        (None, Step::Use(Service::Train)) => "Which mole do you train?".into(),
        (None, Step::Use(Service::Sell)) => "Which perk that you bought do you sell?".into(),
        (None, Step::Use(_)) => "Which mole do you move?".into(),
    })
}

/// The paragraphs under the question, the most urgent first, since a small window cuts the rest.
/// The rule of an offer is left out if it `is_on_its_card` in full.
pub fn paragraphs(shop: &ShopScreen, is_on_its_card: bool) -> Vec<(String, Style)> {
    let notice = shop.notice.clone().map(|notice| (notice, ACCENT));
    let about = about_the_cursor(shop, Rule::plain, is_on_its_card);
    let rest = if about.is_empty() { what_is_next(shop.run()) } else { about };
    notice.into_iter().chain(rest).collect()
}

/// All that there is to say of what is pointed at, with the generated rules.
pub fn in_full(shop: &ShopScreen) -> Vec<String> {
    about_the_cursor(shop, Rule::in_full, false)
        .into_iter()
        .map(|(text, _)| printable(&text))
        .collect()
}

/// How a rule is worded.
type RuleWriter = fn(&Rule) -> String;

fn about_the_cursor(
    shop: &ShopScreen,
    wording: RuleWriter,
    is_on_its_card: bool,
) -> Vec<(String, Style)> {
    let (run, cursor, seating) = (shop.run(), shop.cursor, shop.seating());
    let piece = |piece: &Piece| (format!("{piece}: {}.", card_text(run, piece, wording)), PLAIN);
    let offer = |offer: usize| {
        (!is_on_its_card).then(|| piece(&run.definition.piece(&run.stock()[offer].name)))
    };
    let owned = |Seat(seat)| &run.kit().moles[seat];
    let mole = |seat| Some((about_a_mole(run, owned(seat), wording), PLAIN));
    let reach = reach(&seating).map(|text| (text, GOOD.not_bold()));
    let parts = match (cursor.step, cursor.pointer) {
        (Step::Buy(place), Some(Spot::Seat(seat))) => {
            let leaving = mole(seat).map(|(text, _)| (format!("You give up {text}"), FAINT));
            vec![offer(place), reach, leaving]
        }
        (Step::Buy(place), _) | (_, Some(Spot::Offer(place))) => vec![offer(place)],
        (Step::SwapWith(first), _) => vec![mole(first), reach],
        (_, Some(Spot::Seat(seat))) => {
            let is_training = cursor.step == Step::Use(Service::Train);
            let style = if is_training { STRONG } else { MEDAL.not_bold() };
            let training = training(run, seat, wording).map(|text| (text, style));
            // A small window cuts the last part, which must not be what the player is paying for.
            if is_training { vec![training, mole(seat)] } else { vec![mole(seat), training, reach] }
        }
        (_, Some(Spot::Perk(place))) => {
            let perk = run.perks()[place];
            let sale = run.kit().perks.iter().position(|name| name == perk.name());
            let sale = match sale.and_then(|place| run.deal(RunAction::Sell(place))) {
                Some(deal) => format!("It sells for {}.", tickets(-deal.price)),
                None => "It stays for the whole run.".into(),
            };
            vec![Some(piece(&Piece::Perk(perk.clone()))), Some((sale, FAINT))]
        }
        (_, Some(Spot::Boss)) => {
            vec![about_the_boss(run, wording).map(|text| (text, PLAIN)), reach]
        }
        (_, Some(Spot::Button(service))) if service != Service::GoOn => {
            vec![Some((format!("Here you {}.", purpose(service, run)), PLAIN))]
        }
        _ => Vec::new(),
    };
    parts.into_iter().flatten().collect()
}

/// The text on the card of `piece`, with the rules of the kinds that it turns moles into.
pub fn card_text(run: &Run, piece: &Piece, wording: RuleWriter) -> String {
    let text = |rule: Rule| if rule.is_empty() { "no tricks".into() } else { wording(&rule) };
    let own = text(Rule::of(piece, Rank::default()));
    let forms = run.definition.strangers_made_by(piece);
    forms.fold(own, |all, kind| format!("{all}. {kind}: {}", text(Rule::of_kind(kind))))
}

/// `Keg (rank 2), worth 2: hits its neighbours when knocked out.`
fn about_a_mole(run: &Run, mole: &OwnedMole, wording: RuleWriter) -> String {
    let (kind, rank) = (run.definition.kind(&mole.kind), Rank(mole.rank));
    let rule = Rule::at_rank(kind, rank);
    let rule = if rule.is_empty() { "no tricks".into() } else { wording(&rule) };
    format!("{}, worth {}: {rule}.", words::owned(mole), kind.points_at(rank))
}

/// What training the mole in `seat` would change, in a run that has training.
fn training(run: &Run, Seat(seat): Seat, wording: RuleWriter) -> Option<String> {
    let shop = run.rules().shop.as_ref().filter(|shop| !shop.training.is_empty())?;
    let OwnedMole { kind, rank, .. } = &run.kit().moles[seat];
    let Some(price) = shop.training_price(*rank) else {
        return Some("It has the highest rank.".into());
    };
    let (kind, next) = (run.definition.kind(kind), Rank(rank + 1));
    let [now, then] = [Rank(*rank), next].map(|rank| wording(&Rule::at_rank(kind, rank)));
    let (price, worth) = (tickets(price.into()), [Rank(*rank), next].map(|it| kind.points_at(it)));
    let start = format!("Rank {} for {price}: worth {} → {}", next.0, worth[0], worth[1]);
    Some(match changed_numbers(&now, &then) {
        Some(changes) => format!("{start}{changes}."),
        None => format!("{start}. {then}."),
    })
}

/// `, gains 10 → 15` for each number in which two wordings of a rule differ. `None` if they differ
/// in more than their numbers and the plurals that go with them.
fn changed_numbers(now: &str, then: &str) -> Option<String> {
    let words = |text| {
        Vec::from_iter(str::split(text, ' ').map(|it| it.trim_end_matches(['.', ',', ';', ':'])))
    };
    let (now, then) = (words(now), words(then));
    let change = |place: usize| {
        let (old, new) = (now[place], then[place]);
        let before =
            place.checked_sub(1).map_or(String::new(), |it| format!("{} ", now[it].to_lowercase()));
        match [old, new].map(|word| word.contains(char::is_numeric)) {
            _ if old.trim_end_matches('s') == new.trim_end_matches('s') => Some(String::new()),
            [true, true] => Some(format!(", {before}{old} → {new}")),
            _ => None,
        }
    };
    (now.len() == then.len()).then(|| (0..now.len()).map(change).collect())?
}

/// `Its rule reaches Simple at 1 and Keg at 3.`
fn reach(Seating { lineup, reached, .. }: &Seating) -> Option<String> {
    let name = |&hole: &usize| match &lineup[hole] {
        (Some(Seat(seat)), mole) => format!("{} at {seat}", capitalised(&mole.kind)),
        (None, _) => "the boss".into(),
    };
    let whole = reached.is_whole_ring.then(|| "any seat of the ring".into());
    let mut names = Vec::from_iter(reached.holes.iter().map(name).chain(whole));
    let last = names.pop()?;
    let and = if names.is_empty() { "" } else { " and " };
    Some(format!("Its rule reaches {}{and}{last}.", names.join(", ")))
}

/// `Thief, the boss of round 3, between seats 3 and 4: steals a point.`
fn about_the_boss(run: &Run, wording: RuleWriter) -> Option<String> {
    let Boss { round, piece, hole } = run.boss_to_come()?;
    let seats = run.kit().moles.len();
    let place = hole.map(|hole| format!(", between seats {} and {}", hole - 1, hole % seats));
    let (place, rule) = (place.unwrap_or_default(), card_text(run, &piece, wording));
    Some(format!("{piece}, the boss of round {round}{place}: {rule}."))
}

/// What the shop teaches on the first visits of a run, one lesson on each visit.
fn lesson(run: &Run) -> Option<&'static str> {
    let has = |service| Service::all_of(run).contains(&service);
    Some(match run.played.len() {
        _ if run.rules().shop.is_none() => {
            "Take one offer, for free. A new mole replaces one of yours."
        }
        1 if has(Service::Swap) => {
            "Tickets buy moles and perks, and you keep what you don't spend. Each mole lives in \
             its seat: point at one to see which seats its rule reaches."
        }
        1 => "Tickets buy moles and perks, and you keep what you don't spend.",
        2 if has(Service::Swap) => {
            "Who sits beside whom matters, and s swaps two seats for free. \"Next\" is clockwise."
        }
        3 if has(Service::Train) => {
            "Training a mole with t multiplies its worth. Point at one to see."
        }
        _ => return None,
    })
}

/// What stands under the ring while nothing is pointed at.
fn what_is_next(run: &Run) -> Vec<(String, Style)> {
    // The long first lesson takes the room of a later round's boss, whose name stays in sight.
    let is_boss_next = run.round().boss.is_some();
    let has_room = is_boss_next || run.played.len() > 1 || run.rules().shop.is_none();
    let parts = [
        (Some(format!("Next: {}.", words::round(&run.round()))), STRONG),
        (words::kept(run.kit()), STATE),
        (about_the_boss(run, Rule::plain).filter(|_| has_room), PLAIN),
        (lesson(run).map(String::from), ACCENT.not_bold()),
    ];
    parts.into_iter().filter_map(|(text, style)| Some((text?, style))).collect()
}
