//! Plays the binary in a pty and reads its screen.

mod emulator;
mod home;

use std::{
    env,
    io::{self, Write},
    sync::{Arc, Condvar, Mutex},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use regex::RegexBuilder;
use rustix::process::{Pid, Signal, kill_process};

use self::emulator::{Display, emulate};
pub use self::{emulator::Question, home::Home};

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

/// Says past the test harness's capture of output that a test is skipped, so that it is seen.
pub fn skip(missing: &str) {
    let _ = writeln!(io::stderr(), "skipped: {missing} is not installed");
}

/// A test that needs `program` is skipped without it.
pub fn is_installed(program: &str) -> bool {
    let is_found =
        env::split_paths(&env::var_os("PATH").unwrap()).any(|folder| folder.join(program).exists());
    if !is_found {
        skip(program);
    }
    is_found
}

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Option<Box<dyn MasterPty + Send>>,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
    display: Arc<(Mutex<Display>, Condvar)>,
}

impl Terminal {
    fn spawn(command: CommandBuilder, replies: Vec<(Question, String)>) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let keyboard = Arc::new(Mutex::new(pty.master.take_writer().unwrap()));
        let blank = Display {
            parser: vt100::Parser::new(cells(24), cells(80), 0),
            raw: Vec::new(),
            closed: false,
        };
        let display = Arc::new((Mutex::new(blank), Condvar::new()));
        let reader = pty.master.try_clone_reader().unwrap();
        let shared = display.clone();
        let answering = keyboard.clone();
        thread::spawn(move || emulate(reader, &shared, &replies, &answering));
        Self { child, master: Some(pty.master), keyboard, display }
    }

    pub fn send(&self, keys: &str) -> &Self {
        let _ = self.keyboard.lock().unwrap().write_all(keys.as_bytes());
        self
    }

    /// Sends a character at a time. Esc goes with what follows it, because on a busy machine the gap
    /// could grow long enough to make it the Esc key.
    pub fn trickle(&self, keys: &str) -> &Self {
        let mut held = String::new();
        for key in keys.chars() {
            held.push(key);
            if !held.ends_with(ESC) && !held.ends_with("\x1bP") {
                self.send(&std::mem::take(&mut held));
            }
        }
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
        self.master.as_ref().unwrap().resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn text(&self) -> String {
        text_of(self.display.0.lock().unwrap().parser.screen())
    }

    /// Every byte that the program has written.
    pub fn raw(&self) -> Vec<u8> {
        self.display.0.lock().unwrap().raw.clone()
    }

    /// The same, as text.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.raw()).into_owned()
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

    /// Waits until any frame since the launch has matched, for what may go before it is looked at.
    /// The window must not have been resized.
    #[track_caller]
    pub fn glimpse(&self, pattern: &str) {
        let matches = matcher(pattern);
        eventually(pattern, || {
            let mut parser = vt100::Parser::new(cells(24), cells(80), 0);
            self.output().split_inclusive("\x1b[?2026l").find_map(|frame| {
                parser.process(frame.as_bytes());
                matches(parser.screen())
            })
        });
    }

    #[track_caller]
    pub fn see_no(&self, pattern: &str) {
        let matches = matcher(pattern);
        self.until(&format!("the last of {pattern}"), |screen| {
            matches(screen).is_none().then_some(())
        });
    }

    /// Waits until the results take keys, which is when their footer names them. Returns whether
    /// they are asking for a name.
    #[track_caller]
    pub fn see_results(&self) -> bool {
        !self.see("(?s)Play again.*(?:(Enter accept)|Enter go)")[1].is_empty()
    }

    /// On the results: enters `name` and accepts it, whether or not one is being asked for.
    #[track_caller]
    pub fn sign(&self, name: &str) {
        if !self.see_results() {
            self.send("n").see("Your name");
        }
        self.send("\x15").send(name).send(ENTER).see_no("Your name");
    }

    /// Ends the running game from its pause menu.
    #[track_caller]
    pub fn give_up(&self) {
        self.send(ESC).click_on("Give up");
    }

    /// Whether the terminal is as a shell needs it.
    pub fn is_restored(&self) -> bool {
        let flags =
            format!("{:?}", self.master.as_ref().unwrap().get_termios().unwrap().local_flags);
        let flags: Vec<&str> = flags.split(|c: char| !c.is_alphanumeric()).collect();
        let display = self.display.0.lock().unwrap();
        let screen = display.parser.screen();
        ["ECHO", "ICANON", "ISIG"].iter().all(|flag| flags.contains(flag))
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    /// Closes the terminal, as a dropped connection does.
    pub fn hang_up(&mut self) {
        self.display.0.lock().unwrap().closed = true;
        // The repaint gets the reader out of its read, to let go of its end. The open paste
        // swallows the newline that portable-pty types as it closes.
        self.send("\x0c\x1b[200~");
        *self.keyboard.lock().unwrap() = Box::new(io::sink());
        self.master = None;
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

/// A program without a terminal, which ends with the test.
pub struct Process(pub std::process::Child);

impl Process {
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
