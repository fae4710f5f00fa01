//! The keys of the built-in motifs that comments treat in a way of their own.

pub const BACK_RANK_MATE: &str = "backRankMate";
pub const DESPERADO: &str = "desperado";
pub const DISCOVERED_ATTACK: &str = "discoveredAttack";
pub const FORK: &str = "fork";
pub const INTERFERENCE: &str = "interference";
pub const MATE_THREAT: &str = "mateThreat";
pub const PIN: &str = "pin";
pub const SKEWER: &str = "skewer";
pub const TRAPPED_PIECE: &str = "trappedPiece";

/// The mate patterns that players know by name.
pub const WELL_KNOWN_MATES: [&str; 2] = [BACK_RANK_MATE, "smotheredMate"];
/// Players use these names for sacrifices, which cannot be understood without them.
pub const RARE: [&str; 5] = ["attraction", "clearance", DESPERADO, INTERFERENCE, "xRayAttack"];
/// Players have no name for these, and say what happens.
pub const NAMELESS: [&str; 5] =
    ["activeKing", "doubleAttack", "kingHunt", MATE_THREAT, "tiedDefender"];
/// The words for what these do have the name in them: "pins", "traps", "queens".
pub const SELF_NAMING: [&str; 8] = [
    "advancedPawn",
    "capturingDefender",
    "hangingPiece",
    "overloading",
    PIN,
    "promotion",
    TRAPPED_PIECE,
    "underPromotion",
];
/// These take a guard from its post.
pub const LURES: [&str; 3] = ["deflection", "distraction", "overloading"];
