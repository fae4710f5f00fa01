// The small parts that the site's views are made of.

import { html } from "../page/dom.js";
import { causeOf, tell } from "./services.js";

/** @param {string} text */
export function problem(text) {
  return html("p", { class: "problem", role: "alert" }, text);
}

/**
 * A button whose id and label are the phrase `key`. If what it does fails, that is said beside it.
 * @param {SiteWord} key
 * @param {() => unknown} act
 * @param {Record<string, string>} [attributes]
 */
export function action(key, act, attributes = {}) {
  /** @type {HTMLElement | undefined} */
  let complaint;
  const click = async () => {
    if (button.ariaBusy) return;
    complaint?.remove();
    button.ariaBusy = "true";
    try {
      await act();
    } catch (error) {
      button.parentElement?.append((complaint = problem(causeOf(error))));
    }
    button.ariaBusy = null;
  };
  const button = html("button", { id: key, type: "button", click, ...attributes }, tell(key));
  return button;
}

/**
 * @param {SiteWord} key
 * @param {HTMLElement} control
 * @param {string} [size]
 */
export function field(key, control, size = "") {
  return html("label", { class: size }, tell(key), control);
}

/** @param {string[][]} options Each a value and its text. */
export function options(options) {
  return options.map(([value, text]) => html("option", { value }, text));
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function save(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  html("a", { href, download: name.replace(/[^\p{L}\d.]+/gu, "-").replace(/^[-.]+|-(?=\.)/g, "").slice(-80) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A button that asks for files.
 * @param {SiteWord} key
 * @param {(files: File[]) => unknown} take
 */
export function filePicker(key, take) {
  const change = () => {
    take([...(input.files ?? [])]);
    input.value = "";
  };
  const input = html("input", { id: `${key}-files`, type: "file", multiple: true, hidden: true, change });
  return [action(key, () => input.click()), input];
}
