// What a linked class does during a child's visit.
import { computed, signal } from '@preact/signals'
import { NO_ORDERS } from '#shared/sync/link-calls.ts'
import { language } from '#ui/language.ts'
import type { Reader } from '../preferences/reader.ts'
import { isClassPaused } from '../session/class-pause.ts'
import { linkStatusOf } from '../session/link-status.ts'
import type { Shell } from '../shell.ts'
import { ConnectionChip, ConnectionScreen, followHub } from './connection.tsx'
import { EyesOnMe } from './eyes-on-me.tsx'
import { Farewell } from './farewell.tsx'
import { keepVisitsFresh } from './fresh-visits.ts'
import { noteIdleness } from './idleness.ts'
import { obeyOrders } from './orders.ts'

export function followClass(shell: Shell) {
  const status = linkStatusOf(shell.station)
  const orders = computed(() => status.value?.orders ?? NO_ORDERS)
  const isSayingBye = signal(false)
  obeyOrders(shell, orders)
  noteIdleness(shell)
  followHub(shell, status)
  keepVisitsFresh(shell, () => {
    const theirs = language.peek()
    shell.session.endVisit()
    shell.preferences.setLanguage(theirs)
    isSayingBye.value = true
  })

  function saidBye(): void {
    isSayingBye.value = false
    shell.preferences.forget()
  }

  function Covers({ reader }: { reader: Reader }) {
    if (isClassPaused.value) return <EyesOnMe reader={reader} />
    return isSayingBye.value ? <Farewell onDone={saidBye} /> : null
  }
  return { Covers, isSayingBye, ConnectionChip, ConnectionScreen, status }
}
