// Bundles test/*.test.ts, and runs them with Node's own test runner.
import { spawnSync } from "node:child_process";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const outdir = await mkdtemp(join(tmpdir(), "solitaire-tests-"));
try {
  await build({
    absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
    entryPoints: ["test/*.test.ts"],
    outdir,
    bundle: true,
    platform: "node",
    sourcemap: "inline",
  });
  const tests = (await readdir(outdir)).map((name) => join(outdir, name));
  const flags = ["--enable-source-maps", "--test", "--test-reporter=spec"];
  const { status } = spawnSync(process.execPath, [...flags, ...tests], { stdio: "inherit" });
  process.exitCode = status ?? 1;
} finally {
  await rm(outdir, { recursive: true });
}
