//! Plain minimax and alpha-beta to a small depth, position by position.

mod slide;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{
    Answer, Context, Result, paragraphs,
    position::{AnyGame, Chosen, Start},
};
use crate::{
    board::{Board, Position, words},
    draw::{Picture, Style},
    i18n::{Arg, Lang, Message},
    msg,
    search::textbook::{self, INFINITY, Node},
};

/// The most positions in a tree: enough for four plies from the start of chess.
const MAX_POSITIONS: usize = 250_000;
/// The most plies.
pub const MAX_DEPTH: u32 = 8;
const USUAL_DEPTH: u32 = 2;

/// How deep to search, and how far to follow it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Request {
    /// The plies, if not 2.
    pub depth: Option<u32>,
    /// The step of alpha-beta, from 1, at which the text and the picture stop, if not at its end.
    pub step: Option<usize>,
}

/// The answer of `best --tree`. Values are for the side to move at the root, a pawn being 100.
#[derive(Debug, Clone, Serialize)]
pub struct Tree {
    /// The first of the best moves in coordinates, unless there is no move.
    #[serde(rename = "move")]
    pub mv: Option<String>,
    /// The root's value, which both searches find.
    pub value: i32,
    /// The plies searched.
    pub depth: u32,
    /// The work of minimax.
    pub minimax: Work,
    /// The work of alpha-beta. Each of its positions is a step.
    pub alphabeta: Work,
    /// Every position of minimax, each before those that follow from it. The root is the first.
    pub nodes: Vec<Visited>,
    #[serde(skip)]
    side: Message,
    #[serde(skip)]
    step: Option<usize>,
}

/// What a search did.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Work {
    /// The positions visited, the root included.
    pub nodes: usize,
    /// Those that were evaluated.
    pub leaves: usize,
    /// Those in which moves were left unsearched.
    pub cutoffs: usize,
}

/// A position of the tree.
#[derive(Debug, Clone, Serialize)]
pub struct Visited {
    /// The index of the position before it.
    pub parent: Option<usize>,
    /// Its moves from the root. MAX is to move if that is even.
    pub ply: usize,
    /// The move that led here, in coordinates.
    #[serde(rename = "move")]
    pub mv: Option<String>,
    /// The same, in the game's notation.
    pub name: Option<String>,
    /// Its value by minimax.
    pub value: i32,
    /// The positions that minimax visits from here, this one included.
    pub nodes: usize,
    /// What alpha-beta does here, unless it never comes.
    pub alphabeta: Option<Call>,
    #[serde(skip)]
    children: Vec<usize>,
    #[serde(skip)]
    label: Arg,
}

/// One call of alpha-beta.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Call {
    /// Which call it is, from 1.
    pub step: usize,
    /// Alpha on entry, unless that is minus infinity.
    pub alpha: Option<i32>,
    /// Beta on entry, unless that is infinity.
    pub beta: Option<i32>,
    /// What it returns, which outside the window is only a bound.
    pub value: i32,
    /// The positions that it visits, this one included.
    pub nodes: usize,
    /// The moves that it leaves unsearched.
    pub cut: usize,
}

/// Runs both searches on a game's present position.
///
/// # Errors
/// The tree is too deep or too large, or it has no such step.
pub fn ask(game: &AnyGame, request: Request) -> Result<Tree> {
    let depth = request.depth.unwrap_or(USUAL_DEPTH);
    if !(1..=MAX_DEPTH).contains(&depth) {
        return Err(msg!("tree-depth", most = MAX_DEPTH).at("--depth"));
    }
    let mut tree = match game {
        Chosen::Chess(start) => grow(start, depth),
        Chosen::Xiangqi(start) => grow(start, depth),
    }?;
    request.step.map(|step| tree.show(step)).transpose().at("--step")?;
    Ok(tree)
}

