import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import typescript from "typescript";

// eslint-plugin-import-x passes over imports of types. A reader meets those circles all the same, so this rule counts them.

function importsIn(file, text) {
  return typescript
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => /^\..*\.tsx?$/.test(fileName))
    .map(({ fileName, pos }) => ({ target: resolve(dirname(file), fileName), pos }));
}

const known = new Map();

function targetsOf(file) {
  if (!known.has(file)) known.set(file, existsSync(file) ? importsIn(file, readFileSync(file, "utf8")) : []);
  return known.get(file).map(({ target }) => target);
}

/** A chain of imports from one file to another, if there is any. */
function chain(from, to, passed = new Set()) {
  if (from === to) return [to];
  if (passed.has(from)) return null;
  passed.add(from);
  for (const next of targetsOf(from)) {
    const rest = chain(next, to, passed);
    if (rest) return [from, ...rest];
  }
  return null;
}

const rule = {
  create: ({ filename, sourceCode, cwd, report }) => ({
    Program() {
      for (const { target, pos } of importsIn(filename, sourceCode.text)) {
        const files = chain(target, filename)?.map((file) => relative(cwd, file));
        if (files)
          report({ loc: sourceCode.getLocFromIndex(pos), message: `Imports go in a circle: ${files.join(" → ")}` });
      }
    },
  }),
};

export const noCircles = {
  files: ["{client,server,shared}/**/*.{ts,tsx}"],
  plugins: { postern: { rules: { "no-circles": rule } } },
  rules: { "postern/no-circles": "error" },
};
