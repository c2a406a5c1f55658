//! The game in sentences, with no escape codes and no pictures: it has to read well aloud.

use std::io::{self, Write};

use super::{
    message::{LineView, Message},
    run,
};
use crate::{
    Board, MoleView, Rank,
    game::{Moment, Preview, Previews, ShownEvent, SwingMark},
    model::abilities::Mark,
    text::{count, printable},
    view::{Ending, Frame, Setting, verdict, words},
};

#[derive(Default)]
pub struct Plain {
    has_prompted: bool,
}

impl LineView for Plain {
    fn is_for_people(&self) -> bool {
        true
    }

    fn tell(&mut self, out: &mut dyn Write, setting: &Setting, message: Message) -> io::Result<()> {
        let lines = match message {
            Message::Start(frame) => match &setting.round {
                Some(round) => [vec![title(setting)], run::plain::opening(&round.run)].concat(),
                None => vec![title(setting), words::briefing(setting, &frame.board)],
            },
            Message::Frame(frame, previews) => story(setting, frame, previews),
            Message::Prompt(_) if self.has_prompted => vec!["Which hole?".into()],
            Message::Prompt(board) => {
                self.has_prompted = true;
                vec![format!("Which hole? 0 to {}, w to wait, ? for help.", board.last_hole())]
            }
            Message::Refusal(reason) => vec![format!("Sorry, {reason}.")],
            Message::Hint(hint) => vec![format!("Hint: {hint}.")],
            Message::Preview(preview) => {
                let notes = preview.notes.iter().map(|note| format!("Note: {note}."));
                [words::preview(preview)].into_iter().chain(notes).collect()
            }
            Message::Help(board, previews) => {
                let moves = format!("Type {}.", words::moves_allowed(setting, board));
                let rules = [words::briefing(setting, board), moves, status(setting, board)];
                rules.into_iter().chain(holes(board, previews)).collect()
            }
            Message::Over(ending) => over(ending),
            Message::Round(run, board) => run::plain::round(run, setting, board),
            Message::Choice(run, choice) => run::plain::choice(run, choice),
            Message::ChoiceHelp(run, choice) => run::plain::help(run, choice),
            Message::ChoiceHint(hint) => vec![format!("Hint: {}.", run::hint_text(setting, hint))],
            Message::RunOver(run, share) => {
                run::plain::over(run).into_iter().chain(share).collect()
            }
            Message::Remark(text) => vec![text.into()],
        };
        out.write_all(String::from_iter(lines.into_iter().map(|line| line + "\n")).as_bytes())?;
        out.flush()
    }
}

fn title(Setting { game, origin, .. }: &Setting) -> String {
    let mut title = format!("Whac-A-Mole: {}. Seed {}.", game.name(), origin.seed);
    title.extend(origin.daily.map(|daily| {
        let practice = if daily.is_practice { ", for practice" } else { "" };
        format!(" The daily game of {}{practice}.", daily.date)
    }));
    title
}

/// The board is read once a turn, and what it shows anyway is not told as well.
fn story(setting: &Setting, frame: &Frame, previews: &Previews) -> Vec<String> {
    let Frame { moment, board, events } = frame;
    let news = events.iter().filter(|event| !matches!(event.name, "popped_up" | "hid"));
    let (before, after) = match moment {
        Moment::Turn => (Some(format!("\n{}", status(setting, board))), holes(board, previews)),
        Moment::Swing(None) => (Some("You wait.".into()), Vec::new()),
        Moment::Swing(Some(hole)) => (Some(format!("You swing at {hole}.")), total(events)),
        Moment::Settled => (None, total(events)),
    };
    before.into_iter().chain(news.map(|event| event.text.clone())).chain(after).collect()
}

/// `3 knockouts: +4 in all.`, where points came from more than one event.
fn total(events: &[ShownEvent]) -> Vec<String> {
    let scoring = || events.iter().filter(|event| event.is_knockout || event.scored != 0);
    let points: i128 = scoring().map(|event| i128::from(event.scored)).sum();
    let sentence = match scoring().filter(|event| event.is_knockout).count() {
        0 | 1 => format!("That is {points:+} in all."),
        knockouts => format!("{knockouts} knockouts: {points:+} in all."),
    };
    Vec::from_iter((scoring().count() > 1).then_some(sentence))
}

fn over(ending: Ending) -> Vec<String> {
    let mut lines = vec![format!("\n{}. {}", verdict::headline(ending), knockouts(ending.board))];
    lines.extend(verdict::medal(ending));
    lines.extend(verdict::comparison(ending).map(|(text, _)| text + "."));
    if ending.setting.is_puzzle() {
        lines.extend(verdict::slip(ending));
    } else if let Some(review) = ending.review {
        lines.push(verdict::accuracy(review) + ".");
        match review.costliest().first() {
            Some(turn) => {
                lines.push(format!("Costliest: {}.", verdict::turn(turn, review)));
                lines.extend(verdict::why(turn).map(|why| why + "."));
            }
            None => lines.push(verdict::without_mistakes(review).into()),
        }
        lines.push(format!("{}. {}", verdict::split(review), verdict::on_par(review)));
    }
    lines.extend(ending.streak.map(verdict::streak));
    lines.extend(verdict::share(ending, false).into_iter().flatten());
    lines
}

