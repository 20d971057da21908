// A static file server, for `npm start`, `npm run dev` and the tests.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

/**
 * A folder's absolute path, or a function that gives the content of a path such as `/index.html`.
 * @typedef {string | ((path: string) => Buffer | string | undefined)} Site
 */

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".json": "application/json",
};

/**
 * @param {Site} site
 * @param {string} path
 */
function read(site, path) {
  if (typeof site !== "string") return site(path);
  const file = join(site, path);
  return file.startsWith(join(site, sep)) ? readFile(file) : undefined;
}

/**
 * Serves a site to this computer only.
 * @param {Site} site
 * @param {number} [port] any free one, if not given
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(site, port = 0) {
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      const path = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
      const body = await read(site, path);
      if (body === undefined) throw new Error("not part of the site");
      response.writeHead(200, {
        "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        "cache-control": "no-cache",
      });
      response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({
        url: `http://127.0.0.1:${address.port}/`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}

/**
 * Serves the page on PORT, or on any free port if that is taken, and says where it is.
 * @param {Site} site
 */
export async function servePage(site) {
  const { url } = await serve(site, Number(process.env.PORT ?? 8080)).catch(() => serve(site));
  console.log(`\nRetrace is at ${url}  (Ctrl+C stops it)`);
}
