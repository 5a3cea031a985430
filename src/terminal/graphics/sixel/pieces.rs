//! Which pieces are pictures in this frame.
//!
//! A sixel image cannot be moved, so every change to a piece sends it again. That is done for as
//! long as the terminal keeps up. Otherwise, and always over a network, bytes are rationed: a piece
//! is drawn in cells while it travels, and becomes a picture, a patch at a time, when it has come
//! to rest.

use std::{
    mem,
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
};

use crate::{
    terminal::graphics::{
        Conditions, LARGEST, RENDER_REST, RENDER_TIME,
        cache::{self, Cache, Cached},
        palette::Indexed,
    },
    ui::{Picture, Pictures, Size, Subject},
};

static CACHE: LazyLock<Cache<Indexed>> = LazyLock::new(|| cache::with_capacity(12 << 20));

/// Each colour costs bytes in every row that has it, so a model's are thinned this much.
const TOLERANCE: u8 = 4;
/// How long a piece must keep still to count as resting.
const REST: Duration = Duration::from_millis(250);
/// Under rations, the least time between two pictures of a piece that stays in its place.
const CHANGE_GAP: Duration = Duration::from_millis(80);
/// Over a network, the most bytes a second, and the most that may be saved up.
const REMOTE_RATION: f64 = 45_000.0;
const SAVED_RATION: f64 = 500.0;
/// A host whose rounds take longer shares out the rations, since encoding takes its processors.
const QUIET_ROUND: Duration = Duration::from_millis(3);
/// A local terminal that has fallen behind gets this many times as much.
const LOCAL_RATIONS: f64 = 8.0;
/// The most seconds of the ration that one picture may take.
const LONGEST_PICTURE: f64 = 0.4;
/// Over a network, the most bytes of a picture that cannot wait, which is about a frame of cells.
const MOST_AT_ONCE: f64 = 2000.0;
/// A frame that takes longer than this to be shown is late.
const LATE: Duration = Duration::from_millis(45);
/// This much lateness starts the rations.
const MOST_LATENESS: u32 = 24;
/// How long the rations last the first time. Each later time is twice as long.
const FIRST_RATIONING: Duration = Duration::from_secs(30);

impl Cached for Indexed {
    fn bytes(&self) -> usize {
        self.indices.len() + 4 * self.palette.len()
    }
}

/// How soon an image must be sent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// What the terminal shows will do until there are bytes to spare.
    Later,
    Now,
}

/// A piece as one frame asked for it.
struct Tracked {
    subject: Subject,
    at: (i32, i32),
    /// When it last moved or changed.
    since: Instant,
    /// `None` while it is drawn in cells.
    drawn: Option<PiecePicture>,
}

/// The picture that a piece has, which may be that of a moment ago.
#[derive(Clone)]
pub struct PiecePicture {
    pub subject: Subject,
    pub picture: Arc<Indexed>,
    at: (i32, i32),
    since: Instant,
    urgency: Urgency,
}

/// The bytes that may be spent on images.
struct Ration {
    per_second: f64,
    /// It is negative after a large picture.
    saved: f64,
    /// The most for a picture that cannot wait.
    at_once: f64,
}

pub struct Pieces {
    cell: Size,
    now: Instant,
    /// The pieces of the last frame.
    previous: Vec<Tracked>,
    /// The pieces of this frame. A picture's id is its place here.
    current: Vec<Tracked>,
    ration: Option<Ration>,
    /// What this frame's new pictures are expected to cost.
    reserved: f64,
    /// How late the frames with images have been, in multiples of [`LATE`].
    lateness: u32,
    rationed_until: Instant,
    next_rationing: Duration,
    /// Until when a piece keeps its old pose, if the new one would have to be rendered.
    render_rest_until: Instant,
    render_time: Duration,
    /// How soon another frame would get a piece its picture.
    pub next_frame: Option<Duration>,
    /// Whether the last frame left some patches unsent.
    pub is_patching: bool,
}

impl Pieces {
    pub fn new(cell: Size, now: Instant) -> Self {
        Self {
            cell,
            now,
            previous: Vec::new(),
            current: Vec::new(),
            ration: None,
            reserved: 0.0,
            lateness: 0,
            rationed_until: now,
            next_rationing: FIRST_RATIONING,
            render_rest_until: now,
            render_time: Duration::ZERO,
            next_frame: None,
            is_patching: false,
        }
    }

