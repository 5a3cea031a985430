//! The binary in a pty, with the camera on it.

use std::{
    fs,
    io::{Read, Write},
    path::{Path, PathBuf},
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use portable_pty::{Child, CommandBuilder, PtyPair, PtySize, native_pty_system};
use regex::Regex;
use tempfile::TempDir;

use crate::camera::{Camera, FRAME_MILLIS};

/// Every frame ends with this, and the next few wait for its answer.
const QUESTION: &[u8] = b"\x1b[c";

pub struct Stage<'a> {
    binary: PathBuf,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    frames: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
    camera: &'a mut Camera,
    _pty_and_home: (PtyPair, TempDir),
}

impl<'a> Stage<'a> {
    pub fn launch(binary: &Path, arguments: &str, camera: &'a mut Camera) -> Result<Self> {
        let home = TempDir::new()?;
        let game = arguments.split(' ').next().unwrap_or_default();
        let profile =
            format!("version = 1\ntaught = [\"{game}\", \"{game} arcade\", \"{game} tower\"]");
        fs::write(home.path().join("profile.toml"), profile)?;
        // The music plays, but to nowhere.
        fs::write(home.path().join("alsa.conf"), "pcm.default { type null }")?;
        let mut command = CommandBuilder::new(binary);
        command.args(arguments.split_whitespace().chain([
            "--color",
            "truecolor",
            "--data-dir",
            "~",
        ]));
        command.env_clear();
        command.env("HOME", home.path());
        command.env("ALSA_CONFIG_PATH", home.path().join("alsa.conf"));
        command.env("LANG", "C.UTF-8");
        let pty = native_pty_system().openpty(PtySize::default())?;
        let child = pty.slave.spawn_command(command)?;
        let reader = pty.master.try_clone_reader()?;
        let (arrive, frames) = mpsc::channel();
        thread::spawn(move || {
            let mut frame = Vec::new();
            for byte in std::io::BufReader::new(reader).bytes().map_while(Result::ok) {
                frame.push(byte);
                if frame.ends_with(QUESTION) {
                    let _ = arrive.send(std::mem::take(&mut frame));
                }
            }
        });
        let keyboard = pty.master.take_writer()?;
        let terminal = vt100::Parser::default();
        Ok(Self {
            binary: binary.into(),
            child,
            keyboard,
            frames,
            terminal,
            camera,
            _pty_and_home: (pty, home),
        })
    }

    /// What another run of the binary prints.
    pub fn print(&self, arguments: &str) -> Result<String> {
        Ok(String::from_utf8(
            Command::new(&self.binary).args(arguments.split(' ')).output()?.stdout,
        )?)
    }

    pub fn film(&mut self, millis: u64) -> Result<()> {
        for _ in 0..millis / FRAME_MILLIS {
            let shutter = Instant::now() + Duration::from_millis(FRAME_MILLIS);
            while let Ok(frame) =
                self.frames.recv_timeout(shutter.saturating_duration_since(Instant::now()))
            {
                self.terminal.process(&frame);
                self.keyboard.write_all(b"\x1b[?62c")?;
            }
            self.camera.shoot(self.terminal.screen());
        }
        Ok(())
    }

    pub fn still(&self, name: &str) -> Result<()> {
        self.camera.still(self.terminal.screen(), name)
    }

    pub fn press(&mut self, key: &str, then_film: u64) -> Result<()> {
        self.keyboard.write_all(key.as_bytes())?;
        self.film(then_film)
    }

    pub fn type_slowly(&mut self, text: &str) -> Result<()> {
        text.chars().try_for_each(|key| self.press(&key.to_string(), 160))
    }

    /// Films until the screen matches, and returns the pattern's group.
    pub fn see(&mut self, pattern: &str) -> Result<String> {
        let expected = Regex::new(pattern)?;
        for _ in 0..10_000 / FRAME_MILLIS {
            if let Some(found) = expected.captures(&self.terminal.screen().contents()) {
                return Ok(found[1].into());
            }
            self.film(FRAME_MILLIS)?;
        }
        bail!("the screen never showed {pattern}")
    }
}

impl Drop for Stage<'_> {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
