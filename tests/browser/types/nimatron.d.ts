/** What wasm-bindgen writes beside main.js. */
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
