//! Cards, and the ways of writing them.

use std::{fmt, str::FromStr};

use crate::{
    UnknownName,
    i18n::{Message, Say},
    msg, text,
};

/// A suit, in the order of a fresh deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// Every suit, in the order of a fresh deck.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// `C`, `D`, `H` or `S`.
    pub const fn letter(self) -> char {
        b"CDHS"[self as usize] as char
    }

    /// `♣`, `♦`, `♥` or `♠`.
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    pub(super) fn read(c: char) -> Option<Suit> {
        match c {
            'C' | '♣' | '♧' => Some(Suit::Clubs),
            'D' | '♦' | '♢' => Some(Suit::Diamonds),
            'H' | '♥' | '♡' => Some(Suit::Hearts),
            'S' | '♠' | '♤' => Some(Suit::Spades),
            _ => None,
        }
    }
}

/// A rank, in the order of a fresh deck: the ace is lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each name says all there is to say")]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// Every rank, from ace to king.
    pub const ALL: [Rank; 13] = [
        Rank::Ace,
        Rank::Two,
        Rank::Three,
        Rank::Four,
        Rank::Five,
        Rank::Six,
        Rank::Seven,
        Rank::Eight,
        Rank::Nine,
        Rank::Ten,
        Rank::Jack,
        Rank::Queen,
        Rank::King,
    ];

    /// One of `A23456789TJQK`.
    pub const fn letter(self) -> char {
        b"A23456789TJQK"[self as usize] as char
    }

    pub(super) fn read(c: char) -> Option<Rank> {
        Rank::ALL.into_iter().find(|rank| rank.letter() == c)
    }
}

/// One of the 52 cards, or a joker. It displays suit first, and parses from any [`Notation`].
///
/// ```
/// use parlour::cards::{Card, Notation, Rank, Suit};
///
/// let card: Card = "10♥".parse()?;
/// assert_eq!(card, Card::new(Suit::Hearts, Rank::Ten));
/// assert_eq!(card.to_string(), "HT");
/// assert_eq!(card.name(Notation::Poker), "Th");
/// # Ok::<(), parlour::cards::UnknownCard>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The joker, written `JK`. All jokers are alike.
    pub const JOKER: Card = Card(52);

    /// The card of this suit and rank.
    pub const fn new(suit: Suit, rank: Rank) -> Card {
        Card(suit as u8 * 13 + rank as u8)
    }

    /// The card with this [`index`](Card::index).
    pub const fn from_index(index: usize) -> Option<Card> {
        if index <= Card::JOKER.index() { Some(Card(index as u8)) } else { None }
    }

    /// Its place in a fresh deck, from 0 to 51. The joker's is 52.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its suit, which a joker lacks.
    pub fn suit(self) -> Option<Suit> {
        Suit::ALL.get(self.index() / 13).copied()
    }

    /// Its rank, which a joker lacks.
    pub fn rank(self) -> Option<Rank> {
        self.suit().map(|_| Rank::ALL[self.index() % 13])
    }

    /// The card as this notation writes it.
    pub fn name(self, notation: Notation) -> String {
        let Some((suit, rank)) = self.suit().zip(self.rank()) else { return "JK".to_owned() };
        String::from_iter(match notation {
            Notation::SuitFirst => [suit.letter(), rank.letter()],
            Notation::Poker => [rank.letter(), suit.letter().to_ascii_lowercase()],
            Notation::Symbols => [rank.letter(), suit.symbol()],
        })
    }
}

impl From<Card> for usize {
    fn from(card: Card) -> usize {
        card.index()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name(Notation::SuitFirst))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A text that names no card.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct UnknownCard(String);

impl Say for UnknownCard {
    fn message(&self) -> Message {
        msg!("cards-unknown-card", word = &self.0)
    }
}

impl FromStr for Card {
    type Err = UnknownCard;

    fn from_str(name: &str) -> Result<Card, UnknownCard> {
        // Phones add a variation selector to a suit's symbol.
        let mut letters = name
            .trim()
            .chars()
            .filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}'))
            .map(|c| text::fold(c).to_ascii_uppercase());
        let card = |suit, rank| Some(Card::new(Suit::read(suit)?, Rank::read(rank)?));
        match std::array::from_fn(|_| letters.next().unwrap_or(' ')) {
            ['J', 'K', ' ', ' ', ' '] | ['J', 'O', 'K', 'E', 'R'] => Some(Card::JOKER),
            ['1', '0', suit, ' ', ' '] | [suit, '1', '0', ' ', ' '] => card(suit, 'T'),
            [first, second, ' ', ' ', ' '] => card(first, second).or_else(|| card(second, first)),
            _ => None,
        }
        .filter(|_| letters.next().is_none())
        .ok_or_else(|| UnknownCard(text::quote(name)))
    }
}

/// A way of writing cards. It parses from and displays as `suit-first`, `poker` or `symbols`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `SA`, `HT`
    #[default]
    SuitFirst,
    /// `As`, `Th`
    Poker,
    /// `A♠`, `T♥`
    Symbols,
}

impl FromStr for Notation {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Notation, UnknownName> {
        match name.to_ascii_lowercase().as_str() {
            "suit-first" | "suit" => Ok(Notation::SuitFirst),
            "poker" => Ok(Notation::Poker),
            "symbols" | "symbol" => Ok(Notation::Symbols),
            _ => Err(UnknownName::new("notation", name, &["suit-first", "poker", "symbols"])),
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Notation::SuitFirst => "suit-first",
            Notation::Poker => "poker",
            Notation::Symbols => "symbols",
        })
    }
}