    /// `sent_images` is whether the last frame sent any.
    pub fn begin(&mut self, conditions: Conditions, sent_images: bool) {
        let Conditions { now, remote_rate, delay, host_round } = conditions;
        let elapsed = now.saturating_duration_since(mem::replace(&mut self.now, now));
        if sent_images && self.ration.is_none() {
            self.note_delay(delay);
        }
        let per_second = match remote_rate {
            Some(rate) => {
                let share = QUIET_ROUND.div_duration_f64(host_round.max(QUIET_ROUND));
                Some((REMOTE_RATION * share).min(rate / 2.0))
            }
            None => (now < self.rationed_until).then_some(REMOTE_RATION * LOCAL_RATIONS),
        };
        let saved = self.ration.as_ref().map_or(SAVED_RATION, |ration| ration.saved);
        self.ration = per_second.map(|per_second| {
            let most = SAVED_RATION * per_second / REMOTE_RATION;
            // However busy the cells have been, the debt is soon paid.
            let saved =
                saved.max(-per_second * LONGEST_PICTURE) + per_second * elapsed.as_secs_f64();
            let at_once = remote_rate.map_or(f64::MAX, |_| MOST_AT_ONCE);
            Ration { per_second, saved: saved.min(most), at_once }
        });
        self.previous = mem::take(&mut self.current);
        self.reserved = 0.0;
        self.render_time = Duration::ZERO;
        self.next_frame = None;
    }

    /// One late frame, such as a whole new screen, is not enough to start the rations.
    fn note_delay(&mut self, delay: Duration) {
        self.lateness = match delay.div_duration_f32(LATE) as u32 {
            0 => self.lateness.saturating_sub(1),
            multiple => self.lateness + multiple.min(3),
        };
        if self.lateness >= MOST_LATENESS {
            self.lateness = 0;
            self.rationed_until = self.now + self.next_rationing;
            self.next_rationing *= 2;
        }
    }

    /// Forgets the pieces, because the screen has been cleared.
    pub fn forget(&mut self) {
        self.current.clear();
    }

    /// The picture that has this `id` in this frame.
    pub fn drawn(&self, id: u32) -> Option<&PiecePicture> {
        self.current[id as usize].drawn.as_ref()
    }

    fn last_drawn(&self) -> impl Iterator<Item = &PiecePicture> {
        self.previous.iter().filter_map(|piece| piece.drawn.as_ref())
    }

    /// How soon `drawn` must be sent, if this frame is the first to have it.
    pub fn arrival(&self, drawn: &PiecePicture) -> Option<Urgency> {
        (drawn.since == self.now).then_some(drawn.urgency)
    }

    pub fn spend(&mut self, bytes: usize) {
        if let Some(ration) = &mut self.ration {
            ration.saved -= bytes as f64;
        }
    }

    /// Whether the ration has anything left. If not, a frame is asked for when it will.
    pub fn has_bytes(&mut self) -> bool {
        let Some(Ration { per_second, saved, .. }) = self.ration else { return true };
        let debt = self.reserved - saved;
        if debt >= 0.0 {
            self.ask_for_frame(Duration::from_secs_f64((debt / per_second.max(1.0)).min(1.0)));
        }
        debt < 0.0
    }

    /// Frees the bytes reserved for this frame's pictures, which are about to be sent and paid for.
    pub fn release_reserved(&mut self) {
        self.reserved = 0.0;
    }

    fn ask_for_frame(&mut self, wait: Duration) {
        self.next_frame = Some(self.next_frame.map_or(wait, |other| other.min(wait)));
    }

    /// Whether `since` is `time` ago. If not, a frame is asked for when it will be.
    fn has_waited(&mut self, since: Instant, time: Duration) -> bool {
        let left = (since + time).saturating_duration_since(self.now);
        if !left.is_zero() {
            self.ask_for_frame(left);
        }
        left.is_zero()
    }

    /// Whether every patch has been sent. If not, another frame is asked for. Pieces turn into
    /// pictures one at a time, because a letter is hard to read while half of it is cells.
    fn has_patched(&mut self) -> bool {
        if self.is_patching {
            self.ask_for_frame(Duration::ZERO);
        }
        !self.is_patching
    }