fn grow<P: Position>(start: &Start<P>, depth: u32) -> Result<Tree> {
    let root = start.game.position();
    let searched = textbook::tree(root, depth, MAX_POSITIONS);
    let searched = searched.ok_or_else(|| msg!("tree-too-large", depth, most = MAX_POSITIONS))?;
    let mut tree = Tree {
        mv: None,
        value: searched[0].value,
        depth,
        minimax: Work::default(),
        alphabeta: Work::default(),
        nodes: Vec::with_capacity(searched.len()),
        side: words::side(root.turn(), P::Board::VARIANT),
        step: None,
    };
    tree.describe(&searched, None, root, start.notation);
    tree.mv = tree.best_child(0).and_then(|best| tree.nodes[best].mv.clone());
    Ok(tree)
}

impl Tree {
    /// Moves to a step of alpha-beta, from 1: the text and the picture then stop there.
    ///
    /// # Errors
    /// There is no such step.
    pub fn show(&mut self, step: usize) -> Result<()> {
        let steps = self.alphabeta.nodes;
        if !(1..=steps).contains(&step) {
            return Err(msg!("trace-no-step", step, steps));
        }
        self.step = Some(step).filter(|&step| step < steps);
        Ok(())
    }

    /// What happens in the step that is shown or, at the end, what the searches found.
    pub fn caption(&self) -> Message {
        let Some((step, index)) = self.step.zip(self.present()) else {
            return msg!("trace-caption", text = Arg::sentences(self.summary()));
        };
        let mut line = Vec::from_iter(self.ancestry(index).map(|at| self.nodes[at].label.clone()));
        line.pop();
        let [alpha, beta] =
            self.nodes[index].alphabeta.map(|it| it.window(false)).unwrap_or_default();
        let (steps, root) = (self.alphabeta.nodes, line.is_empty());
        msg!("tree-step", step, steps, root, line = Arg::words(line.into_iter().rev()), alpha, beta)
    }

    /// Lists the next position, which a move from `before` leads to, and all that follow from it.
    fn describe<P: Position>(
        &mut self,
        searched: &[Node<P>],
        parent: Option<usize>,
        before: &P,
        notation: Option<P::Notation>,
    ) {
        let (index, mut position) = (self.nodes.len(), *before);
        let Node { mv, value, ref children, call } = searched[index];
        let cut = children.iter().filter(|&&child| searched[child].call.is_none()).count();
        let first_step = self.alphabeta.nodes;
        self.minimax.count(children.is_empty(), false);
        call.inspect(|_| self.alphabeta.count(children.is_empty(), cut > 0));
        self.nodes.push(Visited {
            parent,
            ply: parent.map_or(0, |parent| self.nodes[parent].ply + 1),
            mv: mv.map(|mv| mv.to_string()),
            name: mv.map(|mv| before.move_name(mv, notation.unwrap_or_default())),
            value,
            nodes: 0,
            alphabeta: None,
            children: children.clone(),
            label: mv
                .map_or_else(|| msg!("tree-root").into(), |mv| words::mv(before, mv, notation)),
        });
        mv.inspect(|&mv| position.play_unchecked(mv));
        children.iter().for_each(|_| self.describe(searched, Some(index), &position, notation));
        self.nodes[index].nodes = self.nodes.len() - index;
        self.nodes[index].alphabeta = call.map(|call| Call {
            step: first_step + 1,
            alpha: Some(call.alpha).filter(|&alpha| alpha > -INFINITY),
            beta: Some(call.beta).filter(|&beta| beta < INFINITY),
            value: call.returned,
            nodes: self.alphabeta.nodes - first_step,
            cut,
        });
    }

    /// The first child that gives a position the value that alpha-beta returns, or else minimax.
    fn best_child(&self, index: usize) -> Option<usize> {
        let value = |node: &Visited| node.alphabeta.map_or(node.value, |call| call.value);
        let node = &self.nodes[index];
        node.children.iter().copied().find(|&child| value(&self.nodes[child]) == value(node))
    }

    /// The position of the step that is shown, unless the search is over.
    fn present(&self) -> Option<usize> {
        let step = self.step?;
        self.nodes.iter().position(|node| node.alphabeta.is_some_and(|call| call.step == step))
    }

