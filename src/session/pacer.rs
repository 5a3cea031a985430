//! Decides when the next frame may go, so that frames are skipped and never queued.
//!
//! Each frame ends with a question that the terminal answers once it has shown the frame. The
//! answers give the round trip and the link's speed, and say which picture the player is seeing.

use std::{collections::VecDeque, time::Duration};

use super::link::Distance;
use crate::engine::Millis;

/// Primary device attributes, which every terminal since the VT100 answers.
pub const QUESTION: &[u8] = b"\x1b[c";

const FRAME: Duration = Duration::from_micros(16_600);
/// The fixed rate for a terminal that never answers.
const SILENT_FRAME: Duration = Duration::from_millis(33);
/// A terminal that has not answered by now is taken to be one that never does.
pub const FIRST_ANSWER: Duration = Duration::from_secs(2);
/// How long the second frame waits for the first answer, and an answer beyond its time.
const PATIENCE: Duration = Duration::from_millis(500);
/// Over SSH the first question travels ahead: in one packet with a frame, it would time both.
const HEAD_START: Duration = Duration::from_millis(30);
/// After this an answer counts as lost.
const LOST: Duration = Duration::from_secs(4);
/// Frames unanswered at once; two more are allowed in answer to a key.
const WINDOW: usize = 4;
/// Bytes a second over SSH, however fast the link, and how far a burst may run ahead of that.
const REMOTE_RATE: f64 = 58_000.0;
const REMOTE_BURST: Duration = Duration::from_millis(150);
/// Until the link's speed is known; a modem carries it in a quarter of a second.
const CAUTIOUS_FRAME: usize = 1700;
/// Bounds what a stalled client can leave unsent.
const LARGEST_REMOTE_FRAME: usize = 256 * 1024;
const RATE_HALF_LIFE: Duration = Duration::from_secs(30);
/// The most that a click is moved back in time.
const LONGEST_LAG: Millis = 800;

struct Flight {
    sent: Duration,
    bytes: usize,
}

/// All times are since the session began.
#[derive(Default)]
pub struct Pacer {
    pub distance: Distance,
    /// When the oldest question was sent that nothing at all has followed.
    unheard_since: Option<Duration>,
    flights: VecDeque<Flight>,
    /// Bytes sent since the last question.
    unasked: usize,
    /// The quickest answer so far; `None` until there has been one.
    round_trip: Option<Duration>,
    /// Decaying sums of bytes delivered and of the seconds that they took.
    delivered_bytes: f64,
    delivered_seconds: f64,
    /// The highest of the rates lately, which fades.
    best_rate: f64,
    last_answer: Duration,
    /// When the frame that the terminal last confirmed was drawn.
    confirmed: Duration,
    /// When the frame before was due, or sent if it was late.
    last_frame: Option<Duration>,
    /// When the link should have carried everything sent.
    line_free: Duration,
    /// When everything sent would have been paid for at [`REMOTE_RATE`].
    paid_until: Duration,
}

impl Pacer {
    /// The caller sends one [`QUESTION`] first, alone, to measure the round trip.
    pub fn new(distance: Distance) -> Self {
        let first_question = Flight { sent: Duration::ZERO, bytes: 0 };
        Self { distance, flights: [first_question].into(), ..Self::default() }
    }

    /// What a network could carry, in bytes a second. Frames of a few bytes make any link look slow,
    /// so this is its best lately.
    pub fn remote_rate(&self) -> Option<f64> {
        self.distance.is_remote().then_some(self.best_rate)
    }

    fn bytes_per_second(&self) -> Option<f64> {
        (self.delivered_bytes > 0.0)
            .then(|| self.delivered_bytes / self.delivered_seconds.max(1e-6))
    }

    /// The earliest time for the next frame. One that answers a key need not keep to the frame rate.
    pub fn next_frame(&self, answers_key: bool) -> Duration {
        let Some(last) = self.last_frame else {
            return if self.distance.is_remote() && self.round_trip.is_none() {
                HEAD_START
            } else {
                Duration::ZERO
            };
        };
        let paid = if self.distance.is_remote() {
            self.paid_until.saturating_sub(REMOTE_BURST)
        } else {
            Duration::ZERO
        };
        let Some(round_trip) = self.round_trip else {
            return if answers_key {
                paid.saturating_sub(REMOTE_BURST)
            } else {
                PATIENCE.max(last + SILENT_FRAME).max(paid)
            };
        };
        let window = match self.bytes_per_second() {
            None => 1 + usize::from(answers_key),
            Some(_) => WINDOW + 2 * usize::from(answers_key),
        };
        let link = match self.flights.front() {
            None => Duration::ZERO,
            Some(oldest) if self.flights.len() >= window => oldest.sent + LOST,
            Some(_) => self.line_free.saturating_sub(FRAME),
        };
        if answers_key {
            link.max(paid.saturating_sub(REMOTE_BURST * 4))
        } else {
            link.max(paid).max(last + FRAME.max(round_trip / WINDOW as u32))
        }
    }

