// Runs the Dockerfile's steps with a folder in the place of each stage's file system.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join, matchesGlob } from "node:path";
import { CURRENT_NODE, pathWithCurrentNode } from "../../scripts/programs.js";

const linesOf = (file: string) => readFileSync(file, "utf8").trim().split("\n").filter(Boolean);

/** What a fresh clone would send to the engine. */
function copyContext(target: string) {
  const ignored = linesOf(".dockerignore");
  const files = execFileSync(
    "git",
    ["ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    { encoding: "utf8" },
  );
  for (const file of files.split("\0").filter((each) => each && existsSync(each)))
    if (!ignored.some((pattern) => matchesGlob(file.split("/")[0], pattern)))
      cpSync(file, join(target, file));
}

export function buildImage(folder: string) {
  const PATH = pathWithCurrentNode();
  const image = { root: "", cwd: "", env: { PATH }, entrypoint: [], volume: "" };
  const steps = {
    FROM([base, , stage = "image"]) {
      if (base !== `node:${CURRENT_NODE}-slim`)
        throw new Error(`${base} is not the recommended Node.`);
      image.root = join(folder, stage);
      mkdirSync(join(image.root, "usr/local/bin"), { recursive: true });
    },
    WORKDIR([path]) {
      image.cwd = join(image.root, path);
      mkdirSync(image.cwd);
    },
    COPY([from, ...paths]) {
      if (from === ".") return copyContext(join(image.cwd, paths[0]));
      const target = paths.pop();
      for (const path of paths) {
        const to = join(image.cwd, target, target.endsWith("/") ? basename(path) : "");
        cpSync(join(folder, from.replace("--from=", ""), path), to, {
          recursive: true,
          verbatimSymlinks: true,
        });
      }
    },
    RUN(words) {
      // The image's user `node` is whoever runs the test.
      const here = words
        .map((word) => (word.startsWith("/") ? join(image.root, word) : word))
        .join(" ");
      const { NODE_ENV: _, ...env } = process.env;
      execFileSync("sh", ["-c", here.replace("chown node", 'chown "$(id -u)"')], {
        cwd: image.cwd,
        env: { ...env, PATH },
        stdio: "pipe",
      });
    },
    ENV: ([pair]) => Object.assign(image.env, Object.fromEntries([pair.split("=")])),
    VOLUME: ([path]) => Object.assign(image, { volume: path }),
    ENTRYPOINT: (words) => Object.assign(image, { entrypoint: JSON.parse(words.join(" ")) }),
    USER() {},
    EXPOSE() {},
  };
  for (const line of linesOf("Dockerfile")) {
    const [step, ...words] = line.split(" ");
    steps[step](words);
  }
  return image;
}
