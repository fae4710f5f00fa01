// The licences that must go with a build. Run by itself, it prints those of the command for a target.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** @param {string[]} args */
function cargo(...args) {
  return execFileSync("cargo", args, { cwd: path.dirname(import.meta.dirname), encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: 1 << 28 });
}

/**
 * Ours, and those of the crates that are compiled in. A text that several share stands once.
 * @param {string} target
 * @param {string[]} features Cargo's flags for them.
 */
export function licences(target, ...features) {
  const used = cargo("tree", "--locked", ...features, "--edges=normal,no-proc-macro", `--target=${target}`, "--prefix=none", "--format={p}");
  /** @type {{packages: {name: string, version: string, license: string, manifest_path: string}[]}} */
  const { packages } = JSON.parse(cargo("metadata", "--locked", "--format-version=1", `--filter-platform=${target}`));
  const crates = packages.filter(({ name, version }) => used.split("\n").some((line) => line.startsWith(`${name} v${version}`)));
  /** @type {Map<string, string[]>} */
  const texts = new Map();
  for (const { name, manifest_path: manifest } of crates) {
    const files = fs.readdirSync(path.dirname(manifest), { withFileTypes: true }).filter((it) => it.isFile() && /^(licen[cs]e|copying|unlicense)/i.test(it.name));
    for (const text of files.map((it) => fs.readFileSync(path.join(path.dirname(manifest), it.name), "utf8"))) texts.set(text, [...(texts.get(text) ?? []), name]);
  }
  const list = crates.map(({ name, version, license }) => `${name} ${version}: ${license}`).join("\n");
  return [list, ...[...texts].map(([text, names]) => `${"=".repeat(78)}\n${names.join(", ")}\n\n${text}`)].join("\n\n");
}

if (fs.realpathSync(process.argv[1] ?? ".") === import.meta.filename) console.log(licences(process.argv[2] ?? ""));
