//! A board drawn in text, a rank on each line: as `show`, engines, books and forums draw them.

use super::{Notice, Result, is_position, text::Text};
use crate::{
    board::{Board, Piece, Role, Side, Square, Variant, read_setup},
    chess,
    i18n::Message,
    msg,
    text::{folded, quote},
    xiangqi,
};

/// With fewer whole ranks, a text is no diagram at all rather than a damaged one.
const FEWEST_RANKS: usize = 5;
const FIGURINES: [&str; 2] = ["♙♘♗♖♕♔♟♞♝♜♛♚", "PNBRQKpnbrqk"];
/// Sides are as in a traditional set.
const CHARACTERS: [&str; 2] = ["帥帅仕相俥傌炮兵將将士象車车馬马砲包卒", "KKABRNCPkkabrrnnccp"];
const EMPTY: &str = ".+*_#·•∙⋅・□■▢◻◼⬜⬛⭘※十";
/// What belongs to no square: gaps, a palace's diagonals, the river, and marks round a piece.
const BACKGROUND: &str = " \t,;:\"'=\\/~)]<>{}─━═╱╲╳楚河汉漢界\u{fe0e}\u{fe0f}";

/// The position that the lines draw, or `None` if they are no diagram.
///
/// A FEN among them, which knows more than a board can show, is taken if it agrees.
pub(super) fn read(lines: &[String], notices: &mut Vec<Notice>) -> Option<Result<Text>> {
    let lines: Vec<_> = lines.iter().map(|line| folded(line).into_owned()).collect();
    let fen = lines.iter().find(|line| is_position(line)).map(|line| Text::new(line));
    let symbols = |symbol| lines.iter().map(|line| line.matches(symbol).count()).sum::<usize>();
    if symbols('♚') == 2 && symbols('♔') == 0 && lines.iter().any(|l| file_order(l, 8).is_some())
    {
        // In a terminal with colour, only the ink tells the sides apart.
        return Some(fen.unwrap_or_else(|| Err(msg!("position-diagram-colour"))));
    }
    let (chess, xiangqi) =
        (Diagram::<chess::Board>::new(&lines), Diagram::<xiangqi::Board>::new(&lines));
    if xiangqi.ranks_with_pieces() > chess.ranks_with_pieces() {
        xiangqi.is_meant().then(|| xiangqi.text(fen, notices))
    } else {
        chess.is_meant().then(|| chess.text(fen, notices))
    }
}

/// Whether a line of file letters or of Red's file numbers runs backwards. `None` for other lines.
fn file_order(line: &str, files: u8) -> Option<bool> {
    let letters = || line.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    let names = [&"abcdefghi"[..files.into()], "九八七六五四三二一"];
    let backwards = names.iter().any(|names| letters().eq(names.chars().rev()));
    (backwards || names.iter().any(|names| letters().eq(names.chars()))).then_some(backwards)
}

/// What is drawn on a square.
#[derive(Clone, Copy)]
struct Cell {
    symbol: char,
    /// Chinese programs draw Red's pieces in `( )` and Black's in `[ ]`.
    bracket: Option<Side>,
}

impl Cell {
    fn is_empty(self) -> bool {
        let is_crossing = ('\u{250c}'..='\u{256c}').contains(&self.symbol);
        self.symbol == '-' || is_crossing || EMPTY.contains(self.symbol)
    }

    fn piece<B: Board>(self) -> Option<Piece<B>> {
        let [symbols, letters] = if B::VARIANT == Variant::Chess { FIGURINES } else { CHARACTERS };
        let drawn = symbols.chars().zip(letters.chars()).find(|&(symbol, _)| symbol == self.symbol);
        Piece::from_letter(drawn.map_or(self.symbol, |(_, letter)| letter))
    }
}

/// A line, read as if it were a rank.
struct Row {
    line: usize,
    label: Option<u8>,
    cells: Vec<Cell>,
}

