// The reviews of storage format 1. They open as they were stored, and nothing is added to them but what the board finds.

import { html, row } from "../page/dom.js";
import { action, save } from "./controls.js";
import { Database, result } from "./database.js";
import { client, tell } from "./services.js";

/** @type {Database<{reviews: Review, games: Game}>} A record for each review, and one for the page of each of its games. */
export const earlier = new Database("kibitzer", { reviews: {}, games: {} });

/** @param {string} id */
export function removeReview(id) {
  return earlier.write(({ reviews, games }) => {
    reviews.delete(id);
    games.delete(IDBKeyRange.bound([id, 0], [id, Infinity]));
  });
}

/** @param {Review} review */
async function puzzlesOf(review) {
  if (review.puzzles !== undefined) return review.puzzles;
  let puzzles = "";
  for await (const part of client.run(review.name, review.annotated, ["puzzles"], { config: review.config, player: review.player })) puzzles += part.puzzles ?? "";
  return puzzles;
}

/**
 * @param {Review} review
 * @param {() => void} join Reviews its games again, for the library.
 * @returns {import("./live.js").Keeper}
 */
export function keeperOf(review, join) {
  const messages = html("ul", {}, ...review.messages.map((it) => html("li", {}, it)));
  return {
    config: () => review.config,
    keepRecord: (number, ply, record) =>
      earlier.write(async ({ games }) => {
        /** @type {Game | undefined} */
        const game = await result(games.get([review.id, number]));
        if (game?.records) games.put({ ...game, records: game.records.with(ply, record) }, [review.id, number]);
      }),
    notices: () => [
      !review.isFinished && html("p", { id: "unfinished", class: "notice" }, tell("unfinished")),
      review.messages.length > 0 && html("details", { id: "messages" }, html("summary", {}, tell("messages", { count: review.messages.length })), messages),
    ],
    tools: () => [
      row(
        action("join", join),
        action("getPgn", () => save(`${review.title}.annotated.pgn`, [review.annotated])),
        review.puzzles !== "" && action("getPuzzles", async () => save(`${review.title}.puzzles.pgn`, [await puzzlesOf(review)])),
        review.rejected && action("getRejected", () => save(`${review.title}.rejected.pgn`, [review.rejected.trimStart()])),
      ),
    ],
  };
}
