//! The few threads on which all the players' arcades take turns.
//!
//! A thread for each player is simpler, but the system cannot tell the thread that has a key to
//! answer from those that have only a frame to draw. With 1,000 players on two cores, that misses
//! a p99 of 20 ms in half the runs (docs/performance.md). tokio's workers will not do either, because
//! a turn may wait for a disk or draw for long. Here a key goes first, and whenever no turn has begun
//! for a moment though one is due, another thread is added, so that nobody holds up anyone else.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

use crate::sync::lock;

/// How long the threads may all be stuck in a turn before another is added.
const STUCK_TIME: Duration = Duration::from_millis(3);
/// How far ahead of frames that are merely due an urgent turn is put.
const HEAD_START: Duration = Duration::from_millis(40);
/// Turns that fall due within this of one another share a wake-up.
const TICK: Duration = Duration::from_millis(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct JobId(u64);

/// Takes a turn, and returns how long until the next; `None` after the last.
type Job = Box<dyn FnMut() -> Option<Duration> + Send>;

struct ScheduledJob {
    /// `None` during a turn.
    job: Option<Job>,
    /// When its next turn is due.
    due: Option<Instant>,
}

#[derive(Default)]
struct PoolState {
    jobs: HashMap<JobId, ScheduledJob>,
    /// The jobs that are between turns and have a next.
    queue: BTreeSet<(Instant, JobId)>,
    next_id: u64,
    /// Threads in a turn, and threads waiting for one.
    busy: usize,
    idle: usize,
    /// How many turns have begun.
    turns: u64,
    /// When the timer next looks at the queue.
    alarm: Option<Instant>,
    is_closed: bool,
}

pub struct Pool {
    /// How many turns run at once, while none is stuck.
    width: usize,
    state: Mutex<PoolState>,
    work: Condvar,
    timer: Condvar,
}

impl PoolState {
    fn first_due(&self) -> Option<Instant> {
        self.queue.first().map(|(due, _)| *due)
    }

    /// Brings a job's next turn forward to `due`.
    fn schedule(&mut self, id: JobId, due: Option<Instant>) {
        let Some(entry) = self.jobs.get_mut(&id) else { return };
        let before = entry.due;
        entry.due = before.into_iter().chain(due).min();
        if entry.job.is_some() {
            if let Some(before) = before {
                self.queue.remove(&(before, id));
            }
            self.queue.extend(entry.due.map(|due| (due, id)));
        }
    }
}

impl Pool {
    pub fn start(width: usize) -> Arc<Self> {
        let pool = Arc::new(Self {
            width,
            state: Mutex::default(),
            work: Condvar::new(),
            timer: Condvar::new(),
        });
        let own = pool.clone();
        thread::spawn(move || own.keep_time());
        pool
    }

    /// Ends its threads, once no job is left.
    pub fn close(&self) {
        lock(&self.state).is_closed = true;
        self.work.notify_all();
        self.timer.notify_all();
    }

    pub fn new_id(&self) -> JobId {
        let mut state = lock(&self.state);
        state.next_id += 1;
        JobId(state.next_id)
    }

    /// Lends `subject` to the pool, and has it back after its last `turn`, which must not panic.
    pub fn run<T: Send + 'static>(
        self: &Arc<Self>,
        id: JobId,
        subject: T,
        turn: fn(&mut T) -> Option<Duration>,
    ) -> Option<T> {
        let (done, returned) = mpsc::sync_channel(1);
        let mut subject = Some(subject);
        let job = Box::new(move || {
            let wait = turn(subject.as_mut()?);
            subject.take_if(|_| wait.is_none()).map(|subject| done.send(subject));
            wait
        });
        lock(&self.state).jobs.insert(id, ScheduledJob { job: Some(job), due: None });
        self.wake(id, false);
        returned.recv().ok()
    }

    /// Gives a job a turn soon, if the pool has it.
    pub fn wake(self: &Arc<Self>, id: JobId, is_urgent: bool) {
        let now = Instant::now();
        let due = now.checked_sub(HEAD_START).filter(|_| is_urgent).unwrap_or(now);
        let mut state = lock(&self.state);
        state.schedule(id, Some(due));
        // A thread that is at work will come to it, or else the timer finds another.
        let is_unattended = state.busy == 0;
        self.set_alarm(&mut state, now + TICK);
        drop(state);
        if is_unattended {
            self.work.notify_one();
        }
    }

    fn set_alarm(&self, state: &mut PoolState, at: Instant) {
        if state.alarm.is_none_or(|alarm| at + TICK < alarm) {
            state.alarm = Some(at);
            self.timer.notify_one();
        }
    }

    fn keep_time(self: &Arc<Self>) {
        let mut state = lock(&self.state);
        let mut turns = 0;
        let mut progressed = Instant::now();
        while !state.is_closed {
            let now = Instant::now();
            let is_due = state.first_due().is_some_and(|due| due <= now);
            if std::mem::replace(&mut turns, state.turns) != turns || !is_due || state.busy == 0 {
                progressed = now;
            }
            if is_due && (state.busy < self.width || now >= progressed + STUCK_TIME) {
                progressed = now;
                self.add_thread(&mut state);
            }
            state.alarm = state.first_due().map(|due| due.max(now + TICK));
            let wait = state.alarm.map(|alarm| alarm - now);
            state = sleep(&self.timer, state, wait);
        }
    }

    /// If none can be started, the timer tries again.
    fn add_thread(self: &Arc<Self>, state: &mut PoolState) {
        if state.idle > 0 {
            return self.work.notify_one();
        }
        let pool = self.clone();
        let spawned = thread::Builder::new().name("arcade".into()).spawn(move || pool.take_turns());
        state.idle += usize::from(spawned.is_ok());
    }

    fn take_turns(&self) {
        let mut state = lock(&self.state);
        while !state.is_closed {
            let now = Instant::now();
            let next = state.queue.first().copied().filter(|(due, _)| *due <= now);
            let Some((due, id)) = next else {
                // The threads that were added for a while go again.
                if state.idle > self.width {
                    break;
                }
                state = sleep(&self.work, state, None);
                continue;
            };
            state.queue.remove(&(due, id));
            let taken = state.jobs.insert(id, ScheduledJob { job: None, due: None });
            let Some(mut job) = taken.and_then(|entry| entry.job) else { continue };
            state.busy += 1;
            state.idle -= 1;
            state.turns += 1;
            drop(state);
            let next = job().map(|wait| Instant::now().checked_add(wait));
            state = lock(&self.state);
            state.busy -= 1;
            state.idle += 1;
            match next.zip(state.jobs.get_mut(&id)) {
                Some((due, entry)) => {
                    entry.job = Some(job);
                    state.schedule(id, due);
                }
                None => drop(state.jobs.remove(&id)),
            }
            if let Some(first) = state.first_due() {
                self.set_alarm(&mut state, first.max(Instant::now()));
            }
            // If this thread was stuck, another has taken its place meanwhile.
            if state.busy >= self.width {
                if state.idle > self.width {
                    break;
                }
                state = sleep(&self.work, state, None);
            }
        }
        state.idle -= 1;
    }
}

