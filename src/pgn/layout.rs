//! Wrapping lines, and telling afterwards which line breaks in a comment were only wrapping.
//!
//! A break is the user's own unless the next word would not have fitted on the line. Where one of
//! theirs would look like ours, it is written with a space before it.

const WIDTH: usize = 79;

/// The next word of a comment; a whole `[%command ...]` counts as one.
fn atom(text: &str) -> &str {
    let command = text
        .strip_prefix("[%")
        .and_then(|rest| rest.find([']', '[', '\n']))
        .filter(|&end| text[end + 2..].starts_with(']'));
    let from = command.map_or(0, |end| end + 2);
    &text[..text[from..].find([' ', '\t', '\n']).map_or(text.len(), |at| at + from)]
}

fn width(text: &str) -> usize {
    text.chars().count()
}

/// A line that one long word has carried past the margin says nothing of what would have fitted.
/// So when it is wrapped, the next line starts with a space.
fn is_overlong(column: usize) -> bool {
    column > WIDTH + 1
}

fn looks_wrapped(column: usize, next: &str) -> bool {
    if is_overlong(column) {
        return next.strip_prefix(' ').is_some_and(|rest| !atom(rest).is_empty());
    }
    !atom(next).is_empty() && column + 1 + width(atom(next)) > WIDTH
}

/// A comment's text without the breaks that wrapping put in. It starts at `column` of its line.
pub(super) fn unwrapped(comment: &str, mut column: usize) -> String {
    let mut text = String::with_capacity(comment.len());
    let mut lines = comment.split('\n').peekable();
    while let Some(line) = lines.next() {
        let bare = line.trim_end_matches([' ', '\t']);
        text += bare;
        if let Some(next) = lines.peek() {
            let is_wrap =
                !bare.is_empty() && bare == line && looks_wrapped(column + width(line), next);
            text += if !is_wrap {
                "\n"
            } else if next.starts_with(' ') {
                ""
            } else {
                " "
            };
        }
        column = 0;
    }
    text.trim().to_owned()
}

/// Movetext, wrapped as it is written.
pub(super) struct Page {
    pub text: String,
    column: usize,
    /// Comments are not wrapped. Programs built on chessops show each line break to the reader.
    keeps_comments_whole: bool,
}

impl Page {
    pub fn new(keeps_comments_whole: bool) -> Page {
        Page { text: String::new(), column: 0, keeps_comments_whole }
    }

    pub fn word(&mut self, word: &str) {
        self.put(" ", word);
    }

    fn put(&mut self, gap: &str, word: &str) {
        // Readers take a line that starts like this for an escape or a tag, even in a comment.
        let may_start_line =
            !word.starts_with('%') && (!word.starts_with('[') || word.starts_with("[%"));
        if self.column > 0 && self.column + gap.len() + width(word) > WIDTH && may_start_line {
            self.column = usize::from(is_overlong(self.column) && !self.keeps_comments_whole);
            self.text += &"\n "[..=self.column];
        } else if !self.text.is_empty() {
            self.text += gap;
            self.column += gap.len();
        }
        self.text += word;
        self.column += width(word);
    }

    /// `text` must not hold a `}`.
    pub fn comment(&mut self, text: &str) {
        if self.keeps_comments_whole {
            return self.whole_comment(text);
        }
        self.word("{");
        for (index, mut line) in text.split('\n').enumerate() {
            if index > 0 {
                self.break_before(line);
            }
            let mut first_gap = (index == 0).then_some(" ");
            while let Some(start) = line.find(|c| c != ' ' && c != '\t') {
                let word = atom(&line[start..]);
                self.put(first_gap.take().unwrap_or(&line[..start]), word);
                line = &line[start + word.len()..];
            }
        }
        self.word("}");
    }

    fn whole_comment(&mut self, text: &str) {
        let braced = format!("{{ {text} }}");
        let mut lines = braced.split('\n').map(|line| line.trim_end_matches([' ', '\t']));
        self.word(lines.next().unwrap_or_default());
        for line in lines {
            self.break_before(line);
            self.text += line;
            self.column = width(line);
        }
    }

    /// A line break of the user's own.
    fn break_before(&mut self, line: &str) {
        self.text += if self.column > 0 && looks_wrapped(self.column, line) { " \n" } else { "\n" };
        self.column = 0;
    }
}
