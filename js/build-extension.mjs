// The JupyterLab extension: one script, and the package.json by which Jupyter finds it.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const SCRIPT = "static/remoteEntry.js";
const inPackage = (path) => fileURLToPath(new URL(`../solitaire_widget/${path}`, import.meta.url));
const inExtension = (path) => inPackage(`cli/jupyter/labextensions/solitaire-widget/${path}`);

/** Returns each file's path and contents. */
export async function buildExtension() {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
    entryPoints: ["src/lab/container.ts"],
    outfile: inExtension(SCRIPT),
    loader: { ".css": "text" },
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    write: false,
  });
  const [script] = outputFiles;
  // Jupyter lets a browser keep the script for a year, so its address must change when it does.
  const hash = createHash("sha256").update(script.contents).digest("hex").slice(0, 16);
  const [, version] = /__version__ = "(.+)"/.exec(await readFile(inPackage("__init__.py"), "utf8"));
  const manifest = {
    name: "solitaire-widget",
    version,
    description: "Opens solitaire lessons live, with their code out of sight.",
    jupyterlab: {
      extension: true,
      _build: { load: `${SCRIPT}?v=${hash}`, extension: "./extension" },
    },
  };
  const contents = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  return [script, { path: inExtension("package.json"), contents }];
}
