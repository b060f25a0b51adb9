//! One frame, from start to end.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use glam::{Mat3, UVec2, Vec2, Vec3, Vec4};
use sightline_assets::{Image, Library};
use sightline_core::{Dither, Frame, Lens, Look, Picture};

use crate::batches::{Batches, Drawer, Vantage};
use crate::dust::Dust;
use crate::forward::{PICTURE_FORMAT, Pipelines, Shared};
use crate::lights::{Lights, Watcher};
use crate::marks::Marks;
use crate::materials::Materials;
use crate::meshes::Meshes;
use crate::print::{self, Order, Plate, Printer};
use crate::scene::Scene;
use crate::shadows::{Request, ShadowPasses, Shadows, SunMap};
use crate::sieve::Raster;
use crate::stopwatch::{Pass, Stopwatch};
use crate::view::{Frustum, Tangents, View};
use crate::viewport::Viewport;
use crate::{Gpu, Settings, Target, plumbing};

/// A shadow map of this many texels across costs too little to be worth limiting.
const CHEAP_MAP: f32 = 512.0;

/// How much work the last frame was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Draws of meshes, in all passes.
    pub draws: usize,
    /// The triangles of all that some view or shadow map takes in.
    pub triangles: usize,
    /// How many of them the sieve took out.
    pub sifted_out: usize,
    /// Shadow maps that were drawn to, wholly or in part.
    pub shadow_maps: usize,
    /// Forward passes.
    pub passes: usize,
}

/// The forward passes for a certain number and size of views, and a plate of each view.
#[derive(Default)]
struct Viewports {
    eyes: Vec<Viewport>,
    plates: Vec<Plate>,
    /// Made when a frame first has a lens.
    lens: Option<Viewport>,
}

/// Draws frames whose models come from one library.
pub struct Renderer {
    /// The dither to print with. It starts as the level's.
    pub dither: Dither,
    /// The share of the target's width and height at which the scene is shaded. The dither and text are never scaled.
    pub scale: f32,
    /// About how many rows of chunky pixels a lone view has, in place of the scale. It starts as the level's.
    pub rows: Option<NonZeroU32>,
    /// Multiplies the light in the picture, before it is dithered.
    pub gain: f32,
    gpu: Gpu,
    library: Arc<Library>,
    look: Look,
    settings: Settings,
    meshes: Meshes,
    materials: Materials,

    scene: Scene,
    lights: Lights,
    batches: Batches,
    watchers: Vec<Watcher>,
    /// One for each watcher, or none without the sieve.
    rasters: Vec<Raster>,
    requests: Vec<Request>,
    sun: Option<SunMap>,
    shadows: Shadows,
    shadow_passes: ShadowPasses,

    shared: Shared,
    /// For one view at a time, and for two.
    pipelines: [Option<Pipelines>; 2],
    viewports: Viewports,
    /// Those of photographs, kept apart so that taking one makes no texture anew.
    darkroom: Viewports,
    dust: Dust,
    printer: Printer,
    marks: Marks,
    stopwatch: Stopwatch,
    /// How the first view was last printed.
    last_order: Option<Order>,
}

impl Renderer {
    /// Sends the library's models to the GPU.
    pub fn new(gpu: &Gpu, library: Arc<Library>, look: &Look, settings: Settings) -> Self {
        let device = &gpu.device;
        let mut materials = Materials::new(gpu);
        let meshes = Meshes::upload(gpu, &library, &mut materials, settings.roughness > 0.0);
        let shadows = Shadows::new(
            settings.shadow_size.clamp(64, 2048.min(device.limits().max_texture_dimension_2d / 8)).next_power_of_two(),
            settings.roughness,
            settings.sifting,
        );
        let shadow_passes = ShadowPasses::new(device, shadows.texture_side(), &materials);
        let printer = Printer::new(gpu, &look.palette);
        let mut marks = Marks::new(gpu, &printer.layout);
        library.pictures().for_each(|(picture, image)| marks.add_picture(gpu, picture, image));
        Self {
            dither: look.dither,
            scale: 1.0,
            rows: look.rows,
            gain: 1.0,
            gpu: gpu.clone(),
            library,
            look: look.clone(),
            // A chunky pixel shows one surface.
            settings: Settings { msaa: settings.msaa && look.rows.is_none(), ..settings },
            meshes,
            materials,
            scene: Scene::default(),
            lights: Lights::default(),
            batches: Batches::new(device),
            watchers: Vec::new(),
            rasters: Vec::new(),
            requests: Vec::new(),
            sun: None,
            shadows,
            shared: Shared::new(device, shadow_passes.live.clone()),
            shadow_passes,
            pipelines: [None, None],
            viewports: Viewports::default(),
            darkroom: Viewports::default(),
            dust: Dust::new(device),
            printer,
            marks,
            stopwatch: Stopwatch::default(),
            last_order: None,
        }
    }

