//! Reading decks as programs and people write them.
//!
//! `scan` and `nest` make piles of the text, `form` finds in the first ones what the cards are, and
//! `pack` holds every deal to that.

mod form;
mod holding;
mod layout;
mod names;
mod nest;
mod pack;
mod pbn;
mod pile;
mod scan;
mod seats;

use std::{collections::VecDeque, fmt, io::Read};

use form::{Form, ID_ROWS, Terms};
use pack::{JOKER, Kind, Pack};
use pile::{Item, Pile};
use scan::Scanner;

use crate::{
    i18n::{Arg, Message, Say},
    input::Titles,
    msg,
};

/// The most piles, and the most items, that are read ahead to learn what the cards are.
const SAMPLE: (usize, usize) = (4000, 30_000);

/// The most hands that are read past a refused deal, to find its end.
const MOST_HANDS: usize = 52;

/// A deck that could not be read. The message names the line and the card.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct ReadError {
    line: u64,
    problem: Message,
}

impl ReadError {
    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl Say for ReadError {
    fn message(&self) -> Message {
        self.problem.clone().at(msg!("input-line", line = self.line))
    }
}

/// What may stand for a deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Accept {
    /// Only a whole one, in order.
    Decks,
    /// Also the hands that it was dealt into.
    Deals,
    /// Also one player's hand.
    Hand,
    /// Also its first cards, however many.
    Seen,
}

/// Reads a stream of decks, each on a line or in a JSON array, in any notation.
///
/// The first deck decides what every deck must hold: packs with any jokers, the numbers from 0 or
/// from 1, or else whatever words, tuples or objects the second deck holds too.
/// A card is given as its [`index`](super::Card::index), and a number as itself.
/// Jokers that are written differently, like `joker` and `JOKER`, are different cards: the first is
/// [`Card::JOKER`](super::Card::JOKER), and the others have the numbers after its index. Cards that
/// are not standard come after those.
///
/// ```
/// use parlour::cards::DeckReader;
///
/// let mut reader = DeckReader::new("3 1 2\n[2, 3, 1]\n1 1 2\n".as_bytes());
/// assert_eq!(reader.next_deck()?, Some(&[3, 1, 2][..]));
/// assert_eq!(reader.fresh(), [1, 2, 3]);
/// assert_eq!(reader.next_deck()?, Some(&[2, 3, 1][..]));
/// let error = reader.next_deck().unwrap_err();
/// assert_eq!(error.to_string(), "line 3: 1 is repeated and 3 is missing");
/// # Ok::<(), parlour::cards::ReadError>(())
/// ```
pub struct DeckReader<'a> {
    scanner: Scanner<'a>,
    accept: Accept,
    given: Option<Vec<Item>>,
    form: Form,
    /// Whether a deck has been asked for, which settles the form.
    settled: bool,
    /// The length of a row, where a column of ids stands before the decks.
    row_with_id: Option<usize>,
    /// What was read ahead.
    ahead: VecDeque<Result<Pile, ReadError>>,
    titles: Titles,
    /// The first line among the decks that was passed over, and how many were.
    remarks: Option<(u64, u64)>,
    deck: Vec<u16>,
    line: u64,
    number: Option<u64>,
}

