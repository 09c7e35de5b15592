// The desktop app's station on real files, or a hub alone, as a process with no window. Its parent makes the calls.
import { subscribe } from 'node:diagnostics_channel'
import path from 'node:path'
import { openStation } from '#shared/station/station.ts'
import { noUpdates } from '#shared/updates.ts'
import { createFileStorage, sweepUnfinishedWrites } from '../../../src-main/file-storage.ts'
import { hubInAThread } from '../../../src-main/hub/hub-thread.ts'
import { startHub } from '../../../src-main/hub/hub.ts'
import { createNetwork } from '../../../src-main/network.ts'
import { secrets } from '../../../src-main/secrets.ts'

const { name, folder, isHub, clockError = 0, speed = 1 } = JSON.parse(process.argv[2])
const log = (line) => process.send({ line })

/** All that has crossed its sockets, and the size of each document that it has written. */
const [sockets, traffic] = [[], { requests: 0, written: [] }]
subscribe('net.client.socket', ({ socket }) => sockets.push(socket))
const bytes = () => sockets.reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, 0)

function network() {
  const worker = path.join(path.dirname(process.argv[1]), 'hub-worker.mjs')
  const hub = hubInAThread(worker, { dataFolder: folder, webFolder: folder }, log)
  const real = createNetwork()
  return {
    ...real,
    deviceName: () => name,
    after: (ms, act) => real.after(ms / speed, act),
    hub: {
      ...hub,
      async start() {
        const running = await hub.start()
        // The computer's name would be looked up by a service outside the test's network.
        return { ...running, addresses: () => running.addresses().filter((each) => !each.includes('.local')) }
      },
    },
    send(request) {
      traffic.requests++
      if (request.url.endsWith('_bulk_docs'))
        for (const { _id, sealed } of JSON.parse(request.body).docs)
          if (sealed) traffic.written.push({ id: _id, size: sealed.length })
      const url = request.url.replace(/(?<=timeout=)\d+/, (ms) => String(Math.round(ms / speed)))
      return real.send({ ...request, url })
    },
  }
}

async function station() {
  const steadyNow = () => performance.timeOrigin + performance.now() * speed
  const saves = path.join(folder, 'saves')
  await sweepUnfinishedWrites(saves)
  const { call } = await openStation({
    storage: createFileStorage(saves),
    network: network(),
    secrets,
    now: () => Math.round(steadyNow() + clockError),
    steadyNow,
    zoneMinutes: () => 0,
    log,
    updater: { status: () => noUpdates('1.0.0'), rest() {} },
    settingsChanged() {},
  })
  return (asked, input) =>
    asked === 'traffic' ? { ok: true, value: { ...traffic, bytes: bytes() } } : call(asked, input)
}

async function hubAlone() {
  const { ownAddress: address, admin } = await startHub({ folder, port: 0, host: '127.0.0.1' })
  return () => ({ ok: true, value: { address, admin } })
}

const opened = isHub ? hubAlone() : station()
process.on('disconnect', () => process.exit())
process.on('message', ({ serial, asked, input }) => {
  void opened.then(async (call) => process.send({ serial, reply: await call(asked, input) }))
})
