//! Auditing what a log shows: hands, the first cards only, or decks from an unknown starting order.
//!
//! Whatever is not shown is filled in at random. A fair shuffle stays exactly fair by that, so every
//! test keeps its rate of false alarms.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Audit, Report, Suspect, Verdict,
    faulty::Faulty,
    suspect::{self, Watch},
};
use crate::{
    cards::{Dealing, Shuffler, deck::PACK},
    i18n::Message,
};

/// The share of the false alarms that goes to all other readings than the usual one.
const OTHER_READINGS: f64 = 0.1;
/// How much plainer another reading must show a bias: by a factor, and a sum of squared deviations.
const PLAINER: (f64, f64) = (1.1, 30.0);
/// The largest deck whose starting order is sought: two packs with their jokers.
const LARGEST_SOUGHT: usize = 2 * PACK + 8;

/// An audit of deals, each given as its cards are written.
pub(crate) struct Survey {
    pub audit: Audit,
    pub reading: Reading,
    /// Whether the reading is the usual one, which is the first of them all.
    is_usual: bool,
    readings: Vec<Reading>,
    pub filler: Filler,
    /// The first deals, made whole.
    sample: Vec<Vec<u16>>,
}

/// A guess at how the program works.
#[derive(Clone)]
pub(crate) struct Reading {
    pub fresh: Vec<u16>,
    pub dealing: Dealing,
    /// The place in the deck of each card as it is written.
    places: Vec<usize>,
}

/// Makes a whole deck of a deal.
pub(crate) struct Filler {
    pack: Vec<u16>,
    /// Where each hand is written, if its order is to be ignored.
    pub sorted: Vec<Range<usize>>,
    /// How many cards a typical deal shows.
    pub seen: usize,
    /// Whether a deal is one pile, of whatever length.
    is_pile: bool,
    shuffler: Shuffler,
    left: Vec<u16>,
}

impl Survey {
    /// The most cards of the first deals that [`new`](Self::new) can use.
    pub const SAMPLE: usize = 3600 * PACK;

    /// Starts with the first deals, which show whether hands are sorted and, if it is to be
    /// `sought` among the standard ones, the starting order. `look` may stop the work.
    pub fn new(
        (fresh, sought): (&[u16], bool),
        hands: &[usize],
        mut sample: Vec<Vec<u16>>,
        look: impl Fn() -> Result<(), Message>,
    ) -> Result<Survey, Message> {
        Audit::new(fresh)?;
        let mut filler = Filler::new(fresh, hands, &sample);
        sample.iter_mut().for_each(|deal| filler.fill(deal));
        let orders = if sought && fresh.len() <= LARGEST_SOUGHT {
            usual_orders(fresh)
        } else {
            vec![fresh.into()]
        };
        let all = Vec::from_iter(Dealing::likely(hands).into_iter().flat_map(|dealing| {
            let places = dealing.places(hands, fresh.len());
            orders.iter().map(move |fresh| Reading {
                fresh: fresh.clone(),
                dealing,
                places: places.clone(),
            })
        }));

        // Successive halving: fewer and fewer readings are tried on more and more deals.
        let (mut rivals, mut deals) =
            (Vec::from_iter((1..all.len()).map(|index| (0.0, index))), 400);
        let plainness = |index: usize, deals: usize| {
            let mut audit = all[index].audit(&filler)?;
            for deal in sample.iter().take(deals) {
                audit.add_standing(&all[index].deck(deal));
            }
            look().map(|()| audit.plainness())
        };
        while !rivals.is_empty() {
            for (score, index) in &mut rivals {
                *score = plainness(*index, deals)?;
            }
            rivals.sort_by(|a, b| b.0.total_cmp(&a.0));
            if deals >= sample.len() {
                break;
            }
            rivals.truncate(rivals.len().div_ceil(4));
            deals *= 3;
        }
        let counted = |index: usize| all[index].counted(&filler, &sample);
        let mut other = None;
        if let Some(&(score, index)) = rivals.first()
            && score > plainness(0, deals)? * PLAINER.0 + PLAINER.1
        {
            // In a few decks one of so many readings stands out by chance.
            let (audit, rate) = (counted(index)?, Audit::FALSE_ALARMS * share(all.len(), false));
            other = (audit.report_at(rate).verdict() == Verdict::Biased).then_some((index, audit));
        }
        let (chosen, audit) = other.map_or_else(|| counted(0).map(|audit| (0, audit)), Ok)?;
        let reading = all[chosen].clone();
        Ok(Survey { audit, reading, is_usual: chosen == 0, readings: all, filler, sample })
    }

    /// Counts a further deal.
    pub fn add(&mut self, deal: &[u16]) -> Result<(), Message> {
        let mut deal = deal.to_vec();
        self.filler.fill(&mut deal);
        Ok(self.audit.add(&self.reading.deck(&deal))?)
    }

