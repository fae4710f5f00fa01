//! A whole game as a chess book sets it.

use shakmaty::{Chess, Color, Position};

use super::{element, escaped};
use crate::board::{Line, notation};
use crate::config::WhyNot;
use crate::pgn::{Node, Variation, advance, commands, glyph};
use crate::report::diagram::Diagram;
use crate::report::point::Point;
use crate::report::summary;
use crate::review::{GameReview, Judgment, MoveReview};
use crate::wording::{Wording, capitalised};

struct Setter<'a> {
    wording: &'a Wording,
    why_not: WhyNot,
    view: Color,
}

/// What the owner wrote is in italics.
fn owners(paragraphs: &[String]) -> String {
    Vec::from_iter(paragraphs.iter().map(|it| element("i", "", it))).join("<br>")
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join(" ")
}

impl Setter<'_> {
    /// With our mark, and the owner's symbols where they say something else.
    fn spelled(
        &self,
        before: &Chess,
        node: &Node,
        reviewed: Option<&MoveReview>,
        is_numbered: bool,
    ) -> String {
        let number =
            (is_numbered || before.turn().is_white()).then(|| notation::move_number(before));
        let (mark, nag) = reviewed.and_then(MoveReview::mark).unzip();
        let symbols =
            node.nags.iter().filter(|it| Some(**it) != nag).filter_map(|it| glyph::symbol(*it));
        let symbols = joined(symbols.map(str::to_owned));
        let symbols = if mark.is_some() && !symbols.is_empty() {
            format!("\u{a0}({symbols})")
        } else {
            symbols
        };
        let text =
            number.unwrap_or_default() + &self.wording.san(node.san) + mark.unwrap_or_default();
        format!("<span>{}{}</span>", escaped(&text), element("i", "", &symbols))
    }

    /// The owner's comment, ours or the better line, and the owner's variations.
    fn remarks(&self, before: &Chess, node: &Node, reviewed: Option<&MoveReview>) -> String {
        let comment = reviewed.and_then(|it| self.wording.comment(it, self.why_not));
        // A comment on a mistake names the better move itself.
        let better = reviewed.filter(|it| it.judgment.is_some() && comment.is_none()).map(|it| {
            let line = Line::new(before.clone(), it.better.iter().copied().take(3));
            self.wording
                .say(&["report", "better"], &[("moves", &self.wording.script(&line).all_moves())])
                + "."
        });
        let variations = node.variations.iter().enumerate().map(|(at, line)| {
            let checked = reviewed.and_then(|it| it.side_lines.get(at));
            format!(
                "[{}]",
                self.variation(before.clone(), line, checked.map_or(&[], Vec::as_slice))
            )
        });
        let ours = comment.or(better).map(|it| escaped(&it));
        let note = owners(&commands::paragraphs(node.all_comments()));
        joined([note].into_iter().chain(ours).chain(variations))
    }

    fn variation(&self, mut position: Chess, line: &Variation, checked: &[MoveReview]) -> String {
        let (mut parts, mut is_numbered) = (vec![owners(&commands::paragraphs(&line.intro))], true);
        for (at, node) in line.nodes.iter().enumerate() {
            let remarks = self.remarks(&position, node, checked.get(at));
            parts.push(self.spelled(&position, node, checked.get(at), is_numbered));
            is_numbered = !remarks.is_empty();
            parts.push(remarks);
            position = advance(&position, node.played).unwrap_or(position);
        }
        joined(parts)
    }

    /// A paragraph for each run of moves, with what is said of the last of them.
    fn main_line(&self, review: &GameReview) -> String {
        let (moments, mut text, mut run) = (review.key_moments(), String::new(), Vec::new());
        for (index, (reviewed, node)) in
            review.moves.iter().zip(&review.game.main.nodes).enumerate()
        {
            run.push(self.spelled(reviewed.position(), node, Some(reviewed), run.is_empty()));
            let remarks = self.remarks(reviewed.position(), node, Some(reviewed));
            let asks_for_one = node.nags.iter().any(|it| glyph::DIAGRAMS.contains(it));
            if moments.contains(&index) || asks_for_one {
                let Point { diagram, caption, .. } = Point::of(reviewed, self.view, self.wording);
                let moves = joined(run.drain(..));
                text += &format!(
                    "<p class=\"lead\"><b>{moves}</b></p>{}<p>{remarks}</p>\n",
                    diagram.figure(&caption)
                );
            } else if !remarks.is_empty() {
                // A comment that starts with its own move runs on from it.
                let own = reviewed.played.map(|it| self.wording.numbered(reviewed.position(), it));
                let rest = own.and_then(|it| remarks.strip_prefix(&escaped(&it)));
                let rest = rest.filter(|it| it.starts_with([' ', ',']));
                let remarks = rest.map_or_else(|| format!(" {remarks}"), str::to_owned);
                text += &format!("<p><b>{}</b>{remarks}</p>\n", joined(run.drain(..)));
            }
        }
        run.extend(review.game.result.known().map(|it| element("span", "", &result(it.as_str()))));
        text += &format!("<p><b>{}</b></p>", joined(run));
        if let Some(last) = review.moves.last().filter(|_| moments.is_empty()) {
            let end = Diagram::after(&Line::new(last.position().clone(), last.played), self.view);
            text += &end.figure(&self.wording.say(&["report", "paper", "end"], &[]));
        }
        text
    }

    /// Each side's accuracy and errors, and what a second mark means.
    fn figures(&self, review: &GameReview) -> String {
        let of = |side: Color| {
            let [mistakes, blunders] =
                [Judgment::Mistake, Judgment::Blunder].map(|it| review.count(side, it).to_string());
            let values = [
                ("side", &capitalised(self.wording.side(side))[..]),
                ("accuracy", &format!("{:.0}%", review.accuracy(side, None)?)),
                ("mistakes", &mistakes),
                ("blunders", &blunders),
            ];
            Some(self.wording.say(&["report", "paper", "figures"], &values))
        };
        let differs = |(reviewed, node): (&MoveReview, &Node)| {
            let is_other =
                |ours| node.nags.iter().any(|&it| it != ours && glyph::symbol(it).is_some());
            reviewed.mark().is_some_and(|it| is_other(it.1))
        };
        let has_brackets = review.moves.iter().zip(&review.game.main.nodes).any(differs);
        let legend = has_brackets.then(|| self.wording.say(&["report", "paper", "brackets"], &[]));
        let figures = [Color::White, Color::Black].into_iter().filter_map(of);
        element("p", "places", &joined(figures.chain(legend)))
    }
}

