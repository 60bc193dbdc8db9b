//! The questions about a position, and the three problems.

use std::num::NonZero;

use parlour::api::{self, Answer as _, position::File};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    answer::Answer,
    errors,
    options::{Options, missing},
};

#[pyfunction]
pub fn threats(given: &Bound<PyDict>) -> PyResult<Answer> {
    let options = Options::new(given)?;
    let position = options.position(options.take("position")?)?;
    let request = api::threats::Request { position, all: options.flag("all")? };
    let style = options.style()?;
    options.run("PositionError", move |host| {
        Ok(Answer::new(api::threats::ask(request)?, style, host.lang))
    })
}

#[pyfunction]
pub fn best(given: &Bound<PyDict>) -> PyResult<Answer> {
    let options = Options::new(given)?;
    let request = api::best::Request {
        depth: options.get("depth")?,
        nodes: options.get("nodes")?,
        time: options.time()?,
        lines: options.get("lines")?.unwrap_or(1),
        threads: options.get("threads")?.unwrap_or(1),
        hash: options.get("hash")?,
    };
    let (game, style) = (options.game()?, options.style()?);
    options.run("InputError", move |host| {
        Ok(Answer::new(api::best::ask(&game, &request, host)?, style, host.lang))
    })
}

#[pyfunction]
pub fn mate(given: &Bound<PyDict>) -> PyResult<Answer> {
    let options = Options::new(given)?;
    let request = api::mate::Request {
        within: options.get("within")?,
        all: options.flag("all")?,
        checks: options.flag("checks")?,
        time: options.time()?,
    };
    let (game, style) = (options.game()?, options.style()?);
    options.run("InputError", move |host| {
        Ok(Answer::new(api::mate::ask(&game, request, host)?, style, host.lang))
    })
}

#[pyfunction]
pub fn endgame(given: &Bound<PyDict>) -> PyResult<Answer> {
    let options = Options::new(given)?;
    let (game, style) = (options.game()?, options.style()?);
    options.run("InputError", move |host| {
        Ok(Answer::new(api::endgame::ask(&game, host)?, style, host.lang))
    })
}

#[pyfunction]
pub fn solve(given: &Bound<PyDict>) -> PyResult<String> {
    let options = Options::new(given)?;
    let problem = options.named("problem")?.ok_or_else(|| missing("problem"))?;
    let case = options.within("case", 1..=u64::MAX)?.and_then(NonZero::new);
    let (explain, style) = (options.flag("explain")?, options.style()?);
    let File { name, reader: input } = options.source()?;
    let (text, warnings) = options.run("InputError", move |host| {
        let request = api::solve::Request { problem, name, input, case, explain, draw: false };
        let mut cases = api::solve::ask(request, host)?;
        let (mut text, mut warnings) = (String::new(), Vec::new());
        for case in &mut cases {
            let case = case?;
            text += &case.text(style);
            warnings.extend(errors::told(case.notices(), host.lang));
        }
        Ok((text + cases.ending(), warnings))
    })?;
    errors::warn(given.py(), &warnings)?;
    Ok(text)
}
