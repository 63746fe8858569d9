import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';

export const APP_URL = 'app://pathlab/index.html';

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; font-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'";
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.png': 'image/png',
};

/** Must be called before the app is ready. */
export function declareAppProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built renderer and nothing else: a standard URL has no `..` left, and nothing is decoded. */
export function serveRenderer(): void {
  protocol.handle('app', async ({ url }) => {
    const { pathname } = new URL(url);
    const type = TYPES[extname(pathname)];
    if (!type) return new Response(null, { status: 404 });
    const body = await readFile(join(__dirname, '../renderer', pathname));
    return new Response(body, { headers: { 'content-type': type, 'content-security-policy': POLICY } });
  });
}
