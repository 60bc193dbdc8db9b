//! The fewest moves between two squares.

use std::collections::BTreeSet;

use serde::{Serialize, Serializer};

use super::{
    Answer, Context, Host, Notice, Result,
    course::{self, Course, Figure, Labels, TEXT_SIDE, View},
};
use crate::{
    draw::{Arrow, Mark, Picture, Scene, Style},
    i18n::{Lang, Message},
    msg,
    route::{Error, Point, ShortestRoutes},
};

/// The longest side that an SVG shows square by square.
const SVG_SIDE: u64 = 128;

/// Two squares, and what to find besides a route between them.
#[derive(Default)]
pub struct Request {
    /// The piece, its board and the start.
    pub course: course::Request,
    /// The goal.
    pub to: String,
    /// Whether to count the shortest routes.
    pub count: bool,
    /// Whether the answer's text is to show the board, if that is small.
    pub board: bool,
    /// Whether the answer is to have a picture.
    pub picture: bool,
}

/// The answer of `route`.
#[derive(Debug, Clone, Serialize)]
pub struct Route {
    /// The fewest moves, if there is a route.
    pub moves: Option<u64>,
    /// One shortest route.
    #[serde(skip_serializing_if = "Squares::is_too_long")]
    pub route: Squares,
    /// The number of shortest routes in decimal, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<String>,
    #[serde(skip)]
    headline: Option<Message>,
    #[serde(skip)]
    board: Option<Figure>,
    #[serde(skip)]
    picture: Option<Figure>,
    #[serde(skip)]
    notices: Vec<Notice>,
}

/// The squares of a route. In JSON they are pairs `[x, y]`, or null if there is no route.
#[derive(Debug, Clone)]
pub struct Squares {
    /// Empty if the route is too long to list.
    points: Option<Vec<Point>>,
    labels: Labels,
}

impl Squares {
    pub(super) fn new(points: Option<Vec<Point>>, labels: Labels) -> Self {
        Self { points, labels }
    }

    /// Their names on one line, or nothing if none is listed.
    pub(super) fn line(&self) -> String {
        let (mut line, squares) = (String::new(), self.listed());
        for (number, &square) in (1..).zip(squares) {
            line += &self.labels.name(square);
            line.push(if number < squares.len() { ' ' } else { '\n' });
        }
        line
    }

    /// Whether there is a route, but one that is too long to list.
    fn is_too_long(&self) -> bool {
        self.points.as_ref().is_some_and(Vec::is_empty)
    }

    /// Each square's `x` and `y`, as its board numbers them.
    pub fn pairs(&self) -> impl Iterator<Item = [i64; 2]> {
        self.listed().iter().map(|&square| self.labels.pair(square))
    }

    fn listed(&self) -> &[Point] {
        self.points.as_deref().unwrap_or_default()
    }
}

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match self.points {
            Some(_) => serializer.collect_seq(self.pairs()),
            None => serializer.serialize_none(),
        }
    }
}

impl Answer for Route {
    fn picture(&self, lang: Lang) -> Option<Box<dyn Picture>> {
        Some(self.picture.as_ref()?.picture(lang))
    }

    fn text(&self, style: Style) -> String {
        let mut text = super::paragraphs(&self.headline, style) + &self.route.line();
        if self.route.is_too_long() {
            text += &style.paragraph(&msg!("route-not-listed"));
        }
        text.extend(self.board.as_ref().map(|board| board.text(style)));
        text
    }

    fn notices(&self) -> &[Notice] {
        &self.notices
    }
}

/// Finds a shortest route.
///
/// # Errors
/// The board, the piece or a square is bad, a budget or the memory runs out, or the host stops it.
pub fn ask(request: Request, host: &dyn Host) -> Result<Route> {
    answer(request, false, host, |first, _| Ok(first))
}

/// Finds every shortest route, and lends `tell` the answer and then the others as they are found.
/// Those have no headline, picture or notices of their own.
///
/// # Errors
/// As [`ask`], or `tell` fails.
pub fn ask_all<E: From<Message>>(
    request: Request,
    host: &dyn Host,
    mut tell: impl FnMut(&Route) -> std::result::Result<(), E>,
) -> std::result::Result<(), E> {
    answer(request, true, host, |mut route, all| {
        tell(&route)?;
        (route.headline, route.board, route.picture, route.notices) = Default::default();
        all.iter().flat_map(ShortestRoutes::iter).skip(1).try_for_each(|squares| {
            if host.should_stop() {
                return Err(Message::stopped().into());
            }
            route.route.points = Some(squares);
            tell(&route)
        })
    })
}

