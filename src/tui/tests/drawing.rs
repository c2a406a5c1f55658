//! How the screens look, at every size.

use super::*;
use crate::tui::stack::is_too_small;

/// As wide, as many and as much as a game file allows.
const EXTREME: &str = "
    name = 'もぐらもぐらもぐらもぐらもぐらもぐらもぐ'
    medals = [1000000, 999999, 999998]
    end = { knockouts = 1000000, turns = 5 }
    moles = { sixteen-letters- = 5, bomb = 1 }
    [kinds.sixteen-letters-]
    hit_points = 1000000
    active_turns = 1000000
    points = -1000000
    face = '(・ω・)'
    hat = '1234567'
    behaviours = ['explosive', 'lucky', 'rich', 'scaredy']
    abilities = [{ when = 'attacked', do = 'score', amount = -1000000, chance = 0.3 }]
";

/// The same for a run, but for its goals.
const EXTREME_RUN: &str = "
    end.turns = 1
    pop_ups = { least = 99, most = 99 }
    moles = { simple = 90, keg = 1, miner = 1, ox = 1, bell = 1, ice = 1, lucky = 1, rich = 1, mime = 1, joker = 1, vault = 1 }
    kinds.sixteen-letters- = { like = 'ticker', face = '(・ω・)', hat = '1234567' }
    [run]
    offers = ['sixteen-letters-']
    bosses = ['bouncer']
";

fn in_all_forms(mut set_up: impl FnMut(Theme) -> Player) -> String {
    let forms = [UNICODE, ASCII].map(|theme| {
        let mut player = set_up(theme);
        [(80, 24), (120, 40), (40, 14)]
            .map(|(width, height)| format!("== {width}x{height}\n{}", player.draw(width, height).0))
            .concat()
    });
    forms.concat()
}

#[test]
fn snapshots() {
    let after = |source, keys: &'static str, then: &'static str| {
        in_all_forms(|theme| {
            let mut player = Player::playing_in(theme, source, 12);
            player.press(keys).wait().press(then).wait();
            player
        })
    };
    let whole_game = "012345012345012345012345";
    insta::assert_snapshot!("game", after("powder-keg", "0123 ←←", ""));
    insta::assert_snapshot!("help", after("phase2", "?", ""));
    insta::assert_snapshot!("result", after("harvest", whole_game, ""));
    insta::assert_snapshot!("replay", after("harvest", whole_game, "m"));
}

#[test]
fn snapshots_that_need_no_coach() {
    let picker = |theme| {
        let mut player = Player::new(theme, |_| Start::FrontDoor);
        player.stack.context.today = jiff::civil::date(2026, 12, 25);
        player.press("⇲↑⏎").wait();
        player
    };
    insta::assert_snapshot!("picker", in_all_forms(picker));

    let fair = |keys: &'static str| {
        in_all_forms(|theme| {
            let mut player = Player::playing_in(theme, runs::SMALL_RUN, 1);
            player.clear_round().press(keys).wait_but_not_for_the_review();
            player
        })
    };
    let shop = |theme| {
        let mut player = Player::playing_in(theme, shop::SHOP_RUN, 1);
        player.clear_round().press("0");
        player
    };
    insta::assert_snapshot!("shop", in_all_forms(shop));
    insta::assert_snapshot!("run", ["", "b", "n⏎ ⏎⏎"].map(fair).concat());

    let ring = |holes: usize| {
        Player::playing(&format!("moles = {{ simple = {0}, lucky = {0} }}", holes / 2), 12)
            .press("  ")
            .text()
    };
    insta::assert_snapshot!("rings", [2, 10, 12, 20, 1_000].map(ring).concat());
}

#[test]
fn every_screen_draws_at_every_size_and_keeps_its_essentials() {
    let many: String =
        (0..60).map(|n| format!("moles.k{n} = 1\nkinds.k{n}.points = {n}\n")).collect();
    let mut screens = Vec::new();
    for (source, theme) in ["heist", EXTREME, "moles.rich = 2", "moles.lucky = 200", &many]
        .into_iter()
        .zip([UNICODE, ASCII].into_iter().cycle())
    {
        for (keys, essential) in [
            ("   →", "Turn 4"),
            ("?", "How to play"),
            (&" ".repeat(20), "Turn "),
            (&(" ".repeat(20) + "f"), "Turn "),
            (&(" ".repeat(20) + "m"), "Turn 1"),
        ] {
            let mut player = Player::playing_in(theme, source, 12);
            player.press(keys).watch();
            screens.push((player, theme, essential));
        }
    }
    for (keys, essential) in [
        ("", "County Fair"),
        ("⏎", "►"),
        ("⏎⇲→→", "►"),
        ("⇲⏎", "Record"),
        ("⇲↑⏎⇲", "Heist"),
        ("↓↓↓↓⏎⇲", "24 "),
        ("t", "Scores"),
        ("d", "►"),
        ("b⇲", "►"),
    ] {
        let mut player = Player::picking();
        player.wait().press(keys);
        screens.push((player, UNICODE, essential));
    }

    let long_run = format!("{EXTREME_RUN}goals = {:?}", [1; 100]);
    for (source, theme) in [(runs::SMALL_RUN, UNICODE), (shop::SHOP_RUN, ASCII), (&long_run, ASCII)]
    {
        for (keys, essential) in [("", "Goals"), ("a", "Back"), ("?", "How to"), ("n⏎ ⏎⏎", "Goals")]
        {
            let mut player = Player::playing_in(theme, source, 1);
            player.clear_round().press(keys).watch();
            screens.push((player, theme, essential));
        }
    }

    let widths = [1, 2, 29, 30, 31, 38, 45, 53, 56, 71, 72, 80, 90, 110, 141];
    let heights = [1, 9, 10, 11, 13, 18, 19, 20, 23, 24, 31, 32, 34, 45];
    let sizes = widths.into_iter().flat_map(|width| heights.map(|height| (width, height)));
    for (width, height) in sizes.chain([(200, 60), (500, 150), (500, 10), (30, 150)]) {
        for (player, theme, essential) in &mut screens {
            let (text, cursor) = player.draw(width, height);
            let area = Rect::new(0, 0, width, height);
            let has_essentials = match is_too_small(area) {
                true => text.starts_with('T'),
                false => text.contains(*essential) && text.contains("q quit"),
            };
            assert!(
                has_essentials && cursor.is_none_or(|at| area.contains(at)),
                "{width}x{height}\n{text}"
            );
            assert!(theme.unicode || text.is_ascii());
        }
    }
}

#[test]
fn an_effect_shows_its_word_and_sparks_until_it_is_over() {
    let mut player = Player::playing("start = [{ kind = 'rich', turns_left = 1 }, 'bomb']", 1);
    player.press("1");
    let screens = [(); 3].map(|()| {
        let text = player.text();
        player.stack.update(Action::Tick).unwrap();
        ["BOOM -5", "now +2", " $ "].map(|part| text.contains(part))
    });
    assert_eq!(screens, [[true, false, false], [false, true, true], [false; 3]]);
}

#[test]
fn a_puzzle_opens_with_its_task_in_sight_and_its_ring_inside_the_field() {
    for number in 1..=crate::files::built_in::puzzles().len() {
        let name = format!("puzzle-{number}");
        let game = crate::Game::load(&name, &crate::Catalogue::default()).unwrap();
        let text = Player::playing(&name, 0).draw(80, 24).0;
        assert!(text.contains(crate::view::words::task(&game).unwrap()), "{text}");
        let rule = text.lines().find(|line| line.contains("─ puzzle-")).unwrap();
        assert!(!rule.contains('·'), "{text}");
    }
}
