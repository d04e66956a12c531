//! Starts Bevy, and turns its panics about the machine into messages.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex},
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    audio::AudioPlugin,
    core_pipeline::tonemapping::Tonemapping,
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{ExitCondition, WindowResizeConstraints},
    winit::WinitPlugin,
};

use crate::{formats::Report, i18n::msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Output {
    Window,
    OffScreen,
}

pub(super) fn start(output: Output, configure: impl FnOnce(&mut App)) -> Result<App, Report> {
    let mut plugins = DefaultPlugins
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It would show each key a frame later, and this game's frames need no second thread.
        .disable::<PipelinedRenderingPlugin>()
        // A resting window would notice Ctrl-C only at its next frame.
        .disable::<TerminalCtrlCHandlerPlugin>();
    if std::env::var_os("BAEM_LOG").is_none() {
        plugins = plugins.disable::<LogPlugin>();
    }
    plugins = match output {
        Output::Window => plugins.set(window_plugin()),
        Output::OffScreen => plugins
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<AudioPlugin>()
            .disable::<GilrsPlugin>(),
    };

    #[cfg(target_os = "linux")]
    let _silencer = super::stderr::StderrSilencer::new();
    explaining_panics(|| {
        let mut app = App::new();

        app.add_plugins(plugins);
        configure(&mut app);
        app
    })
}

/// Everything but the window, the renderer and the devices. Layout and text still run.
#[cfg(test)]
pub(super) fn headless() -> App {
    use bevy::render::settings::WgpuSettings;
    let no_renderer = WgpuSettings { backends: None, ..default() };
    let plugins = DefaultPlugins
        .set(RenderPlugin { render_creation: no_renderer.into(), ..default() })
        .set(window_plugin())
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<LogPlugin>()
        .disable::<WinitPlugin>()
        .disable::<AudioPlugin>()
        .disable::<GilrsPlugin>();
    let mut app = App::new();
    app.add_plugins(plugins).init_asset::<AudioSource>();
    app.init_resource::<bevy::winit::WinitSettings>();
    app
}

pub(super) fn run(app: &mut App) -> Result<(), Report> {
    explaining_panics(|| {
        app.run();
    })
}

fn window_plugin() -> WindowPlugin {
    let window = Window {
        title: "baem".into(),
        name: Some("baem".into()),
        resolution: (1040, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 400.0,
            min_height: 300.0,
            ..default()
        },
        ..default()
    };
    // The editor may have to ask first.
    WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() }
}

/// The shapes smooth their own edges, which is half the cost of MSAA without a GPU.
pub(super) fn camera() -> impl Bundle {
    (Camera2d, Msaa::Off, Tonemapping::None, IsDefaultUiCamera)
}

/// Bevy has no other way to say that there is no display, graphics adapter or font. Any other panic
/// stays one.
fn explaining_panics<T>(work: impl FnOnce() -> T) -> Result<T, Report> {
    let found = Arc::new(Mutex::new(None));
    let (usual, seen) = (Arc::new(panic::take_hook()), found.clone());
    let fallback = usual.clone();
    panic::set_hook(Box::new(move |info| {
        let mut seen = seen.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        *seen = seen.take().or_else(|| explain(info.payload_as_str()?, info.location()?.file()));
        if seen.is_none() {
            fallback(info);
        }
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(Box::new(move |info| usual(info)));
    result.map_err(|payload| {
        found
            .lock()
            .ok()
            .and_then(|mut found| found.take())
            .unwrap_or_else(|| panic::resume_unwind(payload))
    })
}

fn explain(panic: &str, source_file: &str) -> Option<Report> {
    if panic.contains("Failed to build event loop") {
        Some(Report::from(msg!("no-display")).hint(msg!("no-display-hint")))
    } else if panic.contains("Unable to find a GPU")
        || panic.contains("Failed to create wgpu surface")
    {
        Some(Report::from(msg!("no-adapter")).hint(msg!("no-adapter-hint")))
    } else if panic.contains("could not be loaded") {
        Some(Report::from(msg!("no-library", detail = panic)).hint(msg!("no-library-hint")))
    } else if panic.contains("NoMatch") && source_file.ends_with("fontconfig.rs") {
        Some(Report::from(msg!("no-fonts")).hint(msg!("no-fonts-hint")))
    } else {
        None
    }
}
