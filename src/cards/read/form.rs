//! What a file's first piles show: which cards recur, and how many piles make a deal.

use rustc_hash::FxHashMap;

use super::{
    Accept,
    pack::{self, Kind, Pack},
    pile::{Item, Pile},
    seats::Seats,
};
use crate::cards::{Audit, deck::PACK};

/// So many rows show a column of ids. Two could be a deck and a slip.
pub(super) const ID_ROWS: usize = 3;

/// What every deal of a file is like.
#[derive(Default)]
pub(super) struct Form {
    pub pack: Pack,
    /// The cards in each hand of a deal. It is empty where a deal is one pile.
    pub hands: Vec<usize>,
    /// Whether a deal shows only some of the cards.
    pub is_partial: bool,
    /// Whether the pack is the one that was given, or a usual one.
    pub is_usual: bool,
    /// Set where the layout shows which hands make a deal.
    pub seats: Option<Seats>,
}

/// The cards that the user gave, if any, and what may be read.
#[derive(Clone, Copy)]
pub(super) struct Terms<'a> {
    pub given: Option<&'a [Item]>,
    pub accept: Accept,
}

fn items(piles: &[Pile]) -> impl Iterator<Item = &Item> {
    piles.iter().flat_map(|pile| &pile.items)
}

/// Cards in any order, with all jokers alike.
fn contents<'a>(items: impl IntoIterator<Item = &'a Item>) -> Vec<Item> {
    let alike =
        |item: &Item| if let Item::Joker(_) = item { Item::Joker("".into()) } else { item.clone() };
    pack::sorted(items.into_iter().map(alike))
}

fn counts<'a>(items: impl IntoIterator<Item = &'a Item>) -> FxHashMap<&'a Item, usize> {
    let mut counts = FxHashMap::default();
    items.into_iter().for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

impl Pile {
    /// Whether it may be passed over above the first deck.
    pub fn may_be_title(&self) -> bool {
        self.is_prose || self.items.iter().all(|item| item.is_other() && !item.is_garbled())
    }

    /// Whether it is a remark or a field that holds no card, among decks of so many.
    pub fn is_aside(&self, size: usize, is_card: impl Fn(&Item) -> bool) -> bool {
        (self.is_prose || self.is_field)
            && self.items.len() != size
            && !self.items.iter().any(is_card)
    }
}

/// The length of rows that are an id and a deck: they hold the same cards after different numbers.
/// A heading that numbers the columns may stand above them.
pub(super) fn row_with_id(piles: &[Pile]) -> Option<usize> {
    let have_ids = |rows: &&[Pile]| {
        let deck = |row: &Pile| contents(&row.items[1..]);
        rows.iter().all(|row| row.items.len() > 2 && row.items[0].is_number())
            && counts(rows.iter().map(|row| &row.items[0])).len() == rows.len()
            && rows.iter().all(|row| deck(row) == deck(&rows[0]))
    };
    piles.windows(ID_ROWS).take(2).find(have_ids).map(|rows| rows[0].items.len())
}

/// Whether a row would be a whole deck of numbers without its first.
pub(super) fn may_have_id(row: &[Item]) -> bool {
    row.len() > 2
        && row.iter().all(Item::is_number)
        && contents(&row[1..]) == pack::usual(&row[1..])
}

