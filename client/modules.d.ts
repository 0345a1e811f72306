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

// This package comes without types.

declare module "gifenc" {
  type Palette = number[][];
  interface Frame {
    palette: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function quantize(rgba: Uint8Array, colours: number): Palette;
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, frame: Frame): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
