//! The game tree. Its nodes lie in one vector, so nothing recurses, however long or deep the game.

use std::{iter, num::NonZeroU32};

use super::{Glyph, symbols::result_named, tags::Tags};
use crate::board::{Board, Game, Move, MoveError, Position, Side, result_for};

/// What a record makes room for at once, in moves and in bytes.
const USUAL_PLIES: usize = 128;
const USUAL_COMMENTS: usize = 2048;

/// A place in a [`Record`]: the start, or the position after one of its moves.
///
/// It means something only to the record that gave it out; another may panic on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The start of any record.
    pub const ROOT: NodeId = NodeId(NonZeroU32::MIN);

    pub(super) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Debug, Clone)]
struct Node<B: Board> {
    mv: Option<Move<B>>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    sibling: Option<NodeId>,
    /// An index into the record's notes, where 0 is the empty one.
    notes: u32,
    /// Where the record's shared text has the comment, unless the notes have it.
    comment: [u32; 2],
}

impl<B: Board> Node<B> {
    fn new(parent: Option<NodeId>, mv: Option<Move<B>>) -> Self {
        let (first_child, last_child, sibling) = (None, None, None);
        Self { mv, parent, first_child, last_child, sibling, notes: 0, comment: [0; 2] }
    }
}

#[derive(Debug, Clone, Default)]
struct Notes {
    preface: String,
    comment: String,
    glyphs: Vec<Glyph>,
    /// PGN's lines that start with `%`, each with its line break.
    escapes: String,
}

/// One move of a record, with the positions on either side of it.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Step<P: Position> {
    /// The move's place, which holds its comment and glyphs.
    pub node: NodeId,
    /// The place that it is played from. An alternative to it is added there.
    pub parent: NodeId,
    /// The move, or `None` for a null move, by which an annotator gives the turn away.
    pub mv: Option<Move<P::Board>>,
    /// The position before it.
    pub before: P,
    /// The position after it.
    pub after: P,
}

impl<P: Position> Step<P> {
    /// The move in a notation; a null move is `--`.
    pub fn name(&self, notation: P::Notation) -> String {
        self.mv.map_or_else(|| "--".into(), |mv| self.before.move_name(mv, notation))
    }
}

/// A game with its tags, comments, glyphs and variations. Every move in it is legal.
///
/// ```
/// use parlour::chess::{Notation, Position};
/// use parlour::prelude::*;
/// use parlour::record::{Glyph, NodeId, Record};
///
/// let start = Position::default();
/// let mut record = Record::new(start);
/// let played = record.add_move(NodeId::ROOT, start.parse_move("f3")?)?;
/// record.add_glyph(played, Glyph::MISTAKE);
/// record.add_comment(played, "Opens the king.");
/// record.add_move(NodeId::ROOT, start.parse_move("e4")?)?;
/// assert!(record.to_pgn(Notation::San).contains("1. f3 $2 {Opens the king.} (1. e4) *"));
/// # Ok::<(), parlour::board::MoveError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Record<P: Position> {
    pub(super) tags: Tags,
    start: P,
    nodes: Vec<Node<P::Board>>,
    notes: Vec<Notes>,
    /// Each comment as it was first given, since many files have one on every move.
    shared_text: String,
    /// The moves as they were written, where a bad FEN kept them from being played.
    pub(super) unplayed: String,
    /// The fields of DhtmlXQ that only its viewers use, which no other format is given.
    pub(super) viewer_fields: Vec<(String, String)>,
}

impl<P: Position> Record<P> {
    /// A record without tags or moves.
    pub fn new(start: P) -> Self {
        let mut nodes = Vec::with_capacity(USUAL_PLIES);
        nodes.push(Node::new(None, None));
        let notes = vec![Notes::default()];
        let (shared_text, unplayed) = (String::new(), String::new());
        Self {
            tags: Tags::default(),
            start,
            nodes,
            notes,
            shared_text,
            unplayed,
            viewer_fields: Vec::new(),
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// The `FEN` tag, if it gives no position. The record then has no moves, and its
    /// [`start`](Self::start) means nothing.
    pub fn bad_fen(&self) -> Option<&str> {
        let is_unset = self.len() == 0 && self.start == P::default();
        self.tags.fen().filter(|fen| is_unset && P::from_fen(fen).is_err())
    }

    /// Each tag's name and value, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter()
    }

    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Adds or replaces a tag. A line break in the value becomes a space, and whatever PGN does
    /// not allow in a name becomes `_`.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.tags.set(name, value);
    }

