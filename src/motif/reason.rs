//! Why a look-alike is not the motif.

/// The gate that a candidate failed, or why a finding is left out of a comment.
/// `kibitzer motifs NAME` says what each means for a motif.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The reply takes the man that pins or skewers.
    AttackerLost,
    /// The piece has a safe square, or the checks do not force a draw.
    CanEscape,
    /// The threatened defender has a safe square from which it still guards.
    CanKeepGuarding,
    /// The forking man is simply taken.
    ForkerLost,
    /// The line does not keep the gain, or ends with us mated.
    GivenBack,
    /// The man that is won could have been taken as well without the motif.
    JustHanging,
    /// The capture does little more than take back.
    JustRecapture,
    /// The exchange comes out even, so nothing is given up.
    JustTrade,
    /// The pawn does not queen, costs them nothing, and is not free to queen at the end.
    NeverQueens,
    /// Our move leaves them a free choice.
    NotForcing,
    /// We are not behind, so a draw saves nothing.
    NotWorse,
    /// The reply saves every target at once.
    OneMoveSavesBoth,
    /// Another motif says it better, as a deflection does of a distraction.
    Outranked,
    /// They would lose even if they could pass, so it is no zugzwang.
    PassingLosesToo,
    /// They have time to guard the square again.
    PayoffTooLate,
    /// Our move does not attack the defender, so it leaves of its own will.
    PressureElsewhere,
    /// A promotion to a queen is as good.
    QueenWouldDo,
    /// The follow-up works as well with the defender still at its post.
    SpareGuard,
    /// The square is guarded well enough without the defender.
    StillDefended,
    /// They take the pawn, and it costs them nothing.
    TakenForFree,
    /// The shape is there, and the line gains nothing by it.
    WinsNothing,
    /// The piece has a guard, and why that cannot take back is the point.
    Guarded,
    /// The capture works as an in-between move, before a recapture.
    InBetween,
    /// The pawn was ready to promote, and the move does nothing for it.
    NoHelp,
    /// No search has borne it out.
    Unchecked,
    /// It only opens a line on a pawn, on the way to something else.
    OnlyPawn,
    /// A reason of your own motif, in camelCase.
    Other(&'static str),
}

impl Reason {
    /// In camelCase, as in case files, phrases and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Reason::AttackerLost => "attackerLost",
            Reason::CanEscape => "canEscape",
            Reason::CanKeepGuarding => "canKeepGuarding",
            Reason::ForkerLost => "forkerLost",
            Reason::GivenBack => "givenBack",
            Reason::JustHanging => "justHanging",
            Reason::JustRecapture => "justRecapture",
            Reason::JustTrade => "justTrade",
            Reason::NeverQueens => "neverQueens",
            Reason::NotForcing => "notForcing",
            Reason::NotWorse => "notWorse",
            Reason::OneMoveSavesBoth => "oneMoveSavesBoth",
            Reason::Outranked => "outranked",
            Reason::PassingLosesToo => "passingLosesToo",
            Reason::PayoffTooLate => "payoffTooLate",
            Reason::PressureElsewhere => "pressureElsewhere",
            Reason::QueenWouldDo => "queenWouldDo",
            Reason::SpareGuard => "spareGuard",
            Reason::StillDefended => "stillDefended",
            Reason::TakenForFree => "takenForFree",
            Reason::WinsNothing => "winsNothing",
            Reason::Guarded => "guarded",
            Reason::InBetween => "inBetween",
            Reason::NoHelp => "noHelp",
            Reason::Unchecked => "unchecked",
            Reason::OnlyPawn => "onlyPawn",
            Reason::Other(name) => name,
        }
    }

    /// A gate: fails with this reason unless `passes`.
    ///
    /// # Errors
    /// This reason, for `?` to reject the candidate with.
    pub fn unless(self, passes: bool) -> Result<(), Reason> {
        if passes { Ok(()) } else { Err(self) }
    }
}
