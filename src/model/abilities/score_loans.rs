//! Telling whose points are taken back when a loan to the score ends.
//!
//! The game's ledger adds all such loans together, and takes them back. The notes here only name the
//! lenders, so that a receipt can.

use std::hash::{Hash, Hasher};

use crate::{Kind, ecs::Log, events::GameEvent};

/// The points that abilities have added to the score for a while, in the order of their firings.
#[derive(Clone, Default)]
pub struct ScoreLoans(Vec<ScoreLoan>);

#[derive(Clone)]
pub struct ScoreLoan {
    /// The kind or perk that has the ability, and the ability's index there.
    pub lender: (Kind, usize),
    pub points: i64,
    /// The turn at whose end the points are taken back.
    pub last_turn: u64,
}

impl ScoreLoans {
    pub fn add(&mut self, loan: ScoreLoan) {
        self.0.push(loan);
    }

    /// Reports and forgets the loans that end with `turn`.
    pub fn report_due(&mut self, turn: u64, log: &mut Log) {
        for loan in self.0.extract_if(.., |loan| loan.last_turn <= turn) {
            let (lender, index) = loan.lender;
            log.push_nowhere(LoanEnded { lender: lender.to_string(), lent: loan.points });
            log.credit(lender, index);
        }
    }
}

/// Who lent the points makes no difference to play, so it must not make two positions differ.
impl Hash for ScoreLoans {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// The points that an ability added to the score for a while were taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoanEnded {
    lender: String,
    lent: i64,
}

impl GameEvent for LoanEnded {
    const NAME: &str = "loan_ended";

    fn text(&self, _: &str) -> String {
        format!("The {:+} from {} has run out: {:+}.", self.lent, self.lender, self.scored())
    }

    fn scored(&self) -> i64 {
        self.lent.saturating_neg()
    }
}
