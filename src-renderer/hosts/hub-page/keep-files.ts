// Over plain http there is no service worker, yet a game must still open once the hub has gone for the day.
import { ON_DEMAND } from '#shared/text/language-files.ts'

/** A picture's name holds no hash, so the cache would ask the hub about it. One that is held is not asked for again. */
const held = new Map<string, HTMLImageElement>()

async function textOf(file: string): Promise<string> {
  const response = await fetch(`./${file}`)
  if (!response.ok) throw new Error(`The hub answered ${response.status}`)
  return response.text()
}

/** One at a time, so that a class that joins together leaves the hub room to answer. Gives whether all came. */
export async function keepFiles(): Promise<boolean> {
  try {
    for (const file of (await textOf('files.txt')).split('\n')) {
      if (file.startsWith('assets/') && !ON_DEMAND.test(file)) await textOf(file)
      else if (file.endsWith('.svg')) {
        const picture = Object.assign(new Image(), { src: `./${file}` })
        await picture.decode()
        held.set(file, picture)
      }
    }
    return true
  } catch {
    return false
  }
}
