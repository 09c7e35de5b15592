import './frame.css'
import './pieces.css'
import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import type { Phrase } from '#shared/text/phrase.ts'
import { useMeasured } from '#ui/screen-size.ts'
import { inWords } from '../../typeset.tsx'
import type { Room } from './geometry.ts'
import type { DragHandlers } from './use-drag.ts'

export type { Room }

/** A scene is never laid out in less than `LEAST`, and is enlarged once it has more than `AMPLE`. */
const LEAST: Room = { width: 200, height: 130 }
const AMPLE: Room = { width: 460, height: 240 }

function roomIn(width: number, height: number): Room {
  if (width === 0 || height === 0) return AMPLE
  const times = (room: Room) => Math.min(width / room.width, height / room.height)
  const scale = Math.min(times(LEAST), Math.max(1, times(AMPLE)))
  return { width: width / scale, height: height / scale }
}

interface FrameProps {
  /** A `wide` scene has its controls below. A `square` one has them at its side, unless the box is tall. */
  shape?: 'wide' | 'square'
  /** The colour behind the scene. */
  ground?: 'sky' | 'paper' | 'meadow'
  /** Left out in `watch`. */
  controls?: ComponentChildren
  children: ComponentChildren
}

/** Holds a scene and its controls. What holds the scene is a size container. */
export function Frame({ shape = 'wide', ground = 'sky', controls, children }: FrameProps) {
  return (
    <div class="model-frame" data-shape={shape} data-ground={ground}>
      <div class="model-stage">{children}</div>
      {controls && <div class="model-controls">{controls}</div>}
    </div>
  )
}

interface SceneProps {
  description: Phrase
  /** From `useDrag`, whose points are then in scene units. */
  drag?: DragHandlers | false
  children: (room: Room) => ComponentChildren
}

/** A drawing that is laid out afresh for the shape of its box. */
export function Scene({ description, drag, children }: SceneProps) {
  const [room, setRoom] = useState<Room | null>(null)
  // Client sizes, since a card that is still springing into place is drawn smaller than it is.
  const box: ReturnType<typeof useMeasured> = useMeasured(() =>
    setRoom(roomIn(box.current?.clientWidth ?? 0, box.current?.clientHeight ?? 0)),
  )
  return (
    <div ref={box} class="model-scene" data-handled={drag ? true : undefined}>
      {room && (
        <svg
          viewBox={`0 0 ${room.width} ${room.height}`}
          role="img"
          aria-label={inWords(description)}
          {...drag}
        >
          {children(room)}
        </svg>
      )}
    </div>
  )
}
