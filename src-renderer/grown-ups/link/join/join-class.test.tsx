import { expect, test } from 'vitest'
import { inGroups, shortCodeLength, writeCode } from '#shared/sync/codes.ts'
import { NO_ORDERS } from '#shared/sync/link-calls.ts'
import { memoryStation } from '../../../../tests/driver/memory-station.ts'
import {
  all,
  enter,
  find,
  hold,
  openApp,
  PIN,
  press,
  pressKeys,
  select,
  shows,
  snapshot,
  textsOf,
  wait,
} from '../../../../tests/driver/screen-bench.tsx'
import { addressIn } from './typed.ts'

const HUB = 'http://192.168.1.20:7420'
const SECRET = new Uint8Array([16, 1, 0, 64, 80, 96])
const CODE = writeCode(HUB, SECRET)
const ROOM = {
  id: 'room',
  name: 'Room 4',
  state: 'up-to-date',
  cause: null,
  address: HUB,
  addresses: [],
  waiting: 0,
  lastContactAt: null,
}

/** The station is real, and the test plays its link. `causes` are what the next tries to join fail with. */
async function openDevice({ isSetUp, pin, status = {}, causes = [], servedBy, hash } = {}) {
  const station = memoryStation()
  await station.restart()
  const value = async (...call) => (await station.call(...call)).value
  await value('unlock', { pin: null })
  await value('enrol', {
    pupils: isSetUp ? [{ name: 'Ada', familyName: '', grade: '3', className: 'Room 4' }] : [],
    evenIfHere: false,
  })
  if (isSetUp) await value('changeSettings', { ...(await value('overview')).settings, mode: 'classroom' })
  if (pin) await value('setPin', { pin })
  const [link, listeners, sent] = [{ joined: [], joining: null, orders: NO_ORDERS, ...status }, [], []]
  const tell = async (change) => {
    Object.assign(link, change)
    for (const listener of listeners) listener({ isRegister: true, players: [], isLink: true })
    await wait(0)
  }
  async function transport(name, input) {
    const reply = await station.call(name, input)
    // With no network, these are refused as not offered once they are past the gate.
    if (['joinClass', 'leaveClass'].includes(name) && reply.refusal === 'not-offered') {
      sent.push(input)
      const cause = causes.shift() ?? null
      if (!cause) link.joined = name === 'joinClass' ? [ROOM] : []
      return { ok: true, value: cause, trouble: reply.trouble }
    }
    const isJoined = link.joined.length > 0
    const more = {
      linkStatus: link,
      overview: {
        isLinked: isJoined || link.joining !== null,
        ...(isJoined && { locked: ['games', 'music'], lockedByTeacher: ['games'] }),
      },
      register: isJoined && { teachersPupils: reply.value?.players?.map(({ id }) => id) },
    }[name]
    return more ? { ...reply, value: { ...reply.value, ...more } } : reply
  }
  const host = { transport, servedBy, subscribe: (listener) => void listeners.push(listener) }
  await openApp({ station, host, hash, setsUp: true })
  return { sent, tell }
}

const paste = (text) =>
  dispatchEvent(Object.assign(new Event('paste'), { clipboardData: { getData: () => text } }))

test('a hub’s page opens on the code, forgives look-alikes and slips, and joins at the last key', async () => {
  const { sent } = await openDevice({ servedBy: HUB, causes: ['code-closed'] })
  await find('heading', 'Type the class code')
  await pressKeys(
    ...Array.from(inGroups(CODE.slice(0, -2)).replaceAll('0', 'o').replaceAll('1', 'l').toLowerCase()),
  )
  expect(textsOf('.code-boxes span')).toEqual(inGroups(CODE.slice(0, -2)).split('-').concat(''))
  await press('Z', 'Z')
  await shows('That is not quite right.')
  expect(sent).toEqual([])
  await pressKeys('Backspace', 'Backspace', ...Array.from(CODE.slice(-2)))
  await shows('That code is not open any more. Ask the teacher for a new one.')
  await pressKeys('Enter')
  await find('button', 'Up to date. Check the connection')
  expect(sent).toEqual([0, 1].map(() => ({ text: CODE, server: HUB })))
})

