//! Random rosters and moves: against the reference model, and for what must always hold.

use proptest::{collection::vec, option, prelude::*, sample::Index};
use whacamole::{abilities::*, behaviours::*, events::KnockedOut, *};

use crate::{reference::Reference, rosters::rng, seeded};

#[derive(Clone, Debug)]
struct Recipe {
    stats: (u32, u32, i64),
    lucky: Option<f64>,
    rich: Option<i64>,
    /// Scaredy, explosive and guardian.
    tricks: [bool; 3],
}

prop_compose! {
    fn recipe()(
        stats in (1..4u32, 1..6u32, -5..9i64),
        lucky in option::weighted(0.3, 0.0..=1.0),
        rich in option::weighted(0.3, -2..4i64),
        tricks in [0.3, 0.5, 0.1].map(proptest::bool::weighted),
    ) -> Recipe {
        Recipe { stats, lucky, rich, tricks }
    }
}

impl Recipe {
    fn kind(&self, blasts: fn(Kind) -> Kind) -> Kind {
        let (hit_points, turns, points) = self.stats;
        let kind = Kind::new("mole").with_points(points);
        let kind = kind.with_hit_points(hit_points).with_active_turns(turns);
        (0..5).fold(kind, |kind, step| match (step, self.lucky, self.rich) {
            (0, ..) if self.tricks[0] => kind.with(Scaredy),
            (1, ..) if self.tricks[1] => blasts(kind),
            (2, ..) if self.tricks[2] => kind.with(Guardian),
            (3, Some(chance), _) => kind.with(Lucky::new(chance)),
            (4, _, Some(step)) => kind.with(Rich::new(step)),
            _ => kind,
        })
    }
}

fn explosive(kind: Kind) -> Kind {
    kind.with(Explosive)
}

fn hits_neighbours(kind: Kind) -> Kind {
    let hit = Ability::new(Trigger::KnockedOut, Effect::Hit(Damage(1)));
    kind.with_ability(hit.to(Target::Neighbours))
}

#[derive(Clone, Debug)]
struct Case {
    recipes: Vec<Recipe>,
    seed: u64,
    damage: u32,
    moves: Vec<Option<Index>>,
}

prop_compose! {
    fn case()(
        recipes in vec(recipe(), 1..12),
        seed in any::<u64>(),
        damage in 1..4u32,
        moves in vec(option::weighted(0.85, any::<Index>()), 1..60),
    ) -> Case {
        Case { recipes, seed, damage, moves }
    }
}

enum Step {
    Start,
    Hit(usize),
    Finish,
}

impl Case {
    fn kinds(&self, blasts: fn(Kind) -> Kind) -> Vec<Kind> {
        self.recipes.iter().map(|r| r.kind(blasts)).collect()
    }

    /// Plays the case, and calls `watch` after every call on the model.
    fn play(&self, kinds: Vec<Kind>, mut watch: impl FnMut(Step, &WhacAMoleModel)) {
        let (holes, damage, end) = (kinds.len(), Damage(self.damage), GoalPoints(i64::MAX));
        let model = WhacAMoleModel::new(kinds, rng(self.seed), damage, SimpleMolePopupPlan, end);
        let mut model = model.unwrap();
        for swing in &self.moves {
            model.start_turn().unwrap();
            watch(Step::Start, &model);
            if let Some(hole) = swing.map(|index| index.index(holes)) {
                model.process_hit(hole).unwrap();
                watch(Step::Hit(hole), &model);
            }
            model.finish_turn().unwrap();
            watch(Step::Finish, &model);
        }
    }
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn the_ecs_and_the_reference_play_the_same_game(case in case()) {
        let mut plain = Reference::new(&case.kinds(explosive), rng(case.seed), case.damage);
        case.play(case.kinds(explosive), |step, model| {
            match step {
                Step::Start => plain.start_turn(),
                Step::Hit(hole) => plain.process_hit(hole),
                Step::Finish => plain.finish_turn(),
            }
            for (real, plain) in model.moles_info().iter().zip(&plain.moles) {
                assert_eq!(
                    (real.state(), real.hit_points(), real.turns_left(), real.points()),
                    (plain.state, plain.hit_points, plain.turns_left, plain.points),
                );
                assert_eq!(real.knockouts(), plain.knockouts);
            }
            assert_eq!((model.total_points(), model.current_turn()), (plain.points, plain.turn));
            assert_eq!(model.rng(), &plain.rng);
        });
    }

    #[test]
    fn events_account_for_the_score_and_moles_stay_in_bounds(case in case()) {
        let (mut points, mut knockouts) = (0, 0);
        case.play(case.kinds(explosive), |step, model| {
            for scored in model.events().iter().filter_map(|event| event.get::<KnockedOut>()) {
                points += scored.points;
                knockouts += 1;
            }
            let moles = model.moles_info();
            assert_eq!(model.total_points(), points);
            assert_eq!(moles.iter().map(MoleInfo::knockouts).sum::<u64>(), knockouts);
            for mole in moles.iter().filter(|mole| mole.state() != MoleState::Inactive) {
                assert!(mole.hit_points() <= mole.base_hit_points());
                assert!((1..=mole.base_active_turns()).contains(&mole.turns_left()));
                if !matches!(step, Step::Hit(_)) {
                    assert!(mole.state() == MoleState::Active && mole.hit_points() > 0);
                }
            }
        });
    }

    #[test]
    fn an_ability_that_hits_the_neighbours_plays_just_as_explosive_does(case in case()) {
        let case = Case { damage: 1, ..case };
        let [behaviour, ability] = [explosive, hits_neighbours].map(|blasts| {
            let mut seen = Vec::new();
            case.play(case.kinds(blasts), |_, model| {
                let mut events = model.events();
                events.retain(|event| !["exploded", "ability"].contains(&event.name()));
                seen.push((model.board(), events, model.rng().clone()));
            });
            seen
        });
        assert_eq!(behaviour, ability);
    }
}
