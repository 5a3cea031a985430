//! A host, and an SSH client with a terminal of its own.

use std::{
    fmt::Write,
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use russh::{
    Channel, ChannelMsg, client,
    keys::{Algorithm, HashAlg, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate},
};
use tokio::time::{Instant, timeout_at};

use crate::{
    figures::{self, BINARY, Process, percentile},
    screen::Screen,
};

pub const KEY_EVERY: Duration = Duration::from_millis(500);

/// How many frames all the clients have been sent.
pub static FRAMES: AtomicUsize = AtomicUsize::new(0);

pub static IMAGES: AtomicUsize = AtomicUsize::new(0);

/// Also returns its port.
pub fn serve(data: &Path) -> (Process, u16) {
    let mut command = Command::new(BINARY);
    command.args(
        "serve --listen 127.0.0.1:0 --max-connections 4000 --max-per-address 4000".split(' '),
    );
    command.arg("--data-dir").arg(data).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut host = Process(command.spawn().unwrap());
    let mut lines = BufReader::new(host.0.stdout.as_mut().unwrap()).lines();
    let port =
        lines.find_map(|line| line.ok()?.split_once("-p ")?.1.split(' ').next()?.parse().ok());
    (host, port.unwrap())
}

/// A player who has accepted a name and read the instructions.
pub struct Account {
    pub name: String,
    pub folder: PathBuf,
    pub key: Arc<PrivateKey>,
    /// Whether their terminal shows sixel images, in cells of 10 by 20 pixels.
    pub has_sixel: bool,
}

impl Account {
    pub fn new(data: &Path, name: String) -> Self {
        let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap();
        let mut hex = String::new();
        for byte in key.fingerprint(HashAlg::Sha256).as_bytes() {
            let _ = write!(hex, "{byte:02x}");
        }
        let folder = data.join("host/players").join(hex);
        figures::teach(&folder);
        let profile = folder.join("profile.toml");
        let taught = fs::read_to_string(&profile).unwrap();
        fs::write(profile, format!("{taught}name = {name:?}\n")).unwrap();
        Self { name, folder, key: key.into(), has_sixel: false }
    }

    /// Logs in, and has yet to ask for anything.
    pub async fn connect(&self, port: u16) -> Client {
        let config = Arc::new(client::Config { nodelay: true, ..client::Config::default() });
        let mut session = client::connect(config, ("127.0.0.1", port), Trusting).await.unwrap();
        let key = PrivateKeyWithHashAlg::new(self.key.clone(), None);
        assert!(session.authenticate_publickey(&self.name, key).await.unwrap().success());
        let channel = session.channel_open_session().await.unwrap();
        Client {
            _session: session,
            channel,
            terminal: Screen::new(),
            frames: 0,
            has_sixel: self.has_sixel,
        }
    }

    pub async fn play(&self, port: u16, command: &str) -> Client {
        let client = self.connect(port).await;
        client.channel.request_pty(false, "xterm-256color", 80, 24, 800, 480, &[]).await.unwrap();
        client.channel.exec(false, command).await.unwrap();
        client
    }
}

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

pub struct Client {
    _session: client::Handle<Trusting>,
    pub channel: Channel<client::Msg>,
    terminal: Screen,
    pub frames: usize,
    has_sixel: bool,
}

impl Client {
    pub fn screen(&self) -> &Screen {
        &self.terminal
    }

    pub async fn send(&self, keys: &str) {
        let _ = self.channel.data_bytes(keys.to_owned()).await;
    }

    /// Does a terminal's part until `deadline`, the session's end, or a frame of which `check` is
    /// true. Returns whether it was the last.
    pub async fn watch(&mut self, deadline: Instant, check: impl FnMut(&Screen) -> bool) -> bool {
        timeout_at(deadline, self.watch_until(check)).await.unwrap_or(false)
    }

    async fn watch_until(&mut self, mut check: impl FnMut(&Screen) -> bool) -> bool {
        while let Some(message) = self.channel.wait().await {
            let ChannelMsg::Data { data } = message else { continue };
            self.terminal.process(&data);
            let asking = data.strip_suffix(b"\x1b[c");
            if asking.is_some() {
                self.send(if self.has_sixel { "\x1b[?62;4c" } else { "\x1b[?62c" }).await;
            }
            if self.has_sixel {
                IMAGES
                    .fetch_add(data.windows(3).filter(|start| start == b"\x1bP0").count(), Relaxed);
            }
            if asking.unwrap_or(&data).ends_with(b"\x1b[?2026l") {
                self.frames += 1;
                FRAMES.fetch_add(1, Relaxed);
                if check(&self.terminal) {
                    return true;
                }
            }
        }
        false
    }

    pub async fn idle(&mut self, until: Instant) {
        self.watch(until, |_| false).await;
    }

    /// Returns what follows `words` on the screen.
    pub async fn see(&mut self, words: &str) -> String {
        let after = |screen: &Screen| Some(screen.contents().split_once(words)?.1.to_owned());
        if after(self.screen()).is_none() {
            self.watch(Instant::now() + Duration::from_mins(3), |screen| after(screen).is_some())
                .await;
        }
        after(self.screen())
            .unwrap_or_else(|| panic!("no {words} in\n{}", self.screen().contents()))
    }

    /// Presses a key, and returns how long `effect` took to change. It comes back when the next key
    /// is due, and `each_frame` sees every frame until then.
    pub async fn press<T: PartialEq>(
        &mut self,
        key: &str,
        effect: impl Fn(&Screen) -> T,
        mut each_frame: impl FnMut(&Screen),
    ) -> Duration {
        let before = effect(self.screen());
        let sent = Instant::now();
        self.send(key).await;
        let mut look = |screen: &Screen, is_waiting: bool| {
            each_frame(screen);
            is_waiting && effect(screen) != before
        };
        self.watch(sent + KEY_EVERY * 10, |screen| look(screen, true)).await;
        let took = sent.elapsed();
        self.watch(sent + KEY_EVERY, |screen| look(screen, false)).await;
        took
    }

    /// Types a digit in Numble or erases it, in turn.
    pub async fn type_in_numble(&mut self, turn: usize) -> Duration {
        self.press(["7", "\x7f"][turn % 2], |screen| screen.row(3)[..14].to_owned(), |_| ()).await
    }
}

pub fn spread(times: &[Duration]) -> String {
    if times.is_empty() {
        return "none".into();
    }
    let [median, p99] = [0.5, 0.99].map(|share| percentile(times.iter().copied(), share));
    format!("median {median:.1} ms, p99 {p99:.1} ms, of {}", times.len())
}