impl Terms<'_> {
    /// The pack that a deal should hold, by its own looks.
    fn pack_of(&self, deal: &[Item]) -> Vec<Item> {
        let Some(given) = self.given else { return pack::usual(deal) };
        // The deal says whether jokers that were given alike are told apart.
        let is_joker = |item: &&Item| matches!(item, Item::Joker(_));
        let mut jokers = pack::sorted(deal.iter().filter(is_joker).cloned()).into_iter();
        let are_alike = counts(given.iter().filter(is_joker)).len() == 1;
        let card = |item| {
            (are_alike && is_joker(&item))
                .then(|| jokers.next())
                .flatten()
                .unwrap_or_else(|| item.clone())
        };
        if deal.len() == given.len() { given.iter().map(card).collect() } else { given.to_vec() }
    }

    /// The form of a file that starts with this deal, if that holds just the pack that it should.
    pub fn whole(&self, piles: &[Pile]) -> Option<Form> {
        let deal = Vec::from_iter(items(piles).cloned());
        // The few numbers that were seen may be the lowest by chance.
        let is_sure =
            self.given.is_some() || self.accept != Accept::Seen || !deal.first()?.is_number();
        let cards = self.pack_of(&deal);
        (is_sure
            && deal.len() > 1
            && cards.len() == deal.len()
            && contents(&cards) == contents(&deal))
        .then(|| Form::new(&cards, piles, false, true))
    }

    /// How many of the first piles are titles. Cards recur, and the words of a title do not.
    pub fn titles(&self, sample: &[Pile]) -> usize {
        let (counts, kind) = (counts(items(sample)), Kind::of(items(sample)));
        let is_card = |item: &&Item| match (self.given, kind) {
            (Some(given), _) => given.contains(item),
            (None, Kind::Standard) => item.is_standard(),
            (None, Kind::Numbers) => item.is_number(),
            (None, Kind::Own) => counts[item] > 1,
        };
        let is_title = |pile: &&Pile| {
            let is_lone_word = pile.items.len() == 1 && pile.label.is_empty();
            let cards = pile.items.iter().filter(is_card).count();
            pile.may_be_title() && (is_lone_word || 2 * cards <= pile.items.len())
        };
        sample.iter().take_while(is_title).count()
    }

    /// The form of a file whose first piles, after its titles, are these.
    pub fn form(&self, sample: &[Pile]) -> Form {
        let kind = Kind::of(items(sample));
        // A field that never changes, such as the players' names, recurs and yet holds no cards.
        let (counts, mut lists) = (counts(items(sample)), FxHashMap::<_, usize>::default());
        sample.iter().for_each(|pile| *lists.entry(&pile.items).or_default() += 1);
        let is_constant = |pile: &Pile| {
            let times = lists[&pile.items];
            kind == Kind::Own
                && times > 1
                && lists.len() > 1
                && pile.items.iter().all(|it| counts[it] == times)
        };
        let (mut piles, mut bond) = (Vec::new(), u8::MAX);
        for pile in sample {
            bond = bond.min(pile.bond);
            let is_constant = pile.is_field && is_constant(pile);
            if !pile.items.is_empty()
                && !pile.is_aside(0, |item| !is_constant && Kind::of([item]) == kind)
            {
                piles.push(Pile { bond: std::mem::replace(&mut bond, u8::MAX), ..pile.clone() });
            }
        }
        let most = if self.accept == Accept::Decks { 1 } else { Audit::MAX_CARDS };
        let deals = (1..=most.min(piles.len())).map(|count| &piles[..count]);
        let mut deals = deals.take_while(|deal| items(deal).count() <= Audit::MAX_CARDS);
        let found =
            deals.find_map(|deal| self.whole(deal).or_else(|| self.recurring(deal, &piles, kind)));
        let form = found.unwrap_or_else(|| self.partial(&piles, kind));
        let seats = (most > 1).then(|| Seats::new(&piles, |deal| self.is_deal(deal))).flatten();
        Form { seats, ..form }
    }

    /// The form of a file whose second deal holds the same cards as this first one.
    fn recurring(&self, deal: &[Pile], piles: &[Pile], kind: Kind) -> Option<Form> {
        let next = piles.get(deal.len()..2 * deal.len())?;
        let cards = pack::sorted(items(deal).cloned());
        // A number beside standard cards is a column of a table.
        let has_column = kind == Kind::Standard && cards.iter().any(Item::is_number);
        let may_recur = self.given.is_none() && self.accept != Accept::Seen && !has_column;
        (may_recur && cards.len() > 1 && contents(&cards) == contents(items(next)))
            .then(|| Form::new(&cards, deal, false, false))
    }

    /// The form of deals that lack cards: because they were not seen, or else by mistake.
    fn partial(&self, piles: &[Pile], kind: Kind) -> Form {
        let count = if self.accept == Accept::Decks { 1 } else { self.piles_in_a_deal(piles) };
        let deal = &piles[..count.min(piles.len())];
        let first = Vec::from_iter(items(deal).cloned());
        // Hands are often shown without their stock. A card or two too few is a slip.
        let size = self.given.map_or(PACK, <[Item]>::len);
        let is_known = self.given.is_some() || kind == Kind::Standard;
        let is_partial = match self.accept {
            Accept::Decks => false,
            Accept::Seen => true,
            _ if count > 1 => is_known && first.len() + 2 < size,
            accept => accept == Accept::Hand && is_known && 2 * first.len() <= size,
        };
        let cards = match self.given {
            None if is_partial => seen(piles, count, kind),
            None if kind == Kind::Own => pack::sorted(first),
            _ => self.pack_of(&first),
        };
        let is_usual = self.given.is_some() || cards == pack::usual(&cards);
        Form::new(&cards, deal, is_partial, is_usual)
    }

    /// Whether these piles hold no card too often for one deal.
    fn is_deal(&self, piles: &[Pile]) -> bool {
        let given = || self.given.unwrap_or_default().iter();
        counts(items(piles)).into_iter().all(|(item, times)| {
            times == 1
                || matches!(item, Item::Joker(_))
                || times <= given().filter(|&card| card == item).count()
        })
    }

    /// The most piles that are laid out as one deal, and may be one.
    fn piles_in_a_deal(&self, piles: &[Pile]) -> usize {
        let ends = |count: usize| {
            let (first, inner) = (&piles[0], &piles[1..count]);
            let closest = inner.iter().map(|pile| pile.bond).min().unwrap_or(0);
            let has_labels =
                !first.label.is_empty() && inner.iter().all(|pile| pile.label != first.label);
            match piles.get(count) {
                Some(next) => next.bond < closest || has_labels && next.label == first.label,
                None => closest > 1 || has_labels,
            }
        };
        let holds = |count: usize| {
            let deals = piles.chunks_exact(count);
            2 * deals.clone().filter(|deal| self.is_deal(deal)).count() > deals.len()
        };
        (2..=piles.len().min(PACK)).rfind(|&count| ends(count) && holds(count)).unwrap_or(1)
    }
}

