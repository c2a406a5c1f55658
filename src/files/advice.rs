//! The common slips in game files, and what to tell those who make them.

use crate::text;

pub const BEHAVIOUR_FORM: &str =
    r#"write a kind's behaviours like `behaviours = ["rich", { lucky = { chance = 0.3 } }]`"#;

/// Where `key` belongs, if it is a common slip to put it elsewhere.
pub fn on_key(key: &str) -> Option<String> {
    let advice = match key {
        "name" | "description" | "hammer_damage" | "damage" => {
            "the game's `name`, `description` and `hammer_damage` go above the first [table], \
             and a kind is named by its table, as in [kinds.ninja]"
        }
        "start" | "medals" | "seats" | "extends" => "it goes above the first [table]",
        "turns" | "goal" | "knockouts" | "three_n_plus_one" => {
            "the game's end goes under [end], and a kind's turns are its `active_turns`"
        }
        "goals" | "offers" | "bosses" | "carry_turns" | "shop" => "it goes under [run]",
        "least" | "most" => "it goes under [pop_ups]",
        "hp" | "health" => "a kind's table has `hit_points`",
        "count" => "counts go under [moles], like `ninja = 2`",
        _ => return on_table(key),
    };
    Some(advice.into())
}

/// Where `key` belongs, if it is the name of a top-level table. This slip is common, since TOML reads
/// `end.turns = 30` as a part of whichever table stands above that line.
pub fn on_table(key: &str) -> Option<String> {
    matches!(key, "end" | "pop_ups" | "moles" | "kinds" | "counters" | "perks" | "run")
        .then(|| format!("a line that starts with `{key}` goes above the first [table]"))
}

/// What word processors, keyboards and habit do to a line that then fails to parse.
pub fn on_line(line: &str) -> Option<&'static str> {
    // Text in straight quotes and comments is left out: only a backslash can be at fault there.
    let bare: String = line.split('"').step_by(2).collect();
    let bare = bare.split('#').next().unwrap_or_default();
    let is_unclosed = line.matches('"').count() % 2 == 1;
    let quotes = if is_unclosed { line } else { bare };
    Some(if quotes.contains(['“', '”', '„', '‘', '’', '«', '»']) {
        "this line has curly quotes: use straight ones (\")"
    } else if bare.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        "this line has a no-break space or another special one: use plain spaces"
    } else if bare.contains(text::is_unprintable) && !bare.contains('\t') {
        "this line has an invisible character: type it again, and save the file as UTF-8"
    } else if bare.contains(['−', '–', '—']) {
        "this line has a dash where a minus belongs: use a plain hyphen (-)"
    } else if let Some(advice) = bare.split('=').skip(1).find_map(on_value) {
        advice
    } else if line.starts_with("```") {
        "this line is a Markdown fence: remove it, and the one at the end"
    } else if line.contains('\\') && !bare.contains('\\') {
        "a backslash in double quotes starts an escape: put the text in single quotes (')"
    } else {
        return None;
    })
}

/// `text` follows an `=`. In an inline table it goes on past the value, up to the next key.
fn on_value(text: &str) -> Option<&'static str> {
    let mut parts = text.split(['}', ']']).next()?.split(',').map(str::trim);
    let (value, after_comma) = (parts.next()?, parts.next().unwrap_or_default());
    let is_number = |text: &str| text.parse::<i64>().is_ok();
    if ["True", "TRUE", "False", "FALSE"].contains(&value) {
        Some("true and false are written in lower case")
    } else if is_number(value) && is_number(after_comma) {
        Some("this number has a comma: write 0.5 or 1000")
    } else if value.starts_with('.')
        || value.starts_with(char::is_numeric) && value.contains(['/', '%'])
    {
        Some("write this number as a decimal with a digit before the point, like 0.3")
    } else {
        None
    }
}
