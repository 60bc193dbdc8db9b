//! Whether anyone's decks are biased, and by what mistake.

use std::{
    io::{self, Read},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::{
    api::{self, Answer, Context, Host, Notice, Progress, Result, position::File},
    cards::{Accept, DeckReader, Fault, Finding, Reading, Report, Survey, Suspect, Verdict, View},
    draw::{HeatMap, Picture, Style},
    i18n::{Arg, Lang, Message, Say},
    msg,
};

/// A deck this long does not come out in fresh order by chance.
const NEVER_FRESH: usize = 12;
/// In so many decks, no card comes first or last every time by chance.
const NEVER_FIXED: usize = 12;
/// The cards that are named to show a starting order.
const NAMED: usize = 14;
/// The columns that the table of tests takes with its full headings.
const TABLE_WIDTH: usize = 54;

/// The decks, and how to judge them.
pub struct Request {
    /// The decks.
    pub file: File,
    /// The file's size, if it is known, to tell how far the work has come.
    pub bytes: Option<u64>,
    /// How often a fair shuffle may be called biased.
    pub false_alarms: f64,
    /// The cards in the order that the program starts from, if that is not the usual one.
    pub fresh: Option<String>,
    /// Whether only the first cards of each deck were seen.
    pub seen: bool,
}

/// The judgement.
#[derive(Debug, Serialize)]
pub struct Audited {
    decks: u64,
    size: usize,
    /// Whether a test failed.
    pub biased: bool,
    too_few: bool,
    false_alarms: f64,
    tests: Vec<Tested>,
    suspect: Option<&'static str>,
    advice: Option<Message>,
    reshuffles: Option<bool>,
    /// The cards in each hand, where the decks were dealt.
    hands: Vec<usize>,
    /// How many cards of a typical deck were seen.
    seen: usize,
    /// The starting order that the program seems to have.
    fresh: Vec<String>,
    mended: Option<Mended>,
    #[serde(skip)]
    verdict: Vec<Message>,
    #[serde(skip)]
    map: HeatMap,
    #[serde(skip)]
    notices: Vec<Notice>,
}

/// The right loop. In JSON it is the same in every language.
#[derive(Debug)]
struct Mended(Fault);

impl Serialize for Mended {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(&super::mend::mended(self.0, Lang::En))
    }
}

#[derive(Debug, Serialize)]
struct Tested {
    name: String,
    p: f64,
    failed: bool,
    #[serde(skip)]
    finding: Finding,
}

/// Audits whole decks, their first cards, or the hands that they were dealt into.
///
/// # Errors
/// If the rate is out of range, the decks cannot be read, or the host stops the work.
pub fn ask(request: Request, host: &dyn Host) -> Result<Audited> {
    let Request { file: File { name, reader }, bytes: total, false_alarms, fresh, seen } = request;
    let accept = if seen { Accept::Seen } else { Accept::Deals };
    if !(1e-9..=0.5).contains(&false_alarms) {
        return Err(msg!("audit-rate").at("--false-alarms"));
    }
    let read = AtomicU64::new(0);
    let mut reader = match &fresh {
        Some(fresh) => DeckReader::with_fresh(Counted(reader, &read), fresh).at("--fresh")?,
        None => DeckReader::new(Counted(reader, &read)),
    }
    .accepting(accept);
    let look = || super::look(host, Progress { done: read.load(Relaxed), total, status: None });
    let (survey, notices) = count(&mut reader, &name, fresh.is_none(), look)?;
    let report = survey.report(false_alarms);
    let suspect = survey.suspect(&report, &mut |done, total| {
        let status = Some(msg!("audit-simulating"));
        super::look(host, Progress { done: done as u64, total: Some(total as u64), status })
    })?;
    let reading = suspect.map_or(&survey.reading, |(_, reading)| reading);
    let suspect = suspect.map(|(suspect, _)| suspect);
    let tested = |&finding: &Finding| {
        let view = if finding.view == View::Relative { ", relative" } else { "" };
        Tested {
            name: finding.test.name().to_owned() + view,
            p: finding.p,
            failed: finding.failed,
            finding,
        }
    };
    Ok(Audited {
        decks: survey.audit.decks(),
        size: reader.fresh().len(),
        biased: report.verdict() == Verdict::Biased,
        too_few: report.verdict() == Verdict::TooFewDecks,
        false_alarms,
        tests: report.findings().iter().map(tested).collect(),
        suspect: suspect.map(|suspect| suspect.fault.name()),
        advice: suspect.map(|suspect| suspect.fault.message()),
        reshuffles: suspect.map(|suspect| suspect.view == View::Relative),
        hands: reader.hands().into(),
        seen: survey.filler.seen,
        fresh: reading.fresh.iter().map(|&card| reader.name(card)).collect(),
        mended: suspect.map(|suspect| Mended(suspect.fault)),
        verdict: [how_read(&survey, reading, &reader), verdict(&report, suspect, fresh.is_some())]
            .concat(),
        map: heat_map(&survey, suspect.map_or(View::Standing, |suspect| suspect.view), &reader),
        notices,
    })
}

