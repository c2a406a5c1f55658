//! A receipt as a sum that fits its rows: `Moles 32 + Fireworks 31 + 2 more 18 = 81`.

use std::cmp::Reverse;

use crate::{
    game::{Receipt, Source},
    tui::{prelude::*, show::Picture},
    view::{numbers, receipt},
};

/// The terms of a receipt, in the order in which they are written.
#[derive(Clone)]
pub struct Sum(Vec<SumTerm>);

#[derive(Clone)]
struct SumTerm {
    name: Span<'static>,
    points: i128,
}

impl Sum {
    /// The sum of `receipt`, unless there is nothing to explain: no points, or a single knockout.
    /// If only knockouts have paid, and those were of several kinds, each kind is a term.
    pub fn of(receipt: &Receipt) -> Option<Self> {
        let (terms, rows) = (receipt.terms(), receipt.rows());
        let terms = match &terms[..] {
            [] => return None,
            [only] if only.source.is_none() && only.payments.count == 1 => return None,
            [only] if only.source.is_none() && rows.len() > 1 => {
                Vec::from_iter(rows.iter().map(|(kind, row)| (Some(*kind), row.total().points)))
            }
            _ => Vec::from_iter(terms.iter().map(|term| (term.source, term.payments.points))),
        };
        Some(Self(terms.into_iter().map(|(source, points)| SumTerm::new(source, points)).collect()))
    }

    /// What has been paid so far in a show, if anything has.
    pub fn so_far(picture: &Picture) -> Option<Self> {
        let mut paid = Vec::from_iter(&picture.paid);
        // This is the order of a receipt, so the last sum of a show is the one that the log keeps.
        paid.sort_by_key(|&(source, &points)| (source.is_some(), Reverse(points)));
        let terms = paid.iter().map(|&(source, &points)| SumTerm::new(source.as_ref(), points));
        (!paid.is_empty()).then(|| Self(terms.collect()))
    }

    /// The sum after `label`, in at most `rows` if that can be done. The smallest terms are merged
    /// until it fits, so what is shown always adds up.
    pub fn lines(&self, label: &[Span<'static>], columns: u16, rows: usize) -> Vec<Line<'static>> {
        // Merging just one term would only hide its name.
        let most = self.0.len().min(rows.saturating_mul(usize::from(columns) / 4));
        let counts = (0..=most).rev().filter(|kept| kept + 1 != self.0.len());
        let mut layouts = counts.map(|kept| flow(label, self.keeping(kept).pieces(), columns));
        let total = || flow(label, vec![vec![figure(self.total())]], columns);
        layouts.find(|lines| lines.len() <= rows).unwrap_or_else(total)
    }

    fn total(&self) -> i128 {
        self.0.iter().map(|term| term.points).sum()
    }

    /// The `kept` largest terms, whether gains or losses, and one more term for all the others.
    fn keeping(&self, kept: usize) -> Self {
        let mut by_size = Vec::from_iter(self.0.iter().enumerate());
        by_size.sort_by_key(|(_, term)| Reverse(term.points.unsigned_abs()));
        let merged = by_size.split_off(kept);
        by_size.sort_by_key(|&(place, _)| place);
        let name = if kept == 0 { "together".into() } else { format!("{} others", merged.len()) };
        let points = merged.iter().map(|(_, term)| term.points).sum();
        let rest = (!merged.is_empty()).then(|| SumTerm { name: name.into(), points });
        Self(by_size.into_iter().map(|(_, term)| term.clone()).chain(rest).collect())
    }

    /// The parts between which a line may break: each term with its sign, and the total.
    fn pieces(&self) -> Vec<Vec<Span<'static>>> {
        let piece = |(place, SumTerm { name, points }): (usize, &SumTerm)| {
            let (sign, number) = match (place, *points < 0) {
                (0, _) => ("", *points),
                (_, true) => ("- ", -points),
                (_, false) => ("+ ", *points),
            };
            let style = if *points < 0 { BAD } else { PLAIN };
            vec![sign.into(), name.clone(), " ".into(), figure(number).style(style)]
        };
        let total = (self.0.len() > 1).then(|| vec!["= ".into(), figure(self.total())]);
        self.0.iter().enumerate().map(piece).chain(total).collect()
    }
}

impl SumTerm {
    /// `source` is `None` for the knockouts.
    fn new(source: Option<&Source>, points: i128) -> Self {
        let style = if matches!(source, Some(Source::Perk(_))) { STATE.not_bold() } else { PLAIN };
        Self { name: Span::styled(fit(&receipt::label(source), u16::MAX), style), points }
    }
}

fn figure(points: i128) -> Span<'static> {
    Span::styled(numbers::exact(points), if points < 0 { BAD } else { STRONG })
}

/// Fills lines with `pieces`. The first line starts with `label`, and the others are indented as
/// far as the label's first span.
fn flow(
    label: &[Span<'static>],
    pieces: Vec<Vec<Span<'static>>>,
    columns: u16,
) -> Vec<Line<'static>> {
    let indent = Span::raw(" ".repeat(span_width(&label[..1]).into()));
    let mut lines = vec![label.to_vec()];
    for piece in pieces {
        match lines.last_mut().filter(|line| span_width(line) + 1 + span_width(&piece) <= columns) {
            Some(line) => line.extend([" ".into()].into_iter().chain(piece)),
            None => lines.push([vec![indent.clone()], piece].concat()),
        }
    }
    lines.into_iter().map(Line::from).collect()
}
