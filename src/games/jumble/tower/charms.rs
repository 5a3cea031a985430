//! Every charm, in one table. A deal names its charms, so a name must stay for good, and a change
//! to what a charm does needs a new version of the rules.

use std::fmt;

use super::turn::{PreviousWord, Turn};
use crate::games::jumble::language::capital;

pub struct Charm {
    /// Up to seven letters, so that five fit across a phone.
    pub name: &'static str,
    /// `{E}` stands for the bag's commonest letter.
    text: &'static str,
    /// The text in up to eleven characters, which stays on screen. `{L}` and `{N}`
    /// stand for the last word's final letter and its length.
    reminder: &'static str,
    pub power: Power,
    /// Seven rows of seven dots, in the colours of `ui::Figurine`.
    pub picture: &'static str,
}

#[derive(Clone, Copy)]
pub enum Power {
    AddPoints(fn(&Turn) -> u32),
    AddMultiplier(fn(&Turn) -> u32),
    /// Multiplies the pay of a word that passes the test.
    Times(u32, fn(&Turn) -> bool),
    /// Adds its growth to the points. The function turns the growth before a word into that after.
    GrowPoints(fn(&Turn, u32) -> u32),
    GrowMultiplier(fn(&Turn, u32) -> u32),
    /// Adds this to the multiplier for every other charm that boosts the word.
    PerCharm(u32),
    CopyOldest,
    ExtraWords(u32),
    ExtraBlocks(u32),
    /// Gilds the blocks of a word of at least this length, once it has paid.
    Gild(usize),
}

use Power::{AddMultiplier, AddPoints, GrowMultiplier, GrowPoints, Times};

