// Finding the move that a player has typed among the legal ones.

import { index } from "./dom.js";
import { piecesOf } from "./board.js";

const ROLES = "pnbrqk";

/**
 * @param {string} letter
 * @param {string[]} letters From the pawn up.
 */
function roleOf(letter, letters) {
  return ROLES[letters.indexOf(letter.toUpperCase())];
}

/**
 * @param {string} text With no number, capture sign or check.
 * @param {string[]} letters
 * @param {RegExp} form Its groups: piece, file, rank, target and promotion.
 * @param {Choice[]} choices
 * @param {Map<string, string>} pieces
 */
function spelledAs(text, letters, form, choices, pieces) {
  const [found, piece, file = "", rank = "", target, promotion] = form.exec(text) ?? [];
  if (!found) return [];
  const [from, to] = [file.toLowerCase() + rank, target.toLowerCase()];
  const fits = (/** @type {Choice} */ { last }) => {
    const role = pieces.get(last.slice(0, 2))?.toLowerCase();
    const isMover = piece ? role === roleOf(piece, letters) : role === "p" || from.length === 2;
    const isPromoted = !last[4] || last[4] === (promotion ? roleOf(promotion, letters) : "q");
    return isMover && isPromoted && last.slice(0, 2).includes(from);
  };
  const plain = choices.filter((it) => !it.castles && it.last.slice(2, 4) === to && fits(it));
  return plain.length ? plain : choices.filter((it) => it.castles?.includes(to) && fits(it));
}

/**
 * Short or long notation or UCI, in the page's piece letters or in English. A pawn that promotes
 * to nothing in particular becomes a queen.
 * @param {string} typed
 * @param {Choice[]} choices
 * @param {string} board
 * @returns {Choice[]} More than one if the text does not say which.
 */
export function typedMoves(typed, choices, board) {
  const text = typed.trim().replace(/^\d+\s*[.…]+/, "").replace(/e\.p\.|[\sxX×+#!?=:–-]/g, "");
  const castling = text.toUpperCase().replaceAll("0", "O");
  const castles = choices.filter((it) => it.castles && it.label.replace(/[^O]/g, "") === castling);
  // In lower case `bc4` may be a pawn's move or a bishop's, and the pawn's comes first.
  const forms = [/^([A-Z])?([a-h])?([1-8])?([a-h][1-8])([A-Za-z])?$/, /^([a-z])([a-h])?([1-8])?([a-h][1-8])()$/i, /^()([a-h])?([1-8])?([a-h][1-8])([a-z])?$/i];
  const alphabets = [index.letters, [...ROLES.toUpperCase()]];
  const readings = forms.flatMap((form) => alphabets.map((letters) => spelledAs(text, letters, form, choices, piecesOf(board))));
  return [castles, ...readings].find((found) => found.length) ?? [];
}
