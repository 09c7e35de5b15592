// A teacher's real station, with the network's side of linking played by the test.
import { NO_ORDERS } from '#shared/sync/link-calls.ts'
import { memoryStation } from './memory-station.ts'
import { PIN } from './screen-bench.tsx'

export const CODE = '7K2M-9QXA-4TRB-ZW0'
const CONNECTION = { state: 'up-to-date', cause: null, address: 'http://192.168.1.20:7420' }
const INVITATION = {
  code: CODE,
  link: `${CONNECTION.address}/#join=${CODE}`,
  page: CONNECTION.address,
  server: null,
  minutesLeft: 30,
}
const WHILE_WATCHING = ['sharing', 'liveView', 'orderClass', 'stopWatching']

export const deviceAt = (seat, more) => ({
  seat,
  name: `Laptop ${seat}`,
  joinedAt: 0,
  isOnline: true,
  lastSeenAt: 0,
  lastChild: null,
  isNewer: false,
  ...more,
})

/** Room 1 has these pupils. `link.calls` are those about linking, and `link.tell` is news from the devices. */
export async function teacherOf(
  names,
  { canHost = true, isShared = false, settings = { mode: 'classroom' } } = {},
) {
  const station = memoryStation()
  await station.restart()
  const value = async (...call) => (await station.call(...call)).value
  await value('unlock', { pin: null })
  const pupils = names.map((name) => ({ name, familyName: '', grade: '3', className: 'Room 1' }))
  if (names.length > 0) await value('enrol', { pupils, evenIfHere: false })
  await value('changeSettings', { ...(await value('overview')).settings, ...settings })
  await value('setPin', { pin: PIN })
  const { players, classes } = await value('register')

  const listeners = []
  const link = {
    calls: [],
    shared: null,
    orders: NO_ORDERS,
    isWatching: false,
    /** What the next `shareClass` or `stopSharing` fails with. */
    cause: null,
    /** By name. */
    sittings: {},
    idOf: (name) => players.find((player) => player.name === name).id,
    inputsOf: (name) => link.calls.flatMap(([called, input]) => (called === name ? [input] : [])),
    tell: (change = { isLink: true }) =>
      listeners.forEach((each) => each({ isRegister: false, players: [], ...change })),
  }
  const endWatch = () => (Object.assign(link, { isWatching: false, orders: NO_ORDERS }), null)
  const begin = (classId, isOwnHub) => {
    const unused = { standingLink: null, isFull: false, devices: [] }
    link.shared = { id: 'room', classId, isOwnHub, ...CONNECTION, invitation: INVITATION, ...unused }
    return null
  }
  const change = (changes) => (Object.assign(link.shared, changes), null)
  const tileOf = (card) => {
    const own = link.sittings[card.name]
    const usual = {
      game: 'sticklets',
      answers: [],
      stuckOn: null,
      isGuessing: false,
      idleSeconds: 0,
      rightToday: 0,
    }
    const sitting = own ? { child: card.id, device: 'Laptop 1', ...usual, ...own } : null
    return { card, rightToday: sitting?.rightToday ?? 0, sitting }
  }
  const played = {
    sharing: () => ({ canHost, shared: link.shared ? [link.shared] : [] }),
    shareClass: ({ classId, setUp }) => link.cause ?? begin(classId, setUp === null),
    invite: ({ kind, isOpen }) =>
      change(
        kind === 'short'
          ? { invitation: isOpen ? INVITATION : null }
          : { standingLink: isOpen ? 'standing' : null },
      ),
    removeDevices: ({ seats }) =>
      change({ invitation: null, devices: link.shared.devices.filter(({ seat }) => !seats.includes(seat)) }),
    stopSharing: ({ anyway }) => (link.cause && !anyway ? link.cause : (link.shared = null)),
    liveView: () => (
      (link.isWatching = true),
      { ...link.shared, orders: link.orders, tiles: players.map(tileOf) }
    ),
    orderClass: ({ orders }) => ((link.orders = orders), null),
    stopWatching: endWatch,
  }
  if (isShared) begin(classes[0].id, true)

  const host = {
    subscribe: (listener) => (listeners.push(listener), station.subscribe(listener)),
    async transport(name, input) {
      if (name === 'lock') endWatch()
      if (!played[name]) return station.call(name, input)
      link.calls.push([name, input])
      const gate = await station.call(
        link.isWatching && WHILE_WATCHING.includes(name) ? 'linkStatus' : 'stayOpen',
      )
      return gate.ok ? { ...gate, value: structuredClone(played[name](input)) } : gate
    },
  }
  return { station, host, link }
}
