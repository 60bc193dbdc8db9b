//! What the text holds, before it is known what the cards are: piles of items.

use std::{borrow::Cow, fmt, sync::Arc};

use rustc_hash::FxHashMap;

use super::names;
use crate::{
    cards::{Audit, Card},
    input::is_garbled,
    text,
};

/// The most words and phrases whose meaning is kept.
const REMEMBERED: usize = 4096;

/// A word, a phrase, a tuple or an object, any of which may be a card.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Item {
    Card(Card),
    Number(u16),
    /// With its spelling, by which a deck may tell its jokers apart.
    Joker(Arc<str>),
    Other(Arc<str>),
}

/// The items of one line or one list: a deck, a hand, or neither.
#[derive(Debug, Clone, Default)]
pub(super) struct Pile {
    pub items: Vec<Item>,
    pub line: u64,
    /// How closely it follows the pile before: 0 after an empty line, 1 on a new line, and
    /// otherwise 2 more than the brackets that they share.
    pub bond: u8,
    /// How many brackets it is in, its own included.
    pub depth: usize,
    /// The end of what stands before it on its line.
    pub label: String,
    /// The number that the file gives its deal, and whether that is the pile's own, as a deck.
    pub number: Option<(u64, bool)>,
    /// Whether its line might be a title or a remark.
    pub is_prose: bool,
    /// Whether it is a part of an object, which may hold other things than cards.
    pub is_field: bool,
}

impl Pile {
    /// Takes off its id, if it is as long as a row that has one.
    pub fn drop_id(&mut self, row: Option<usize>) {
        if Some(self.items.len()) == row && self.items[0].is_number() {
            self.items.remove(0);
        }
    }
}

impl Item {
    /// A word or a phrase.
    fn read(word: &str) -> Item {
        let word = unescaped(word);
        // Spreadsheets write 7 as 7.0 or 7E+00.
        let whole = |number: f64| Some(number as u16).filter(|&whole| f64::from(whole) == number);
        let number = word.parse().ok().and_then(whole).map(Item::Number);
        number.unwrap_or_else(|| Item::named(names::card(&word), &word))
    }

    fn named(card: Option<Card>, text: &str) -> Item {
        match card {
            Some(Card::JOKER) => {
                let letters = text.chars().map(text::fold);
                let letters = letters.filter(|&c| c.is_alphanumeric() || names::is_glyph(c));
                Item::Joker(String::from_iter(letters).into())
            }
            Some(card) => Item::Card(card),
            None => Item::Other(text.into()),
        }
    }

    /// Whether it is one of the 52 cards, or a joker.
    pub fn is_standard(&self) -> bool {
        matches!(self, Item::Card(_) | Item::Joker(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Item::Number(_))
    }

    pub fn is_other(&self) -> bool {
        matches!(self, Item::Other(_))
    }

    /// Whether bytes that are not UTF-8 went into it.
    pub fn is_garbled(&self) -> bool {
        matches!(self, Item::Other(text) if is_garbled(text))
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Item::Card(card) => card.fmt(f),
            Item::Number(number) => number.fmt(f),
            Item::Joker(text) | Item::Other(text) => text.fmt(f),
        }
    }
}

/// The meaning of each text so far. A file uses few, and reading them anew is slow.
#[derive(Default)]
pub(super) struct Words {
    short: FxHashMap<u32, Item>,
    long: FxHashMap<Box<str>, Item>,
    fields: FxHashMap<Box<str>, Item>,
}

impl Words {
    /// A word or a phrase.
    pub fn item(&mut self, text: &str) -> Item {
        let item = remember(&mut self.long, text, Item::read);
        if !item.is_other() {
            self.short.extend(key(text).map(|key| (key, item.clone())));
        }
        item
    }

    /// A tuple or an object, from the words within it.
    pub fn compound(&mut self, fields: &str) -> Item {
        remember(&mut self.fields, fields, |fields| Item::named(names::card_among(fields), fields))
    }

    /// Whether a text is a standard card or a number.
    pub fn is_value(&self, text: &str) -> bool {
        key(text).is_some_and(|key| self.short.contains_key(&key))
            || !self.long.get(text).cloned().unwrap_or_else(|| Item::read(text)).is_other()
    }

    /// Takes words from the start of a text while they are short, known and plainly separated, and
    /// says how many bytes that was. Nearly all words are, and this is several times as fast.
    pub fn push_known(&self, text: &str, items: &mut Vec<Item>) -> usize {
        let (mut taken, mut key) = (0, 0);
        for (at, byte) in text.bytes().enumerate() {
            if !matches!(byte, b' ' | b',' | b'"' | b'\t') {
                if at - taken == 4 || byte == 0 {
                    break;
                }
                key = key << 8 | u32::from(byte);
                continue;
            }
            if key != 0 {
                let known = self.short.get(&key).filter(|_| items.len() < Audit::MAX_CARDS);
                let Some(item) = known else { break };
                items.push(item.clone());
            }
            (taken, key) = (at + 1, 0);
        }
        taken
    }
}

fn remember(known: &mut FxHashMap<Box<str>, Item>, text: &str, read: fn(&str) -> Item) -> Item {
    known.get(text).cloned().unwrap_or_else(|| {
        if known.len() == REMEMBERED {
            known.clear();
        }
        known.entry(text.into()).or_insert(read(text)).clone()
    })
}

/// A short word, packed into a number.
fn key(word: &str) -> Option<u32> {
    let pack = |key: u32, byte: u8| (byte != 0).then(|| key << 8 | u32::from(byte));
    (word.len() <= 4).then(|| word.bytes().try_fold(0, pack))?
}

/// JSON writers escape all that is not ASCII.
fn unescaped(word: &str) -> Cow<'_, str> {
    let read = word.contains('\\').then(|| serde_json::from_str(&format!("\"{word}\"")).ok());
    read.flatten().map_or(word.into(), Cow::Owned)
}
