//! The solver's vigil, as steps for a player with a mouse.

use glam::Vec3;
use sightline_core::{Action, Input};
use sightline_kit::Step;

use super::Case;
use super::desk::{Layout, WORKING_ZOOM};
use super::verdict::Role;
use crate::street::{State, Street};

/// Seconds for something to be picked up, raised or lowered.
const SETTLE: Step = Step::Wait(0.45);
const CLICK: Step = Step::Press(Action::Grab);
/// Metres from the board at which to stand.
const AT_THE_BOARD: f32 = 1.3;

impl Case {
    pub(crate) fn walkthrough(&self, street: &Street, state: &State) -> Vec<Step> {
        let lying = street.player.drawn_at(&state.player, self.desk.camera, (1.0, &Input::default()));
        let (clock, camera) = (state.clock, lying.unwrap_or_default().position);
        let Self { solution, standards, desk, .. } = self;
        let (layout, until) = (Layout::new(desk, None), |minutes| Step::Until(clock.at(minutes).seconds() as f32));
        let mut steps = vec![Step::Walk(standards.vantage)];
        if self.file.lamp_on {
            steps.extend([Step::Face(desk.places.switch), CLICK]);
        }
        steps.extend([Step::Face(camera), CLICK, SETTLE, Step::Hold(Action::Use, true), SETTLE]);
        steps.extend(std::iter::repeat_n(Step::Press(Action::Zoom), WORKING_ZOOM));
        steps.extend([Step::Hold(Action::Use, false), Step::Face(standards.middle)]);

        for look in solution.looks.iter().filter(|look| look.at < solution.at) {
            let aim = Step::Face(look.glimpse.chest());
            steps.extend([until(look.at), aim.clone(), Step::Hold(Action::Use, true), SETTLE, aim, SETTLE]);
            if look.would_do && solution.answer.contains(&look.person) {
                steps.extend([
                    CLICK,
                    Step::Hold(Action::Use, false),
                    SETTLE,
                    Step::Face(desk.places.fax.position),
                    CLICK,
                ]);
            }
            steps.extend([Step::Hold(Action::Use, false), Step::Face(standards.middle)]);
        }

        steps.extend([
            until(solution.at),
            Step::Face(camera),
            CLICK,
            SETTLE,
            Step::Walk(layout.board.point(Vec3::Z * AT_THE_BOARD)),
        ]);
        for (&person, role) in solution.answer.iter().zip([Role::Spy, Role::Accomplice]) {
            steps.push(Step::Face(layout.card(person).position));
            steps.extend(std::iter::repeat_n(CLICK, role as usize));
        }
        steps.extend([Step::Face(layout.slot(0).position), CLICK, SETTLE, Step::Face(desk.places.fax.position), CLICK]);
        steps
    }
}