    /// Judges the deals. The readings share the rate, so it holds however one was chosen.
    pub fn report(&self, false_alarms: f64) -> Report {
        self.audit.report_at(false_alarms * share(self.readings.len(), self.is_usual))
    }

    /// The likely mistake behind a report's bias, and the reading under which it fits.
    ///
    /// A bias can be plainer under a wrong starting order than under the true one. So where no
    /// mistake fits, the usual order is tried too, and the one in which the cards most resemble any.
    pub fn suspect(
        &self,
        report: &Report,
        watch: Watch<Message>,
    ) -> Result<Option<(Suspect, &Reading)>, Message> {
        let Some((suspect, is_exact)) = report.watched_suspect(watch)? else { return Ok(None) };
        if !is_exact
            && (3..=LARGEST_SOUGHT).contains(&self.reading.fresh.len())
            && self.readings.len() > 1
        {
            for reading in [&self.readings[0], self.most_like_a_mistake(report)] {
                let audit = reading.counted(&self.filler, &self.sample)?;
                if let Some((suspect, true)) = audit.report().watched_suspect(watch)? {
                    return Ok(Some((suspect, reading)));
                }
            }
        }
        Ok(Some((suspect, &self.reading)))
    }

    /// The starting order that best matches the cards' places with those of some simulation.
    fn most_like_a_mistake(&self, report: &Report) -> &Reading {
        let (size, fresh) = (self.reading.fresh.len(), &self.reading.fresh);
        let ratios = self.audit.ratios(super::View::Standing);
        let mut best = (0.0, &self.reading);
        for way in Faulty::all(size) {
            let simulated = suspect::simulation(&report.shoe, way);
            let cells = &simulated[0].cells;
            let length = cells.iter().map(|&cell| f64::from(cell * cell)).sum::<f64>().sqrt();
            // How well each card would do at each place of the fresh deck.
            let matches =
                FxHashMap::from_iter(fresh.iter().zip(ratios.chunks(size)).map(|(card, seen)| {
                    let dot = |row: &[f32]| {
                        row.iter().zip(seen).map(|(&a, b)| f64::from(a) * b).sum::<f64>()
                    };
                    (card, Vec::from_iter(cells.chunks(size).map(dot)))
                }));
            for reading in self.readings.iter().filter(|it| it.dealing == self.reading.dealing) {
                let places = reading.fresh.iter().enumerate();
                let score = places.map(|(place, card)| matches[card][place]).sum::<f64>() / length;
                if score > best.0 {
                    best = (score, reading);
                }
            }
        }
        best.1
    }
}

/// One reading's share of the false alarms, among so many.
fn share(readings: usize, is_usual: bool) -> f64 {
    match (readings - 1, is_usual) {
        (0, _) => 1.0,
        (_, true) => 1.0 - OTHER_READINGS,
        (others, false) => OTHER_READINGS / others as f64,
    }
}

impl Reading {
    fn audit(&self, filler: &Filler) -> Result<Audit, Message> {
        let hidden =
            filler.sorted.iter().cloned().chain(std::iter::once(filler.seen..self.fresh.len()));
        let places = |cards: Range<usize>| self.places[cards].iter().map(|&it| it as u16).collect();
        Ok(Audit::hiding(
            &self.fresh,
            hidden.filter(|cards| cards.len() > 1).map(places).collect(),
        )?)
    }

    fn counted(&self, filler: &Filler, deals: &[Vec<u16>]) -> Result<Audit, Message> {
        let mut audit = self.audit(filler)?;
        deals.iter().try_for_each(|deal| audit.add(&self.deck(deal)))?;
        Ok(audit)
    }

    fn deck(&self, written: &[u16]) -> Vec<u16> {
        let mut deck = vec![0; written.len()];
        self.places.iter().zip(written).for_each(|(&place, &card)| deck[place] = card);
        deck
    }
}

impl Filler {
    fn new(pack: &[u16], hands: &[usize], sample: &[Vec<u16>]) -> Filler {
        let mut lengths = Vec::from_iter(sample.iter().map(Vec::len));
        lengths.sort_unstable();
        let seen = lengths.get(lengths.len() / 2).copied().unwrap_or(pack.len());
        let (is_pile, pile) = (hands.is_empty(), Some(seen).filter(|&seen| seen < pack.len()));
        let sizes = hands.iter().copied().chain(pile.filter(|_| is_pile));
        let ranges = sizes.scan(0, |end, size| Some(std::mem::replace(end, *end + size)..*end));
        let lowest = pack.iter().copied().min().unwrap_or(0);
        let is_arranged =
            |hand: &_| may_be_sorted(sample, hand) || is_grouped(sample, hand, lowest);
        let sorted = ranges.filter(|hand| hand.len() > 1 && is_arranged(hand)).collect();
        let shuffler = Shuffler::new("cards that an audit is not shown");
        Filler { pack: pack.into(), sorted, seen, is_pile, shuffler, left: Vec::new() }
    }