/// A reader that counts its bytes.
struct Counted<'a, R>(R, &'a AtomicU64);

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&bytes| _ = self.1.fetch_add(bytes as u64, Relaxed))
    }
}

fn count(
    reader: &mut DeckReader,
    name: &str,
    seeks_order: bool,
    look: impl Fn() -> Result<()>,
) -> Result<(Survey, Vec<Notice>)> {
    let (mut sample, mut doubts) = (Vec::new(), Vec::new());
    while sample.len() * reader.fresh().len() < Survey::SAMPLE
        && let Some(deal) = reader.next_deck().at(name)?.map(<[u16]>::to_vec)
    {
        if sample.is_empty() && deal == reader.fresh() && deal.len() >= NEVER_FRESH {
            doubts.push(msg!("audit-fresh-order", line = reader.line()));
        }
        sample.push(deal);
    }
    super::headings(reader, sample.len() as u64, name)?;
    if !reader.is_usual() && reader.is_standard() {
        doubts.push(msg!("audit-odd-pack", size = reader.fresh().len()));
    } else if !reader.is_usual() && sample.len() >= NEVER_FIXED {
        let fixed = |end: fn(&[u16]) -> Option<&u16>| {
            let card = end(&sample[0])?;
            sample.iter().all(|deal| end(deal) == Some(card)).then(|| reader.name(*card))
        };
        doubts.extend(fixed(<[u16]>::first).map(|card| msg!("audit-always-first", card)));
        doubts.extend(fixed(<[u16]>::last).map(|card| msg!("audit-always-last", card)));
    }
    let fresh = (reader.fresh(), seeks_order && reader.is_standard());
    let mut survey = Survey::new(fresh, reader.hands(), sample, &look).at(name)?;
    while let Some(deal) = reader.next_deck().at(name)? {
        survey.add(deal)?;
        if survey.audit.decks().is_multiple_of(super::DECKS_PER_LOOK) {
            look()?;
        }
    }
    let mut notices = super::headings(reader, survey.audit.decks(), name)?;
    notices.extend(doubts.into_iter().map(|doubt| Notice::Warning(doubt.at(name))));
    Ok((survey, notices))
}

fn heat_map(survey: &Survey, view: View, reader: &DeckReader) -> HeatMap {
    let (size, ratios) = (reader.fresh().len(), survey.audit.ratios(view));
    let fair = (survey.audit.decks() - u64::from(view == View::Relative)) as f64 / size as f64;
    // Five standard deviations at least, so that noise stays pale.
    let widest = ratios.iter().map(|ratio| (ratio - 1.0).abs());
    let spread = widest.fold(0.0, f64::max).min(1.0).max(5.0 / fair.sqrt());
    let mut map = super::card_by_place(size, spread, |card, place| ratios[card * size + place]);
    if view == View::Standing {
        map.row_labels(|card| reader.name(survey.reading.fresh[card]));
    }
    map
}

