//! Hands as bridge players write them, with each suit before its ranks: `♠AK4 ♥QJ2 ♦T98 ♣7654`.

use crate::{
    cards::{Card, Rank, Suit},
    input, text,
};

/// A line with its holdings written card by card, if it has any.
pub(super) fn spelled_out(line: &str) -> Option<String> {
    if line.is_ascii() {
        return None;
    }
    let is_symbol = |c: char| !c.is_ascii() && Suit::read(c).is_some();
    let before = &line[..line.find(is_symbol)?];
    let last_word = before.split_whitespace().next_back().unwrap_or_default();
    // A symbol that follows a rank belongs to that one.
    if before.ends_with(|c: char| c.is_ascii_alphanumeric()) || rank(last_word).is_some() {
        return None;
    }
    let (mut spelled, mut suits, mut is_hand) = (before.to_owned(), Vec::new(), false);
    for (symbol, after) in line.matches(is_symbol).zip(line.split(is_symbol).skip(1)) {
        let suit = symbol.chars().find_map(Suit::read)?;
        let (ranks, rest) = holding(after.trim_start_matches(['\u{fe0e}', '\u{fe0f}']));
        is_hand |= ranks.as_ref().is_some_and(|ranks| ranks.len() != 1);
        // A suit that comes again starts the next hand.
        if suits.contains(&suit) {
            suits.clear();
            spelled.push('|');
        }
        suits.push(suit);
        let cards = ranks.into_iter().flatten().map(|rank| Card::new(suit, rank));
        spelled.extend(cards.map(|card| format!(" {card}")));
        // A wider space keeps the cards and a label after them from being one phrase.
        spelled.extend([" ", rest]);
    }
    is_hand.then_some(spelled)
}

/// The ranks that follow a suit's symbol, if any are written, and the text after them.
fn holding(text: &str) -> (Option<Vec<Rank>>, &str) {
    let (word, mut rest) = first_word(text);
    let Some(mut ranks) = ranks(word) else { return (None, text) };
    // As in `♠ A K 4`.
    while text.starts_with(' ')
        && let (word, after) = first_word(rest)
        && let Some(rank) = rank(word)
    {
        ranks.push(rank);
        rest = after;
    }
    (Some(ranks), rest)
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(' ');
    text.split_at(text.find(|c| input::is_gap(text::fold(c))).unwrap_or(text.len()))
}

/// The ranks of a word like `AK104`. A dash is a void.
fn ranks(word: &str) -> Option<Vec<Rank>> {
    match text::folded(word).to_ascii_uppercase().replace("10", "T").as_str() {
        "" => None,
        "-" | "--" => Some(Vec::new()),
        letters => letters.chars().map(Rank::read).collect(),
    }
}

fn rank(word: &str) -> Option<Rank> {
    ranks(word).filter(|ranks| ranks.len() == 1)?.pop()
}
