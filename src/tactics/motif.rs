//! The kinds of motif, and their names.

use crate::{
    board::{Board, Square, SquareSet},
    threats::Pin,
};

/// What a bad move overlooked. A piece's square is where it stands after the move that brings the
/// motif about, which for a judgement's first motif is the reply.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motif<B: Board> {
    /// The other side now mates.
    #[non_exhaustive]
    MateAllowed {
        /// The moves that it needs.
        moves: u32,
    },
    /// The mover had a mate, and no longer has.
    #[non_exhaustive]
    MateMissed {
        /// The moves that it needed.
        moves: u32,
    },
    /// The move leaves a chess king with no move, and so draws.
    Stalemate,
    /// The move captures, and the recaptures on that square cost more than it took.
    LosingExchange,
    /// The reply wins a piece, outright or for a cheaper one.
    #[non_exhaustive]
    Hanging {
        /// Where the piece stands after the move.
        square: Square<B>,
    },
    /// The best move wins a piece, outright or for a cheaper one.
    #[non_exhaustive]
    CaptureMissed {
        /// Where the piece stood before the move.
        square: Square<B>,
    },
    /// The replies win material by the motifs that follow this one.
    Combination,
    /// The best line wins material by the motifs that follow this one.
    TacticMissed,
    /// A piece attacks several, and takes one of them or is taken at a loss: 捉双 or, with check, 抽将.
    #[non_exhaustive]
    Fork {
        /// Where they stand.
        targets: SquareSet<B>,
    },
    /// A piece is pinned, and is lost for that.
    Pin(Pin<B>),
    /// A piece cannot take the one that has just moved, as it is pinned. It too is named `pin`.
    PinnedDefender(Pin<B>),
    /// A piece must step aside, and the one behind it is taken.
    #[non_exhaustive]
    Skewer {
        /// The piece that is attacked.
        front: Square<B>,
        /// The piece behind it.
        rear: Square<B>,
    },
    /// A move lets another piece check, or attack a piece that it then takes.
    #[non_exhaustive]
    DiscoveredAttack {
        /// That other piece.
        by: Square<B>,
        /// What it attacks.
        target: Square<B>,
    },
    /// Two pieces check at once.
    DoubleCheck,
    /// A piece is attacked, has no safe move, and is taken.
    #[non_exhaustive]
    TrappedPiece {
        /// Where it stands.
        square: Square<B>,
    },
    /// A piece is forced away from a square that it guarded.
    #[non_exhaustive]
    Deflection {
        /// The piece.
        guard: Square<B>,
        /// The square, on which the next blow falls.
        target: Square<B>,
    },
    /// A piece is made to capture on a square where it is then attacked.
    #[non_exhaustive]
    Attraction {
        /// The piece.
        square: Square<B>,
    },
    /// A piece is taken, and then the one that it defended.
    #[non_exhaustive]
    RemovedDefender {
        /// The second piece.
        target: Square<B>,
    },
    /// A pawn promotes.
    Promotion,
    /// A cannon faces the general with nothing between, and stays there: 空头炮.
    HollowCannon,
    /// A mate that has a name.
    Mate(MatePattern),
}

/// A mate that has a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MatePattern {
    /// Along the first rank, on which the king's own men shut it in.
    BackRank,
    /// By a knight, with the king's own men all round it; or 闷宫, by a cannon over an advisor.
    Smothered,
    /// 马后炮: by a cannon behind a horse.
    HorseCannon,
    /// 重炮: by a cannon behind the other.
    DoubleCannon,
    /// 卧槽马: with a horse that checks from in front of an elephant's home.
    ElbowHorse,
    /// 挂角马: with a horse that checks from a front corner of the palace.
    PalcornerHorse,
    /// 铁门栓: beside the general, whose guards a cannon pins on the middle file.
    IronBolt,
    /// 双车错: by two chariots, each holding one line.
    DoubleChariot,
    /// 白脸将: the general's last step would face the other.
    FacingGenerals,
    /// 大胆穿心: after a chariot gives itself for the middle advisor.
    ThroatCutting,
}

impl<B: Board> Motif<B> {
    /// Its name in JSON, such as `mate allowed`, `hanging`, `fork` or `back-rank mate`.
    pub fn name(&self) -> &'static str {
        match self {
            Motif::MateAllowed { .. } => "mate allowed",
            Motif::MateMissed { .. } => "mate missed",
            Motif::Stalemate => "stalemate",
            Motif::LosingExchange => "losing exchange",
            Motif::Hanging { .. } => "hanging",
            Motif::CaptureMissed { .. } => "capture missed",
            Motif::Combination => "combination",
            Motif::TacticMissed => "tactic missed",
            Motif::Fork { .. } => "fork",
            Motif::Pin(_) | Motif::PinnedDefender(_) => "pin",
            Motif::Skewer { .. } => "skewer",
            Motif::DiscoveredAttack { .. } => "discovered attack",
            Motif::DoubleCheck => "double check",
            Motif::TrappedPiece { .. } => "trapped piece",
            Motif::Deflection { .. } => "deflection",
            Motif::Attraction { .. } => "attraction",
            Motif::RemovedDefender { .. } => "removed defender",
            Motif::Promotion => "promotion",
            Motif::HollowCannon => "hollow cannon",
            Motif::Mate(MatePattern::BackRank) => "back-rank mate",
            Motif::Mate(MatePattern::Smothered) => "smothered mate",
            Motif::Mate(MatePattern::HorseCannon) => "horse-cannon mate",
            Motif::Mate(MatePattern::DoubleCannon) => "double-cannon mate",
            Motif::Mate(MatePattern::ElbowHorse) => "elbow-horse mate",
            Motif::Mate(MatePattern::PalcornerHorse) => "palcorner-horse mate",
            Motif::Mate(MatePattern::IronBolt) => "iron-bolt mate",
            Motif::Mate(MatePattern::DoubleChariot) => "double-chariot mate",
            Motif::Mate(MatePattern::FacingGenerals) => "facing-generals mate",
            Motif::Mate(MatePattern::ThroatCutting) => "throat-cutting mate",
        }
    }

    /// Whether it says that the mover let a chance go, so that those after it are the best line's.
    pub fn is_missed(&self) -> bool {
        matches!(self, Motif::MateMissed { .. } | Motif::CaptureMissed { .. } | Motif::TacticMissed)
    }
}