/// How the decks were read, where that is not as whole ones from the usual order.
fn how_read(survey: &Survey, reading: &Reading, reader: &DeckReader) -> Vec<Message> {
    let (filler, hands) = (&survey.filler, reader.hands());
    let mut said = Vec::new();
    if !hands.is_empty() {
        let (hands, players) = (Arg::and(hands.iter().copied()), reading.dealing.0);
        said.push(msg!("audit-hands", hands, players));
    }
    said.extend(
        (filler.seen < reading.fresh.len()).then(|| msg!("audit-seen", seen = filler.seen)),
    );
    said.extend((!filler.sorted.is_empty()).then(|| msg!("audit-sorted")));
    if reading.fresh != reader.fresh() {
        let cards = Arg::words(reading.fresh.iter().take(NAMED).map(|&card| reader.name(card)));
        said.push(msg!("audit-other-order", cards));
    }
    said
}

fn verdict(report: &Report, suspect: Option<Suspect>, fresh_given: bool) -> Vec<Message> {
    let Some(Suspect { fault, view }) = suspect else {
        return vec![match report.verdict() {
            Verdict::TooFewDecks => msg!("audit-too-few", decks = report.enough_decks()),
            _ => msg!("audit-no-bias"),
        }];
    };
    let failed = report.findings().iter().filter(|finding| finding.failed && finding.view == view);
    let tests = Arg::commas(failed.map(|finding| finding.test));
    let mut verdict = vec![msg!("audit-biased", tests), msg!("audit-suspect", fault)];
    if view == View::Relative {
        verdict.push(msg!("audit-reshuffles"));
    } else if fault == Fault::Unknown && !fresh_given {
        verdict.push(msg!("audit-try-fresh"));
    }
    verdict
}

impl Audited {
    fn table(&self, style: Style) -> String {
        let narrow = style.columns.is_some_and(|columns| columns < TABLE_WIDTH);
        let row = |cells: [String; 3]| {
            let widths = [21, if narrow { 10 } else { 17 }, 0_usize];
            let pad = |(cell, width): (&String, usize)| {
                cell.clone() + &" ".repeat(width.saturating_sub(cell.width()))
            };
            cells.iter().zip(widths).map(pad).collect::<String>() + "\n"
        };
        let cell = |test, view| {
            let mut findings = self.tests.iter().map(|tested| tested.finding);
            let Some(Finding { p, failed, .. }) =
                findings.find(|it| (it.test, it.view) == (test, view))
            else {
                return "-".to_owned();
            };
            let p = if p < 1e-12 { "<1e-12".to_owned() } else { super::small_number(p) };
            if failed {
                msg!("audit-failed", p = format!("{p:7}"), narrow).text(style.lang)
            } else {
                p
            }
        };
        let headings = [
            msg!("audit-column-p", narrow),
            msg!("audit-column-standing", narrow),
            msg!("audit-column-relative", narrow),
        ];
        let tests =
            self.tests.iter().map(|tested| tested.finding).filter(|it| it.view == View::Standing);
        let rows = tests.map(|Finding { test, .. }| {
            row([
                test.message().text(style.lang),
                cell(test, View::Standing),
                cell(test, View::Relative),
            ])
        });
        row(headings.map(|heading| heading.text(style.lang))) + &rows.collect::<String>()
    }
}

impl Answer for Audited {
    fn picture(&self, lang: Lang) -> Option<Box<dyn Picture>> {
        let caption = msg!("audit-map", relative = self.reshuffles == Some(true));
        Some(super::captioned(self.map.clone(), &caption, lang))
    }

    fn text(&self, style: Style) -> String {
        let rate = self.false_alarms.to_string();
        let count = msg!("audit-count", decks = self.decks, size = self.size, rate);
        let words = api::paragraphs([&count].into_iter().chain(&self.verdict), style);
        let mut text = format!("\n{}\n{words}", self.table(style));
        if let Some(Mended(fault)) = self.mended {
            text += &style.paragraph(&msg!("audit-mended"));
            let code = super::mend::mended(fault, style.lang);
            text.extend(code.lines().map(|line| format!("  {line}\n")));
        }
        text
    }

    fn notices(&self) -> &[Notice] {
        &self.notices
    }
}
