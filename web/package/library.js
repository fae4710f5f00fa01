// The Rust library: one request in, one reply out.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(bytes: number) => void} kibitzer_reserve
 * @property {() => number} kibitzer_buffer
 * @property {() => number} kibitzer_call
 */

async function compiled() {
  const url = new URL("kibitzer.wasm", import.meta.url);
  // In a variable, so that a bundler does not look for it.
  const files = "node:fs/promises";
  if (url.protocol === "file:") return WebAssembly.compile(await (await import(files)).readFile(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {unknown} request Half of a surrogate pair, which Rust would refuse, is replaced. */
function json(request) {
  const text = JSON.stringify(request);
  return text.includes("\\ud") ? JSON.stringify(request, (_, value) => (typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value)) : text;
}

/** @returns {Promise<(request: unknown) => any>} */
export async function loadLibrary() {
  // The UCI parser's crate links a clock for JavaScript, which nothing here calls.
  const unused = () => {
    throw new Error("the library has called out of WebAssembly; please report this as a bug");
  };
  const imports = new Proxy({}, { get: () => new Proxy({}, { get: () => unused }) });
  const library = /** @type {Exports} */ ((await WebAssembly.instantiate(await compiled(), imports)).exports);
  // Memory moves when it grows, so each view of it is made anew.
  const buffer = (/** @type {number} */ length) => {
    const start = library.kibitzer_buffer() >>> 0;
    return new Uint8Array(library.memory.buffer, start, length);
  };
  return (request) => {
    const bytes = new TextEncoder().encode(json(request));
    library.kibitzer_reserve(bytes.length);
    buffer(bytes.length).set(bytes);
    return JSON.parse(new TextDecoder().decode(buffer(library.kibitzer_call())));
  };
}
