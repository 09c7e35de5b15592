import fs, { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { latestSeq, newClass, reachClass, testFolder, testHub } from '../../../tests/driver/class-server.ts'
import { Store } from './store.ts'

const allOnDisk = (folder) =>
  readdirSync(folder)
    .map((file) => readFileSync(path.join(folder, file), 'utf8'))
    .join('')

const put = (store, id, box) =>
  store.change((draft) =>
    draft.put({ id, rev: '1-a', isDeleted: false, writer: 'w', json: JSON.stringify(box) }),
  )
const contentsOf = (store) =>
  Object.fromEntries(store.listed().map((entry) => [entry.id, JSON.parse(store.json(entry))]))

function openStore(file = path.join(testFolder(), 'a.journal')) {
  return { file, store: new Store(file, (error) => expect.unreachable(String(error))) }
}

function spyOnFs(name) {
  const spy = vi.spyOn(fs, name)
  onTestFinished(() => spy.mockRestore())
  return spy
}

test('a restart keeps the hub’s id, logins, members and documents, and none is readable by other users', async () => {
  const first = await testHub()
  const { secret, teacher } = await newClass(first)
  const [{ rev }] = await teacher.write([{ _id: 'class', box: 'ñ' }])
  await first.stop()
  const second = await testHub({ folder: first.folder })
  const ours = reachClass(second.address, secret)
  expect([second.id, second.admin]).toEqual([first.id, first.admin])
  expect(await ours.as(1).read(['class'])).toMatchObject([{ rev, doc: { box: 'ñ' } }])
  await expect(ours.as(3).read(['class'])).rejects.toMatchObject({ why: 'removed' })
  if (process.platform === 'win32') return
  for (const file of readdirSync(first.folder).filter((name) => name !== 'lock'))
    expect(statSync(path.join(first.folder, file)).mode & 0o777, file).toBe(0o600)
})

test('no password, and nothing that was replaced or deleted, stays on the disk', async () => {
  const hub = await testHub()
  const { teacher, login } = await newClass(hub)
  const [a, b] = await teacher.write([
    { _id: 'a', box: 'REPLACED' },
    { _id: 'b', box: 'DELETED' },
  ])
  expect(allOnDisk(hub.folder)).toMatch(/REPLACED[^]*DELETED/)
  await teacher.write([
    { _id: 'a', _rev: a.rev },
    { _id: 'b', _rev: b.rev, _deleted: true, box: 'DELETED' },
  ])
  expect(allOnDisk(hub.folder)).not.toMatch(new RegExp(`REPLACED|DELETED|${login(1).password}`))
})

test('a since from after a backup skips nothing once that backup is restored', async () => {
  const [first, backup] = [await testHub(), testFolder()]
  const { secret, teacher } = await newClass(first)
  cpSync(first.folder, backup, { recursive: true })
  await teacher.write([{ _id: 'lost' }])
  const since = await latestSeq(teacher)
  const restored = reachClass((await testHub({ folder: backup })).address, secret).teacher
  await restored.write([{ _id: 'a' }, { _id: 'b' }])
  const { rows } = await restored.changes({ since, waitMs: 0, withDocs: false, ids: ['a', 'b'] }).reply
  expect(rows).toHaveLength(2)
})

test('writes that come together share one fsync, and are neither seen nor acknowledged before it', async () => {
  const { store } = openStore()
  const events = []
  spyOnFs('fsyncSync').mockImplementation(() => events.push(`fsync with ${store.listed().length} seen`))
  await Promise.all(['a', 'b'].map((id) => put(store, id, 1).then(() => events.push(id))))
  expect(events).toEqual(['fsync with 0 seen', 'a', 'b'])
  store.close()
})

test('a write wakes only those who follow it', async () => {
  const { store } = openStore()
  const woken = []
  for (const ids of [['a', 'b'], ['c'], null]) store.watch(ids, () => woken.push(ids))
  store.watch(['a'], () => woken.push('stopped'))()
  await Promise.all([put(store, 'a', 1), put(store, 'b', 1)])
  expect(woken).toEqual([null, ['a', 'b']])
  store.close()
})

test('a full disk fails the write and keeps what was there', async () => {
  const { store, file } = openStore()
  await put(store, 'a', 'kept')
  const write = fs.writeSync
  spyOnFs('writeSync')
    .mockImplementationOnce((handle, bytes, from, _length, at) => write(handle, bytes, from, 90, at))
    .mockImplementationOnce(() => {
      throw new Error('ENOSPC')
    })
  await expect(put(store, 'a', 'lost'.repeat(99))).rejects.toThrow('ENOSPC')
  await put(store, 'b', 'later')
  expect(contentsOf(store)).toEqual({ a: 'kept', b: 'later' })
  expect(readFileSync(file, 'utf8')).not.toContain('lost')
  store.close()
})

test('wherever a write is cut short, the old or the new version is there, and no trace of the other', async () => {
  const { store, file } = openStore()
  await Promise.all([put(store, 'a', 'OLD'), put(store, 'b', 'other')])
  const before = readFileSync(file)
  await put(store, 'a', 'NEW')
  store.close()
  const after = readFileSync(file)
  // The new line is added first, and then the old one is blanked from its start.
  const added = after.length - before.length
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2 * added }), (done) => {
      const cut = Buffer.concat([before, after.subarray(before.length, before.length + done)])
      after.copy(cut, 0, 0, Math.max(0, done - added))
      writeFileSync(file, cut)
      const { store: reopened } = openStore(file)
      expect(contentsOf(reopened)).toEqual({ a: done < added ? 'OLD' : 'NEW', b: 'other' })
      expect(readFileSync(file, 'utf8')).not.toContain(done < added ? 'NEW' : 'OLD')
      reopened.close()
    }),
    { examples: [[added - 1], [added], [added + 1]] },
  )
})

test('the file stays small however much is rewritten', async () => {
  const { store, file } = openStore()
  await put(store, 'still', 'here')
  const large = (n) => String(n).repeat(1_500_000)
  for (let n = 0; n < 6; n++) await put(store, 'busy', large(n))
  expect(statSync(file).size).toBeLessThan(5_600_000)
  const live = contentsOf(store)
  store.close()
  const { store: reopened } = openStore(file)
  for (const { still, busy } of [live, contentsOf(reopened)])
    expect([still, busy === large(5)]).toEqual(['here', true])
  reopened.close()
})
