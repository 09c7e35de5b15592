// Makes one puzzle, off the page's own thread, and sends it back in the level format.
import * as v from 'valibot'
import { writeLevel } from './levels/level-writer.ts'
import { DIFFICULTIES } from './generator/difficulties.ts'
import { generate } from './generator/generate.ts'

const WantedSchema = v.object({ difficulty: v.picklist(DIFFICULTIES), seed: v.number() })

addEventListener('message', ({ data }) =>
  postMessage(writeLevel(generate(v.parse(WantedSchema, data)).sheet)),
)