impl<'a> DeckReader<'a> {
    /// Reads UTF-8, or UTF-16 with a byte-order mark, and guesses any other encoding. The input
    /// needs no buffer.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        DeckReader {
            scanner: Scanner::new(input),
            accept: Accept::Decks,
            given: None,
            form: Form::default(),
            settled: false,
            row_with_id: None,
            ahead: VecDeque::new(),
            titles: Titles::default(),
            remarks: None,
            deck: Vec::new(),
            line: 0,
            number: None,
        }
    }

    /// Reads decks that must hold the cards of `fresh`, which may be any cards in any order.
    ///
    /// # Errors
    ///
    /// If `fresh` is not a list of cards or of numbers.
    pub fn with_fresh(input: impl Read + Send + 'a, fresh: &str) -> Result<Self, ReadError> {
        let fresh = fresh.replace(['\n', '\r'], " ");
        let mut scanner = Scanner::new(fresh.as_bytes());
        scanner.started = true;
        let mut given = Vec::new();
        while let Some(pile) = scanner.next_pile()? {
            given.extend(pile.items);
        }
        let refusal = |problem| ReadError { line: 1, problem };
        if given.len() < 2 {
            return Err(refusal(msg!("cards-short-deck")));
        } else if given.len() > super::Audit::MAX_CARDS {
            return Err(refusal(msg!("cards-long-deck", most = super::Audit::MAX_CARDS)));
        }
        // A lone stranger among the usual kinds of card is a slip.
        let kind = Kind::of(&given);
        let cards = Vec::from_iter(given.iter().filter(|&item| Kind::of([item]) == kind).cloned());
        if kind != Kind::Own && cards.len() + 1 == given.len() {
            Pack::new(&cards).check(&given, true, &mut Vec::new()).map_err(refusal)?;
        }
        let form = Form { pack: Pack::new(&given), ..Form::default() };
        Ok(DeckReader { given: Some(given), form, ..DeckReader::new(input) })
    }

    /// Takes more than whole decks. [`next_deck`](Self::next_deck) then gives a deal's cards as
    /// they are written, one hand after another.
    pub(crate) fn accepting(mut self, accept: Accept) -> Self {
        self.scanner.takes_hands = accept != Accept::Decks;
        Self { accept, ..self }
    }

    /// The next deck, top card first, or `None` at the end.
    ///
    /// # Errors
    ///
    /// If the input fails, or holds something other than a deck of the same cards.
    pub fn next_deck(&mut self) -> Result<Option<&[u16]>, ReadError> {
        match self.next_deal() {
            Ok(found) => Ok(found.then_some(&self.deck[..])),
            Err(ReadError { line, problem }) => {
                Err(ReadError { line, problem: self.scanner.lines.with_guess(problem) })
            }
        }
    }

    /// The cards of every deck, in fresh order. It is empty until a deck has been read.
    pub fn fresh(&self) -> &[u16] {
        &self.form.pack.fresh
    }

    /// A card of these decks, written suit first, as its number, or as the file writes it.
    pub fn name(&self, card: u16) -> String {
        self.form.pack.name(card)
    }

    /// A card of these decks as a [`Shuffler`](super::Shuffler) knows it, with all jokers alike.
    pub(crate) fn as_shuffled(&self, card: u16) -> u16 {
        if self.is_standard() { card.min(JOKER) } else { card }
    }

    /// Whether every card is one of the 52, or a joker.
    pub(crate) fn is_standard(&self) -> bool {
        self.form.pack.kind == Kind::Standard && self.form.pack.is_plain()
    }

    /// Whether the cards are those that were given, whole packs, or the numbers from 0 or 1.
    pub(crate) fn is_usual(&self) -> bool {
        self.form.is_usual
    }

    /// The cards in each hand of a deal. It is empty where a deal is one pile.
    pub(crate) fn hands(&self) -> &[usize] {
        let Form { hands, is_partial, .. } = &self.form;
        // A whole deck may be written a card to a line.
        if !is_partial && hands.iter().all(|&size| size == 1) { &[] } else { hands }
    }

    /// The line on which the last deck began.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The last deck's number, if it stood in an object with a `number` field.
    pub fn number(&self) -> Option<u64> {
        self.number
    }

    /// The lines before the first deck that were passed over as headings.
    pub fn headings(&self) -> &[u64] {
        self.titles.lines()
    }

    /// What else has been passed over.
    pub(crate) fn omissions(&self) -> impl Iterator<Item = Message> {
        let replays =
            self.scanner.boards.as_ref().map(|boards| boards.replays).filter(|&it| it > 0);
        let remarks = self.remarks.map(|(line, count)| msg!("cards-remarks", line, count));
        remarks.into_iter().chain(replays.map(|count| msg!("cards-replays", count)))
    }

    /// Passes over the titles, and learns the form from as few piles as it can.
    fn settle(&mut self) -> Result<(), ReadError> {
        let terms = Terms { given: self.given.as_deref(), accept: self.accept };
        let (mut sample, mut items, mut form, mut error) = (Vec::new(), 0, None, None);
        while form.is_none() && sample.len() < SAMPLE.0 && items < SAMPLE.1 {
            let next = self.scanner.next_pile().map_err(|why| error = Some(why));
            let Ok(Some(pile)) = next else { break };
            if !self.scanner.started {
                form = terms.whole(std::slice::from_ref(&pile));
                self.scanner.started = form.is_some() || !pile.may_be_title();
            }
            items += pile.items.len();
            sample.push(pile);
        }
        let titles = if form.is_some() { sample.len() - 1 } else { terms.titles(&sample) };
        let mut piles = sample.split_off(titles);
        self.scanner.started = true;
        if matches!(self.accept, Accept::Deals | Accept::Hand) {
            // A first row may be whole by chance, as with the id 0 before the numbers from 1.
            while form.is_some() && error.is_none() && piles.len() <= ID_ROWS {
                let next = self.scanner.next_pile().map_err(|why| error = Some(why));
                let Ok(Some(pile)) = next else { break };
                piles.push(pile);
            }
            self.row_with_id = form::row_with_id(&piles);
            piles.iter_mut().for_each(|pile| pile.drop_id(self.row_with_id));
            form.take_if(|_| self.row_with_id.is_some());
        }
        if form.is_some() || !piles.is_empty() {
            self.form = form.unwrap_or_else(|| terms.form(&piles));
        }
        self.scanner.is_plain =
            self.form.hands.is_empty() && self.form.pack.is_plain() && !self.scanner.has_phrases;
        self.ahead = piles.into_iter().map(Ok).chain(error.map(Err)).collect();
        sample.dedup_by_key(|title| title.line);
        let mut titles = sample.iter().filter(|title| !title.is_field).map(|title| title.line);
        titles.try_for_each(|line| {
            self.titles.pass(line).map_err(|error| ReadError { line, problem: error.into() })
        })
    }

    /// The next pile that may hold cards.
    fn next_pile(&mut self) -> Result<Option<Pile>, ReadError> {
        let Form { pack, hands, seats, .. } = &mut self.form;
        let (mut number, mut bond) = (None, u8::MAX);
        loop {
            // What was read ahead has been counted.
            let seats = seats.as_mut().filter(|_| self.ahead.is_empty() && !hands.is_empty());
            let next =
                self.ahead.pop_front().map_or_else(|| self.scanner.next_pile(), |it| it.map(Some));
            let Some(mut pile) = next? else {
                if let Some(seats) = seats {
                    seats.end_deal();
                }
                return Ok(None);
            };
            pile.drop_id(self.row_with_id);
            (number, bond) = (number.or(pile.number), bond.min(pile.bond));
            if !pile.is_aside(pack.fresh.len(), |item| pack.might_hold(item)) {
                let pile = Pile { number, bond, ..pile };
                if let Some(seats) = seats {
                    seats.count(&pile);
                }
                return Ok(Some(pile));
            } else if !pile.is_field {
                self.remarks.get_or_insert((pile.line, 0)).1 += 1;
            }
        }
    }

    /// Reads a deal's cards into `deck`, and says whether there was one.
    fn next_deal(&mut self) -> Result<bool, ReadError> {
        if !std::mem::replace(&mut self.settled, true) {
            self.settle()?;
        }
        let Some(Pile { mut items, line, number, .. }) = self.next_pile()? else {
            return Ok(false);
        };
        let is_pile = self.form.hands.is_empty();
        let is_deck = is_pile && !self.form.is_partial;
        self.number = number.filter(|&(_, is_own)| is_own || !is_deck).map(|(number, _)| number);
        self.line = line;
        let refusal = |problem| ReadError { line, problem };
        let mut hands = Vec::from_iter((!is_pile).then_some(items.len()));
        while hands.len() < self.form.hands.len() {
            let Some(hand) = self.next_pile()? else { break };
            hands.push(hand.items.len());
            items.extend(hand.items);
        }
        let Form { pack, hands: due, is_partial, .. } = &mut self.form;
        if is_deck
            && self.given.is_none()
            && self.deck.is_empty()
            && items.len() < 2
            && !items.iter().any(Item::is_other)
        {
            return Err(refusal(msg!("cards-short-deck")));
        }
        let may_be_seen =
            self.accept == Accept::Deals && is_deck && items.len() + 2 < pack.fresh.len();
        if let Err(why) = pack.check(&items, !*is_partial, &mut self.deck) {
            let may_have_id = self.accept != Accept::Decks && is_deck && form::may_have_id(&items);
            return Err(self.explained(refusal(match (may_have_id, may_be_seen) {
                (true, _) => msg!("cards-try-without-id", why),
                (_, true) => msg!("cards-try-seen", why),
                _ => why,
            })));
        }
        if hands != *due {
            let (here, due) = (Arg::and(hands), Arg::and(due.iter().copied()));
            return Err(self.explained(refusal(msg!("cards-other-hands", here, due))));
        }
        Ok(true)
    }

    /// A deal's refusal, or its cause if the number of players varies: hands are then grouped
    /// wrongly, and sound cards seem repeated or missing.
    fn explained(&mut self, refusal: ReadError) -> ReadError {
        if self.form.seats.is_some() {
            // A deal's hands are counted only once it ends.
            for _ in 0..self.ahead.len() + MOST_HANDS {
                let Ok(Some(_)) = self.next_pile() else { break };
            }
        }
        self.form.seats.take().and_then(|seats| seats.uneven).unwrap_or(refusal)
    }
}

impl fmt::Debug for DeckReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DeckReader").field("line", &self.line()).finish_non_exhaustive()
    }
}