    /// Removes a tag, if it is there.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.remove(name);
    }

    /// A player's name, if the tags give one.
    pub fn player(&self, side: Side) -> Option<&str> {
        let tags: &[&str] = if side == Side::White { &["White", "Red"] } else { &["Black"] };
        let mut names = tags.iter().filter_map(|tag| self.tag(tag)).map(str::trim);
        names.find(|name| !matches!(*name, "" | "?"))
    }

    /// What the `Result` tag says: `1-0`, `0-1`, `1/2-1/2`, or `*` if unknown.
    pub fn result(&self) -> &'static str {
        self.tag("Result").and_then(result_named).unwrap_or("*")
    }

    /// The place that a move was played from, or `None` at the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].parent
    }

    /// The moves from a place: first the one that continues its line, then the alternatives.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.nodes[node.index()].first_child, |&child| self.sibling(child))
    }

    /// The moves of the game itself.
    pub fn main_line(&self) -> impl Iterator<Item = Step<P>> {
        self.follow(self.children(NodeId::ROOT).next(), self.start)
    }

    /// The line that starts with the move at `first`, such as a variation.
    pub fn line(&self, first: NodeId) -> impl Iterator<Item = Step<P>> {
        match self.parent(first) {
            Some(parent) => self.follow(Some(first), self.position(parent)),
            None => self.follow(self.children(first).next(), self.start),
        }
    }

    /// Every move: each one is followed by all that comes of it, and then by its alternatives.
    pub fn walk(&self) -> impl Iterator<Item = Step<P>> {
        let mut todo = Vec::from_iter(self.children(NodeId::ROOT).next().map(|n| (n, self.start)));
        iter::from_fn(move || {
            let (node, before) = todo.pop()?;
            let step = self.step(node, before);
            todo.extend(self.sibling(node).map(|sibling| (sibling, before)));
            todo.extend(self.children(node).next().map(|child| (child, step.after)));
            Some(step)
        })
    }

    /// The last place of the main line.
    pub fn end(&self) -> NodeId {
        let line = iter::successors(Some(NodeId::ROOT), |&node| self.children(node).next());
        line.last().unwrap_or(NodeId::ROOT)
    }

    /// The position at a place, found by replaying the moves that lead there.
    pub fn position(&self, node: NodeId) -> P {
        self.replay((NodeId::ROOT, self.start), node)
    }

    /// The game as far as a place, to play on or search from. It starts after the last null move.
    pub fn game(&self, node: NodeId) -> Game<P> {
        let mut game = Game::new(self.start);
        for mv in self.path(NodeId::ROOT, node) {
            match mv {
                Some(mv) => game.play(mv).expect("a record's moves are legal"),
                None => {
                    let mut position = *game.position();
                    position.pass();
                    game = Game::new(position);
                }
            }
        }
        game
    }

    /// Adds a move from a place. The first one there continues the line; others are variations.
    ///
    /// # Errors
    /// If the move is illegal there.
    #[doc(alias("RAV", "add_variation"))]
    pub fn add_move(&mut self, at: NodeId, mv: Move<P::Board>) -> Result<NodeId, MoveError> {
        self.position(at).play(mv)?;
        Ok(self.push(at, Some(mv)))
    }

    /// Adds a run of moves from a place, and gives their places.
    ///
    /// # Errors
    /// If one is illegal. None is then added.
    pub fn add_line(
        &mut self,
        mut at: NodeId,
        moves: &[Move<P::Board>],
    ) -> Result<Vec<NodeId>, MoveError> {
        let mut position = self.position(at);
        moves.iter().try_for_each(|&mv| position.play(mv))?;
        let add = |&mv| {
            at = self.push(at, Some(mv));
            at
        };
        Ok(moves.iter().map(add).collect())
    }

    /// Takes a move out of the game, with all that comes of it. Its next alternative takes its place.
    pub fn remove_variation(&mut self, first: NodeId) {
        let Some(parent) = self.parent(first) else { return };
        let kept: Vec<_> = self.children(parent).filter(|&child| child != first).collect();
        for (at, child) in kept.iter().enumerate() {
            self.nodes[child.index()].sibling = kept.get(at + 1).copied();
        }
        let parent = &mut self.nodes[parent.index()];
        (parent.first_child, parent.last_child) = (kept.first().copied(), kept.last().copied());
    }

    /// The comment after a move or, at the root, on the whole game. It may be empty.
    pub fn comment(&self, node: NodeId) -> &str {
        match self.nodes[node.index()].comment {
            [_, 0] => &self.notes(node).comment,
            [start, end] => &self.shared_text[start as usize..end as usize],
        }
    }

    /// Replaces a [comment](Self::comment). Space at its ends is dropped.
    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        let comment = self.own_comment(node);
        comment.clear();
        append(comment, text);
    }

    /// Adds to a [comment](Self::comment), after a space.
    pub fn add_comment(&mut self, node: NodeId, text: &str) {
        let (start, text) = (self.shared_text.len(), text.trim_ascii());
        let place = &mut self.nodes[node.index()];
        let is_first = place.notes == 0 && place.comment[1] == 0 && !text.contains('\r');
        match u32::try_from(start + text.len()) {
            _ if text.is_empty() => {}
            Ok(end) if is_first => {
                self.shared_text.reserve(if start == 0 { USUAL_COMMENTS } else { 0 });
                self.shared_text.push_str(text);
                place.comment = [start as u32, end];
            }
            _ => append(self.own_comment(node), text),
        }
    }

    /// The comment before a move, as in `({Better is} 20. Rd1)`. It may be empty.
    pub fn preface(&self, node: NodeId) -> &str {
        &self.notes(node).preface
    }

    /// Adds to a [preface](Self::preface), after a space. At the root it adds to the comment.
    pub fn add_preface(&mut self, node: NodeId, text: &str) {
        match node {
            NodeId::ROOT => self.add_comment(node, text),
            _ => append(&mut self.notes_mut(node).preface, text),
        }
    }

    /// The marks on a move.
    pub fn glyphs(&self, node: NodeId) -> &[Glyph] {
        &self.notes(node).glyphs
    }

    /// Marks a move, unless it has that mark.
    pub fn add_glyph(&mut self, node: NodeId, glyph: Glyph) {
        if !self.glyphs(node).contains(&glyph) {
            self.notes_mut(node).glyphs.push(glyph);
        }
    }

    /// Takes a mark off a move.
    pub fn remove_glyph(&mut self, node: NodeId, glyph: Glyph) {
        self.notes_mut(node).glyphs.retain(|&other| other != glyph);
    }

    pub(super) fn escapes(&self, node: NodeId) -> &str {
        &self.notes(node).escapes
    }

    pub(super) fn add_escape(&mut self, node: NodeId, line: &str) {
        self.notes_mut(node).escapes.extend([line, "\n"]);
    }

    /// Adds a move that is known to be legal.
    #[inline]
    pub(super) fn push(&mut self, at: NodeId, mv: Option<Move<P::Board>>) -> NodeId {
        let count = u32::try_from(self.nodes.len() + 1).ok().and_then(NonZeroU32::new);
        let node = NodeId(count.expect("a record has fewer than 2^32 moves"));
        self.nodes.push(Node::new(Some(at), mv));
        match self.nodes[at.index()].last_child.replace(node) {
            Some(elder) => self.nodes[elder.index()].sibling = Some(node),
            None => self.nodes[at.index()].first_child = Some(node),
        }
        node
    }

    /// The number of moves ever added, variations included.
    pub(super) fn len(&self) -> usize {
        self.nodes.len() - 1
    }

    pub(super) fn sibling(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].sibling
    }

    #[inline]
    pub(super) fn step(&self, node: NodeId, before: P) -> Step<P> {
        let Node { mv, parent, .. } = self.nodes[node.index()];
        let mut after = before;
        advance(&mut after, mv);
        Step { node, parent: parent.unwrap_or(NodeId::ROOT), mv, before, after }
    }

    pub(super) fn follow(
        &self,
        mut next: Option<NodeId>,
        mut position: P,
    ) -> impl Iterator<Item = Step<P>> {
        iter::from_fn(move || {
            let step = self.step(next?, position);
            (next, position) = (self.children(step.node).next(), step.after);
            Some(step)
        })
    }

    /// The position at a place, from the one at a place before it.
    pub(super) fn replay(&self, (from, mut position): (NodeId, P), to: NodeId) -> P {
        self.path(from, to).for_each(|mv| advance(&mut position, mv));
        position
    }

    fn path(&self, from: NodeId, to: NodeId) -> impl Iterator<Item = Option<Move<P::Board>>> {
        let back = iter::successors(Some(to), |&node| self.parent(node));
        let back = back.take_while(|&node| node != from);
        back.map(|node| self.nodes[node.index()].mv).collect::<Vec<_>>().into_iter().rev()
    }

    /// A comment, moved to where it can change.
    fn own_comment(&mut self, node: NodeId) -> &mut String {
        let comment = &mut self.nodes[node.index()].comment;
        let [start, end] = std::mem::take(comment).map(|at| at as usize);
        let shared = self.shared_text[start..end].to_owned();
        let own = &mut self.notes_mut(node).comment;
        own.push_str(&shared);
        own
    }

    fn notes(&self, node: NodeId) -> &Notes {
        &self.notes[self.nodes[node.index()].notes as usize]
    }

    fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        let index = &mut self.nodes[node.index()].notes;
        if *index == 0 {
            *index = self.notes.len() as u32;
            self.notes.push(Notes::default());
        }
        &mut self.notes[*index as usize]
    }
}

/// The game's moves, with a `Result` tag if its rules have ended it.
impl<P: Position> From<&Game<P>> for Record<P> {
    fn from(game: &Game<P>) -> Self {
        let mut record = Record::new(*game.start());
        game.moves().iter().fold(NodeId::ROOT, |at, &mv| record.push(at, Some(mv)));
        if let Some(outcome) = game.outcome() {
            record.set_tag("Result", result_for(outcome.winner));
        }
        record
    }
}

/// Plays a legal move or a null move.
#[inline(always)]
pub(super) fn advance<P: Position>(position: &mut P, mv: Option<Move<P::Board>>) {
    match mv {
        Some(mv) => position.play_unchecked(mv),
        None => position.pass(),
    }
}

/// Adds to a comment in the form that PGN can hold, so that it reads back the same.
pub(super) fn append(comment: &mut String, text: &str) {
    let text = text.trim_ascii();
    if !comment.is_empty() && !text.is_empty() {
        comment.push(' ');
    }
    if text.contains('\r') {
        comment.push_str(&text.replace("\r\n", "\n").replace('\r', "\n"));
    } else {
        comment.push_str(text);
    }
}
