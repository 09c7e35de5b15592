// The one door to the station: it validates each call, runs them one at a time, and saves before it replies.
import * as v from 'valibot'
import {
  CONTRACT,
  GUARDED_CALLS,
  isCallName,
  MAX_CALL_SIZE,
  MAX_GUARDED_CALL_SIZE,
  type CallName,
  type Change,
  type Handlers,
  type Reply,
} from '../contract.ts'
import { describeFault } from '../fault.ts'
import { Gate } from './auth/gate.ts'
import { createHandlers } from './handlers.ts'
import { LanguagePacks } from './language-packs.ts'
import { Linking } from './linking.ts'
import { Outside } from './outside.ts'
import type { Policy } from './policy/policy.ts'
import type { StationPorts } from './ports.ts'
import { Records } from './storage/records.ts'
import type { Settings } from './settings.ts'
import { RefusedError, type Refusal } from './trouble.ts'
import { Visits } from './visits/visits.ts'

/** These neither read nor change what is stored, and are how a station with unreadable files is mended. */
const STILL_ALLOWED: readonly CallName[] = [
  'leave',
  'stayOpen',
  'saveDiagnostics',
  'updateStatus',
  'checkForUpdate',
  'installUpdate',
]

const WHILE_WATCHING: readonly CallName[] = ['liveView', 'orderClass', 'sharing', 'stopWatching']

/** News of links is gathered for so long, since a class makes a great deal of it. */
const ANNOUNCE_MS = 50
const FILES_TO_A_STEP = 25

export interface Station {
  settings(): Settings
  policy: Policy
  hasLanguage(language: string): boolean
  /** While it is, the page may be busy for long with a file or a print. */
  isGrownUpIn(): boolean
  call: (name: unknown, input: unknown) => Promise<Reply>
  /** Hears of each change once the station has tried to save it, whoever made it. */
  subscribe: (listener: (change: Change) => void) => void
}

export async function openStation(ports: StationPorts): Promise<Station> {
  const records = await Records.open(ports)
  const gate = new Gate(records, ports)
  const visits = new Visits(records, ports)
  const listeners: ((change: Change) => void)[] = []
  let isLinkNews = false
  let queue: Promise<unknown> = Promise.resolve()
  const linking = await Linking.open({
    records,
    visits,
    ports,
    inTurn: (work) => inTurn(work, true),
    announce() {
      if (isLinkNews) return
      isLinkNews = true
      ports.network?.after(ANNOUNCE_MS, () => {
        isLinkNews = false
        for (const listener of listeners) listener({ isRegister: false, players: [], isLink: true })
      })
    },
  })
  const packs = await LanguagePacks.open(ports, records.policy.languagePacks ?? [])
  const handlers = createHandlers(records, gate, visits, linking, packs, ports)
  records.takeChanges()
  const outsideQueues = new Map<CallName, Promise<unknown>>()

  async function perform(name: CallName, input: unknown): Promise<unknown> {
    const isGuarded = GUARDED_CALLS.includes(name)
    // The area asks after updates by itself, which must not keep it open.
    const isWatching = gate.isWatching && WHILE_WATCHING.includes(name)
    if (isGuarded && !isWatching && (name !== 'updateStatus' || !gate.isOpen)) gate.pass()
    // The real station file may hold a PIN that nobody was asked for, and a change would not be kept.
    if (isGuarded && records.standingIn && !STILL_ALLOWED.includes(name))
      throw new RefusedError(records.standingIn)
    return dispatch(handlers, name, asJson(input, isGuarded ? MAX_GUARDED_CALL_SIZE : MAX_CALL_SIZE))
  }

  function refusalFor(error: unknown): Refusal {
    if (error instanceof RefusedError) return error.refusal
    const { kind, frames } = describeFault(error)
    ports.log(`station fault: ${kind} ${frames.join(' ')}`)
    return 'failed'
  }

  const outcomeOf = (work: Promise<unknown>) =>
    work.then(
      (value) => ({ ok: true, value }) as const,
      (error: unknown) => ({ ok: false, refusal: refusalFor(error) }) as const,
    )

  function tellProgress(done: number, all: number): void {
    if (done === 0 || done % FILES_TO_A_STEP !== 0) return
    for (const listener of listeners) listener({ isRegister: false, players: [], saving: { done, all } })
  }

  function inTurn<Value>(work: () => Value | Promise<Value>, isFromElsewhere: boolean): Promise<Value> {
    const turn = queue.then(work).finally(async () => {
      await records.files.flush(tellProgress)
      const change = records.takeChanges()
      if (change)
        for (const listener of listeners) listener({ ...change, ...(isFromElsewhere && { isFromElsewhere }) })
      if (change || !isFromElsewhere) linking.links?.afterTurn()
    })
    queue = turn.catch(() => {})
    return turn
  }

  /** Behind earlier calls of its own name alone, so that there is never a crowd of dialogs or speech programs. */
  function waitOutside(name: CallName, outside: Outside<unknown>) {
    const waiting = outcomeOf((outsideQueues.get(name) ?? Promise.resolve()).then(outside.wait))
    outsideQueues.set(
      name,
      waiting.then(() => null),
    )
    return GUARDED_CALLS.includes(name) ? gate.attend(waiting) : waiting
  }

  return {
    settings: () => records.station.settings,
    policy: records.policy,
    hasLanguage: (language) => packs.has(language),
    subscribe: (listener) => void listeners.push(listener),
    isGrownUpIn: () => gate.isAttended,
    async call(name, input) {
      if (!isCallName(name)) return { ok: false, refusal: 'malformed', trouble: records.files.trouble }
      let outcome = await outcomeOf(inTurn(() => perform(name, input), false))
      if (outcome.ok && outcome.value instanceof Outside) outcome = await waitOutside(name, outcome.value)
      return { ...outcome, trouble: records.files.trouble }
    },
  }
}

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- It ties the schema to its handler.
function dispatch<Name extends CallName>(handlers: Handlers, name: Name, input: unknown): unknown {
  const parsed = v.safeParse(CONTRACT[name].input, input)
  if (!parsed.success) throw new RefusedError('malformed')
  return handlers[name](parsed.output)
}

const TextAloneSchema = v.strictObject({ text: v.string() })

/** IPC can carry cycles, maps and big integers; a file cannot. */
function asJson(input: unknown, largest: number): unknown {
  // A backup is tens of megabytes, which need no copying to be known for text.
  if (v.is(TextAloneSchema, input) && input.text.length <= largest) return input
  let text: string
  try {
    text = JSON.stringify(input ?? null)
  } catch {
    throw new RefusedError('malformed')
  }
  if (text.length > largest) throw new RefusedError('too-large')
  return JSON.parse(text)
}
