/** A static server for the built page, on loopback only. */
import { once } from "node:events";
import { readFile, readdir } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./paths";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

export interface Site {
  url: string;
  /** The compressed size of each file that has been sent. */
  sent: Map<string, number>;
  close(): void;
}

/** Serves the page under `path`, which begins and ends with a slash. Port 0 takes a free one. */
export async function serve(port: number, path: string, folder = DIST): Promise<Site> {
  const sent = new Map<string, number>();

  // A name with a hash in it never changes its contents.
  const cache = new Map<string, Buffer>();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [asked = ""] = (request.url ?? "").split("?");
    const name = asked.startsWith(path) ? asked.slice(path.length) || "index.html" : "";
    // The folder is flat, so a name that it does not list can lead nowhere else.
    if (!(await readdir(folder)).includes(name)) {
      response.writeHead(404).end("Not found\n");
      return;
    }
    const body = await readFile(join(folder, name));
    response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
    // As a CDN does, so that a page of another origin can load the package.
    response.setHeader("access-control-allow-origin", "*");
    // Python's files take seconds to compress, which loopback never pays back.
    if (
      /^(pyodide|python_stdlib)/.test(name) ||
      !request.headers["accept-encoding"]?.includes("gzip")
    ) {
      sent.set(name, body.length);
      response.end(body);
      return;
    }
    const packed = cache.get(name) ?? gzipSync(body);
    if (/-[A-Z\d]{8,}\./i.test(name)) cache.set(name, packed);
    sent.set(name, packed.length);
    response.setHeader("content-encoding", "gzip").end(packed);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.writeHead(500).end());
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    sent,
    close() {
      server.close().closeAllConnections();
    },
  };
}