impl Row {
    /// A dash is an empty square, or a part of the line between two points.
    fn new(line: usize, text: &str, dashes_join: bool) -> Self {
        let (mut cells, mut bracket, mut after_bar) = (Vec::new(), None, false);
        for symbol in text.chars() {
            match symbol {
                '|' | '│' | '┃' | '║' => {
                    cells.extend(after_bar.then_some(Cell { symbol: '.', bracket: None }));
                    after_bar = true;
                }
                '(' => bracket = Some(Side::RED),
                '[' => bracket = Some(Side::Black),
                _ if BACKGROUND.contains(symbol) || symbol == '-' && dashes_join => {}
                _ => {
                    cells.push(Cell { symbol, bracket: bracket.take() });
                    after_bar = false;
                }
            }
        }
        // The rank's number may stand at either end, or at both.
        let is_digit = |cell: &&Cell| cell.symbol.is_ascii_digit();
        let number =
            |digits: &[Cell]| String::from_iter(digits.iter().map(|c| c.symbol)).parse().ok();
        let (left, rest) = cells.split_at(cells.iter().take_while(is_digit).count());
        let (squares, right) =
            rest.split_at(rest.len() - rest.iter().rev().take_while(is_digit).count());
        Self { line, label: number(left).or(number(right)), cells: squares.to_vec() }
    }

    fn has_pieces(&self) -> bool {
        !self.cells.iter().all(|cell| cell.is_empty())
    }

    fn stranger<B: Board>(&self) -> Option<char> {
        let stranger =
            self.cells.iter().find(|cell| !cell.is_empty() && cell.piece::<B>().is_none());
        stranger.map(|cell| cell.symbol)
    }

    fn fits<B: Board>(&self) -> bool {
        self.cells.len() == usize::from(B::FILES) && self.stranger::<B>().is_none()
    }

    /// Why this is no rank.
    fn fault<B: Board>(&self) -> Message {
        let (line, count, files) = (self.line, self.cells.len(), B::FILES);
        match self.stranger::<B>() {
            Some(symbol) => {
                msg!("position-diagram-symbol", line, symbol = quote(&symbol.to_string()))
            }
            None => msg!("position-diagram-width", line, count, files),
        }
    }
}

/// Lines, read as one game's board.
struct Diagram<'a, B> {
    lines: &'a [String],
    ranks: Vec<Row>,
    /// The lines that are neither ranks nor file letters.
    others: Vec<Row>,
    board: std::marker::PhantomData<B>,
}

impl<'a, B: Board> Diagram<'a, B> {
    fn new(lines: &'a [String]) -> Self {
        let lettered = (1..).zip(lines).filter(|(_, text)| file_order(text, B::FILES).is_none());
        let rows = lettered.map(|(line, text)| {
            let joined = (B::VARIANT == Variant::Xiangqi).then(|| Row::new(line, text, true));
            let joined = joined.filter(|row| row.fits::<B>() || text.contains('+'));
            joined.unwrap_or_else(|| Row::new(line, text, false))
        });
        let (mut ranks, others): (Vec<_>, Vec<_>) = rows.partition(Row::fits::<B>);
        // A frame may look like an empty rank, but has no number.
        if ranks.iter().filter(|row| row.label.is_some()).count() >= FEWEST_RANKS {
            ranks.retain(|row| row.label.is_some() || row.has_pieces());
        }
        Self { lines, ranks, others, board: std::marker::PhantomData }
    }

    fn ranks_with_pieces(&self) -> usize {
        self.ranks.iter().filter(|row| row.has_pieces()).count()
    }

    fn is_meant(&self) -> bool {
        self.ranks.len() >= FEWEST_RANKS && self.ranks_with_pieces() > 0
    }

