//! Why a look-alike is not the motif.

/// The gate that a candidate failed. `kibitzer motifs NAME` says what each means for a motif.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    AttackerLost,
    CanEscape,
    CanKeepGuarding,
    ForkerLost,
    GivenBack,
    JustHanging,
    JustRecapture,
    JustTrade,
    NeverQueens,
    NotForcing,
    NotWorse,
    OneMoveSavesBoth,
    Outranked,
    PassingLosesToo,
    PayoffTooLate,
    PressureElsewhere,
    QueenWouldDo,
    SpareGuard,
    StillDefended,
    TakenForFree,
    WinsNothing,
    Guarded,
    InBetween,
    NoHelp,
    Unchecked,
    OnlyPawn,
    /// A reason of your own motif, in camelCase.
    Other(&'static str),
}

impl Reason {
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
    pub fn unless(self, passes: bool) -> Result<(), Reason> {
        if passes { Ok(()) } else { Err(self) }
    }
}
