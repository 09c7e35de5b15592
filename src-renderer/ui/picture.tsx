import type { PictureName } from '#shared/pictures.ts'

export const pictureAddress = (name: PictureName) => `./pictures/${name}.svg`

/** One em square. It is decoration: whatever holds it gives the name. */
export function Picture({ name, class: extra = '' }: { name: PictureName; class?: string }) {
  return <img class={`picture ${extra}`} src={pictureAddress(name)} alt="" draggable={false} />
}
