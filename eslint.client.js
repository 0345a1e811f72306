import { readdirSync } from "node:fs";
import { createNodeResolver, importX } from "eslint-plugin-import-x";

/** What each folder of the client may import, besides itself and `shared`. */
const LAYERS = {
  pages: ["table", "kit", "ui", "board", "net", "app", "styles", "games/index.ts"],
  table: ["kit", "ui", "board", "net", "app"],
  kit: ["ui", "board", "net", "app"],
  ui: ["board", "net", "app"],
  net: ["app"],
  board: [],
  app: [],
};

const root = import.meta.dirname;
const games = readdirSync(`${root}/client/games`).filter((name) => !name.includes("."));

const only = (folder, from, allowed) => ({
  target: `client/${folder}`,
  from,
  except: [folder, ...allowed],
  message: `client/${folder} may import: ${allowed.join(", ") || "no other folder"}.`,
});

const zones = [
  ...Object.entries(LAYERS).map(([folder, allowed]) => only(folder, "client", allowed)),
  ...games.map((id) => only(`games/${id}`, "client", ["kit", "ui", "board"])),
  ...games.map((id) => ({ target: `client/games/${id}`, from: "shared/games", except: [id] })),
  {
    target: [...Object.keys(LAYERS), "main.tsx"].map((name) => `client/${name}`),
    from: "shared/games",
    message: "Only a game, and the list of games, may name a game.",
  },
];

export const clientLayers = [
  {
    files: ["client/**/*.{ts,tsx}"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts", ".tsx"] },
      "import-x/resolver-next": [createNodeResolver()],
    },
    rules: {
      "import-x/no-restricted-paths": ["error", { basePath: root, zones }],
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "JSXAttribute[name.name='class'] > JSXExpressionContainer > :matches(Identifier, MemberExpression), JSXAttribute[name.name='class'] TemplateLiteral[quasis.0.value.raw=/(^| )$/] > :matches(Identifier, MemberExpression)",
          message: "A value used as a class picks up whatever style has that name. Use a data attribute.",
        },
      ],
    },
  },
];
