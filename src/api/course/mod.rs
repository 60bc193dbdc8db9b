//! What a BOARD means to `route` and `reach`: its flags, resolved into a piece on its start.

mod view;

use std::hint::black_box;

use super::{
    Context, Host, Notice, Progress, Result,
    position::{self, Chosen, File},
};
use crate::{
    UnknownName,
    board::{Board, Piece, Role, Side, Square, Variant},
    draw::Scene,
    i18n::{Arg, Message},
    msg,
    route::{Error, Finder, Gait, Grid, Map, Numbering, Plane, Point},
    text::quote,
};
pub(super) use view::{Figure, TEXT_SIDE, View, svg_only};

/// Where a board comes from.
#[derive(Default)]
pub enum Source {
    /// The empty xiangqi board.
    #[default]
    Xiangqi,
    /// `WxH`, `chess`, `xiangqi` or `infinite`.
    Named(String),
    /// A map or a maze.
    Map(File),
    /// A game's board, on which the piece moves among the others.
    Position(position::Request),
}

/// A piece, its start and its board.
#[derive(Default)]
pub struct Request {
    /// The board.
    pub source: Source,
    /// The start: a square's name, `x,y`, or a map's mark.
    pub from: String,
    /// A name, a leap `M,N` or Betza notation. Without one, the board's horse or knight.
    pub piece: Option<String>,
    /// Whose piece it is, which says where forward is.
    pub side: Option<Side>,
    /// Whether, in a position, it never stops where the other side attacks.
    pub safe: bool,
    /// Squares to put obstacles on.
    pub block: Vec<String>,
    /// Lists of more.
    pub blocks: Vec<File>,
}

enum Ground {
    Grid(Map),
    Plane(Plane),
}

/// How a board's squares are written.
#[derive(Debug, Clone, Copy)]
pub(super) struct Labels {
    numbering: Numbering,
    /// Whether it is a game's board, whose squares go by name.
    named: bool,
}

impl Labels {
    /// A square's `x` and `y`, as JSON and pictures give them.
    pub fn pair(self, point: Point) -> [i64; 2] {
        let Point { x, y } = self.numbering.coordinates(point);
        [x, y]
    }

    /// A square's name on a game's board, and `x,y` on any other.
    pub fn name(self, point: Point) -> String {
        let name = self.named.then(|| self.numbering.name(point)).flatten();
        name.unwrap_or_else(|| self.numbering.coordinates(point).to_string())
    }

    /// The name of the square that has this [`pair`](Self::pair).
    pub fn name_of(self, [x, y]: [i64; 2]) -> String {
        let [left, bottom] = self.pair(Point::default());
        self.name(Point::new(x - left, y - bottom))
    }
}

/// A piece on its start, and all that is needed to search from there and to draw it.
pub(super) struct Course {
    ground: Ground,
    pub gait: Gait,
    side: Side,
    pub from: Point,
    pub labels: Labels,
    /// Whether rows count downwards, as on a map.
    top_down: bool,
    /// A game's board with its pieces, if it is one.
    scene: Option<Scene>,
    among: Option<Finder<'static>>,
    /// The squares of the other pieces, which the ground holds as blocked.
    pieces: Vec<Point>,
    notices: Vec<Notice>,
}

impl Request {
    pub(super) fn course(mut self) -> Result<Course> {
        let piece = self.piece.as_deref().map(str::parse::<Gait>).transpose().at("--piece")?;
        let mut course = match std::mem::take(&mut self.source) {
            Source::Position(position) => {
                return match position.setup()? {
                    (Chosen::Chess(setup), told) => self.among(setup.board(), piece, told),
                    (Chosen::Xiangqi(setup), told) => self.among(setup.board(), piece, told),
                };
            }
            _ if self.safe => return Err(msg!("route-safe-needs-position")),
            Source::Xiangqi => Course::game(Variant::Xiangqi),
            Source::Named(name) => Course::named(&name).at("--board")?,
            Source::Map(File { name, reader }) => {
                let map = Map::read(reader).at(name)?;
                Course { top_down: true, ..Course::new(Ground::Grid(map), Numbering::FromZero) }
            }
        };
        course.gait = piece.unwrap_or(course.gait);
        if self.side == Some(Side::Black) {
            (course.gait, course.side) = (course.gait.turned(), Side::Black);
        }
        if course.top_down {
            course.gait = course.gait.flipped();
        }
        course.from = course.square(&self.from).at(msg!("route-from"))?;
        self.add_obstacles(&mut course)?;
        Ok(course)
    }

