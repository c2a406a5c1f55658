//! A program that plays a run through the JSON view, and picks its options by name.

use serde_json::Value;

use crate::home::*;

/// A run with a shop, three rings and three levels. Waiting clears each of its rounds.
pub const MARKET: &str = include_str!("../fixtures/format-3/every-key.toml");

/// A home with `source` in `my.toml`.
pub fn home_with(source: &str) -> Home {
    let home = Home::new();
    home.write("my.toml", source);
    home
}

pub fn of_type<'a>(lines: &'a [Value], wanted: &str) -> Vec<&'a Value> {
    lines.iter().filter(|line| line["type"] == wanted).collect()
}

/// The `field` of each item of `list`.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

pub fn names(choice: &Value) -> Vec<&str> {
    choice["options"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

/// The input that `steps` come to in `play ARGS`. A step is an option's name, or else is typed as it is.
pub fn typed(home: &Home, args: &str, steps: &str) -> String {
    let mut input = String::new();
    for step in steps.split(' ') {
        if step.len() == 1 {
            input += step;
        } else {
            let choice = last(home.json(&format!("play {args}"), &input));
            input += &names(&choice).iter().position(|&name| name == step).expect(step).to_string();
        }
        input += "\n";
    }
    input
}

/// The line that awaits an answer after `steps` in `my.toml` with seed 1.
pub fn after(home: &Home, steps: &str) -> Value {
    last(home.json("play my.toml --seed 1", typed(home, "my.toml --seed 1", steps)))
}
