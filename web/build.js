// Builds the site into dist/, and the library for it and for the package in package/. With
// --package it builds only the library.

import { execFileSync, execSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import { licences } from "./licences.js";
import { TARGET, toolchain } from "./toolchain.js";

const web = import.meta.dirname;
const [root, dist] = [path.dirname(web), path.join(web, "dist")];
const ENGINE = "stockfish-19-lite-single";

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, ...args) {
  return execFileSync(program, args, { cwd: root, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: 1 << 28 }).trim();
}

/** @param {string} file */
function read(file) {
  return fs.readFileSync(path.join(web, file), "utf8");
}

function buildLibrary() {
  const folder = path.join(root, "target", "web");
  // Variations are walked by recursion, which needs more stack than the usual megabyte.
  const link = ["-C", "link-arg=-zstack-size=16777216"];
  // Every browser that runs the engine has vectors, and the networks need them.
  const flags = ["--config", `target.${TARGET}.rustflags=["-C", "target-feature=+simd128"]`];
  run("cargo", ...flags, "rustc", "--locked", "--lib", "--crate-type=cdylib", "--no-default-features", "--features=browser", "--profile=web", `--target=${TARGET}`, `--target-dir=${folder}`, "--", ...link);
  fs.copyFileSync(path.join(folder, TARGET, "web", "kibitzer.wasm"), path.join(web, "package", "kibitzer.wasm"));
}

/**
 * @param {string} from
 * @param {string} to
 */
function copy(from, to = from) {
  fs.cpSync(path.join(web, from), path.join(dist, to), { recursive: true, filter: (file) => !/\.(d\.ts|html|json|md|txt)$|service-worker/.test(file) });
}

process.env.PATH = toolchain() + path.delimiter + process.env.PATH;
buildLibrary();
const own = licences(TARGET, "--no-default-features");
fs.writeFileSync(path.join(web, "package", "LICENSES.txt"), own);
if (process.argv.includes("--package")) process.exit();

// Through a shell, since on Windows npm is a batch file.
if (!["stockfish", "ts-fsrs"].every((name) => fs.existsSync(path.join(web, "node_modules", name)))) execSync("npm ci --silent", { cwd: web, stdio: "inherit" });
fs.rmSync(dist, { recursive: true, force: true });
["page", "site", "package"].forEach((folder) => copy(folder));
["js", "wasm"].forEach((kind) => copy(`node_modules/stockfish/bin/${ENGINE}.${kind}`, `engine/stockfish.${kind}`));
copy("node_modules/ts-fsrs/dist/index.mjs", "vendor/ts-fsrs.js");
copy("../examples/opera.pgn", "example.pgn");
fs.writeFileSync(path.join(dist, "config.json"), "{}\n");
fs.writeFileSync(path.join(dist, "index.html"), read("site/index.html").replace("<!-- pieces -->", read("page/pieces.svg")));
const engine = `Stockfish.js 19, under the GPL, version 3. Its source: https://github.com/nmrugg/stockfish.js\n\n${read("node_modules/stockfish/Copying.txt")}`;
fs.writeFileSync(path.join(dist, "licences.txt"), `This site is kibitzer, its libraries, and a chess engine.\n\n${own}\n\n${"=".repeat(78)}\n${engine}\n\n${"=".repeat(78)}\nts-fsrs\n\n${read("node_modules/ts-fsrs/LICENSE")}`);

const files = fs.readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((file) => fs.statSync(path.join(dist, file)).isFile()).sort();
const version = files.reduce((hash, file) => hash.update(fs.readFileSync(path.join(dist, file))), createHash("sha256")).digest("hex");
const manifest = JSON.stringify({ version, files: files.map((file) => file.replaceAll(path.sep, "/")) });
fs.writeFileSync(path.join(dist, "service-worker.js"), read("site/service-worker.js").replace(/^const BUILD = .*$/m, `const BUILD = ${manifest};`));

// The licence asks that the sources come with the program. They are not kept for offline use.
const sources = ["Cargo.toml", "Cargo.lock", "LICENSE", "README.md", "build.rs", "pyproject.toml", ".cargo", "benches", "config", "docs", "examples", "python", "src", "tests", "tools", "web"];
run("tar", "-czf", "target/web/sources.tar.gz", ...["node_modules", "dist", "*.wasm", "LICENSES.txt"].map((it) => `--exclude=${it}`), ...sources);
fs.copyFileSync(path.join(root, "target", "web", "sources.tar.gz"), path.join(dist, "sources.tar.gz"));
console.log(`The site is in ${dist}`);
