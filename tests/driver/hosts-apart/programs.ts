// Starts, calls and kills copies of program.ts. It is bundled once, so that a start takes a moment.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { build } from 'vite'
import { withoutElectron } from '../../../build/without-electron.ts'

const bundleInto = (outDir) =>
  build({
    configFile: false,
    logLevel: 'error',
    plugins: [withoutElectron],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      rolldownOptions: {
        input: { program: 'tests/driver/hosts-apart/program.ts', 'hub-worker': 'src-main/hub/hub-worker.ts' },
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  })

export class Killed extends Error {}

/** Retries until it does not throw. */
export async function until(check, limitMs = 120_000) {
  for (const deadline = performance.now() + limitMs; ; await pause(200))
    try {
      return await check()
    } catch (error) {
      if (performance.now() > deadline) throw error
    }
}

class Program {
  /** Its log, over all of its runs. */
  lines = []
  #process = null
  #waiting = new Map()
  #serial = 0

  constructor(private readonly command) {}

  get pid() {
    return this.#process.pid
  }

  start() {
    const [program, ...args] = this.command
    const env = { ...process.env, PLAYSHELF_HUB_HOST: this.hubHost, PLAYSHELF_HUB_PORT: this.hubPort }
    const [started, waiting] = [spawn(program, args, { env, stdio: ['ignore', 1, 2, 'ipc'] }), new Map()]
    ;[this.#process, this.#waiting] = [started, waiting]
    started.on('message', ({ line, serial, reply }) => {
      if (line) this.lines.push(line)
      waiting.get(serial)?.resolve(reply)
      waiting.delete(serial)
    })
    started.on('close', (status) => {
      if (status !== null) this.lines.push(`fault: it ended with ${status}`)
      for (const { reject } of waiting.values()) reject(new Killed())
    })
    return this
  }

  async kill() {
    if (this.#process.kill('SIGKILL')) await once(this.#process, 'exit')
  }

  /** Resolves only once the station has saved. */
  async call(asked, input = null) {
    const serial = this.#serial++
    const reply = await new Promise((resolve, reject) => {
      this.#waiting.set(serial, { resolve, reject })
      this.#process.send({ serial, asked, input }, (error) => error && reject(new Killed()))
    })
    if (!reply.ok || reply.trouble?.unsaved) throw new Error(`${asked}: ${JSON.stringify(reply)}`)
    return reply.value
  }

  async asAdult(asked, input) {
    await this.call('unlock', { pin: null })
    return this.call(asked, input)
  }
}

/** Gives `work` a way to start programs. None of them, nor their files, outlasts it. */
export async function withPrograms(work) {
  const root = mkdtempSync(path.join(tmpdir(), 'playshelf-programs-'))
  const all = []
  /** A hub is on loopback, unless it is `inside` a namespace, which is a command to run it with. */
  function start(name, { inside = null, ...options } = {}) {
    const given = JSON.stringify({ name, folder: path.join(root, name), ...options })
    const program = new Program([
      ...(inside ?? []),
      process.execPath,
      path.join(root, 'code', 'program.mjs'),
      given,
    ])
    all.push(Object.assign(program, { name }, inside ? {} : { hubHost: '127.0.0.1', hubPort: '0' }))
    return program.start()
  }
  try {
    await bundleInto(path.join(root, 'code'))
    return await work(start)
  } finally {
    await Promise.all(all.map((program) => program.kill()))
    rmSync(root, { recursive: true, force: true })
  }
}

/** `teacher` is anything with `asAdult`. Gives the shared class's id. */
export async function shareWith(teacher, devices, { classId, setUp = null }) {
  const refusal = await teacher.asAdult('shareClass', { classId, setUp })
  if (refusal) throw new Error(`The class was not shared: ${refusal}`)
  const { id, text } = await until(async () => {
    const [shared] = (await teacher.asAdult('sharing')).shared
    return { id: shared.id, text: shared.invitation.link }
  })
  for (const device of devices) {
    const cause = await device.call('joinClass', { text, server: null })
    if (cause) throw new Error(`${device.name} did not join: ${cause}`)
  }
  for (const device of devices) await untilUpToDate(device)
  return id
}

export const untilUpToDate = (device) =>
  until(async () => {
    const [status] = (await device.call('linkStatus')).joined
    if (status.state !== 'up-to-date' || status.waiting > 0)
      throw new Error(`${device.name} is behind: ${JSON.stringify(status)}`)
    return status
  })

export function answerAt(count, right, misconception = null) {
  const [a, b] = [2 + ((count * 7) % 11), 2 + ((count * 5) % 9)]
  return {
    skill: 'times-tables',
    step: 1,
    question: `${a} × ${b} = ?`,
    given: String(a * b - (right ? 0 : a)),
    expected: String(a * b),
    right,
    misconception,
    grade: '3',
    difficulty: 3,
    guess: 0.25,
    seconds: 3 + (count % 6),
  }
}
