/** The compiled module, which `npm run build:wasm` writes beside this file. */
export const binary: Uint8Array<ArrayBuffer>;
