// One suite for the station, run over the real storage of each host.
import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { CONTRACT, GUARDED_CALLS, MAX_CALL_SIZE } from '#shared/contract.ts'
import { RECENT_ANSWERS } from '#shared/learning/model/record.ts'
import { GATE_OPEN_MS } from '#shared/station/auth/gate.ts'
import { DEFAULT_SETTINGS } from '#shared/station/settings.ts'
import { secrets } from '../src-main/secrets.ts'
import { webSecrets } from '../src-renderer/hosts/web-secrets.ts'
import { ANSWER, desktopStation, HOSTS, MAYA, newFolder } from './driver/station-bench.ts'

const saved = (level) => ({ game: 'number-worms', data: { save: { level }, settings: {} } })

async function withPlayer(opening) {
  const bench = await opening
  bench.id = (await bench.value('createPlayer', MAYA)).id
  bench.file = `players/${bench.id}`
  bench.signIn = () => bench.call('beginVisit', { id: bench.id, password: null })
  bench.level = async () => (await bench.signIn()).value.player.games['number-worms']?.at(-1).data.save.level
  await bench.asChild('saveGame', { id: bench.id, ...saved(4) })
  return bench
}

describe.each(HOSTS)('the station over %s', (_, openEmpty) => {
  const open = () => withPlayer(openEmpty())

  test('keeps players, saves, answers and scores across a restart', async () => {
    const station = await open()
    const { id } = station
    await station.call('recordAnswer', { id, answer: ANSWER })
    await station.call('postScore', { id, game: 'number-worms', score: 900 })
    await station.call('postScore', { id, game: 'number-worms', score: 400 })
    await station.restart()
    expect(await station.value('overview')).toEqual({
      settings: DEFAULT_SETTINGS,
      hasPin: false,
      locked: [],
      policyMistakes: [],
      doors: { saved: true, new: true, guest: true, needGrownUp: false },
      players: [{ id, name: 'Maya', picture: 'fox', classId: null }],
      classes: [],
      rotation: null,
    })
    expect(await station.level()).toBe(4)
    expect((await station.asAdult('loadPlayer', { id })).learning).toMatchObject({
      recent: [{ question: '7 × 8 = ?', given: '54', right: false }],
      overall: { 3: { evidence: 1 } },
      skills: { 'times-tables': { evidence: 1, lately: [false] } },
    })
    expect(await station.value('scores', { game: 'number-worms', grade: '3' })).toMatchObject([
      { player: { name: 'Maya' }, score: 900 },
    ])
    expect(await station.value('scores', { game: 'number-worms', grade: '4' })).toEqual([])
  })

  test('keeps a player’s file bounded', async () => {
    const station = await open()
    for (let count = 0; count < RECENT_ANSWERS + 5; count++)
      await station.call('recordAnswer', { id: station.id, answer: ANSWER })
    const { recent, tallies } = (await station.asAdult('loadPlayer', { id: station.id })).learning
    expect(recent).toHaveLength(RECENT_ANSWERS)
    expect([tallies['times-tables']]).toEqual([
      {
        asked: RECENT_ANSWERS + 5,
        right: 0,
        misconceptions: { 'one-group-off': RECENT_ANSWERS + 5 },
        examples: { 'one-group-off': { question: '7 × 8 = ?', given: '54', expected: '56' } },
      },
    ])
  })

  test.each(['__proto__', 'a.b', '<b>=1+1', 'Zoë O’Neil', '李明'])(
    'keeps the name %s as it is, and out of the log',
    async (name) => {
      const station = await open()
      const { id } = await station.value('createPlayer', { ...MAYA, name })
      await station.storage.write(`players/${id}`, { format: 1, profile: { name } })
      await station.restart()
      expect((await station.asAdult('loadPlayer', { id })).profile.name).toBe(name)
      expect(station.log).toEqual([`players/${id}: restored`])
    },
  )

  test('sets a damaged file aside and restores the last good copy', async () => {
    const station = await open()
    await station.storage.write(station.file, { format: 1, profile: 'broken' })
    await station.restart()
    expect((await station.signIn()).trouble).toEqual({
      unsaved: null,
      findings: ['restored'],
    })
    expect(await station.level()).toBe(4)
    const [setAside] = await station.storage.list('damaged')
    expect((await station.storage.read(`damaged/${setAside}`)).data).toEqual({ format: 1, profile: 'broken' })
    expect((await station.storage.read(station.file)).data.details.values.name).toBe(MAYA.name)
  })

  test('finds its players again when both copies of its own file are lost', async () => {
    const station = await open()
    for (const name of ['station', 'last-good/station']) await station.storage.write(name, {})
    await station.restart()
    expect(await station.call('overview')).toMatchObject({
      value: { players: [{ name: 'Maya' }] },
      trouble: { findings: ['lost'] },
    })
  })

  test('never overwrites a file from a newer version', async () => {
    const station = await open()
    const newer = { format: 99, whatever: 'comes next' }
    for (const name of ['station', station.file]) await station.storage.write(name, newer)
    expect((await station.call('saveGame', { id: station.id, ...saved(5) })).trouble.unsaved).toBe(
      'newer-version',
    )
    await station.restart()
    expect(await station.signIn()).toMatchObject({ refusal: 'newer-version' })
    await station.call('createPlayer', MAYA)
    await station.call('unlock', { pin: null })
    expect(await station.call('changeSettings', DEFAULT_SETTINGS)).toMatchObject({ refusal: 'newer-version' })
    for (const name of ['station', station.file])
      expect((await station.storage.read(name)).data).toEqual(newer)
  })

  test('reports a failed save, and finishes it on a retry', async () => {
    const station = await open()
    const write = vi
      .spyOn(station.storage, 'write')
      .mockRejectedValue(Object.assign(new Error('x'), { code: 'EIO' }))
    expect((await station.call('saveGame', { id: station.id, ...saved(5) })).trouble.unsaved).toBe('unknown')
    write.mockRestore()
    expect((await station.call('retrySaves')).trouble.unsaved).toBeNull()
    await station.restart()
    expect(await station.level()).toBe(5)
  })

  test('notices a short write, and still has what was saved before it', async () => {
    const station = await open()
    const { write } = station.storage
    const short = vi.spyOn(station.storage, 'write').mockImplementation((name) => write(name, { format: 1 }))
    expect((await station.call('saveGame', { id: station.id, ...saved(5) })).trouble.unsaved).toBe(
      'not-verified',
    )
    expect((await station.call('retrySaves')).trouble.unsaved).toBe('not-verified')
    short.mockRestore()
    await station.restart()
    expect(await station.level()).toBe(4)
  })

  test('refuses malformed and oversized calls', async () => {
    const station = await open()
    const { id } = station
    const refusal = async (name, input) => (await station.call(name, input)).refusal
    expect(await refusal('constructor')).toBe('malformed')
    expect(await refusal('beginVisit', { id: '../station', password: null })).toBe('malformed')
    expect(await refusal('createPlayer', { ...MAYA, name: ' ' })).toBe('malformed')
    expect(await refusal('saveGame', { id, ...saved(1), game: '__proto__' })).toBe('malformed')
    expect(await refusal('saveGame', { id, ...saved(1n) })).toBe('malformed')
    expect(await refusal('saveGame', { id, ...saved('x'.repeat(MAX_CALL_SIZE)) })).toBe('too-large')
    expect(await refusal('beginVisit', { id: crypto.randomUUID(), password: null })).toBe('no-such-player')
    expect(await station.level()).toBe(4)
  })

  test('guards the grown-ups’ calls with the PIN, and slows guessing across restarts', async () => {
    const station = await open()
    await station.call('unlock', { pin: null })
    await station.call('setPin', { pin: '24681357' })
    expect(JSON.stringify(await station.storage.read('station'))).not.toContain('24681357')
    await station.restart()
    expect(await station.value('unlock', { pin: null })).toMatchObject({ open: false })
    for (const name of GUARDED_CALLS) expect(await station.call(name)).toMatchObject({ refusal: 'locked' })
    for (const pin of ['1111', '2222', '3333']) await station.call('unlock', { pin })
    await station.restart()
    expect(await station.value('unlock', { pin: '24681357' })).toEqual({ open: false, waitSeconds: 5 })
    station.now += 5_000
    expect(await station.value('unlock', { pin: '24681357' })).toMatchObject({ open: true })
    await station.call('leave')
    expect(station.left).toBe(true)
    station.now += GATE_OPEN_MS + 1
    expect(await station.call('leave')).toMatchObject({ refusal: 'locked' })
  })

  test.each(['2468', '2468135', '24681350', '14681357'])(
    'does not open to %s, which is nearly the PIN',
    async (pin) => {
      const station = await open()
      await station.asAdult('setPin', { pin: '24681357' })
      await station.restart()
      expect(await station.value('unlock', { pin })).toMatchObject({ open: false })
    },
  )

  test('lets a recovery code reset the PIN once, and a cleared PIN lose nothing', async () => {
    const station = await open()
    const { recoveryCode: code } = await station.asAdult('setPin', { pin: '2468' })
    expect(await station.everythingStored()).not.toContain(code)
    await station.restart()
    expect(await station.value('recover', { code: '000000000000' })).toMatchObject({ open: false })
    expect(await station.value('recover', { code })).toMatchObject({ open: true })
    await station.value('setPin', { pin: '1357' })
    await station.call('lock')
    expect(await station.value('recover', { code })).toMatchObject({ open: false })
    expect(await station.value('unlock', { pin: '2468' })).toMatchObject({ open: false })

    await station.storage.write('station', { ...(await station.storage.read('station')).data, pin: null })
    await station.restart()
    expect((await station.asAdult('register')).players).toHaveLength(1)
    expect(await station.level()).toBe(4)
  })

  test('shuts the gate when a child signs in, and tells the page no family name, password or answer', async () => {
    const station = await open()
    await station.edit(station.id, { familyName: 'Okafor' })
    await station.call('recordAnswer', { id: station.id, answer: ANSWER })
    const told = JSON.stringify([await station.signIn(), await station.call('overview')])
    expect(told).toContain('Maya O.')
    expect(told).not.toMatch(/Okafor|7 × 8|"(given|expected)":"[^"]|password"/)
    expect(await station.call('register')).toMatchObject({ refusal: 'locked' })
  })

  test('deletes a player everywhere', async () => {
    const station = await open()
    await station.call('postScore', { id: station.id, game: 'number-worms', score: 900 })
    await station.call('unlock', { pin: null })
    await station.call('deletePlayer', { id: station.id })
    for (const folder of ['players', 'last-good/players'])
      expect(await station.storage.list(folder)).toEqual([])
    for (const name of ['station', 'last-good/station']) {
      expect((await station.storage.read(name)).data).toMatchObject({
        players: [],
        highScores: [],
        deletions: { [station.id]: 1 },
      })
    }
  })
})

