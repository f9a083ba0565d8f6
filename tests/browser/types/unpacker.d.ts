/** What wasm-bindgen writes for src/unpacker.rs. */
export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

export class Unpacker {
  readonly isWhole: boolean;
  unpack(packed: Uint8Array): Uint8Array;
}
