//! Why something was not said.

use super::Part;
use crate::motif::Reason;

/// A finding that was set aside, or a claim that was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsaid {
    /// Whether it is about what the move played, missed or allowed.
    pub part: Part,
    /// `None` where it is about the move or its result, and no one motif.
    pub motif: Option<&'static str>,
    /// The rule that kept it out of the comment.
    pub why: Why,
}

macro_rules! whys {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// The rule that keeps a finding or a claim out of a comment.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Why {
            $($(#[$doc])* $variant,)*
            /// The motif's own rule says that it is beside the point.
            Motif(Reason),
        }

        impl Why {
            /// Every reason that is not a motif's own.
            pub const ALL: &[Why] = &[$(Why::$variant),*];

            /// In camelCase, as in JSON and under `unsaid` in the phrases.
            pub fn name(self) -> &'static str {
                match self {
                    $(Why::$variant => $name,)*
                    Why::Motif(reason) => reason.name(),
                }
            }
        }
    };
}

whys! {
    /// The best defence loses no material for good.
    NoGain = "noGain",
    /// The win leaves them too many free moves to be called forced.
    NotForced = "notForced",
    /// Another search, or another sound defence, does not show the win.
    Unconfirmed = "unconfirmed",
    /// The other move wins, or loses, as much.
    NoDifference = "noDifference",
    /// The gain is too small to explain the change of score.
    TooSmall = "tooSmall",
    /// The score does not bear the gain out.
    NotBorneOut = "notBorneOut",
    /// The reply of the finding's branch does not lose anything.
    ReplyHolds = "replyHolds",
    /// The finding is true of the line, and explains nothing.
    Incidental = "incidental",
    /// A closer description of the same move is given.
    Superseded = "superseded",
    /// The first capture wins as much by itself.
    JustTakes = "justTakes",
    /// It comes after a move that leaves them a free choice.
    AfterFreeMove = "afterFreeMove",
    /// It comes after the loser has given material away.
    Despair = "despair",
    /// It accounts for less than half of the gain.
    SmallPart = "smallPart",
    /// Another idea comes first, and a comment names at most two.
    Outranked = "outranked",
    /// The move's other tactic is the larger.
    Lesser = "lesser",
    /// Another move is as good.
    Ordinary = "ordinary",
    /// The move is known theory.
    Book = "book",
    /// That a capture wins what it captures needs no comment.
    Obvious = "obvious",
    /// It only gets back what the last moves cost.
    OnlyRegains = "onlyRegains",
    /// The game has long been decided.
    Decided = "decided",
    /// An earlier comment has said it.
    ToldBefore = "toldBefore",
    /// Prose was asked for the other player only.
    OtherPlayer = "otherPlayer",
}

impl Why {
    /// A gate: fails with this reason unless `passes`.
    pub(super) fn unless(self, passes: bool) -> Result<(), Why> {
        if passes { Ok(()) } else { Err(self) }
    }
}
