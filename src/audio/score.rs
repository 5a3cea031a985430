//! The notation in `sounds/`, which its README describes.

use super::{RATE, instrument::Instrument};
use crate::engine::{Cue, Music, Track};

const BAR: usize = 8;
/// Semitones above a hit's own note for each step of its climb: the pentatonic scale.
const CLIMB: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];

/// When a part is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Layer {
    Always,
    First,
    Second,
    Urgent,
}

impl Layer {
    pub fn sounds_in(self, music: Music) -> bool {
        if self == Self::Urgent { music.urgent } else { self as u8 <= music.layers }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    pub hertz: f32,
    /// The start and the length are in steps.
    pub start: usize,
    pub length: usize,
    pub layer: Layer,
}

/// Notes in the order in which they start.
#[derive(Clone, Debug, Default)]
pub struct Tune {
    pub notes: Vec<Note>,
    pub steps: usize,
    pub frames_per_step: usize,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
}

impl Tune {
    pub fn of_track(track: Track) -> Self {
        let text = match track {
            Track::Menu => include_str!("../../sounds/menu.score"),
            Track::Light => include_str!("../../sounds/light.score"),
            Track::Moderate => include_str!("../../sounds/moderate.score"),
            Track::Fast => include_str!("../../sounds/fast.score"),
            Track::Tower => include_str!("../../sounds/tower.score"),
            Track::Numble => include_str!("../../sounds/numble.score"),
            Track::Shift => include_str!("../../sounds/shift.score"),
            Track::Clicker => include_str!("../../sounds/clicker.score"),
            Track::Pop => include_str!("../../sounds/pop.score"),
        };
        Score::parse(text)
            .and_then(|score| score.arrange(&score.order))
            .expect("the built-in scores are tested")
    }

    pub fn of_cue(cue: Cue) -> Self {
        let name = match cue {
            Cue::Note(pitch) => format!("note-{}", pitch % 4),
            Cue::Combo(step) => format!("combo-{}", step.clamp(2, 5)),
            Cue::Star(star) => format!("star-{}", star.clamp(1, 3)),
            Cue::Hit { .. } => "hit".into(),
            other => format!("{other:?}").to_lowercase(),
        };
        let score = Score::parse(include_str!("../../sounds/effects.score"));
        let mut tune = score
            .and_then(|score| score.arrange(&[&name]))
            .expect("the built-in scores are tested");
        if let Cue::Hit { step, pan } = cue {
            let ratio = (f32::from(CLIMB[usize::from(step).min(CLIMB.len() - 1)]) / 12.0).exp2();
            for note in &mut tune.notes {
                note.hertz *= ratio;
            }
            tune.pan = f32::from(pan) / 125.0;
        }
        tune
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ScoreError {
    #[error("line {line}: {rule}")]
    Syntax { line: usize, rule: &'static str },
    #[error("there is no part {0}")]
    NoPart(String),
    #[error("{instrument} of {part} does not fit {section}")]
    Length { instrument: String, part: String, section: String },
    #[error("{instrument} cannot play {note}")]
    Note { instrument: String, note: String },
}

/// One instrument's steps in one part.
struct Staff<'a> {
    part: &'a str,
    layer: Layer,
    instrument: &'a str,
    steps: Vec<&'a str>,
}

pub struct Score<'a> {
    tempo: usize,
    staves: Vec<Staff<'a>>,
    pub order: Vec<&'a str>,
}

impl<'a> Score<'a> {
    pub fn parse(text: &'a str) -> Result<Self, ScoreError> {
        let mut score = Self { tempo: 120, staves: Vec::new(), order: Vec::new() };
        let mut part = "";
        let mut layer = Layer::Always;
        for (index, line) in text.lines().enumerate() {
            let fault = |rule| ScoreError::Syntax { line: index + 1, rule };
            let words: Vec<&str> =
                line.split(';').next().unwrap_or_default().split_whitespace().collect();
            match words[..] {
                [] => {}
                ["tempo", beats] => {
                    let tempo = beats.parse().ok().filter(|beats| (20..=1000).contains(beats));
                    score.tempo = tempo.ok_or_else(|| fault("a tempo is 20 to 1000"))?;
                }
                ["part", name] => {
                    part = name;
                    layer = Layer::Always;
                }
                ["part", name, when] => {
                    part = name;
                    layer =
                        when.parse().map_err(|_| fault("a layer is first, second or urgent"))?;
                }
                ["play", ref sections @ ..] => score.order.extend(sections),
                [instrument, ref steps @ ..] => {
                    let bars: Vec<&[&str]> = steps.split(|step| *step == "|").collect();
                    let is_uneven = bars.len() > 1 && bars.iter().any(|bar| bar.len() != BAR);
                    if steps.is_empty() || is_uneven {
                        return Err(fault("a bar has eight steps"));
                    }
                    score.add_steps(Staff { part, layer, instrument, steps: bars.concat() });
                }
            }
        }
        Ok(score)
    }

