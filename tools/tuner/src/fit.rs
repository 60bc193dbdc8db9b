//! Logistic regression of the sum on how the games went on, under a network that stays as it is.

use std::io::{self, Write};

use parlour::{
    board::Side,
    search::{
        Searchable,
        tuning::{self, Description, Shape, Term, Weights},
    },
};

use crate::samples::{UNIT, expected_points};

#[derive(clap::Args)]
pub struct Settings {
    /// How firmly weights are held to the starting ones
    #[arg(long, default_value_t = 0.004)]
    hold: f32,
    /// Passes over the positions
    #[arg(long, default_value_t = 16)]
    passes: usize,
}

const BATCH: usize = 4096;
/// Adam's first step, in centipawns. It falls to nothing over the passes.
const FIRST_STEP: f32 = 1.5;
/// How much more firmly details are held, and bends in a curve resisted.
const DETAIL_HOLD: f32 = 4.0;
const CURVE_HOLD: f32 = 12.0;

/// A position, with everything from White's or Red's point of view.
pub struct Sample {
    position: Description,
    /// The network's part of the lead, in centipawns.
    correction: f32,
    target: f32,
}

impl Sample {
    pub fn new<P: Searchable>(position: &P, target: f32, weights: &Weights<P>) -> Self {
        let sign = if position.turn() == Side::White { 1.0 } else { -1.0 };
        let correction = sign * weights.correction(position) as f32;
        Self { position: tuning::describe(position), correction, target }
    }
}

/// Adds a sample's gradient of the cross-entropy, and returns its squared error.
fn learn(sample: &Sample, weights: &[[f32; 2]], gradient: &mut [[f32; 2]]) -> f32 {
    let Description { features, phase, scales } = &sample.position;
    let mut sums = [0.0; 2];
    for &(feature, count) in features {
        let weight = weights[usize::from(feature)];
        sums = [0, 1].map(|half| sums[half] + weight[half] * f32::from(count));
    }
    let lead = sums[0] * phase + sums[1] * (1.0 - phase) + sample.correction;
    let scale = scales[usize::from(lead < 0.0)];
    let error = expected_points(lead * scale) - sample.target;
    let slopes = [*phase, 1.0 - phase].map(|share| share * error * scale / UNIT);
    for &(feature, count) in features {
        let sum = &mut gradient[usize::from(feature)];
        *sum = [0, 1].map(|half| sum[half] + slopes[half] * f32::from(count));
    }
    error * error
}

/// Adds the gradient of the penalties for leaving the starting weights, and for doing so jaggedly.
fn restrain(terms: &[Term], drift: impl Fn(usize) -> f32, hold: f32, gradient: &mut [f32]) {
    for term in terms {
        for slot in 2 * term.start..2 * (term.start + term.rows * term.columns) {
            let firmness = if term.shape == Shape::Detail { DETAIL_HOLD } else { 1.0 };
            gradient[slot] += hold * firmness * drift(slot);
            let column = (slot / 2 - term.start) % term.columns;
            if term.shape == Shape::Curve && column > 0 && column + 1 < term.columns {
                let bend =
                    hold * CURVE_HOLD * (drift(slot - 2) - 2.0 * drift(slot) + drift(slot + 2));
                gradient[slot - 2] += bend;
                gradient[slot] -= 2.0 * bend;
                gradient[slot + 2] += bend;
            }
        }
    }
}

pub fn fit(
    terms: &[Term],
    start: &[[i32; 2]],
    samples: &[Sample],
    settings: &Settings,
) -> Vec<[f32; 2]> {
    let start: Vec<_> = start.iter().map(|pair| pair.map(|weight| weight as f32)).collect();
    let mut weights = start.clone();
    let mut moments = vec![(0.0f32, 0.0f32); 2 * start.len()];
    let mut order: Vec<_> = samples.iter().collect();
    let (mut rng, mut steps) = (fastrand::Rng::with_seed(0), 0);
    for pass in 0..settings.passes {
        rng.shuffle(&mut order);
        let step = FIRST_STEP * (1.0 - pass as f32 / settings.passes as f32).powi(2);
        let mut error = 0.0;
        for batch in order.chunks(BATCH) {
            let mut gradient = vec![[0.0; 2]; weights.len()];
            error += batch.iter().map(|sample| learn(sample, &weights, &mut gradient)).sum::<f32>();
            let drift = |slot| weights.as_flattened()[slot] - start.as_flattened()[slot];
            let hold = settings.hold * batch.len() as f32 / samples.len() as f32;
            restrain(terms, drift, hold, gradient.as_flattened_mut());
            steps += 1;
            let slots = weights.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
            for ((weight, slope), (mean, square)) in slots.zip(&mut moments) {
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *weight -= step * *mean / ((*square / (1.0 - 0.99f32.powi(steps))).sqrt() + 1e-9);
            }
        }
        if pass == 0 || pass + 1 == settings.passes {
            eprintln!(
                "{} positions, mean squared error {:.5}",
                samples.len(),
                error / samples.len() as f32
            );
        }
    }
    weights
}

pub fn write(out: &mut impl Write, terms: &[Term], weights: &[[f32; 2]]) -> io::Result<()> {
    writeln!(out, "# Middlegame and endgame weights, fitted to self-play by tools/tuner.")?;
    for term in terms {
        writeln!(out, "{}", term.name)?;
        for row in weights[term.start..].chunks(term.columns).take(term.rows) {
            let pair = |[middle, end]: &[f32; 2]| {
                format!("{},{}", middle.round() as i32, end.round() as i32)
            };
            writeln!(out, "  {}", row.iter().map(pair).collect::<Vec<_>>().join(" "))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use parlour::{chess, xiangqi};

    use super::{Sample, Searchable, Side, Weights, expected_points, learn, tuning};

    fn starts_from_the_engines_judgement<P: Searchable>(sum: &str, network: &[u8]) {
        let weights = Weights::<P>::new(sum, network).unwrap();
        let pairs = tuning::read_weights::<P>(sum);
        let pairs: Vec<_> = pairs.iter().map(|pair| pair.map(|weight| weight as f32)).collect();
        let (engine, mut rng) = (weights.engine(), fastrand::Rng::with_seed(1));
        let (mut position, mut gradient) = (P::default(), pairs.clone());
        for _ in 0..200 {
            let Some(mv) = rng.choice(position.legal_moves()) else { break };
            position.play_unchecked(mv);
            let sign = if position.turn() == Side::White { 1.0 } else { -1.0 };
            let target = expected_points(sign * engine.evaluate(&position) as f32);
            let error = learn(&Sample::new(&position, target, &weights), &pairs, &mut gradient);
            assert!(error.sqrt() < 0.005, "{position}: {error}");
        }
    }

    #[test]
    fn the_fit_allows_for_the_network() {
        starts_from_the_engines_judgement::<chess::Position>(
            include_str!("../../../src/search/eval/weights/chess.txt"),
            include_bytes!("../../../src/search/eval/weights/chess.nnue"),
        );
        starts_from_the_engines_judgement::<xiangqi::Position>(
            include_str!("../../../src/search/eval/weights/xiangqi.txt"),
            include_bytes!("../../../src/search/eval/weights/xiangqi.nnue"),
        );
    }
}
