// Finding a hub whose address has changed: a broadcast that names it, which only that hub answers.
import { createSocket } from 'node:dgram'
import { addressAt, ownNumbers } from './addresses.ts'

const ASK_AT_MS = [0, 250, 750]
const LISTEN_MS = 1_500
/** After the first answer, for the hub's other adapters. */
const STRAGGLERS_MS = 100
const MOST_FOUND = 6
const ANSWERS_A_SECOND = 200

const questionFor = (hubId: string) => `playshelf-hub? ${hubId}`
/** Shorter than the question, so a forged sender gains nothing. */
const answerFor = (hubId: string) => `hub! ${hubId}`

/** On the hub's own port number. The hub works without it, so a failure is only logged. Gives a way to stop. */
export async function answerSearches(
  hubId: string,
  host: string,
  port: number,
  fault: (error: unknown) => void,
) {
  const socket = createSocket(host.includes(':') ? 'udp6' : 'udp4').on('error', fault)
  let second = { number: 0, answers: 0 }
  socket.on('message', (message, sender) => {
    if (message.toString('latin1') !== questionFor(hubId) || sender.port === 0) return
    const number = Math.floor(performance.now() / 1000)
    if (number !== second.number) second = { number, answers: 0 }
    if (++second.answers <= ANSWERS_A_SECOND)
      socket.send(answerFor(hubId), sender.port, sender.address, () => {})
  })
  await new Promise<void>((resolve) => socket.once('error', () => resolve()).bind(port, host, resolve))
  return () => new Promise<void>((resolve) => socket.close(resolve))
}

export function broadcastAddresses(numbers = ownNumbers()): string[] {
  const broadcasts = numbers.map(({ address, netmask }) => {
    const mask = netmask.split('.').map(Number)
    return address
      .split('.')
      .map((part, at) => Number(part) | (255 - (mask[at] ?? 255)))
      .join('.')
  })
  return [...new Set(broadcasts)]
}

/** The addresses that answer. `from` is this computer's own to ask from. */
export function search(
  hubId: string,
  port: number,
  targets: readonly string[],
  from: string,
): Promise<string[]> {
  const socket = createSocket('udp4').unref()
  const found = new Set<string>()
  const timers: NodeJS.Timeout[] = []
  return new Promise((resolve) => {
    let isOver = false
    function finish(): void {
      if (isOver) return
      isOver = true
      timers.forEach(clearTimeout)
      socket.close()
      resolve([...found])
    }
    function ask(): void {
      for (const target of targets) socket.send(questionFor(hubId), port, target, () => {})
    }
    socket.on('error', finish).on('message', (message, sender) => {
      if (message.toString('latin1') !== answerFor(hubId) || found.size >= MOST_FOUND) return
      if (found.size === 0) timers.push(setTimeout(finish, STRAGGLERS_MS))
      found.add(addressAt(sender.address, port))
    })
    socket.bind(0, from, () => {
      socket.setBroadcast(true)
      timers.push(...ASK_AT_MS.map((ms) => setTimeout(ask, ms)), setTimeout(finish, LISTEN_MS))
    })
  })
}