    fn text(&self, fen: Option<Result<Text>>, notices: &mut Vec<Notice>) -> Result<Text> {
        let board = self.board(notices)?;
        let Some(fen) = fen.transpose()? else {
            notices.extend(self.doubts(&board));
            return Ok(Text::drawn(board, self.caption()));
        };
        // A FEN that cannot be read is reported as any other.
        let Ok(stated) = read_setup::<B>(&fen.board) else { return Ok(fen) };
        match Square::all().find(|&square| board.piece_at(square) != stated.piece_at(square)) {
            Some(square) => Err(msg!("position-diagram-differs", square)),
            None => Ok(fen),
        }
    }

    /// What a chess board leaves open, where the usual reading may well be wrong.
    fn doubts(&self, board: &B) -> Vec<Notice> {
        let has_labels = self.ranks.iter().any(|row| row.label.is_some())
            || self.lines.iter().any(|line| file_order(line, B::FILES).is_some());
        let is_across = |side| {
            let across = |square: &Square<B>| (square.rank() < 4) == (side == Side::Black);
            2 * board.by_side(side).iter().filter(across).count()
                > board.by_side(side).iter().count()
        };
        let letter = |file, rank| Some(board.piece_at(Square::new(file, rank)?)?.letter());
        let may_castle = [(0, 'K', 'R'), (7, 'k', 'r')].into_iter().any(|(rank, king, rook)| {
            letter(4, rank) == Some(king)
                && [letter(0, rank), letter(7, rank)].contains(&Some(rook))
        });
        let is_upside_down = !has_labels && Side::ALL.into_iter().all(is_across);
        let doubts = [
            is_upside_down.then(|| Notice::Warning(msg!("position-diagram-upside-down"))),
            may_castle.then(|| Notice::Note(msg!("position-diagram-castling"))),
        ];
        doubts.into_iter().flatten().filter(|_| B::VARIANT == Variant::Chess).collect()
    }

