//! A web page of reviewed games: one file, which asks the network for nothing.
//!
//! Each game is a block of JSON that `page.js` shows. A user's text reaches the page only as JSON,
//! and the script sets it only as text. The browser app uses the same board and move list.

mod artwork;
mod frame;
mod game;
mod overlay;

use std::io::{self, Write};

use serde::Serialize;

pub use self::{
    artwork::Artwork,
    frame::{Frame, Heading, Standing},
    game::Game,
    overlay::Overlay,
};
use super::{Style, markup::escape};
use crate::{
    board::{Board, Position, Variant},
    i18n::{self, Message},
    msg,
    review::Review,
};

/// The modules that any page may import, each after those that it imports.
const MODULES: [&str; 6] = [
    include_str!("dom.js"),
    include_str!("board.js"),
    include_str!("mover.js"),
    include_str!("moves.js"),
    include_str!("note.js"),
    include_str!("summary.js"),
];

/// Writes a page to step through reviewed games of either kind, holding none of them in memory.
///
/// ```
/// use parlour::{chess, draw::{Page, Style}, record::Record, review::{Effort, Review}};
///
/// let review = Review::new(&Record::new(chess::Position::default()), Effort::Nodes(100));
/// let mut page = Page::new(Vec::new(), Style::new())?;
/// page.add(&review, chess::Notation::San)?;
/// assert!(page.finish()?.starts_with(b"<!doctype html>"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Page<W> {
    out: W,
    pub(crate) style: Style,
    /// The games whose board and pieces the page already has.
    drawn: Vec<Variant>,
}

impl<W: Write> Page<W> {
    /// Begins a page. The style says from which side it opens, and how xiangqi pieces are lettered.
    ///
    /// # Errors
    /// The writer's own, here and in the other methods.
    pub fn new(out: W, style: Style) -> io::Result<Self> {
        Self::open(out, style, [include_str!("page.html"), include_str!("page.css")], &words())
    }

    /// Adds a game, with its moves in this notation.
    pub fn add<P: Position>(
        &mut self,
        review: &Review<P>,
        notation: P::Notation,
    ) -> io::Result<()> {
        self.draw::<P>(notation)?;
        self.embed("game", &Game::new(review, notation, self.style))
    }

    /// Says what was wrong with the record of the game that was added last.
    #[doc(hidden)]
    pub fn add_damage(&mut self, errors: &[Message]) -> io::Result<()> {
        let told = Vec::from_iter(errors.iter().map(|why| msg!("page-damaged", why)));
        if told.is_empty() { Ok(()) } else { self.embed("damage", &told) }
    }

    /// Ends the page, which shows nothing without this, and gives the writer back.
    pub fn finish(self) -> io::Result<W> {
        self.close(include_str!("page.js"))
    }

    /// Begins any page, from its markup, its own styles and what fills each `{gap}`.
    pub(crate) fn open(
        mut out: W,
        style: Style,
        [html, css]: [&str; 2],
        words: &[(&str, Message)],
    ) -> io::Result<Self> {
        let mut html = html.replace("{lang}", style.lang.tag());
        for (name, message) in words {
            html = html.replace(&format!("{{{name}}}"), &escape(&message.text(style.lang)));
        }
        let styles = format!("<style>\n{}{css}</style>", include_str!("shared.css"));
        out.write_all(html.replace("<!-- styles -->", &styles).as_bytes())?;
        Ok(Self { out, style, drawn: Vec::new() })
    }

    /// Adds a game's board and pieces, unless the page has them.
    pub(crate) fn draw<P: Position>(&mut self, notation: P::Notation) -> io::Result<()> {
        if self.drawn.contains(&P::Board::VARIANT) {
            return Ok(());
        }
        self.drawn.push(P::Board::VARIANT);
        self.embed("artwork", &Artwork::game::<P>(notation, self.style))
    }

    /// Writes a value as an element of this class, for `embedded` of `dom.js` to read.
    pub(crate) fn embed(&mut self, class: &str, value: &impl Serialize) -> io::Result<()> {
        let json = i18n::serialize_in(self.style.lang, || serde_json::to_string(value))?;
        // Without a `<`, nothing in the JSON can end its element.
        let json = json.replace('<', "\\u003c");
        writeln!(self.out, r#"<script type="application/json" class="{class}">{json}</script>"#)
    }

    /// Ends any page with the shared modules and its own. They become one module, so each import
    /// must stand on one line, and no two may have the same name at their top level.
    pub(crate) fn close(mut self, script: &str) -> io::Result<W> {
        let lines = MODULES.into_iter().chain([script]).flat_map(str::lines);
        let code = Vec::from_iter(lines.filter(|line| !line.starts_with("import "))).join("\n");
        writeln!(self.out, "<script type=\"module\">\n{code}\n</script>")?;
        self.out.flush()?;
        Ok(self.out)
    }
}

/// What fills each gap of `page.html`.
fn words() -> [(&'static str, Message); 16] {
    [
        ("title", msg!("page-title")),
        ("needs-script", msg!("page-needs-script")),
        ("no-games", msg!("page-no-games")),
        ("game", msg!("page-game")),
        ("controls", msg!("page-controls")),
        ("start", msg!("page-start")),
        ("back", msg!("page-back")),
        ("forward", msg!("page-forward")),
        ("end", msg!("page-end")),
        ("next-mark", msg!("page-next-mark")),
        ("next-mark-keys", msg!("page-next-mark-keys")),
        ("worst", msg!("page-worst")),
        ("flip", msg!("page-flip")),
        ("damage", msg!("page-damage")),
        ("details", msg!("page-details")),
        ("help", msg!("page-help")),
    ]
}
