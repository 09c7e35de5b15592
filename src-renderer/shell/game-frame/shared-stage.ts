// Holds the one stage. It and three.js are loaded when the first game opens, so the shelf comes up sooner.
import type { Stage } from '#engine/drawing/stage.ts'
import type { Graphics } from '#shared/station/settings.ts'

let stage: Stage | null = null

/** Null when the computer has no WebGL. */
export async function sharedStage(graphics: Graphics): Promise<Stage | null> {
  const { Stage } = await import('#engine/drawing/stage.ts')
  if (stage?.graphics !== graphics) {
    stage?.dispose()
    stage = Stage.create(graphics)
  }
  return stage
}

export const stageFigures = () =>
  stage?.figures() ?? { frames: 0, drawCalls: 0, triangles: 0, geometries: 0, textures: 0, renderScale: 1 }
