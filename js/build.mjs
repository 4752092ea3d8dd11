// Bundles src/ into the Python package. With --check, only compares and fails on a difference.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildExtension } from "./build-extension.mjs";

const ENTRIES = ["src/table.ts", "src/replay.ts", "src/puzzle.ts", "src/course.ts"];
const SITE = { "site-page": "src/site/page.ts", "site-worker": "src/site/worker.ts" };

// esbuild has already printed what went wrong.
const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: [...ENTRIES, ...Object.entries(SITE).map(([out, from]) => ({ in: from, out }))],
  outdir: "../solitaire_widget/static",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  write: false,
}).catch((error) => (error.errors ? process.exit(1) : Promise.reject(error)));

for (const { path, contents } of [...outputFiles, ...(await buildExtension())]) {
  if (process.argv.includes("--check")) {
    const committed = await readFile(path).catch(() => null);
    if (!committed?.equals(contents)) {
      console.error(`${basename(path)} is stale: run "npm run build" in js/ and commit it.`);
      process.exitCode = 1;
    }
  } else {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, contents);
    console.log(`${basename(path)}: ${(contents.length / 1000).toFixed(1)} kB`);
  }
}