    /// A position and those before it, back to the root.
    fn ancestry(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&at| self.nodes[at].parent)
    }

    fn has_returned(&self, call: Call) -> bool {
        self.step.is_none_or(|step| call.step + call.nodes - 1 <= step)
    }

    fn summary(&self) -> [Message; 3] {
        let Self { minimax, alphabeta, value, depth, ref side, .. } = *self;
        [
            match self.best_child(0) {
                Some(best) => {
                    msg!("tree-best", name = self.nodes[best].label.clone(), value, side, depth)
                }
                None => msg!("search-no-move"),
            },
            msg!("tree-minimax", nodes = minimax.nodes, leaves = minimax.leaves),
            msg!(
                "tree-alphabeta",
                nodes = alphabeta.nodes,
                leaves = alphabeta.leaves,
                cutoffs = alphabeta.cutoffs
            ),
        ]
    }

    /// A row for each call of alpha-beta so far, and a line for each cut-off.
    fn rows(&self, index: usize, style: Style, rows: &mut Vec<Vec<String>>) {
        let node = &self.nodes[index];
        let Some(call) = node.alphabeta.filter(|call| self.step.is_none_or(|it| call.step <= it))
        else {
            return;
        };
        let ([alpha, beta], indent) = (call.window(style.ascii), "  ".repeat(node.ply));
        let (name, done) =
            (format!("{indent}{}", node.label.text(style.lang)), self.has_returned(call));
        let mut row = vec![name, node.value.to_string(), node.nodes.to_string(), alpha, beta];
        if done {
            row.extend([node.returned(style.ascii), call.nodes.to_string()]);
        }
        rows.push(row);
        node.children.iter().for_each(|&child| self.rows(child, style, rows));
        if done && call.cut > 0 {
            rows.push(vec![format!(
                "{indent}  {}",
                msg!("tree-cut", moves = call.cut).text(style.lang)
            )]);
        }
    }
}

impl Work {
    fn count(&mut self, is_leaf: bool, is_cut: bool) {
        self.nodes += 1;
        self.leaves += usize::from(is_leaf);
        self.cutoffs += usize::from(is_cut);
    }
}

impl Call {
    fn window(self, ascii: bool) -> [String; 2] {
        let infinity = if ascii { "inf" } else { "∞" };
        [(self.alpha, "-"), (self.beta, "+")].map(|(bound, sign)| {
            bound.map_or_else(|| [sign, infinity].concat(), |it| it.to_string())
        })
    }
}

impl Visited {
    /// What alpha-beta returns, with a sign if it has found only a bound.
    fn returned(&self, ascii: bool) -> String {
        let Some(Call { alpha, beta, value, nodes, .. }) = self.alphabeta else {
            return String::new();
        };
        let [at_most, at_least] = if ascii { ["<=", ">="] } else { ["≤", "≥"] };
        match value {
            _ if nodes == self.nodes => value.to_string(),
            _ if alpha.is_some_and(|alpha| value <= alpha) => format!("{at_most}{value}"),
            _ if beta.is_some_and(|beta| value >= beta) => format!("{at_least}{value}"),
            _ => value.to_string(),
        }
    }
}

impl Answer for Tree {
    fn picture(&self, lang: Lang) -> Option<Box<dyn Picture>> {
        Some(Box::new(slide::draw(self, lang)))
    }

    fn text(&self, style: Style) -> String {
        let headings = msg!("tree-columns").text(style.lang);
        let mut rows = vec![Vec::from_iter(headings.split('|').map(|it| it.trim().to_owned()))];
        self.rows(0, style, &mut rows);
        let cells =
            |column| rows.iter().filter(|row| row.len() > 1).filter_map(move |row| row.get(column));
        let widths = Vec::from_iter(
            (0..rows[0].len())
                .map(|column| cells(column).map(|cell: &String| cell.width()).max().unwrap_or(0)),
        );
        let mut text = String::new();
        for row in &rows {
            let mut line = String::new();
            for (column, (cell, width)) in row.iter().zip(&widths).enumerate() {
                let gap = " ".repeat(width.saturating_sub(cell.width()));
                line.extend(if column == 0 { ["", cell, &gap] } else { ["  ", &gap, cell] });
            }
            text.extend([line.trim_end(), "\n"]);
        }
        match self.step {
            Some(_) => text + &style.paragraph(&self.caption()),
            None => text + &paragraphs(&self.summary(), style),
        }
    }
}