    /// Makes a picture known, or replaces it. Those of the library are known from the start.
    pub fn add_picture(&mut self, picture: Picture, image: &Image) {
        self.marks.add_picture(&self.gpu, picture, image);
    }

    /// Draws one or two views of a frame, each into its layer of `target`, and submits the work.
    /// The overlay is drawn only when there is one view.
    pub fn draw(&mut self, frame: &Frame, views: &[View], target: &Target) -> Statistics {
        self.draw_late(frame, views, target.size(), || Some(target))
    }

    /// The same, but it asks for the target, which must be of this `size`, only when the processor's share of the work
    /// is nearly done. So that share can go on while the frame before is still being drawn. With no target, nothing is printed.
    pub fn draw_late<'t>(
        &mut self,
        frame: &Frame,
        views: &[View],
        size: UVec2,
        target: impl FnOnce() -> Option<&'t Target>,
    ) -> Statistics {
        assert!(matches!(views.len(), 1 | 2), "there are 1 or 2 views");
        let lens = frame.lens.as_ref().map(|lens| (lens_view(lens), lens_from_ray(lens)));
        self.fit_viewports(self.shaded_size(size, views.len()), views.len(), lens.is_some());
        self.scene.gather(&frame.things, &self.library, &self.meshes, &self.materials);
        self.batches.clear();
        self.pick_for_views(views, lens.map(|(view, _)| view));
        self.scene.limit_detail(&self.meshes, &self.watchers, self.settings.roughness);
        self.plan_light(frame);
        self.upload_views(views, lens);

        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let stock = self.scene.stock(&self.meshes, &self.materials);
        let drawer = Drawer { stock, batches: &self.batches };
        self.stopwatch.start(&mut encoder);
        self.shadow_passes.draw(&self.gpu, &mut encoder, &self.shadows, drawer);
        self.stopwatch.lap(&mut encoder, Pass::Shadows);
        let sky = frame.atmosphere.zenith + frame.atmosphere.horizon != Vec3::ZERO || frame.atmosphere.stars > 0.0;
        let viewports = self.viewports.lens.iter().filter(|_| lens.is_some()).chain(&self.viewports.eyes);
        let pipelines = |it: &Viewport| self.pipelines[it.views - 1].as_ref().expect("made with the viewport");
        // Light is lent before any glass or dust is laid over it.
        for viewport in viewports.clone() {
            viewport.light_late(&mut encoder, pipelines(viewport), drawer, sky, &mut self.stopwatch);
        }
        let mut passes = 0;
        for viewport in viewports {
            viewport.finish(&mut encoder, pipelines(viewport), drawer, sky, &mut self.stopwatch);
            if frame.atmosphere.dust > 0.0 {
                self.dust.draw(&self.gpu.device, &mut encoder, &self.shared, viewport, &self.lights);
                self.stopwatch.lap(&mut encoder, Pass::Dust);
            }
            passes += 1;
        }
        let shading = encoder.finish();

        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        if let Some(target) = target() {
            assert_eq!(
                (target.size(), target.layers.len()),
                (size, views.len()),
                "the target has a layer for each view"
            );
            self.print(&mut encoder, frame, views, target);
            self.stopwatch.lap(&mut encoder, Pass::Print);
        }
        self.gpu.queue.submit([shading, encoder.finish()]);

        let (draws, triangles) = (self.batches.list.len(), self.batches.triangles);
        Statistics {
            draws,
            triangles,
            sifted_out: self.batches.sifted_out(),
            shadow_maps: self.shadows.redrawn(),
            passes,
        }
    }

    /// Draws one view plainly, whatever the dither, scale and gain, and leaves what the usual views need as it was.
    pub fn photograph(&mut self, frame: &Frame, view: View, target: &Target) {
        let usual = (self.dither, self.scale, self.gain, self.rows.take(), self.last_order);
        (self.dither, self.scale, self.gain) = (Dither::Off, 1.0, 1.0);
        std::mem::swap(&mut self.viewports, &mut self.darkroom);
        self.draw(frame, &[view], target);
        std::mem::swap(&mut self.viewports, &mut self.darkroom);
        (self.dither, self.scale, self.gain, self.rows, self.last_order) = usual;
    }

    /// Draws a frame, waits for it, and says how long the GPU took over each pass. `None` if it has no timestamps.
    pub fn time_passes(&mut self, frame: &Frame, views: &[View], target: &Target) -> Option<Vec<(Pass, Duration)>> {
        self.stopwatch = Stopwatch::wound(&self.gpu);
        self.draw(frame, views, target);
        self.gpu.finish();
        let (sender, receiver) = channel();
        std::mem::take(&mut self.stopwatch).read(&self.gpu, move |laps| _ = sender.send(laps));
        self.gpu.finish();
        receiver.try_recv().ok()
    }

    /// Draws a frame, and waits for nothing. If the GPU has timestamps, its time for the frame is sent during a later one.
    pub fn draw_timed(&mut self, frame: &Frame, views: &[View], target: &Target, time: Sender<Duration>) {
        self.stopwatch = Stopwatch::wound(&self.gpu);
        self.draw(frame, views, target);
        std::mem::take(&mut self.stopwatch)
            .read(&self.gpu, move |laps| _ = time.send(laps.iter().map(|it| it.1).sum()));
    }

    /// What it draws with, which a level's look may have changed.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Prints the middle of the last frame's first view again, filling a target of any shape.
    pub fn mirror(&mut self, target: &Target) {
        let Some(order) = self.last_order else { return };
        let (edges, shape) = (order.view.tangents, target.size().as_vec2());
        let room = Vec2::new(edges.right.min(-edges.left), edges.top.min(-edges.bottom));
        let half = shape * (room / shape).min_element();
        let crop = Vec4::from((-edges.middle() / edges.half_size(), half / edges.half_size()));
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut pass = self.printer.print(
            &self.gpu,
            &mut encoder,
            &self.viewports.plates[0],
            &Order { crop, focal_length: shape.y / (2.0 * half.y), ..order },
            (target, 0),
        );
        self.marks.draw(&self.gpu, &mut pass, 0, target.finish);
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
    }

    /// The size at which each view is shaded, for a target of this size.
    pub fn shaded_size(&self, size: UVec2, views: usize) -> UVec2 {
        match self.chunk(size, views) {
            Some(chunk) => size.map(|side| side.div_ceil(chunk)),
            None => (size.as_vec2() * self.scale.min(1.0)).round().as_uvec2().max(UVec2::ONE),
        }
    }

    /// The side of a chunky pixel, in the target's. Two eyes get none, as they could not agree on them.
    fn chunk(&self, size: UVec2, views: usize) -> Option<u32> {
        let rows = self.rows.filter(|_| views == 1)?.get();
        Some(((size.y + rows / 2) / rows).max(1))
    }

    /// Makes the viewports anew if their size or the number of views has changed.
    fn fit_viewports(&mut self, size: UVec2, views: usize, lens: bool) {
        // A headset's targets are too large to make again as the binoculars are first raised.
        let (current, lens) = (&self.viewports, lens || views == 2);
        if current.plates.len() == views && current.eyes[0].size == size && (!lens || current.lens.is_some()) {
            return;
        }
        let (device, features) = (self.gpu.device.clone(), self.gpu.device.features());
        let multiview = self.settings.multiview
            && !self.settings.borrows()
            && features.contains(wgpu::Features::MULTIVIEW)
            && (!self.settings.msaa || features.contains(wgpu::Features::MULTISAMPLE_ARRAY));
        let together = if multiview { views } else { 1 };

        let blank = plumbing::texture(UVec2::ONE, 1, PICTURE_FORMAT, wgpu::TextureUsages::TEXTURE_BINDING);
        let blank = plumbing::view_as(&device.create_texture(&blank), wgpu::TextureViewDimension::D2Array);
        // An eyepiece fills about half of an eye's view.
        let lens = lens.then(|| self.viewport(UVec2::splat(size.y.div_ceil(2)), 1, &blank));
        let shown = lens.as_ref().map_or(&blank, |lens| &lens.picture);
        let mut eyes: Vec<Viewport> = (0..views / together).map(|_| self.viewport(size, together, shown)).collect();
        if let [first, second] = &mut eyes[..]
            && self.settings.borrows()
        {
            second.borrow_from(first, &device, &self.shared);
        }
        if views == 2 {
            tracing::info!("two views are drawn in {}", if multiview { "one pass" } else { "two passes" });
        }
        let plate = |view: usize| self.printer.plate(&device, &eyes[view / together].picture, (view % together) as u32);
        self.viewports = Viewports { plates: (0..views).map(plate).collect(), eyes, lens };
    }

    fn viewport(&mut self, size: UVec2, views: usize, lens: &wgpu::TextureView) -> Viewport {
        let (device, samples) = (&self.gpu.device, if self.settings.msaa { 4 } else { 1 });
        let pipelines = self.pipelines[views - 1].get_or_insert_with(|| {
            let late = self.settings.lights_late();
            let mut pipelines = Pipelines::new(device, &self.shared, &self.materials, samples, late, views == 2);
            for piece in &self.meshes.pieces {
                pipelines.prepare(device, self.materials.list[piece.material].kind, false);
            }
            pipelines
        });
        Viewport::new(device, &self.shared, pipelines, size, lens)
    }

    /// Gives each viewport the items that its views take in.
    fn pick_for_views(&mut self, views: &[View], lens: Option<View>) {
        let stock = self.scene.stock(&self.meshes, &self.materials);
        let together = self.viewports.eyes[0].views;
        let eyes = self.viewports.eyes.iter_mut().zip(views.chunks(together));
        self.watchers.clear();
        // The sieve knows only of samples in the middles of pixels.
        let sifting = self.settings.sifting && !self.settings.msaa;
        self.rasters.resize_with(if sifting { views.len() + lens.iter().len() } else { 0 }, Raster::default);
        for (viewport, views) in eyes.chain(self.viewports.lens.as_mut().zip(lens.as_ref().map(std::slice::from_ref))) {
            let first = self.watchers.len();
            self.watchers.extend(views.iter().map(|view| Watcher {
                frustum: if self.settings.culling { Frustum::of(&view.clip_from_world()) } else { Frustum::ALL },
                position: view.pose.position,
                focal_length: view.focal_length(viewport.size.y),
            }));
            let seen = |&index: &usize| {
                self.watchers[first..].iter().any(|eye| eye.frustum.may_see(&stock.items[index].bounds))
            };
            let Watcher { position, focal_length, .. } = self.watchers[first];
            let rasters = self.rasters.get_mut(first..self.watchers.len()).unwrap_or_default();
            for (raster, view) in rasters.iter_mut().zip(views) {
                (raster.clip_from_world, raster.size) = (view.clip_from_world(), viewport.size);
                raster.cover.get_or_insert_default().clear(viewport.size, view.near);
            }
            let from = Vantage { eye: position, grain: Vec2::Y * self.settings.roughness / focal_length, light: None };
            viewport.batches = self.batches.add(stock, (0..stock.items.len()).filter(seen), from, rasters);

            let pipelines = self.pipelines[viewport.views - 1].as_mut().expect("made with the viewport");
            for batch in self.batches.list[viewport.batches.clone()].iter().filter(|batch| batch.mirrored) {
                pipelines.prepare(&self.gpu.device, self.materials.list[batch.material].kind, true);
            }
        }
    }

    /// Chooses the lights, plans their shadow maps once for all views, and sends both to the GPU.
    fn plan_light(&mut self, frame: &Frame) {
        self.lights.gather(frame, &self.watchers);
        if !self.rasters.is_empty() {
            self.lights.lamps.retain(|lamp| !self.rasters.iter().all(|raster| raster.hides(&lamp.volume.bounds())));
        }
        let shining = frame.sun.as_ref().filter(|sun| sun.illuminance.max_element() > 0.0);
        self.sun = shining.map(|sun| SunMap::follow(self.sun, sun, self.settings.sun_step));
        let most_texels = self.settings.shadow_fineness * self.viewports.eyes[0].size.y as f32;
        let [for_sun, for_lamp] = [most_texels, most_texels / 4.0].map(|most| most.max(CHEAP_MAP));
        self.requests.clear();
        self.requests.extend(
            self.sun
                .iter()
                .map(|sun| sun.request(&self.watchers, for_sun))
                .chain(self.lights.lamps.iter().flat_map(|lamp| lamp.requests(self.settings.roughness, for_lamp))),
        );

        let stock = self.scene.stock(&self.meshes, &self.materials);
        self.shadows.plan(&self.requests, stock, &mut self.batches);
        self.batches.upload(&self.gpu);
        self.lights.upload(&self.gpu.queue, &self.shared.lights, &self.shadows);
        self.shared.upload(&self.gpu.queue, frame, &self.look, self.sun.map(|map| (map, &self.shadows)));
    }

    fn upload_views(&mut self, views: &[View], lens: Option<(View, Mat3)>) {
        let (first, last) = (views[0], views[views.len() - 1]);
        for (viewport, views) in self.viewports.eyes.iter_mut().zip([[first, last], [last, first]]) {
            viewport.upload(&self.gpu, views, &self.lights, lens.map_or(Mat3::ZERO, |(_, from_ray)| from_ray));
        }
        if let Some((viewport, (view, _))) = self.viewports.lens.as_mut().zip(lens) {
            viewport.upload(&self.gpu, [view; 2], &self.lights, Mat3::ZERO);
        }
    }

    fn print(&mut self, encoder: &mut wgpu::CommandEncoder, frame: &Frame, views: &[View], target: &Target) {
        let head = views[0].pose.position.midpoint(views[views.len() - 1].pose.position);
        let focal_length = views[0].focal_length(target.size().y);
        let chunk = self.chunk(target.size(), views.len());
        let order = |view| Order {
            view,
            head,
            camera: frame.camera,
            dither: self.dither,
            gain: self.gain,
            focal_length,
            chunk,
            crop: print::WHOLE,
        };
        self.last_order = Some(order(views[0]));
        self.marks.lay_out(&self.gpu, frame, views, target.size());
        for (layer, (&view, plate)) in views.iter().zip(&self.viewports.plates).enumerate() {
            let mut pass = self.printer.print(&self.gpu, encoder, plate, &order(view), (target, layer));
            self.marks.draw(&self.gpu, &mut pass, layer, target.finish);
        }
    }
}

fn lens_view(lens: &Lens) -> View {
    /// Past the instrument itself, and the hands that hold it.
    const NEAR: f32 = 0.25;
    View { pose: lens.objective, tangents: Tangents::symmetric(lens.fov, 1.0), near: NEAR }
}

/// Takes the direction in which an eye looks into the eyepiece to (u, v, 1) on the lens picture, times a depth.
fn lens_from_ray(lens: &Lens) -> Mat3 {
    let scale = 0.5 / ((lens.fov / 2.0).tan() * lens.magnification);
    Mat3::from_cols(Vec3::X * scale, Vec3::NEG_Y * scale, Vec3::new(-0.5, -0.5, -1.0))
        * Mat3::from_quat(lens.eyepiece.inverse())
}