    /// The picture of `subject`, unless rendering it would hold up play.
    fn picture(&mut self, subject: Subject, has_stand_in: bool) -> Option<Arc<Indexed>> {
        let same = self.last_drawn().find(|drawn| drawn.subject == subject);
        let held = same.map(|drawn| drawn.picture.clone());
        if let Some(picture) = held.or_else(|| CACHE.get(&subject)) {
            return Some(picture);
        }
        if self.render_time >= RENDER_TIME || (has_stand_in && self.now < self.render_rest_until) {
            self.ask_for_frame(Duration::ZERO);
            return None;
        }
        let start = Instant::now();
        let tolerance = if subject.is_backdrop() { 0 } else { TOLERANCE };
        let picture = Arc::new(Indexed::of(&subject.render(), tolerance));
        CACHE.insert(subject, picture.clone());
        self.render_time += start.elapsed();
        self.render_rest_until = self.now + self.render_time * (RENDER_REST + 1);
        Some(picture)
    }

    fn draw_freely(&mut self, subject: Subject, at: (i32, i32)) -> Option<PiecePicture> {
        let alike =
            self.last_drawn().filter_map(|drawn| Some((subject.distance(&drawn.subject)?, drawn)));
        let stand_in = alike.min_by_key(|(distance, _)| *distance).map(|(_, drawn)| drawn.clone());
        match self.picture(subject, stand_in.is_some()) {
            Some(picture) => {
                Some(PiecePicture { subject, picture, at, since: self.now, urgency: Urgency::Now })
            }
            None => stand_in.map(|drawn| PiecePicture { at, ..drawn }),
        }
    }

    fn draw_on_rations(&mut self, piece: &Tracked) -> Option<PiecePicture> {
        let Tracked { subject, at, since, .. } = *piece;
        // What travels in cells would cut a box of cells out of a backdrop.
        if subject.is_backdrop() {
            return None;
        }
        let reach = [self.cell.width, self.cell.height / 2].map(u32::from);
        let offset = |drawn: &PiecePicture| [drawn.at.0.abs_diff(at.0), drawn.at.1.abs_diff(at.1)];
        let in_place = (self.last_drawn())
            .filter(|drawn| drawn.subject.size() == subject.size())
            .filter(|drawn| offset(drawn)[0] <= reach[0] && offset(drawn)[1] <= reach[1])
            .min_by_key(|drawn| (offset(drawn), drawn.subject != subject))
            .cloned();
        // This is about what a lit model takes.
        let cost = 800.0 + 0.3 * subject.pixels() as f64;
        let Ration { per_second, at_once, .. } = *self.ration.as_ref()?;
        let (is_due, urgency) = match &in_place {
            Some(drawn) if drawn.subject == subject && drawn.at == at => return in_place,
            Some(drawn) if cost <= at_once => {
                (self.has_waited(drawn.since, CHANGE_GAP), Urgency::Now)
            }
            _ => (self.has_waited(since, REST), Urgency::Later),
        };
        // A lit button or a new digit must show at once, so only a mere pose may lag.
        let stand_in = in_place.filter(|drawn| subject.distance(&drawn.subject).is_some());
        let fits = cost <= per_second * LONGEST_PICTURE;
        if is_due
            && fits
            && self.has_bytes()
            && (urgency == Urgency::Now || self.has_patched())
            && let Some(picture) = self.picture(subject, stand_in.is_some())
        {
            self.reserved += cost;
            return Some(PiecePicture { subject, picture, at, since: self.now, urgency });
        }
        stand_in.filter(|_| fits)
    }
}

impl Pictures for Pieces {
    fn is_rationed(&self) -> bool {
        self.ration.is_some()
    }

    fn cell(&self) -> Size {
        self.cell
    }

    fn get(&mut self, subject: Subject, at: (i32, i32)) -> Option<Picture> {
        if subject.pixels() > LARGEST {
            return None;
        }
        let same = self.previous.iter().find(|seen| seen.subject == subject && seen.at == at);
        let since = same.map_or(self.now, |seen| seen.since);
        let mut piece = Tracked { subject, at, since, drawn: None };
        piece.drawn = if self.is_rationed() {
            self.draw_on_rations(&piece)
        } else {
            self.draw_freely(subject, at)
        };
        let picture = piece.drawn.as_ref().map(|drawn| {
            let (x, y) = drawn.picture.origin;
            let origin = (x + drawn.at.0 - at.0, y + drawn.at.1 - at.1);
            Picture { id: self.current.len() as u32, size: drawn.picture.size, origin }
        });
        self.current.push(piece);
        picture
    }
}
