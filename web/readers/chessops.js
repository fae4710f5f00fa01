// Prints the text that chessops shows on each move of each game, one JSON line a game.

import { readFileSync } from "node:fs";
import { parseComment, parsePgn } from "chessops/pgn";

for (const game of parsePgn(readFileSync(0, "utf8"))) {
  const moves = [...game.moves.mainline()].map(({ comments = [] }) => {
    const parsed = comments.map(parseComment);
    return {
      text: parsed.map(({ text }) => text).join(""),
      evaluation: parsed.find(({ evaluation }) => evaluation)?.evaluation ?? null,
      shapes: parsed.flatMap(({ shapes }) => shapes).length,
    };
  });
  console.log(JSON.stringify({ tags: Object.fromEntries(game.headers), moves }));
}
