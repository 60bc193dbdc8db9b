//! Writing JSON.

use serde::{Serialize, Serializer};
use serde_json::Map;

use super::{NodeId, Record, Step};
use crate::{
    board::{Board, Position, Variant},
    text::escape_commands,
};

const VERSION: u32 = 1;

#[derive(Serialize)]
#[serde(bound = "")]
struct Game<'a, P: Position> {
    version: u32,
    game: Variant,
    tags: Map<String, serde_json::Value>,
    start: String,
    moves: Vec<String>,
    r#final: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    movetext: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    repeated_tags: Vec<[&'a str; 2]>,
    #[serde(flatten)]
    remarks: Remarks<'a>,
    #[serde(serialize_with = "tree")]
    tree: (&'a Record<P>, P::Notation),
}

#[derive(Serialize)]
struct Node<'a> {
    parent: Option<usize>,
    r#move: String,
    name: String,
    #[serde(flatten)]
    remarks: Remarks<'a>,
}

#[derive(Serialize)]
struct Remarks<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    preface: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    comment: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    glyphs: Vec<u8>,
}

impl<P: Position> Record<P> {
    /// The game as one line of JSON, without the line break.
    ///
    /// `moves` is the main line in coordinates. `tree` lists every move, with its name in
    /// `notation`, its remarks and the index of its `parent`; it is flat, since parsers limit nesting.
    /// `tags` has the first value of each tag, and `repeated_tags` any later ones.
    /// After a [bad FEN](Self::bad_fen), `movetext` has the moves as they were written.
    pub fn to_json(&self, notation: P::Notation) -> String {
        let (mut tags, mut repeated_tags) = (Map::new(), Vec::new());
        for (name, value) in self.tags() {
            if tags.contains_key(name) {
                repeated_tags.push([name, value]);
            } else {
                tags.insert(name.into(), value.into());
            }
        }
        let bad_fen = self.bad_fen();
        let fen = |node| bad_fen.map_or_else(|| self.position(node).x_fen(), Into::into);
        let game = Game {
            version: VERSION,
            game: P::Board::VARIANT,
            tags,
            start: fen(NodeId::ROOT),
            moves: self.main_line().map(|step| coordinates(&step)).collect(),
            r#final: fen(self.end()),
            movetext: bad_fen.and(Some(&self.unplayed)),
            repeated_tags,
            remarks: self.remarks(NodeId::ROOT),
            tree: (self, notation),
        };
        harmless(serde_json::to_string(&game).expect("every key is a string"))
    }

    fn remarks(&self, node: NodeId) -> Remarks<'_> {
        let glyphs = self.glyphs(node).iter().map(|glyph| glyph.0).collect();
        Remarks { preface: self.preface(node), comment: self.comment(node), glyphs }
    }
}

/// Writes move by move, as a list of them all would be many times the record's size.
fn tree<P: Position, S: Serializer>(
    &(record, notation): &(&Record<P>, P::Notation),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut places = vec![None; record.len() + 1];
    serializer.collect_seq(record.walk().enumerate().map(|(place, step)| {
        places[step.node.index()] = Some(place);
        Node {
            parent: places[step.parent.index()],
            r#move: coordinates(&step),
            name: step.name(notation),
            remarks: record.remarks(step.node),
        }
    }))
}

fn coordinates<P: Position>(step: &Step<P>) -> String {
    step.mv.map_or("0000".into(), |mv| mv.to_string())
}

/// Escapes what JSON allows in a string but a terminal would obey.
fn harmless(json: String) -> String {
    if json.is_ascii() && !json.contains('\x7f') { json } else { escape_commands(&json, "") }
}