    /// The bytes that one frame may take: a fifth of a second's worth. The rest waits for the next.
    pub fn budget(&self) -> usize {
        match self.bytes_per_second() {
            Some(rate) if rate < 200_000.0 && self.delivered_seconds > 0.15 => {
                (rate / 5.0).max(600.0) as usize
            }
            None if self.distance.is_remote() => CAUTIOUS_FRAME,
            _ if self.distance.is_remote() => LARGEST_REMOTE_FRAME,
            _ => usize::MAX,
        }
    }

    /// Notes a frame, which may be empty. Returns whether to send a [`QUESTION`] after it. Small
    /// frames go without one until `rest` has passed since the last that was answered.
    pub fn sent(&mut self, bytes: usize, now: Duration, rest: Duration) -> bool {
        // Counting from when it was due keeps small delays from adding up to a lower rate.
        let due = self.last_frame.map_or(now, |last| last + FRAME);
        self.last_frame = Some(if (due..due + FRAME / 2).contains(&now) { due } else { now });
        if bytes == 0 {
            return false;
        }
        let takes =
            |rate: f64| Duration::from_secs_f64((bytes as f64 / rate).min(LOST.as_secs_f64()));
        self.line_free =
            self.line_free.max(now) + self.bytes_per_second().map_or(Duration::ZERO, takes);
        self.paid_until = self.paid_until.max(now) + takes(REMOTE_RATE);
        if self.round_trip.is_none() && self.flights.len() >= WINDOW {
            return false;
        }
        if self.round_trip.is_some() {
            self.flights.retain(|flight| now < flight.sent + LOST);
        }
        self.unasked += bytes;
        if self.unasked < CAUTIOUS_FRAME
            && now < self.confirmed + rest
            && self.bytes_per_second().is_some()
        {
            return false;
        }
        self.unasked = 0;
        self.flights.push_back(Flight { sent: now, bytes });
        self.unheard_since.get_or_insert(now);
        true
    }

    /// Something has come from the terminal.
    pub fn heard(&mut self) {
        self.unheard_since = None;
    }

    pub fn expects_answer(&self, now: Duration) -> bool {
        !self.flights.is_empty() && (self.round_trip.is_some() || now < FIRST_ANSWER)
    }

    /// When a terminal that has been answering over a network counts as gone silent.
    pub fn silent_at(&self) -> Option<Duration> {
        Some(
            self.unheard_since.filter(|_| self.distance == Distance::Remote)?
                + self.round_trip?
                + LOST,
        )
    }

    pub fn answered(&mut self, now: Duration) {
        let Some(Flight { sent, bytes }) = self.flights.pop_front() else { return };
        let took = now.saturating_sub(sent);
        let round_trip =
            *self.round_trip.insert(self.round_trip.map_or(took, |best| best.min(took)));
        if bytes > 0 {
            let carrying = now.saturating_sub(self.last_answer.max(sent + round_trip));
            self.delivered_bytes = self.delivered_bytes * 0.8 + bytes as f64;
            self.delivered_seconds = self.delivered_seconds * 0.8 + carrying.as_secs_f64();
        }
        let fade =
            0.5_f64.powf(now.saturating_sub(self.last_answer).div_duration_f64(RATE_HALF_LIFE));
        self.best_rate = (self.best_rate * fade).max(self.bytes_per_second().unwrap_or(0.0));
        self.last_answer = now;
        self.confirmed = sent;
    }

    /// How long the last frame that was answered took, from the start of its drawing.
    pub fn delay(&self) -> Duration {
        self.last_answer.saturating_sub(self.confirmed)
    }

