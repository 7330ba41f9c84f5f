/** The build gives an imported WebAssembly file as its address, relative to the script. */
declare module "*.wasm" {
  const address: string;
  export default address;
}

/** The workers' file names, which the build fills in. */
declare const WORKER_FILES: Record<"solver" | "mender" | "reader" | "writer", string>;
