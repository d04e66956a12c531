//! A Bevy app with no window, which poses the simulation and photographs it.

use std::{
    collections::VecDeque,
    io,
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        RenderApp,
        render_resource::{PipelineCache, PollType, TextureFormat},
        renderer::RenderDevice,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};

use super::{DEFAULT_WIDTH, Request, SIDES, caption::caption, palette::Rgb};
use crate::{
    formats::Report,
    game::{
        Run, engine,
        sim::{self, Arena, Pace},
        ui::{self, Gap, Show, Slot, column},
        view::{self, Annotations, BoardArea},
    },
    interrupt,
    rules::Second,
};

/// How long the renderer may take over its shaders or over one picture before it is taken to be stuck.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub second: Second,
    pub glide: f32,
}

impl Pose {
    pub fn settled(second: Second) -> Self {
        Self { second, glide: 1.0 }
    }
}

pub(super) struct Studio {
    pub size: UVec2,
    app: App,
    run: Run,
    target: Handle<Image>,
}

impl Studio {
    pub fn new(request: &Request) -> Result<Self, Report> {
        let size =
            UVec2::new(request.width, request.height.unwrap_or_else(|| fitting_height(request)));
        let mut target = Handle::default();
        let app = engine::start(engine::Output::OffScreen, |app| {
            app.add_plugins((sim::plugin, ui::plugin, view::plugin));
            app.insert_resource(UiScale(size.x.min(2 * size.y) as f32 / DEFAULT_WIDTH as f32));
            app.insert_resource(Annotations { numbering: Some(request.numbering), ..default() });
            let image =
                Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
            target = app.world_mut().resource_mut::<Assets<Image>>().add(image);
            app.world_mut().spawn((engine::camera(), RenderTarget::from(target.clone())));
            app.finish();
            app.cleanup();
            sim::start(app.world_mut(), request.run.level.clone());
        })?;
        Ok(Self { size, app, run: request.run.clone(), target })
    }

    /// Photographs one pose, once every shader that it needs is ready.
    pub fn still(&mut self, pose: Pose) -> io::Result<Vec<Rgb>> {
        /// Layout, the board's framing and its labels each follow from the frame before.
        const QUIET_FRAMES: u32 = 3;
        self.strike(pose);
        let began = Instant::now();
        loop {
            let picture = self.shoot();
            let mut quiet_frames = 0;
            while quiet_frames < QUIET_FRAMES {
                self.update(began)?;
                quiet_frames = if self.is_compiling() { 0 } else { quiet_frames + 1 };
            }
            let pixels = self.develop(&picture)?;
            let again = self.shoot();
            if self.develop(&again)? == pixels {
                return Ok(pixels);
            }
        }
    }

    /// Photographs poses in order. A few are in flight at once, since reading a picture back takes some frames.
    pub fn film(
        &mut self,
        poses: impl Iterator<Item = Pose>,
        mut take: impl FnMut(Vec<Rgb>) -> io::Result<()>,
    ) -> io::Result<()> {
        const IN_FLIGHT: usize = 4;
        let mut pictures = VecDeque::new();
        for pose in poses {
            self.strike(pose);
            pictures.push_back(self.shoot());
            self.update(Instant::now())?;
            if pictures.len() > IN_FLIGHT
                && let Some(oldest) = pictures.pop_front()
            {
                take(self.develop(&oldest)?)?;
            }
        }
        pictures.iter().try_for_each(|picture| take(self.develop(picture)?))
    }

    /// Forward by running the ECS, as the viewer does; anywhere else by seeking.
    fn strike(&mut self, pose: Pose) {
        const LONGEST_WALK: Second = 1_000;
        let world = self.app.world_mut();
        match pose.second.checked_sub(world.resource::<Arena>().second) {
            Some(ahead @ ..=LONGEST_WALK) => (0..ahead).for_each(|_| _ = sim::tick(world)),
            _ => sim::seek(world, &self.run.timeline, pose.second),
        }
        world.resource_mut::<Pace>().glide = pose.glide;
        let board = column(Gap::None).grow().tag(BoardArea);
        let page = column(Gap::Near)
            .pad(Gap::Apart, Gap::Apart)
            .children([caption(&self.run, pose.second), board]);
        world.commands().show(Slot::Screen, page);
        world.flush();
    }

    fn shoot(&mut self) -> Receiver<Vec<Rgb>> {
        let (sender, receiver) = mpsc::channel();
        self.app.world_mut().spawn(Screenshot::image(self.target.clone())).observe(
            move |shot: On<ScreenshotCaptured>| {
                let bytes = shot.image.data.as_deref().unwrap_or_default();
                _ = sender.send(
                    bytes
                        .as_chunks()
                        .0
                        .iter()
                        .map(|&[red, green, blue, _]| [red, green, blue])
                        .collect(),
                );
            },
        );
        receiver
    }

    fn develop(&mut self, picture: &Receiver<Vec<Rgb>>) -> io::Result<Vec<Rgb>> {
        let began = Instant::now();
        loop {
            match picture.try_recv() {
                Ok(pixels) => return Ok(pixels),
                Err(_) => self.update(began)?,
            }
        }
    }

    fn update(&mut self, waiting_since: Instant) -> io::Result<()> {
        self.app.update();
        let device = self.app.world().resource::<RenderDevice>();
        device.poll(PollType::wait_indefinitely()).map_err(io::Error::other)?;
        if interrupt::is_asked() || self.app.should_exit().is_some() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if waiting_since.elapsed() > PATIENCE {
            Err(io::ErrorKind::TimedOut.into())
        } else {
            Ok(())
        }
    }

    fn is_compiling(&self) -> bool {
        self.app
            .sub_app(RenderApp)
            .world()
            .resource::<PipelineCache>()
            .waiting_pipelines()
            .next()
            .is_some()
    }
}

fn fitting_height(request: &Request) -> u32 {
    /// The parts of the width that the margins and the ruler take, and of the height that they and the caption take.
    const MARGINS: Vec2 = Vec2::new(0.15, 0.25);
    let size = request.run.level.board.size();
    let shape = (f32::from(size.rows()) / f32::from(size.columns())).clamp(0.25, 1.5);
    ((request.width as f32 * ((1.0 - MARGINS.x) * shape + MARGINS.y)) as u32)
        .clamp(*SIDES.start(), *SIDES.end())
}