    fn among<B: Board>(
        self,
        board: &B,
        asked: Option<Gait>,
        notices: Vec<Notice>,
    ) -> Result<Course> {
        let scene = Some(Scene::new(board));
        let mut course = Course { scene, notices, ..Course::game(B::VARIANT) };
        course.from = course.square(&self.from).at(msg!("route-from"))?;
        let start = Square::<B>::all().find(|&square| Point::from(square) == course.from);
        let (start, piece) = start
            .and_then(|start| Some((start, board.piece_at(start)?)))
            .ok_or_else(|| Error::NoPiece(course.labels.name(course.from)))?;
        (course.gait, course.side) = (piece.role.name().parse()?, piece.side);
        if asked.is_some_and(|asked| asked != course.gait) {
            return Err(msg!("route-other-piece", square = start, piece = course.piece()));
        }
        let among = if self.safe { Finder::safely_among } else { Finder::among };
        self.add_obstacles(&mut course)?;
        let mut board = *board;
        for square in Square::<B>::all().filter(|&square| square != start) {
            if !course.is_free(square.into()) {
                // A pawn of its own blocks and screens, and can be neither taken nor feared.
                board.put(square, Piece { side: piece.side, role: B::Role::PAWN });
            } else if board.piece_at(square).is_some() {
                course.ground.block(square.into());
                course.pieces.push(square.into());
            }
        }
        course.among = Some(among(&board, start)?);
        Ok(course)
    }

    fn add_obstacles(self, course: &mut Course) -> Result<()> {
        let Course { ground, notices, labels: Labels { numbering, .. }, .. } = course;
        let marked: Vec<_> = self.block.iter().map(|text| ground.mark(text)).collect();
        let (mut missed, mut first_missed) = (0_u64, None);
        let mut block = |point| {
            if !ground.block(point) {
                missed += 1;
                first_missed.get_or_insert(point);
            }
        };
        for (text, mark) in self.block.iter().zip(marked) {
            match mark.map_or_else(|| numbering.parse(text), Ok) {
                Ok(point) => block(point),
                // Several squares may come as one quoted argument.
                Err(error) => {
                    let doubts = numbering.read_list(text.as_bytes(), &mut block);
                    notices.extend(warnings(doubts.or(Err(error)).at("--block")?, "--block"));
                }
            }
        }
        for File { name, reader } in self.blocks {
            let mut is_empty = true;
            let listed = |point| {
                is_empty = false;
                block(point);
            };
            notices.extend(warnings(numbering.read_list(reader, listed).at(&name)?, &name));
            notices.extend(is_empty.then(|| Notice::Warning(msg!("route-no-obstacles", name))));
        }
        if let Some(first) = first_missed {
            let first = numbering.coordinates(first).to_string();
            notices.push(Notice::Warning(msg!("route-obstacles-off-board", missed, first)));
        }
        if !course.is_free(course.from) {
            let square = course.labels.name(course.from);
            course.notices.push(Notice::Note(msg!("route-obstacle-on-start", square)));
            match &mut course.ground {
                Ground::Grid(map) => map.grid.unblock(course.from),
                Ground::Plane(plane) => plane.unblock(course.from),
            };
        }
        Ok(())
    }
}

fn warnings(doubts: Vec<Message>, place: &str) -> impl Iterator<Item = Notice> {
    doubts.into_iter().map(move |doubt| Notice::Warning(doubt.at(place)))
}

impl Ground {
    fn grid(grid: Grid) -> Self {
        Self::Grid(Map { grid, marks: Vec::new() })
    }

    fn block(&mut self, point: Point) -> bool {
        match self {
            Self::Grid(map) => map.grid.block(point),
            Self::Plane(plane) => plane.block(point),
        }
    }

    fn mark(&self, text: &str) -> Option<Point> {
        if let Self::Grid(map) = self { map.mark(text) } else { None }
    }
}

impl Course {
    fn new(ground: Ground, numbering: Numbering) -> Self {
        Self {
            ground,
            gait: Gait::horse(),
            side: Side::White,
            from: Point::default(),
            labels: Labels { numbering, named: false },
            top_down: false,
            scene: None,
            among: None,
            pieces: Vec::new(),
            notices: Vec::new(),
        }
    }

    fn game(variant: Variant) -> Self {
        let (grid, numbering, gait) = match variant {
            Variant::Chess => (Grid::chess(), Numbering::FromOne, Gait::knight()),
            Variant::Xiangqi => (Grid::xiangqi(), Numbering::Xiangqi, Gait::horse()),
        };
        let (labels, scene) = (Labels { numbering, named: true }, Some(Scene::empty(variant)));
        Self { gait, labels, scene, ..Self::new(Ground::grid(grid), numbering) }
    }

