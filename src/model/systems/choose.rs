//! The pop-up plan is asked who comes up.

use bevy_ecs::{prelude::*, resource::IsResource};

use crate::model::{
    chance::Dice,
    error::ModelError,
    observe::mole_info::{BehaviourTypes, MoleInfo},
    resources::{ClosedHoles, ExtraPopUps, Turn},
    ring::Ring,
    rules::plan::MolePopupPlan,
};

#[derive(Resource)]
pub(in crate::model) struct ActivePlan(pub Box<dyn MolePopupPlan>);

/// The moles that are to pop up. It changes nothing but the plan and the generator.
pub(in crate::model) fn choose(
    mut plan: ResMut<ActivePlan>,
    mut dice: ResMut<Dice>,
    (extra, closed_holes): (Res<ExtraPopUps>, Res<ClosedHoles>),
    ring: Res<Ring>,
    turn: Res<Turn>,
    types: Res<BehaviourTypes>,
    entities: Query<EntityRef, Without<IsResource>>,
) -> Result<Vec<Entity>, ModelError> {
    let entity = |mole| entities.get(mole).expect("a mole is never despawned");
    let info = |(hole, &mole)| MoleInfo {
        entity: entity(mole),
        types: &types,
        turns_shut_in: closed_holes.turns(hole),
    };
    let moles: Vec<_> = ring.peek_moles().iter().enumerate().map(info).collect();
    let holes = plan.0.choose_with_extra(&moles, turn.get(), extra.0, &mut dice.rng);

    let last = moles.len() - 1;
    if let Some(&hole) = holes.iter().find(|&&hole| hole > last) {
        return Err(ModelError::PlanOutsideRing { hole, last });
    }
    let awake = holes.into_iter().filter(|&hole| moles[hole].sleep() == 0);
    Ok(awake.map(|hole| ring.peek_moles()[hole]).collect())
}

#[cfg(test)]
mod tests {
    use bevy_ecs::system::RunSystemOnce;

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

    fn chosen(holes: [usize; 2]) -> Result<Vec<usize>, ModelError> {
        let mut scene = Scene::new(vec![Kind::simple(); 3]);
        let world = scene.world_mut();
        world.insert_resource(ActivePlan(Box::new(Always(holes))));
        let moles: Result<Vec<_>, ModelError> = world.run_system_once(choose).unwrap();
        Ok(moles?.into_iter().map(|mole| world.resource::<Ring>().hole_of(mole)).collect())
    }

    #[test]
    fn the_chosen_moles_come_in_order() {
        assert_eq!(chosen([2, 0]), Ok(vec![2, 0]));
    }

    #[test]
    fn one_hole_outside_the_ring_spoils_the_whole_answer() {
        assert_eq!(chosen([0, 3]), Err(ModelError::PlanOutsideRing { hole: 3, last: 2 }));
    }
}
