//! Moving AI maps, typed mazes, spreadsheets and grids of digits.

use std::{collections::BTreeMap, io::Read};

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x32};

use super::{
    Fault, ReadError, read_lines,
    row::{self, DRAWN, EMPTY, JsonRow, Splitter, is_blocked},
};
use crate::{
    i18n::Message,
    input::{Json, Titles, comment_start, words},
    msg,
    route::{Grid, Point, grid::Layout},
    text::{folded, quote},
};

/// A board as a file draws it, with the letters that mark squares on it.
///
/// ```
/// use parlour::route::{Map, Point};
///
/// let map = Map::read("S.#T\n....\n".as_bytes())?;
/// assert_eq!(map.mark("T"), Some(Point::new(3, 0)));
/// assert!(map.grid.is_free(Point::new(3, 0)) && !map.grid.is_free(Point::new(2, 0)));
/// # Ok::<(), parlour::route::ReadError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Map {
    /// The board. Its top left square is `0,0`.
    pub grid: Grid,
    /// Each letter that occurs once, in reading order, and its square, which is free.
    pub marks: Vec<(char, Point)>,
}

impl Map {
    /// The letters that are obstacles unless they occur once.
    pub(crate) const OBSTACLE_LETTERS: [char; 4] = ['O', 'T', 'W', 'X'];

    /// Reads what [`Grid::read_map`] does, and keeps its marks.
    ///
    /// # Errors
    /// The same.
    pub fn read(input: impl Read) -> Result<Self, ReadError> {
        let level = Level::new();
        let read = |reader: &mut Reader, number, line: &str| reader.read_line(level, number, line);
        read_lines(input, Reader::default(), read, Reader::finish)
    }

    /// The square that a letter marks, in the other case if there is none in its own.
    pub fn mark(&self, name: &str) -> Option<Point> {
        let name: char = folded(name).trim().parse().ok()?;
        let alike = self.marks.iter().filter(|(mark, _)| mark.eq_ignore_ascii_case(&name));
        alike.max_by_key(|(mark, _)| *mark == name).map(|&(_, point)| point)
    }
}

impl Grid {
    /// Reads a Moving AI `.map` file, or a maze as rows of text, of CSV or of JSON.
    ///
    /// The top left square is `0,0` and rows count downwards, so a piece that has a forward
    /// direction should be [`flipped`](crate::route::Gait::flipped). `.`, `0`, `G`, `S`, `E` and an
    /// empty cell are free; `#`, `1`, `@`, `O`, `T`, `W` and `X` are obstacles. Without a Moving AI
    /// header, a letter that occurs once [marks](Map) a free square.
    ///
    /// ```
    /// use parlour::route::{Grid, Point};
    ///
    /// let grid = Grid::read_map("..#\n...\n".as_bytes())?;
    /// assert!(grid.width() == 3 && !grid.is_free(Point::new(2, 0)));
    /// # Ok::<(), parlour::route::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the input fails, or is not one map with rows of equal length and of any stated size.
    pub fn read_map(input: impl Read) -> Result<Self, ReadError> {
        Map::read(input).map(|map| map.grid)
    }
}

/// What stands above the rows.
#[derive(Default)]
struct Header {
    width: Option<u64>,
    height: Option<u64>,
    is_moving_ai: bool,
    /// The line of a size such as `3 4`, and its numbers, which may come in either order.
    size: Option<(u64, (u64, Option<u64>))>,
    titles: Titles,
    /// The line and width of each title that might be a garbled row.
    lookalikes: Vec<(u64, u64)>,
    /// The line of a first row such as `Q1`, which is a title if the map is not in digits.
    numbered: Option<u64>,
}

