//! The game as one JSON object a line, for programs.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use super::{
    message::{LineView, Message},
    news::{JsonReceiptRow, JsonStory, News, NewsGatherer, rows},
    run::{
        self,
        json::{Labelled, Options, Possessions, RoundFields},
    },
    sight::Sight,
};
use crate::{
    game::{GameResult, Medal, Moment, Move, Odds, Pick, Preview, Seed, Story},
    text,
    view::{Ending, Setting, verdict, words},
};

#[derive(Default)]
pub struct Json {
    news: NewsGatherer,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum JsonLine<'a> {
    Start(StartLine<'a>),
    Turn {
        turn: u64,
        #[serde(flatten)]
        sight: Sight<'a>,
        #[serde(flatten)]
        news: News,
    },
    Hit {
        turn: u64,
        hole: Move,
        #[serde(flatten)]
        sight: Sight<'a>,
        #[serde(flatten)]
        news: News,
    },
    Round(RoundFields),
    Choice {
        #[serde(flatten)]
        options: Options,
        #[serde(flatten)]
        news: News,
    },
    Over(Over),
    Error {
        message: &'a str,
    },
    Hint {
        hole: Move,
        /// Set at a choice, if the advice is to take a step back.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        back: bool,
        guess: bool,
        text: String,
    },
    Preview(Forecast),
    Help {
        text: String,
    },
}

#[derive(Serialize)]
struct StartLine<'a> {
    seed: Seed,
    game: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
    #[serde(flatten)]
    run: Option<Labelled<'a>>,
}

#[derive(Serialize)]
struct Forecast {
    hole: Move,
    points: Value,
    certain: bool,
    end_points: Value,
    end_certain: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    receipt: Option<Vec<JsonReceiptRow>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end_receipt: Option<Vec<JsonReceiptRow>>,
    text: String,
}

#[derive(Serialize)]
struct Over {
    turns: u64,
    points: i64,
    knockouts: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    won: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<usize>,
    #[serde(flatten)]
    possessions: Option<Possessions>,
    #[serde(flatten)]
    story: Option<JsonStory>,
    #[serde(skip_serializing_if = "Option::is_none")]
    medal: Option<Medal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share: Option<String>,
    #[serde(flatten)]
    news: News,
}

/// Writes `value` as one line, and flushes it.
pub fn write_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = String::new();
    for c in serde_json::to_string(value)?.chars() {
        // JSON allows some characters unescaped that a terminal would act on.
        if text::is_unprintable(c) {
            line += &format!("\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    line.push('\n');
    out.write_all(line.as_bytes())?;
    out.flush()
}

impl LineView for Json {
    fn is_for_people(&self) -> bool {
        false
    }

    fn tell(&mut self, out: &mut dyn Write, setting: &Setting, message: Message) -> io::Result<()> {
        self.news.gather(&message);
        let line = match message {
            Message::Start { .. } => {
                let daily = setting.origin.daily.map(|daily| daily.date.to_string());
                let run = setting.round.as_ref().map(|round| Labelled::of(&round.run.label));
                JsonLine::Start(StartLine {
                    seed: setting.origin.seed,
                    game: setting.game.name(),
                    daily,
                    run,
                })
            }
            Message::Frame(frame, _) => {
                let (turn, sight) = (frame.board.turn, Sight::of(&frame.board));
                match frame.moment {
                    Moment::Turn => JsonLine::Turn { turn, sight, news: self.news.take() },
                    Moment::Swing(hole) => {
                        JsonLine::Hit { turn, hole, sight, news: self.news.take() }
                    }
                    Moment::Settled => return Ok(()),
                }
            }
            Message::Refusal(message) => JsonLine::Error { message },
            Message::Hint(hint) => JsonLine::Hint {
                hole: hint.swing,
                back: false,
                guess: hint.is_guess,
                text: hint.to_string(),
            },
            Message::Preview(preview) => JsonLine::Preview(forecast(preview)),
            Message::Help(board, _) => {
                let moves = words::moves_allowed(setting, board);
                JsonLine::Help {
                    text: format!("{}\nSend {moves}.", words::briefing(setting, board)),
                }
            }
            Message::Over(ending) => JsonLine::Over(over(ending, self.news.take())),
            Message::Round(run, _) => JsonLine::Round(RoundFields::of_round(run)),
            Message::Choice(run, choice) => {
                JsonLine::Choice { options: Options::of(run, choice), news: self.news.take() }
            }
            Message::ChoiceHelp(run, choice) => {
                JsonLine::Help { text: run::plain::help(run, choice).join("\n") }
            }
            Message::ChoiceHint(hint) => JsonLine::Hint {
                hole: if let Pick::Option(number) = hint.pick { Some(number) } else { None },
                back: hint.pick == Pick::Back,
                guess: true,
                text: run::hint_text(setting, hint),
            },
            Message::RunOver(run, share) => {
                let possessions = Some(Possessions::of(run));
                let story = Story::of_run(run).ok().map(|story| JsonStory::of(&story));
                JsonLine::Over(Over {
                    possessions,
                    story,
                    share,
                    ..totals(run.result(), self.news.take())
                })
            }
            // A program needs no prompt, since the previous line says what is awaited.
            Message::Prompt(_) | Message::Remark(_) => return Ok(()),
        };
        write_line(out, &line)
    }
}

fn forecast(preview: &Preview) -> Forecast {
    // Points that are sure stay a whole number, as everywhere else.
    let mean = |odds: &Odds| odds.sure().map_or(odds.mean().into(), Value::from);
    Forecast {
        hole: preview.swing,
        points: mean(&preview.odds),
        certain: preview.is_certain,
        end_points: mean(&preview.end.odds),
        end_certain: preview.end.is_certain,
        receipt: preview.receipt.as_ref().map(rows),
        end_receipt: preview.end.receipt.as_ref().map(rows),
        text: words::preview(preview),
    }
}

fn over(ending: Ending, news: News) -> Over {
    let share = verdict::share(ending, false).map(|lines| lines.join("\n"));
    Over { medal: ending.setting.medal(ending.result()), share, ..totals(ending.result(), news) }
}

fn totals(result: GameResult, news: News) -> Over {
    let GameResult { turns, points, knockouts, won, rounds } = result;
    Over {
        turns,
        points,
        knockouts,
        won,
        rounds,
        possessions: None,
        story: None,
        medal: None,
        share: None,
        news,
    }
}
