// One go at joining a class: what has been typed, and what came of it.
import { batch, signal } from '@preact/signals'
import { RefusedError } from '#shared/station/trouble.ts'
import { readTicket, shortCodeLength } from '#shared/sync/codes.ts'
import { causeOf, type Cause } from '#shared/sync/network.ts'
import type { ShellServices } from '../../shell-services.ts'
import { addressIn, codeIn, LONGEST } from './typed.ts'

/** With these, another address would not help. */
const CODES_FAULTS: readonly Cause[] = ['mistyped', 'code-closed', 'already-used']

export class Joining {
  readonly step = signal<'code' | 'address' | 'asking' | 'waiting' | 'failed'>('code')
  readonly code = signal('')
  readonly address = signal('')
  readonly problem = signal<Cause | 'bad-address' | null>(null)
  /** Set while a grown-up is asked for the PIN, to what hears how that went. */
  readonly gate = signal<((isOpen: boolean) => void) | null>(null)
  /** Null once the screen has closed. A join that is under way goes on without it. */
  onJoined: (() => void) | null = null
  #link: string | null

  constructor(
    private readonly services: Pick<ShellServices, 'call' | 'refresh' | 'report' | 'servedBy'>,
    link: string | null,
  ) {
    this.#link = link
    if (link) this.step.value = 'asking'
  }

  show(step: 'code' | 'address'): void {
    this.#link = null
    batch(() => ((this.step.value = step), (this.problem.value = null)))
  }

  /** The last character of a code sends it. */
  readonly type = (text: string): void => {
    if (this.step.value === 'address') return this.#edit((typed) => typed + text.trim())
    const more = codeIn(text)
    if (more === '') return
    this.#edit((typed) => typed + more)
    if (this.code.value.length === shortCodeLength(this.code.value)) this.join()
  }

  readonly erase = (): void => this.#edit((typed) => typed.slice(0, -1))

  paste(text: string): void {
    if (text.trim() === '') return
    if (text.includes('#')) this.#link = text.trim().slice(0, 2_000)
    else if (this.step.value === 'address') return this.#edit(() => text.trim())
    else this.#edit(() => codeIn(text))
    this.join()
  }

  readonly readClipboard = (): void =>
    void this.#pastTheGate(() => this.services.call('readClipboard', null))
      .then((text) => this.paste(text ?? ''))
      .catch(this.services.report)

  readonly join = (): void => {
    const from = this.step.value
    if (from === 'waiting') return
    this.#join(from === 'address').catch((error: unknown) => {
      this.step.value = from
      this.services.report(error)
    })
  }

  #edit(edit: (typed: string) => string): void {
    const field = this.step.value === 'address' ? 'address' : 'code'
    this[field].value = edit(this[field].value).slice(0, LONGEST[field])
    this.problem.value = null
  }

  async #join(hasAddress: boolean): Promise<void> {
    const { services } = this
    const server = hasAddress ? addressIn(this.address.value) : (services.servedBy ?? null)
    if (hasAddress && !server) return void (this.problem.value = 'bad-address')
    const text = this.#link ?? this.code.value
    try {
      // So that nobody is asked for the PIN over a slip.
      readTicket(text, server)
    } catch (error) {
      return this.#fail(causeOf(error) ?? 'mistyped', hasAddress)
    }
    this.step.value = 'waiting'
    const cause = await this.#pastTheGate(() => services.call('joinClass', { text, server }))
    if (cause === undefined) this.step.value = this.#link ? 'asking' : hasAddress ? 'address' : 'code'
    else if (cause) this.#fail(cause, hasAddress)
    else await services.refresh().then(() => this.onJoined?.())
  }

  #fail(cause: Cause, hasAddress: boolean): void {
    if (cause === 'needs-address') return this.show('address')
    batch(() => {
      this.problem.value = cause
      this.step.value = this.#link
        ? 'failed'
        : hasAddress && !CODES_FAULTS.includes(cause)
          ? 'address'
          : 'code'
    })
  }

  /** Undefined if the PIN was wanted, and not given. */
  async #pastTheGate<Value>(call: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await call()
    } catch (error) {
      if (!(error instanceof RefusedError) || error.refusal !== 'locked') throw error
    }
    const isOpen = await new Promise<boolean>((resolve) => (this.gate.value = resolve))
    this.gate.value = null
    return isOpen ? call() : undefined
  }
}
