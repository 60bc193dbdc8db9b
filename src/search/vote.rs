//! The vote among threads. Each has looked at other lines, so together they choose better than one.

use super::{Report, Score, Searchable, score};

/// What the lowest score still weighs, in centipawns.
const LEAST_VOTE: i32 = 15;

/// The first thread's report, with the line that the threads favour by their depths and scores.
pub(super) fn elect<P: Searchable>(
    own: Report<P>,
    helpers: &[Report<P>],
    depth_asked: u32,
) -> Report<P> {
    // A vote takes one finished depth, or the depth asked for once the first thread has it.
    let least_depth = if own.depth == depth_asked { depth_asked } else { 1 };
    let voters = || [&own].into_iter().chain(helpers).filter(|report| report.depth >= least_depth);
    let estimate = |report: &Report<P>| match report.score {
        Score::Centipawns(score) if !score::is_decisive(score) => Some(score),
        _ => None,
    };
    // Only the first thread checks mates, and several lines must come from one search to compare.
    let scores = voters().map(estimate).collect::<Option<Vec<_>>>();
    let Some(scores) = scores.filter(|_| own.lines.len() == 1) else { return own };
    let lowest = scores.iter().copied().min().unwrap_or(0);
    let votes = |candidate: &Report<P>| -> i64 {
        let backers =
            voters().zip(&scores).filter(|(it, _)| it.best_move() == candidate.best_move());
        backers
            .map(|(it, score)| i64::from(score - lowest + LEAST_VOTE) * i64::from(it.depth))
            .sum()
    };
    let leader = voters().rev().max_by_key(|it| votes(it));
    let Some(winner) = leader.filter(|it| votes(it) > votes(&own)) else { return own };
    Report { lines: winner.lines.clone(), score: winner.score, depth: winner.depth, ..own }
}

#[cfg(test)]
mod tests {
    use super::{Report, Score, Score::Centipawns, elect};
    use crate::{board::Position as _, chess::Position, search::Line};

    fn report(name: &str, score: Score, depth: u32) -> Report<Position> {
        let lines =
            vec![Line { score, moves: vec![Position::default().parse_move(name).unwrap()] }];
        Report { lines, depth, selective_depth: depth, nodes: 0, hash_permille: 0, score }
    }

    #[test]
    fn more_threads_more_depth_or_a_higher_score_win() {
        let own = report("e4", Centipawns(20), 10);
        for helpers in [
            vec![report("d4", Centipawns(20), 9); 2],
            vec![report("d4", Centipawns(20), 11)],
            vec![report("d4", Centipawns(30), 10)],
        ] {
            let elected = elect(own.clone(), &helpers, 64);
            assert_eq!((&elected.lines, elected.score), (&helpers[0].lines, helpers[0].score));
        }
    }

    #[test]
    fn a_tie_a_known_result_or_several_lines_keep_the_first_report() {
        let helpers = [report("d4", Centipawns(20), 10)];
        let mut several = report("e4", Centipawns(0), 9);
        several.lines.extend(report("c4", Centipawns(-5), 9).lines);
        for own in [
            report("e4", Centipawns(20), 10),
            report("e4", Score::Mate(-3), 9),
            report("e4", Centipawns(-20_000), 9),
            several,
        ] {
            assert_eq!(elect(own.clone(), &helpers, 64), own);
        }
    }

    #[test]
    fn helpers_short_of_the_depth_asked_for_have_no_say() {
        let own = report("e4", Centipawns(20), 10);
        let helpers = vec![report("d4", Centipawns(20), 9); 2];
        assert_eq!(elect(own.clone(), &helpers, 10), own);
        assert_eq!(elect(own, &helpers, 11).lines, helpers[0].lines);
    }
}
