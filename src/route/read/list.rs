//! Lists of squares: loose lines, tables under a header, and JSON.

use std::io::Read;

use serde_json::Value;

use super::{
    Fault, Numbering, ReadError,
    columns::{Columns, check_label, is_y_then_x, whole},
    read_lines,
};
use crate::{
    i18n::Message,
    input::{Cells, Json, Titles, comment_start, data_start, is_gap, looks_numeric, words},
    msg,
    route::Point,
    text::{folded, quote},
};

/// The most lines that a quoted cell may run over.
const TALLEST_CELL: u64 = 100;

impl Numbering {
    /// Gives `visit` each square of a list, a CSV file or JSON, as it is read.
    ///
    /// A line holds names or pairs of numbers, perhaps behind a label, and `#` starts a comment.
    /// Titles may stand above, and a header that has the columns `x` and `y` selects them.
    ///
    /// # Errors
    /// If the input fails, a line is not squares, or a label or a column may mean that a square is
    /// no obstacle.
    pub fn read_squares(self, input: impl Read, visit: impl FnMut(Point)) -> Result<(), ReadError> {
        self.read_list(input, visit).map(drop)
    }

    /// As [`read_squares`](Self::read_squares), and gives warnings if a comment or a title may
    /// hold a square, or a label may say that its squares are no obstacles.
    ///
    /// # Errors
    /// The same.
    #[doc(hidden)]
    pub fn read_list(
        self,
        input: impl Read,
        visit: impl FnMut(Point),
    ) -> Result<Vec<Message>, ReadError> {
        let list = List { numbering: self, visit, form: Form::Loose, seen: Seen::default() };
        let read = |list: &mut List<_>, number, line: &str| {
            list.read_line(number, &folded(line)).map_err(|why| (number, why))
        };
        read_lines(input, list, read, List::finish)
    }

    /// The squares of a text that holds nothing else.
    fn squares(self, text: &str) -> Result<Vec<Point>, Message> {
        // The numbers of `(2,3,4) (1,2,2)` are not three pairs.
        let is_triple =
            |group: &str| tokens(group).filter(|token| whole(token).is_some()).count() == 3;
        if text.contains([')', ']']) && text.split([')', ']']).any(is_triple) {
            return Err(msg!("map-which-columns"));
        }
        let mut tokens = tokens(text);
        let mut squares = Vec::new();
        while let Some(token) = tokens.next() {
            if let Some(point) = self.named(token) {
                squares.push(point);
                continue;
            }
            let number = |token: &str| {
                whole(token).ok_or_else(|| msg!("map-not-a-pair", text = quote(token)))
            };
            let x = number(token)?;
            let y = tokens.next().ok_or_else(|| msg!("map-no-y", x))?;
            squares.push(self.numbered(Point::new(x, number(y)?)));
        }
        Ok(squares)
    }

    /// Where a line's squares start, sound or not.
    fn squares_start(self, text: &str) -> Option<usize> {
        let is_number = |word: &str| looks_numeric(word) || whole(word).is_some();
        let is_name = |word: &str| self.named(word).is_some();
        // Chinese puts no space after a label.
        let tail = text.trim_start().trim_start_matches(|c: char| !c.is_ascii());
        self.are_squares(tail)
            .then_some(text.len() - tail.len())
            .or_else(|| data_start(text, 2, |word| is_number(word) || is_name(word)))
            .or_else(|| data_start(text, 1, is_name))
    }

    fn are_squares(self, text: &str) -> bool {
        self.squares(text).is_ok_and(|squares| !squares.is_empty())
    }
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    words(text).map(|(_, word)| word.trim_end_matches(':')).filter(|word| !word.is_empty())
}

/// Whether a line is empty, or only a rule as under a Markdown header.
fn is_blank(text: &str) -> bool {
    tokens(text).all(|token| token.bytes().all(|c| b"-=".contains(&c)))
}

/// Whether a line opens JSON that lines alone would not make sense of.
fn opens_json(text: &str) -> bool {
    let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    matches!(opening.as_str(), "[" | "{" | "[{" | "{\"" | "{'")
}

struct List<V> {
    numbering: Numbering,
    visit: V,
    form: Form,
    seen: Seen,
}

enum Form {
    Loose,
    Table(Table),
    Json(Json),
}

#[derive(Default)]
struct Seen {
    squares: bool,
    titles: Titles,
    /// The last title, with its line.
    title: Option<(u64, String)>,
    /// The warnings for the first line passed over with a square, and the first other doubt.
    passed: Option<Message>,
    doubt: Option<Message>,
}

