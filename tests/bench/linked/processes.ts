// What a server's processes use, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs'

const TICKS_A_SECOND = 100

const read = (pid, file) => {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    // It has just ended.
    return ''
  }
}

/** `VmRSS` is now, and `VmHWM` the most so far. */
export const megabytesOf = (pid, field) =>
  (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(read(pid, 'status'))?.[1] ?? 0) * 1024) / 1e6

/** With its descendants, since CouchDB runs a class's rules in other processes. */
export function useOf(root) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => ({ pid: Number(pid), fields: read(pid, 'stat').split(') ').at(-1).split(' ').map(Number) }))
  const family = all.filter(({ pid }) => pid === root)
  for (const { pid } of family) family.push(...all.filter(({ fields }) => fields[1] === pid))
  const sum = (valueOf) => family.reduce((total, each) => total + valueOf(each), 0)
  return {
    seconds: sum(({ fields }) => fields[11] + fields[12] + fields[13] + fields[14]) / TICKS_A_SECOND,
    megabytes: sum(({ pid }) => megabytesOf(pid, 'VmRSS')),
  }
}
