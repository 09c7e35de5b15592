import type { Entry } from './linked-station.ts'

/** Puts a link in its list, in place of any with its id. Once it has been taken out again, changes stay in memory. */
export function entryIn<Link extends { id: string }>(
  list: { get(): Link[]; set(links: Link[]): void },
  first: Link,
): Entry<Link> {
  let value = first
  if (!list.get().includes(first)) list.set([...list.get().filter(({ id }) => id !== first.id), first])
  return {
    get value() {
      return value
    },
    change(change) {
      const before = value
      value = { ...before, ...change }
      if (list.get().includes(before)) list.set(list.get().map((link) => (link === before ? value : link)))
    },
  }
}
