import './over-level.css'
import { useComputed } from '@preact/signals'
import type { ComponentChildren } from 'preact'
import type { Camera } from '../camera.ts'

/** Lies on the level and moves with it. In it, one em is one tile. */
export function InTiles({ camera, children }: { camera: Camera; children: ComponentChildren }) {
  // Given to the element as a signal, so that panning renders no component.
  const placing = useComputed(() => {
    const lens = camera.lens.value
    const { x, y } = lens.onScreen({ x: 0, y: 0 })
    return `font-size: ${lens.scale}px; translate: ${x}px ${y}px`
  })
  return (
    <div class="over-level" style={placing}>
      {children}
    </div>
  )
}
