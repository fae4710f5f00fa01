//! Exercises for paper: six diagrams a page, and the answers on a page of their own.

use super::{FOOT, element, head};
use crate::report::puzzles::Exercise;
use crate::wording::Wording;

const EXERCISES_A_PAGE: usize = 6;

pub(crate) fn sheet(
    exercises: &[Exercise],
    player: Option<&str>,
    theme: Option<String>,
    wording: &Wording,
) -> String {
    let say = |key| wording.say(&["report", "paper", key], &[("name", player.unwrap_or_default())]);
    let title = say(if player.is_some() { "exercisesOf" } else { "exercises" });
    let title = theme.iter().fold(title, |title, theme| format!("{title}: {theme}"));
    let numbered = Vec::from_iter((1..).zip(exercises));
    let task =
        |(number, it): &(usize, &Exercise)| it.diagram.figure(&format!("{number}. {}", it.prompt));
    let page = |tasks: &[(usize, &Exercise)]| {
        let tasks = String::from_iter(tasks.iter().map(task));
        format!("<section class=\"sheet\">{}{tasks}</section>\n", element("h2", "", &title))
    };
    let answer = |(number, it): &(usize, &Exercise)| {
        let solution = element("b", "", &format!("{number}. \u{a0}{}", it.solution));
        let rest = [element("span", "", &it.answer), element("small", "", &it.source)];
        format!("<p>{solution}<br>{}</p>\n", rest.join(" "))
    };
    format!(
        "{}{}<section class=\"answers\">{}{}</section>{FOOT}",
        head(&title, wording),
        String::from_iter(numbered.chunks(EXERCISES_A_PAGE).map(page)),
        element("h2", "", &say("answers")),
        String::from_iter(numbered.iter().map(answer)),
    )
}
