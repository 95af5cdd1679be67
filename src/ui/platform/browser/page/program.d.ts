// The glue that wasm-bindgen writes for the program's module.
declare module "program" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function start(canvas: HTMLCanvasElement): Promise<void>;
  export function prepareWorker(): WebAssembly.Table;
}

// Only workers have it.
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
