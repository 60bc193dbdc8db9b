//! The transposition table: what earlier visits to a position found, shared by all threads.

use std::{
    collections::TryReserveError,
    mem::MaybeUninit,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

/// What a stored score says about the true one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the evaluation is known.
    Unknown,
    Lower,
    Upper,
    Exact,
}

impl Bound {
    /// Whether the true score surely lies on the same side of `beta` as `score` does.
    pub(super) fn settles(self, score: i32, beta: i32) -> bool {
        self == Bound::Exact || self == if score >= beta { Bound::Lower } else { Bound::Upper }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    /// The best move's bits, or 0.
    pub(super) mv: u16,
    pub(super) score: i32,
    pub(super) eval: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    /// Whether the position has been on a principal variation.
    pub(super) was_pv: bool,
}

const AGES: u8 = 32;

impl Entry {
    fn pack(self, age: u8) -> u64 {
        u64::from(self.mv)
            | u64::from(self.score as u16) << 16
            | u64::from(self.eval as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(self.was_pv) << 58
            | u64::from(age) << 59
    }

    #[inline]
    fn unpack(data: u64) -> Self {
        const BOUNDS: [Bound; 4] = [Bound::Unknown, Bound::Lower, Bound::Upper, Bound::Exact];
        Self {
            mv: data as u16,
            score: i32::from((data >> 16) as i16),
            eval: i32::from((data >> 32) as i16),
            depth: i32::from((data >> 48) as u8),
            bound: BOUNDS[(data >> 56) as usize & 3],
            was_pv: data >> 58 & 1 == 1,
        }
    }
}

/// The key is stored XORed with the data, so a slot torn between two threads matches nothing.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline]
    fn read(&self, key: u64) -> Option<u64> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == key).then_some(data)
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// Starts loading a value into the cache.
#[inline]
pub(super) fn prefetch<T>(value: &T) {
    let _address = std::ptr::from_ref(value);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch has no visible effect.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}

/// Asks for huge pages under memory that is not yet touched. With small ones, nearly every probe
/// also waits for the processor to translate its address.
fn ask_for_huge_pages<T>(_memory: &mut [MaybeUninit<T>]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = _memory.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        let length = size_of_val(_memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the range lies within the slice or is empty, and this advice changes no contents.
        unsafe { libc::madvise(start.wrapping_add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

pub(super) struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    const BUCKETS_PER_MEGABYTE: usize = (1 << 20) / size_of::<Bucket>();

    pub(super) fn new(megabytes: usize) -> Self {
        let count = megabytes * Self::BUCKETS_PER_MEGABYTE;
        Self { buckets: Self::filled(Vec::with_capacity(count), count), age: 0 }
    }

    /// Empties the table at a new size, or leaves it as it is if memory is short.
    pub(super) fn resize(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        let (mut room, count) = (Vec::new(), megabytes * Self::BUCKETS_PER_MEGABYTE);
        room.try_reserve_exact(count)?;
        // The old table goes first, so that the two are never in memory together.
        self.buckets = Vec::new();
        self.buckets = Self::filled(room, count);
        Ok(())
    }

    fn filled(mut room: Vec<Bucket>, count: usize) -> Vec<Bucket> {
        ask_for_huge_pages(room.spare_capacity_mut());
        room.resize_with(count, Bucket::default);
        room
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Marks what is stored as belonging to an earlier search, to be replaced first.
    pub(super) fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts loading a position's bucket, so that it has arrived when it is probed.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        self.bucket(key).0.iter().find_map(|slot| slot.read(key)).map(Entry::unpack)
    }

    #[inline]
    pub(super) fn store(&self, key: u64, mut entry: Entry) {
        /// A position's entry gives way to one that is at most so much shallower.
        const DEPTH_SLACK: i32 = 3;
        let slots = &self.bucket(key).0;
        let (mut victim, mut least) = (&slots[0], i32::MAX);
        for slot in slots {
            if let Some(data) = slot.read(key) {
                let old = Entry::unpack(data);
                let deeper = old.depth > entry.depth + DEPTH_SLACK && self.staleness(data) == 0;
                if deeper && entry.bound != Bound::Exact {
                    return;
                }
                if entry.mv == 0 {
                    entry.mv = old.mv;
                }
                victim = slot;
                break;
            }
            let data = slot.data.load(Relaxed);
            let worth = Entry::unpack(data).depth - 4 * self.staleness(data);
            let worth = if data == 0 { i32::MIN } else { worth };
            if worth < least {
                (victim, least) = (slot, worth);
            }
        }
        let data = entry.pack(self.age);
        victim.check.store(key ^ data, Relaxed);
        victim.data.store(data, Relaxed);
    }

    /// How many searches ago this was stored.
    #[inline]
    fn staleness(&self, data: u64) -> i32 {
        i32::from(self.age.wrapping_sub((data >> 59) as u8) % AGES)
    }

    pub(super) fn permille_full(&self) -> u32 {
        let sample = self.buckets.iter().flat_map(|bucket| &bucket.0).take(1000);
        let data = sample.map(|slot| slot.data.load(Relaxed));
        data.filter(|&data| data != 0 && self.staleness(data) == 0).count() as u32
    }
}