impl Header {
    /// Takes a line above the rows, if it is a title or a part of the header.
    fn read(&mut self, number: u64, text: &str) -> Result<bool, Message> {
        let lower = text.to_lowercase().replace([':', '='], " ");
        let mut parts = words(&lower).map(|(_, word)| word);
        let (key, stated) = match parts.next() {
            Some(key @ "width") => (key, &mut self.width),
            Some(key @ "height") => (key, &mut self.height),
            Some(first) if row::is_title(text) => {
                self.is_moving_ai |= first == "map" && self.height.is_some();
                self.lookalikes.extend(row::garbled_width(text).map(|width| (number, width)));
                return self.titles.pass(number).map(|()| true).map_err(Message::from);
            }
            _ => {
                self.numbered = row::is_numbered(text).then_some(number);
                let Some(size) = row::size(text).filter(|_| self.size.is_none()) else {
                    return Ok(false);
                };
                // `10` and `1 1` may be rows too. The next row will tell.
                self.size = Some((number, size));
                let is_digits = |text: &str| text.bytes().all(|c| b"01".contains(&c));
                let is_row =
                    is_digits(text) || words(text).all(|(_, word)| matches!(word, "0" | "1"));
                return Ok(!is_row);
            }
        };
        let size = parts.next().and_then(|size| size.parse().ok()).filter(|&size| size > 0);
        *stated = Some(size.ok_or_else(|| msg!("map-bad-side", key))?);
        let (width, height) = (self.width.unwrap_or(1), self.height.unwrap_or(1));
        check_size(width, height).map(|()| true)
    }
}

#[derive(Default)]
struct Reader {
    header: Header,
    splitter: Splitter,
    json: Option<Json>,
    /// The rows from the first with an empty cell. What those mean shows only at the end.
    held: Vec<(u64, String)>,
    held_squares: u64,
    /// Whether a row has had a square written in it, after which no title can come.
    has_begun: bool,
    rows: Rows,
    last_line: u64,
}

/// Packs a row that holds only the commonest symbols, and says whether it did.
#[inline(always)]
fn pack<S: Simd>(simd: S, line: &[u8], tree: u8, row: &mut Vec<u8>) -> bool {
    let (chunks, rest) = line.as_chunks::<32>();
    let mut last = [b'.'; 32];
    last[..rest.len()].copy_from_slice(rest);
    row.resize(4 * chunks.len() + 4, 0);
    let mut known = u32::MAX;
    for (chunk, packed) in chunks.iter().chain([&last]).zip(row.as_chunks_mut().0) {
        let symbols = u8x32::simd_from(simd, *chunk);
        let blocked = symbols.simd_eq(b'@') | symbols.simd_eq(b'#') | symbols.simd_eq(tree);
        known &= (blocked | symbols.simd_eq(b'.')).to_bitmask() as u32;
        *packed = (blocked.to_bitmask() as u32).to_le_bytes();
    }
    known == u32::MAX
}

impl Reader {
    fn read_line(&mut self, level: Level, number: u64, line: &str) -> Result<(), Fault> {
        let here = |why| (number, why);
        self.last_line = number;
        if let Some(json) = &mut self.json {
            return json.push(&folded(line)).map_err(here);
        }
        // A `T` that may yet be a mark has to be counted.
        let tree = if matches!(self.rows.letters.get(&'T'), Some(None)) { b'T' } else { b'#' };
        if self.rows.has_drawn
            && self.held.is_empty()
            && !line.is_empty()
            && dispatch!(level, simd => pack(simd, line.as_bytes(), tree, &mut self.rows.row))
        {
            self.rows.start(&self.header, number)?;
            return self.rows.push(&self.header, line.len() as u64).map_err(here);
        }
        // Word processors turn three full stops into an ellipsis.
        let text = folded(line).replace('…', "...");
        let text = text.trim_matches(['\u{1a}', ' ']);
        if text.starts_with('`') && comment_start(text) == Some(0) {
            return Ok(());
        } else if !self.has_begun {
            if let Some(start) = row::json_start(text) {
                self.held.clear();
                return self.json.insert(Json::new(number)).push(&text[start..]).map_err(here);
            } else if self.header.read(number, text).map_err(here)? {
                self.held.clear();
                return Ok(());
            }
        }
        let row = self.splitter.row(text);
        self.has_begun |= row.as_ref().is_ok_and(|row| !row.trim().is_empty());
        match row {
            Ok(row) if row.is_empty() => Ok(()),
            Ok(row) if self.held.is_empty() && !row.contains(EMPTY) => self.add(number, &row),
            Ok(row) => {
                self.held_squares += row.len() as u64;
                self.held.push((number, row));
                check_size(self.held_squares, 1).map_err(here)
            }
            Err(why) => {
                self.release_held()?;
                self.rows.start(&self.header, number).and(Err(here(why)))
            }
        }
    }

