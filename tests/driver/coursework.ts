// A teacher's own lists, and children who know their answers.
import { expect } from '@playwright/test'
import { CardPlayer } from './players/card-player.ts'

export const PROBLEMS = [
  ['Mia has 12 shells and finds 9 more. How many shells has she now?', '21'],
  ['A bus has 34 people on it. 15 get off. How many are left?', '19'],
  ['There are 6 boxes with 4 crayons in each. How many crayons are there?', '24'],
  ['Tom shares 28 grapes among 4 friends. How many does each get?', '7'],
  ['A book has 120 pages. Ana has read 45. How many pages are left?', '75'],
  ['A pencil costs 35 cents. How many cents do 3 pencils cost?', '105'],
  ['Leo ran 8 laps on Monday and twice as many on Tuesday. How many on Tuesday?', '16'],
  ['A farm has 27 hens and 18 ducks. How many birds is that?', '45'],
  ['A ribbon of 54 cm is cut into 6 equal pieces. How many cm is each?', '9'],
  ['Kim had 63 stickers and gave 26 away. How many has she now?', '37'],
]
export const WORDS = 'because friend through people school laugh answer island could enough'.split(' ')
export const SCIENCE = [
  [
    'Why do bees visit flowers?',
    'To gather nectar and pollen',
    'To sleep in the shade',
    'To hide from birds',
  ],
  ['What gives us day and night?', 'The earth turning', 'The moon going round', 'Clouds over the sun'],
]

/** As a teacher writes them in a document. */
export const PASTED_PROBLEMS = PROBLEMS.map((row, at) => `${at + 1}. ${row.join(' ')}`).join('\n')

const answerTo = ({ words }) => [...PROBLEMS, ...SCIENCE].find(([question]) => question === words.en)?.[1]

/** Of the options on show. A word is spelled a letter at a time, so `done` is how many have been eaten. */
export function rightOption(prompt, done = 0) {
  const wanted = prompt.spelling ? prompt.spelling.word[done] : answerTo(prompt)
  return prompt.options.findIndex(({ label }) => label.en === wanted)
}

export class ListPlayer extends CardPlayer {
  async read() {
    const shown = await this.look()
    return { ...shown, right: rightOption(shown.prompt), answer: answerTo(shown.prompt) }
  }

  async answer(which = 'right') {
    const { spelling } = (await this.look()).prompt
    if (!spelling) return super.answer(which)
    const keys = this.card.locator('.letter-keys')
    return this.child.press(
      ...Array.from(which === 'right' ? spelling.word : 'zz', (name) =>
        keys.getByRole('button', { name, exact: true }),
      ),
      this.card.locator('.letter-pad .green'),
    )
  }
}

/** `which` says how to answer the question of that number. It starts and ends on the check's own card. */
export async function takeCheck(player, which, atEach = async () => {}) {
  const { page, child } = player
  await child.press(page.locator('.check-card .big'))
  for (let number = 1; number <= 10; number++) {
    await expect(page.locator('.question-card .prize')).toHaveText(new RegExp(`^\\D*${number}\\D`))
    await atEach(number)
    await player.answer(which(number))
  }
  await child.press(page.locator('.check-card .big'))
}
