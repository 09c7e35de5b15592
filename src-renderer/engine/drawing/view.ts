import type { Camera, Scene } from 'three'

export interface View {
  scene: Scene
  camera: Camera
  /** Given when some meshes `keepStill`. It must be a new object whenever they change, or a camera that does not roam. */
  stillVersion?: object
  /** The camera goes about among the still meshes, so their picture is used only while it rests. */
  roams?: true
}
