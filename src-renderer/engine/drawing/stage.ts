// The one WebGL renderer, which the shell lends to each game in turn.
import { signal, type ReadonlySignal } from '@preact/signals'
import type { Scene, WebGLRenderer } from 'three'
import type { Graphics } from '#shared/station/settings.ts'
import type { Lifetime } from '../lifetime.ts'
import { largestScale, qualityAt, QualityGovernor, RUNGS, rungsFor, type Quality } from './quality.ts'
import { openRenderer, type Opened } from './renderer.ts'
import { RestingView } from './resting-view.ts'
import { StillPicture, withOnlyWhatMoves } from './still-picture.ts'
import type { View } from './view.ts'
import { withEverythingShown } from './warm-up.ts'

const MAX_PIXEL_RATIO = 2
const STILL_PICTURE_PIXELS = 1920 * 1080
const LOST_CONTEXT_RETRY_MS = 800

export interface Size {
  width: number
  height: number
}

/** As much of the stage as a game sees. */
export interface LentStage {
  /** In CSS pixels. */
  readonly size: ReadonlySignal<Size>
  readonly quality: ReadonlySignal<Quality>
  /** Several are drawn side by side, in equal strips from the left. */
  render(...views: View[]): void
}

export class Stage implements LentStage {
  readonly size = signal<Size>({ width: innerWidth, height: innerHeight })
  readonly quality
  #renderer: WebGLRenderer
  readonly #still = new StillPicture()
  readonly #resting = new RestingView()
  readonly #governor: QualityGovernor | null
  readonly #isWeak: boolean
  readonly #warmed = new WeakSet<Scene>()
  #frames = 0
  #fitted = ''
  #redraw = () => {}
  /** The last frame was drawn for a view at rest, and so says nothing about the quality that moving allows. */
  #wasAtRest = false

  private constructor(
    readonly graphics: Graphics,
    { renderer, inSoftware }: Opened,
  ) {
    const { first, top } = rungsFor(graphics, inSoftware)
    this.quality = signal(qualityAt(first))
    this.#governor = graphics === 'auto' ? new QualityGovernor(top, first) : null
    this.#isWeak = top !== RUNGS.best
    this.#renderer = renderer
  }

  /** The game waits meanwhile, so that nobody loses a life that they cannot see. */
  get isLost(): boolean {
    return this.#renderer.getContext().isContextLost()
  }