    fn add(&mut self, number: u64, row: &str) -> Result<(), Fault> {
        let width = row.chars().count() as u64;
        if self.rows.height == 1 {
            // The first row may be a size or a number instead, if the second does not match it.
            let is_size = self.header.size.is_some_and(|(line, _)| line == self.rows.line);
            let may_head = is_size || self.header.numbered == Some(self.rows.line);
            if may_head && row.contains(DRAWN) || is_size && width != self.rows.width {
                self.rows = Rows::default();
            } else if is_size {
                self.header.size = None;
            }
        }
        if let Some((line, _)) = self.header.lookalikes.drain(..).find(|title| title.1 == width) {
            return Err((line, msg!("map-title-or-row")));
        }
        self.rows.start(&self.header, number)?;
        self.rows.read(&self.header, row).map_err(|why| (number, why))
    }

    /// An empty cell is floor. But where the floor is written out, empty cells around the map are
    /// only the sheet's margin.
    fn release_held(&mut self) -> Result<(), Fault> {
        let held = std::mem::take(&mut self.held);
        let has_margin =
            self.rows.has_floor || held.iter().any(|(_, row)| row.contains(['.', '0']));
        let filled = || held.iter().filter(|(_, row)| !row.trim().is_empty());
        if !has_margin {
            return held.iter().try_for_each(|(number, row)| self.add(*number, row));
        }
        let left = filled().map(|(_, row)| row.len() - row.trim_start().len()).min().unwrap_or(0);
        let widths = filled().map(|(_, row)| row[left..].trim_end().chars().count());
        let width = widths.max().unwrap_or(0).max(self.rows.width as usize);
        filled().try_for_each(|(number, row)| {
            self.add(*number, &String::from_iter(row[left..].chars().take(width)))
        })
    }

    fn finish(mut self) -> Result<Map, Fault> {
        self.release_held()?;
        if let Some(json) = &self.json {
            json.read(|rows: Vec<JsonRow>| match self.rows.height {
                0 => rows.into_iter().try_for_each(|row| self.rows.read(&self.header, &row.0?)),
                _ => Err(msg!("map-second")),
            })?;
        }
        let (Rows { width, height, line, .. }, header) = (&self.rows, &self.header);
        let fits = |size| match size {
            (side, None) => side == *width || side == *height,
            (a, Some(b)) => (a, b) == (*width, *height) || (b, a) == (*width, *height),
        };
        if *height == 0 {
            Err((self.last_line.max(1), msg!("map-missing")))
        } else if let Some(stated) = header.height.filter(|stated| stated != height) {
            Err((self.last_line, msg!("map-short", height = *height, stated)))
        } else if let Some((at, _)) = header.size.filter(|&(at, size)| at != *line && !fits(size)) {
            Err((at, msg!("map-wrong-size", height = *height, width = *width)))
        } else {
            Ok(self.rows.into_map(header.is_moving_ai))
        }
    }
}

fn check_size(width: u64, height: u64) -> Result<(), Message> {
    Grid::check_size(width, height)
        .map_err(|_| msg!("map-size", most = Grid::MAX_SQUARES, width, height))
}

/// The rows so far, as the tiles of a grid.
#[derive(Default)]
struct Rows {
    width: u64,
    height: u64,
    tiles: Vec<u64>,
    /// The row being read, eight squares to a byte.
    row: Vec<u8>,
    /// The last row's line, and how many lines apart the first two rows are.
    line: u64,
    spacing: u64,
    /// Each letter's square, or `None` once it has come twice.
    letters: BTreeMap<char, Option<Point>>,
    has_drawn: bool,
    has_digits: bool,
    has_floor: bool,
}

