//! What each member of the crowd does.

use std::{
    collections::HashMap,
    ops::Range,
    sync::{Arc, Mutex, OnceLock},
    time::Duration,
};

use tokio::time::{Instant, sleep, sleep_until};

use crate::{
    client::{Account, Client, KEY_EVERY},
    figures::target_letter,
    screen::Screen,
};

const MOVING: &str =
    "shape-clicker --time 60 --size medium --move horizontal --speed 5 --input keys";
/// On the room's form: 60 seconds, a target that stands still, and keys.
const RACE_OPTIONS: &str = "o\x1b[C\t\t\x1b[C\t\t\x1b[C\r";
/// How long before the measuring the games start.
const WARM_UP: Duration = Duration::from_secs(10);
/// How many keys a visit to the lobby lasts.
const VISIT: usize = 20;

#[derive(Default)]
pub struct Room {
    code: OnceLock<String>,
    /// When each racer pressed the key for each of their hits.
    hits: Mutex<HashMap<String, Vec<Instant>>>,
}

pub enum Role {
    Numble,
    Moving,
    Stalled,
    Lobby,
    Racing {
        room: Arc<Room>,
        is_maker: bool,
    },
    /// The racer with this name.
    Watching(Arc<Room>, String),
}

/// What one player saw while everyone was there.
#[derive(Default)]
pub struct Seen {
    /// From each key to its answer.
    pub answers: Vec<Duration>,
    /// From each of another's moves to its showing.
    pub moves: Vec<Duration>,
    pub frames: usize,
    /// When the host ended their session. `None` if it was too slow for them to play to the end.
    pub told: Option<Instant>,
}

pub struct Member {
    pub account: Account,
    pub port: u16,
    pub measured: Range<Instant>,
    pub seen: Seen,
}

