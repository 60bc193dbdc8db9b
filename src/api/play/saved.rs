//! An unfinished game of ours in a file, and putting it back with everything else left as it is.

use std::io::{Cursor, Read};

use memchr::memmem;

use super::clocks::split_reading;
use crate::{
    api::{
        games::{self, Overrides},
        position::{self, At, File},
    },
    board::{Board, Game, Position, Side},
    record::{AnyRecord, Entry, Format, NodeId, Reader, Record},
};

/// A larger file is a database, and a game of it is played on as a new one.
const MOST_BYTES: usize = 64 << 20;
const ENGINE: &str = "Parlour level ";

/// A game against the engine that can go on.
pub struct Saved {
    name: String,
    /// Its bytes in the file, once that is [narrowed](games::narrowed).
    text: Vec<u8>,
    record: AnyRecord,
    pub(super) level: u32,
    /// The player's.
    pub(super) side: Side,
}

impl Saved {
    /// The game that the request names or else the file's last unfinished one, if that is ours, is
    /// wanted at its end, and can be written again with nothing lost.
    pub fn find(File { name, reader }: File, request: &position::Request) -> Option<Self> {
        let is_plain = request.moves.is_empty() && request.overrides == Overrides::default();
        let mut file = Vec::new();
        reader.take(MOST_BYTES as u64 + 1).read_to_end(&mut file).ok()?;
        if !is_plain || request.at.is_some_and(|at| at != At::End) || file.len() > MOST_BYTES {
            return None;
        }
        let file = games::narrowed(&file);
        let mut ours =
            games_of(&file).rev().filter(|text| memmem::find(text, ENGINE.as_bytes()).is_some());
        let Some(number) = request.number else {
            return ours.find_map(|text| Self::read(&name, text));
        };
        let wanted = pgn(&Reader::new(&file[..]).nth(number.get() - 1)?.ok()?.record);
        ours.filter_map(|text| Self::read(&name, text)).find(|saved| pgn(&saved.record) == wanted)
    }

    fn read(name: &str, text: &[u8]) -> Option<Self> {
        let [Ok(mut entry)]: [Result<Entry, _>; 1] =
            Vec::from_iter(Reader::new(text)).try_into().ok()?
        else {
            return None;
        };
        entry.prepare_rewrite(Format::Pgn).ok()?;
        let (level, side) = match &entry.record {
            AnyRecord::Chess(record) => terms(record),
            AnyRecord::Xiangqi(record) => terms(record),
        }?;
        Some(Self { name: name.into(), text: text.into(), record: entry.record, level, side })
    }

    pub(super) fn file(&self) -> File {
        File { name: self.name.clone(), reader: Box::new(Cursor::new(self.text.clone())) }
    }

    pub(super) fn record<P: Position>(&self) -> Option<&Record<P>> {
        self.record.of()
    }
}

fn pgn(record: &AnyRecord) -> String {
    match record {
        AnyRecord::Chess(record) => record.to_pgn(Default::default()),
        AnyRecord::Xiangqi(record) => record.to_pgn(Default::default()),
    }
}

/// The bytes from each run of tags to the next. Only reading one shows that it is a whole game.
fn games_of(file: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    let (mut starts, mut at, mut follows_tag) = (Vec::new(), 0, false);
    for line in file.chunk_by(|&byte, &next| byte != b'\n' && (byte != b'\r' || next == b'\n')) {
        let text = line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line);
        let is_tag = matches!(text, [b'[', b'A'..=b'Z', ..]);
        starts.extend((is_tag && !follows_tag).then_some(at + line.len() - text.len()));
        (at, follows_tag) = (at + line.len(), is_tag);
    }
    starts.push(file.len());
    (1..starts.len()).map(move |next| file[starts[next - 1]..starts[next]].trim_ascii_end())
}

/// The engine's level and the player's side, in an unfinished game of ours.
fn terms<P: Position>(record: &Record<P>) -> Option<(u32, Side)> {
    let is_open = record.result() == "*" && record.main_line().all(|step| step.mv.is_some());
    let terms = |side| Some((record.player(side)?.strip_prefix(ENGINE)?.parse().ok()?, !side));
    Side::ALL.into_iter().find_map(terms).filter(|_| is_open)
}

/// Names the engine and the player, who keeps any name that the record has.
pub(super) fn name_players<P: Position>(record: &mut Record<P>, side: Side, level: u32) {
    let name =
        Side::ALL.iter().filter_map(|&side| record.player(side)).find(|it| !it.starts_with(ENGINE));
    let name = name.unwrap_or("Player").to_owned();
    for (side, name) in [(side, name), (!side, format!("{ENGINE}{level}"))] {
        record.set_tag(side.title(P::Board::VARIANT), &name);
    }
}

/// The old record with the game's moves, unless a move that was taken back has an annotation.
pub(super) fn continued<P: Position>(old: &Record<P>, game: &Game<P>) -> Option<Record<P>> {
    let steps = Vec::from_iter(old.main_line());
    let kept =
        steps.iter().zip(game.moves()).take_while(|(step, mv)| step.mv == Some(**mv)).count();
    let is_bare = |node| {
        let comment = old.comment(node);
        (comment.is_empty() || split_reading(comment).is_some_and(|(_, is_alone)| is_alone))
            && old.preface(node).is_empty()
            && old.glyphs(node).is_empty()
    };
    let undone = &steps[kept..];
    let mut record = undone
        .iter()
        .all(|it| is_bare(it.node) && old.children(it.parent).count() == 1)
        .then(|| old.clone())?;
    undone.first().inspect(|step| record.remove_variation(step.node));
    let last = kept.checked_sub(1).map_or(NodeId::ROOT, |last| steps[last].node);
    record.add_line(last, &game.moves()[kept..]).ok()?;
    Some(record)
}

/// The file with a game in place of a saved one or, if that is not there, at its end.
pub(super) fn put(file: &[u8], saved: Option<&Saved>, pgn: &str) -> Vec<u8> {
    let addition = |file: &[u8]| games::addition(file, pgn).expect("memory can be read");
    let text = games::narrowed(file);
    match saved.and_then(|saved| games_of(&text).rfind(|game| *game == saved.text)) {
        Some(old) => {
            let (start, new) = (old.as_ptr().addr() - text.as_ptr().addr(), addition(&text));
            let edited = [&text[..start], new.trim_ascii(), &text[start + old.len()..]].concat();
            games::widened(edited, file)
        }
        None => [file, &addition(file)].concat(),
    }
}
