//! The loop that plays a game in a headset. The runtime paces it, and nothing else may make it wait.

mod buttons;
mod governor;
mod mirror;

use std::time::{Duration, Instant};

use sightline_core::{Input, Pose};
use sightline_render::{Gpu, Tangents, Target, View};
use sightline_xr::{self as xr, Eye, Graphics, Phase, Posture, Runtime};

use crate::screen::NEAR;
use crate::stage::Stage;
use crate::{HostError, Options, Program};
use buttons::Presses;
use governor::Governor;
use mirror::Mirror;

/// How often a headset that is not being worn is looked at.
const NAP: Duration = Duration::from_millis(50);
/// How long a runtime is given to wind the session down before the game quits without it.
const PATIENCE: Duration = Duration::from_secs(10);

/// A headset that is ready for a game.
pub struct Headset {
    session: xr::Headset,
    gpu: Gpu,
    /// The system's id of its speakers, if the runtime tells.
    speakers: Option<String>,
    opened: Instant,
}

impl Headset {
    /// Finds the headset and opens its graphics card. This opens no window, so flat play can follow a failure.
    ///
    /// A `seated` player is lifted to a standing height.
    pub fn open(seated: bool) -> Result<Self, HostError> {
        let opened = Instant::now();
        let runtime = Runtime::find()?;
        let posture = if seated { Posture::Seated } else { Posture::Standing };
        let choose = |features, limits| (Gpu::features(features), Gpu::limits(limits));
        let (session, Graphics { instance, adapter, device, queue }) = xr::Headset::open(&runtime, posture, choose)?;
        let ([width, height], card) = (runtime.eye_size, adapter.get_info());
        let card = format!("{} ({} {})", card.name, card.driver, card.driver_info);
        tracing::info!("{} on {}, drawing {width}x{height} for each eye with {card}", runtime.headset, runtime.name);
        Ok(Self { session, gpu: Gpu { instance, adapter, device, queue }, speakers: runtime.audio_device, opened })
    }

    /// Plays a game until the player or the runtime quits it. `mirror` shows the left eye's view in a window too.
    pub fn play(self, program: &mut dyn Program, options: &Options, mirror: bool) -> Result<(), HostError> {
        let mut play = Play {
            mirror: mirror.then(|| Mirror::open(options.adapter.clone())).flatten(),
            stage: Stage::new(program, &self.gpu, options, self.speakers.clone()),
            headset: self,
            presses: Presses::default(),
            governor: Governor::new(),
            targets: Vec::new(),
            paused: None,
            first_picture: None,
            pictures: 0,
        };
        let outcome = play.run(options.seconds);
        play.report();
        play.stage.health().and(outcome.map_err(HostError::from))
    }
}

/// Fields drop in order: the headset is given back before the mirror's thread is waited for.
struct Play<'g> {
    stage: Stage<'g>,
    /// One for each of the runtime's images that has come round so far.
    targets: Vec<(wgpu::Texture, Target)>,
    headset: Headset,
    mirror: Option<Mirror>,
    presses: Presses,
    governor: Governor,
    paused: Option<bool>,
    first_picture: Option<Instant>,
    pictures: u32,
}

impl Play<'_> {
    fn run(&mut self, limit: Option<f64>) -> Result<(), xr::Error> {
        let mut leaving: Option<Instant> = None;
        while leaving.is_none_or(|since| since.elapsed() < PATIENCE) && self.stage.health().is_ok() {
            let phase = self.headset.session.poll()?;
            self.set_paused(phase != Phase::Focused);
            match phase {
                Phase::Over => break,
                Phase::Asleep => std::thread::sleep(NAP),
                Phase::Unfocused | Phase::Focused => self.frame(phase == Phase::Focused)?,
            }
            let time_is_up = self.seconds_shown().zip(limit).is_some_and(|(seconds, limit)| seconds >= limit);
            let quit = self.stage.program.is_finished() || self.mirror.as_ref().is_some_and(Mirror::is_closed);
            if leaving.is_none() && (time_is_up || quit) {
                self.headset.session.leave()?;
                leaving = Some(Instant::now());
            }
        }
        Ok(())
    }

    fn set_paused(&mut self, paused: bool) {
        if self.paused.replace(paused) != Some(paused) {
            tracing::info!(
                "{}",
                if paused { "paused until the headset is on and showing the game" } else { "playing" }
            );
            self.stage.hush(paused);
        }
    }

    /// A paused game is still drawn from wherever the head goes, as a frozen picture would sicken.
    fn frame(&mut self, playing: bool) -> Result<(), xr::Error> {
        let session = &mut self.headset.session;
        let beat = session.begin()?;
        if playing {
            self.presses.note(beat.input);
            let input = || Input::Headset(self.presses.add_to(beat.input));
            self.stage.advance(beat.elapsed.as_secs_f32(), input).iter().for_each(|pulse| session.buzz(pulse));
        }
        let chosen = self.stage.program.preferences().quality.scale();
        let timer = self.governor.beat(beat.elapsed, beat.period).filter(|_| chosen.is_none());
        let mut eye_width = 0;
        let shown = session.end(beat, |sight| {
            self.stage.present(&Input::Headset(sight.input));
            let (Stage { renderer, frame, .. }, target) = (&mut self.stage, target_of(&mut self.targets, sight.image));
            renderer.scale = chosen.unwrap_or_else(|| self.governor.scale(target.size()));
            let views = sight.eyes.map(|eye| view(frame.camera.world_from_stage, eye));
            match timer {
                Some(timer) => renderer.draw_timed(frame, &views, target, timer),
                None => _ = renderer.draw(frame, &views, target),
            }
            eye_width = sight.image.width();
        })?;
        if shown {
            self.count_picture();
            if let Some(mirror) = &mut self.mirror {
                mirror.feed(&self.headset.gpu, &mut self.stage.renderer, eye_width);
            }
        }
        Ok(())
    }

    fn count_picture(&mut self) {
        self.pictures += 1;
        if self.first_picture.is_none() {
            // Drivers compile shaders when they are first used, and that time is the start's and not the game's.
            self.headset.gpu.finish();
            self.first_picture = Some(Instant::now());
            let seconds = self.headset.opened.elapsed().as_secs_f32();
            tracing::info!("the first picture is in the headset, after {seconds:.1} s");
        }
    }

    fn seconds_shown(&self) -> Option<f64> {
        self.first_picture.map(|first| first.elapsed().as_secs_f64())
    }

    fn report(&self) {
        if let Some(seconds) = self.seconds_shown() {
            tracing::info!("drew {} frames, {:.1} a second", self.pictures, f64::from(self.pictures) / seconds);
        }
    }
}

/// The game places the stage, and tracking places the eye on it. The field of view is always the runtime's.
fn view(world_from_stage: Pose, eye: Eye) -> View {
    let [left, right, bottom, top] = eye.tangents;
    View { pose: world_from_stage * eye.pose, tangents: Tangents { left, right, bottom, top }, near: NEAR }
}

fn target_of<'t>(targets: &'t mut Vec<(wgpu::Texture, Target)>, image: &wgpu::Texture) -> &'t Target {
    let index = targets.iter().position(|(known, _)| known == image).unwrap_or_else(|| {
        targets.push((image.clone(), Target::new(image, image.format())));
        targets.len() - 1
    });
    &targets[index].1
}
