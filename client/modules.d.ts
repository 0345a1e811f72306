// Made by scripts/plugins.ts.

declare module "icon:*" {
  const outline: string;
  export default outline;
}

declare module "*.md" {
  const html: string;
  export default html;
}

declare module "sample:*" {
  const sample: import("./kit/game.ts").Sample;
  export default sample;
}
