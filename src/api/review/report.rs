//! What keeps costing a player, over many games?

use serde::Serialize;

use super::{GameReview, Judged};
use crate::{
    api::{
        Answer,
        position::{At, Chosen},
        show::View,
    },
    board::{Board, Position, Role, Side, Variant, words},
    draw::{Arrow, Scene, Style},
    i18n::{self, Arg, Message},
    msg,
    review::{Judgement, Motif, OpeningJson, Verdict, to_tenths},
    tactics::title,
    text::{printable, shell_word},
};

const VERSION: u32 = 1;
/// The positions kept for each row: those that cost most.
const KEPT: usize = 5;
/// The rows of each table in the terminal, and the positions under each.
const SHOWN_ROWS: usize = 6;
const SHOWN_POSITIONS: usize = 2;
const OPENING_MOVES: u32 = 12;
/// The ending starts with so few of the pieces that attack, pawns aside.
const ENDING_PIECES: usize = 6;
const PHASES: [&str; 3] = ["opening", "middlegame", "endgame"];

/// The answer of `report`. Only mistakes and blunders are counted, and losses are points of winning
/// chances.
#[derive(Debug, Clone, Serialize)]
pub struct Report {
    version: u32,
    pub(super) player: String,
    #[serde(flatten)]
    pub(super) results: Results,
    #[serde(flatten)]
    pub(super) accuracy: Accuracy,
    /// The costliest first, as are the openings.
    pub(super) motifs: Vec<Row>,
    pub(super) phases: Vec<Row>,
    pub(super) openings: Vec<Row>,
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub(super) struct Results {
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub(super) struct Accuracy {
    /// The moves that were not forced.
    pub moves: u32,
    pub accuracy: Option<f64>,
    #[serde(skip)]
    sum: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
enum Topic {
    Motif {
        motif: &'static str,
        missed: bool,
    },
    Phase {
        phase: &'static str,
    },
    Opening {
        #[serde(flatten)]
        opening: OpeningJson,
        side: &'static str,
    },
}

#[derive(Debug, Clone, Serialize)]
pub(super) struct Row {
    #[serde(flatten)]
    topic: Topic,
    #[serde(skip)]
    pub title: Message,
    #[serde(flatten)]
    results: Option<Results>,
    #[serde(flatten)]
    accuracy: Option<Accuracy>,
    pub count: u32,
    pub loss: f64,
    pub positions: Vec<Place>,
}

/// A mistake, and the way to its position.
#[derive(Debug, Clone, Serialize)]
pub(super) struct Place {
    file: String,
    game: usize,
    /// As `--at` takes it.
    at: String,
    pub fen: String,
    name: String,
    loss: f64,
    pub reason: Option<Message>,
    #[serde(skip)]
    label: Arg,
    #[serde(skip)]
    pub view: View,
    #[serde(skip)]
    pub side: Side,
}

impl Results {
    fn add(&mut self, result: &str, side: Side) {
        self.games += 1;
        match (result, side) {
            ("1-0", Side::White) | ("0-1", Side::Black) => self.wins += 1,
            ("1-0" | "0-1", _) => self.losses += 1,
            ("1/2-1/2", _) => self.draws += 1,
            _ => {}
        }
    }
}

impl Accuracy {
    fn add<P: Position>(&mut self, judgement: &Judgement<P>) {
        if let Some(accuracy) = judgement.accuracy() {
            (self.moves, self.sum) = (self.moves + 1, self.sum + accuracy);
            self.accuracy = Some(to_tenths(self.sum / f64::from(self.moves)));
        }
    }

    fn text(&self) -> String {
        self.accuracy.map_or("-".into(), |accuracy| format!("{accuracy:.1}%"))
    }
}

impl Row {
    fn of(rows: &mut Vec<Row>, topic: Topic, title: Message) -> &mut Row {
        let at = rows.iter().position(|row| row.topic == topic).unwrap_or(rows.len());
        if at == rows.len() {
            rows.push(Row {
                topic,
                title,
                results: None,
                accuracy: None,
                count: 0,
                loss: 0.0,
                positions: Vec::new(),
            });
        }
        &mut rows[at]
    }

    fn add(&mut self, place: &Place) {
        (self.count, self.loss) = (self.count + 1, to_tenths(self.loss + place.loss));
        self.positions
            .insert(self.positions.partition_point(|old| old.loss >= place.loss), place.clone());
        self.positions.truncate(KEPT);
    }

    /// What there is to say of it, after its title.
    pub fn facts(&self) -> Message {
        let cost = msg!("report-cost", count = self.count, loss = self.loss.round() as i64);
        match (self.results, self.accuracy) {
            (Some(Results { games, wins, draws, losses }), Some(accuracy)) => {
                msg!(
                    "report-opening-facts",
                    games,
                    wins,
                    draws,
                    losses,
                    accuracy = accuracy.text(),
                    cost
                )
            }
            (_, Some(accuracy)) => {
                msg!("report-phase-facts", moves = accuracy.moves, accuracy = accuracy.text(), cost)
            }
            _ => cost,
        }
    }
}

impl Place {
    fn new<P: Position>(
        game: &GameReview,
        judgement: &Judgement<P>,
        notation: Option<P::Notation>,
    ) -> Self {
        let (before, side) = (&judgement.step.before, judgement.side());
        let mut scene = Scene::new(before.board());
        scene.notation::<P>(notation);
        for (mv, arrow) in [
            (judgement.step.mv, Arrow::Threat),
            (judgement.best_line.first().copied(), Arrow::Best),
        ] {
            mv.inspect(|mv| _ = scene.arrow(mv.from(), mv.to(), arrow));
        }
        Self {
            file: game.file.clone(),
            game: game.number,
            at: At::Move(before.move_number(), side).to_string(),
            fen: before.to_string(),
            name: judgement.step.name(notation.unwrap_or_default()),
            loss: to_tenths(judgement.loss),
            reason: judgement.explanation(notation),
            label: Arg::each(|lang| judgement.label(words::notation::<P>(notation, lang))),
            view: View { scene, caption: None },
            side,
        }
    }

    /// The move, and the flags that bring any command to its position.
    pub fn link(&self) -> Message {
        let file = shell_word(&printable(&self.file));
        msg!("report-link", mv = self.label.clone(), file, number = self.game, at = &self.at)
    }
}

fn phase<P: Position>(start: &P, position: &P) -> &'static str {
    let board = position.board();
    let attacks = |role: &&<P::Board as Board>::Role| {
        let guards = if P::Board::VARIANT == Variant::Xiangqi { "PKAB" } else { "PK" };
        !guards.contains(role.letter())
    };
    let pieces: usize = <P::Board as Board>::Role::ALL
        .iter()
        .filter(attacks)
        .map(|&role| board.by_role(role).len())
        .sum();
    let is_early = *start == P::default() && position.move_number() <= OPENING_MOVES;
    PHASES[if pieces <= ENDING_PIECES { 2 } else { usize::from(!is_early) }]
}

/// A mistake's motifs as the report counts them, each with whether it was a chance missed.
fn topics<B: Board>(motifs: &[&Motif<B>]) -> Vec<(&'static str, bool)> {
    let missed = motifs.first().is_some_and(|motif| motif.is_missed());
    let name = |motif: &&Motif<B>| match motif {
        Motif::MateAllowed { .. } | Motif::MateMissed { .. } => Some("mate"),
        Motif::CaptureMissed { .. } => Some("hanging"),
        Motif::Combination | Motif::TacticMissed => None,
        motif => Some(motif.name()),
    };
    motifs.iter().filter_map(name).map(|name| (name, missed)).collect()
}

impl Report {
    /// A report on no games.
    pub fn new(player: &str) -> Self {
        let mut phases = Vec::new();
        for phase in PHASES {
            Row::of(&mut phases, Topic::Phase { phase }, msg!("report-phase", phase)).accuracy =
                Some(Accuracy::default());
        }
        let (results, accuracy, motifs, openings) = Default::default();
        Self {
            version: VERSION,
            player: player.into(),
            results,
            accuracy,
            motifs,
            phases,
            openings,
        }
    }

    /// Counts the player's side of a game.
    pub fn add(&mut self, game: &GameReview) {
        for &side in &game.sides {
            match &game.judged {
                Chosen::Chess(judged) => self.add_side(game, judged, side),
                Chosen::Xiangqi(judged) => self.add_side(game, judged, side),
            }
        }
        for rows in [&mut self.motifs, &mut self.openings] {
            rows.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        }
    }

    fn add_side<P: Position>(
        &mut self,
        game: &GameReview,
        Judged { review, notation }: &Judged<P>,
        side: Side,
    ) {
        let (record, variant) = (review.record(), P::Board::VARIANT);
        self.results.add(record.result(), side);
        let mut opening = review.opening().map(OpeningJson::from).map(|opening| {
            let title = msg!(
                "report-opening",
                code = &opening.code,
                name = &opening.name,
                side = words::side(side, variant)
            );
            Row::of(&mut self.openings, Topic::Opening { opening, side: side.name(variant) }, title)
        });
        opening
            .iter_mut()
            .for_each(|row| row.results.get_or_insert_default().add(record.result(), side));
        for judgement in review.moves_of(side) {
            let phase = phase(record.start(), &judgement.step.before);
            let place = (judgement.verdict >= Verdict::Mistake)
                .then(|| Place::new(game, judgement, *notation));
            self.accuracy.add(judgement);
            let in_phase = self.phases.iter_mut().filter(|row| row.topic == Topic::Phase { phase });
            for row in in_phase.chain(opening.as_deref_mut().filter(|_| phase == PHASES[0])) {
                row.accuracy.get_or_insert_default().add(judgement);
                place.iter().for_each(|place| row.add(place));
            }
            let Some(place) = &place else { continue };
            for (motif, missed) in topics(&Vec::from_iter(judgement.motifs())) {
                let title = msg!("report-motif", missed, name = title(motif, variant));
                Row::of(&mut self.motifs, Topic::Motif { motif, missed }, title).add(place);
            }
        }
    }

    pub(super) fn summary(&self) -> Message {
        let Results { games, wins, draws, losses } = self.results;
        msg!(
            "report-summary",
            player = printable(&self.player),
            games,
            wins,
            draws,
            losses,
            accuracy = self.accuracy.text()
        )
    }

    /// The tables that have something in them, each under its heading.
    pub(super) fn tables(&self) -> impl Iterator<Item = (Message, Vec<&Row>)> {
        let is_met = |row: &&Row| row.accuracy.is_none_or(|it| it.moves > 0);
        [
            (msg!("report-motifs"), &self.motifs),
            (msg!("report-phases"), &self.phases),
            (msg!("report-openings"), &self.openings),
        ]
        .into_iter()
        .map(move |(heading, rows)| (heading, Vec::from_iter(rows.iter().filter(is_met))))
        .filter(|(_, rows)| !rows.is_empty())
    }
}

impl Answer for Report {
    fn text(&self, style: Style) -> String {
        let line = |indent: &str, message: Message| {
            let text = format!("{indent}{}", message.text(style.lang));
            i18n::wrap(&text, style.columns, &format!("{indent}  ")).join("\n") + "\n"
        };
        let mut text = line("", self.summary());
        for (heading, rows) in self.tables() {
            text += &format!("\n{}", line("", heading));
            for row in rows.iter().take(SHOWN_ROWS) {
                text += &line("  ", msg!("report-row", title = &row.title, facts = row.facts()));
                text.extend(
                    row.positions
                        .iter()
                        .take(SHOWN_POSITIONS)
                        .map(|place| line("    ", place.link())),
                );
            }
            text.extend(
                (rows.len() > SHOWN_ROWS)
                    .then(|| line("  ", msg!("report-more", count = rows.len() - SHOWN_ROWS))),
            );
        }
        text
    }
}
