//! The manual's game files and links. Its Rust runs as doc tests.

use std::{fs, path::PathBuf};

use crate::home::*;

/// The path and the text of the README and of each page of the manual.
fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(in_repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let with_text = |path| (PathBuf::clone(&path), fs::read_to_string(path).unwrap());
    pages.chain([in_repository("README.md")]).map(with_text).collect()
}

#[test]
fn every_game_file_in_the_manual_is_valid() {
    let home = Home::new();
    let of_designers = ["README.md", "designing.md", "game-files.md", "runs.md", "bench.md"];
    let pages =
        pages().into_iter().filter(|(path, _)| of_designers.iter().any(|it| path.ends_with(it)));
    let text = String::from_iter(pages.map(|(_, text)| text));
    let games =
        Vec::from_iter(text.split("```toml").skip(1).filter_map(|rest| rest.split("```").next()));
    assert!(games.len() >= 8);
    for game in games {
        home.write("my.toml", game);
        assert_eq!(home.json("play my.toml", "")[0]["type"], "start");
    }
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() {
    let anchor_of = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    let mut broken = Vec::new();
    for (page, text) in pages() {
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = |text: String| {
                text.lines().any(|line| line.starts_with('#') && anchor_of(line) == anchor)
            };
            if !target.exists()
                || !anchor.is_empty() && !has_heading(fs::read_to_string(target).unwrap())
            {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}
