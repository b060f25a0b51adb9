//! The session: its events, and the round of waiting, sampling and submitting that makes a frame.

use std::time::Duration;

use openxr as xr;
use sightline_core::{HeadsetInput, Pulse};

use crate::error::{Doing, Error, if_timely};
use crate::lifecycle::{self, Duty, Phase};
use crate::runtime::STEREO;
use crate::swapchain::Swapchain;
use crate::tracker::{Sample, Tracker};
use crate::{Eye, Graphics, Posture, Runtime, tracking, vulkan};

/// A session on a headset. Dropping it waits for the graphics card and gives the headset back to the runtime.
pub struct Headset {
    swapchain: Swapchain,
    tracker: Tracker,
    waiter: xr::FrameWaiter,
    stream: xr::FrameStream<xr::Vulkan>,
    session: xr::Session<xr::Vulkan>,
    phase: Phase,
    last_shown: Option<xr::Time>,
}

/// A frame that has begun, and must be given to [`Headset::end`].
#[must_use]
pub struct Beat {
    /// From when the last frame is shown to when this one will be. Unlike the wall clock's, these steps are even.
    pub elapsed: Duration,
    /// From one frame to the next, if none is late. Some runtimes double it while they make up every other frame.
    pub period: Duration,
    /// The head and hands, as they will be when it is shown.
    pub input: HeadsetInput,
    state: xr::FrameState,
}

/// What a picture is drawn from, and into.
pub struct Sight<'a> {
    /// The head and hands, sampled again at the last moment.
    pub input: HeadsetInput,
    /// Left and right, on the stage.
    pub eyes: [Eye; 2],
    /// A colour attachment with a layer for each eye. Write linear colour to it, whatever its format.
    pub image: &'a wgpu::Texture,
}

impl Headset {
    /// Opens the headset's graphics card, with the features and limits that `choose` picks from those that it offers.
    ///
    /// The runtime goes on showing its own surroundings until the first [`poll`](Self::poll), so load before that.
    pub fn open(
        runtime: &Runtime,
        posture: Posture,
        choose: impl FnOnce(wgpu::Features, wgpu::Limits) -> (wgpu::Features, wgpu::Limits),
    ) -> Result<(Self, Graphics), Error> {
        let (graphics, binding) = vulkan::open(runtime, choose)?;
        // SAFETY: the handles are those of `graphics`, which the guard keeps alive until the session is destroyed.
        let created =
            unsafe { runtime.instance.create_session_with_guard(runtime.system, &binding, Box::new(graphics.clone())) };
        let (session, waiter, stream) = created.doing("start a session")?;
        let tracker = Tracker::new(&session, posture)?;
        let swapchain = Swapchain::new(&session, &graphics.device, runtime.eye_size)?;
        Ok((Self { swapchain, tracker, waiter, stream, session, phase: Phase::Asleep, last_shown: None }, graphics))
    }

    /// Deals with the runtime's events, and says what to do next. It never blocks.
    pub fn poll(&mut self) -> Result<Phase, Error> {
        let mut buffer = xr::EventDataBuffer::new();
        while let Some(event) = self.session.instance().poll_event(&mut buffer).doing("report its events")? {
            match event {
                xr::Event::SessionStateChanged(change) => self.enter(change.state())?,
                xr::Event::InstanceLossPending(_) => return Err(Error::Lost),
                xr::Event::ReferenceSpaceChangePending(change) => {
                    self.tracker.will_move(change.reference_space_type(), change.change_time().as_nanos());
                }
                xr::Event::InteractionProfileChanged(_) => {
                    if let Err(error) = self.tracker.controllers.log_profiles(&self.session) {
                        tracing::warn!("the runtime would not name the controllers: {error}");
                    }
                }
                _ => {}
            }
        }
        Ok(self.phase)
    }

    fn enter(&mut self, state: xr::SessionState) -> Result<(), Error> {
        tracing::info!("the session is {state:?}");
        let (phase, duty) = lifecycle::enter(self.phase, state)?;
        match duty {
            Some(Duty::Begin) => _ = self.session.begin(STEREO).doing("begin the session")?,
            Some(Duty::End) => _ = self.session.end().doing("end the session")?,
            None => {}
        }
        match phase {
            Phase::Focused => self.tracker.focused(&self.session),
            Phase::Asleep => self.last_shown = None,
            Phase::Unfocused | Phase::Over => {}
        }
        self.phase = phase;
        Ok(())
    }

    /// Waits until the runtime wants a frame, which is what paces the game. Call it while focused or unfocused.
    pub fn begin(&mut self) -> Result<Beat, Error> {
        let state = self.waiter.wait().doing("pace a frame")?;
        self.stream.begin().doing("begin a frame")?;
        self.tracker.controllers.sync(&self.session).doing("read the buttons")?;
        let shown = state.predicted_display_time;
        let elapsed = self.last_shown.replace(shown).map_or(Duration::ZERO, |last| tracking::between(last, shown));
        let period = Duration::from_nanos(state.predicted_display_period.as_nanos().unsigned_abs());
        Ok(Beat { elapsed, period, input: self.tracker.sample(&self.session, shown)?.input, state })
    }

    /// Ends a frame, and says whether it had a picture. `draw` must submit its work before it returns. It is not called
    /// while the game is hidden or the head is not tracked, when the runtime shows something of its own.
    pub fn end(&mut self, beat: Beat, draw: impl FnOnce(Sight)) -> Result<bool, Error> {
        let (shown, opaque) = (beat.state.predicted_display_time, xr::EnvironmentBlendMode::OPAQUE);
        let drawn = if beat.state.should_render && beat.input.head.is_some() { self.draw(shown, draw)? } else { None };
        let Some(views) = drawn else {
            return if_timely(self.stream.end(shown, opaque, &[])).doing("end an empty frame").map(|_| false);
        };
        // The runtime reprojects from these, so they are its own poses and angles, untouched.
        let views = [0, 1].map(|eye| {
            let xr::View { pose, fov } = views[eye];
            xr::CompositionLayerProjectionView::new().pose(pose).fov(fov).sub_image(self.swapchain.layer(eye))
        });
        let layer = xr::CompositionLayerProjection::new().space(self.tracker.space()).views(&views);
        if_timely(self.stream.end(shown, opaque, &[&layer])).doing("show a frame").map(|ended| ended.is_some())
    }

    /// The views that a picture was drawn from, if one was.
    fn draw(&mut self, shown: xr::Time, draw: impl FnOnce(Sight)) -> Result<Option<Vec<xr::View>>, Error> {
        self.swapchain.lend(|image| {
            let Sample { input, eyes, views } = self.tracker.sample(&self.session, shown)?;
            Ok(eyes.map(|eyes| draw(Sight { input, eyes, image })).map(|()| views))
        })?
    }

    /// Buzzes a controller. One that cannot is no reason to stop the game.
    pub fn buzz(&self, pulse: &Pulse) {
        if let Err(error) = self.tracker.controllers.buzz(&self.session, pulse) {
            tracing::warn!("a controller would not vibrate: {error}");
        }
    }

    /// Asks the runtime to wind the session down. Go on with frames until the phase is [`Phase::Over`].
    pub fn leave(&mut self) -> Result<(), Error> {
        match self.phase {
            Phase::Focused | Phase::Unfocused => self.session.request_exit().doing("leave the session")?,
            Phase::Asleep | Phase::Over => self.phase = Phase::Over,
        }
        Ok(())
    }
}