  /** The browser does not always give a lost context back. The scenes upload themselves to a new one. */
  #replaceIfLost(): void {
    const opened = this.isLost && openRenderer(() => !this.#isWeak)
    if (!opened) return
    const lost = this.#renderer
    this.#renderer = opened.renderer
    this.#fitted = ''
    this.#resting.discard()
    lost.domElement.replaceWith(this.#renderer.domElement)
    lost.dispose()
  }

  static create(graphics: Graphics): Stage | null {
    const opened = openRenderer((inSoftware) => rungsFor(graphics, inSoftware).top === RUNGS.best)
    return opened && new Stage(graphics, opened)
  }

  /** Fills the surface until the lifetime ends. */
  mount(surface: HTMLElement, lifetime: Lifetime, redraw: () => void): void {
    this.#replaceIfLost()
    this.#redraw = redraw
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = surface
      const known = this.size.peek()
      if (width * height > 0 && (width !== known.width || height !== known.height))
        this.size.value = { width, height }
      redraw()
    }
    const observer = new ResizeObserver(measure)
    observer.observe(surface)
    measure()
    surface.prepend(this.#renderer.domElement)
    let retries: ReturnType<typeof setInterval> | undefined
    const recover = () => {
      this.#replaceIfLost()
      if (this.isLost) return
      clearInterval(retries)
      redraw()
    }
    const lost = () => {
      this.#resting.discard()
      clearInterval(retries)
      retries = setInterval(recover, LOST_CONTEXT_RETRY_MS)
    }
    surface.addEventListener('webglcontextlost', lost, { ...lifetime.listening, capture: true })
    if (this.isLost) lost()
    lifetime.onEnd(() => {
      clearInterval(retries)
      observer.disconnect()
      this.#renderer.domElement.remove()
      this.#renderer.renderLists.dispose()
      this.#renderer.info.reset()
      // Gives the drawing buffer's memory back while the shelf is showing.
      this.#renderer.setSize(1, 1, false)
      this.#still.discard()
      this.#resting.discard()
      this.#redraw = () => {}
      this.#fitted = ''
    })
  }

  timed(frameMs: number): void {
    const { width, height } = this.size.peek()
    if (this.#governor && !this.#wasAtRest)
      this.quality.value = this.#governor.observe(frameMs, width * height * pixelRatio() ** 2)
  }

  render(...views: View[]): void {
    if (this.isLost) return
    for (const view of views) if (!this.#warmed.has(view.scene)) this.#warmUp(view)
    this.#renderer.info.reset()
    const [first] = views
    const hasStills = this.#isWeak && views.every(({ stillVersion }) => stillVersion)
    if (hasStills && first?.roams) this.#resting.watch(first, this.#redraw)
    this.#wasAtRest = hasStills && this.#resting.isAtRest
    const draw = () => this.#draw(views, pixelRatio() * this.#renderScale())
    if (first && this.#wasAtRest) this.#renderAtRest(first, draw)
    else if (hasStills && !first?.roams) {
      if (!this.#still.shows(views)) this.#takeStill(views, (ratio) => this.#draw(views, ratio))
      withOnlyWhatMoves(views, draw)
    } else {
      this.#still.discard()
      draw()
    }
    this.#frames++
  }

  #renderAtRest(view: View, draw: () => void): void {
    const { width, height } = this.size.peek()
    const pixelsAt = (ratio: number) => [Math.floor(width * ratio), Math.floor(height * ratio)] as const
    if (!this.#still.shows([view])) {
      this.#takeStill([view], (ratio) => this.#resting.takeStrip(this.#renderer, view, ...pixelsAt(ratio)))
      this.#renderer.info.reset()
      if (!this.#still.shows([view])) this.#redraw()
    }
    if (!this.#resting.hasPicture) return draw()
    this.#resting.hiding(...pixelsAt(pixelRatio() * this.#renderScale()), () =>
      withOnlyWhatMoves([view], draw),
    )
  }

  #takeStill(views: readonly View[], draw: (ratio: number) => HTMLCanvasElement | ImageData | null): void {
    const { width, height } = this.size.peek()
    const ratio = Math.min(pixelRatio(), Math.sqrt(STILL_PICTURE_PIXELS / (width * height)))
    this.#still.take(views, () => draw(ratio))
    if (this.#still.shows(views)) this.#renderer.domElement.before(this.#still.canvas)
  }

  #draw(views: readonly View[], ratio: number): HTMLCanvasElement {
    const renderer = this.#renderer
    const { width, height } = this.size.peek()
    // Resizing clears the canvas, so it happens only here, just before it is painted again.
    const wanted = `${width} ${height} ${ratio}`
    if (wanted !== this.#fitted) renderer.setDrawingBufferSize(width, height, ratio)
    this.#fitted = wanted
    renderer.setScissorTest(views.length > 1)
    for (const [column, { scene, camera }] of views.entries()) {
      const strip = [(column * width) / views.length, 0, width / views.length, height] as const
      renderer.setViewport(...strip)
      renderer.setScissor(...strip)
      renderer.render(scene, camera)
    }
    return renderer.domElement
  }

  /** Into a corner, behind the start card. */
  #warmUp({ scene, camera }: View): void {
    this.#warmed.add(scene)
    this.#renderer.setScissorTest(true)
    this.#renderer.setScissor(0, 0, 2, 2)
    withEverythingShown(scene, () => this.#renderer.render(scene, camera))
  }

  #renderScale(): number {
    const { width, height } = this.size.peek()
    const screen = { width: width * pixelRatio(), height: height * pixelRatio() }
    const longestSide = this.#renderer.capabilities.maxTextureSize
    return Math.min(
      this.#resting.hasPicture ? 1 : this.quality.peek().renderScale,
      largestScale(screen, { isWeak: this.#isWeak, longestSide }),
    )
  }

  figures() {
    const { render, memory } = this.#renderer.info
    return {
      frames: this.#frames,
      drawCalls: render.calls,
      triangles: render.triangles,
      geometries: memory.geometries,
      textures: memory.textures,
      renderScale: this.#renderScale(),
    }
  }

  dispose(): void {
    this.#renderer.dispose()
    this.#renderer.forceContextLoss()
  }
}

const pixelRatio = () => Math.min(devicePixelRatio, MAX_PIXEL_RATIO)
