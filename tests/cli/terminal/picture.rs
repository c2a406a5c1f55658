//! The picture in the README is the real screen. To draw it again:
//! `UPDATE_PICTURE=1 cargo test --test cli picture`

use std::fmt::Write;

use crate::home::*;

const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;
const PAPER: &str = "#16161c";

#[test]
fn the_picture_is_up_to_date() {
    let home = Home::new();
    let run = std::fs::read_to_string(in_repository("tests/fixtures/format-3/shop.jsonl")).unwrap();
    home.write("run.jsonl", &run);
    let mut pty = home.open("resume run.jsonl");
    pty.expect("Ring makes");
    pty.press("0", "Its rule reaches");

    let (path, picture) = (in_repository("docs/screen.svg"), svg(pty.parser.screen()));
    if std::env::var_os("UPDATE_PICTURE").is_some() {
        std::fs::write(&path, &picture).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == picture, "the screen has changed");
}

fn svg(screen: &vt100::Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = ((columns + 2) * CELL_WIDTH, (rows + 1) * CELL_HEIGHT);
    let (mut shapes, mut letters) = (String::new(), String::new());
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).unwrap();
        let (x, y) = ((column + 1) * CELL_WIDTH, row * CELL_HEIGHT + CELL_HEIGHT / 2);
        let (ink, symbol) = (colour(cell.fgcolor()), cell.contents().trim());
        let mut draw = |path: &str, paint: String| {
            writeln!(shapes, r#"<path d="M{x} {y}{path}" {paint}/>"#).unwrap()
        };
        // Fonts leave gaps between blocks and lines, so those are drawn as shapes.
        if cell.inverse() {
            draw("h10v20h-10z", format!(r#"fill="{ink}" shape-rendering="crispEdges""#));
        }
        if let Some((path, opacity)) = block(symbol) {
            draw(path, format!(r#"fill="{ink}" opacity="{opacity}" shape-rendering="crispEdges""#));
        } else if let Some(path) = stroke(symbol) {
            draw(path, format!(r#"fill="none" stroke="{ink}""#));
        } else if !symbol.is_empty() {
            let fill = if cell.inverse() { PAPER } else { &ink };
            let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
            let symbol = symbol.replace('&', "&amp;").replace('<', "&lt;");
            let (x, y) = (x + CELL_WIDTH / 2, y + 15);
            writeln!(letters, r#"<text x="{x}" y="{y}" fill="{fill}"{weight}>{symbol}</text>"#)
                .unwrap();
        }
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
{shapes}<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16" text-anchor="middle">
{letters}</g>
</svg>
"#
    )
}

fn block(symbol: &str) -> Option<(&'static str, f32)> {
    match symbol {
        "█" => Some(("h10v20h-10z", 1.0)),
        "░" => Some(("h10v20h-10z", 0.3)),
        "━" => Some(("m0 9h10v3h-10z", 1.0)),
        "┃" => Some(("m4 0h3v20h-3z", 1.0)),
        "┏" => Some(("m4 9h6v3h-3v8h-3z", 1.0)),
        "┓" => Some(("m0 9h7v11h-3v-8h-4z", 1.0)),
        "┗" => Some(("m4 0h3v9h3v3h-6z", 1.0)),
        "┛" => Some(("m4 0h3v12h-7v-3h4z", 1.0)),
        "▄" => Some(("m0 10h10v10h-10z", 1.0)),
        _ => None,
    }
}

fn stroke(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "─" => "m0 10h10",
        "│" => "m5 0v20",
        "╭" => "m10 10q-5 0 -5 10",
        "╮" => "m0 10q5 0 5 10",
        "╰" => "m5 0q0 10 5 10",
        "╯" => "m5 0q0 10 -5 10",
        _ => return None,
    })
}

fn colour(colour: vt100::Color) -> String {
    let [red, green, blue] = match colour {
        vt100::Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        vt100::Color::Idx(cube @ 16..) => [36, 6, 1]
            .map(|place| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / place % 6)]),
        _ => [224; 3],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
