// What a class's children have made and offered, once their teacher has looked at it.
import * as v from 'valibot'
import { RandomIdSchema, SlugSchema } from './ids.ts'

export const SHELF_LIMITS = { shown: 30, passedOver: 60, code: 800 }

const MadeSchema = v.object({
  game: SlugSchema,
  /** Only its game can read it. */
  code: v.pipe(v.string(), v.maxLength(SHELF_LIMITS.code), v.regex(/^[\dA-Z-]+$/)),
})

export const ShelfEntrySchema = v.object({
  ...MadeSchema.entries,
  maker: RandomIdSchema,
  isShown: v.boolean(),
})
export type ShelfEntry = v.InferOutput<typeof ShelfEntrySchema>

/** Oldest first. */
export const ClassShelfSchema = v.pipe(
  v.array(ShelfEntrySchema),
  v.maxLength(SHELF_LIMITS.shown + SHELF_LIMITS.passedOver),
)

/** As a classmate sees it. */
export const ShelvedSchema = v.object({ ...MadeSchema.entries, makerName: v.string() })
export type Shelved = v.InferOutput<typeof ShelvedSchema>

/** The oldest make room. */
export function withDecision(shelf: readonly ShelfEntry[], decided: ShelfEntry): ShelfEntry[] {
  const all = [...shelf.filter(({ game, code }) => game !== decided.game || code !== decided.code), decided]
  const tooOld = all.filter(({ isShown }) => isShown).slice(0, -SHELF_LIMITS.shown)
  const now = all.map((entry) => (tooOld.includes(entry) ? { ...entry, isShown: false } : entry))
  const forgotten = now.filter(({ isShown }) => !isShown).slice(0, -SHELF_LIMITS.passedOver)
  return now.filter((entry) => !forgotten.includes(entry))
}
