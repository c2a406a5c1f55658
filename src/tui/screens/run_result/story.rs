//! The story of a run: its best swing, and what each kind of mole and each perk earned.

use crate::{
    game::{BestSwing, Earnings, Source, Story},
    text::{pad, printable},
    tui::{prelude::*, widgets::Sum},
    view::numbers,
};

/// The rows that the receipt of the best swing may take.
const RECEIPT_ROWS: usize = 3;
const MOST_BAR_COLUMNS: u16 = 22;

/// The story within `room`. The earnings that find no row are added up in the last row.
pub fn lines(story: &Story, style_of: &dyn Fn(&Source) -> Style, room: Size) -> Vec<Line<'static>> {
    let Size { width: columns, height: rows } = room;
    let mut lines = story.best_swing.as_ref().map_or(Vec::new(), |best| swing(best, columns));
    let earnings = story.earnings();
    if lines.len() + earnings.len() + 1 < rows.into() && !lines.is_empty() {
        lines.push(Line::default());
    }
    let room = usize::from(rows).saturating_sub(lines.len() + 1);
    if room == 0 || earnings.is_empty() {
        return lines;
    }
    let has_gifts = earnings.iter().any(|(_, earned)| earned.through_others > 0);
    let key = if has_gifts { "  ▒ worth given to others" } else { "" };
    let key = Span::styled(if width(key) + 6 <= columns { key } else { "" }, FAINT);
    lines.push(Line::from_iter([Span::styled("Earned", STRONG), key]));

    let (shown, rest) =
        earnings.split_at(if earnings.len() > room { room - 1 } else { earnings.len() });
    let name_columns =
        shown.iter().map(|(source, _)| width(&source.to_string())).max().unwrap_or(0);
    let figure = |earned: &Earnings| numbers::exact(earned.total());
    let figure_columns = shown.iter().map(|(_, earned)| width(&figure(earned))).max().unwrap_or(0);
    let name_columns = name_columns.min(columns.saturating_sub(figure_columns + 1));
    let bar_columns =
        columns.saturating_sub(name_columns + figure_columns + 2).min(MOST_BAR_COLUMNS);
    let most = earnings[0].1.total().max(1);
    for (source, earned) in shown {
        let style = style_of(source);
        let cells =
            |points: i128| (points.clamp(0, most) * i128::from(bar_columns) / most) as usize;
        let (all, own) = (cells(earned.total()), cells(earned.own.min(earned.total())));
        let name = pad(&fit(&printable(&source.to_string()), name_columns), name_columns.into());
        let figure = format!(" {:>1$} ", figure(earned), figure_columns.into());
        lines.push(Line::from_iter([
            Span::styled(name, style),
            Span::styled(figure, if earned.total() < 0 { BAD } else { STRONG }),
            Span::styled("█".repeat(own) + &"▒".repeat(all - own), style),
        ]));
    }
    if !rest.is_empty() {
        let points = numbers::exact(rest.iter().map(|(_, earned)| earned.total()).sum::<i128>());
        let text = format!("{} more earned {points} (press a)", rest.len());
        lines.push(Span::styled(fit(&text, columns), FAINT).into());
    }
    lines
}

fn swing(BestSwing { round, turn, receipt, .. }: &BestSwing, columns: u16) -> Vec<Line<'static>> {
    let round = round.map(|round| format!("round {round}, ")).unwrap_or_default();
    let heading = format!("Best swing: {}, in {round}turn {turn}", numbers::exact(receipt.total()));
    let sum = Sum::of(receipt).map(|sum| sum.lines(&["".into()], columns, RECEIPT_ROWS));
    [wrap(&heading, columns, GOOD), sum.unwrap_or_default()].concat()
}

/// The whole story as text, with nothing merged or left out.
pub fn in_full(story: &Story) -> String {
    let swing = story.best_swing.iter().map(|best| {
        printable(&format!("Best swing: {}.", crate::view::receipt::sum(&best.receipt))) + "\n"
    });
    let earned = story.earnings().into_iter().map(|(source, earned)| {
        let given = (earned.through_others != 0).then(|| {
            format!(", {} of it as worth given to others", numbers::exact(earned.through_others))
        });
        let total = numbers::exact(earned.total());
        printable(&format!("{source} earned {total}{}.", given.unwrap_or_default()))
    });
    Vec::from_iter(swing.chain(earned)).join("\n")
}
