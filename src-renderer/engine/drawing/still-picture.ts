// A picture of what never moves, which lies under the 3D canvas. Without a GPU every pixel is dear, so it is drawn once, and sharp.
import type { Color, Object3D, Scene, Texture } from 'three'
import type { View } from './view.ts'

const LAYERS = { moving: 0, still: 1 }

/** For a view that gives a `stillVersion`, and whose camera sees every layer. Unless the view `roams`, it may then hide nothing that moves. */
export const keepStill = (part: Object3D) => part.layers.set(LAYERS.still)

export class StillPicture {
  readonly canvas = Object.assign(document.createElement('canvas'), { width: 0, height: 0 })
  #versions: readonly unknown[] = []

  shows(views: readonly View[]): boolean {
    return views.every(({ stillVersion }, index) => stillVersion === this.#versions[index])
  }

  /** `draw` gives what it has drawn the views on, or null if it has not finished. Then the old picture stays. */
  take(views: readonly View[], draw: () => HTMLCanvasElement | ImageData | null): void {
    const drawn = onLayer(views, LAYERS.still, draw)
    if (!drawn) return
    this.#versions = views.map(({ stillVersion }) => stillVersion)
    Object.assign(this.canvas, { width: drawn.width, height: drawn.height })
    const context = this.canvas.getContext('2d', { alpha: false })
    if (drawn instanceof HTMLCanvasElement) context?.drawImage(drawn, 0, 0)
    else context?.putImageData(drawn, 0, 0)
  }

  /** Takes it off the page, and gives its memory back. */
  discard(): void {
    if (this.#versions.length === 0) return
    this.#versions = []
    Object.assign(this.canvas, { width: 0, height: 0 }).remove()
  }
}

/** With no background, so that the picture shows through. */
export function withOnlyWhatMoves(views: readonly View[], draw: () => void): void {
  const backgrounds = new Map<Scene, Color | Texture | null>()
  for (const { scene } of views) {
    backgrounds.set(scene, scene.background)
    scene.background = null
  }
  onLayer(views, LAYERS.moving, draw)
  for (const [scene, background] of backgrounds) scene.background = background
}

function onLayer<Result>(views: readonly View[], layer: number, draw: () => Result): Result {
  for (const { camera } of views) camera.layers.set(layer)
  const result = draw()
  for (const { camera } of views) camera.layers.enableAll()
  return result
}
