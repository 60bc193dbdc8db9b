//! Recognising the standard cards in words, in Chinese and in Unicode.

use crate::{
    cards::{Card, Rank, Suit},
    text,
};

/// In the order of [`Suit::ALL`].
const SUITS: [&[&str]; 4] = [
    &["c", "♣", "♧", "club", "clubs", "梅花", "草花", "梅"],
    &["d", "♦", "♢", "diamond", "diamonds", "方块", "方塊", "方片", "钻石", "鑽石", "階磚", "方"],
    &["h", "♥", "♡", "❤", "heart", "hearts", "红桃", "紅桃", "红心", "紅心", "爱心", "愛心"],
    &["s", "♠", "♤", "spade", "spades", "黑桃", "葵扇"],
];
/// In the order of [`Rank::ALL`].
const RANKS: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];
const JOKERS: [&str; 17] = [
    "jk",
    "joker",
    "redjoker",
    "blackjoker",
    "bigjoker",
    "smalljoker",
    "littlejoker",
    "joker1",
    "joker2",
    "小王",
    "大王",
    "小鬼",
    "大鬼",
    "鬼牌",
    "🂿",
    "🃏",
    "🃟",
];

/// Whether a character is a whole playing card.
pub(super) fn is_glyph(c: char) -> bool {
    ('🂡'..='🃟').contains(&c)
}

/// The card that a whole text names: `Ace of Spades`, `spade_A`, `黑桃A` or `🂡`.
pub(super) fn card(name: &str) -> Option<Card> {
    let is_filler = |c| matches!(c, ' ' | '_' | '-' | '.' | '\u{fe0e}' | '\u{fe0f}');
    // Single letters make no word: `J K` is a jack beside a king.
    let has_word = name.split(is_filler).any(|part| part.len() > 1);
    let name = String::from_iter(name.chars().map(text::fold).filter(|&c| !is_filler(c)));
    let name = name.to_lowercase();
    if has_word && JOKERS.contains(&&*name) {
        return Some(Card::JOKER);
    } else if let Some(c) = name.parse().ok().filter(|&c| is_glyph(c)) {
        // Unicode has a row for each suit, from spades down, and a knight after each jack.
        let (row, column) = ((c as usize - 0x1f0a0) / 16, c as usize % 16);
        let rank = (1..=14).filter(|&it| it != 12).position(|it| it == column)?;
        return Some(Card::new(Suit::ALL[3 - row], Rank::ALL[rank]));
    }
    let mut suits = Suit::ALL.into_iter().zip(SUITS);
    suits.find_map(|(suit, names)| {
        names.iter().find_map(|word| {
            let after = name.strip_suffix(word).map(|rest| rest.strip_suffix("of").unwrap_or(rest));
            let rest = after.into_iter().chain(name.strip_prefix(word));
            // Beside a mere letter, `tens` and `S1` are more likely something else.
            let mut rest =
                rest.filter(|&it| word.len() > 1 || it == "10" || it.len() == 1 && it != "1");
            rest.find_map(rank).map(|rank| Card::new(suit, rank))
        })
    })
}

/// The card that a tuple's or an object's fields name, whatever else they hold.
pub(super) fn card_among(fields: &str) -> Option<Card> {
    let fields = fields.to_lowercase();
    let is_gap = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() || c == '\u{fe0f}';
    let words = Vec::from_iter(fields.split(is_gap).filter(|word| !word.is_empty()));
    let suit = |word: &&str| Suit::ALL.into_iter().find(|&it| SUITS[it as usize].contains(word));
    let rank = |word: &&str| rank(word);
    let after = |key| words.iter().skip_while(move |&&word| word != key).take(4);
    let spelt = || words.iter().filter(|word| word.parse::<u32>().is_err());
    let suit = after("suit").find_map(suit).or_else(|| sole(words.iter().filter_map(suit)));
    let rank = || {
        (after("rank").chain(after("face")).find_map(rank))
            .or_else(|| sole(spelt().filter_map(rank)))
            .or_else(|| after("value").find_map(rank))
            .or_else(|| sole(words.iter().filter_map(rank)))
    };
    let whole = || sole(words.iter().filter_map(|word| card(word)));
    whole().or_else(|| Some(Card::new(suit?, rank()?)))
}

fn rank(word: &str) -> Option<Rank> {
    let by_number = word.parse().ok().filter(|number| (1..=14).contains(number));
    let is_it = |&rank: &Rank| {
        word == RANKS[rank as usize] || word.parse() == Ok(rank.letter().to_ascii_lowercase())
    };
    by_number
        .map(|number: usize| Rank::ALL[(number - 1) % 13])
        .or_else(|| Rank::ALL.into_iter().find(is_it))
}

/// The one value that all of these have.
fn sole<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}
