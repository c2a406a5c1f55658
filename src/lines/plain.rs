//! The game in sentences, with no escape codes and no pictures: it has to read well aloud.

use std::io::{self, Write};

use super::{
    message::{LineView, Message},
    plain_board::{holes, status},
    run,
};
use crate::{
    Board,
    game::{Moment, Preview, Previews, Receipt, Source},
    view::{self, Ending, Frame, Setting, verdict, words},
};

/// The headings of receipts.
const SWING: &str = "Swing";
const END_OF_TURN: &str = "End of the turn";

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
            Message::Start { frame, .. } => match &setting.round {
                Some(round) => [vec![title(setting)], run::plain::opening(&round.run)].concat(),
                None => vec![title(setting), words::briefing(setting, &frame.board)],
            },
            Message::Frame(frame, previews) => moment(setting, frame, previews),
            Message::Prompt(_) if self.has_prompted => vec!["Which hole?".into()],
            Message::Prompt(board) => {
                self.has_prompted = true;
                vec![format!("Which hole? 0 to {}, w to wait, ? for help.", board.last_hole())]
            }
            Message::Refusal(reason) => vec![format!("Sorry, {reason}.")],
            Message::Hint(hint) => vec![format!("Hint: {hint}.")],
            Message::Preview(tried) => preview(tried),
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

/// The board is read out once a turn. Events that the board shows anyway are left out.
fn moment(setting: &Setting, frame: &Frame, previews: &Previews) -> Vec<String> {
    let Frame { moment, board, events, receipt } = frame;
    let news = events.iter().filter(|event| !matches!(event.name, "popped_up" | "hid"));
    let (opening, heading) = match moment {
        Moment::Turn => (Some(format!("\n{}", status(setting, board))), "Start of the turn"),
        Moment::Swing(None) => (Some("You wait.".into()), SWING),
        Moment::Swing(Some(hole)) => (Some(format!("You swing at {hole}.")), SWING),
        Moment::Settled => (None, END_OF_TURN),
    };
    let mut lines = Vec::from_iter(opening);
    lines.extend(news.map(|event| event.text.clone()));
    lines.extend(receipt_line(heading, receipt));
    if *moment == Moment::Turn {
        lines.extend(holes(board, previews));
    }
    lines
}

/// `Swing: Moles 4 + Keg 5 = 9.`, unless one event's own sentence has told all the points.
fn receipt_line(heading: &str, receipt: &Receipt) -> Option<String> {
    let payments: u64 = receipt.rows().iter().map(|(_, row)| row.total().count).sum();
    let is_unexplained = receipt.rows().iter().any(|(source, _)| **source == Source::Unknown);
    (payments > 1 || is_unexplained).then(|| format!("{heading}: {}.", view::receipt::sum(receipt)))
}

fn preview(preview: &Preview) -> Vec<String> {
    let receipts = [(SWING, &preview.receipt), (END_OF_TURN, &preview.end.receipt)];
    let receipts = receipts.into_iter();
    let receipts =
        receipts.filter_map(|(heading, receipt)| receipt_line(heading, receipt.as_ref()?));
    let notes = preview.notes.iter().map(|note| format!("Note: {note}."));
    [words::preview(preview)].into_iter().chain(receipts).chain(notes).collect()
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

fn knockouts(board: &Board) -> String {
    let kinds = board.kinds(&[]).into_iter().filter(|kind| kind.knockouts > 0);
    let counts: Vec<_> = kinds.map(|kind| format!("{} {}", kind.knockouts, kind.kind)).collect();
    match counts.is_empty() {
        true => "No knockouts.".into(),
        false => format!("Knockouts: {}.", counts.join(", ")),
    }
}
