//! Showing a recording's track: everyone is drawn where it says, doing what it says, and no rule runs.

use sightline_core::{Frame, TimeOfDay};
use sightline_kit::{Keys, Moment, Passer};

use crate::street::Street;

/// Degrees from the top of the view to its bottom.
const FOV: f32 = 72.0;

pub(crate) fn reenact(street: &Street, moment: &Moment, frame: &mut Frame) {
    let clock = street.daylight.clock();
    let time = TimeOfDay::from_minutes(clock.minutes() + f64::from(moment.seconds * clock.minutes_per_second()));
    let dark = street.daylight.is_dark(time);
    let people = moment.actors.iter().filter_map(|&(id, state, at, _)| {
        let asleep = street.residents.activities().iter().any(|activity| activity.asleep && activity.doing == state);
        street.residents.cast().iter().any(|resident| resident.id == id).then_some(Passer {
            feet: at,
            ahead: at,
            awake: !asleep,
            keys: Keys::ALL,
        })
    });
    street.scenery.present(&street.scenery.start(time, dark, &people.collect::<Vec<_>>()), 1.0, frame);
    street.daylight.present(time, frame);
    street.ambience.present(time, frame);
    for &(id, state, at, velocity) in &moment.actors {
        // What comes and goes is numbered, after its make or its species.
        let kind = id.rsplit_once('-').map_or(id, |(kind, _)| kind);
        frame.things.extend(street.residents.likeness(id, state, at, velocity, moment.seconds));
        frame.things.extend(street.traffic.likeness(kind, at, dark));
        frame.things.extend(street.birds.likeness(kind, at, velocity, moment.seconds));
    }
    (frame.camera.head, frame.camera.fov, frame.camera.world_from_stage) =
        (moment.head, FOV.to_radians(), street.player.stage());
}
