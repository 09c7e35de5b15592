import type { Fault } from './contract.ts'

/** An error's class and place, for the log. Messages and folders are left out: both can hold a name. */
export function describeFault(error: unknown): Fault {
  if (!(error instanceof Error)) return { kind: 'UnknownError', frames: [] }
  const stack = (error.stack ?? '').replace(error.message, '')
  return {
    kind: /^[A-Za-z]{0,35}Error$/.test(error.name) ? error.name : 'Error',
    frames: (stack.match(/[\w.-]{1,70}\.c?[jt]s:\d+:\d+/g) ?? []).slice(0, 10),
  }
}
