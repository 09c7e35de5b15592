// The packs that this station has: those that a grown-up loaded, and those that IT's file names. They never travel.
import * as v from 'valibot'
import { decodeText } from '../decode-text.ts'
import { LANGUAGES, type About, type Language } from '../text/language.ts'
import { PACK_LIMITS, packFault, PackSchema, type Pack, type PackFault } from '../text/packs/pack.ts'
import type { StationPorts } from './ports.ts'

const FOLDER = 'languages'
const StoredSchema = v.object({ format: v.literal(1), ...PackSchema.entries })

/** Checking one takes all of the English, which nothing else here needs. */
const read = async (text: string) => (await import('../text/packs/read-pack.ts')).readPack(text)

export class LanguagePacks {
  /** IT's files that were refused, each with its first fault. */
  readonly refused: { file: string; fault: PackFault }[] = []
  readonly #loaded = new Map<Language, Pack>()
  readonly #byPolicy = new Map<Language, Pack>()

  /** So that the page sees when a pack has been replaced. */
  #loads = 0

  private constructor(private readonly ports: StationPorts) {}

  static async open(ports: StationPorts, files: readonly string[]): Promise<LanguagePacks> {
    const packs = new LanguagePacks(ports)
    // A pack is no child's work, and can be loaded again, so one that cannot be read only goes missing.
    for (const name of await ports.storage.list(FOLDER).catch(() => [])) {
      const stored = await ports.storage.read(`${FOLDER}/${name}`).catch(() => null)
      const { success, output } = v.safeParse(StoredSchema, stored?.kind === 'found' && stored.data)
      if (success) packs.#loaded.set(output.about.code, output)
      else ports.log('a language pack could not be read')
    }
    for (const file of files.slice(0, PACK_LIMITS.packs)) await packs.#takeFromPolicy(file)
    return packs
  }

  get #all(): Map<Language, Pack> {
    return new Map([...this.#loaded, ...this.#byPolicy])
  }

  get listed(): (About & { isByPolicy: boolean; edition: number })[] {
    return [...this.#all.values()].map(({ about }) => ({
      ...about,
      isByPolicy: this.#byPolicy.has(about.code),
      edition: this.#loads,
    }))
  }

  has(language: Language): boolean {
    return LANGUAGES.includes(language) || this.#all.has(language)
  }

  messagesOf(language: Language): Pack['messages'] {
    return this.#all.get(language)?.messages ?? {}
  }

  /** It takes the place of any with its code. */
  async load(text: string) {
    const { pack, faults, missing } = await read(text)
    const isFull = pack && !this.#loaded.has(pack.about.code) && this.#loaded.size >= PACK_LIMITS.packs
    if (isFull) faults.push(packFault('too-many', '', String(PACK_LIMITS.packs)))
    else if (pack) {
      await this.ports.storage.write(`${FOLDER}/${pack.about.code}`, { format: 1, ...pack })
      this.#loaded.set(pack.about.code, pack)
      this.#loads++
    }
    return {
      faults: faults.slice(0, PACK_LIMITS.faultsTold),
      loaded:
        pack && !isFull
          ? { about: pack.about, translated: Object.keys(pack.messages).length, missing: missing.length }
          : null,
    }
  }

  async remove(language: Language): Promise<void> {
    await this.ports.storage.remove(`${FOLDER}/${language}`)
    this.#loaded.delete(language)
  }

  async #takeFromPolicy(file: string): Promise<void> {
    const bytes = await this.ports.readPack?.(file).catch(() => null)
    const reading = bytes && bytes.length <= PACK_LIMITS.bytes ? await read(decodeText(bytes)) : null
    if (reading?.pack) return void this.#byPolicy.set(reading.pack.about.code, reading.pack)
    const fault = reading?.faults[0] ?? packFault(bytes ? 'too-large' : 'unreadable')
    this.refused.push({ file, fault })
    this.ports.log(`a language pack in the machine-wide settings was refused: ${fault.problem} ${fault.id}`)
  }
}
