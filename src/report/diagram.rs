//! Boards and evaluation graphs drawn in characters.

use serde::{Deserialize, Serialize};
use shakmaty::{Board, Color, File, Position, Rank, Square};

use crate::board::{Line, WinChance};

/// A position for a reader, in the terms of the page's script.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Diagram {
    /// The first field of a FEN.
    pub board: String,
    /// The squares that stand out, such as those of the last move: `e2e4`.
    pub last: String,
    /// As in a PGN: `Rg3` or `Gf8c5`.
    pub shapes: Vec<String>,
    /// Black is at the bottom.
    pub flipped: bool,
}

impl Diagram {
    /// The end of `line`, with `view` at the bottom.
    pub fn after(line: &Line, view: Color) -> Diagram {
        let last = line.last().map(|it| format!("{}{}", it.from(), it.to())).unwrap_or_default();
        let board = line.end().board().to_string();
        Diagram { board, last, shapes: Vec::new(), flipped: view.is_black() }
    }

    pub(super) fn position(&self) -> Board {
        self.board.parse().unwrap_or_else(|_| Board::empty())
    }

    /// In letters, or in figures on coloured squares.
    pub fn draw(&self, coloured: bool) -> String {
        let (mut ranks, mut files) = (Rank::ALL, File::ALL);
        if !self.flipped {
            ranks.reverse()
        } else {
            files.reverse()
        }
        let (board, mut text) = (self.position(), String::new());
        for rank in ranks {
            let cells: String = files
                .iter()
                .map(|&file| self.cell(&board, Square::from_coords(file, rank), coloured))
                .collect();
            text += &format!("{rank} {}\n", cells.trim_end());
        }
        text + "   " + &files.map(|file| file.to_string()).join("  ") + "\n"
    }

    fn cell(&self, board: &Board, square: Square, coloured: bool) -> String {
        let (piece, marked) = (board.piece_at(square), self.last.contains(&square.to_string()));
        if !coloured {
            let letter = piece.map_or('.', |piece| piece.char());
            return if marked { format!("({letter})") } else { format!(" {letter} ") };
        }
        let ground = if marked {
            173
        } else if square.is_light() {
            144
        } else {
            101
        };
        let ink = if piece.is_some_and(|piece| piece.color.is_white()) { 231 } else { 16 };
        let figure = piece
            .map_or(" ", |piece| ["♟\u{fe0e}", "♞", "♝", "♜", "♛", "♚"][piece.role as usize - 1]);
        format!("\x1b[48;5;{ground};38;5;{ink}m {figure} \x1b[0m")
    }
}

/// White's winning chances through a game, filled from below.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    /// After each move, with its number.
    pub points: Vec<(u32, WinChance)>,
}

impl Graph {
    const WIDTH: usize = 66;
    const LABELS: [&str; 4] = ["100%", " 75%", " 50%", " 25%"];

    pub fn draw(&self) -> String {
        const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let count = self.points.len();
        let width = count.min(Graph::WIDTH);
        let columns: Vec<_> =
            (1..=width).map(|column| self.points[column * count / width - 1]).collect();
        let mut text = String::new();
        for (row, label) in Graph::LABELS.iter().enumerate() {
            let floor = 8.0 * (Graph::LABELS.len() - 1 - row) as f64;
            let bar = |&(_, chance): &(u32, WinChance)| {
                BARS[(chance * 0.32 - floor).round().clamp(0.0, 8.0) as usize]
            };
            text += format!("{label} │{}", columns.iter().map(bar).collect::<String>()).trim_end();
            text.push('\n');
        }
        let numbers: String =
            columns.iter().step_by(10).map(|(number, _)| format!("{number:<10}")).collect();
        text + "      " + numbers.trim_end() + "\n"
    }
}
