// Knows when a roaming camera has come to rest, and draws its scenery once, sharply, with the depth of each pixel.
import { DepthTexture, Matrix4, SRGBColorSpace, WebGLRenderTarget, type WebGLRenderer } from 'three'
import { BEHIND_PICTURE } from './paint.ts'
import type { View } from './view.ts'

/** Longer than the gap between two taps of an arrow. */
const REST_MS = 300

const unseen = (): { place: Matrix4; lens: Matrix4; version?: object } => ({
  place: new Matrix4(),
  lens: new Matrix4(),
})

export class RestingView {
  isAtRest = false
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
    // One change of scenery gets a new picture at once. A run of them, as when land is painted, cannot.
    if (hasMoved || this.#timer !== undefined) this.isAtRest = false
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => {
      this.#timer = undefined
      this.isAtRest = true
      onRest()
    }, REST_MS)
  }

  take(renderer: WebGLRenderer, { scene, camera }: View, width: number, height: number): ImageData {
    const target = (this.#target ??= newTarget())
    target.setSize(width, height)
    renderer.setRenderTarget(target)
    renderer.render(scene, camera)
    const image = new ImageData(width, height)
    renderer.readRenderTargetPixels(target, 0, 0, width, height, image.data)
    renderer.setRenderTarget(null)
    return turnedOver(image)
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
    this.isAtRest = false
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
  // three treats only such a target as it does the screen: with the same shaders, and colours that are not encoded twice.
  return Object.assign(target, { isXRRenderTarget: true })
}

/** WebGL's rows run upward. */
function turnedOver(image: ImageData): ImageData {
  const { data, width, height } = image
  const length = 4 * width
  const spare = new Uint8ClampedArray(length)
  for (let top = 0, bottom = (height - 1) * length; top < bottom; top += length, bottom -= length) {
    spare.set(data.subarray(top, top + length))
    data.copyWithin(top, bottom, bottom + length)
    data.set(spare, bottom)
  }
  return image
}
