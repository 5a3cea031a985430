//! Plays the binary in a pty and reads its screen.

use std::{
    fs,
    io::{Read, Write},
    path::{Path, PathBuf},
    process::{Command, Output},
    sync::{Arc, Condvar, Mutex},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use regex::RegexBuilder;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_blockcade");
pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const F1: &str = "\x1bOP";
pub const F2: &str = "\x1bOQ";
pub const CTRL_C: &str = "\x03";
/// Only how long a failing test takes; nothing that passes waits for it.
const PATIENCE: Duration = Duration::from_mins(1);

/// Waits for something that cannot be seen on a screen.
#[track_caller]
pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(Instant::now() < deadline, "never happened: {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// One player's machine: a scratch home folder and an environment.
pub struct Home {
    folder: TempDir,
    variables: Vec<(String, String)>,
}

impl Home {
    /// A player who has never played.
    pub fn fresh() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().to_str().unwrap().to_owned();
        let mut home = Self { folder, variables: Vec::new() };
        home.set("HOME", &path)
            .set("PATH", &std::env::var("PATH").unwrap())
            .set("LANG", "C.UTF-8")
            .set("TZ", "UTC");
        home.set("TERM", "xterm-256color").set("COLORTERM", "truecolor");
        // No test may find the developer's speakers.
        home.set("PULSE_SERVER", "unix:/nonexistent").set("ALSA_CONFIG_PATH", "/dev/null");
        home
    }

    /// A player who has read every game's instructions.
    pub fn new() -> Self {
        let home = Self::fresh();
        let taught = r#"["jumble", "numble", "shape-shift", "shape-clicker", "shape-pop"]"#;
        fs::create_dir_all(home.data()).unwrap();
        fs::write(home.data().join("profile.toml"), format!("version = 1\ntaught = {taught}\n"))
            .unwrap();
        home
    }

    /// An empty value removes the variable.
    pub fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.variables.retain(|(other, _)| other != name);
        if !value.is_empty() {
            self.variables.push((name.into(), value.into()));
        }
        self
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    fn place(&self, elsewhere: &str) -> PathBuf {
        self.path()
            .join(if cfg!(target_os = "macos") { "Library/Application Support" } else { elsewhere })
            .join("blockcade")
    }

    pub fn data(&self) -> PathBuf {
        self.place(".local/share")
    }

    pub fn config(&self) -> PathBuf {
        self.place(".config").join("config.toml")
    }

    pub fn configure(&self, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.config().parent().unwrap()).unwrap();
        fs::write(self.config(), text).unwrap();
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.variables.iter().cloned()).current_dir(self.path());
        command
    }

    /// Runs a command without a terminal. `arguments` are split at spaces.
    pub fn run(&self, arguments: &str) -> Output {
        self.command(BINARY).args(arguments.split_whitespace()).output().unwrap()
    }

    /// What a command that must succeed prints.
    #[track_caller]
    pub fn print(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// What a command that must fail says.
    #[track_caller]
    pub fn refusal(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(!output.status.success(), "`{arguments}` was accepted");
        String::from_utf8(output.stderr).unwrap()
    }

    /// `scores --json`.
    pub fn scores(&self) -> serde_json::Value {
        serde_json::from_str(&self.print("scores --json")).unwrap()
    }

    pub fn results(&self) -> Vec<serde_json::Value> {
        self.scores()["results"].as_array().unwrap().clone()
    }

    /// Launches the arcade at 80x24. `arguments` are split at spaces.
    pub fn play(&self, arguments: &str) -> Terminal {
        self.launch(BINARY, &arguments.split_whitespace().collect::<Vec<_>>())
    }

    pub fn launch(&self, program: &str, arguments: &[&str]) -> Terminal {
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env_clear();
        command.cwd(self.path());
        for (name, value) in &self.variables {
            command.env(name, value);
        }
        Terminal::spawn(command)
    }
}

struct Display {
    parser: vt100::Parser,
    raw: Vec<u8>,
    closed: bool,
}

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
    display: Arc<(Mutex<Display>, Condvar)>,
}

