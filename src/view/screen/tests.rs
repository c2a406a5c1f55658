//! Every screen, drawn without a terminal.

use std::sync::Arc;

use super::{theme::Depth, *};
use crate::{
    WhacAMoleModel,
    analysis::{Bot, Coach},
    ecs::Verb,
    game::{Board, Game, Move, Seed, built_in, for_test as game},
    testing::Scene,
    view::{Frame, Moment},
};

const UNICODE: Theme = Theme { unicode: true, depth: Depth::Indexed };
const ASCII: Theme = Theme { unicode: false, depth: Depth::NoColour };

/// As wide, as many and as much as a game file allows.
const EXTREME: &str = "
    name = 'もぐらもぐらもぐらもぐらもぐらもぐらもぐ'
    end.goal = 1000000
    moles = { sixteen-letters- = 5, bomb = 1 }
    [kinds.sixteen-letters-]
    hit_points = 1000000
    active_turns = 1000000
    points = -1000000
    face = '(・ω・)'
    hat = '1234567'
    behaviours = ['explosive', 'guardian', 'lucky', 'rich', 'scaredy']
";

/// The stage after the greedy bot has played `turns`, and its moves.
fn played(source: &str, turns: usize) -> (Stage, Vec<Move>) {
    let (definition, seed) = (game(source), Seed(12));
    let mut model = definition.start(seed.rng()).unwrap();
    let mut stage = Stage::new(&definition.name, seed, Board::of(&model));
    let mut show = |moment, model: &WhacAMoleModel| {
        let events = if moment == Moment::Over { Vec::new() } else { model.events() };
        stage.skip_effects();
        stage.show(Frame { moment, board: Board::of(model), events });
    };
    let mut moves = Vec::new();
    while !model.is_game_over() {
        model.start_turn().unwrap();
        show(Moment::Turn, &model);
        if moves.len() == turns {
            return (stage, moves);
        }
        let swing = Bot::Greedy.choose(&Board::of(&model), &mut seed.rng());
        if let Some(hole) = swing {
            model.process_hit(hole).unwrap();
        }
        show(Moment::Swing(swing), &model);
        model.finish_turn().unwrap();
        show(Moment::Settled, &model);
        moves.push(swing);
    }
    show(Moment::Over, &model);
    (stage, moves)
}

fn picker() -> PickerScreen {
    PickerScreen::new(built_in::GAMES.iter().map(|built_in| game(built_in.id)).collect(), 2)
}

fn text(screen: &dyn Screen, theme: Theme, width: u16, height: u16) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    render(screen, theme, &mut buffer);
    let row = |cells: &[ratatui::buffer::Cell]| {
        cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
    };
    buffer.content.chunks(width.into()).map(row).collect()
}

fn in_all_forms(screen: &dyn Screen) -> String {
    let forms = [(80, 24), (120, 40), (40, 14)].into_iter().flat_map(|(width, height)| {
        [UNICODE, ASCII]
            .map(|theme| format!("== {width}x{height}\n{}", text(screen, theme, width, height)))
    });
    forms.collect()
}

#[test]
fn snapshots() {
    let (midway, _) = played("phase2", 7);
    insta::assert_snapshot!("game", in_all_forms(&midway));
    insta::assert_snapshot!("help", in_all_forms(&HelpScreen::new(&midway)));
    insta::assert_snapshot!("picker", in_all_forms(&picker()));

    let (stage, moves) = played("harvest", 99);
    let review = Coach::new(Arc::new(Game::Defined(game("harvest")))).review(stage.seed, &moves);
    insta::assert_snapshot!(
        "result",
        in_all_forms(&ResultScreen { stage: &stage, review: Some(&review) })
    );

    let rings = [2, 10, 12, 20, 1_000].map(|holes| {
        let (stage, _) = played(&format!("moles = {{ simple = {0}, lucky = {0} }}", holes / 2), 2);
        text(&stage, UNICODE, 80, 24)
    });
    insta::assert_snapshot!("rings", rings.concat());
}

#[test]
fn every_screen_draws_at_every_size_and_keeps_its_essentials() {
    let many: String =
        (0..60).map(|n| format!("moles.k{n} = 1\nkinds.k{n}.points = {n}\n")).collect();
    let games = ["phase2", EXTREME, "moles.rich = 2", "moles.lucky = 200", &many];
    let stages = games.map(|source| played(source, 3).0);
    let (picker, over) = (picker(), played("phase3-3n1", 99).0);

    let widths = [1, 2, 29, 30, 31, 38, 45, 53, 56, 64, 71, 72, 80, 89, 90, 97, 110, 141];
    let heights = [1, 2, 9, 10, 11, 13, 16, 17, 19, 20, 22, 24, 28, 33, 34, 45];
    let sizes = widths.into_iter().flat_map(|width| heights.map(|height| (width, height)));
    for (index, (width, height)) in sizes.chain([(500, 150), (500, 10), (30, 150)]).enumerate() {
        let check = |screen: &dyn Screen, essential: &str| {
            let theme = [UNICODE, ASCII, UNICODE][index % 3];
            let text = text(screen, theme, width, height);
            assert!(theme.unicode || text.is_ascii());
            if is_too_small(Rect::new(0, 0, width, height)) {
                assert!(text.starts_with('T'));
            } else {
                assert!(
                    text.contains(essential) && text.contains("q quit"),
                    "{width}x{height}\n{text}"
                );
            }
        };
        for stage in &stages {
            check(stage, "Turn 4");
            check(&HelpScreen::new(stage), "How to play");
            check(&ResultScreen { stage, review: None }, "Turn 3");
        }
        check(&ResultScreen { stage: &over, review: None }, "Game over");
        check(&picker, "Harvest");
    }
}

#[test]
fn the_help_of_every_built_in_game_fits_without_scrolling() {
    for game in &built_in::GAMES {
        let help = text(&HelpScreen::new(&played(game.id, 0).0), UNICODE, 80, 24);
        assert!(help.contains("a new game") && !help.contains("↑↓ more"), "{help}");
    }
}

#[test]
fn an_effect_shows_its_word_and_sparks_until_it_is_over() {
    let (mut stage, _) = played("phase2", 0);
    let mut scene = Scene::new([crate::Kind::rich(), crate::Kind::bomb()]).up([0, 1]);
    for (moment, events) in
        [(Moment::Swing(Some(1)), scene.hit(1)), (Moment::Settled, scene.run(Verb::Hide, [0]))]
    {
        stage.show(Frame { moment, board: stage.board.clone(), events });
    }
    let screens = [(); 3].map(|()| {
        let screen = text(&stage, UNICODE, 80, 24);
        stage.next_effect();
        ["BOOM -5", "now +2", " $ "].map(|part| screen.contains(part))
    });
    assert_eq!(screens, [[true, false, false], [false, true, true], [false; 3]]);
}

#[test]
fn the_note_tells_what_the_aimed_mole_and_its_neighbours_would_do() {
    let source = "moles.odd = 3\nkinds.odd.behaviours = ['guardian', 'scaredy']";
    let (mut stage, _) = played(source, 0);
    let mole = stage.board.up().next().unwrap().1.clone();
    (stage.board.holes, stage.aim) = (vec![Some(mole.clone()), None, Some(mole)], Some(0));
    let expected = [
        "Hole 0: Odd +1",
        "Odd at 2 blocks the hit",
        "blocks hits on its neighbours",
        "a knockout scares 2",
    ];
    assert_eq!(stage.note(), expected);
}
