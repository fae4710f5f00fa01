// The library, on a thread of its own so that the page never freezes.

import { loadLibrary } from "../package/library.js";

/** @type {ReturnType<typeof loadLibrary> | undefined} */
let library;

addEventListener("message", async ({ data }) => {
  let kind = "engineMissing";
  try {
    const answer = await (library ??= loadLibrary());
    kind = "other";
    postMessage(answer(data));
  } catch (error) {
    library = undefined;
    postMessage({ error: String(error), fault: { kind } });
  }
});
