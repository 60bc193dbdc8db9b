//! How many squares a piece reaches in each number of moves, and how far each one is.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use serde::Serialize;

use super::{
    Answer, Context, Host, Notice, Result,
    course::{self, Course, Figure, Labels, TEXT_SIDE, View},
};
use crate::{
    draw::{Mark, Picture, Style},
    i18n::{Lang, Message},
    msg,
    route::{self, DistanceMap, Error},
};

/// Past this many squares a pixel of a heat map covers several blocks of 8 x 8 anyway.
const FINE_AREA: u64 = 1 << 25;

/// A start, and how much to keep of the search from it.
#[derive(Default)]
pub struct Request {
    /// The piece, its board and the start.
    pub course: course::Request,
    /// The most moves to make.
    pub within: Option<u64>,
    /// How the answer's text is to show the distances.
    pub shown: Shown,
    /// Whether the answer is to have every square's distance.
    pub table: bool,
    /// Whether the answer is to have a picture.
    pub picture: bool,
}

/// How text shows the distances.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Shown {
    /// It does not.
    #[default]
    Never,
    /// Square by square, if those reached are few.
    IfSmall,
    /// Square by square.
    Grid,
    /// As a heat map.
    Heat,
}

/// The answer of `reach`.
#[derive(Debug, Clone, Serialize)]
pub struct Reach {
    /// The number of squares reached, the start included.
    pub reachable: u64,
    /// The distance of the farthest.
    pub farthest: u64,
    /// The number at each distance.
    pub layers: Vec<u64>,
    /// Every square's distance, if it was asked for.
    #[serde(skip)]
    pub table: Option<Table>,
    #[serde(skip)]
    headline: Message,
    #[serde(skip)]
    board: Option<Figure>,
    #[serde(skip)]
    picture: Option<Figure>,
    #[serde(skip)]
    notices: Vec<Notice>,
}

/// The distance of each square of a board or, on the infinite board, of the part reached.
#[derive(Debug, Clone)]
pub struct Table {
    map: DistanceMap,
    view: View,
    labels: Labels,
}

impl Table {
    /// Its width and height.
    pub fn size(&self) -> (u64, u64) {
        self.view.size()
    }

    /// The `x` and `y` of its top left square.
    pub fn corner(&self) -> [i64; 2] {
        self.labels.pair(self.view.at(0, 0))
    }

    /// The distances in a row as it is drawn, counting from the top.
    pub fn row(&self, row: u64) -> impl Iterator<Item = Option<u64>> {
        (0..self.size().0).map(move |column| self.map.get(self.view.at(column, row)))
    }

    /// Writes the rows as drawn, with each `x` above and each `y` first. A square that was not
    /// reached is left empty.
    ///
    /// # Errors
    /// The writer fails.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let (Self { view, labels, .. }, (width, height)) = (self, self.size());
        write!(out, "y\\x")?;
        (0..width).try_for_each(|column| write!(out, ",{}", labels.pair(view.at(column, 0))[0]))?;
        for row in 0..height {
            write!(out, "\n{}", labels.pair(view.at(0, row))[1])?;
            for distance in self.row(row) {
                match distance {
                    Some(moves) => write!(out, ",{moves}")?,
                    None => out.write_all(b",")?,
                }
            }
        }
        writeln!(out)
    }
}

impl Answer for Reach {
    fn picture(&self, lang: Lang) -> Option<Box<dyn Picture>> {
        Some(self.picture.as_ref()?.picture(lang))
    }

    fn text(&self, style: Style) -> String {
        let layers: String = self.layers.iter().map(|squares| format!(" {squares}")).collect();
        let layers = msg!("route-layers", layers = layers.trim_start());
        let mut text = super::paragraphs([&self.headline, &layers], style);
        text.extend(self.board.as_ref().map(|board| board.text(style)));
        text
    }

    fn notices(&self) -> &[Notice] {
        &self.notices
    }
}

/// Searches outwards from the start.
///
/// # Errors
/// The board, the piece or the start is bad, there is no end to the squares in reach, the memory
/// runs out, or the host stops it.
pub fn ask(request: Request, host: &dyn Host) -> Result<Reach> {
    let Request { course, within, shown, table, picture } = request;
    let course = course.course()?;
    let (from, whole, rides) = (course.from, course.whole(), course.gait.rides());
    let explain = |error| match error {
        Error::Endless => msg!("route-needs-within", rides),
        error => error.into(),
    };
    let near = within.is_some_and(|moves| moves <= TEXT_SIDE && !rides);
    let small = near || whole.map_or(within.is_none(), |whole| whole.side() <= TEXT_SIDE);
    let exact = table || shown == Shown::Grid || small && shown != Shown::Never;
    let heat = picture || shown == Shown::Heat;
    if !exact && !heat {
        let reach = course.search(host, |finder| finder.reach(from, within)).map_err(explain)?;
        return summary(&course, &reach);
    }

    let huge = whole.is_some_and(|whole| whole.size().0 * whole.size().1 > FINE_AREA);
    // A short flood of a huge board is still worth drawing in full.
    let coarse = huge && !exact && within.is_none_or(|moves| moves > 1000 || rides);
    let map = course.search(host, |finder| {
        if coarse { finder.coarse_distances(from, within) } else { finder.distances(from, within) }
    });
    let map = map.map_err(explain)?;
    let view = whole.filter(|whole| within.is_none() || whole.side() <= TEXT_SIDE);
    let view = view.unwrap_or_else(|| course.view(map.bounds()));
    let heat = heat.then(|| Figure::Heat(course.heat_map(view, &[], |at| map.get(at)), None));
    let board = match shown {
        Shown::Heat => heat.clone(),
        Shown::Grid => Some(grid(&course, view, &map).at(msg!("route-grid-or-csv"))?),
        Shown::IfSmall if exact && view.side() <= TEXT_SIDE => Some(grid(&course, view, &map)?),
        Shown::IfSmall | Shown::Never => None,
    };
    let summary = summary(&course, map.reach())?;
    let table = table.then(|| Table { map, view: whole.unwrap_or(view), labels: course.labels });
    Ok(Reach { table, board, picture: heat.filter(|_| picture), ..summary })
}

fn summary(course: &Course, reach: &route::Reach) -> Result<Reach> {
    Course::check_room(reach.layers().len())?;
    let (reachable, farthest, layers) =
        (reach.reachable(), reach.farthest(), reach.layers().into());
    let (piece, from) = (course.piece(), course.labels.name(course.from));
    let headline = msg!("route-reached", piece, from, reachable, farthest);
    let (table, board, picture, notices) = (None, None, None, course.notices(&[course.from]));
    Ok(Reach { reachable, farthest, layers, table, headline, board, picture, notices })
}

fn grid(course: &Course, view: View, map: &DistanceMap) -> Result<Figure> {
    let mut scene = course.scene(view, &BTreeSet::new())?;
    for (square, moves) in view.squares().filter_map(|square| Some((square, map.get(square)?))) {
        scene.label(course.labels.pair(square), moves);
    }
    scene.mark(course.labels.pair(course.from), Mark::Focus);
    Ok(Figure::Squares(scene, None))
}
