//! Shares out the rows of a small window among a screen's parts, the most needed first.

/// The rows that have yet to be given to a part.
pub struct SpareRows(pub u16);

impl SpareRows {
    pub fn up_to(&mut self, rows: u16) -> u16 {
        let taken = rows.min(self.0);
        self.0 -= taken;
        taken
    }

    pub fn all_or_none(&mut self, rows: u16) -> u16 {
        if rows <= self.0 { self.up_to(rows) } else { 0 }
    }
}
