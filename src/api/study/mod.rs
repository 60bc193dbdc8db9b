//! A game on a screen: its tree of moves, changes to it, and each position in it.
//!
//! The state is the game's PGN and a place in it, which counts its moves as they are written, from
//! 1. So a front end keeps nothing that it cannot store or put in an address.

pub mod advice;
pub mod open;
pub mod opponent;

use std::{collections::HashMap, io::Cursor};

use serde::{Deserialize, Serialize};

use super::{
    Result,
    games::{Game as Read, Games},
    position::{self, Chosen, File, Start, play_word},
    show::{Ending, status},
};
pub use crate::draw::page::{Artwork, Frame, Heading};
use crate::{
    board::{Board, Position, Side, Variant, result_for, winner_on_time, words},
    chess,
    draw::Style,
    i18n::{Lang, Message},
    msg,
    record::{AnyRecord, NodeId, Record},
    xiangqi,
};

const TERMINATION: &str = "Termination";
const TIME_FORFEIT: &str = "time forfeit";
const DRAWN: &str = result_for(None);

/// A change to a game.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// Plays moves in any notation from the place. Those that the game lacks are added.
    Play(Vec<String>),
    /// Removes the move at the place, with all that comes of it.
    Remove,
    /// Sets tags.
    Tags(Vec<(String, String)>),
    /// A side resigns: 0 for White or Red, 1 for Black.
    Resign(usize),
    /// A side's time runs out.
    Flag(usize),
    /// The players agree to a draw.
    Draw,
}

/// A whole game.
#[derive(Debug, Clone, Serialize)]
pub struct Study {
    /// Chess or xiangqi.
    pub game: Variant,
    /// The game, with the edit.
    pub pgn: String,
    /// The place that the edit leads to.
    pub at: usize,
    /// The last place of the main line.
    pub end: usize,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: &'static str,
    /// How it was decided, for a game that was played here.
    pub conclusion: Option<Message>,
    #[serde(flatten)]
    heading: Heading,
    frames: Vec<Frame>,
}

/// One position of a game.
#[derive(Debug, Clone, Serialize)]
pub struct Moment {
    /// The position with its history, as any other question takes it.
    pub position: String,
    /// The position alone.
    pub fen: String,
    /// The legal moves, in coordinates.
    pub moves: Vec<String>,
    /// Whose move it is, or how the rules have ended the game.
    pub status: Message,
    /// That ending.
    pub outcome: Option<Ending>,
}

/// The board and pieces of a game, for moves in the notation of the style's language.
pub fn artwork(game: Variant, style: Style) -> Artwork {
    fn of<P: Position>(style: Style) -> Artwork {
        Artwork::game::<P>(words::notation::<P>(None, style.lang), style)
    }
    match game {
        Variant::Chess => of::<chess::Position>(style),
        Variant::Xiangqi => of::<xiangqi::Position>(style),
    }
}

/// The PGN of a game that starts from a position.
///
/// # Errors
/// As [`position::Request::game`].
pub fn begin(position: position::Request) -> Result<String> {
    Ok(match position.game()?.0 {
        Chosen::Chess(start) => pgn_of(&start),
        Chosen::Xiangqi(start) => pgn_of(&start),
    })
}

/// Reads a game, and makes an edit at a place. A place past the last is the main line's end.
///
/// # Errors
/// The PGN is damaged, or a move cannot be played.
pub fn ask(pgn: &str, at: usize, edit: Option<Edit>, lang: Lang) -> Result<Study> {
    match read(pgn)? {
        AnyRecord::Chess(record) => study(record, at, edit, lang),
        AnyRecord::Xiangqi(record) => study(record, at, edit, lang),
    }
}

/// The position at a place of a game.
///
/// # Errors
/// The PGN is damaged.
pub fn moment(pgn: &str, at: usize) -> Result<Moment> {
    fn of<P: Position>(record: &Record<P>, at: usize) -> Moment {
        let game = record.game(node(record, at));
        let played = game.moves().iter().map(|mv| format!(" {mv}"));
        Moment {
            position: format!("{} moves{}", game.start(), String::from_iter(played)),
            fen: game.position().to_string(),
            moves: game.position().legal_moves().iter().map(ToString::to_string).collect(),
            status: status(&game),
            outcome: Ending::of(&game),
        }
    }
    Ok(match read(pgn)? {
        AnyRecord::Chess(record) => of(&record, at),
        AnyRecord::Xiangqi(record) => of(&record, at),
    })
}

