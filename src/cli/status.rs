//! How a command ends.

/// How a command that ran to its end went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done,
    /// A game was passed through, a case failed, or the output went beside its target.
    Partly,
}

impl Status {
    pub fn unless(something_failed: bool) -> Status {
        if something_failed { Status::Partly } else { Status::Done }
    }

    pub fn or_partly(self, something_failed: bool) -> Status {
        Status::unless(something_failed || self == Status::Partly)
    }
}
