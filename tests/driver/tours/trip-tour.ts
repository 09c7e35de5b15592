// Visits Book Quest's three trips and its story books, stopping at each.
import { expect } from '@playwright/test'
import { BOOKS } from '../../../src-renderer/games/book-quest/books/library.ts'
import { bookcaseMessages } from '../../../src-renderer/games/book-quest/books/messages.ts'
import { endsATale, levelsOf, TALES } from '../../../src-renderer/games/book-quest/rules/prizes.ts'
import { messages as shellMessages } from '../../../src-renderer/shell/messages.ts'
import { questAt } from '../players/quest-player.ts'
import { TripPlayer } from '../players/trip-player.ts'
import { wordsIn } from '../words.ts'

const LEVELS = TALES.slice(1).flatMap(levelsOf)
/** Each at another grade, so that every kind of number is seen. */
const GRADES = ['pk', '2', '3', 'k', '8', '5', '7', '4', '1', '6', 'k', '7']

export async function tourTrips({ page, child, visit }, lang, stop, { trips = LEVELS } = {}) {
  const jordan = new TripPlayer(child, 'keys', lang)
  await visit({ lang, ...questAt(1) })
  await child.press(jordan.t('moreTrips'))
  await expect(page.locator('.trip-covers')).toBeVisible()
  await stop('trips')
  for (const level of trips) {
    await visit({ lang, ...questAt(level, GRADES[LEVELS.indexOf(level)]) })
    await jordan.start()
    await jordan.pass(30)
    await stop(`trip-${level}`)
    await jordan.meetFriend()
    await jordan.arrange(true)
    await jordan.handIn()
    await jordan.pass(45)
    await stop(`trip-${level}-errand`)
    if (!endsATale(level)) continue
    await jordan.finishErrand()
    await jordan.goThroughRing()
    await jordan.pass(90)
    await stop(`trip-${level}-end`)
  }
}

export async function tourBooks({ page, child, visit }, lang, stop) {
  const t = (key) => wordsIn(lang, bookcaseMessages, key)
  const cover = (id) => page.locator('.bookcase li button').nth(BOOKS.findIndex((book) => book.id === id))
  await visit({ lang, guest: '', grade: '2' })
  await expect(page.locator('.to-books')).toBeVisible()
  await stop('shelf')
  await child.press(wordsIn(lang, shellMessages, 'storyBooks'), cover('museum-pages'))
  await expect(page.locator('[data-tells]')).toBeVisible()
  await stop('bookcase')
  await child.press(cover('story'), t('next'), t('next'))
  await page.keyboard.press('ArrowDown')
  await expect(page.locator('[data-said]')).toBeVisible()
  await stop('book-first-words')

  // The longest pages are in a book that must be earned.
  const jordan = new TripPlayer(child, 'keys', lang)
  await visit({ lang, ...questAt(16, 'pk') })
  await jordan.start()
  await jordan.answerClue()
  await jordan.goThroughRing()
  await child.press(jordan.t('readIt'))
  for (let turns = 0; turns < 5; turns++) await child.press(t('next'))
  await stop('book-long-page')
  await child.press(t('next'), t('next'), t('next'))
  await expect(page.locator('[data-end]')).toBeVisible()
  await stop('book-end')
}