impl<V: FnMut(Point)> List<V> {
    fn read_line(&mut self, number: u64, line: &str) -> Result<(), Message> {
        // After squares, even a `#` before a digit opens a comment.
        let remark = line.find(" #").filter(|&at| self.numbering.are_squares(&line[..at]));
        let (text, comment) = line.split_at(remark.or(comment_start(line)).unwrap_or(line.len()));
        let is_loose = matches!(self.form, Form::Loose);
        if is_loose && !self.seen.squares && opens_json(text) {
            self.form = Form::Json(Json::new(number));
        }
        let squares = match &mut self.form {
            Form::Json(json) => {
                json.push(line)?;
                if is_blank(text) {
                    self.pass(number, line, "comment");
                }
                return Ok(());
            }
            Form::Table(table) if table.open_row.is_some() || !line.starts_with("# ") => {
                let point = table.read(number, line, text);
                point.map(|point| Vec::from_iter(point.map(|at| self.numbering.numbered(at))))
            }
            _ => self.loose_squares(number, text),
        };
        let fault = match squares {
            Ok(squares) if !squares.is_empty() || !is_blank(text) => {
                squares.into_iter().for_each(|point| self.add(point));
                return Ok(());
            }
            squares => squares.err(),
        };
        let is_above = is_loose && !self.seen.squares;
        let holds_squares = self.numbering.squares_start(text).is_some();
        // A column may be headed `#`, and NumPy writes its header as a short comment.
        let is_heading = comment.get(1..).is_some_and(|rest| rest.starts_with([',', ';', '\t']));
        let is_numpy = is_blank(text) && tokens(line).count() <= 3;
        if (is_above || !is_loose)
            && !holds_squares
            && let Some(table) = Table::headed(if is_heading || is_numpy { line } else { text })
            && !(is_above && is_numpy && table.columns.is_plain())
        {
            self.form = Form::Table(table);
        } else if is_blank(text) || self.is_commented_out(text) {
            self.pass(number, line, "comment");
        } else if is_above && !holds_squares {
            self.seen.titles.pass(number)?;
            self.seen.title = Some((number, text.to_owned()));
            self.pass(number, line, "title");
        } else if let Some(why) = fault {
            return Err(why);
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<Message>, Fault> {
        match (std::mem::replace(&mut self.form, Form::Loose), self.seen.title.take()) {
            (Form::Json(json), _) => {
                // Plain lines may stand between brackets too.
                let lines = json.plain_lines().and_then(|lines| {
                    lines.map(|line| self.numbering.squares(line).ok()).collect::<Option<Vec<_>>>()
                });
                match lines {
                    Some(lines) => lines.into_iter().flatten().for_each(|at| self.add(at)),
                    None => json.read(|value| self.read_value(&value))?,
                }
            }
            (Form::Table(Table { open_row: Some((line, _)), .. }), _) => {
                return Err((line, msg!("map-open-quote")));
            }
            (Form::Loose, Some((line, title))) if !self.seen.squares => {
                return Err((line, msg!("map-no-squares", title = quote(&title))));
            }
            _ => {}
        }
        Ok(self.seen.passed.into_iter().chain(self.seen.doubt).collect())
    }

    /// `#2,1` and `// 2,1` are squares commented out, where `#1 2,1` is a numbered one.
    fn is_commented_out(&mut self, text: &str) -> bool {
        let rest = ["#", "//", "%"].iter().find_map(|mark| text.trim_start().strip_prefix(mark));
        rest.is_some_and(|rest| match &mut self.form {
            Form::Table(table) => matches!(table.square(rest), Some(Ok(_))),
            _ => self.numbering.squares(rest).is_ok(),
        })
    }

    fn add(&mut self, point: Point) {
        self.seen.squares = true;
        (self.visit)(point);
    }

    /// Passes over a line, but not in silence if a square could be made out in it.
    fn pass(&mut self, number: u64, text: &str, kind: &str) {
        // A date stays in one piece, and is no pair of numbers.
        let parts = || text.split(|c: char| !c.is_ascii_alphanumeric() && !"-./".contains(c));
        let mut names = text.split(|c: char| !c.is_ascii_alphanumeric());
        if parts().filter(|part| looks_numeric(part)).count() >= 2
            || names.any(|name| self.numbering.named(name).is_some())
        {
            self.seen.passed.get_or_insert_with(|| msg!("map-passed-over", line = number, kind));
        }
        // `# as (row, col)` gives the order, but `# sorted by row, col` does not.
        let mut pairs = tokens(text).zip(tokens(text).skip(1));
        if matches!(self.form, Form::Loose) && pairs.any(|(a, b)| is_y_then_x(a, b)) {
            self.seen.doubt.get_or_insert_with(|| msg!("map-doubtful-order", line = number));
        }
    }

    /// The squares of a line that is under no header, after any label.
    fn loose_squares(&mut self, number: u64, text: &str) -> Result<Vec<Point>, Message> {
        let squares = self.numbering.squares(text).or_else(|why| {
            let start = self.numbering.squares_start(text).filter(|_| !self.is_commented_out(text));
            let (label, rest) = text.split_at(start.ok_or(why)?);
            let (is_plain, squares) = (check_label(label)?, self.numbering.squares(rest)?);
            if !is_plain && self.seen.doubt.is_none() {
                let label = quote(label.trim_matches(is_gap));
                self.seen.doubt = Some(msg!("map-doubtful-label", line = number, label));
            }
            Ok::<_, Message>(squares)
        })?;
        if let Some((_, title)) = &self.seen.title {
            let headings = title.split([',', ';', '\t']).filter(|cell| !cell.trim().is_empty());
            let count = headings.count();
            // Whether `i` or `列` is a row or a column depends on who wrote it.
            let is_letter = |name: &str| name.parse().is_ok_and(char::is_alphabetic);
            let are_letters = tokens(title).map(is_letter).eq([true, true]);
            if count > 2 && tokens(text).count() == count || are_letters {
                return Err(msg!("map-which-columns"));
            }
        }
        Ok(squares)
    }

    /// Reads pairs, names and objects, in any nest of arrays. An object is a row under its keys.
    fn read_value(&mut self, value: &Value) -> Result<(), Message> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        match value {
            Value::Object(fields) => {
                let Some(columns) = Columns::find(fields.keys().map(String::as_str)) else {
                    return match fields.iter().next().filter(|_| fields.len() == 1) {
                        Some((key, value)) => check_label(key).and_then(|_| self.read_value(value)),
                        None => Err(msg!("map-no-axes", object = quote(&text(value)))),
                    };
                };
                let cells: Vec<_> = fields.values().map(text).collect();
                let point = columns.read(&Vec::from_iter(cells.iter().map(String::as_str)))?;
                self.add(self.numbering.numbered(point));
            }
            Value::Array(items) if !items.iter().any(Value::is_number) => {
                items.iter().try_for_each(|item| self.read_value(item))?;
            }
            _ => self.numbering.squares(&text(value))?.into_iter().for_each(|at| self.add(at)),
        }
        Ok(())
    }
}

/// The rows under a header.
struct Table {
    columns: Columns,
    /// `None` where spaces part the cells.
    cells: Option<Box<Cells>>,
    /// A row that stopped inside a quoted cell, with its first line.
    open_row: Option<(u64, String)>,
}

impl Table {
    fn headed(header: &str) -> Option<Self> {
        let mut delimiters =
            Cells::DELIMITERS.into_iter().filter(|&c| header.contains(char::from(c)));
        let delimited = delimiters.find_map(|delimiter| {
            let mut cells = Box::new(Cells::new(delimiter));
            let columns = Columns::find(cells.split(header)?)?;
            Some((columns, Some(cells)))
        });
        let spaced = || Some((Columns::find(tokens(header.trim_start_matches("# ")))?, None));
        let (columns, cells) = delimited.or_else(spaced)?;
        Some(Self { columns, cells, open_row: None })
    }

