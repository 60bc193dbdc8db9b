//! The questions about one position.

use parlour::{
    api::{
        best, endgame, mate,
        play::TimeControl,
        position::Chosen,
        show,
        study::{advice, opponent},
        threats, tree,
    },
    board::Position,
};

use crate::{
    reply::{Failure, Parts, Reply},
    request::Request,
};

pub fn show(request: &mut Request) -> Result<Reply, Failure> {
    let position = request.position()?;
    request.ready()?;
    request.answer(&show::ask(position)?)
}

/// The coordinates of the move that a text names.
pub fn parse_move(request: &mut Request) -> Result<Reply, Failure> {
    let text: String = request.need("text")?;
    let mv = match request.position()?.game()?.0 {
        Chosen::Chess(start) => start.game.position().parse_move(&text)?.to_string(),
        Chosen::Xiangqi(start) => start.game.position().parse_move(&text)?.to_string(),
    };
    request.value(&mv)
}

pub fn threats(request: &mut Request) -> Result<Reply, Failure> {
    let asked = threats::Request { position: request.position()?, all: request.or_default("all")? };
    request.ready()?;
    request.answer(&threats::ask(asked)?)
}

pub fn dangers(request: &mut Request) -> Result<Reply, Failure> {
    let dangers = advice::dangers(request.position()?)?;
    request.value(&dangers)
}

fn limits(request: &mut Request) -> Result<best::Request, Failure> {
    Ok(best::Request {
        depth: request.take("depth")?,
        nodes: request.large("nodes")?,
        time: request.duration("time")?,
        lines: request.take("lines")?.unwrap_or(1),
        hash: request.take("hash")?,
        ..Default::default()
    })
}

pub fn best(request: &mut Request) -> Result<Reply, Failure> {
    let ((game, notices), limits) = (request.position()?.game()?, limits(request)?);
    Parts::of(&best::ask(&game, &limits, request.ready()?)?, request).after(notices).reply(request)
}

pub fn lines(request: &mut Request) -> Result<Reply, Failure> {
    let ((game, _), limits) = (request.position()?.game()?, limits(request)?);
    request.value(&advice::lines(&game, &limits, request.host.lang, request.ready()?)?)
}

pub fn mate(request: &mut Request) -> Result<Reply, Failure> {
    let (game, notices) = request.position()?.game()?;
    let asked = mate::Request {
        within: request.take("within")?,
        all: request.or_default("all")?,
        checks: request.or_default("checks")?,
        time: request.duration("time")?,
    };
    Parts::of(&mate::ask(&game, asked, request.ready()?)?, request).after(notices).reply(request)
}

pub fn endgame(request: &mut Request) -> Result<Reply, Failure> {
    let (game, notices) = request.position()?.game()?;
    Parts::of(&endgame::ask(&game, request.ready()?)?, request).after(notices).reply(request)
}

pub fn opponent(request: &mut Request) -> Result<Reply, Failure> {
    let (left, increment) = (request.duration("left")?, request.duration("increment")?);
    let asked = opponent::Request {
        position: request.need("position")?,
        level: request.need("level")?,
        clock: left.map(|base| TimeControl { base, increment: increment.unwrap_or_default() }),
        seed: request.take("seed")?,
        offers_draw: request.or_default("offer")?,
    };
    request.value(&opponent::ask(asked, request.ready()?)?)
}

pub fn tree(request: &mut Request) -> Result<Reply, Failure> {
    let ((game, _), step) = (request.position()?.game()?, request.need::<usize>("step")?);
    let mut tree = tree::ask(&game, tree::Request { depth: request.take("depth")?, step: None })?;
    let steps = tree.alphabeta.nodes;
    tree.show(step.min(steps))?;
    request.slide(&tree, [step.min(steps), steps], tree.caption())
}

pub fn retry(request: &mut Request) -> Result<Reply, Failure> {
    let (game, _) = request.position()?.game()?;
    let moves: [String; 3] =
        [request.need("tried")?, request.need("marked")?, request.need("better")?];
    request.value(&advice::retry(&game, moves.each_ref().map(String::as_str), request.ready()?)?)
}