    /// Fails unless every rank is there, with nothing between them but the board's own lines.
    fn check_whole(&self) -> Result<()> {
        let (count, ranks) = (self.ranks.len(), usize::from(B::RANKS));
        let (first, last) = (self.ranks[0].line, self.ranks[count - 1].line);
        if count > ranks {
            return Err(msg!("position-diagram-too-tall", line = self.ranks[ranks].line, ranks));
        }
        let is_damaged = |row: &&Row| {
            let is_between = (first..last).contains(&row.line);
            let is_near = count < ranks && row.line + 2 >= first && row.line <= last + 2;
            let is_like_rank = row.cells.len().abs_diff(B::FILES.into()) <= 2;
            is_between && (row.has_pieces() || row.label.is_some())
                || is_near && is_like_rank && (row.has_pieces() || row.label.is_some())
        };
        match self.others.iter().find(is_damaged) {
            Some(row) => Err(row.fault::<B>()),
            None if count < ranks => {
                Err(msg!("position-diagram-too-short", count, ranks, files = B::FILES))
            }
            None => Ok(()),
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.ranks.iter().flat_map(|row| row.cells.iter().copied())
    }

    /// What stands on each square, in the order drawn.
    fn pieces(&self, notices: &mut Vec<Notice>) -> Result<Vec<Option<Piece<B>>>> {
        let drawn = self.cells().filter(|cell| !cell.is_empty());
        let has = |symbols: &str| drawn.clone().any(|cell| symbols.contains(cell.symbol));
        let by_brackets = drawn
            .clone()
            .all(|cell| cell.bracket.is_some() && !cell.symbol.is_ascii())
            && Side::ALL.iter().all(|&side| drawn.clone().any(|cell| cell.bracket == Some(side)))
            && B::VARIANT == Variant::Xiangqi;
        // Our own boards, which name the river so, may show Black's 車 with none of Red's.
        let is_traditional = has("俥傌砲包") || self.lines.iter().any(|line| line.contains("漢界"));
        if !by_brackets && (has("车马") || has("車馬炮") && !is_traditional) {
            return Err(msg!("position-diagram-sides"));
        }
        // The queen problem draws its white king and its black queens alike in capitals.
        let is_queen_problem =
            self.cells().all(|cell| "KQ-".contains(cell.symbol)) && has("K") && has("Q");
        notices.extend(is_queen_problem.then(|| Notice::Note(msg!("position-diagram-queens"))));
        let piece = |cell: Cell| {
            let piece = cell.piece::<B>()?;
            let side = match cell.bracket {
                Some(side) if by_brackets => side,
                _ if is_queen_problem && cell.symbol == 'Q' => Side::Black,
                _ => piece.side,
            };
            Some(Piece { side, ..piece })
        };
        Ok(self.cells().map(piece).collect())
    }

    /// Whether the ranks' numbers put White's or Red's side at the top, if there are any.
    fn rank_order(&self) -> Result<Option<bool>> {
        let mut labels =
            (0..).zip(&self.ranks).filter_map(|(row, rank)| Some((row, rank.label?))).peekable();
        if labels.peek().is_none() {
            return Ok(None);
        }
        // Xiangqi's ranks are counted from 0 or from 1.
        let orders = [(false, 1), (true, 1), (false, B::FIRST_RANK), (true, B::FIRST_RANK)];
        let order = orders.into_iter().find(|&(flipped, first)| {
            labels
                .clone()
                .all(|(row, label)| label == first + if flipped { row } else { B::RANKS - 1 - row })
        });
        order.map(|(flipped, _)| Some(flipped)).ok_or_else(|| msg!("position-diagram-numbers"))
    }

    fn board(&self, notices: &mut Vec<Notice>) -> Result<B> {
        self.check_whole()?;
        let pieces = self.pieces(notices)?;
        let backwards = self.lines.iter().find_map(|line| file_order(line, B::FILES));
        // A general cannot leave its own half.
        let (top, bottom) = pieces.split_at(pieces.len() / 2);
        let general = |side| Some(Piece { side, role: B::Role::KING });
        let is_red_on_top = B::VARIANT == Variant::Xiangqi
            && (top.contains(&general(Side::RED)) || bottom.contains(&general(Side::Black)));
        let flipped = self.rank_order()?.unwrap_or(is_red_on_top || backwards == Some(true));
        let mut board = B::default();
        for (at, piece) in Square::<B>::all().zip(pieces) {
            let file =
                if backwards.unwrap_or(flipped) { B::FILES - 1 - at.file() } else { at.file() };
            let rank = if flipped { at.rank() } else { B::RANKS - 1 - at.rank() };
            let (Some(square), Some(piece)) = (Square::new(file, rank), piece) else { continue };
            if piece.role == B::Role::KING && board.king(piece.side).is_some() {
                return Err(msg!(
                    "position-diagram-kings",
                    line = self.ranks[usize::from(at.rank())].line
                ));
            }
            board.put(square, piece);
        }
        Ok(board)
    }

    /// The side that the words around the board give the move to.
    fn caption(&self) -> Option<Side> {
        const NAMES: [(Side, &[&str]); 2] =
            [(Side::White, &["white", "red", "白", "红", "紅"]), (Side::Black, &["black", "黑"])];
        // The surest come first, since "白方走" may also tell of the move before.
        const PHRASES: &str = "_ to move|_ to play|_'s turn|to move: _|turn: _|轮到_|輪到_|_ to mate|\
                               _ mates in|_ moves first|_先|_方先|_棋先|_走|_方走|_棋走";
        let text = self.lines.join("\n").to_lowercase();
        let first_mention = |names: &[&str]| {
            PHRASES.split('|').enumerate().find_map(|(doubt, phrase)| {
                let places = names.iter().filter_map(|name| text.find(&phrase.replace('_', name)));
                Some((doubt, places.min()?))
            })
        };
        let mentions =
            NAMES.iter().filter_map(|&(side, names)| Some((first_mention(names)?, side)));
        mentions.min().map(|(_, side)| side)
    }
}