pub static CHARMS: &[Charm] = &[
    Charm {
        name: "Bell",
        text: "Each vowel adds 3 points.",
        reminder: "vowels",
        power: AddPoints(|turn| 3 * turn.vowels()),
        picture: "...o... ..yyy.. .ywyyy. .yyyyy. .yyyyy. ooooooo ...n...",
    },
    Charm {
        name: "Hammer",
        text: "Each pair of consonants side by side adds 5 points.",
        reminder: "ST, NG, TR",
        power: AddPoints(|turn| 5 * turn.pairs(|a, b| !a.is_vowel && !b.is_vowel)),
        picture: "wwwwws. sssssss sssss.s ..n.... ..n.... ..o.... ..o....",
    },
    Charm {
        name: "Gem",
        text: "Blocks worth 4 or more count four times.",
        reminder: "worth 4+",
        power: AddPoints(|turn| 3 * turn.points().filter(|&points| points >= 4).sum::<u32>()),
        picture: "....... .bwbbb. bwbbbbb bbbbbbp .bbbbp. ..bbp.. ...p...",
    },
    Charm {
        name: "Crown",
        text: "The first block counts four times.",
        reminder: "first block",
        power: AddPoints(|turn| 3 * turn.first().points),
        picture: "....... y..y..y yy.y.yy yyyyyyy yrybyry yyyyyyy ooooooo",
    },
    Charm {
        name: "Fish",
        text: "The last block counts five times.",
        reminder: "last block",
        power: AddPoints(|turn| 4 * turn.last().points),
        picture: "..oo... .bbbb.o bkbbboo bbbbboo .wwwb.o ..o.... .......",
    },
    Charm {
        name: "Coin",
        text: "Blocks worth 2 or 3 count three times.",
        reminder: "worth 2, 3",
        power: AddPoints(|turn| {
            2 * turn.points().filter(|points| (2..=3).contains(points)).sum::<u32>()
        }),
        picture: "..yyy.. .ywyyy. ywyoyyy yyyoyyy yyyoyyo .yyyyo. ..ooo..",
    },
    Charm {
        name: "Chest",
        text: "The blocks left in your hand add their points.",
        reminder: "blocks kept",
        power: AddPoints(|turn| turn.kept_points),
        picture: "....... .nnnnn. nonnnon yyywyyy nnnynnn nonnnon nnnnnnn",
    },
    Charm {
        name: "Ladder",
        text: "Each letter after the fifth adds 6 points.",
        reminder: "6+ letters",
        power: AddPoints(|turn| 6 * turn.length.saturating_sub(5)),
        picture: ".o...o. .oyyyo. .o...o. .oyyyo. .o...o. .oyyyo. .o...o.",
    },
    Charm {
        name: "Glasses",
        text: "Each block whose letter is in the word twice adds 5 points.",
        reminder: "repeats",
        power: AddPoints(|turn| 5 * turn.repeats()),
        picture: "....... p.....p ppp.ppp pwpppwp pbp.pbp ppp.ppp .......",
    },
    Charm {
        name: "Book",
        text: "Gains 1 point for each new letter that a word starts with.",
        reminder: "new initial",
        power: GrowPoints(|turn, growth| growth + u32::from(turn.has_new_initial)),
        picture: "nrrrrr. nryyyr. nrrrrr. nryyrr. nrrrrr. nwwwww. nrrrrr.",
    },
    Charm {
        name: "Honey",
        text: "Gains 2 points with every word of three vowels or more.",
        reminder: "3+ vowels",
        power: GrowPoints(|turn, growth| growth + 2 * u32::from(turn.vowels() >= 3)),
        picture: ".rrrrr. ..sss.. .ooooo. oywwwoo oywwwoo ooooooo .ooooo.",
    },
    Charm {
        name: "Magnet",
        text: "Gains 2 points for each block worth 4 or more that you play.",
        reminder: "worth 4+",
        power: GrowPoints(|turn, growth| growth + 2 * turn.count(|block| block.points >= 4)),
        picture: "ww...ww ss...ss rr...bb rr...bb rr...bb rrrrbbb .rrrbb.",
    },
    Charm {
        name: "Tree",
        text: "Gains 1 multiplier with every word of seven letters or more.",
        reminder: "7+ letters",
        power: GrowMultiplier(|turn, growth| growth + u32::from(turn.length >= 7)),
        picture: "..ggg.. .ggrgg. ggggggg grgggrg .ggngg. ...n... ..nnn..",
    },
    Charm {
        name: "Flame",
        text: "Gains 1 multiplier a word, until one is under six letters.",
        reminder: "6+ in a row",
        power: GrowMultiplier(|turn, growth| if turn.length >= 6 { growth + 1 } else { 0 }),
        picture: "...r... ..rr... ..rrr.r .rrorrr rrooorr rroyorr .rywyr.",
    },
    Charm {
        name: "Star",
        text: "A word of exactly five letters gets +5 multiplier.",
        reminder: "5 letters",
        power: AddMultiplier(|turn| 5 * u32::from(turn.length == 5)),
        picture: "...y... ...y... yyywyyy .yyyyy. ..yyy.. .yy.yy. .o...o.",
    },
    Charm {
        name: "Rainbow",
        text: "A word with no letter twice gets +3 multiplier.",
        reminder: "no repeats",
        power: AddMultiplier(|turn| 3 * u32::from(turn.repeats() == 0)),
        picture: "....... ..rrr.. .ryyyr. rygggyr ryg.gyr ryg.gyr www.www",
    },
    Charm {
        name: "Heart",
        text: "Each pair of vowels side by side gives +6 multiplier.",
        reminder: "EA, OU, IO",
        power: AddMultiplier(|turn| 6 * turn.pairs(|a, b| a.is_vowel && b.is_vowel)),
        picture: ".rr.rr. rwrrrrr rrrrrrr rrrrrrr .rrrrr. ..rrr.. ...r...",
    },
    Charm {
        name: "Anchor",
        text: "Each swap that you have left gives +1 multiplier.",
        reminder: "swaps left",
        power: AddMultiplier(|turn| turn.swaps_left),
        picture: "...w... ..bbb.. ...b... ...b... w..b..w bb.b.bb .bbbbb.",
    },
    Charm {
        name: "Broom",
        text: "Each block that you swap gives the next word +1 multiplier.",
        reminder: "after swaps",
        power: AddMultiplier(|turn| turn.swapped),
        picture: "......n .....n. ....n.. ..rr... .yyyr.. yyyy... yoy....",
    },
    Charm {
        name: "Trophy",
        text: "Each other charm that boosts a word gives +2 multiplier.",
        reminder: "combos",
        power: Power::PerCharm(2),
        picture: "oyyyyyo oywyyyo .yyyyy. ..yyy.. ...o... ..yyy.. .nnnnn.",
    },
    Charm {
        name: "Cherry",
        text: "A doubled letter, as in HAPPY, pays ×3.",
        reminder: "LL, EE, SS",
        power: Times(3, |turn| turn.pairs(|a, b| a.letter == b.letter) > 0),
        picture: "....ggg ...gg.. ..g.g.. .g...g. wrr.wrr rrr.rrr rrr.rrr",
    },
    Charm {
        name: "Ghost",
        text: "A word with no {E} pays ×2.",
        reminder: "no {E}",
        power: Times(2, |turn| turn.count(|block| block.letter == turn.commonest) == 0),
        picture: "..www.. .wwwww. wwkwkww wwwwwww wwwkwww wwwwwww w.w.w.w",
    },
    Charm {
        name: "Clover",
        text: "A word of three vowels or more pays ×2.",
        reminder: "3+ vowels",
        power: Times(2, |turn| turn.vowels() >= 3),
        picture: "..ggg.. ..ggg.. gg.g.gg gggwggg gg.g.gg ...n... ....n..",
    },
    Charm {
        name: "Cactus",
        text: "A word with only one vowel pays ×3.",
        reminder: "one vowel",
        power: Times(3, |turn| turn.vowels() == 1),
        picture: "...r... g..g... g..g..g gggg..g ...gggg .ooooo. ..ooo..",
    },
    Charm {
        name: "Chain",
        text: "Starting with your last word's final letter pays ×4.",
        reminder: "start on {L}",
        power: Times(4, |turn| turn.first().letter == turn.previous.last),
        picture: "ssss... s..s... s.ysyy. ssys.y. ..y..y. ..yyyy. .......",
    },
    Charm {
        name: "Ring",
        text: "A word that starts and ends with the same letter pays ×5.",
        reminder: "same ends",
        power: Times(5, |turn| turn.first().letter == turn.last().letter),
        picture: "..bwb.. ...b... ..yyy.. .y...y. .y...y. .y...o. ..ooo..",
    },
    Charm {
        name: "Bee",
        text: "Vowels and consonants in turn, as in LEMON, pay ×3.",
        reminder: "as in LEMON",
        power: Times(3, |turn| turn.pairs(|a, b| a.is_vowel == b.is_vowel) == 0),
        picture: "..w.w.. ..wbw.. .ynyny. kynynyn yynyny. .ynyn.. .......",
    },
    Charm {
        name: "Apple",
        text: "A word that starts with a vowel pays ×3.",
        reminder: "vowel first",
        power: Times(3, |turn| turn.first().is_vowel),
        picture: "...ngg. ...n... .rrrrr. rwrrrrr rrrrrrr rrrrrrr .rr.rr.",
    },
    Charm {
        name: "Moon",
        text: "A word that ends with a vowel pays ×3.",
        reminder: "vowel last",
        power: Times(3, |turn| turn.last().is_vowel),
        picture: "..yyy.. .yy...w yyy.... yyy.... yyyy..y .yyyyy. ..ooo..",
    },
    Charm {
        name: "Die",
        text: "A word of exactly six letters pays ×2.",
        reminder: "6 letters",
        power: Times(2, |turn| turn.length == 6),
        picture: "wwwwwww wrwwwrw wwwwwww wrwwwrw wwwwwww wrwwwrw wwwwwww",
    },
    Charm {
        name: "Whale",
        text: "A word of seven letters or more pays ×3.",
        reminder: "7+ letters",
        power: Times(3, |turn| turn.length >= 7),
        picture: "w.w.... .w..b.b .....b. bbbb.b. bkbbbb. bbbbbb. .wwww..",
    },
    Charm {
        name: "Rocket",
        text: "A word that is longer than your last pays ×3.",
        reminder: "over {N} long",
        power: Times(3, |turn| turn.length > turn.previous.length),
        picture: "...r... ..www.. ..wbw.. ..www.. .rwwwr. .r.y.r. ...o...",
    },
    Charm {
        name: "Scales",
        text: "A word as long as your last pays ×2.",
        reminder: "{N} letters",
        power: Times(2, |turn| turn.length == turn.previous.length),
        picture: "...y... yyyyyyy s..y..s s..y..s oo.y.oo ...y... ..nnn..",
    },
    Charm {
        name: "Sun",
        text: "The first word of a floor pays ×2.",
        reminder: "first word",
        power: Times(2, |turn| turn.words_played == 0),
        picture: "o..o..o ..yyy.. .ywyyy. oyyyyyo .yyyyy. ..yyy.. o..o..o",
    },
    Charm {
        name: "Skull",
        text: "The last word that a floor allows pays ×4.",
        reminder: "last word",
        power: Times(4, |turn| turn.words_left == 1),
        picture: ".wwwww. wwwwwww wkkwkkw wkrwrkw wwwkwww .wwwww. .w.w.w.",
    },
    Charm {
        name: "Feather",
        text: "A word whose blocks are all worth 1 pays ×4.",
        reminder: "all worth 1",
        power: Times(4, |turn| turn.points().all(|points| points == 1)),
        picture: "....ppp ...ppwp ..ppwpp .ppwpp. .pwpp.. .wp.... w......",
    },
    Charm {
        name: "Bomb",
        text: "A word with a block worth 5 or more pays ×4.",
        reminder: "worth 5+",
        power: Times(4, |turn| turn.points().any(|points| points >= 5)),
        picture: "....nyo ...n..y .ppp... pwppp.. ppppp.. ppppp.. .ppp...",
    },
    Charm {
        name: "Parrot",
        text: "Boosts each word just as your oldest charm does.",
        reminder: "as oldest",
        power: Power::CopyOldest,
        picture: "..rrr.. .rrkryy .rrrr.y .grrr.. ggbrr.. gbb.y.. bb.....",
    },
    Charm {
        name: "Potion",
        text: "Words of six letters or more turn their blocks gold for good.",
        reminder: "6+ to gold",
        power: Power::Gild(6),
        picture: "..nnn.. ..s.s.. ..s.s.. .syyys. sywyyys syyyyys .sssss.",
    },
    Charm {
        name: "Key",
        text: "Every floor allows two more words.",
        reminder: "+2 words",
        power: Power::ExtraWords(2),
        picture: "....... yyy.... y.yyyyy y.yoyoy yyy.y.y ....... .......",
    },
    Charm {
        name: "Boot",
        text: "A word that leaves no vowel in your hand pays ×3.",
        reminder: "all vowels",
        power: Times(3, |turn| turn.kept_vowels == 0),
        picture: ".www... .ooo... .ooy... .ooy... .ooooo. .oooooo .nn.nnn",
    },
    Charm {
        name: "Basket",
        text: "Your hand holds two more blocks.",
        reminder: "+2 blocks",
        power: Power::ExtraBlocks(2),
        picture: "..ooo.. .o...o. .orgbo. ooooooo onynyno .ynyny. .ooooo.",
    },
];

impl Charm {
    pub fn named(name: &str) -> Option<&'static Self> {
        CHARMS.iter().find(|charm| charm.name == name)
    }

    /// What it does, in one sentence.
    pub fn text(&self, commonest: char) -> String {
        self.text.replace("{E}", &capital(commonest).to_string())
    }

    pub fn reminder(&self, commonest: char, previous: PreviousWord) -> String {
        self.reminder
            .replace("{E}", &capital(commonest).to_string())
            .replace("{L}", &capital(previous.last).to_string())
            .replace("{N}", &previous.length.to_string())
    }
}

impl PartialEq for Charm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Charm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