impl Terminal {
    fn spawn(command: CommandBuilder) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let keyboard = Arc::new(Mutex::new(pty.master.take_writer().unwrap()));
        let blank = Display {
            parser: vt100::Parser::new(cells(24), cells(80), 0),
            raw: Vec::new(),
            closed: false,
        };
        let display = Arc::new((Mutex::new(blank), Condvar::new()));
        let (reader, shared, answers) =
            (pty.master.try_clone_reader().unwrap(), display.clone(), keyboard.clone());
        thread::spawn(move || emulate(reader, &shared, &answers));
        Self { child, master: pty.master, keyboard, display }
    }

    pub fn send(&self, keys: &str) -> &Self {
        let _ = self.keyboard.lock().unwrap().write_all(keys.as_bytes());
        self
    }

    /// A left click on a cell, counted from 0.
    pub fn click(&self, column: u16, row: u16) -> &Self {
        let at = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.send(&format!("{at}M{at}m"))
    }

    /// Waits for `label` and clicks its first letter.
    #[track_caller]
    pub fn click_on(&self, label: &str) -> &Self {
        let (column, row) = self.find(label);
        self.click(column, row)
    }

    /// Waits for `label` and returns its column and row.
    #[track_caller]
    pub fn find(&self, label: &str) -> (u16, u16) {
        self.until(label, |screen| {
            let mut lines = screen.rows(0, screen.size().1.get()).enumerate();
            lines.find_map(|(row, line)| {
                Some((line[..line.find(label)?].chars().count() as u16, row as u16))
            })
        })
    }

    pub fn resize(&self, cols: u16, rows: u16) {
        self.display.0.lock().unwrap().parser.screen_mut().set_size(cells(rows), cells(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn text(&self) -> String {
        text_of(self.display.0.lock().unwrap().parser.screen())
    }

    /// Every byte that the program has written.
    pub fn raw(&self) -> Vec<u8> {
        self.display.0.lock().unwrap().raw.clone()
    }

    /// Waits until `check` finds something on the screen. Frames are only ever seen whole.
    #[track_caller]
    pub fn until<T>(&self, what: &str, check: impl FnMut(&vt100::Screen) -> Option<T>) -> T {
        let Some(found) = self.within(PATIENCE, check) else {
            panic!("never saw {what}:\n{}", self.text())
        };
        found
    }

    fn within<T>(
        &self,
        patience: Duration,
        mut check: impl FnMut(&vt100::Screen) -> Option<T>,
    ) -> Option<T> {
        let mut found = None;
        let waiting = |display: &mut Display| {
            found = check(display.parser.screen());
            found.is_none() && !display.closed
        };
        drop(self.display.1.wait_timeout_while(self.display.0.lock().unwrap(), patience, waiting));
        found
    }

    /// Waits for a regular expression, in any letter case, and returns its groups from 0.
    #[track_caller]
    pub fn see(&self, pattern: &str) -> Vec<String> {
        self.until(pattern, matcher(pattern))
    }

    #[track_caller]
    pub fn see_no(&self, pattern: &str) {
        let matches = matcher(pattern);
        self.until(&format!("the last of {pattern}"), |screen| {
            matches(screen).is_none().then_some(())
        });
    }

    /// On the results screen: enters `name` and accepts it. The screen ignores keys at first, so
    /// this keeps clearing the suggested name until that works.
    #[track_caller]
    pub fn sign(&self, name: &str) {
        self.see("Your name");
        eventually("the name field takes keys", || {
            self.send("\x15").within(Duration::from_millis(100), matcher("Your name +_{6}"))
        });
        self.send(name).send(ENTER).see_no("Your name");
    }

    /// Ends the running game from its pause menu.
    #[track_caller]
    pub fn give_up(&self) {
        self.send(ESC).click_on("Give up");
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.id() as i32).unwrap(), signal).unwrap();
    }

    /// Waits for the program to end and for the last of its output.
    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        let status = eventually("the program ends", || self.child.try_wait().unwrap());
        self.within(PATIENCE, |_| None::<()>);
        status
    }

    /// Ctrl-C, and a clean exit.
    #[track_caller]
    pub fn quit(&mut self) {
        self.send(CTRL_C);
        assert!(self.wait().success(), "{}", self.text());
    }

    /// SIGKILL, with no chance to save.
    pub fn kill(&mut self) {
        self.signal(Signal::KILL);
        self.wait();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}

fn cells(count: u16) -> std::num::NonZeroU16 {
    count.try_into().unwrap()
}

pub fn text_of(screen: &vt100::Screen) -> String {
    screen.rows(0, screen.size().1.get()).collect::<Vec<_>>().join("\n")
}

fn matcher(pattern: &str) -> impl Fn(&vt100::Screen) -> Option<Vec<String>> + use<> {
    let pattern = RegexBuilder::new(pattern).case_insensitive(true).build().unwrap();
    move |screen| {
        let text = text_of(screen);
        Some(
            pattern
                .captures(&text)?
                .iter()
                .map(|group| group.map_or("", |group| group.as_str()).to_owned())
                .collect(),
        )
    }
}

/// Does a terminal's part: honours synchronized output, and answers when asked what it is.
fn emulate(
    mut reader: impl Read,
    display: &(Mutex<Display>, Condvar),
    keyboard: &Mutex<Box<dyn Write + Send>>,
) {
    let (mut chunk, mut held, mut in_frame) = (vec![0; 1 << 16], Vec::new(), false);
    let mut recent = [0; 8];
    while let Ok(count @ 1..) = reader.read(&mut chunk) {
        let (mut ready, mut questions) = (0, 0);
        for &byte in &chunk[..count] {
            held.push(byte);
            recent.rotate_left(1);
            recent[7] = byte;
            in_frame = &recent == b"\x1b[?2026h" || (in_frame && &recent != b"\x1b[?2026l");
            questions += usize::from(recent.ends_with(b"\x1b[c"));
            if !in_frame {
                ready = held.len();
            }
        }
        let mut shown = display.0.lock().unwrap();
        shown.raw.extend(&chunk[..count]);
        shown.parser.process(held.drain(..ready).as_slice());
        // Answered before anyone sees the frame, so that a click on it comes after its answer.
        let _ = keyboard.lock().unwrap().write_all("\x1b[?62;22c".repeat(questions).as_bytes());
        drop(shown);
        display.1.notify_all();
    }
    display.0.lock().unwrap().closed = true;
    display.1.notify_all();
}