    /// How old the picture in front of the player is. Answers and clicks share one stream, so the
    /// last answer before a click names the frame that was clicked on.
    pub fn lag(&self, now: Duration) -> Millis {
        let age = now.saturating_sub(self.confirmed).as_millis() as Millis;
        match self.round_trip {
            _ if self.distance == Distance::BehindMultiplexer => LONGEST_LAG,
            None => 300,
            Some(round_trip) if self.flights.is_empty() => {
                age.min(round_trip.as_millis() as Millis + 50)
            }
            Some(_) => age.min(LONGEST_LAG),
        }
    }

    /// How long answers that are still owed are worth waiting for before the terminal is handed
    /// back; `None` when none are.
    pub fn owed(&self, now: Duration) -> Option<Duration> {
        self.flights.front()?;
        Some(match self.round_trip {
            Some(round_trip) => round_trip + self.line_free.saturating_sub(now) + PATIENCE,
            None => FIRST_ANSWER.saturating_sub(now),
        })
    }

    /// Notes a question sent by itself. Returns false if this terminal is known not to answer.
    pub fn ask(&mut self, now: Duration) -> bool {
        let answers = self.round_trip.is_some();
        if answers {
            self.flights.push_back(Flight { sent: now, bytes: 0 });
        }
        answers
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ten seconds of constant animation. Returns frames sent, bytes sent and the longest delay.
    fn animate(
        remote: bool,
        rate: f64,
        round_trip: Option<u64>,
        frame_bytes: usize,
    ) -> (usize, usize, Duration) {
        let mut pacer = Pacer::new(if remote { Distance::Remote } else { Distance::Local });
        let delay = Duration::from_millis(round_trip.unwrap_or(3_600_000));
        let mut answers = VecDeque::from([delay]);
        let mut line_free = Duration::ZERO;
        let mut frames = 0;
        let mut total = 0;
        let mut worst = Duration::ZERO;
        for now in (0..10_000).map(Duration::from_millis) {
            while answers.pop_front_if(|at| *at <= now).is_some() {
                pacer.answered(now);
            }
            if now >= pacer.next_frame(false) {
                let bytes = frame_bytes.min(pacer.budget());
                line_free = line_free.max(now) + Duration::from_secs_f64(bytes as f64 / rate);
                if pacer.sent(bytes, now, Duration::ZERO) {
                    answers.push_back(line_free + delay);
                }
                frames += 1;
                total += bytes;
                worst = worst.max((line_free + delay).saturating_sub(now));
            }
        }
        (frames, total, worst)
    }

    #[test]
    fn a_local_terminal_gets_sixty_frames_a_second() {
        assert!((595..=605).contains(&animate(false, 1e8, Some(1), 2000).0));
    }

    #[test]
    fn a_modem_is_never_a_second_behind() {
        for frame_bytes in [200, 1500, 9000] {
            let (frames, _, worst) = animate(true, 7000.0, Some(300), frame_bytes);
            assert!(
                frames > 30 && worst < Duration::from_secs(1),
                "{frame_bytes}: {frames} frames, {worst:?}"
            );
        }
    }

    #[test]
    fn ssh_never_takes_more_than_64_kilobytes_a_second() {
        assert!((400_000..640_000).contains(&animate(true, 1e8, Some(1), 4000).1));
    }

    #[test]
    fn a_multiplexers_own_quick_answers_do_not_hide_the_network_behind_it() {
        let lag = |distance| {
            let mut pacer = Pacer::new(distance);
            pacer.answered(Duration::from_millis(1));
            pacer.lag(Duration::from_secs(1))
        };
        assert_eq!([Distance::Remote, Distance::BehindMultiplexer].map(lag), [51, LONGEST_LAG]);
    }

    #[test]
    fn a_crowded_host_asks_once_a_rest_or_once_a_modems_quarter_second() {
        let asked = |bytes: usize| {
            let mut pacer = Pacer::new(Distance::Remote);
            pacer.answered(Duration::from_millis(1));
            let mut ask = |now: &Duration| {
                let asks = pacer.sent(bytes, *now, Duration::from_secs(1));
                asks.then(|| pacer.answered(*now + Duration::from_millis(1))).is_some()
            };
            (1..=40).map(|frame| Duration::from_millis(100 * frame)).filter(&mut ask).count()
        };
        assert_eq!([10, 900, 2000].map(asked), [4, 20, 40]);
    }

    #[test]
    fn a_terminal_that_never_answers_gets_a_fixed_rate() {
        assert!((280..=300).contains(&animate(false, 1e8, None, 2000).0));
    }
}
