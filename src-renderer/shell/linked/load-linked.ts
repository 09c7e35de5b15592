// A station that is not linked loads nothing else of this folder, but for the way in to joining.
import { effect, signal } from '@preact/signals'
import { withMessages } from '#ui/language.ts'
import type { Shell } from '../shell.ts'

type Linked = ReturnType<(typeof import('./follow-class.tsx'))['followClass']>

/** Null until it has loaded. */
export const linked = signal<Linked | null>(null)

export function loadWhenLinked(shell: Shell): void {
  const { station } = shell
  let loading: Promise<unknown> | undefined
  function load(): void {
    loading ??= withMessages(import('./follow-class.tsx')).then(
      ({ followClass }) => (linked.value = followClass(shell)),
      station.report,
    )
  }
  effect(() => {
    if (station.overview.value.isLinked) load()
  })
  // The teacher's own station has joined nothing, but her pupils' work reaches it too.
  station.onChange(({ isFromElsewhere }) => isFromElsewhere && load())
}
