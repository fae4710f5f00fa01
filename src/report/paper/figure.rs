//! A diagram as SVG.

use shakmaty::Square;

use super::element;
use crate::report::diagram::Diagram;

impl Diagram {
    /// The top left corner of a square.
    fn corner(&self, square: Square) -> (i32, i32) {
        let seen = if self.flipped { square.flip_horizontal() } else { square.flip_vertical() };
        (100 * i32::from(seen.file()), 100 * i32::from(seen.rank()))
    }

    /// With no colour to tell them apart, the arrow of what goes wrong is dashed.
    fn shape(&self, shape: &str) -> Option<String> {
        let square = |at: usize| Some(self.corner(shape.get(at..at + 2)?.parse().ok()?));
        let (x, y) = square(1).map(|(x, y)| (x + 50, y + 50))?;
        let Some((to_x, to_y)) = square(3).filter(|it| Some(*it) != square(1)) else {
            return Some(format!(r#"<circle class="ring" cx="{x}" cy="{y}" r="47"/>"#));
        };
        let (across, down) = (f64::from(to_x + 50 - x), f64::from(to_y + 50 - y));
        let (tip, angle) =
            (libm::hypot(across, down) as i32 - 24, libm::atan2(down, across).to_degrees());
        let (neck, class) =
            (tip - 30, if shape.starts_with('R') { "pointer dashed" } else { "pointer" });
        Some(format!(
            r#"<g class="{class}" transform="translate({x} {y}) rotate({angle:.1})"><path d="M26 0H{neck}"/><path class="head" d="M{neck} -17L{tip} 0L{neck} 17z"/></g>"#
        ))
    }

    pub(super) fn svg(&self) -> String {
        let pieces = self.position().into_iter().map(|(square, piece)| {
            let ((x, y), role) = (self.corner(square), piece.role.char());
            let colour = piece.color.char();
            format!(r##"<use href="#{role}" class="{colour}" x="{x}" y="{y}" width="100" height="100"/>"##)
        });
        let (files, ranks) =
            if self.flipped { ("hgfedcba", "12345678") } else { ("abcdefgh", "87654321") };
        let along =
            |start: i32| Vec::from_iter((0..8).map(|it| (start + 100 * it).to_string())).join(" ");
        let edges = format!(
            r#"<text x="{}" y="838">{files}</text><text x="{}" y="{}">{ranks}</text>"#,
            along(41),
            ["-32"; 8].join(" "),
            along(62)
        );
        let shapes = self.shapes.iter().filter_map(|it| self.shape(it));
        let drawn = String::from_iter(pieces.chain(shapes));
        format!(
            r##"<svg class="diagram" viewBox="-36 -6 842 854" aria-hidden="true"><use href="#squares"/>{edges}{drawn}</svg>"##
        )
    }

    pub(super) fn figure(&self, caption: &str) -> String {
        format!("<figure>{}{}</figure>", self.svg(), element("figcaption", "", caption))
    }
}
