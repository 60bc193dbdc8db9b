//! The questions about cards.

use std::{io::Cursor, num::NonZero};

use parlour::{
    api::cards::{
        audit,
        commit::{self, Terms},
        deal,
        shuffle::{self, Cards, Seed},
        verify::{self, Revealed},
    },
    api::position::File,
    cards::Audit,
};
use serde_json::Value;

use crate::{
    reply::{Failure, Parts, Reply, array, json},
    request::Request,
};

const PLAYERS: NonZero<usize> = NonZero::new(4).unwrap();

fn decks(request: &mut Request) -> Result<shuffle::Request, Failure> {
    let seed = match (request.take("seed")?, request.text_file("secret")?) {
        (None, None) => Seed::Random,
        (Some(text), None) => Seed::Text(text),
        (None, Some(file)) => Seed::Secret(file, request.or_default("contributions")?),
        _ => return Err(Failure::Misuse("give a seed or a secret, not both".into())),
    };
    let cards = match request.take("size")? {
        Some(size) => Cards::Numbers(size),
        None => Cards::Shoe {
            packs: request.take("packs")?.map_or(1, NonZero::<u8>::get),
            jokers: request.or_default("jokers")?,
            notation: request.parse("notation")?.unwrap_or_default(),
        },
    };
    Ok(shuffle::Request {
        seed,
        number: request.large("number")?.unwrap_or(0),
        count: request.take("count")?.unwrap_or(1),
        cards,
        method: request.parse("method")?.unwrap_or_default(),
    })
}

/// The decks as the command's text and, unless `plain`, as values.
pub fn shuffle(request: &mut Request) -> Result<Reply, Failure> {
    let (asked, plain) = (decks(request)?, request.or_default::<bool>("plain")?);
    let mut decks = shuffle::ask(asked, request.ready()?)?;
    let (notices, mut values, mut text) = (decks.notices.clone(), Vec::new(), Vec::new());
    decks.clone().write(&mut text, false)?;
    if !plain {
        while let Some(deck) = decks.next_deck() {
            values.push(json(&deck, request.host.lang));
        }
    }
    let text = String::from_utf8_lossy(&text).into();
    Parts { value: array(&values), text, notices, svg: None }.reply(request)
}

pub fn deal(request: &mut Request) -> Result<Reply, Failure> {
    let table = deal::Table {
        players: request.take("players")?.unwrap_or(PLAYERS),
        cards: request.take("cards")?,
        sort: request.or_default("sort")?,
    };
    let asked = deal::Request { decks: decks(request)?, form: deal::Form::Hands(table) };
    let deals = deal::ask(asked, request.ready()?)?;
    let (lang, notices) = (request.host.lang, deals.notices().into());
    let (mut lines, mut text) = (Vec::<u8>::new(), Vec::<u8>::new());
    deals.clone().write(&mut lines, deal::Layout { json: true, lang })?;
    deals.write(&mut text, deal::Layout { json: false, lang })?;
    // Written again, since JavaScript would round a large deck's number.
    let exact = |line: &str| json(&line.parse::<Value>().expect("a deal is JSON"), lang);
    let values = Vec::from_iter(String::from_utf8_lossy(&lines).lines().map(exact));
    let text = String::from_utf8_lossy(&text).into();
    Parts { value: array(&values), text, notices, svg: None }.reply(request)
}

/// What to publish, and beside it the secret's file.
pub fn commit(request: &mut Request) -> Result<Reply, Failure> {
    let asked = commit::Request { terms: Terms::Text(request.need("terms")?) };
    let committed = commit::ask(asked, request.ready()?)?;
    let parts = Parts::of(&committed, request);
    let secret = json(&committed.secret.to_json(), request.host.lang);
    Parts { value: array(&[parts.value, secret]), ..parts }.reply(request)
}

pub fn verify(request: &mut Request) -> Result<Reply, Failure> {
    let secret: String = request.need("secret")?;
    let secret = match secret.contains('{') {
        true => {
            Revealed::File(File { name: "secret".into(), reader: Box::new(Cursor::new(secret)) })
        }
        false => Revealed::Digits(secret.trim().into()),
    };
    let asked = verify::Request {
        secret,
        commitment: request.need::<String>("commitment")?.parse()?,
        terms: request.take("terms")?.map(Terms::Text),
        contributions: request.or_default("contributions")?,
        decks: Some(request.file()?).filter(|_| !request.bytes.is_empty()),
        number: request.large("number")?,
        table: verify::Table {
            players: request.take("players")?,
            seat: request.take("seat")?,
            packs: request.take("packs")?,
            jokers: request.take("jokers")?,
        },
    };
    request.answer(&verify::ask(asked, request.ready()?)?)
}

pub fn audit(request: &mut Request) -> Result<Reply, Failure> {
    let asked = audit::Request {
        file: request.file()?,
        bytes: Some(request.bytes.len() as u64),
        false_alarms: request.take("falseAlarms")?.unwrap_or(Audit::FALSE_ALARMS),
        fresh: request.take("fresh")?,
        seen: request.take("seen")?.unwrap_or(false),
    };
    request.answer(&audit::ask(asked, request.ready()?)?)
}
