//! Where a command's text and files go. No file is destroyed unasked, and text stays text.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::Path,
};

use anyhow::{Context, bail};

use crate::{engine::printable, store};

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when the terminal has gone.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

pub fn warn(message: &str) {
    tell(&format!("warning: {message}"));
}

/// The file that a command was asked to write.
pub struct OutputFile<'a> {
    path: &'a Path,
    force: bool,
}

impl<'a> OutputFile<'a> {
    /// The path `-` is standard output. With `force`, any file is replaced.
    pub fn new(path: &'a Path, force: bool) -> Self {
        Self { path, force }
    }

    /// Writes the whole file or nothing, through a link if the path is one. If a file with anything
    /// in it is there, `check` is given its path, and fails with what replacing it would lose.
    pub fn write<T>(
        &self,
        check: impl FnOnce(&Path) -> anyhow::Result<()>,
        write: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        if self.is_standard_output() {
            let mut out = BufWriter::new(io::stdout().lock());
            let written = write(&mut out)?;
            out.flush()?;
            return Ok(written);
        }
        let name = self.path.display();
        let is_occupied = fs::metadata(self.path).is_ok_and(|old| old.is_file() && old.len() > 0);
        if is_occupied
            && !self.force
            && let Err(loss) = check(self.path)
        {
            bail!("{name} was not replaced: {loss:#}. Choose another name, or give --force.");
        }
        let cannot_write = || format!("cannot write {name}");
        let mut new = store::Replacement::begin(self.path).with_context(cannot_write)?;
        let written = write(&mut new).with_context(cannot_write)?;
        new.commit().with_context(cannot_write)?;
        Ok(written)
    }

    /// Says what was written, as `{done} to PATH`. That goes to `out` unless the data did.
    pub fn report(&self, out: &mut dyn Write, done: &str) -> io::Result<()> {
        if self.is_standard_output() {
            writeln!(io::stderr(), "{} to standard output", printable(done))
        } else {
            writeln!(out, "{done} to {}", self.path.display())
        }
    }

    fn is_standard_output(&self) -> bool {
        self.path == Path::new("-") || names_standard_output(self.path)
    }
}

/// Whether `path` is `/dev/stdout`, or another name for wherever standard output leads.
#[cfg(unix)]
fn names_standard_output(path: &Path) -> bool {
    let named = rustix::fs::stat(path).ok();
    let own = rustix::fs::fstat(io::stdout()).ok();
    named.zip(own).is_some_and(|(a, b)| a.st_dev == b.st_dev && a.st_ino == b.st_ino)
}

#[cfg(not(unix))]
fn names_standard_output(_: &Path) -> bool {
    false
}

/// Passes text on with whatever could control a terminal spelled out. Each write must be whole
/// characters, as those of `write!` are.
pub struct Printable<W>(pub W);

impl<W: Write> Write for Printable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(printable(&String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
