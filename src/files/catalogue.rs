//! The behaviours that a game file can name, and how each gets its parameters.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive};

use serde_json::{Map, Value};

use super::{
    advice::BEHAVIOUR_FORM,
    node::{Node, Problem},
};
use crate::{
    Kind,
    behaviours::{Armoured, Explosive, Guardian, Lucky, Rich, Scaredy},
    ecs::Behaviour,
    game::definition::BehaviourSettings,
    game::limits::{LIMIT, POINTS},
    text::{self, normal},
};

/// The behaviours that game files and recordings can name. The default has the built-in ones.
///
/// ```no_run
/// # use bevy_ecs::prelude::*;
/// # use whacamole::ecs::*;
/// # #[derive(Component, Clone)]
/// # struct Healer { amount: u32 }
/// # impl Behaviour for Healer {
/// #     const NAME: &str = "healer";
/// #     fn describe(&self) -> String { String::new() }
/// #     fn install(_: &mut Hooks) {}
/// # }
/// fn main() -> std::process::ExitCode {
///     let catalogue = whacamole::Catalogue::default()
///         .with(|params| Healer { amount: params.whole("amount", 1, 1..=100) });
///     whacamole::run(catalogue)
/// }
/// ```
pub struct Catalogue {
    makers: BTreeMap<String, Box<Maker>>,
}

type Maker = dyn Fn(Kind, &mut Params) -> Kind + Send + Sync;

impl Default for Catalogue {
    fn default() -> Self {
        let (chance, step) = (Lucky::default().chance(), Rich::default().step());
        let amount = Armoured::default().amount();
        Self { makers: BTreeMap::new() }
            .with(move |params| Armoured::new(params.whole("amount", amount, 1..=LIMIT)))
            .with(|_| Explosive)
            .with(|_| Guardian)
            .with(move |params| Lucky::new(params.number("chance", chance, 0.0..=1.0)))
            .with(move |params| Rich::new(params.whole("step", step, POINTS)))
            .with(|_| Scaredy)
    }
}

impl Catalogue {
    /// Adds the behaviour that `make` returns under its [`NAME`](Behaviour::NAME), in place of any
    /// other of that name. One without parameters is `.with(|_| Sleepy)`.
    #[must_use]
    pub fn with<B: Behaviour>(
        mut self,
        make: impl Fn(&mut Params) -> B + Send + Sync + 'static,
    ) -> Self {
        let maker = move |kind: Kind, params: &mut Params| kind.with(make(params));
        self.makers.insert(normal(B::NAME), Box::new(maker));
        self
    }

    /// Whether `word` is the name of a behaviour, or of a parameter of one.
    pub(super) fn has_word(&self, word: &str) -> bool {
        self.makers.iter().any(|(name, maker)| {
            let mut params = Params { given: BTreeMap::new(), used: Map::new(), problem: None };
            maker(Kind::simple(), &mut params);
            name == word || params.used.contains_key(word)
        })
    }

    /// Gives `kind` the behaviour that `request` names by its key and sets by its entries.
    pub(super) fn equip(
        &self,
        kind: Kind,
        request: &Node,
        settings: &mut BehaviourSettings,
    ) -> Result<Kind, Problem> {
        if request.scalar().is_some() {
            let key = text::quoted(&request.key);
            return Err(
                request.problem(format!("{key} can't have a plain value: {BEHAVIOUR_FORM}"))
            );
        }
        let alike = || self.makers.iter().find(|(name, _)| text::is_same_word(name, &request.key));
        let Some((name, maker)) = self.makers.get_key_value(&normal(&request.key)).or_else(alike)
        else {
            let known = self.makers.keys().map(String::as_str);
            return Err(request.problem(text::unknown("behaviour", &request.key, known)));
        };
        let given = request.entries(normal)?.into_iter();
        let given = given.map(|(name, node)| (name, node.clone())).collect();
        let mut params = Params { given, used: Map::new(), problem: None };
        let kind = maker(kind, &mut params);
        if settings.insert(name.clone(), params.finish()?).is_some() {
            let name = text::quoted(&request.key);
            return Err(request.problem(format!("{name} is listed twice: keep one")));
        }
        Ok(kind)
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.makers.keys()).finish()
    }
}

/// What a game file sets for one behaviour, as in `{ lucky = { chance = 0.25 } }`.
///
/// Asking can't fail. If a value is unfit, or the file has one that nobody asked for, the file is
/// refused afterwards, with its line. Recordings store every value, the defaults too.
#[derive(Debug)]
pub struct Params {
    given: BTreeMap<String, Node>,
    used: Map<String, Value>,
    problem: Option<Problem>,
}

impl Params {
    /// The whole number under `name`, or `default` if the file leaves it out.
    pub fn whole<T>(&mut self, name: &str, default: T, range: RangeInclusive<T>) -> T
    where
        T: Copy + PartialOrd + fmt::Display + TryFrom<i64> + TryInto<i64>,
    {
        let number = self.read(name, |node| node.whole(range)).unwrap_or(default);
        self.used.insert(normal(name), number.try_into().unwrap_or(i64::MAX).into());
        number
    }

    /// The number under `name`, or `default` if the file leaves it out.
    pub fn number(&mut self, name: &str, default: f64, range: RangeInclusive<f64>) -> f64 {
        let number = self.read(name, |node| node.number(range)).unwrap_or(default);
        self.used.insert(normal(name), number.into());
        number
    }

    /// Which of `options` is under `name`, or `default` if the file leaves it out.
    pub fn choice<'a>(&mut self, name: &str, default: &'a str, options: &[&'a str]) -> &'a str {
        let option = self.read(name, |node| node.choice("option", options)).unwrap_or(default);
        self.used.insert(normal(name), option.into());
        option
    }

    fn read<T>(&mut self, name: &str, read: impl FnOnce(&Node) -> Result<T, Problem>) -> Option<T> {
        let value = read(self.given.get(&normal(name))?);
        value.map_err(|problem| self.problem = Some(problem)).ok()
    }

    fn finish(self) -> Result<Map<String, Value>, Problem> {
        if let Some((_, stray)) = self.given.iter().find(|(name, _)| !self.used.contains_key(*name))
        {
            let known = self.used.keys().map(String::as_str);
            return Err(stray.problem(text::unknown("parameter", &stray.key, known)));
        }
        self.problem.map_or(Ok(self.used), Err)
    }
}
