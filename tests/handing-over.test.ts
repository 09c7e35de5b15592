import { expect, test } from 'vitest'
import { pack, takeOver } from '../src-renderer/hosts/hub-page/handing-over.ts'
import { linkedSchool } from './driver/linked-stations.ts'
import { memoryStation } from './driver/memory-station.ts'

const written = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')

test('a page’s seat and PIN go to a new origin, but only when nothing would be lost, and only to a new station', async () => {
  const { room, station, until } = linkedSchool()
  const { teacher, devices, ada } = await room('old')
  const [old] = devices
  await old.asAdult('setPin', { pin: '2468' })
  old.cut()
  await old.signIn(ada)
  await old.answer(ada, true)
  await old.value('endVisit')
  expect(await pack(old.storage), 'with unsent work').toBeNull()
  old.mend()
  await until(async () => expect(await pack(old.storage)).not.toBeNull(), 1_000)
  const parcel = await pack(old.storage)
  old.kill()

  const good = JSON.parse(Buffer.from(parcel, 'base64url').toString())
  const [link] = good.links.joined
  const withLinks = (...joined) => written({ ...good, links: { taught: [], joined } })
  const fresh = memoryStation()
  for (const bad of [
    '%',
    parcel.slice(0, -8),
    withLinks(),
    withLinks({ ...link, addresses: ['javascript:1'] }),
  ])
    expect(await takeOver(fresh.storage, bad)).toBe(false)
  expect(fresh.documents.size).toBe(0)
  for (const { storage } of [teacher, old]) expect(await takeOver(storage, parcel)).toBe(false)

  const moved = await station('new')
  expect(await takeOver(moved.storage, parcel)).toBe(true)
  await moved.restart()
  await until(async () => expect(await moved.names()).toEqual(['Ada L.', 'Ben O.']))
  expect(await moved.value('unlock', { pin: '1357' })).toMatchObject({ open: false })
  expect(await moved.value('unlock', { pin: '2468' })).toMatchObject({ open: true })
  expect((await moved.value('register')).teachersPupils).toHaveLength(2)
  expect((await moved.value('overview')).lockedByTeacher).toContain('games')
  expect((await teacher.shared()).devices).toHaveLength(1)

  expect(await pack(moved.storage)).not.toBeNull()
  delete moved.link('joined').roster[ada]
  expect(await pack(moved.storage), 'with a player who is not the class’s').toBeNull()
})