fn result(text: &str) -> String {
    text.replace("1/2", "½").replace('-', "–")
}

/// With `player`, the diagrams are seen from that side.
pub(crate) fn chapter(
    review: &GameReview,
    player: Option<Color>,
    wording: &Wording,
    why_not: WhyNot,
) -> String {
    let (game, wording) = (&review.game, &wording.with_figurines());
    let setter = Setter { wording, why_not, view: player.unwrap_or(Color::White) };
    let [white, black] = [Color::White, Color::Black].map(|side| summary::player(&game.tags, side));
    let outcome = game.result.known().map(|it| format!(", {}", result(it.as_str())));
    let (occasion, opening) = summary::details(review, wording);
    let round = summary::round(&game.tags)
        .map(|it| wording.say(&["report", "page", "round"], &[("round", &it)]));
    let details =
        [Some(occasion), round, opening].into_iter().flatten().filter(|it| !it.is_empty());
    let start = (game.start != Chess::default())
        .then(|| Diagram::after(&Line::new(game.start.clone(), []), setter.view).figure(""));
    // The figures are the main line's, which in a study is one line among many.
    let is_study = outcome.is_none() && review.side_lines_checked().is_some();
    let parts = [
        format!(
            "<header>{}{}{}</header><div class=\"columns\">",
            element("h2", "", &format!("{white} – {black}{}", outcome.unwrap_or_default())),
            element("p", "details", &Vec::from_iter(details).join(" · ")),
            element("p", "", &wording.story_for(review, player).unwrap_or_default()),
        ),
        start.unwrap_or_default(),
        format!("<p>{}</p>", owners(&commands::paragraphs(&game.main.intro))),
        setter.main_line(review),
        if is_study { String::new() } else { setter.figures(review) },
    ];
    parts.concat().replace("<p></p>", "").replace("<p><b></b></p>", "") + "</div>"
}