impl Rows {
    /// Notes the line of the next row. Rows are evenly spaced, so a wider gap parts two maps.
    fn start(&mut self, header: &Header, line: u64) -> Result<(), Fault> {
        let last = std::mem::replace(&mut self.line, line);
        match self.height {
            height if header.height == Some(height) => Err((line, msg!("map-tall", height))),
            0 => Ok(()),
            1 => {
                self.spacing = line - last;
                Ok(())
            }
            _ if header.height.is_some() || line - last == self.spacing => Ok(()),
            _ => Err((if line - last > self.spacing { line } else { last }, msg!("map-second"))),
        }
    }

    fn read(&mut self, header: &Header, row: &str) -> Result<(), Message> {
        let width = row.chars().count();
        self.row.clear();
        self.row.resize(width.div_ceil(8), 0);
        let mut previous = EMPTY;
        for (x, symbol) in row.chars().enumerate() {
            let shown = || quote(&symbol.to_string());
            let usual = is_blocked(symbol);
            let in_word = [previous, symbol].iter().all(|c| c.is_lowercase())
                && (usual.is_none() || is_blocked(previous).is_none());
            let is_mark = symbol.is_alphabetic() && !in_word && !header.is_moving_ai;
            if in_word || usual.is_none() && !is_mark && symbol != EMPTY {
                return Err(msg!("map-symbol", symbol = shown(), place = x + 1));
            } else if symbol.is_alphabetic() {
                let letter = if usual.is_some() { symbol.to_ascii_uppercase() } else { symbol };
                let point = Point::new(x as i64, self.height as i64);
                let once =
                    self.letters.entry(letter).and_modify(|at| *at = None).or_insert(Some(point));
                if once.is_none() && usual.is_none() {
                    return Err(msg!("map-mark-twice", symbol = shown(), place = x + 1));
                }
            }
            self.has_drawn |= DRAWN.contains(&symbol);
            self.has_digits |= symbol.is_ascii_digit();
            self.has_floor |= matches!(symbol, '.' | '0');
            if self.has_drawn && self.has_digits {
                return Err(msg!("map-mixed", symbol = shown(), place = x + 1));
            }
            self.row[x / 8] |= u8::from(usual == Some(true)) << (x % 8);
            previous = symbol;
        }
        self.push(header, width as u64)
    }

    fn push(&mut self, header: &Header, width: u64) -> Result<(), Message> {
        let (height, expected) = match self.height {
            0 => (1, header.width.unwrap_or(width)),
            height => (height + 1, self.width),
        };
        if width != expected {
            return Err(msg!("map-ragged", row = height, width, expected));
        }
        check_size(width, height)?;
        let layout = Layout::new(width as u32, height as u32);
        let start = layout.patch(Point::new(0, self.height as i64)).tile as usize;
        let reserved = self.tiles.try_reserve(layout.tiles() - self.tiles.len());
        reserved.map_err(|_| msg!("map-memory", width, height))?;
        self.tiles.resize(layout.tiles(), 0);
        for (tile, &squares) in self.tiles[start..][..layout.across()].iter_mut().zip(&self.row) {
            *tile |= u64::from(squares) << (self.height % 8 * 8);
        }
        (self.width, self.height) = (width, height);
        Ok(())
    }

    fn into_map(mut self, is_moving_ai: bool) -> Map {
        // A lone X is a maze's only wall rather than a mark, unless walls are drawn otherwise.
        let walls =
            self.tiles.iter().filter(|&&tile| tile != 0).take(5).map(|tile| tile.count_ones());
        let lone = self.letters.iter().filter_map(|(&letter, &point)| Some((letter, point?)));
        let lone_walls =
            lone.clone().filter(|&(letter, _)| is_blocked(letter) == Some(true)).count();
        let has_walls = walls.sum::<u32>() as usize > lone_walls;
        let mut marks = Vec::from_iter(lone.filter(|&(letter, _)| {
            is_blocked(letter) != Some(true) || !is_moving_ai && (has_walls || letter == 'T')
        }));
        marks.sort_by_key(|(_, point)| (point.y, point.x));
        self.tiles.shrink_to_fit();
        let layout = Layout::new(self.width as u32, self.height as u32);
        let mut grid = Grid::from_tiles(layout, self.tiles);
        marks.iter().for_each(|&(_, point)| _ = grid.unblock(point));
        Map { grid, marks }
    }
}
