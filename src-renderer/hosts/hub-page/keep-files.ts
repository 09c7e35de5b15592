// Over plain http there is no service worker, yet a game must still open once the hub has gone for the day.

/** A picture's name holds no hash, so the cache would ask the hub about it. One that is held is not asked for again. */
const held: HTMLImageElement[] = []

/** One at a time, so that a class that joins together leaves the hub room to answer. Gives whether all came. */
export async function keepFiles(): Promise<boolean> {
  try {
    const list = await fetch('./files.txt')
    if (!list.ok) return false
    for (const file of (await list.text()).split('\n')) {
      if (file.startsWith('assets/')) await (await fetch(`./${file}`)).arrayBuffer()
      else if (file.endsWith('.svg')) {
        const picture = Object.assign(new Image(), { src: `./${file}` })
        await picture.decode()
        held.push(picture)
      }
    }
    return true
  } catch {
    return false
  }
}
