import * as v from 'valibot'
import { MinutesSchema } from '../station/settings.ts'
import { ClassShelfSchema } from './class-shelf.ts'
import { compare } from './combine.ts'
import { editedSchema, mergeEdited } from './edited.ts'
import { RandomIdSchema, SlugSchema } from './ids.ts'
import { AssignmentSchema, NameSchema, plainName } from './player.ts'

export const MAX_CLASSES = 500

const DetailsSchema = v.object({
  name: NameSchema,
  assignment: v.nullable(AssignmentSchema),
  shelf: v.optional(ClassShelfSchema),
})
export type ClassDetails = v.InferOutput<typeof DetailsSchema>

export const ClassDocumentsSchema = v.record(RandomIdSchema, editedSchema(DetailsSchema))
export type ClassDocuments = v.InferOutput<typeof ClassDocumentsSchema>

export const ClassSchema = v.object({ id: RandomIdSchema, ...DetailsSchema.entries })
export type SchoolClass = v.InferOutput<typeof ClassSchema>

/** Laptops that each imported a class made one each, so classes of one name are shown as one, under the first id. */
export function classesOf(documents: ClassDocuments) {
  const byName = new Map<string, { id: string; details: ClassDocuments[string] }>()
  const shownAs = new Map<string | null, string>()
  for (const [id, details] of Object.entries(documents).sort(([a], [b]) => compare([a], [b]))) {
    const name = plainName(details.values.name)
    const same = byName.get(name)
    byName.set(name, same ? { id: same.id, details: mergeEdited(same.details, details) } : { id, details })
    shownAs.set(id, same?.id ?? id)
  }
  return {
    classes: [...byName]
      .sort(([a], [b]) => compare([a], [b]))
      .map(([, { id, details }]): SchoolClass => ({ id, ...details.values })),
    classOf: (classId: string | null) => shownAs.get(classId) ?? null,
    assignedAt: (classId: string) =>
      [...byName.values()].find(({ id }) => id === classId)?.details.stamps['assignment'] ?? 0,
    /** Every document that is shown as this class. */
    idsOfClass: (classId: string) =>
      Object.keys(documents).filter((id) => shownAs.get(id) === shownAs.get(classId)),
  }
}

export const RotationSchema = v.object({
  game: SlugSchema,
  assignment: v.nullable(AssignmentSchema),
  minutes: MinutesSchema,
  /** The first is called next. */
  waiting: v.array(RandomIdSchema),
})