    /// A second line for the same part and instrument continues the first.
    fn add_steps(&mut self, line: Staff<'a>) {
        let is_same =
            |staff: &&mut Staff| staff.part == line.part && staff.instrument == line.instrument;
        match self.staves.iter_mut().find(is_same) {
            Some(staff) => staff.steps.extend(line.steps),
            None => self.staves.push(line),
        }
    }

    /// The sections one after another; each is the names of its parts, joined by `+`.
    pub fn arrange(&self, sections: &[&str]) -> Result<Tune, ScoreError> {
        let mut tune = Tune { frames_per_step: RATE as usize * 30 / self.tempo, ..Tune::default() };
        for section in sections {
            let parts = || section.split('+');
            let staves =
                || self.staves.iter().filter(|staff| parts().any(|part| part == staff.part));
            if let Some(missing) = parts().find(|&part| staves().all(|staff| staff.part != part)) {
                return Err(ScoreError::NoPart(missing.into()));
            }
            let length = staves().map(|staff| staff.steps.len()).max().unwrap_or(0);
            for staff in staves() {
                if length % staff.steps.len() != 0 {
                    return Err(ScoreError::Length {
                        instrument: staff.instrument.into(),
                        part: staff.part.into(),
                        section: (*section).into(),
                    });
                }
                for start in (0..length).step_by(staff.steps.len()) {
                    staff.add_notes(tune.steps + start, &mut tune.notes)?;
                }
            }
            tune.steps += length;
        }
        tune.notes.sort_by_key(|note| note.start);
        Ok(tune)
    }
}

impl Staff<'_> {
    fn add_notes(&self, offset: usize, notes: &mut Vec<Note>) -> Result<(), ScoreError> {
        for (index, &step) in self.steps.iter().enumerate() {
            if step == "-" || step == "." {
                continue;
            }
            let length =
                1 + self.steps[index + 1..].iter().take_while(|step| **step == "-").count();
            for name in step.split('+') {
                let sound = match self.instrument {
                    "drums" => Instrument::drum(name),
                    instrument => instrument.parse().ok().zip(hertz(name)),
                };
                let (instrument, hertz) = sound.ok_or_else(|| ScoreError::Note {
                    instrument: self.instrument.into(),
                    note: name.into(),
                })?;
                let start = offset + index;
                notes.push(Note { instrument, hertz, start, length, layer: self.layer });
            }
        }
        Ok(())
    }
}

/// The pitch of a name such as `A4` or `G#3`.
pub fn hertz(name: &str) -> Option<f32> {
    let (letter, sharp, octave) = match *name.as_bytes() {
        [letter, octave @ b'1'..=b'7'] => (letter, 0, octave),
        [letter, b'#', octave @ b'1'..=b'7'] => (letter, 1, octave),
        _ => return None,
    };
    let semitone = b"C D EF G A B".iter().position(|&known| known == letter)? as i32 + sharp;
    let above_a4 = (i32::from(octave - b'0') - 4) * 12 + semitone - 9;
    Some(440.0 * (above_a4 as f32 / 12.0).exp2())
}
