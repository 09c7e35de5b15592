// Knows when a roaming camera has come to rest, and draws its scenery once, sharply, with the depth of each pixel.
import { DepthTexture, Matrix4, SRGBColorSpace, WebGLRenderTarget, type WebGLRenderer } from 'three'
import { BEHIND_PICTURE } from './paint.ts'
import type { View } from './view.ts'

/** Longer than the gap between two taps of an arrow. */
const REST_MS = 300
/** As many as a moving frame has. The whole picture in one frame would be a hitch. */
const STRIP_PIXELS = 640 * 400

const unseen = (): { place: Matrix4; lens: Matrix4; version?: object } => ({
  place: new Matrix4(),
  lens: new Matrix4(),
})

export class RestingView {
  isAtRest = false
  /** One has been taken from where the camera is, though the scenery may have changed once since. */
  hasPicture = false
  #taking: { image: ImageData; rows: number } | null = null
  #seen = unseen()
  #timer: ReturnType<typeof setTimeout> | undefined
  #target: WebGLRenderTarget | null = null

  /** `onRest` is called once the view has kept still for a while, even if no frames are being drawn. */
  watch({ camera, stillVersion }: View, onRest: () => void): void {
    const seen = this.#seen
    const hasMoved = !seen.place.equals(camera.matrixWorld) || !seen.lens.equals(camera.projectionMatrix)
    if (!hasMoved && stillVersion === seen.version) return
    seen.place.copy(camera.matrixWorld)
    seen.lens.copy(camera.projectionMatrix)
    seen.version = stillVersion
    this.#taking = null
    // One change of scenery gets a new picture at once. A run of them, as when land is painted, cannot.
    if (hasMoved || this.#timer !== undefined) this.isAtRest = this.hasPicture = false
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => {
      this.#timer = undefined
      this.isAtRest = true
      onRest()
    }, REST_MS)
  }

  /** Draws one more strip of the picture, and gives the picture once it is whole. */
  takeStrip(
    renderer: WebGLRenderer,
    { scene, camera }: View,
    width: number,
    height: number,
  ): ImageData | null {
    const target = (this.#target ??= newTarget())
    if (this.#taking?.image.width !== width || this.#taking.image.height !== height)
      this.#taking = { image: new ImageData(width, height), rows: 0 }
    const { image, rows: from } = this.#taking
    const rows = Math.min(height - from, Math.ceil(STRIP_PIXELS / width))
    target.setSize(width, height)
    target.scissor.set(0, from, width, rows)
    renderer.setRenderTarget(target)
    renderer.render(scene, camera)
    const length = 4 * width
    const strip = new Uint8Array(length * rows)
    renderer.readRenderTargetPixels(target, 0, from, width, rows, strip)
    renderer.setRenderTarget(null)
    // WebGL's rows run upward.
    for (let row = 0; row < rows; row++)
      image.data.set(strip.subarray(row * length, (row + 1) * length), (height - 1 - from - row) * length)
    if ((this.#taking.rows += rows) < height) return null
    this.#taking = null
    this.hasPicture = true
    return image
  }

  /** Whatever `draw` paints behind the picture's scenery is left clear. */
  hiding(width: number, height: number, draw: () => void): void {
    const { depths, pixel } = BEHIND_PICTURE
    depths.value = this.#target?.depthTexture ?? null
    pixel.value.set(1 / width, 1 / height)
    draw()
    depths.value = null
    pixel.value.set(0, 0)
  }

  discard(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    this.#seen = unseen()
    this.#taking = null
    this.isAtRest = this.hasPicture = false
    this.#target?.dispose()
    this.#target = null
  }
}

function newTarget(): WebGLRenderTarget {
  const target = new WebGLRenderTarget(1, 1, {
    depthTexture: new DepthTexture(1, 1),
    colorSpace: SRGBColorSpace,
    internalFormat: 'RGBA8',
  })
  target.scissorTest = true
  // three treats only such a target as it does the screen: with the same shaders, and colours that are not encoded twice.
  return Object.assign(target, { isXRRenderTarget: true })
}
