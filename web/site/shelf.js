// What the site adds around the pages of the library: what is wrong with a game, downloads, and the comparisons.

import { card, html, index, row } from "../page/dom.js";
import { action, field, filePicker, options, problem, save } from "./controls.js";
import { result } from "./database.js";
import { nameLine } from "./identity.js";
import { reviewAgain } from "./intake.js";
import { changeSettings, forShelf, removeGame, stored, view } from "./library.js";
import { networks } from "./networks.js";
import { Trouble, causeOf, client, config, navigate, tell, worded } from "./services.js";

/** The text of such a game would swallow the games after it. */
const UNSAFE = ["brackets", "noPgn", "tooLarge"];
const EXERCISES_A_SHEET = 12;

/** Those that could not be reviewed are among them, unchanged. */
async function annotatedGames() {
  const unread = (await stored.all("unread")).filter((it) => !UNSAFE.includes(it.fault.kind)).map(({ number, pgn }) => ({ number, annotated: `${pgn}\n\n` }));
  return [...(await stored.all("pages")), ...unread].sort((a, b) => a.number - b.number).map((it) => it.annotated);
}

/**
 * @param {string} name
 * @param {string} text
 */
function savePuzzles(name, text) {
  if (!text) throw new Trouble({ kind: "noPuzzles" });
  save(name, [text]);
}

/** @param {{theme?: string, max?: number, sheet?: boolean}} homework */
async function homeworkOf(homework) {
  const [{ games, settings }, pages] = [await view(), new Map((await stored.all("pages")).map((it) => [it.number, it.sets]))];
  const shelf = { names: settings.names, games: games.map((it) => ({ ...forShelf(it), sets: pages.get(it.number) })) };
  return client.call({ homework: { shelf, homework } }, { config });
}

function downloads() {
  const parts = (index.player?.plan ?? []).map((_, at) => [String(at + 1), index.player?.sections[0][at].title ?? ""]);
  const theme = html("select", { id: "homework" }, ...options([...(parts.length ? [["plan", tell("wholePlan")]] : []), ...parts, ["", tell("anyTheme")]]));
  const chosen = () => theme.value || undefined;
  return card(
    tell("downloads"),
    row(action("getPgn", async () => save("games.annotated.pgn", await annotatedGames()))),
    html("div", { class: "fields" }, field("homework", theme, "long")),
    row(
      action("getSheet", async () => savePuzzles("exercises.html", await homeworkOf({ theme: chosen(), max: EXERCISES_A_SHEET, sheet: true }))),
      action("getPuzzles", async () => savePuzzles("games.puzzles.pgn", await homeworkOf({ theme: chosen() }))),
    ),
  );
}

/** @param {Settings} settings */
function comparisons({ split, repertoire }) {
  const day = html("input", { id: "split", type: "date", value: split ?? index.player?.progress?.split ?? "", max: "9999-12-31" });
  const said = html("div");
  const load = async (/** @type {File[]} */ files) => {
    const pgn = (await Promise.all(files.map((it) => it.text()))).join("\n\n");
    try {
      await client.call({ sides: { names: [], games: [] } }, { config, repertoire: pgn }).catch(() => Promise.reject(new Trouble({ kind: "badRepertoire" })));
      await changeSettings(() => ({ repertoire: { name: files.map((it) => it.name).join(", "), pgn } }));
    } catch (error) {
      said.replaceChildren(problem(causeOf(error)));
    }
  };
  return card(
    tell("comparisons"),
    html("div", { class: "fields" }, field("split", day, "half"), action("compare", () => changeSettings(() => ({ split: day.value || undefined })))),
    html("p", { class: "faint" }, repertoire ? tell("repertoireIs", { name: repertoire.name }) : tell("repertoireHint")),
    row(...filePicker("repertoire", load), repertoire && action("dropRepertoire", () => changeSettings(() => ({ repertoire: undefined })))),
    said,
  );
}

/** @param {Game & {kept: Kept}} game */
async function gameTools({ kept, white, black }) {
  const [{ number }, title] = [kept, `${white} – ${black}`];
  const drop = async () => {
    if (!confirm(tell("sureGame", { title }))) return;
    await removeGame(number);
    navigate("?");
  };
  const puzzles = async () => savePuzzles(`${title}.puzzles.pgn`, (await stored.get("pages", number))?.puzzles ?? "");
  return row(
    action("getPgn", () => save(`${title}.annotated.pgn`, [kept.annotated])),
    action("getPuzzles", puzzles),
    kept.config.effort !== "deep" && action("deepen", () => reviewAgain(number, { effort: kept.config.effort === "fast" ? "normal" : "deep" })),
    !kept.hasNetworks && (await networks()).length > 0 && action("withNetworks", () => reviewAgain(number, {})),
    action("remove", drop),
  );
}

/** @param {Unread} game */
function unreadGame({ number, players, fault, pgn }) {
  const text = tell("notReviewed", { players: players.join(" – "), cause: worded(fault) });
  const buttons = [action("getText", () => save("game.pgn", [pgn]), { id: `text-${number}` }), action("remove", () => removeGame(number), { id: `remove-${number}` })];
  return row(html("span", {}, text), ...buttons);
}

/** @param {Shelved} game */
function cutGame({ number, players, cut }) {
  const title = players.join(" – ");
  const drop = () => confirm(tell("sureGame", { title })) && removeGame(number);
  return cut && row(html("span", {}, tell("cutShort", { number, players: title, cause: worded(cut) })), action("remove", drop, { id: `remove-${number}` }));
}

/** @param {number[]} numbers Of games that were reviewed in another language. */
function translation(numbers) {
  const again = () => Promise.all(numbers.map((it) => reviewAgain(it, {})));
  return numbers.length > 0 && html("div", { class: "notice" }, row(html("span", {}, tell("otherLanguage")), action("translate", again)));
}

/** @returns {import("./live.js").Keeper} */
export function libraryKeeper() {
  return {
    config: (game) => game.kept?.config ?? config,
    keepRecord: (number, ply, record) =>
      stored.write(async ({ pages }) => {
        /** @type {Kept | undefined} */
        const kept = await result(pages.get(number));
        if (kept?.page.records) pages.put({ ...kept, page: { ...kept.page, records: kept.page.records.with(ply, record) } });
      }),
    async notices(game) {
      if (game?.kept) {
        const [{ cut, warnings }, isForeign] = [game.kept, game.kept.config.language !== config.language];
        const lines = [...(cut ? [tell("reviewedInPart", { cause: worded(cut) })] : []), ...warnings.slice(0, 2).map(worded)];
        return [lines.length > 0 && html("div", { id: "flaws", class: "notice" }, ...lines.map((it) => html("p", {}, it))), translation(isForeign ? [game.kept.number] : [])];
      }
      const [{ settings, games }, unread] = [await view(), await stored.all("unread")];
      const flaws = [...unread.map(unreadGame), ...games.map(cutGame)].filter(Boolean);
      const foreign = games.filter((it) => it.language && it.language !== config.language).map((it) => it.number);
      return [flaws.length > 0 && html("div", { id: "flaws", class: "notice", tabindex: 0 }, ...flaws), translation(foreign), nameLine(settings.names)];
    },
    async tools(game) {
      if (game?.kept) return [await gameTools({ ...game, kept: game.kept })];
      return [index.games.length > 0 && html("div", { class: "pair" }, index.player && comparisons((await view()).settings), downloads())];
    },
  };
}