test.each([
  ['empty', () => ''],
  ['cut short', (text) => text.slice(0, 80)],
  ['full of NULs', (text) => '\0'.repeat(text.length)],
  ['null', () => 'null'],
  ['a list', () => '[]'],
])('a file that is %s is set aside untouched and restored', async (_, damage) => {
  const folder = newFolder()
  const station = await withPlayer(desktopStation(folder))
  const file = path.join(folder, `${station.file}.json`)
  const damaged = damage(readFileSync(file, 'utf8'))
  writeFileSync(file, damaged)
  await station.restart()
  expect(await station.level()).toBe(4)
  const [setAside] = await station.storage.list('damaged')
  expect(readFileSync(path.join(folder, 'damaged', `${setAside}.json`), 'utf8')).toBe(damaged)
})

test('a file that Notepad has saved is not damage', async () => {
  const folder = newFolder()
  const station = await withPlayer(desktopStation(folder))
  const file = path.join(folder, 'station.json')
  writeFileSync(file, `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`)
  await station.restart()
  expect((await station.call('overview')).trouble.findings).toEqual([])
})

test('only a child’s own calls are open, so a new call is guarded unless it is added here', () => {
  expect(
    Object.keys(CONTRACT)
      .filter((name) => !GUARDED_CALLS.includes(name))
      .join(' '),
  ).toBe(
    'linkStatus joinClass checkConnection noteIdle answerCheck overview createPlayer beginVisit joinVisit visitNow passTime keepPlace resumeVisit rest endVisit callNext changeProfile saveGame recordAnswer postScore scores canSpeak packMessages speak migrate retrySaves reportFault unlock recover lock',
  )
})

test('both hosts hash a PIN alike', async () => {
  expect(await webSecrets.slowHash('1234', 'salt', 1000)).toBe(await secrets.slowHash('1234', 'salt', 1000))
})
