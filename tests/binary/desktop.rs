//! A virtual display with the real binary on it, driven by real key presses and clicks.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard},
};

use crate::{
    command::{Folder, Ran, is_installed, wait_for},
    picture::{PUPIL, Picture},
};

/// Drawing without a GPU takes every core, so these tests take turns. `None` where their tools are
/// not installed.
pub fn turn_to_draw() -> Option<MutexGuard<'static, ()>> {
    static TURN: Mutex<()> = Mutex::new(());
    let has_tools = ["Xvfb", "xdotool", "xclip", "import"].into_iter().all(is_installed);
    has_tools.then(|| TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner()))
}

/// Ends with the test, however that ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Option<Process>,
    _server: Process,
    display: String,
    pub folder: Folder,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// The window has its usual size on it, in the top left corner.
    pub fn with(files: &[(&str, &str)]) -> Option<Self> {
        Self::of_size("1120x840", files)
    }

    pub fn of_size(screen: &str, files: &[(&str, &str)]) -> Option<Self> {
        let turn = turn_to_draw()?;
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{screen}x24"),
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        let desktop =
            Self { game: None, _server: server, display, folder: Folder::with(files), _turn: turn };
        // Out of the way, since whatever it points at looks different.
        desktop.xdotool("mousemove 0 719");
        Some(desktop)
    }

    /// The command has no PATH, so that baem finds no program to show a file dialog.
    pub fn command(&self, arguments: &str) -> Command {
        self.on_display(self.folder.command(arguments))
    }

    pub fn on_display(&self, mut command: Command) -> Command {
        command.env("DISPLAY", &self.display).env("PATH", "").env_remove("XDG_RUNTIME_DIR");
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    pub fn game(&self) -> &Child {
        &self.game.as_ref().unwrap().0
    }

    /// Does what a click on the window's close button does.
    pub fn ask_to_close(&self) {
        let window = self.xdotool("search --onlyvisible --name baem");
        let mut python = self.tool("python3");
        python.args(["-c", include_str!("close_window.py"), &window]);
        Ran::from(python.output().unwrap()).succeeded();
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        wait_for("the game to end", || self.game.as_mut().unwrap().0.try_wait().unwrap())
    }

    /// The game must be running still, or have quit as asked, and must have printed nothing.
    #[track_caller]
    pub fn close_unharmed(&mut self, when: &str) {
        self.catch_up();
        let status = self.game.take().unwrap().0.try_wait().unwrap();
        let printed = self.folder.read("terminal");
        assert!(
            status.is_none_or(|status| status.success()) && printed.is_empty(),
            "{when}: {status:?} {printed}"
        );
    }

    /// Starts `baem` in place of any that is running, and waits until it shows a board.
    pub fn open(&mut self, arguments: &str) {
        self.open_until(arguments, |picture| picture.board().is_some());
    }

    pub fn open_until(&mut self, arguments: &str, is_ready: impl Fn(&Picture) -> bool) {
        self.start(&mut self.command(arguments), is_ready);
    }

    pub fn start(&mut self, command: &mut Command, is_ready: impl Fn(&Picture) -> bool) {
        self.game = None;
        self.see("an empty screen", |picture| {
            picture.pixels.iter().all(|pixel| *pixel == picture.pixels[0])
        });
        let terminal = File::create(self.folder.path("terminal")).unwrap();
        let game = command.stdout(terminal.try_clone().unwrap()).stderr(terminal).spawn();
        self.game = Some(Process(game.unwrap()));
        self.see("the window", is_ready);
        // With no window manager, nothing else gives it the keyboard.
        self.xdotool("search --onlyvisible --name baem windowfocus --sync");
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        Ran::from(self.tool("xdotool").args(arguments.split_whitespace()).output().unwrap())
            .succeeded()
    }

    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    pub fn drag(&self, from: [usize; 2], to: [usize; 2]) {
        self.point_at(from);
        self.send("mousedown 1");
        self.point_at(to);
        self.send("mouseup 1");
    }

    pub fn click(&self, place: [usize; 2]) {
        self.point_at(place);
        self.send("click 1");
    }

    pub fn point_at(&self, [x, y]: [usize; 2]) {
        self.send(&format!("mousemove {x} {y}"));
    }

    /// Runs xdotool, and lets the game see the result before anything else happens. Bevy reads the
    /// pointer once a frame, so it would miss a click that came in the same frame as the move.
    #[track_caller]
    pub fn send(&self, arguments: &str) {
        self.xdotool(arguments);
        self.catch_up();
    }

    /// Waits until the game has handled its input so far: it rests, or has drawn several frames.
    #[track_caller]
    pub fn catch_up(&self) {
        // Two frames may have been on their way, and a change shows only between two pictures.
        const NEW_PICTURES: usize = 5;
        let mut pictures = Vec::new();
        wait_for("the game to catch up", || {
            let (picture, is_resting) = self.screenshot_and_rest();
            if pictures.last() != Some(&picture) {
                pictures.push(picture);
            }
            (is_resting || pictures.len() == NEW_PICTURES).then_some(())
        });
    }

    #[track_caller]
    pub fn see_title(&self, start: &str) {
        wait_for(&format!("the title {start}"), || self.title().starts_with(start).then_some(()));
    }

    /// A dialog or an alert dims the board.
    #[track_caller]
    pub fn see_dialog(&self) {
        self.see("a dialog", |picture| picture.board().is_none());
    }

    #[track_caller]
    pub fn see_card(&self) {
        self.see("the card", Picture::has_card);
    }

    #[track_caller]
    pub fn see_replay(&self) {
        self.see("a replay", Picture::is_replay);
    }

    fn title(&self) -> String {
        // The search fails if any window closes meanwhile, as the clipboard's own do.
        let search = "search --onlyvisible --name baem getwindowname".split(' ');
        Ran::from(self.tool("xdotool").args(search).output().unwrap()).out.trim().to_owned()
    }

    pub fn copy(&self, text: &str) {
        let mut xclip = self.tool("xclip");
        let mut xclip = xclip
            .args(["-selection", "clipboard"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        xclip.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        xclip.wait().unwrap();
        wait_for("the clipboard", || (self.clipboard() == text).then_some(()));
    }

    pub fn clipboard(&self) -> String {
        Ran::from(self.tool("xclip").args(["-selection", "clipboard", "-out"]).output().unwrap())
            .out
    }

    #[track_caller]
    pub fn see(&self, what: &str, is_shown: impl Fn(&Picture) -> bool) -> Picture {
        wait_for(what, || Some(self.screenshot()).filter(&is_shown))
    }

    /// Waits until the game has nothing left to do or to draw.
    #[track_caller]
    pub fn see_still(&self) -> Picture {
        wait_for("the game to rest", || {
            let (picture, is_resting) = self.screenshot_and_rest();
            is_resting.then_some(picture)
        })
    }

    /// Also says whether the game slept all through the screenshot. The display has answered all
    /// that came before it by then, so such a game is waiting only for new input.
    fn screenshot_and_rest(&self) -> (Picture, bool) {
        let before = sleep_count(self.game());
        let picture = self.screenshot();
        (picture, before.is_some() && before == sleep_count(self.game()))
    }

    fn screenshot(&self) -> Picture {
        let mut import = self.tool("import");
        import.args([
            "-silent",
            "-window",
            "root",
            "-crop",
            "1040x720+0+0",
            "-depth",
            "8",
            "rgb:-",
        ]);
        Picture { width: 1040, pixels: import.output().unwrap().stdout.as_chunks().0.to_vec() }
    }

    #[track_caller]
    pub fn see_head(&self, size: (usize, usize), cell: (usize, usize)) -> Picture {
        self.see(&format!("the head on {cell:?}"), |picture| picture.cells(size, PUPIL) == [cell])
    }

    /// Waits until a file holds these words, and returns it.
    #[track_caller]
    pub fn see_file(&self, name: &str, words: &str) -> String {
        wait_for(&format!("{words} in {name}"), || {
            Some(self.folder.read(name)).filter(|text| text.contains(words))
        })
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.env("DISPLAY", &self.display);
        command
    }
}

/// How often a process's main thread has gone to sleep, or `None` while any of its threads has work
/// to do. A thread that a busy machine keeps waiting still counts as running.
fn sleep_count(process: &Child) -> Option<String> {
    let folder = format!("/proc/{}", process.id());
    for thread in fs::read_dir(format!("{folder}/task")).ok()? {
        let status = fs::read_to_string(thread.ok()?.path().join("status")).ok()?;
        if !status.contains("(sleeping)") && !status.contains("(zombie)") {
            return None;
        }
    }
    let status = fs::read_to_string(format!("{folder}/status")).ok()?;
    status.lines().find(|line| line.starts_with("voluntary_ctxt_switches")).map(str::to_owned)
}
