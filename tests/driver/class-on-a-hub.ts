// A teacher's station with no window, whose hub is on loopback and serves the browser build.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect } from '@playwright/test'
import { startHub } from '../../src-main/hub/hub.ts'
import { createNetwork } from '../../src-main/network.ts'
import { memoryStation } from './memory-station.ts'

/** Ada and Ben are in Room 4. `hosts` are where the hub says that it is, if not on loopback. */
export async function withSharedClass(use, { hosts = ['127.0.0.1'] } = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'playshelf-hub-'))
  const hub = await startHub({ folder, port: 0, host: '127.0.0.1', webFolder: path.resolve('dist', 'web') })
  const addresses = () => hosts.map((host) => `http://${host}:${hub.port}`)
  const real = createNetwork({ hub: { start: async () => ({ ...hub, addresses }), stop: async () => {} } })
  let isOver = false
  const teacher = memoryStation({
    network: { ...real, lookFor: async () => [], after: (ms, act) => real.after(ms, () => isOver || act()) },
  })
  async function call(name, input = null) {
    await teacher.call('unlock', { pin: null })
    const reply = await teacher.call(name, input)
    expect(reply, name).toMatchObject({ ok: true })
    return reply.value
  }
  try {
    await teacher.restart()
    const pupils = ['Ada', 'Ben'].map((name) => ({ name, familyName: '', grade: '2', className: 'Room 4' }))
    await call('enrol', { pupils, evenIfHere: false })
    const [{ classId }] = (await call('register')).players
    expect(await call('shareClass', { classId, setUp: null })).toBeNull()
    const shared = async () => (await call('sharing')).shared[0]
    await expect.poll(async () => (await shared()).invitation).not.toBeNull()
    await use({ hub, shared, call, ...(await shared()).invitation })
  } finally {
    isOver = true
    await hub.stop()
    rmSync(folder, { recursive: true })
  }
}
