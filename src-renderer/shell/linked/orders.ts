// Does what the teacher has ordered from her live view.
import { batch, effect, untracked, type ReadonlySignal } from '@preact/signals'
import type { Orders } from '#shared/sync/link-calls.ts'
import { CATALOG } from '../../games/catalog.ts'
import { isClassPaused, setClassPaused } from '../session/class-pause.ts'
import type { Visit } from '../session/visit.ts'
import type { Shell } from '../shell.ts'

function obeyPause({ navigation, speakers }: Shell, orders: ReadonlySignal<Orders>): void {
  effect(() => {
    const isForGrownUps = ['grown-ups', 'set-up'].includes(navigation.screen.value.name)
    setClassPaused(orders.value.isPaused && !isForGrownUps)
  })
  effect(() => {
    const [isPaused, open] = [isClassPaused.value, navigation.openGame.value]
    speakers.isHushed = isPaused
    // A child's game waits for the child. One that plays itself has no pause card, and goes on.
    if (open && (isPaused || navigation.screen.peek().name === 'attract')) open.paused.value = isPaused
  })
}

function obeyGame({ navigation }: Shell, orders: ReadonlySignal<Orders>): void {
  const obeyed = new WeakMap<Visit, number>()
  effect(() => {
    const { game: order, isPaused } = orders.value
    const [screen, { visit }] = [navigation.screen.value, navigation]
    const game = CATALOG.find(({ id }) => id === order?.id)
    if (!order || !game || !visit || obeyed.get(visit) === order.serial) return
    const isTimeUp = ['grace', 'over'].includes(visit.clock.stage.value)
    if (isPaused || isTimeUp || screen.name === 'goodbye' || navigation.gate.value) return
    obeyed.set(visit, order.serial)
    if ('game' in screen && screen.game === game) return
    untracked(() =>
      batch(() => {
        navigation.openGame.peek()?.close()
        navigation.openGame.value = null
        navigation.open(visit, game)
      }),
    )
  })
}

export function obeyOrders(shell: Shell, orders: ReadonlySignal<Orders>): void {
  obeyPause(shell, orders)
  obeyGame(shell, orders)
}
