import { expect, onTestFinished, test } from 'vitest'
import {
  find,
  makePlayer,
  openApp,
  press,
  pressKeys,
  select,
  shows,
  textsOf,
  until,
} from '../../tests/driver/screen-bench.tsx'
import {
  answerCard,
  lookAtCard,
  practise,
  readCard,
  startWorm,
  typeOnPad,
} from '../../tests/driver/players/screen-players.ts'

test('a miss brings a hint and a typed retry; a second, the worked steps and a fresh question', async () => {
  const buzzes = []
  navigator.vibrate = (ms) => buzzes.push(ms)
  onTestFinished(() => delete navigator.vibrate)
  await openApp()
  await makePlayer('Ada')
  await practise('Times tables')
  const first = await readCard()

  await answerCard('wrong')
  await select('.question-card .note')
  expect(textsOf('.number-pad button:disabled')).toHaveLength(14)
  expect(textsOf('.option')).toEqual([])

  await answerCard('wrong')
  const { steps } = await lookAtCard()
  await press(...Array.from({ length: steps.count - 1 }, () => 'Next'))
  await shows(`The answer is ${first.answer}.`)
  await press('Try another')
  const second = await readCard()
  expect(second.skill).toBe('times-tables')
  expect(second.prompt.math).not.toEqual(first.prompt.math)
  await answerCard()
  expect(buzzes).toEqual([50])
})

test('typed answers are read exactly, from the pad or a keyboard, and unreadable ones are no attempt', async () => {
  await openApp()
  await makePlayer('Ada', { age: 12 })
  await practise('Fractions as decimals')
  const { answer, prompt } = await readCard()
  await shows('Write it as a decimal.')

  for (const [typed, message] of [
    ['3/0', 'cannot be zero'],
    ['2 apples', 'no letters'],
    [prompt.math.en.split(' ')[0], 'Write it as a decimal.'],
    ['7'.repeat(41), '40 characters'],
  ]) {
    await pressKeys(...Array.from(typed), ...(typed.length > 40 ? [] : ['Enter']))
    expect(textsOf('.question-card .note').join()).toContain(message)
    expect(textsOf('.question-card .typed')).toEqual([typed.slice(0, 40)])
    await pressKeys(...Array.from(typed, () => 'Backspace'))
  }
  expect(await readCard()).toMatchObject({ stage: 'asking', prompt })
  await typeOnPad(`${answer}0`)
  await select('.question-card .option')
  await press('Close')
  await find('button', /^Fractions as decimals: [1-9]\d?% earned/)
})

test('mastering a skill earns its sticker, which is still there after a restart', async () => {
  const station = await openApp()
  await makePlayer('Ada')
  await practise('Name the fraction')
  for (let answers = 0; !document.querySelector('.sticker-cheer'); answers++) {
    expect(answers).toBeLessThan(12)
    await pressKeys(...Array.from((await readCard()).answer), 'Enter')
  }
  expect((await select('.sticker-cheer')).textContent).toContain('Name the fraction')
  await until(() => !document.querySelector('.question-card'))

  await openApp({ station })
  await press('Ada')
  expect((await find('button', 'Stickers')).textContent).toBe('Stickers1')
  await press('Stickers')
  await find('button', 'Name the fraction: earned')
})

test('Number Worms offers only the focuses that fit on a fruit, and asks from the one chosen', async () => {
  await openApp()
  await makePlayer('Ada', { focus: 'Shapes and geometry' })
  await press('Number Worms')
  expect((await find('button', 'Change grade and focus')).textContent).toContain('A bit of everything')
  await press('Change grade and focus', 'Age 13')
  expect(textsOf('.choices small')).toEqual([
    'A bit of everything',
    'Counting and numbers',
    'Multiplying',
    'Dividing',
    'Patterns and algebra',
  ])
  await press('Patterns and algebra')
  await startWorm()
  expect(textsOf('.question').join()).toContain('What is x?')
})
