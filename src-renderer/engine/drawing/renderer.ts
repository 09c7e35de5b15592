// Opens WebGL in the way that suits the machine.
import { PCFShadowMap, WebGLRenderer } from 'three'

export interface Opened {
  renderer: WebGLRenderer
  inSoftware: boolean
}

function rendersInSoftware(context: WebGL2RenderingContext): boolean {
  const name: unknown = context.getParameter(
    context.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER,
  )
  return /swiftshader|llvmpipe|software|basic render/i.test(String(name))
}

/** Null when there is no WebGL at all. Antialiasing is fixed at creation, so the cheap context is tried first. */
export function openRenderer(wantsSmoothEdges: (inSoftware: boolean) => boolean): Opened | null {
  const canvas = document.createElement('canvas')
  const context = canvas.getContext('webgl2', { antialias: false })
  if (!context) return null
  const inSoftware = rendersInSoftware(context)
  const antialias = wantsSmoothEdges(inSoftware)
  if (antialias) context.getExtension('WEBGL_lose_context')?.loseContext()
  const renderer = new WebGLRenderer(antialias ? { antialias } : { canvas, context })
  renderer.info.autoReset = false
  renderer.shadowMap.enabled = true
  renderer.shadowMap.type = PCFShadowMap
  return { renderer, inSoftware }
}
