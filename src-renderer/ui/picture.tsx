import type { PictureName } from '#shared/pictures.ts'

/** The build bundles each skill's sticker, and stops at a name that it cannot find. */
export const stickerAddress = (name: string) => `./pictures/${name}.svg`
export const pictureAddress = (name: PictureName) => stickerAddress(name)

/** One em square. It is decoration: whatever holds it gives the name. */
export function Picture({ name, class: extra = '' }: { name: PictureName; class?: string }) {
  return <img class={`picture ${extra}`} src={pictureAddress(name)} alt="" draggable={false} />
}
