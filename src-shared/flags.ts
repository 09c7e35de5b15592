// The command line, read the same way by the desktop app and by `npm start`.
import { LAUNCH_KEYS, readLaunch } from './launch.ts'

const USAGE = `Usage: playshelf [options]
       playshelf hub [--port N] [--host ADDRESS] [--data-dir DIR]
       playshelf prepare-class SERVER [--seats N] [--app URL] [--again LINK]

  --kiosk          Fill the screen and ignore the close and quit keys
  --windowed       Open an ordinary window, whatever the station's settings say
  --data-dir DIR   Keep saves and the log in DIR
  --lang L         Start in a language: en, es, ar, zh, fr, pt, or a pack's
  --game ID        Open a game, such as number-worms
  --level N        Open that game at a level
  --grade G        The guest's grade: pk, k, or 1 to 8
  --guest          Play as a guest
  --work CODE      Set the work that an assignment's link carries
  --code CODE      Open the level that a child has shared
  --help           Show this
  --version        Show the version

hub runs the class hub with no window.

  --port N         The port to listen on
  --host ADDRESS   Listen on one of this computer's addresses, and not on all
  --data-dir DIR   Keep the hub's files in DIR/hub

prepare-class makes a class on CouchDB or a hub, and prints its teacher's link.
Set PLAYSHELF_ADMIN to the administrator's login, as name:password.

  --seats N        How many devices can ever join
  --app URL        Where the browser build is, if the server is CouchDB
  --again LINK     Add seats to the class of that link, or mend it`

export interface Flags {
  help: boolean
  version: boolean
  /** Null follows the station's setting. */
  kiosk: boolean | null
  dataDir: string | null
  /** What the page is asked to open, as its address carries it. */
  query: Record<string, string>
  /** Chromium and test drivers have flags of their own, so these are not mistakes. */
  unknown: string[]
  mistakes: string[]
}

const WITH_VALUE = ['data-dir', ...LAUNCH_KEYS.filter((key) => key !== 'guest')]
const SWITCHES = ['kiosk', 'windowed', 'guest', 'help', 'version']
const KNOWN = [...WITH_VALUE, ...SWITCHES]

export const COMMANDS = ['hub', 'prepare-class'] as const

export interface Command {
  name: (typeof COMMANDS)[number]
  /** Its own flags and words. */
  args: string[]
}

/** Electron's own arguments, before it, are left out. In `--data-dir hub` there is no command. */
export function commandIn(args: readonly string[]): Command | null {
  for (const [at, arg] of args.entries()) {
    const name = COMMANDS.find((each) => each === arg)
    if (!name || WITH_VALUE.some((flag) => args[at - 1] === `--${flag}`)) continue
    const ours = args
      .slice(0, at)
      .findIndex((each) => KNOWN.some((flag) => each.split('=')[0] === `--${flag}`))
    return { name, args: [...(ours < 0 ? [] : args.slice(ours, at)), ...args.slice(at + 1)] }
  }
  return null
}

export function readFlags(args: readonly string[]): Flags {
  const given = new Map<string, string>()
  const mistakes: string[] = []
  for (const [index, arg] of args.entries()) {
    const [, name, attached] = /^--([\w-]+)(?:=(.*))?$/s.exec(arg) ?? []
    if (name === undefined) continue
    const following = args[index + 1]?.startsWith('--') ? undefined : args[index + 1]
    const value = attached ?? following
    if (attached !== undefined && SWITCHES.includes(name)) mistakes.push(`--${name} takes no value`)
    else if (!WITH_VALUE.includes(name)) given.set(name, attached ?? '')
    else if (value) given.set(name, value)
    else mistakes.push(`--${name} needs a value`)
  }

  const query = Object.fromEntries([...given].filter(([name]) => LAUNCH_KEYS.some((key) => key === name)))
  for (const { key, value, rule } of readLaunch(query).mistakes)
    mistakes.push(`--${key} ${rule}, not "${value}"`)
  if (given.has('kiosk') && given.has('windowed'))
    mistakes.push('--kiosk and --windowed cannot be used together')

  return {
    help: given.has('help'),
    version: given.has('version'),
    kiosk: given.has('kiosk') || (given.has('windowed') ? false : null),
    dataDir: given.get('data-dir') ?? null,
    query,
    unknown: [...given.keys()].filter((name) => !KNOWN.includes(name)),
    mistakes,
  }
}

/** The flags that say how the station runs. A shortcut to a game is followed only once. */
export function lastingFlags({ kiosk, dataDir, query: { lang } }: Flags): string[] {
  return [
    ...(kiosk === null ? [] : [kiosk ? '--kiosk' : '--windowed']),
    ...(dataDir === null ? [] : [`--data-dir=${dataDir}`]),
    ...(lang === undefined ? [] : [`--lang=${lang}`]),
  ]
}

/** What to print instead of opening the app, if anything. */
export function earlyExit(flags: Flags, version: string): { text: string; code: number } | null {
  if (flags.help) return { text: USAGE, code: 0 }
  if (flags.version) return { text: version, code: 0 }
  if (flags.mistakes.length === 0) return null
  return {
    text: [...flags.mistakes.map((mistake) => `playshelf: ${mistake}`), 'See --help.'].join('\n'),
    code: 2,
  }
}
