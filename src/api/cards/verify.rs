//! Whether a revealed secret, and the decks that were played, are those that were promised.

use std::num::NonZero;

use serde::Serialize;

use super::commit::Terms;
use crate::{
    api::{Answer, Context, Host, Notice, Progress, Result, position::File},
    cards::{Accept, Commitment, Dealing, Deck, DeckReader, Secret, Shuffler},
    draw::Style,
    i18n::{Arg, Message},
    msg,
};

/// Publishing writes a byte of the terms in six at worst.
const MAX_COPY_BYTES: usize = 8 * Secret::MAX_TERMS_BYTES;

/// What was published, before and after play.
pub struct Request {
    /// What the dealer revealed.
    pub secret: Revealed,
    /// The commitment from before play.
    pub commitment: Commitment,
    /// The terms from before play, if not those in the secret's file.
    pub terms: Option<Terms>,
    /// In the order that the terms fix.
    pub contributions: Vec<String>,
    /// The decks that were played, or their hands.
    pub decks: Option<File>,
    /// The first deck's number. Without it, a deck has its own in JSON or else follows the last.
    pub number: Option<u64>,
    /// Where hands were dealt.
    pub table: Table,
}

/// What hands do not show of their deal.
#[derive(Debug, Clone, Copy, Default)]
pub struct Table {
    /// How many players were dealt to. Without it, as many as there are hands, or 4 for a lone one.
    pub players: Option<NonZero<usize>>,
    /// Whose lone hand it is, from 1. Without it any one player's will do, and the answer says whose.
    pub seat: Option<NonZero<usize>>,
    /// The packs of the shoe: one, if only jokers are given.
    pub packs: Option<NonZero<u8>>,
    /// Its jokers: none, if only packs are given.
    pub jokers: Option<u8>,
}

impl Table {
    fn shoe(self) -> Option<Deck> {
        let (packs, jokers) = (self.packs.map_or(1, NonZero::get), self.jokers.unwrap_or(0));
        (self.packs.is_some() || self.jokers.is_some()).then(|| Deck::shoe(packs, jokers))
    }
}

/// One way in which the cards of a file may have come from the decks.
#[derive(Clone)]
struct Source {
    players: usize,
    /// The player who holds a lone hand, from 0.
    seat: Option<usize>,
}

/// A secret after play.
pub enum Revealed {
    /// Its 64 hex digits.
    Digits(String),
    /// Its file.
    File(File),
}

/// The verdict.
#[derive(Debug, Default, Serialize)]
pub struct Verified {
    /// Whether nothing differs.
    pub verified: bool,
    terms: String,
    seed: Option<String>,
    /// How many decks match.
    decks: u64,
    problem: Option<Message>,
    /// Their numbers: the first and last of each run, in the order of the file.
    numbers: Vec<[u64; 2]>,
    /// For hands: how many players were dealt to, and from 1 whose a lone hand is.
    players: Option<usize>,
    seat: Option<usize>,
    #[serde(skip)]
    published_terms: String,
    #[serde(skip)]
    notices: Vec<Notice>,
}

/// Checks the secret against the commitment, and the decks against both.
///
/// # Errors
/// If something cannot be read, the table could not have dealt such hands, or the host stops the
/// work. A difference is an answer.
pub fn ask(request: Request, host: &dyn Host) -> Result<Verified> {
    let copy = request.terms.map(|terms| terms.read(MAX_COPY_BYTES)).transpose()?;
    let mut secret = match request.secret {
        Revealed::Digits(digits) => Secret::new(&digits, "").at("--secret")?,
        Revealed::File(file) => super::read_secret(file)?,
    };
    if let Some(copy) = copy {
        secret = secret.with_published_terms(&copy, &request.commitment)?;
    }
    let (terms, published_terms) = (secret.terms().to_owned(), secret.published_terms());
    let mut answer = Verified { terms, published_terms, ..Verified::default() };
    if secret.commitment() == request.commitment {
        let seed = answer.seed.insert(secret.seed(&request.contributions));
        let shuffler = Shuffler::new(seed);
        if let Some(file) = request.decks {
            answer.problem =
                answer.compare(file, shuffler, (request.number, request.table), host)?;
        }
    } else {
        let commitment = secret.commitment().to_string();
        answer.problem = Some(msg!("cards-other-commitment", commitment));
    }
    Ok(Verified { verified: answer.problem.is_none(), ..answer })
}

impl Verified {
    /// Counts the decks that are the shuffler's, and says how the first other one differs.
    fn compare(
        &mut self,
        file: File,
        mut shuffler: Shuffler,
        (first, table): (Option<u64>, Table),
        host: &dyn Host,
    ) -> Result<Option<Message>> {
        let reader = match table.shoe() {
            Some(shoe) => DeckReader::with_fresh(file.reader, &shoe.to_string()).at("--packs")?,
            None => DeckReader::new(file.reader),
        };
        let accept = if table.seat.is_some() { Accept::Seen } else { Accept::Hand };
        let (name, mut reader, mut sources) = (file.name, reader.accepting(accept), Vec::new());
        shuffler.seek(first.unwrap_or(0));
        while let Some(deck) = reader.next_deck().at(&name)?.map(<[u16]>::to_vec) {
            if self.decks == 0 {
                sources = table.sources(&reader, deck.len()).at(&name)?;
            }
            let next = shuffler.number();
            let number = reader.number().filter(|_| first.is_none()).unwrap_or(next);
            let mut due = reader.fresh().to_vec();
            shuffler.seek(number);
            shuffler.shuffle(&mut due);
            if let Some(problem) = difference(&deck, (number, &due), &mut sources, &reader) {
                let is_renumbered = number != next;
                return Ok(Some(if is_renumbered {
                    msg!("cards-own-number", problem)
                } else {
                    problem
                }));
            }
            (self.players, self.seat) = match sources.first() {
                Some(source) => (Some(source.players), source.seat.map(|seat| seat + 1)),
                None => (None, None),
            };
            self.decks += 1;
            match self.numbers.last_mut() {
                Some([_, last]) if last.checked_add(1) == Some(number) => *last = number,
                _ => self.numbers.push([number; 2]),
            }
            if self.decks.is_multiple_of(super::DECKS_PER_LOOK) {
                super::look(host, Progress { done: self.decks, ..Progress::default() })?;
            }
        }
        self.notices = super::headings(&reader, self.decks, &name)?;
        let mut runs = self.numbers.clone();
        runs.sort_unstable();
        let overlap = runs.windows(2).find(|pair| pair[1][0] <= pair[0][1]);
        Ok(overlap.map(|pair| msg!("cards-played-twice", number = pair[1][0])))
    }
}

