// The library, on a thread of its own so that the page never freezes.

import { loadLibrary } from "../package/library.js";

let library = loadLibrary();

addEventListener("message", async ({ data }) => {
  try {
    postMessage((await library)(data));
  } catch (error) {
    postMessage({ error: String(error) });
    library = loadLibrary();
  }
});
