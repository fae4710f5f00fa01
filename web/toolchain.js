// Finds a cargo that can build WebAssembly. Run by itself, it prints that cargo's folder.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const TARGET = "wasm32-unknown-unknown";

/**
 * What the program printed, or nothing if it failed or is missing.
 * @param {string} program
 * @param {string[]} args
 */
function attempt(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  return status === 0 ? stdout.trim() : "";
}

/**
 * The folder of this compiler's programs, if it has the target.
 * @param {string} rustc
 */
function folderOf(rustc) {
  const hasTarget = fs.existsSync(attempt(rustc, "--print", "target-libdir", "--target", TARGET));
  return hasTarget ? path.join(attempt(rustc, "--print", "sysroot"), "bin") : "";
}

/** Yours, with the target added by rustup if need be, or else one from conda-forge. */
export function toolchain() {
  const own = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), ".cache"), "kibitzer-ci", "rust");
  const found = () => folderOf("rustc") || folderOf(path.join(own, "bin", "rustc"));
  /** @param {[string, ...string[]]} command */
  const after = (...command) => {
    attempt(...command);
    return found();
  };
  const folder =
    found() ||
    after("rustup", "target", "add", TARGET) ||
    after("micromamba", "create", "--yes", "--quiet", "--prefix", own, "--channel", "conda-forge", "rust=1.96.0", `rust-std-${TARGET}`);
  if (!folder) throw new Error(`no Rust for WebAssembly: run 'rustup target add ${TARGET}', or install micromamba`);
  return folder;
}

if (fs.realpathSync(process.argv[1] ?? ".") === import.meta.filename) console.log(toolchain());
