// The page as one file: its games stand in it, and no engine is at hand.

import { byId, useIndex } from "./dom.js";
import { Pages } from "./pages.js";

/** @param {string} id */
function dataBlock(id) {
  return JSON.parse(byId(id).textContent ?? "");
}

useIndex(dataBlock("index"));
new Pages((number) => dataBlock(`game-${number}`)).route();
