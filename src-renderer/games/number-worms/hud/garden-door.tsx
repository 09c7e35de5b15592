import type { Signal } from '@preact/signals'
import type { ComponentType } from 'preact'
import { useEffect } from 'preact/hooks'
import { useLoaded } from '#ui/use-loaded.ts'
import type { Context } from '../play.ts'

export interface OpenGarden {
  Hud: ComponentType<{ onLeave: () => void }>
  tick(): void
  draw(seconds: number): void
  state(): unknown
}

interface Props {
  context: Context
  /** Set at the first visit, and kept for the next. */
  garden: Signal<OpenGarden | null>
  onLeave: () => void
}

export function GardenDoor({ context, garden, onLeave }: Props) {
  const code = useLoaded(() => import('../garden/open-garden.tsx'))
  useEffect(() => {
    if (code) garden.value ??= code.openGarden(context)
  }, [code])
  return garden.value && <garden.value.Hud onLeave={onLeave} />
}
