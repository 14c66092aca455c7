//! Runs the binary on a private virtual display, presses its keys and reads its pixels and its log.
//! Tests wait for what they expect to see, never for a set time, so a slow machine fails none.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub struct Desktop {
    /// The game's working folder, and its data folder.
    pub folder: TempDir,
    display: String,
    window: String,
    game: Option<Child>,
    helpers: Vec<Child>,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub real_s: f64,
    pub frame_ms: f64,
    pub mode: String,
    pub steps: u32,
    pub game_s: f64,
    pub state: String,
    pub length: u32,
}

#[derive(PartialEq)]
pub struct Picture(Vec<u8>);

impl Picture {
    /// Counts pixels in `[left, top, right, bottom]` of an 800 px wide window.
    pub fn count(
        &self,
        [left, top, right, bottom]: [usize; 4],
        is_wanted: impl Fn([u8; 3]) -> bool,
    ) -> usize {
        let rows = self.0.as_chunks().0.chunks(800).take(bottom).skip(top);
        rows.flat_map(|row| &row[left..right]).filter(|&&pixel| is_wanted(pixel)).count()
    }
}

#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "never saw {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Desktop {
    pub fn new() -> Self {
        Self::managed_by("openbox")
    }

    pub fn managed_by(window_manager: &str) -> Self {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed: see .ci/run");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop = Self {
            folder: tempfile::tempdir().unwrap(),
            display: format!(":{number}"),
            window: String::new(),
            game: None,
            helpers: vec![server],
        };
        desktop.start_manager(window_manager);
        desktop
    }

    pub fn start_manager(&mut self, window_manager: &str) {
        let mut manager = self.command(window_manager);
        self.helpers.push(manager.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        eventually("the window manager", || self.tool("wmctrl -m"));
    }

    /// Ends the one that `managed_by` started.
    pub fn stop_manager(&mut self) {
        let mut manager = self.helpers.remove(1);
        self.tool(&format!("kill {}", manager.id())).unwrap();
        manager.wait().unwrap();
    }

    /// The game's open sockets, each by a name that no other has had.
    pub fn sockets(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(format!("/proc/{}/fd", self.game.as_ref().unwrap().id())).unwrap();
        let targets = files.filter_map(|file| fs::read_link(file.unwrap().path()).ok());
        targets.filter(|target| target.to_string_lossy().starts_with("socket:")).collect()
    }

    pub fn playing(flags: &str) -> Self {
        let mut desktop = Self::new();
        desktop.launch(flags);
        desktop
    }

    /// Starts the game in the otherwise empty folder, so it has no `assets/` to find.
    pub fn launch(&mut self, flags: &str) {
        self.launch_with(self.command(&crate::binary()), flags);
    }

    pub fn launch_with(&mut self, mut command: Command, flags: &str) {
        command.args(format!("--seed 1 --data-dir data --log log.csv {flags}").split_whitespace());
        let _ = fs::remove_file(self.path("log.csv"));
        self.start(command);
        self.row("the first frame", |_| true);
    }

    /// Starts any program, and waits for its window.
    pub fn start(&mut self, mut command: Command) {
        command.stderr(fs::File::create(self.path("stderr")).unwrap());
        self.game = Some(command.spawn().unwrap());
        // For a moment, the active window may still be that of the last program.
        let window = eventually("the window", || {
            self.tool("xdotool getactivewindow getwindowname")?;
            self.tool("xdotool getactivewindow")
        });
        self.window = String::from_utf8(window).unwrap().trim().into();
    }

    /// A small one, which takes the focus.
    pub fn open_another_window(&mut self) {
        let mut viewer = self.command("display");
        self.helpers
            .push(viewer.args(["-geometry", "+1200+700", "-size", "40x40", "xc:gray"]).spawn().unwrap());
        let is_ours = |name: &Vec<u8>| name.starts_with(b"Culebrilla");
        eventually("the other window", || {
            self.tool("xdotool getactivewindow getwindowname").filter(|name| !is_ours(name))
        });
    }

    /// Starts a game that the test does not follow, minimises it, and returns its window.
    pub fn open_another_copy(&mut self) -> String {
        self.launch("--paused");
        self.helpers.extend(self.game.take());
        self.tool("xdotool windowminimize --sync WINDOW").unwrap();
        eventually("no active window", || {
            self.tool("xdotool getactivewindow getwindowname").is_none().then_some(())
        });
        self.window.clone()
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.path("stderr")).unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("HOME", self.folder.path()).current_dir(&self.folder);
        command
    }

    /// Runs a line in which `WINDOW` stands for the game's window, and returns its output.
    pub fn tool(&self, line: &str) -> Option<Vec<u8>> {
        let line = line.replace("WINDOW", &self.window);
        let (program, arguments) = line.split_once(' ').unwrap();
        let output = self.command(program).args(arguments.split(' ')).output().unwrap();
        output.status.success().then_some(output.stdout)
    }

    pub fn set_dpi(&self, dpi: u32) {
        fs::write(self.path("resources"), format!("Xft.dpi: {dpi}\n")).unwrap();
        self.tool("xrdb -nocpp resources").unwrap();
    }

    pub fn keys(&self, names: &str) {
        self.tool(&format!("xdotool key {names}")).unwrap();
    }

    #[track_caller]
    pub fn has_size(&self, size: &str) {
        let geometry = || String::from_utf8(self.tool("xdotool getactivewindow getwindowgeometry")?).ok();
        eventually(size, || geometry().filter(|geometry| geometry.contains(size)));
    }

    pub fn picture(&self) -> Picture {
        Picture(self.tool("import -silent -window WINDOW -depth 8 rgb:-").unwrap())
    }

    #[track_caller]
    pub fn sees(&self, what: &str, area: [usize; 4], is_wanted: fn([u8; 3]) -> bool) {
        eventually(what, || (self.picture().count(area, is_wanted) > 60).then_some(()));
    }

    pub fn rows(&self) -> Vec<Row> {
        let log = fs::read_to_string(self.path("log.csv")).unwrap_or_default();
        let row = |line: &str| {
            let fields: Vec<&str> = line.split(',').collect();
            Row {
                real_s: fields[0].parse().unwrap(),
                frame_ms: fields[1].parse().unwrap(),
                mode: fields[2].into(),
                steps: fields[3].parse().unwrap(),
                game_s: fields[4].parse().unwrap(),
                state: fields[5].into(),
                length: fields[6].parse().unwrap(),
            }
        };
        log.split_inclusive('\n').skip(1).filter(|line| line.ends_with('\n')).map(row).collect()
    }

    /// Waits until the newest row of the log is as wanted.
    #[track_caller]
    pub fn row(&self, what: &str, is_wanted: impl Fn(&Row) -> bool) -> Row {
        eventually(what, || self.rows().pop().filter(&is_wanted))
    }

    /// Closes the window, checks for exit 0, and returns what the game warned of.
    pub fn close(&mut self) -> String {
        self.tool("wmctrl -ic WINDOW").unwrap();
        self.exit()
    }

    /// The same, with a signal.
    pub fn signal(&mut self, name: &str) -> String {
        self.send_signal(name);
        self.exit()
    }

    /// Returns the exit code, if the game had ended before this signal.
    pub fn send_signal(&mut self, name: &str) -> Option<i32> {
        let status = self.game.as_mut().unwrap().try_wait().unwrap();
        if status.is_none() {
            self.tool(&format!("kill -{name} {}", self.game.as_ref().unwrap().id())).unwrap();
        }
        status?.code()
    }

    fn exit(&mut self) -> String {
        let status = eventually("the exit", || self.game.as_mut().unwrap().try_wait().unwrap());
        let warnings = self.stderr();
        assert!(status.success(), "{warnings}");
        warnings
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for child in self.game.iter_mut().chain(self.helpers.iter_mut().rev()) {
            // A polite signal, so that Xvfb removes its socket.
            if let Ok(None) = child.try_wait() {
                let _ = Command::new("kill").arg(child.id().to_string()).status();
            }
            let _ = child.wait();
        }
    }
}
