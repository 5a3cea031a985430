//! A program in a pty, behind a link of any speed, with the time of everything that it writes.

use std::{
    collections::VecDeque,
    fs,
    io::{Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{
    kitty::{self, Kitty},
    sixel,
};

const BEGIN: &[u8] = b"\x1b[?2026h";
const END: &[u8] = b"\x1b[?2026l";
const QUESTION: &[u8] = b"\x1b[c";
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy)]
pub struct Link {
    pub bytes_per_second: f64,
    pub round_trip: Duration,
}

impl Link {
    pub const LOCAL: Self = Self { bytes_per_second: f64::INFINITY, round_trip: Duration::ZERO };
}

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    written: Receiver<(Instant, Vec<u8>)>,
    link: Link,
    line_free: Instant,
    in_flight: VecDeque<(Instant, Vec<u8>)>,
    /// What has arrived of a frame that is not complete.
    held: Vec<u8>,
    terminal: vt100::Parser,
    pub kitty: Option<Kitty>,
    has_sixel: bool,
    pub launched: Instant,
    pub bytes: usize,
    pub frames: usize,
    pub frames_with_images: usize,
    /// The longest that any output took to arrive.
    pub furthest_behind: Duration,
}

fn count(bytes: &[u8], needle: &[u8]) -> usize {
    bytes.windows(needle.len()).filter(|window| *window == needle).count()
}

impl Pty {
    pub fn launch(command: &[&str], home: &Path, variables: &[(&str, &str)], link: Link) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut builder = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        builder.env_clear();
        builder.env("HOME", home);
        let usual = [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")];
        for (name, value) in usual.iter().chain(variables) {
            builder.env(name, value);
        }
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (arrive, written) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = arrive.send((Instant::now(), chunk[..length].to_vec()));
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        let terminal = vt100::Parser::default();
        let launched = Instant::now();
        Self {
            child: pty.slave.spawn_command(builder).unwrap(),
            master: pty.master,
            keyboard,
            written,
            link,
            line_free: launched,
            in_flight: VecDeque::new(),
            held: Vec::new(),
            terminal,
            kitty: variables.contains(&kitty::TERM).then(Kitty::default),
            launched,
            bytes: 0,
            frames: 0,
            frames_with_images: 0,
            has_sixel: variables.contains(&sixel::TERM),
            furthest_behind: Duration::ZERO,
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.terminal.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.terminal.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Shows the next output and returns when it arrived, unless none does by `deadline`.
    pub fn read(&mut self, deadline: Instant) -> Option<Instant> {
        loop {
            if let Some((arrived, bytes)) =
                self.in_flight.pop_front_if(|(at, _)| *at <= Instant::now())
            {
                self.show(&bytes);
                return Some(arrived);
            }
            let until = self.in_flight.front().map_or(deadline, |(at, _)| deadline.min(*at));
            match self.written.recv_timeout(until.saturating_duration_since(Instant::now())) {
                Ok((written, bytes)) => {
                    self.line_free = self.line_free.max(written)
                        + Duration::from_secs_f64(bytes.len() as f64 / self.link.bytes_per_second);
                    let arrives = self.line_free + self.link.round_trip;
                    self.furthest_behind = self.furthest_behind.max(arrives - written);
                    self.in_flight.push_back((arrives, bytes));
                }
                Err(_) if Instant::now() >= deadline => return None,
                Err(_) => {}
            }
        }
    }

    fn show(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len();
        self.held.extend(bytes);
        // A frame of images comes in many reads, and searching them all each time would be slow.
        let fresh = &self.held[self.held.len().saturating_sub(bytes.len() + QUESTION.len())..];
        if self.has_sixel && count(fresh, QUESTION) == 0 {
            return;
        }
        let last =
            |needle: &[u8]| self.held.windows(needle.len()).rposition(|window| window == needle);
        let whole = last(BEGIN).filter(|begin| last(END) < Some(*begin)).unwrap_or(self.held.len());
        // Uploads come before their frame, so with pictures only what ends in a question is whole.
        let asked = || last(QUESTION).map_or(0, |at| at + QUESTION.len());
        let whole = if self.kitty.is_some() || self.has_sixel { asked() } else { whole };
        // A question that a read has split waits for its end, or it would never be answered.
        let begun = (1..QUESTION.len()).find(|&length| self.held.ends_with(&QUESTION[..length]));
        let whole = whole.min(self.held.len() - begun.unwrap_or(0));
        let ready: Vec<u8> = self.held.drain(..whole).collect();
        self.frames += count(&ready, BEGIN);
        if let Some(kitty) = &mut self.kitty {
            for (index, part) in String::from_utf8_lossy(&ready).split(kitty::COMMAND).enumerate() {
                let cursor = self.terminal.screen().cursor_position();
                let reply = if index > 0 { kitty.obey(part, cursor) } else { "" };
                self.keyboard.write_all(reply.as_bytes()).unwrap();
                let rest =
                    part.split_once("\x1b\\").filter(|_| index > 0).map_or(part, |(_, rest)| rest);
                self.terminal.process(rest.as_bytes());
            }
        } else {
            self.terminal.process(&ready);
        }
        if self.has_sixel {
            let text = String::from_utf8_lossy(&ready);
            let frames = text.split("\x1b[?2026h");
            self.frames_with_images += frames.filter(|frame| frame.contains(sixel::IMAGE)).count();
            self.send(&sixel::CELL_SIZE.repeat(text.matches("\x1b[16t").count()));
        }
        let answer = if self.has_sixel { "\x1b[?62;4c" } else { "\x1b[?62c" };
        self.send(&answer.repeat(count(&ready, QUESTION)));
    }

    pub fn wait(&mut self, time: Duration) {
        let deadline = Instant::now() + time;
        while self.read(deadline).is_some() && Instant::now() < deadline {}
    }

    /// When the output arrived that made `check` true of the screen.
    pub fn until(&mut self, check: impl Fn(&str) -> bool) -> Instant {
        let mut arrived = Instant::now();
        let deadline = Instant::now() + PATIENCE;
        while !check(&self.text()) {
            arrived = self.read(deadline).unwrap_or_else(|| panic!("stuck at:\n{}", self.text()));
        }
        arrived
    }

    pub fn see(&mut self, text: &str) -> Instant {
        self.until(|screen| screen.contains(text))
    }

    /// From a key to the first byte of output. The key goes in a lull, just after a frame if frames
    /// never stop, so that the byte is an answer.
    pub fn answer_time(&mut self, key: &str) -> Duration {
        self.wait(Duration::from_millis(200));
        self.read(Instant::now() + Duration::from_millis(40));
        while self.read(Instant::now() + Duration::from_millis(5)).is_some() {}
        let sent = Instant::now();
        self.send(key);
        self.read(sent + PATIENCE).expect("an answer").saturating_duration_since(sent)
    }

    /// Processor time and wake-ups so far, over all threads.
    pub fn usage(&self) -> (Duration, u64) {
        let tasks =
            fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap())).unwrap();
        tasks
            .flatten()
            .filter_map(|task| fs::read_to_string(task.path().join("schedstat")).ok())
            .fold((Duration::ZERO, 0), |(time, wakes), line| {
                let numbers: Vec<u64> =
                    line.split_whitespace().map(|word| word.parse().unwrap()).collect();
                (time + Duration::from_nanos(numbers[0]), wakes + numbers[2])
            })
    }

    pub fn peak_mib(&self) -> f64 {
        crate::figures::peak_mib(self.child.process_id().unwrap())
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
