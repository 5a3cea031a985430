//! What a shape pays, under either rules.

use crate::engine::Millis;

const MOST: Millis = 100;
const FEWEST: Millis = 10;

pub fn points(age: Millis, lifetime: Millis) -> u32 {
    (MOST - ((MOST - FEWEST) * age + lifetime / 2) / lifetime) as u32
}
