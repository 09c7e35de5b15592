// The hub as a program of its own.
import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { newClass, reachClass, testFolder } from '../driver/class-server.ts'
import { playshelf, startPlayshelf } from '../driver/playshelf-command.ts'

const KILLS = 8
const WRITERS = 6

async function hubIn(dataDir) {
  const running = startPlayshelf(['hub', '--port', '0', '--data-dir', dataDir])
  onTestFinished(() => void running.program.kill('SIGKILL'))
  const address = await running.address()
  const { admin } = JSON.parse(readFileSync(path.join(dataDir, 'hub', 'hub.json'), 'utf8'))
  return { ...running, address, admin }
}

test.skipIf(process.platform === 'win32')(
  'it says where it is, keeps its password to itself, and stops on SIGTERM',
  async () => {
    const dataDir = testFolder()
    const hub = await hubIn(dataDir)
    const { teacher } = await newClass(hub)
    const poll = teacher
      .changes({ since: '0', waitMs: 60_000, withDocs: false, ids: ['class'] })
      .reply.catch(({ why }) => why)
    await teacher.read(['class'])
    hub.program.kill('SIGTERM')
    const { status, stdout } = await hub.ended
    expect([status, await poll]).toEqual([0, 'hub-off'])
    expect(stdout).toContain(path.join(dataDir, 'hub', 'hub.json'))
    expect(stdout).not.toContain(hub.admin.password)
  },
)

test('a command that does not exist is a mistake', async () =>
  expect(await playshelf(['hbu'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no command called hbu'),
  }))

test('kill -9 in the middle of writes loses none that was acknowledged, and leaves no old version', async () => {
  const dataDir = testFolder()
  let hub = await hubIn(dataDir)
  const { secret } = await newClass(hub)
  const acknowledged = new Map()
  for (let kill = 1; kill <= KILLS; kill++) {
    const { teacher } = reachClass(hub.address, secret)
    let writes = 0
    // Large enough that the file is also rewritten now and then.
    async function keepWriting(_id) {
      const [row] = await teacher.read([_id])
      let _rev = row?.rev
      for (let n = Number(row?.doc.n ?? 0) + 1; ; n++) {
        const [outcome] = await teacher.write([
          { _id, _rev, n, mark: `<${_id}:${n}>`, box: 'x'.repeat(100_000) },
        ])
        _rev = outcome.rev
        acknowledged.set(_id, n)
        if (++writes === 30 + 7 * kill) hub.program.kill('SIGKILL')
      }
    }
    const ids = Array.from({ length: WRITERS }, (_, at) => `doc${at}`)
    const ends = await Promise.all(ids.map((id) => keepWriting(id).catch((error) => error.why ?? error)))
    expect([new Set(ends), (await hub.ended).signal]).toEqual([new Set(['hub-off']), 'SIGKILL'])

    hub = await hubIn(dataDir)
    const rows = await reachClass(hub.address, secret).teacher.read(ids)
    expect(rows).toHaveLength(WRITERS)
    for (const { id, doc } of rows) expect([0, 1], id).toContain(doc.n - acknowledged.get(id))
    const folder = path.join(dataDir, 'hub')
    const onDisk = readdirSync(folder).flatMap(
      (file) => readFileSync(path.join(folder, file), 'utf8').match(/<doc.*?>/g) ?? [],
    )
    expect(onDisk.sort()).toEqual(rows.map(({ doc }) => doc.mark))
  }
})

const hasNamespaces = spawnSync('unshare', ['-Urn', 'ip', 'link']).status === 0

test.runIf(hasNamespaces)('a broadcast finds a hub that has moved, and no other', () => {
  const script = [process.execPath, '--import=tsx', 'tests/driver/search-alone.ts', testFolder()]
  expect(
    JSON.parse(
      execFileSync('unshare', ['-Urn', ...script], {
        encoding: 'utf8',
        timeout: 60_000,
        env: { ...process.env, PLAYSHELF_HUB_HOST: undefined },
      }),
    ),
  ).toEqual({
    withNoNetwork: 'offline',
    withNoRoute: 'isolated',
    found: ['http://10.9.0.8:4000'],
    stranger: [],
    first: 'http://10.9.0.8:4000',
  })
})
