//! The pop-up plan is asked who comes up.

use bevy_ecs::{prelude::*, resource::IsResource};

use crate::model::{
    error::ModelError,
    observe::mole_info::{BehaviourTypes, MoleInfo},
    resources::{Dice, Turn},
    ring::Ring,
    rules::plan::MolePopupPlan,
    verb::{Queue, Verb},
};

#[derive(Resource)]
pub(in crate::model) struct Plan {
    plan: Box<dyn MolePopupPlan>,
    /// What was wrong with the latest answer, for the engine to report.
    pub fault: Option<ModelError>,
}

impl Plan {
    pub fn new(plan: impl MolePopupPlan) -> Self {
        let plan = Box::new(plan);
        Self { plan, fault: None }
    }
}

pub(super) fn choose(
    mut plan: ResMut<Plan>,
    mut dice: ResMut<Dice>,
    mut queue: ResMut<Queue>,
    ring: Res<Ring>,
    turn: Res<Turn>,
    types: Res<BehaviourTypes>,
    entities: Query<EntityRef, Without<IsResource>>,
) {
    let entity = |mole| entities.get(mole).expect("a mole is never despawned");
    let info = |&mole| MoleInfo { entity: entity(mole), types: &types };
    let moles: Vec<_> = ring.moles().iter().map(info).collect();
    let holes = (plan.plan).choose_moles_to_popup(&moles, turn.get(), dice.rng());

    let last = moles.len() - 1;
    if let Some(&hole) = holes.iter().find(|&&hole| hole > last) {
        plan.fault = Some(ModelError::PlanOutsideRing { hole, last });
        return;
    }
    for hole in holes {
        queue.push(Verb::PopUp, ring.moles()[hole]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ChaCha8Rng, Kind, testing::Scene};

    struct Always([usize; 2]);

    impl MolePopupPlan for Always {
        fn choose_moles_to_popup(
            &mut self,
            _: &[MoleInfo],
            _: u64,
            _: &mut ChaCha8Rng,
        ) -> Vec<usize> {
            self.0.to_vec()
        }
    }

    fn after_choosing(holes: [usize; 2]) -> Scene {
        let mut scene = Scene::new(vec![Kind::simple(); 3]);
        scene.world_mut().insert_resource(Plan::new(Always(holes)));
        scene.run_system(choose, []);
        scene
    }

    #[test]
    fn the_chosen_moles_are_queued_in_order() {
        let scene = after_choosing([2, 0]);
        assert_eq!(scene.queued(), [(Verb::PopUp, 2), (Verb::PopUp, 0)]);
        assert_eq!(scene.world().resource::<Plan>().fault, None);
    }

    #[test]
    fn one_hole_outside_the_ring_spoils_the_whole_answer() {
        let scene = after_choosing([0, 3]);
        let fault = ModelError::PlanOutsideRing { hole: 3, last: 2 };
        assert_eq!(scene.queued(), []);
        assert_eq!(scene.world().resource::<Plan>().fault, Some(fault));
    }
}
