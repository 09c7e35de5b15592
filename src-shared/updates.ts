import * as v from 'valibot'

/** HTTPS, or plain HTTP on this computer alone. */
export const isSafeFeed = (address: string) =>
  /^(https:\/\/[^\s/?#@\\]+|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?)([/?]\S*)?$/i.test(address)

const UPDATE_PROBLEMS = [
  'unreachable',
  'not-found',
  'damaged',
  'disk-full',
  'not-installed',
  'other',
] as const
export type UpdateProblem = (typeof UPDATE_PROBLEMS)[number]

export const UpdateStatusSchema = v.object({
  version: v.string(),
  /** `off` has no feed, and `by-installer` is a kind of install that cannot update itself. */
  stage: v.picklist(['off', 'by-installer', 'unchecked', 'checking', 'current', 'downloading', 'ready']),
  offered: v.nullable(v.string()),
  percent: v.number(),
  /** Installing asks for an administrator, so only a grown-up starts it. */
  needsGrownUp: v.boolean(),
  problem: v.nullable(v.picklist(UPDATE_PROBLEMS)),
})
export type UpdateStatus = v.InferOutput<typeof UpdateStatusSchema>

export const noUpdates = (version: string): UpdateStatus => ({
  version,
  stage: 'off',
  offered: null,
  percent: 0,
  needsGrownUp: false,
  problem: null,
})

export interface Updater {
  status(): UpdateStatus
  check(): void
  install(): void
  /** Nobody is playing, so a waiting update may go in if it can do so unasked. */
  rest(): void
}
