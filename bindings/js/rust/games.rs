//! The questions about whole games and their files.

use std::iter;

use parlour::{
    api::{
        Answer,
        convert::Stake,
        games::{Game, Games, Overrides},
        review,
        study::{self, open},
    },
    board::{Position, Variant},
    record::{AnyRecord, Record},
};

use crate::{
    reply::{Failure, Parts, Reply, array, json},
    request::Request,
};

pub fn artwork(request: &mut Request) -> Result<Reply, Failure> {
    let game = request.parse("game")?.unwrap_or(Variant::Chess);
    request.value(&study::artwork(game, request.style))
}

pub fn begin(request: &mut Request) -> Result<Reply, Failure> {
    let position = request.position()?;
    request.ready()?;
    request.value(&study::begin(position)?)
}

pub fn study(request: &mut Request) -> Result<Reply, Failure> {
    let pgn: String = request.need("pgn")?;
    let (at, edit) = (request.take("at")?.unwrap_or(usize::MAX), request.take("edit")?);
    request.value(&study::ask(&pgn, at, edit, request.ready()?.lang)?)
}

pub fn moment(request: &mut Request) -> Result<Reply, Failure> {
    let (pgn, at): (String, _) = (request.need("pgn")?, request.need("at")?);
    request.value(&study::moment(&pgn, at)?)
}

pub fn open(request: &mut Request) -> Result<Reply, Failure> {
    let asked = open::Request {
        name: request.name()?,
        bytes: request.bytes.clone(),
        skip: request.or_default("skip")?,
        search: request.or_default("search")?,
    };
    request.value(&open::ask(&asked, request.ready()?.lang)?)
}

fn overrides(request: &mut Request) -> Result<Overrides, Failure> {
    Ok(Overrides {
        format: request.parse("format")?,
        encoding: request.parse("encoding")?,
        piece_letters: request.parse("pieceLetters")?,
    })
}

/// Each game as the command's JSON, beside its PGN and its damage.
pub fn read(request: &mut Request) -> Result<Reply, Failure> {
    fn written<P: Position>(record: &Record<P>) -> (String, String) {
        (record.to_json(Default::default()), record.to_pgn(Default::default()))
    }
    let games = Games::new(request.file()?, request.parse("game")?, overrides(request)?);
    let (lang, mut values, mut told) = (request.ready()?.lang, Vec::new(), Vec::new());
    for game in games {
        let Game { entry, notices, errors } = game?;
        let (record, pgn) = match &entry.record {
            AnyRecord::Chess(record) => written(record),
            AnyRecord::Xiangqi(record) => written(record),
        };
        values.push(array(&[record, json(&pgn, lang), json(&errors, lang)]));
        told.extend(notices);
    }
    Parts { value: array(&values), notices: told, ..Parts::default() }.reply(request)
}

/// Each review, as the command's JSON or as a screen shows it, beside its PGN and its damage.
pub fn review(request: &mut Request) -> Result<Reply, Failure> {
    let (nodes, time) = (request.large("nodes")?, request.duration("time")?);
    let asked = review::Request {
        game: request.parse("game")?,
        overrides: overrides(request)?,
        number: request.take("number")?,
        player: request.take("player")?,
        effort: review::effort(nodes, time)?,
        notation: request.take("notation")?,
        ..Default::default()
    };
    let (file, as_sheet) = (request.file()?, request.or_default("sheet")?);
    let (lang, mut values, mut parts) = (request.host.lang, Vec::new(), Parts::default());
    let mut reviews = review::ask(asked, file, Stake::Nothing, request.ready()?)?;
    reviews.run(iter::empty::<Result<_, Failure>>(), |review| {
        let review = review?;
        let value = match as_sheet {
            true => json(&review.sheet(request.style), lang),
            false => json(&review, lang),
        };
        values.push(array(&[value, json(&review.pgn(lang)?, lang), json(&review.errors, lang)]));
        parts.text += &review.text(request.style);
        parts.notices.extend_from_slice(review.notices());
        Ok(())
    })?;
    Parts { value: array(&values), ..parts }.reply(request)
}
