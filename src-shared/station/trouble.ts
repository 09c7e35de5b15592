import * as v from 'valibot'

const SAVE_FAILURES = ['disk-full', 'not-allowed', 'not-verified', 'newer-version', 'unknown'] as const
export type SaveFailure = (typeof SAVE_FAILURES)[number]

export const DeliverySchema = v.picklist(['done', 'cancelled', ...SAVE_FAILURES])
export type Delivery = v.InferOutput<typeof DeliverySchema>

const FINDINGS = ['restored', 'lost', 'newer-version', 'unreachable'] as const
export type Finding = (typeof FINDINGS)[number]

export const TroubleSchema = v.object({
  /** Why changes are still waiting to be saved, or null when none are. */
  unsaved: v.nullable(v.picklist(SAVE_FAILURES)),
  /** What has been found wrong with stored files since the station opened, oldest first. */
  findings: v.array(v.picklist(FINDINGS)),
  /** How many documents have been found lost, if any. */
  losses: v.optional(v.number()),
})
export type Trouble = v.InferOutput<typeof TroubleSchema>

export const RefusalSchema = v.picklist([
  'malformed',
  'too-large',
  'locked',
  'no-such-player',
  'newer-version',
  'unreachable',
  'station-full',
  'coursework-full',
  'not-offered',
  'needs-grown-up',
  'wrong-password',
  'not-signed-in',
  'no-time-left',
  'set-by-policy',
  'set-by-teacher',
  'shut-by-policy',
  'class-name-taken',
  'not-a-backup',
  'backup-damaged',
  'backup-newer',
  'backup-too-large',
  'failed',
])
export type Refusal = v.InferOutput<typeof RefusalSchema>

export class RefusedError extends Error {
  override readonly name = 'RefusedError'

  constructor(readonly refusal: Refusal) {
    super(`The station refused the call: ${refusal}`)
  }
}
