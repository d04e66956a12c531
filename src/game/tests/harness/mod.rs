//! Runs the game's `App` frame by frame, and uses it as a person would: by keys and buttons.

mod devices;
mod files;
mod shown;

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use bevy::{prelude::*, time::TimeUpdateStrategy, ui_widgets::Activate, window::WindowResized};
use files::Home;

use crate::{
    game::{
        BrokenFile, Destination, Screen, engine, parts::add_game, platform::OpenDialog,
        session::sharing::CopyText, ui::Notices,
    },
    store::{Memory, Store},
};

const FRAME: Duration = Duration::from_millis(50);
/// Enough for an action to change the screen, and for the new screen to be laid out.
const FRAMES_TO_SETTLE: usize = 2;

pub struct Harness {
    pub app: App,
    home: Home,
    has_quit: bool,
}

impl Harness {
    /// Opens the title screen. The files are put in the user's folder first, which is in memory.
    pub fn new(files: &[(&str, &str)]) -> Self {
        Self::in_home(Home::Memory(Memory::holding(&[])), files)
    }

    /// Uses a real folder, for a test of links or of a program that has to be run.
    pub fn on_disk(files: &[(&str, &str)]) -> Self {
        Self::in_home(Home::Disk(tempfile::tempdir().unwrap()), files)
    }

    fn in_home(home: Home, files: &[(&str, &str)]) -> Self {
        let mut harness = Self { app: App::empty(), home, has_quit: false };
        // The language is one for the whole process, and other tests read English messages.
        harness.write("settings.ron", "Settings(version: 1, language: English)");
        for (name, text) in files {
            harness.write(name, text);
        }
        harness.restart();
        harness
    }

    /// Answers the system's file dialog with a file's name, or with none.
    pub fn answer_dialog(&mut self, name: Option<&str>) {
        let path = name.map(|name| self.path(name));
        self.app.world().resource::<OpenDialog>().answer.set(path).unwrap();
        self.settle();
    }

    /// Starts the game again with the same folder. The old one gets no further frame, as with Cmd+Q.
    pub fn restart(&mut self) {
        self.app = App::empty();
        self.app = start(self.store());
        self.settle();
    }

    pub fn go(&mut self, destination: Destination) {
        self.app.world_mut().trigger(destination);
        self.settle();
    }

    /// From the title screen.
    pub fn open_sample(&mut self, number: usize) {
        self.click("Solving the coding problem?");
        self.click(&format!("Sample {number}"));
    }

    /// From the title screen. Leaving the editor then leads to My levels.
    pub fn make_a_level(&mut self) {
        self.click("My levels");
        self.click("Make a level");
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let window = self.window();
        self.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window, width, height });
        self.settle();
    }

    /// What the game last asked to have put on the clipboard.
    pub fn copied(&mut self) -> String {
        // With no display there is no clipboard, and the game says so.
        self.app.world_mut().resource_mut::<Notices>().dismiss();
        self.settle();
        self.app.world().resource::<Copied>().0.clone()
    }

    /// As a paste would bring it.
    pub fn open_text(&mut self, text: &str) {
        self.write("pasted.txt", text);
        self.drop_file("pasted.txt");
    }

    /// As `baem play` opens a file that cannot be read.
    pub fn play_broken_file(&mut self, name: &str) {
        let document = self.document(name);
        let (source, report) = (document.source.clone(), document.case(1).unwrap_err());
        let file = BrokenFile { source, report, number: 1, seed: None, record_to: None };
        self.go(Destination::BrokenFile(Box::new(file)));
    }

    pub fn drop_file(&mut self, name: &str) {
        let (window, path_buf) = (self.window(), self.path(name));
        self.send(FileDragAndDrop::DroppedFile { window, path_buf });
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.settle();
    }

    pub fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<Window>>().single(world).unwrap()
    }

    /// Activates the button whose label or tooltip starts so. A dialog hides those behind it.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let entity = self.button(name);
        self.app.world_mut().trigger(Activate { entity });
        self.settle();
    }

    /// Lets the game's own clock run.
    pub fn wait(&mut self, time: Duration) {
        for _ in 0..time.div_duration_f32(FRAME).ceil() as usize {
            self.update();
        }
    }

    /// For what takes real time, such as a search or a save by another program.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&mut Self) -> bool) {
        let began = Instant::now();
        while !is_so(self) {
            assert!(began.elapsed().as_secs() < 30, "no {what} among {:?}", self.texts());
            thread::sleep(Duration::from_millis(5));
            self.update();
        }
    }

    #[track_caller]
    pub fn wait_for_text(&mut self, words: &str) {
        self.wait_until(words, |harness| harness.shows(words));
    }

    /// For a button that comes when something has been worked out in the background.
    #[track_caller]
    pub fn click_when_shown(&mut self, name: &str) {
        self.wait_until(name, |game| {
            game.button_names().iter().any(|shown| shown.starts_with(name))
        });
        self.click(name);
    }

    pub fn settle(&mut self) {
        for _ in 0..FRAMES_TO_SETTLE {
            self.update();
        }
    }

    fn update(&mut self) {
        self.app.update();
        self.has_quit |= self.app.should_exit().is_some();
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }
}

#[derive(Resource, Default)]
struct Copied(String);

fn start(store: Store) -> App {
    let mut app = engine::headless();
    add_game(&mut app, store, Destination::Screen(Screen::Title), mpsc::channel().0);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    app.init_resource::<Copied>();
    app.add_observer(|copy: On<CopyText>, mut copied: ResMut<Copied>| copied.0.clone_from(&copy.0));
    app.finish();
    app.cleanup();
    app
}
