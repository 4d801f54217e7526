// Gives the window its page over a protocol of our own, and keeps it there.
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { net, protocol, type WebContents } from 'electron';
import { CONTENT_SECURITY_POLICY } from '../../shared/messages.ts';

const SCHEME = 'cicerone';
export const PAGE_URL = `${SCHEME}://app/index.html`;

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function servePage(folder: string): void {
  protocol.handle(SCHEME, async (request) => {
    const file = join(folder, decodeURIComponent(new URL(request.url).pathname));
    if (!file.startsWith(folder + sep)) return new Response(null, { status: 404 });
    const { body, headers } = await net.fetch(pathToFileURL(file).href);
    return new Response(body, {
      headers: {
        'Content-Type': headers.get('Content-Type') ?? '',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      },
    });
  });
}

export function confine(contents: WebContents): void {
  contents.on('will-navigate', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.session.setPermissionRequestHandler((_contents, permission, grant) =>
    grant(permission === 'clipboard-sanitized-write'),
  );
}
