// Keeps the ICU parser out of what loads before the shelf. It comes with the first file of messages that needs it.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { parse } from '@formatjs/icu-messageformat-parser'
import * as v from 'valibot'
import type { Plugin } from 'vite'
import { needsParsing } from '../src-shared/text/icu.ts'
import { AreaSchema, messagesOf } from '../src-shared/text/messages.ts'

const PARSER = '@formatjs/icu-messageformat-parser'
const FIRST_AREAS = new Set(['en/languages', 'en/policy', 'en/quiz', 'en/set-up', 'en/shell', 'en/ui'])

const moduleAt = (name: string) => JSON.stringify(path.resolve('src-shared', 'text', name))

export const parseMessages = (): Plugin => ({
  name: 'parse-messages',
  apply: 'build',
  enforce: 'pre',
  resolveId(id, importer) {
    return id === PARSER && importer?.includes('intl-messageformat')
      ? this.resolve(`${PARSER}/no-parser.js`, importer)
      : null
  },
  load(id) {
    const [, name] = /\/locales\/(\w+\/[\w-]+)\.json$/.exec(id) ?? []
    if (!name) return null
    const area = v.parse(AreaSchema, JSON.parse(readFileSync(id, 'utf8')))
    const parsed = () =>
      messagesOf(name, area).flatMap(([, source]) => (needsParsing(source) ? [[source, parse(source)]] : []))
    const ahead = FIRST_AREAS.has(name)
      ? `import { knowParsed } from ${moduleAt('icu.ts')}; knowParsed(${JSON.stringify(parsed())})`
      : `import ${moduleAt('icu-parser.ts')}`
    return { code: `${ahead}; export default ${JSON.stringify(area)}`, moduleType: 'js' }
  },
})
