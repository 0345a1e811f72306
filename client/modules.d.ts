// Made by scripts/plugins.ts.

declare module "icon:*" {
  const outline: string;
  export default outline;
}

declare module "*.md" {
  const html: string;
  export default html;
}
