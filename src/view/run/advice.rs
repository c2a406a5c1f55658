//! Phrases for what the coach says between two rounds.

use super::{deal, tickets};
use crate::{
    coach::{Advice, ChoiceHint, Matter, Reason, ReviewedChoice, RoughScore, RunReview},
    game::{Deal, Run, RunAction, RunDefinition},
    text::count,
    view::verdict,
};

/// `buy Keg in place of Simple at 3: about 24 points next round, up from 17 (a good guess)`
pub fn hint(run: &RunDefinition, ChoiceHint { advice, .. }: &ChoiceHint) -> String {
    format!("{}: {} (a good guess)", deal(run, &advice.deal), reason(run, advice))
}

fn reason(
    run: &RunDefinition,
    Advice { deal, reason, before, after, tickets_kept, .. }: &Advice,
) -> String {
    let next_round = || {
        let before = before.points.round() + 0.0;
        let change = (after.points.round() > before).then(|| format!(", up from {before}"));
        rough_score(*after) + &change.unwrap_or_default()
    };
    match (reason, deal.action) {
        (Reason::Scores, _) => next_round(),
        (Reason::PaysLater, _) => format!("it should pay off over the run, with {}", next_round()),
        (Reason::Grows(points), _) => {
            format!("the ring will grow to {} a round, and scores {}", about(*points), next_round())
        }
        (Reason::Earns(earned), _) => {
            format!("it earns about {} a round", tickets(earned.round() as i64))
        }
        (Reason::MakesRoom(perk), _) => format!("{perk} in its slot makes {}", next_round()),
        (Reason::Counters(boss), _) => format!("against {boss}, that makes {}", next_round()),
        (Reason::NothingBetter, RunAction::Reroll) => {
            "nothing here is worth its price, and you can pay for something better".into()
        }
        (Reason::NothingBetter, _) if run.rules.shop.is_none() => {
            format!("nothing beats {} next round", about(before.points))
        }
        (Reason::NothingBetter, _) => {
            let saving = match *tickets_kept {
                0 => String::new(),
                kept => format!("save your {} for a better stock; ", tickets(kept)),
            };
            format!("{saving}the ring scores {}", rough_score(*before))
        }
    }
}

/// `about 24 points next round`
pub fn rough_score(score: RoughScore) -> String {
    format!("{} next round", about(score.points))
}

fn about(points: f64) -> String {
    format!("about {}", count(points.round() + 0.0, "point"))
}

/// `After round 2: take Keg in place of Simple; better: take Venom (cost about 4 points next round)`
pub fn reviewed(run: &RunDefinition, choice: &ReviewedChoice) -> String {
    format!("After round {}: {}", choice.round, judged(run, choice))
}

/// What the player did, and what would have been better.
fn judged(run: &RunDefinition, choice: &ReviewedChoice) -> String {
    let nothing = match choice.matter {
        Matter::Buying if run.rules.shop.is_none() => "pass",
        Matter::Buying => "buy nothing",
        Matter::Seating => "keep the seats",
    };
    let all = |deals: &[Deal]| match deals {
        [] => nothing.to_owned(),
        _ => Vec::from_iter(deals.iter().map(|one| deal(run, one))).join(", "),
    };
    let verdict = match choice.is_mistake() {
        true => format!("; better: {} (cost {} next round)", all(&choice.best), about(choice.cost)),
        false => ", a good choice".into(),
    };
    all(&choice.played) + &verdict
}

/// `Accuracy: 74 of 100, with about 2.5 turns wasted`
pub fn accuracy(review: &RunReview) -> String {
    let delay = review.rounds.values().map(|round| round.delay).sum();
    let wasted = verdict::turns_wasted(delay, false).map(|wasted| format!(", with {wasted}"));
    format!("Accuracy: {} of 100{}", review.accuracy(), wasted.unwrap_or_default())
}

/// A line for the costliest move of all rounds, and one for the costliest choice between them.
pub fn costliest(run: &Run, review: &RunReview) -> Vec<String> {
    let of_move = review.costliest_move().map(|(place, turn)| {
        let (number, round) = (run.played[place].round.number, &review.rounds[&place]);
        format!("The costliest move was in round {number}. {}", verdict::turn(turn, round))
    });
    let of_choice = review.costliest_choice().map(|choice| {
        let round = choice.round;
        format!("The costliest choice was after round {round}: {}", judged(&run.definition, choice))
    });
    of_move.into_iter().chain(of_choice).collect()
}
