import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

const STRICT_POLICY = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

/** Serves a folder as the plainest static host would: files, a redirect to a folder's index.html, and 404.html. */
export async function serveFolder(
  folder: string,
  headers: object = STRICT_POLICY,
): Promise<{ url: string; stop(): void }> {
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", "http://host");
    const file = join(folder, pathname, extname(pathname) ? "" : "index.html");
    const content = await readFile(file).catch(() => undefined);

    if (content && !extname(pathname) && !pathname.endsWith("/")) {
      return void response.writeHead(301, { location: `${pathname}/${search}` }).end();
    }
    response.writeHead(content ? 200 : 404, {
      "content-type": (content && TYPES[extname(file)]) ?? "text/html",
      ...headers,
    });
    response.end(content ?? (await readFile(join(folder, "404.html")).catch(() => "Not found")));
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, stop: () => server.close().closeAllConnections() };
}