/// The pack of deals that were seen in part: a usual one if the cards are usual, or else all of them.
fn seen(piles: &[Pile], count: usize, kind: Kind) -> Vec<Item> {
    /// Strange cards that are rarer than one in so many are slips.
    const RARE: usize = 30;
    let mut most = FxHashMap::<&Item, usize>::default();
    for (item, times) in piles.chunks(count).flat_map(|deal| counts(items(deal))) {
        most.entry(item).and_modify(|most| *most = times.max(*most)).or_insert(times);
    }
    let all = pack::sorted(most.into_iter().flat_map(|(item, times)| vec![item.clone(); times]));
    let strange = items(piles).filter(|&item| Kind::of([item]) != kind).count();
    match kind {
        _ if strange * RARE > items(piles).count() => all,
        Kind::Own => all,
        Kind::Standard => pack::usual(&Vec::from_iter(
            all.into_iter().filter(|item| matches!(item, Item::Joker(_))),
        )),
        Kind::Numbers => {
            let last = all.iter().filter(|item| item.is_number()).max();
            let numbers = (u16::from(!all.contains(&Item::Number(0)))..=u16::MAX).map(Item::Number);
            numbers.take_while(|number| Some(number) <= last).collect()
        }
    }
}

impl Form {
    fn new(cards: &[Item], deal: &[Pile], is_partial: bool, is_usual: bool) -> Form {
        let hands = deal.iter().filter(|_| deal.len() > 1).map(|pile| pile.items.len()).collect();
        let cards = &cards[..cards.len().min(Audit::MAX_CARDS + 1)];
        Form { pack: Pack::new(cards), hands, is_partial, is_usual, seats: None }
    }
}