fn score(screen: &Screen) -> usize {
    let header = screen.row(0);
    let figure =
        header.split_once("Score ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
    figure.unwrap_or(0)
}

impl Room {
    async fn code(&self) -> &str {
        while self.code.get().is_none() {
            sleep(KEY_EVERY).await;
        }
        self.code.wait()
    }

    /// The age of each of `name`'s hits up to `score` that is past those `known`.
    fn news(&self, name: &str, score: usize, known: &mut usize) -> Vec<Duration> {
        let hits = self.hits.lock().unwrap();
        let first = std::mem::replace(known, score.max(*known));
        let fresh = hits.get(name).and_then(|hits| hits.get(first..score)).unwrap_or_default();
        fresh.iter().map(Instant::elapsed).collect()
    }
}

impl Member {
    /// Returns the client, still connected, when the measuring ends.
    pub async fn play(&mut self, role: &Role) -> Client {
        match role {
            Role::Numble => self.numble().await,
            Role::Lobby => self.come_and_go().await,
            Role::Moving | Role::Stalled => {
                let mut client = self.account.play(self.port, MOVING).await;
                self.warm_up(&mut client, "Start").await;
                client.see("Stop").await;
                if matches!(role, Role::Stalled) {
                    sleep_until(self.measured.end).await;
                }
                self.click(client, &Room::default()).await
            }
            Role::Racing { room, is_maker } => {
                let mut client = self.gather(room, *is_maker).await;
                self.warm_up(&mut client, "Ready").await;
                self.click(client, room).await
            }
            Role::Watching(room, name) => self.watch(room, name).await,
        }
    }

    fn is_measuring(&self) -> bool {
        self.measured.contains(&Instant::now())
    }

    fn is_over(&self) -> bool {
        Instant::now() >= self.measured.end
    }

    /// Presses Enter when it is time to play, at a moment of its own.
    async fn warm_up(&self, client: &mut Client, button: &str) {
        client.see(button).await;
        client.idle(self.measured.start - WARM_UP + KEY_EVERY.mul_f64(rand::random())).await;
        client.send("\r").await;
        client.see("Time 0:5").await;
        client.idle(Instant::now() + KEY_EVERY.mul_f64(rand::random())).await;
    }

    async fn numble(&mut self) -> Client {
        let mut client = self.account.play(self.port, "numble --practice").await;
        client.see("Try 1").await;
        client.idle(Instant::now() + 2 * KEY_EVERY).await;
        for turn in 0.. {
            let counts = self.is_measuring();
            let took = client.type_in_numble(turn).await;
            self.seen.answers.extend(counts.then_some(took));
            if self.is_over() {
                break;
            }
        }
        client
    }

    async fn come_and_go(&mut self) -> Client {
        let mut stay = rand::random_range(1..=VISIT);
        loop {
            let mut client = self.account.play(self.port, "").await;
            client.see("Lobby").await;
            client.send("\x1b[A\r").await;
            client.see("Quick match").await;
            client.idle(Instant::now() + KEY_EVERY).await;
            for _ in 0..std::mem::replace(&mut stay, VISIT) {
                let counts = self.is_measuring();
                let took = client.press("\x1b[B", Screen::cursor, |_| ()).await;
                self.seen.answers.extend(counts.then_some(took));
                if self.is_over() {
                    return client;
                }
            }
        }
    }

    async fn gather(&self, room: &Room, is_maker: bool) -> Client {
        if !is_maker {
            return self.account.play(self.port, &format!("room {}", room.code().await)).await;
        }
        let mut client = self.account.play(self.port, "room --game shape-clicker").await;
        client.see("Leave").await;
        client.send(RACE_OPTIONS).await;
        client.see("60s medium keys").await;
        let code = client.see("Room code ").await;
        room.code.get_or_init(|| code[..4].into());
        client
    }

    /// Hits two targets a second, and notes how soon the rivals' hits show in the live order.
    async fn click(&mut self, mut client: Client, room: &Room) -> Client {
        let mut known = HashMap::<String, usize>::new();
        let mut order = String::new();
        while !self.is_over() {
            let Some(letter) = target_letter(client.screen().contents()) else {
                client.watch(self.measured.end, |_| true).await;
                continue;
            };
            let counts = self.is_measuring();
            let frames = client.frames;
            let mut moves = Vec::new();
            let mut own =
                room.hits.lock().unwrap().get(&self.account.name).cloned().unwrap_or_default();
            own.resize(score(client.screen()) + 1, Instant::now());
            *own.last_mut().unwrap() = Instant::now();
            room.hits.lock().unwrap().insert(self.account.name.clone(), own);
            let read_order = |screen: &Screen| {
                let row = screen.rows().find(|row| row.contains(".YOU "));
                let Some(row) = row.filter(|row| *row != order) else { return };
                row.clone_into(&mut order);
                // Each racer is a place, a full stop, a name and a score.
                for racer in row.split('.').skip(1) {
                    let mut words = racer.split_whitespace();
                    let Some((name, score)) = words.next().zip(words.next()) else { continue };
                    let known = known.entry(name.into()).or_default();
                    let score = score.parse().unwrap_or(0);
                    if score > *known {
                        moves.extend(room.news(name, score, known));
                    }
                }
            };
            let took = client.press(&letter.to_string(), score, read_order).await;
            if counts {
                self.seen.answers.push(took);
                self.seen.moves.append(&mut moves);
                self.seen.frames += client.frames - frames;
            }
        }
        client
    }

    async fn watch(&mut self, room: &Room, name: &str) -> Client {
        let mut client = self.account.play(self.port, &format!("watch {name}")).await;
        let mut known = 0;
        let end = self.measured.end;
        let note = |screen: &Screen| {
            let news = room.news(name, score(screen), &mut known);
            self.seen
                .moves
                .extend(news.into_iter().filter(|_| Instant::now() >= self.measured.start));
            false
        };
        client.watch(end, note).await;
        client
    }
}
