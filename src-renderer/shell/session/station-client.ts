// The page's end of the contract: typed calls, checked replies, and retries while a save is waiting.
import { signal } from '@preact/signals'
import * as v from 'valibot'
import type { Host } from '#shared/bridge.ts'
import {
  ChangeSchema,
  CONTRACT,
  ReplySchema,
  type CallName,
  type Change,
  type Input,
  type Output,
} from '#shared/contract.ts'
import { describeFault } from '#shared/fault.ts'
import { describeMistake } from '#shared/station/policy/policy-messages.ts'
import { RefusedError, type Trouble } from '#shared/station/trouble.ts'
import { say } from '#ui/language.ts'
import type { Notices } from './notices.ts'

const RETRY_MS = { first: 2_000, longest: 30_000 }

/** A call whose answer nobody waits for. */
export type Send = <Name extends CallName>(name: Name, input: Input<Name>) => void

export class StationClient {
  readonly trouble = signal<Trouble>({ unsaved: null, findings: [] })
  readonly overview
  readonly #listeners = new Set<(change: Change) => void>()
  #retry: ReturnType<typeof setTimeout> | null = null
  #retryMs = RETRY_MS.first

  private constructor(
    readonly host: Host,
    private readonly notices: Notices,
    firstReply: unknown,
  ) {
    this.overview = signal(this.#read('overview', firstReply))
    host.subscribe((sent) => {
      const change = v.parse(ChangeSchema, sent)
      if (change.isRegister) this.refresh().catch(this.report)
      for (const listener of this.#listeners) listener(change)
    })
  }

  static async open(host: Host, notices: Notices): Promise<StationClient> {
    return new StationClient(host, notices, await host.transport('overview', null))
  }

  readonly call = async <Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name>> =>
    this.#read(name, await this.host.transport(name, input))

  readonly send: Send = (name, input) => void this.call(name, input).catch(this.report)

  readonly refresh = async (): Promise<void> => {
    this.overview.value = await this.call('overview', null)
  }

  /** Gives a way to stop listening. */
  onChange(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** Tells the child why the station refused. Anything else is a fault of ours, and goes to the log. */
  readonly report = (error: unknown): void => {
    if (error instanceof RefusedError) {
      const mistakes = this.overview.peek().policyMistakes.map((mistake) => say(describeMistake(mistake)))
      return this.notices.tell({ key: error.refusal, values: { mistakes: mistakes.join(' ') } })
    }
    console.error(error)
    this.call('reportFault', describeFault(error)).catch(() => {})
  }

  #read<Name extends CallName>(name: Name, sent: unknown): Output<Name> {
    const reply = v.parse(ReplySchema, sent)
    if (JSON.stringify(reply.trouble) !== JSON.stringify(this.trouble.peek()))
      this.trouble.value = reply.trouble
    if (reply.trouble.unsaved) this.#retryLater()
    else this.#retryMs = RETRY_MS.first
    if (!reply.ok) throw new RefusedError(reply.refusal)
    return v.parse(CONTRACT[name].output, reply.value)
  }

  #retryLater(): void {
    if (this.#retry !== null) return
    this.#retry = setTimeout(() => {
      this.#retry = null
      this.#retryMs = Math.min(this.#retryMs * 2, RETRY_MS.longest)
      void this.call('retrySaves', null)
    }, this.#retryMs)
  }
}
