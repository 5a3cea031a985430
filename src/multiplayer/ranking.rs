//! A sorted set that can say how many come before an item without visiting them.

/// A run is split when it grows past this.
const LONGEST_RUN: usize = 512;

/// Sorted runs, one after another, none of them empty.
pub struct Ranking<T>(Vec<Vec<T>>);

impl<T> Default for Ranking<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Ord> Ranking<T> {
    /// The run in which `item` is or belongs, and its place there. `None` when there is no run.
    fn find(&self, item: &T) -> Option<(usize, Result<usize, usize>)> {
        let ahead = self.0.partition_point(|run| run.last() < Some(item));
        let run = ahead.min(self.0.len().checked_sub(1)?);
        Some((run, self.0[run].binary_search(item)))
    }

    pub fn insert(&mut self, item: T) {
        match self.find(&item) {
            None => self.0.push(vec![item]),
            Some((_, Ok(_))) => {}
            Some((run, Err(place))) => {
                self.0[run].insert(place, item);
                if self.0[run].len() > LONGEST_RUN {
                    let half = self.0[run].split_off(LONGEST_RUN / 2);
                    self.0[run].shrink_to_fit();
                    self.0.insert(run + 1, half);
                }
            }
        }
    }

    pub fn remove(&mut self, item: &T) {
        if let Some((run, Ok(place))) = self.find(item) {
            self.0[run].remove(place);
            if self.0[run].is_empty() {
                self.0.remove(run);
            }
        }
    }

    pub fn ahead_of(&self, item: &T) -> usize {
        let Some((run, Ok(place) | Err(place))) = self.find(item) else { return 0 };
        self.0[..run].iter().map(Vec::len).sum::<usize>() + place
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flatten()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn it_agrees_with_a_plain_set_as_it_fills_and_empties() {
        let (mut ranking, mut plain) = (Ranking::default(), BTreeSet::new());
        for step in 0..8000_usize {
            let item = step * 7919 % 3001;
            if step < 4000 {
                ranking.insert(item);
                plain.insert(item);
            } else {
                ranking.remove(&item);
                plain.remove(&item);
            }
            if step % 97 == 0 {
                assert!(ranking.iter().eq(&plain) && ranking.len() == plain.len());
                assert_eq!(ranking.ahead_of(&item), plain.range(..item).count());
            }
        }
        assert!(ranking.is_empty());
    }
}
