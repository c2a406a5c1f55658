//! The learner against the exact optimum, and on games that it could not have been tuned for.

use approx::assert_abs_diff_eq;

use crate::{
    Game, RngExt,
    coach::{Coach, Greedy, Report, Simulation, Strong, suggest_medals},
    files::{built_in, for_test},
    game::{Seed, turn},
};

fn strong(game: &Game, games: u64) -> Report {
    Simulation::new(game).games(games).seed(1).run(&Strong::learn(game).unwrap()).unwrap()
}

/// The means of perfect play: points, or turns in the races.
const OPTIMA: [(&str, f64); 7] = [
    ("phase1", 18.12),
    ("phase2", 21.9157),
    ("phase3-goal", 14.8237),
    ("phase3-3n1", 24.2953),
    ("harvest", 34.3266),
    ("powder-keg", 35.5678),
    ("royal-guard", 29.9514),
];

/// These share a test because learning takes most of its time.
#[test]
fn in_each_built_in_game_it_is_near_the_optimum_and_the_medals_fit() {
    for built_in::BuiltIn { id, .. } in built_in::games() {
        let game = Game::from(for_test(&id));
        let (bot, simulation) =
            (Strong::learn(&game).unwrap(), Simulation::new(&game).games(3_000).seed(1));
        let [strong, greedy] = [simulation.run(&bot), simulation.run(&Greedy)].map(Result::unwrap);
        let is_race = game.turn_limit().is_none();
        if let Some(&(_, optimum)) = OPTIMA.iter().find(|known| known.0 == id) {
            let share = if is_race {
                optimum / strong.mean_turns()
            } else {
                strong.mean_points() / optimum
            };
            assert!(share > 0.978, "{id}: {share}");
            assert_abs_diff_eq!(bot.par().par / optimum, 1.0, epsilon = 0.04);
        }

        let [bronze, silver, gold] =
            game.medals().unwrap().0.map(|figure| if is_race { -figure } else { figure });
        let shares = [
            greedy.share_reaching(bronze),
            strong.share_reaching(silver),
            strong.share_reaching(gold),
        ];
        let fits = [0.5..0.95, 0.35..0.7, 0.08..0.27]
            .iter()
            .zip(&shares)
            .all(|(range, share)| range.contains(share));
        assert!(fits && bronze < silver && silver < gold, "{id}: {shares:?}");

        let suggested = suggest_medals(&game, &greedy, &strong).unwrap().0;
        assert!(
            suggested
                .iter()
                .zip(game.medals().unwrap().0)
                .all(|(one, other)| (one - other).abs() <= 2),
            "{id}: {suggested:?}"
        );
    }
}

#[test]
fn it_copes_with_scores_from_one_to_millions() {
    let game = Game::from(for_test(
        "moles = { simple = 2, whale = 1, bomb = 1, lucky = 1, rich = 1 }
         kinds.whale = { points = 1000000, hit_points = 3, active_turns = 4 }
         kinds.rich.behaviours = [{ rich = { step = 100000 } }]
         kinds.bomb.points = -1000000",
    ));
    let optimum = Coach::new(&game).par().unwrap();
    assert!(optimum.exact && strong(&game, 4_000).mean_points() > 0.97 * optimum.par);
}

#[test]
fn it_breaks_a_shield_that_shows_nowhere_on_the_board() {
    let game = Game::from(for_test(
        "moles = { knight = 1, simple = 3 }
         kinds.knight = { points = 9, abilities = [{ when = 'attacked', do = 'block', times = 1 }] }",
    ));
    let knight = &strong(&game, 300).kinds["knight"];
    assert!(knight.knockouts * 10 > knight.pop_ups * 9, "{knight:?}");
}

#[test]
fn it_finds_plans_that_are_too_long_to_stumble_on() {
    let long_fight = "moles = { boss = 1, simple = 4 }
        end.turns = 30
        kinds.boss = { points = 100, hit_points = 12, active_turns = 12 }";
    let spare_and_then_fight = "moles = { hog = 1, simple = 1 }
        end.turns = 30
        kinds.hog = { points = 2, hit_points = 8, active_turns = 9, behaviours = [{ rich.step = 5 }] }";
    for source in [long_fight, spare_and_then_fight] {
        let game = Game::from(for_test(source));
        let optimum = Coach::new(&game).par().unwrap();
        assert!(
            optimum.exact && strong(&game, 1_000).mean_points() > 0.96 * optimum.par,
            "{source}"
        );
    }

    let long_wait = Game::from(for_test(
        "moles = { guest = 1, simple = 4 }
         end.turns = 30
         kinds.guest = { points = 3, active_turns = 8, abilities = [{ when = 'times_out', do = 'score', amount = 15 }] }",
    ));
    let guest = &strong(&long_wait, 300).kinds["guest"];
    assert!(guest.knockouts * 3 < guest.pop_ups, "{guest:?}");
}