    fn fill(&mut self, deal: &mut Vec<u16>) {
        let seen = deal.len();
        for hand in &self.sorted {
            self.shuffler.shuffle(&mut deal[if self.is_pile { 0..seen } else { hand.clone() }]);
        }
        if seen < self.pack.len() {
            self.left.clear();
            self.left.resize(self.pack.iter().max().map_or(0, |&most| usize::from(most) + 1), 0);
            deal.iter().for_each(|&card| self.left[usize::from(card)] += 1);
            for &card in &self.pack {
                match &mut self.left[usize::from(card)] {
                    0 => deal.push(card),
                    shown => *shown -= 1,
                }
            }
            self.shuffler.shuffle(&mut deal[seen..]);
        }
    }
}

/// Whether a hand may have been sorted, by any rule. It was not if two cards that meet in it again
/// often come the other way round, whether they are neighbours or not.
fn may_be_sorted(sample: &[Vec<u16>], hand: &Range<usize>) -> bool {
    /// The fewest meetings that show it, and enough of them.
    const MEETINGS: Range<u32> = 100..2000;
    /// Chance turns half of the pairs round, and sorting by suit alone an eighth.
    const TURNED: f64 = 0.36;
    let (mut orders, mut met, mut turned) = (FxHashMap::default(), [0; 2], [0; 2]);
    for cards in sample.iter().filter_map(|deal| deal.get(hand.clone())) {
        for (first, &a) in cards.iter().enumerate() {
            for (gap, &b) in cards[first + 1..].iter().enumerate().filter(|&(_, &b)| a != b) {
                if let Some(before) = orders.insert((a.min(b), a.max(b)), a < b) {
                    for kind in 0..=usize::from(gap == 0) {
                        met[kind] += 1;
                        turned[kind] += u32::from(before != (a < b));
                    }
                }
            }
        }
        if met[1] > MEETINGS.end {
            break;
        }
    }
    met[1] < MEETINGS.start
        || (0..2).any(|kind| f64::from(turned[kind]) < TURNED * f64::from(met[kind]))
}

/// Whether a hand nearly always has its ranks together, or its suits. The groups may come in any
/// order, as when triples stand before pairs.
fn is_grouped(sample: &[Vec<u16>], hand: &Range<usize>, lowest: u16) -> bool {
    const GROUPS: [fn(u16) -> u16; 4] = [|it| it % 13, |it| it / 13, |it| it % 4, |it| it / 4];
    GROUPS.iter().any(|group| {
        let (mut telling, mut grouped) = (0, 0);
        for cards in sample.iter().filter_map(|deal| deal.get(hand.clone())) {
            let suited =
                cards.iter().map(|card| card - lowest).filter(|&it| usize::from(it) < PACK);
            let groups = Vec::from_iter(suited.map(group));
            let (runs, kinds) = (groups.chunk_by(u16::eq), FxHashSet::from_iter(&groups).len());
            if (2..groups.len()).contains(&kinds) {
                telling += 1;
                grouped += usize::from(runs.count() == kinds);
            }
        }
        // Chance groups two in three of the shortest hands.
        10 * grouped > 8 * telling
    })
}

/// These cards as they are, and as two nested loops over suits and ranks would make them.
fn usual_orders(fresh: &[u16]) -> Vec<Vec<u16>> {
    // From the ace, from the two, from the three as in Dou Dizhu, and from the ace down.
    const RANKS: [fn(usize) -> usize; 4] =
        [|rank| rank, |rank| (rank + 12) % 13, |rank| (rank + 11) % 13, |rank| (13 - rank) % 13];
    let suits = (0..256_usize).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    let mut orders = vec![fresh.to_vec()];
    for suits in suits.filter(|suits| (0..4).all(|place| suits.contains(&place))) {
        for (rank, by_rank) in RANKS.into_iter().flat_map(|rank| [(rank, false), (rank, true)]) {
            let mut copies = FxHashMap::<u16, usize>::default();
            let mut order = Vec::from_iter(fresh.iter().map(|&card| {
                let (copy, index) = (copies.entry(card).or_default(), usize::from(card));
                *copy += 1;
                let (suit, rank) = (suits[index / 13 % 4], rank(index % 13));
                let place = if by_rank { rank * 4 + suit } else { suit * 13 + rank };
                (if index < PACK { *copy * PACK + place } else { usize::MAX }, card)
            }));
            order.sort_unstable();
            orders.push(order.into_iter().map(|(_, card)| card).collect());
        }
    }
    let mut known = FxHashSet::default();
    orders.retain(|order| known.insert(order.clone()));
    orders
}
