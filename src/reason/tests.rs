//! The deciding code on stored trees, with no engine.
