//! Counting each deal's hands by the layout alone, to explain deals whose players vary.

use super::{ReadError, pile::Pile};
use crate::msg;

/// Follows the piles of a file that shows where its deals start.
#[derive(Default)]
pub(super) struct Seats {
    /// A deal starts at a bond below this one, or at this label.
    bond: u8,
    label: Option<String>,
    /// The hands of the first deal, and those of the latest so far with its line.
    due: Option<usize>,
    here: usize,
    line: u64,
    /// The refusal of the first deal that has another number of hands.
    pub uneven: Option<ReadError>,
}

impl Seats {
    /// Counts the first piles, if gaps or labels part them into groups that all may be deals.
    pub fn new(piles: &[Pile], is_deal: impl Fn(&[Pile]) -> bool) -> Option<Seats> {
        // A deck may be written a card to a line.
        piles.iter().find(|pile| pile.items.len() > 1)?;
        let label = Some(piles[0].label.clone()).filter(|label| !label.is_empty());
        let closest = piles.iter().map(|pile| pile.bond).max()?;
        let by_gaps = (1..=closest).map(|bond| Seats { bond, ..Seats::default() });
        let mut seats = by_gaps.chain([Seats { label, ..Seats::default() }]).find(|seats| {
            let deals = || piles.chunk_by(|_, next| !seats.starts_deal(next));
            deals().next().is_some_and(|first| (2..piles.len()).contains(&first.len()))
                && deals().all(&is_deal)
        })?;
        piles.iter().for_each(|pile| seats.count(pile));
        Some(seats)
    }

    fn starts_deal(&self, pile: &Pile) -> bool {
        pile.bond < self.bond || self.label.as_ref() == Some(&pile.label)
    }

    pub fn count(&mut self, pile: &Pile) {
        if self.here == 0 || self.starts_deal(pile) {
            self.end_deal();
            self.line = pile.line;
        }
        self.here += 1;
    }

    pub fn end_deal(&mut self) {
        let here @ 1.. = std::mem::take(&mut self.here) else { return };
        let due = *self.due.get_or_insert(here);
        if here != due && self.uneven.is_none() {
            let problem = msg!("cards-other-players", here, due);
            self.uneven = Some(ReadError { line: self.line, problem });
        }
    }
}