/// `Turn 3 of 20. Points 4.`
fn status(setting: &Setting, board: &Board) -> String {
    let sentence = |counter: words::Counter| {
        let target = counter.target.map(|target| format!(" of {target}")).unwrap_or_default();
        format!("{} {}{target}.", counter.label, counter.value)
    };
    let counters = words::counters(&setting.game, board, board.turn).into_iter().map(sentence);
    let medal = words::next_medal(&setting.game, board).map(|medal| medal + ".");
    let marks = in_words(&board.marks).map(|marks| format!("Now: {marks}."));
    counters.chain(medal).chain(marks).collect::<Vec<_>>().join(" ")
}

/// `pot 3, hammer 2`
fn in_words<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Option<String> {
    let marks: Vec<_> = marks.into_iter().map(Mark::to_string).collect();
    (!marks.is_empty()).then(|| printable(&marks.join(", ")))
}

fn holes(board: &Board, previews: &Previews) -> Vec<String> {
    let line = |(hole, mole): (usize, &Option<MoleView>)| {
        let marks = in_words(board.marks_at(hole)).map(|marks| format!(", {marks}"));
        let Some(mole) = mole else { return Some(format!("  Hole {hole}: empty{}.", marks?)) };
        let swing = swing_mark(mole, previews.get(&Some(hole))).filter(|_| !mole.is_knocked_out);
        let [marks, swing] = [marks, swing].map(Option::unwrap_or_default);
        Some(format!("  Hole {hole}: {}{marks}.{swing}", sight(board, mole)))
    };
    let nobody = board.up().next().is_none().then(|| "Nobody is up.".into());
    let lines = board.holes.iter().enumerate().filter_map(line);
    nobody.into_iter().chain(lines).chain(hidden(board)).collect()
}

/// With seats, every hidden mole and its hole: `Underground: Rich at 2, 3 points.` Without seats,
/// only the moles whose worth the rules alone do not tell: `Hidden: Rich, 3 points.`
fn hidden(board: &Board) -> Option<String> {
    let (heading, moles): (_, Vec<_>) = match board.has_seats {
        true => ("Underground", board.hidden.iter().collect()),
        false => ("Hidden", board.hidden_with_changed_worth().collect()),
    };
    let describe = |mole: &MoleView| {
        let hole = mole.underground_at.map(|hole| format!(" at {hole}")).unwrap_or_default();
        format!("{}{hole}, {}", name(mole), count(mole.points, "point"))
    };
    let moles: Vec<_> = moles.into_iter().map(describe).collect();
    (!moles.is_empty()).then(|| format!("  {heading}: {}.", moles.join("; ")))
}

/// `Miner`, or `Miner of rank 2` for a mole that has been trained.
fn name(mole: &MoleView) -> String {
    match mole.rank == Rank::default() {
        true => mole.kind.to_string(),
        false => format!("{} of rank {}", mole.kind, mole.rank.0),
    }
}

fn sight(board: &Board, mole: &MoleView) -> String {
    if mole.is_knocked_out {
        return format!("{}, knocked out", name(mole));
    }
    let mut parts = vec![format!("{}{}", if board.is_new(mole) { "new " } else { "" }, name(mole))];
    parts.push(count(mole.points, "point"));
    parts.extend(
        (mole.kind.hit_points().max(mole.hit_points) > 1)
            .then(|| count(mole.hit_points, "hit point")),
    );
    parts.push(format!("{} left", count(mole.turns_left, "turn")));
    parts.join(", ")
}

/// What a swing does, where that is not to score the mole's own worth.
fn swing_mark(mole: &MoleView, preview: Option<&Preview>) -> Option<String> {
    let odds = preview.map(|preview| words::odds(&preview.odds)).unwrap_or_default();
    let fact = match SwingMark::of(mole, preview) {
        SwingMark::Usual => return None,
        SwingMark::Untried => "has not been tried: p previews it".into(),
        SwingMark::Wounds => "only wounds it".into(),
        SwingMark::Harmless => "would not hurt it".into(),
        SwingMark::HarmlessBut(_) => format!("would not hurt it, and scores {odds}"),
        SwingMark::Total(_) => format!("scores {odds} in all"),
        SwingMark::Gamble | SwingMark::Average(_) => format!("scores {odds}"),
    };
    Some(format!(" A swing {fact}."))
}

fn knockouts(board: &Board) -> String {
    let kinds = board.kinds(&[]).into_iter().filter(|kind| kind.knockouts > 0);
    let counts: Vec<_> = kinds.map(|kind| format!("{} {}", kind.knockouts, kind.kind)).collect();
    match counts.is_empty() {
        true => "No knockouts.".into(),
        false => format!("Knockouts: {}.", counts.join(", ")),
    }
}
