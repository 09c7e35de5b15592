// How a joined class stands, as an icon and words.
import './link-state.css'
import { CircleCheck, CloudOff, Hourglass, RefreshCw } from 'lucide-preact'
import type { Output } from '#shared/contract.ts'
import type { Cause } from '#shared/sync/network.ts'
import { translator } from '#ui/language.ts'
import { connectionMessages } from './messages.ts'

const t = translator(connectionMessages)

const WORST_FIRST = ['out-of-reach', 'joining', 'catching-up', 'up-to-date'] as const
type State = (typeof WORST_FIRST)[number]
const ICONS = {
  'out-of-reach': CloudOff,
  joining: Hourglass,
  'catching-up': RefreshCw,
  'up-to-date': CircleCheck,
}

export interface ShownLink {
  /** Null for the class in IT's settings file, until it has been joined. */
  id: string | null
  name: string
  state: State
  cause: Cause | null
  address: string
  waiting: number
}

export function linksIn(status: Output<'linkStatus'> | null): ShownLink[] {
  const joined = (status?.joined ?? []).map((link) => ({ ...link, name: link.name || t('noClass') }))
  if (!status?.joining) return joined
  const { cause } = status.joining
  const state = cause ? 'out-of-reach' : 'joining'
  return [...joined, { id: null, name: t('byIt'), state, cause, address: '', waiting: 0 }]
}

export const worstOf = (links: readonly ShownLink[]): State | undefined =>
  WORST_FIRST.find((worst) => links.some(({ state }) => state === worst))

export function LinkState({ state }: { state: State }) {
  const Icon = ICONS[state]
  return (
    <span class="link-state" data-state={state}>
      <Icon /> {t(state)}
    </span>
  )
}
