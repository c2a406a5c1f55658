//! The rows under the field: the log, a puzzle's task, and a hint or whatever else needs saying.

use crate::{
    tui::prelude::*,
    view::{run, words},
};

const WELCOME: &str = "Whack a mole by its hole's number. Nothing happens until you move.";
const MORE: &str = "    … and more: l shows the whole log";

/// Each part is in wrapped lines.
pub struct Messages {
    /// The turns before the latest, oldest first.
    earlier: Vec<Vec<Line<'static>>>,
    latest: Vec<Line<'static>>,
    task: Vec<Line<'static>>,
    status: Vec<Line<'static>>,
}

impl Messages {
    /// `note` is the note on the aimed move, if the ring has no room for it.
    pub fn new(view: &GameView, note: Option<String>, columns: u16) -> Self {
        let entry = |(turn, text): &(u64, String), style: Style| {
            wrap_beside(Span::styled(format!("{turn:>2}  "), FAINT), text, columns, style)
        };
        let mut earlier: Vec<_> =
            view.log.iter().rev().skip(1).map(|it| entry(it, FAINT)).collect();
        earlier.reverse();
        let round = view.setting.round.as_ref();
        let is_start = view.log.is_empty() && view.flag.is_none();
        if is_start && round.is_none_or(|round| round.number == 1) {
            earlier.push(wrap(WELCOME, columns, FAINT));
        }
        let task = words::task(&view.setting.game).map(String::from);
        let task = task.or(round.filter(|_| is_start).map(run::task));
        let typing = format!("Whack hole {}_  (Enter to swing)", view.typed);
        let notice = if view.typed.is_empty() { view.notice.as_ref() } else { Some(&typing) };
        let mut status = wrap(notice.map_or("", String::as_str), columns, ACCENT);
        status.extend(wrap(&note.unwrap_or_default(), columns, STRONG));
        Self {
            earlier,
            latest: view.log.back().map(|latest| entry(latest, PLAIN)).unwrap_or_default(),
            task: wrap(&task.unwrap_or_default(), columns, STRONG),
            status,
        }
    }

    /// The rows that it takes to show all but the earlier turns.
    pub fn rows_wanted(&self) -> usize {
        self.latest.len() + self.task.len() + self.status.len()
    }
}

impl Widget for &Messages {
    /// The status comes first, then the latest turn. The task and earlier turns show only whole.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut room = usize::from(area.height).saturating_sub(self.status.len());
        let mut latest = self.latest.clone();
        if latest.len() > room {
            latest.truncate(room.saturating_sub(1));
            latest.extend((room > 0).then(|| Span::styled(MORE, FAINT).into()));
        }
        room -= latest.len();
        let mut fits =
            |lines: &&Vec<Line>| room.checked_sub(lines.len()).map(|left| room = left).is_some();
        let task = Some(&self.task).filter(&mut fits);
        let earlier: Vec<_> = self.earlier.iter().rev().take_while(fits).collect();
        let parts = earlier.into_iter().rev().chain([&latest]).chain(task).chain([&self.status]);
        Paragraph::new(parts.flatten().cloned().collect::<Vec<_>>()).render(area, buffer);
    }
}