    /// The square of a line that completes a row. `text` is the line without its comment.
    fn read(&mut self, number: u64, line: &str, text: &str) -> Result<Option<Point>, Message> {
        let Some((first, mut row)) = self.open_row.take() else {
            // Beside other columns a `#` may start a label, so the whole line comes first.
            let point = self.square(line).map(|point| {
                point.or_else(|why| match self.square(text) {
                    Some(Ok(point)) => Ok(point),
                    _ => Err(why),
                })
            });
            if point.is_none() {
                self.open_row = Some((number, line.to_owned()));
            }
            return point.transpose();
        };
        if number - first == TALLEST_CELL
            || matches!(self.square(&line.replace('"', "")), Some(Ok(_)))
        {
            return Err(msg!("map-open-quote"));
        }
        row.extend(["\n", line]);
        let point = self.square(&row);
        self.open_row = point.is_none().then_some((first, row));
        point.transpose()
    }

    /// `None` if the row stops inside quotes.
    fn square(&mut self, row: &str) -> Option<Result<Point, Message>> {
        let cells: Vec<_> = match &mut self.cells {
            Some(cells) if self.columns.len() > 2 => cells.split(row)?.collect(),
            _ => tokens(row).collect(),
        };
        Some(self.columns.read(&cells))
    }
}
