//! Phrases about starting rings and levels, and a player's record with them.

use super::capitalised;
use crate::{
    game::{Feat, FeatMeasure, Ladder, RunLabel, Rung},
    recording::Record,
    text::{count, printable},
};

/// `Flock ring, level 2, practice`, unless the run's file has nothing to choose from.
pub fn label(label: &RunLabel) -> Option<String> {
    let parts = [
        label.ring.as_ref().map(|ring| format!("{} ring", capitalised(ring))),
        label.level.filter(|_| label.twist.is_none()).map(|level| format!("level {level}")),
        label.twist.as_ref().map(|twist| format!("with the twist {}", capitalised(twist))),
        label.practice.then(|| "practice".into()),
    ];
    parts
        .into_iter()
        .flatten()
        .reduce(|all, next| format!("{all}, {next}"))
        .map(|it| printable(&it))
}

/// `level 2 with the Flock ring`
pub fn rung(ladder: &Ladder, rung: Rung) -> String {
    let ring =
        ladder.rings.get(rung.ring).map(|ring| format!("the {} ring", capitalised(&ring.name)));
    match ring {
        Some(ring) if rung.level == 1 => ring,
        Some(ring) => format!("level {} with {ring}", rung.level),
        None => format!("level {}", rung.level),
    }
}

/// What a feat asks: `beat 5 bosses`.
pub fn feat(Feat { measure, needed }: Feat) -> String {
    match measure {
        FeatMeasure::Wins if needed == 1 => "win a run".into(),
        FeatMeasure::Wins => format!("win {needed} runs"),
        FeatMeasure::Rounds => format!("clear {}", count(needed, "round")),
        FeatMeasure::Bosses if needed == 1 => "beat a boss".into(),
        FeatMeasure::Bosses => format!("beat {needed} bosses"),
        FeatMeasure::Knockouts => format!("knock out {}", count(needed, "mole")),
        FeatMeasure::Purchases => format!("buy {}", count(needed, "offer")),
        FeatMeasure::Trainings => format!("train a mole {}", count(needed, "time")),
        FeatMeasure::BestSwing => format!("score {needed} with one swing"),
    }
}

/// What is left to do to open a ring: `beat 5 bosses (2 so far)`. `None` if the ring is open.
pub fn to_open(record: &Record, ring: usize) -> Option<String> {
    let needed = record.ladder.rings.get(ring)?.feat.filter(|_| !record.is_open(ring))?;
    let so_far = Some(record.progress(needed)).filter(|&so_far| so_far > 0);
    Some(feat(needed) + &so_far.map(|so_far| format!(" ({so_far} so far)")).unwrap_or_default())
}

/// What the player can try for next, the nearest first, each as a sentence.
pub fn aims(record: &Record) -> Vec<String> {
    let ladder = &record.ladder;
    let win = |next: Rung| match next.level {
        1 if !ladder.rings.is_empty() => format!("Win with {}.", rung(ladder, next)),
        _ => format!("Win {}.", rung(ladder, next)),
    };
    let share_done = |&ring: &usize| {
        ladder.rings[ring]
            .feat
            .map(|feat| 1_000 * i128::from(record.progress(feat)) / i128::from(feat.needed))
    };
    let mut shut = Vec::from_iter(0..ladder.rings.len());
    shut.sort_by_key(|ring| std::cmp::Reverse(share_done(ring)));
    let open = |ring| {
        let name = capitalised(&ladder.rings.get::<usize>(ring)?.name);
        Some(format!("To open the {name} ring, {}.", to_open(record, ring)?))
    };
    let mut aims = Vec::from_iter(record.to_try().into_iter().map(win));
    // A ring to open comes second, so that a short list has one aim of each sort.
    aims.splice(aims.len().min(1)..aims.len().min(1), shut.into_iter().filter_map(open));
    aims
}
