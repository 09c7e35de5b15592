import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import * as v from 'valibot'
import type { Plugin } from 'vite'
import { SKILLS } from '../src-shared/learning/curriculum.ts'
import { PICTURES } from '../src-shared/pictures.ts'

const IconSetSchema = v.object({ icons: v.record(v.string(), v.object({ body: v.string() })) })

/** Writes `pictures/<name>.svg` for the few emoji that we use, out of a set of thousands. */
export function bundlePictures(): Plugin {
  return {
    name: 'bundle-pictures',
    generateBundle() {
      const file = createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji-flat/icons.json')
      const { icons } = v.parse(IconSetSchema, JSON.parse(readFileSync(file, 'utf8')))
      for (const name of new Set([...PICTURES, ...SKILLS.map(({ sticker }) => sticker)])) {
        const body = icons[name]?.body ?? this.error(`There is no picture called ${name}`)
        const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${body}</svg>`
        this.emitFile({ type: 'asset', fileName: `pictures/${name}.svg`, source })
      }
    },
  }
}
