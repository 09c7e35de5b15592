// The `playshelf` command, as `npm start --` runs it but with nothing built.
import { spawn } from 'node:child_process'
import { once } from 'node:events'

const FROM_SOURCES = [
  process.execPath,
  '--import=tsx',
  '--input-type=module',
  '--eval',
  `await (await import('./scripts/machine/launch.ts')).launch(() => {})`,
  '--',
  'playshelf',
]

/** `command` is another way to start it, such as the packaged binary. It is given no display. */
export function startPlayshelf(args, env = {}, command = FROM_SOURCES) {
  const own = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined, PLAYSHELF_HUB_HOST: '127.0.0.1', ...env }
  const program = spawn(command[0], [...command.slice(1), ...args], { env: { ...process.env, ...own } })
  const said = { stdout: '', stderr: '' }
  for (const stream of Object.keys(said)) program[stream].on('data', (text) => (said[stream] += text))
  const ended = once(program, 'close').then(([status, signal]) => ({ status, signal, ...said }))
  return {
    program,
    ended,
    /** The hub's, once it is listening. */
    address: () =>
      new Promise((resolve, reject) => {
        function look() {
          if (said.stdout.includes('login is in')) resolve(/http:\S+/.exec(said.stdout)[0])
        }
        program.stdout.on('data', look)
        look()
        void ended.then(() => reject(new Error(`It ended: ${said.stderr}`)))
      }),
  }
}

export const playshelf = (...given) => startPlayshelf(...given).ended