test('a pasted code with no address in it asks for the server’s', async () => {
  const { sent } = await openDevice()
  const text = writeCode('https://school.example', SECRET)
  await press('Join a class')
  await find('textbox', 'Class code')
  await wait(0)
  paste(inGroups(text))
  await find('heading', 'Type the server’s address')
  await pressKeys('?', 'Enter')
  await shows('That is not an address.')
  await pressKeys('Backspace', ...Array.from('school.example'), 'Enter')
  await select('main.who')
  expect(sent).toEqual([{ text, server: 'https://school.example' }])
})

test('a link joins a new station by itself, and leaves the address', async () => {
  const { sent } = await openDevice({ hash: `#join=${CODE}`, causes: ['teacher-away'] })
  await shows('The teacher’s computer did not answer.')
  expect(location.hash).toBe('')
  await press('Try again')
  await select('main.who')
  expect(sent.map(({ text }) => text.split('#')[1])).toEqual([`join=${CODE}`, `join=${CODE}`])
})

test('on a station that is set up, a link asks once and needs the PIN', async () => {
  const { sent } = await openDevice({ isSetUp: true, pin: PIN, hash: `#join=${CODE}` })
  await press('Join', 'Cancel', 'Join')
  expect(sent).toEqual([])
  await enter(PIN)
  await select('main.who')
  expect(sent).toHaveLength(1)
})

test('the chip follows the link from IT’s file on, and its check leads with the likeliest cause', async () => {
  const { tell } = await openDevice({ status: { joining: { cause: null } } })
  await find('button', 'Joining the class. Check the connection')
  await tell({ joining: null, joined: [{ ...ROOM, state: 'out-of-reach', cause: 'isolated', waiting: 2 }] })
  await press('Not connected. Check the connection')
  await shows('2 children’s work is waiting to be sent')
  expect(all('img').map((mark) => mark.getAttribute('aria-label'))).toEqual([
    'Yes',
    'No',
    'Not known',
    'Waiting',
  ])
  expect(textsOf('.findings b')).toEqual([
    'The Wi-Fi may keep devices apart.',
    'The class’s computer is not answering.',
    'A firewall may be in the way.',
    'This version of Playshelf is too old for the class.',
  ])
  await press('Type a new code')
  expect(snapshot().screen).toBe('join')
})

test('a joined device says who set what, offers no editing, advises a PIN, and warns before leaving', async () => {
  const { sent } = await openDevice({ isSetUp: true, status: { joined: [{ ...ROOM, waiting: 1 }] } })
  await hold()
  await press(['tab', 'Classes'])
  await shows('changed on the teacher’s computer')
  expect(document.querySelector('.class-tool, .class-work')).toBeNull()
  await press(['tab', 'Backup'])
  await shows('Backups are restored on the teacher’s computer')
  await press(['tab', 'Settings'])
  await shows('This device has no PIN')
  expect(textsOf('legend').map((text) => text.trim())).toEqual([
    'Set by the teacher',
    expect.stringContaining('IT'),
  ])
  await press('Leave this class')
  await shows('1 child’s work has not been sent, and will be lost.')
  await press('Leave this class')
  await find('button', 'Type the code')
  expect(sent).toEqual([{ id: 'room' }])
})

test('a code’s start gives its length, and a typed address its scheme', () => {
  for (const address of [HUB, 'http://10.1.2.3:7420', 'http://127.0.0.1:9000', 'https://school.example']) {
    const code = writeCode(address, SECRET)
    expect(shortCodeLength(code.slice(0, 2))).toBe(code.length)
  }
  expect(['10.0.0.5:5984', 'room.local', 'couch.example:6984/', 'a b'].map(addressIn)).toEqual([
    'http://10.0.0.5:5984',
    'http://room.local',
    'https://couch.example:6984',
    null,
  ])
})