fn sleep<'a>(
    until: &Condvar,
    state: MutexGuard<'a, PoolState>,
    most: Option<Duration>,
) -> MutexGuard<'a, PoolState> {
    match most {
        Some(most) => until.wait_timeout(state, most).unwrap_or_else(PoisonError::into_inner).0,
        None => until.wait(state).unwrap_or_else(PoisonError::into_inner),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn a_job_has_a_turn_at_each_time_that_it_names_and_comes_back_after_its_last() {
        let pool = Pool::start(1);
        let turns = pool.run(pool.new_id(), Vec::new(), |turns| {
            turns.push(Instant::now());
            (turns.len() < 4).then_some(Duration::from_millis(5))
        });
        let turns = turns.unwrap();
        assert_eq!(turns.len(), 4);
        assert!(turns.windows(2).all(|pair| pair[1] - pair[0] >= Duration::from_millis(5)));
        pool.close();
    }

    #[test]
    fn turns_that_are_stuck_hold_up_no_other() {
        // None of these ends until all are in their turn at once.
        let pool = Pool::start(1);
        let all = Arc::new(Barrier::new(12));
        let wait = |all: &mut Arc<Barrier>| {
            all.wait();
            None
        };
        thread::scope(|scope| {
            let jobs =
                [(); 12].map(|()| scope.spawn(|| pool.run(pool.new_id(), all.clone(), wait)));
            assert!(jobs.into_iter().all(|job| job.join().unwrap().is_some()));
        });
        pool.close();
    }

    #[test]
    fn no_wake_is_lost_whether_it_comes_in_a_turn_or_between_two() {
        let pool = Pool::start(2);
        let id = pool.new_id();
        let (ask, asked) = mpsc::channel::<u32>();
        let (answer, answers) = mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(|| {
                pool.run(id, (asked, answer), |(asked, answer)| match asked.try_recv() {
                    Ok(number) => {
                        answer.send(number).ok().and((number > 0).then_some(Duration::MAX))
                    }
                    Err(_) => Some(Duration::MAX),
                })
            });
            for number in (0..2000).rev() {
                ask.send(number).unwrap();
                pool.wake(id, number % 2 == 0);
                assert_eq!(answers.recv(), Ok(number));
            }
        });
        pool.close();
    }
}
