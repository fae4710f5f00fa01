//! Wrapping moves into lines. A comment is never wrapped: a break in it is its author's, and
//! programs built on chessops show each one.

const WIDTH: usize = 79;

/// Movetext, wrapped as it is written.
#[derive(Default)]
pub(super) struct Page {
    pub text: String,
    column: usize,
}

impl Page {
    pub fn word(&mut self, word: &str) {
        let width = word.chars().count();
        if self.column > 0 {
            let fits = self.column + 1 + width <= WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text += word;
        self.column += width;
    }

    /// `text` must not hold a `}`.
    pub fn comment(&mut self, text: &str) {
        let braced = format!("{{ {text} }}");
        let mut lines = braced.split('\n');
        self.word(lines.next().unwrap_or_default());
        for line in lines {
            self.text.push('\n');
            self.text += line;
            self.column = line.chars().count();
        }
    }
}