#[test]
fn it_is_no_worse_than_greed_and_knows_its_par_where_learning_is_hard() {
    let gold = "kinds.gold = { points = 10, hit_points = 2, active_turns = 3 }";
    let nuke = "{ when = 'times_out', do = 'score', amount = -1000000 }";
    let sources = [
        // Waiting leaves a fuller board than any that it has learnt from.
        format!(
            "end.turns = 60\npop_ups = {{ least = 1, most = 3 }}\nmoles = {{ simple = 5, gold = 2 }}\n{gold}"
        ),
        // The first boards are empty, and the later ones crowded.
        format!("end.turns = 30\nmoles = {{ simple = 54, gold = 6 }}\n{gold}"),
        format!(
            "end.goal = 2500\nmoles = {{ simple = 4, gold = 1 }}\n{}",
            gold.replace("10", "100")
        ),
        // An experiment can cost far more than a game is worth.
        format!(
            "end.turns = 50\nmoles = {{ simple = 5, gold = 1 }}\n{}",
            gold.replace("3 }", &format!("6, abilities = [{nuke}] }}"))
        ),
    ];
    for source in sources {
        let game = Game::from(for_test(&source));
        let (bot, simulation) =
            (Strong::learn(&game).unwrap(), Simulation::new(&game).games(100).seed(1));
        let [strong, greedy] = [simulation.run(&bot), simulation.run(&Greedy)].map(Result::unwrap);
        let (own, lead) = match game.turn_limit() {
            Some(_) => (strong.mean_points(), strong.mean_points() / greedy.mean_points()),
            None => (strong.mean_turns(), greedy.mean_turns() / strong.mean_turns()),
        };
        let par = bot.par().par / own;
        assert!(lead > 0.99 && (0.9..1.1).contains(&par), "{source}: {lead}, {par}");
    }
}

#[test]
fn a_race_that_it_never_finishes_has_no_par() {
    let never_finished = |chance| {
        let duck = format!("{{ when = 'attacked', do = 'hide', chance = {chance} }}");
        let source = format!("moles.shy = 3\nend.goal = 5\nkinds.shy.abilities = [{duck}]");
        Coach::new(&for_test(&source).into()).par().unwrap().never_finished
    };
    assert_eq!([1.0, 0.5].map(never_finished), [true, false]);
}

#[test]
fn with_a_target_and_a_limit_it_takes_the_gamble_that_can_win() {
    // The sure 3 is worth more on average, and always loses.
    let game = Game::from(for_test(
        "start = ['sure', 'odd', '-']
         end = { goal = 7, turns = 2 }
         pop_ups.most = 0
         kinds.sure = { points = 3 }
         kinds.odd = { points = 7, behaviours = [{ lucky = { chance = 0.8 } }] }",
    ));
    assert_abs_diff_eq!(strong(&game, 4_000).win_rate(), 1.0 - 0.8 * 0.8, epsilon = 0.03);
}

/// Luck is what is left over, so this fails if par or the costs are off.
#[test]
fn mean_luck_is_near_nothing_in_every_unit() {
    let moles = "moles = { simple = 2, lucky = 1, rich = 1, bomb = 1 }\n";
    let cases = [
        ("end.turns = 8", 0.2),
        ("end.turns = 8\npop_ups.most = 2", 0.3),
        ("end.goal = 6", 0.4),
        ("end = { goal = 6, turns = 8 }", 0.06),
    ];
    for (rules, tolerance) in cases {
        let game = Game::from(for_test(&format!("{moles}{rules}")));
        let (coach, mut rng) = (Coach::new(&game), Seed(0).rng());
        let (mut luck, mut mistakes) = (0.0, 0.0);
        for seed in (0..1_500).map(Seed) {
            let (mut model, mut moves) = (game.start(seed.rng()).unwrap(), Vec::new());
            while !model.is_game_over() {
                // A careless player, who takes the first mole worth anything, or now and then waits.
                let choose = |model: &crate::WhacAMoleModel| {
                    let first =
                        model.board().up().find(|(_, mole)| mole.points > 0).map(|(hole, _)| hole);
                    Ok(first.filter(|_| rng.random_bool(0.7)))
                };
                moves.push(turn::play(&mut model, choose, turn::unwatched).unwrap());
            }
            let review = coach.review(seed, &moves, &|| true).unwrap();
            (luck, mistakes) = (luck + review.luck / 1_500.0, mistakes + review.mistakes / 1_500.0);
        }
        assert!(
            luck.abs() < tolerance && mistakes > 3.0 * tolerance,
            "{rules}: {luck}, {mistakes}"
        );
    }
}

#[test]
fn with_too_little_practice_it_takes_what_one_move_can_give() {
    let moles = "moles = { simple = 400, bomb = 150, lucky = 150, rich = 150, scaredy = 150 }";
    let report = strong(&for_test(moles).into(), 1);
    assert!(report.mean_points() >= 20.0, "{}", report.mean_points());
}
