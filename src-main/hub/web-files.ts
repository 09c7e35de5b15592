// The browser build, so that a pupil's device needs nothing installed.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { HUB_MARK } from '#shared/bridge.ts'

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.md': 'text/plain; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

const filesIn = (folder: string, route: string): [string, string][] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, string][] => {
    const [innerRoute, file] = [`${route}/${entry.name}`, path.join(folder, entry.name)]
    if (entry.isDirectory()) return filesIn(file, innerRoute)
    return TYPES[path.extname(file)] ? [[innerRoute, file]] : []
  })

/** So that the page can offer to join without asking its server what it is. */
const marked = (page: string) => page.replace('</head>', `<meta name="${HUB_MARK}" /></head>`)

function load(file: string) {
  const plain = file.endsWith('.html') ? Buffer.from(marked(readFileSync(file, 'utf8'))) : readFileSync(file)
  return {
    plain,
    packed: gzipSync(plain),
    tag: `W/"${createHash('sha256').update(plain).digest('base64url')}"`,
  }
}

/** Only the files that were there at the start are served, so no address is ever made into a path. */
export class WebFiles {
  readonly #files: Map<string, string>
  /** A few megabytes in all, and a class asks for the same ones at once. */
  readonly #loaded = new Map<string, ReturnType<typeof load>>()

  constructor(folder: string | undefined) {
    this.#files = new Map(folder && existsSync(folder) ? filesIn(folder, '') : [])
  }

  find({ method, headers }: IncomingMessage, route: string): string | undefined {
    if (method !== 'GET' && method !== 'HEAD') return undefined
    if (route !== '/') return this.#files.get(route)
    return headers.accept?.includes('text/html') ? this.#files.get('/index.html') : undefined
  }

  /** Gives how much was sent. */
  send(file: string, { headers }: IncomingMessage, response: ServerResponse): number {
    const loaded = this.#loaded.get(file) ?? load(file)
    this.#loaded.set(file, loaded)
    const isPacked = /\bgzip\b/.test(String(headers['accept-encoding']))
    const body = headers['if-none-match'] === loaded.tag ? null : isPacked ? loaded.packed : loaded.plain
    // An asset's name holds its hash.
    const isLasting = path.basename(path.dirname(file)) === 'assets'
    response.writeHead(body ? 200 : 304, {
      'content-type': TYPES[path.extname(file)],
      'cache-control': isLasting ? 'max-age=31536000, immutable' : 'no-cache',
      'content-security-policy': "frame-ancestors 'self'",
      etag: loaded.tag,
      // A page fetches its assets ahead of need, with another `accept` than it will use for them.
      vary: isLasting ? 'accept-encoding' : 'accept, accept-encoding',
      ...(body && { 'content-length': body.length }),
      ...(body && isPacked && { 'content-encoding': 'gzip' }),
    })
    response.end(body)
    return body?.length ?? 0
  }
}
