import { isSafeFeed } from '../src-shared/updates.ts'

/** Where a build looks for updates, unless IT says otherwise. Empty for nowhere. */
export function builtInFeed(): string {
  const feed = process.env['PLAYSHELF_UPDATE_FEED'] ?? ''
  if (feed && !isSafeFeed(feed))
    throw new Error(`PLAYSHELF_UPDATE_FEED must be an https or loopback address, not "${feed}"`)
  return feed
}
