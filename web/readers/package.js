// Uses the package as another site would: annotates standard input with two engines, and prints what came.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

import { annotate, book, explain, puzzles, review } from "kibitzer";

const children = [spawn("sf19"), spawn("sf19")];
/** @type {import("kibitzer").Engine[]} */
const engine = children.map((child) => ({
  send: (line) => child.stdin.write(`${line}\n`),
  listen: (hear) => createInterface(child.stdout).on("line", hear),
}));

const pgn = await text(process.stdin);
const annotated = (await annotate(pgn, { engine })).pgn;
const [reviewed] = (await review(pgn, { engine })).games;
const { headline } = await explain({ fen: "r3k3/8/8/3N4/8/8/8/4K3 w", line: "Nc7+ Kd7 Nxa8" });
const error = await annotate("Dear Ann", { engine }).catch((/** @type {Error} */ it) => it.message);
const { html } = await book(pgn, { engine, player: "Bob", split: "2024-01-01" });
const sheet = (await puzzles(pgn, { engine, theme: "hangingPiece", format: "sheet" })).text;
const { player } = await review([1, 2].map((round) => `[Round "${round}"]\n${pgn}\n\n`).join(""), { engine, player: "Bob" });
console.log(JSON.stringify({ player, book: html, sheet, annotated, reviewed, headline, error }));
children.forEach((child) => child.kill());
