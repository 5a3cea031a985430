//! Keyboard layouts, for the keys that are played by where they lie.

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Keyboard {
    #[default]
    Qwerty,
    Azerty,
    Qwertz,
    Czech,
    Dvorak,
    Colemak,
}

/// What the keys 0 to 9 type without Shift, where that is not their digit. The first row that has
/// a character decides it.
const DIGIT_ROWS: [&str; 7] = [
    "à&é\"'(-è_ç", // French
    "à&é\"'(§è!ç", // Belgian, and French on a Mac
    "é+ěščřžýáí",  // Czech
    "é+ľščťžýáí",  // Slovak
    "０１２３４５６７８９",
    "٠١٢٣٤٥٦٧٨٩",
    "۰۱۲۳۴۵۶۷۸۹",
];

impl Keyboard {
    /// What lies under a QWERTY keyboard's `key`, a letter or `;`.
    pub fn at(self, key: char) -> char {
        const QWERTY: &str = "qwertyuiopasdfghjkl;zxcvbnm";
        let layout = match self {
            Self::Qwerty => QWERTY,
            Self::Azerty => "azertyuiopqsdfghjklmwxcvbn,",
            Self::Qwertz => "qwertzuiopasdfghjklöyxcvbnm",
            Self::Czech => "qwertzuiopasdfghjklůyxcvbnm",
            Self::Dvorak => "',.pyfgcrlaoeuidhtns;qjkxbm",
            Self::Colemak => "qwfpgjluy;arstdhneiozxcvbkm",
        };
        QWERTY.find(key).and_then(|place| layout.chars().nth(place)).unwrap_or(key)
    }

    /// The digit on the key that typed `typed`.
    pub fn digit(self, typed: char) -> Option<char> {
        // French and Czech disagree about one letter, and Dvorak plays with one of French's signs.
        let first = if matches!(self, Self::Czech | Self::Dvorak) { 2 } else { 0 };
        let place = |row: &&str| row.chars().position(|other| other == typed);
        char::from_digit(DIGIT_ROWS[first..].iter().find_map(place)? as u32, 10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_row_gives_its_digits_in_the_common_layouts() {
        let digits = |keyboard: Keyboard, row: &str| -> String {
            row.chars().filter_map(|typed| keyboard.digit(typed)).collect()
        };
        assert_eq!(digits(Keyboard::Qwerty, "&é\"'(-è_çà§!１２x"), "12345678906812");
        assert_eq!(digits(Keyboard::Czech, "+ěščřžýáíé"), "1234567890");
    }

    #[test]
    fn a_pad_keeps_its_place_on_azerty() {
        assert_eq!(
            "qweasdzxc".chars().map(|key| Keyboard::Azerty.at(key)).collect::<String>(),
            "azeqsdwxc"
        );
    }
}
