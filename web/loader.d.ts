// What miniquad's gl.js declares, as far as page.js uses it.

declare const canvas: HTMLCanvasElement;
declare const wasm_memory: WebAssembly.Memory;
declare const wasm_exports: { frame(): void } | undefined;
declare var animation: () => void;
declare function load(wasmPath: string): void;
declare function miniquad_add_plugin(plugin: {
  name: string;
  version: number;
  register_plugin(imports: { env: Record<string, unknown> }): void;
}): void;