    fn named(given: &str) -> Result<Self> {
        let name = crate::text::folded(given).trim().to_lowercase();
        let size = name.split_once(['x', '×', '*', ',']).and_then(|(width, height)| {
            Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
        });
        if let Some((width, height)) = size {
            return Ok(Self::new(Ground::grid(Grid::new(width, height)?), Numbering::FromOne));
        } else if name == "infinite" {
            return Ok(Self::new(Ground::Plane(Plane::new()), Numbering::FromZero));
        }
        name.parse().map(Self::game).map_err(|_| {
            let known = ["chess", "xiangqi", "infinite"];
            msg!("route-unknown-board", why = UnknownName::new(msg!("route-board"), given, &known))
        })
    }

    /// Asks a question of the piece, under a host's watch.
    pub fn search<T>(&self, host: &dyn Host, ask: impl FnOnce(Finder) -> T) -> T {
        let finder = match (&self.among, &self.ground) {
            (Some(finder), _) => finder.clone(),
            (None, Ground::Grid(map)) => Finder::new(&map.grid, &self.gait),
            (None, Ground::Plane(plane)) => Finder::on_plane(plane, &self.gait),
        };
        let report = |done| {
            let status = Some(msg!("route-searching", moves = done));
            host.progress(Progress { done, total: None, status });
        };
        ask(finder.with_progress(&report).with_stop(&|| host.should_stop()))
    }

    /// Refuses a list of so many squares or numbers if there is no memory for its text.
    pub fn check_room(items: usize) -> Result<()> {
        let room = black_box(&mut Vec::<[u8; 64]>::new()).try_reserve_exact(items);
        room.map_err(|_| msg!("route-answer-memory", items))
    }

    /// What to tell the user. An obstacle's letter that is taken for a mark may have been meant as
    /// an obstacle, unless it is one of the `ends`.
    pub fn notices(&self, ends: &[Point]) -> Vec<Notice> {
        let marks = if let Ground::Grid(map) = &self.ground { &map.marks[..] } else { &[] };
        let doubtful = marks.iter().filter(|(mark, at)| {
            Map::OBSTACLE_LETTERS.contains(mark) && !ends.contains(at) && self.is_free(*at)
        });
        let warnings = doubtful.map(|&(mark, at)| {
            Notice::Warning(msg!("map-lone-letter", mark, square = self.labels.name(at)))
        });
        self.notices.iter().cloned().chain(warnings).collect()
    }

    /// The piece's name.
    pub fn piece(&self) -> Message {
        let name = self.gait.to_string();
        let role = msg!("board-role", role = &name, side = self.side.name(Variant::Xiangqi));
        msg!("route-piece", name, role)
    }

    pub fn is_free(&self, point: Point) -> bool {
        match &self.ground {
            Ground::Grid(map) => map.grid.is_free(point),
            Ground::Plane(plane) => plane.is_free(point),
        }
    }

    /// A finite board, on which other pieces are obstacles.
    pub fn grid(&self) -> Option<&Grid> {
        if let Ground::Grid(map) = &self.ground { Some(&map.grid) } else { None }
    }

    /// All of a finite board.
    pub fn whole(&self) -> Option<View> {
        let grid = self.grid()?;
        let far = Point::new(grid.width() as i64 - 1, grid.height() as i64 - 1);
        Some(self.view([Point::default(), far]))
    }

    /// A square as the user gave it, which must be on the board.
    pub fn square(&self, text: &str) -> Result<Point> {
        let parsed = self.ground.mark(text).map_or_else(|| self.labels.numbering.parse(text), Ok);
        let [low, high] = match (&self.ground, parsed) {
            (Ground::Grid(map), Err(_)) if !map.marks.is_empty() => {
                let marks = Arg::commas(map.marks.iter().map(|mark| mark.0));
                return Err(msg!("route-unknown-mark", text = quote(text), marks));
            }
            (_, Err(error)) => return Err(error.into()),
            (Ground::Grid(map), Ok(point)) if map.grid.contains(point) => return Ok(point),
            (Ground::Plane(plane), Ok(point)) if plane.contains(point) => return Ok(point),
            _ => match self.whole() {
                Some(whole) => [whole.low, whole.high].map(|corner| self.labels.name(corner)),
                None => ["-10^18", "10^18"].map(String::from),
            },
        };
        Err(msg!("route-outside", square = text.trim(), low, high))
    }
}
