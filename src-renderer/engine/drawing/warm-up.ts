// A shader is built when it is first drawn with, and in software that takes several frames' time.
import { InstancedMesh, Mesh, type Scene } from 'three'

/** Has `draw` meet every mesh, hidden and empty ones too, and leaves them as they were. */
export function withEverythingShown(scene: Scene, draw: () => void): void {
  const undoings: (() => void)[] = []
  scene.traverse((part) => {
    if (!(part instanceof Mesh)) return
    const { visible, frustumCulled, count } = part
    undoings.push(() => Object.assign(part, { visible, frustumCulled, count }))
    Object.assign(part, { visible: true, frustumCulled: false })
    if (part instanceof InstancedMesh) part.count = 1
  })
  draw()
  for (const undo of undoings) undo()
}