impl Table {
    /// The ways to deal that the first deal's size allows. There are none if it is a whole deck.
    fn sources(self, reader: &DeckReader, cards: usize) -> Result<Vec<Source>> {
        let (hands, size, asked) =
            (reader.hands(), reader.fresh().len(), self.players.map(NonZero::get));
        let sources: Vec<_> = if !reader.is_usual() {
            return Err(msg!("cards-not-ours"));
        } else if !hands.is_empty() {
            let all = Dealing::likely(hands).into_iter().map(|Dealing(players)| players);
            // `cards deal` gives blocks only to a lone player and the stock.
            let all =
                all.filter(|&it| asked.map_or(it > 1 || hands.len() == 2, |asked| it == asked));
            all.map(|players| Source { players, seat: None }).collect()
        } else if cards < size {
            let players = asked.unwrap_or(4);
            let seats = (0..players.min(size))
                .filter(|&it| self.seat.is_none_or(|seat| seat.get() == it + 1));
            let seats =
                seats.filter(|seat| players.saturating_mul(cards - 1).saturating_add(*seat) < size);
            seats.map(|seat| Source { players, seat: Some(seat) }).collect()
        } else {
            return Ok(Vec::new());
        };
        if sources.is_empty() { Err(msg!("cards-cannot-deal", size)) } else { Ok(sources) }
    }
}

impl Source {
    /// The cards of a deal that its deck does not put in their hands. Order within a hand is free.
    fn strays(&self, deal: &[u16], due: &[u16], reader: &DeckReader) -> Vec<u16> {
        let (hands, places) = match self.seat {
            Some(seat) => {
                (&[deal.len()][..], Vec::from_iter((seat..due.len()).step_by(self.players)))
            }
            None => (reader.hands(), Dealing(self.players).places(reader.hands(), due.len())),
        };
        let (mut cards, mut places, mut strays) = (deal.iter(), places.into_iter(), Vec::new());
        for &size in hands {
            let mut left =
                Vec::from_iter(places.by_ref().take(size).map(|at| reader.as_shuffled(due[at])));
            for &card in cards.by_ref().take(size) {
                match left.iter().position(|&it| it == reader.as_shuffled(card)) {
                    Some(at) => _ = left.swap_remove(at),
                    None => strays.push(card),
                }
            }
        }
        strays
    }
}

/// How a deal differs from deck `number`, which is `due`. Only the sources that fit it are kept.
fn difference(
    deal: &[u16],
    (number, due): (u64, &[u16]),
    sources: &mut Vec<Source>,
    reader: &DeckReader,
) -> Option<Message> {
    let (line, strays) = (reader.line(), |source: &Source| source.strays(deal, due, reader));
    if let Some(fewest) = sources.iter().map(strays).min_by_key(Vec::len) {
        sources.retain(|source| strays(source).is_empty());
        let (card, is_whole) = (reader.name(*fewest.first()?), deal.len() == due.len());
        return Some(msg!("cards-other-hand", card, line, number, is_whole));
    }
    let differs = |(&card, &due)| reader.as_shuffled(card) != reader.as_shuffled(due);
    let at = deal.iter().zip(due).position(differs)?;
    let (card, due) = (reader.name(deal[at]), reader.name(due[at]));
    Some(msg!("cards-other-card", place = at + 1, line, card, number, due))
}

impl Answer for Verified {
    fn text(&self, style: Style) -> String {
        let mut lines = vec![msg!("cards-terms", terms = &self.published_terms)];
        lines.extend(self.seed.as_ref().map(|seed| msg!("cards-seed", seed)));
        // A dealer who may number the decks may also leave some out, so the numbers are shown.
        if !matches!(self.numbers[..], [] | [[0, _]]) {
            let run = |&[first, last]: &[u64; 2]| match first == last {
                true => Arg::from(first),
                false => msg!("cards-run", first, last).into(),
            };
            lines.push(msg!("cards-numbers", runs = Arg::commas(self.numbers.iter().map(run))));
        }
        lines.extend(
            self.players.map(|players| msg!("cards-dealt", players, seat = self.seat.unwrap_or(0))),
        );
        lines.push(match &self.problem {
            Some(problem) => msg!("cards-not-verified", problem),
            None => msg!("cards-verified", decks = self.decks),
        });
        lines.iter().map(|line| line.text(style.lang) + "\n").collect()
    }

    fn notices(&self) -> &[Notice] {
        &self.notices
    }
}