fn pgn_of<P: Position>(start: &Start<P>) -> String {
    Record::from(&start.game).to_pgn(P::Notation::default())
}

fn file(name: &str, bytes: impl AsRef<[u8]> + Send + 'static) -> File {
    File { name: name.into(), reader: Box::new(Cursor::new(bytes)) }
}

fn read(pgn: &str) -> Result<AnyRecord> {
    let first = Games::new(file("PGN", pgn.to_owned()), None, Default::default()).next();
    let Read { entry, errors, .. } = first.ok_or_else(|| msg!("study-no-game"))??;
    errors.into_iter().next().map_or(Ok(entry.record), Err)
}

fn node<P: Position>(record: &Record<P>, at: usize) -> NodeId {
    let Some(index) = at.checked_sub(1) else { return NodeId::ROOT };
    record.walk().nth(index).map_or_else(|| record.end(), |step| step.node)
}

fn study<P: Position>(
    mut record: Record<P>,
    at: usize,
    edit: Option<Edit>,
    lang: Lang,
) -> Result<Study> {
    let mut at = node(&record, at);
    if let Some(edit) = edit {
        at = apply(&mut record, at, edit)?;
    }
    let notation = words::notation::<P>(None, lang);
    let mut places = HashMap::from([(NodeId::ROOT, 0)]);
    let mut frames = vec![Frame::start(record.start(), record.comment(NodeId::ROOT))];
    for step in record.walk() {
        let mut frame = Frame::step(&record, &step, notation);
        frame.parent = Some(places[&step.parent]);
        frame.glyphs = record.glyphs(step.node).iter().map(ToString::to_string).collect();
        places.insert(step.node, frames.len());
        frames.push(frame);
    }
    Ok(Study {
        game: P::Board::VARIANT,
        pgn: record.to_pgn(P::Notation::default()),
        at: places[&at],
        end: places[&record.end()],
        result: record.result(),
        conclusion: conclusion(&record),
        heading: Heading::new(&record, lang),
        frames,
    })
}

fn apply<P: Position>(record: &mut Record<P>, mut at: NodeId, edit: Edit) -> Result<NodeId> {
    let ruled = |record: &Record<P>| Record::from(&record.game(record.end())).result();
    let before = ruled(record);
    let side = |index: usize| Side::ALL[index.min(1)];
    match edit {
        Edit::Play(words) => {
            let mut game = record.game(at);
            let known = game.moves().len();
            let mut words = words.iter().flat_map(|text| text.split_whitespace());
            words.try_for_each(|word| play_word(&mut game, word))?;
            for &mv in &game.moves()[known..] {
                let plays = |&child: &NodeId| {
                    record.line(child).next().is_some_and(|step| step.mv == Some(mv))
                };
                let old = record.children(at).find(plays);
                at = old.map_or_else(|| record.add_move(at, mv), Ok)?;
            }
        }
        Edit::Remove => {
            record.remove_variation(at);
            at = record.parent(at).unwrap_or(at);
        }
        Edit::Tags(tags) => tags.iter().for_each(|(name, value)| record.set_tag(name, value)),
        Edit::Resign(loser) => record.set_tag("Result", result_for(Some(!side(loser)))),
        Edit::Draw => record.set_tag("Result", DRAWN),
        Edit::Flag(late) => {
            let winner = winner_on_time(&record.position(record.end()), side(late));
            record.set_tag("Result", result_for(winner));
            record.set_tag(TERMINATION, TIME_FORFEIT);
        }
    }
    let after = ruled(record);
    if after != before {
        record.set_tag("Result", after);
    }
    Ok(at)
}

fn conclusion<P: Position>(record: &Record<P>) -> Option<Message> {
    let game = record.game(record.end());
    let on_time = record.tag(TERMINATION) == Some(TIME_FORFEIT);
    let winner = match record.result() {
        "*" => return None,
        _ if game.outcome().is_some() => return Some(status(&game)),
        DRAWN => return Some(msg!("study-drawn", on_time)),
        "1-0" => Side::White,
        _ => Side::Black,
    };
    let [winner, loser] = [winner, !winner].map(|side| words::side(side, P::Board::VARIANT));
    Some(msg!("study-won", winner, loser, on_time))
}
