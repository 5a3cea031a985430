//! The kitty driver: which pictures the terminal holds, which it shows, and when it is sent another.

mod commands;
mod file;
#[cfg(test)]
mod tests;

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use self::file::PngFile;
use super::{Conditions, LARGEST, RENDER_REST, RENDER_TIME};
use crate::{
    terminal::encoder::Encoder,
    ui::{Picture, Pictures, Placement, Size, Subject},
};

/// Ids start above the one that the probe's question uses.
const FIRST_ID: u32 = 32;
/// What a terminal is asked to hold: 48 MiB, well inside the quotas of those that we know.
const MOST_PIXELS: usize = 12 << 20;
const MOST_PICTURES: usize = 600;
/// Over a network, the bytes of one frame's uploads, and bytes a second for further poses.
const REMOTE_FRAME: f64 = 3000.0;
const REMOTE_POSES: f64 = 14_000.0;
/// The most seconds of the link that one frame's uploads may take. Nothing can come between a
/// picture's chunks, so a piece whose picture needs more stays cells.
const LONGEST_UPLOAD: f64 = 0.25;

pub struct Kitty {
    cell: Size,
    leaks_moves: bool,
    /// The pictures that the terminal holds.
    held: HashMap<Subject, Picture>,
    /// Each placement on the screen, with the number by which the terminal knows it.
    shown: Vec<(Placement, u16)>,
    next_id: u32,
    /// When this frame began.
    began: Instant,
    /// The bytes a second of a network. `None` for a local terminal.
    rate: Option<f64>,
    /// This frame's uploads.
    queued: Vec<u8>,
    /// Until this time, a piece makes use of a pose that has already been sent.
    next_pose_at: Instant,
    /// Whether some piece is waiting for its picture.
    is_waiting: bool,
}

impl Kitty {
    pub fn new(cell: Size, leaks_moves: bool, now: Instant) -> Self {
        Self {
            cell,
            leaks_moves,
            held: HashMap::new(),
            shown: Vec::new(),
            next_id: FIRST_ID,
            began: now,
            rate: None,
            queued: Vec::new(),
            next_pose_at: now,
            is_waiting: false,
        }
    }

    pub fn begin(&mut self, conditions: Conditions) -> &mut dyn Pictures {
        self.rate = conditions.remote_rate;
        self.began = conditions.now;
        self.is_waiting = false;
        self
    }

    /// Appends this frame's uploads. They go before the synchronised update: inside one, kitty 0.26
    /// loses some of them without a word.
    pub fn send_uploads(&mut self, encoder: &mut Encoder, out: &mut Vec<u8>) {
        if !self.queued.is_empty() {
            // A clear after the uploads would free them.
            encoder.send_clear(out);
            out.extend(std::mem::take(&mut self.queued));
        }
    }

    /// Appends what makes the terminal show `wanted`. Returns how soon to draw again, if a piece
    /// is still waiting for its picture.
    pub fn show(
        &mut self,
        wanted: &[Placement],
        encoder: &mut Encoder,
        out: &mut Vec<u8>,
    ) -> Option<Duration> {
        let mut stale = std::mem::take(&mut self.shown);
        let mut changed = Vec::new();
        for placement in wanted {
            match stale.iter().position(|(shown, _)| shown == placement) {
                Some(same) => self.shown.push(stale.swap_remove(same)),
                None => changed.push(*placement),
            }
        }
        for placement in changed {
            let number = match stale.iter().position(|(shown, _)| shown.id == placement.id) {
                Some(moved) => {
                    let (_, number) = stale.swap_remove(moved);
                    if self.leaks_moves {
                        commands::remove(out, placement.id, number);
                    }
                    number
                }
                None => self.free_number(placement.id),
            };
            encoder.move_cursor(placement.cell, out);
            commands::place(out, &placement, number);
            self.shown.push((placement, number));
        }
        for (placement, number) in stale {
            commands::remove(out, placement.id, number);
        }
        self.evict(out);
        self.is_waiting.then_some(Duration::ZERO)
    }

    fn free_number(&self, id: u32) -> u16 {
        let taken = self.shown.iter().filter(|(shown, _)| shown.id == id);
        taken.map(|(_, number)| *number).max().unwrap_or(0) % 60_000 + 1
    }

    /// Frees every picture that is not on the screen, because older versions of kitty free them all
    /// at any delete.
    fn evict(&mut self, out: &mut Vec<u8>) {
        let pixels: usize = self.held.keys().map(Subject::pixels).sum();
        if self.held.len() > MOST_PICTURES || pixels > MOST_PIXELS {
            let is_unseen = |_: &Subject, picture: &mut Picture| {
                self.shown.iter().all(|(shown, _)| shown.id != picture.id)
            };
            self.held
                .extract_if(is_unseen)
                .for_each(|(_, picture)| commands::delete(out, picture.id));
        }
    }

    /// Frees every picture. Clearing the screen frees some, so this goes with each clear.
    pub fn delete_all(&mut self, out: &mut Vec<u8>) {
        self.held.drain().for_each(|(_, held)| commands::delete(out, held.id));
        self.shown.clear();
    }

    /// Whether there is time and room for another picture. A piece with a stand-in can wait.
    fn can_afford(&self, has_stand_in: bool) -> bool {
        if has_stand_in {
            return self.queued.is_empty() && self.began >= self.next_pose_at;
        }
        let has_room =
            self.rate.is_none_or(|rate| (self.queued.len() as f64) < REMOTE_FRAME.min(rate / 10.0));
        self.queued.is_empty() || (has_room && self.began.elapsed() < RENDER_TIME)
    }

    fn upload(&mut self, subject: Subject) -> Option<Picture> {
        let start = Instant::now();
        let file = PngFile::of(subject)?;
        let length = file.base64.len() as f64;
        if self.rate.is_some_and(|rate| self.queued.len() as f64 + length > rate * LONGEST_UPLOAD) {
            self.is_waiting |= !self.queued.is_empty();
            return None;
        }
        let sending = self.rate.map_or(0.0, |rate| length / REMOTE_POSES.min(rate / 5.0));
        self.next_pose_at =
            start + Duration::from_secs_f64(sending).max(start.elapsed() * (RENDER_REST + 1));
        let picture = Picture { id: self.next_id, size: file.size, origin: file.origin };
        self.next_id += 1;
        commands::upload(&mut self.queued, picture.id, &file.base64);
        self.held.insert(subject, picture);
        Some(picture)
    }
}

impl Pictures for Kitty {
    fn cell(&self) -> Size {
        self.cell
    }

    fn get(&mut self, subject: Subject, _: (i32, i32)) -> Option<Picture> {
        if self.held.contains_key(&subject) || subject.pixels() > LARGEST {
            return self.held.get(&subject).copied();
        }
        let alike =
            self.held.iter().filter_map(|(other, held)| Some((subject.distance(other)?, *held)));
        let stand_in =
            alike.min_by_key(|(distance, held)| (*distance, held.id)).map(|(_, held)| held);
        let can_afford = self.can_afford(stand_in.is_some());
        self.is_waiting |= !can_afford;
        can_afford.then(|| self.upload(subject)).flatten().or(stand_in)
    }
}