/// Gives `finish` the answer, and all the routes if they are wanted or counted.
fn answer<T, E: From<Message>>(
    request: Request,
    wants_all: bool,
    host: &dyn Host,
    finish: impl FnOnce(Route, Option<ShortestRoutes>) -> std::result::Result<T, E>,
) -> std::result::Result<T, E> {
    let course = request.course.course()?;
    let (from, to) = (course.from, course.square(&request.to).at(msg!("route-to"))?);
    course.search(host, |finder| {
        let length = |route: &Vec<Point>| route.len() as u64 - 1;
        let (moves, points, all) = if request.count || wants_all {
            let all = finder.shortest_routes(from, to).map_err(Message::from)?;
            let first = all.as_ref().and_then(|all| all.iter().next());
            (first.as_ref().map(length), first, all)
        } else {
            match finder.route(from, to) {
                Ok(route) => (route.as_ref().map(length), route, None),
                Err(Error::TooLong { moves }) => (Some(moves), Some(Vec::new()), None),
                Err(error) => return Err(Message::from(error).into()),
            }
        };
        let counted = all.as_ref().filter(|_| request.count).map(ShortestRoutes::count);
        let count = counted.transpose().map_err(Message::from)?.unwrap_or_default();
        let count = request.count.then(|| count.to_string());

        let route = Squares::new(points, course.labels);
        Course::check_room(route.listed().len())?;
        let drawing = Drawing { course: &course, to, route: &route, host };
        let view = |side| drawing.view(side);
        let board = (request.board && view(TEXT_SIDE).side() <= TEXT_SIDE)
            .then(|| drawing.squares(view(TEXT_SIDE)));
        let picture = request.picture.then(|| match view(SVG_SIDE) {
            view if view.side() <= SVG_SIDE => drawing.squares(view),
            view => {
                let map = course.heat_map(view, route.listed(), |_| None);
                Ok(Figure::Heat(map, Some(headline(&course, to, moves, None))))
            }
        });
        let (board, picture) = (board.transpose()?, picture.transpose()?);
        let headline = Some(headline(&course, to, moves, count.as_deref()));
        let notices = course.notices(&[from, to]);
        finish(Route { moves, route, count, headline, board, picture, notices }, all)
    })
}

pub(super) fn headline(
    course: &Course,
    to: Point,
    moves: Option<u64>,
    count: Option<&str>,
) -> Message {
    let (piece, [from, to]) = (course.piece(), [course.from, to].map(|at| course.labels.name(at)));
    match (moves, count) {
        (None, _) => msg!("route-none", piece, from, to),
        (Some(moves), None) => msg!("route-found", piece, from, to, moves),
        (Some(moves), Some(count)) => {
            msg!("route-counted", piece, from, to, moves, count, single = count == "1")
        }
    }
}

struct Drawing<'a> {
    course: &'a Course,
    to: Point,
    route: &'a Squares,
    host: &'a dyn Host,
}

impl Drawing<'_> {
    fn view(&self, side: u64) -> View {
        let (listed, goal) = (self.route.listed(), [self.to]);
        self.course.view_around(if listed.is_empty() { &goal } else { listed }, side)
    }

    /// The route with its moves numbered or, with none, where the piece gets to and what stops it.
    fn squares(&self, view: View) -> Result<Figure> {
        let (course, route) = (self.course, self.route.listed());
        let pair = |square| course.labels.pair(square);
        let (mut scene, caption) = match route {
            [] => self.dead_end(view)?,
            _ => (course.scene(view, &BTreeSet::new())?, None),
        };
        scene.mark(pair(course.from), Mark::Focus).mark(pair(self.to), Mark::Good);
        scene.label(pair(course.from), 0);
        for (number, hop) in (1..).zip(route.windows(2)) {
            scene.label(pair(hop[1]), number).arrow(pair(hop[0]), pair(hop[1]), Arrow::Route);
        }
        Ok(Figure::Squares(scene, caption))
    }

    fn dead_end(&self, view: View) -> Result<(Scene, Option<Message>)> {
        let course = self.course;
        // Enough moves to fill a small view, without flooding a huge board for the sake of a picture.
        let small = course.whole().is_some_and(|whole| whole.side() <= 4 * SVG_SIDE);
        let within = (!small).then(|| if course.gait.rides() { 1 } else { view.side() });
        let Ok(map) = course.search(self.host, |finder| finder.distances(course.from, within))
        else {
            return Ok((course.scene(view, &BTreeSet::new())?, None));
        };
        let reached = || view.squares().filter(|&square| map.get(square).is_some());
        let legs: BTreeSet<_> = reached()
            .flat_map(|square| course.gait.blocked_legs(square, |leg| !course.is_free(leg)))
            .filter(|&(_, landing)| {
                (course.is_free(landing) || landing == self.to) && map.get(landing).is_none()
            })
            .map(|(leg, _)| leg)
            .collect();
        let mut scene = course.scene(view, &legs)?;
        for square in reached() {
            scene.mark(course.labels.pair(square), Mark::Path);
        }
        let caption = match legs.is_empty() {
            true => msg!("route-marked"),
            false => msg!("route-marked-legs", name = course.gait.to_string()),
        };
        Ok((scene, Some(caption)))
    }
}
