import { describe, expect, test } from 'vitest'
import { advance } from './advance.ts'
import { readLawn, WIDTH } from './lawn.ts'
import { headOf, newState } from './state.ts'
import { ANSWERS_TO_WIN } from './tuning.ts'

const at = (column, row) => row * WIDTH + column
const EMPTY_ROW = '.'.repeat(WIDTH)

/** A game whose middle row is given, with the worm at column 3 and about to set off. */
function game(setup = {}, row = '...>...........') {
  const lawn = readLawn([...Array(4).fill(EMPTY_ROW), row, ...Array(4).fill(EMPTY_ROW)].join('\n'))
  const state = newState(
    { lawn, level: 1, ticksPerCell: 10, goal: ANSWERS_TO_WIN, practice: false, gentle: false, ...setup },
    1,
  )
  state.setsOffAt = 0
  const happened = []
  const tick = (...commands) => happened.push(...advance(state, commands))
  const play = {
    state,
    happened,
    tick,
    head: () => headOf(state.worm),
    steer: (...directions) => tick(...directions.map((direction) => ({ kind: 'steer', direction }))),
    crawl(cells) {
      const goal = state.steps + cells
      for (let ticks = 0; ticks < (cells + 1) * 10 && state.steps < goal; ticks++) tick()
    },
    lay(...spots) {
      state.order = { options: spots.length, spots, dueAt: 0 }
      tick()
    },
    /** Puts one fruit in the next cell, steers into it, and gives it a verdict. */
    eat(verdict, how = () => play.steer(state.worm.heading)) {
      play.lay(play.head() + 1)
      how()
      play.crawl(1)
      tick({ kind: 'verdict', verdict })
      return happened.findLast(({ kind }) => kind === 'fed' || kind === 'soured')
    },
  }
  return play
}

describe('steering', () => {
  test('the worm moves by itself, one cell in the same number of ticks', () => {
    const play = game()
    play.crawl(1)
    const { tick } = play.state
    play.crawl(5)
    expect([play.head(), play.state.tick - tick]).toEqual([at(9, 4), 50])
  })

  test('two quick turns are both kept, and a third is not', () => {
    const play = game()
    play.steer('up', 'left', 'down')
    play.crawl(3)
    expect(play.head()).toBe(at(1, 3))
  })

  test('reversing is ignored, after a waiting turn too', () => {
    const play = game()
    play.steer('left', 'up', 'down')
    play.crawl(2)
    expect(play.head()).toBe(at(3, 2))
  })

  test('a held worm waits until it is steered, even straight on', () => {
    const play = game()
    play.tick({ kind: 'hold' })
    play.steer('left')
    play.crawl(20)
    expect(play.head()).toBe(at(3, 4))
    play.steer('right')
    play.crawl(1)
    expect(play.head()).toBe(at(4, 4))
  })

  test('a swipe before the next question shows does not end the hold for it', () => {
    const play = game()
    play.eat('solved')
    play.tick({ kind: 'ask', options: 3 }, { kind: 'hold' })
    play.steer('up')
    play.crawl(20)
    expect([play.head(), play.state.fruit.length]).toEqual([at(4, 4), 3])
  })
})

describe('eating', () => {
  test('a level starts with three hearts and two segments, and eight right answers win it', () => {
    const play = game()
    expect([play.state.hearts, play.state.worm.segments]).toEqual([3, 2])
    const points = Array.from({ length: 8 }, () => play.eat('solved').points)
    expect(points).toEqual([100, 120, 140, 160, 180, 200, 200, 200])
    expect(play.state).toMatchObject({ ending: 'won', score: 1600, worm: { segments: 10 } })
  })

  test('being sent to a fruit scores half as much as steering to it', () => {
    const play = game()
    expect(play.eat('solved', () => play.tick({ kind: 'send', option: 0 })).points).toBe(50)
  })

  test('a wrong answer costs a heart, a segment, the streak and that fruit only', () => {
    const play = game()
    play.eat('solved')
    play.lay(at(5, 4), at(9, 1), at(9, 7))
    play.crawl(1)
    play.tick({ kind: 'verdict', verdict: 'wrong' })
    expect(play.state).toMatchObject({
      hearts: 2,
      streak: 0,
      ending: null,
      worm: { segments: 2 },
      fruit: [{ option: 1 }, { option: 2 }],
    })
  })

  test('a bite is meant only if the child set that course after seeing the fruit', () => {
    const bites = [
      () => {},
      (play) => play.steer('right'),
      (play) => play.tick({ kind: 'send', option: 0 }),
    ].map((act) => {
      const play = game()
      play.steer('right')
      play.lay(at(8, 4))
      act(play)
      play.crawl(5)
      return play.state.bite.meant
    })
    expect(bites).toEqual([false, true, true])
  })

  test('a bite after being turned aside is not meant', () => {
    const play = game({ gentle: true }, '...>.#.........')
    play.lay(at(4, 6), at(4, 2))
    play.steer('right')
    play.crawl(3)
    expect(play.state.bite.meant).toBe(false)
  })
})

describe('ending', () => {
  const curl = (play) => {
    for (const direction of ['up', 'left', 'down']) {
      play.steer(direction)
      play.crawl(1)
    }
  }

  test.each(['...>...........', '...>..#........'])('at the wall or hedge of %s', (row) => {
    const play = game({}, row)
    play.crawl(20)
    expect(play.state.ending).toBe('wall')
  })

  test('on its own tail, but not on the cell that the tail is leaving', () => {
    const endings = [1, 2].map((meals) => {
      const play = game()
      for (let meal = 0; meal < meals; meal++) play.eat('solved')
      curl(play)
      return play.state.ending
    })
    expect(endings).toEqual([null, 'tail'])
  })

  test('with no segments left', () => {
    const play = game()
    for (const verdict of ['wrong', 'wrong']) play.eat(verdict)
    expect(play.state).toMatchObject({ ending: 'segments', hearts: 1 })
  })

  test('with no hearts left', () => {
    const play = game()
    for (const verdict of ['solved', 'solved', 'wrong', 'wrong', 'wrong']) play.eat(verdict)
    expect(play.state).toMatchObject({ ending: 'hearts', worm: { segments: 1 } })
  })

  test('Gentle turns aside at both walls and tail', () => {
    const play = game({ gentle: true })
    for (const verdict of ['solved', 'solved']) play.eat(verdict)
    curl(play)
    play.crawl(100)
    expect(play.state).toMatchObject({ ending: null, steps: 105 })
  })
})

describe('the garden', () => {
  test('a turn made in a pond waits for the far bank', () => {
    const play = game({}, '...>~~~........')
    play.crawl(1)
    play.steer('up')
    play.crawl(4)
    expect(play.head()).toBe(at(7, 3))
  })

  test('a tunnel lets out at its other end, facing the same way', () => {
    const play = game({}, '...>A..#..A....')
    play.crawl(2)
    expect(play.head()).toBe(at(11, 4))
  })

  test('the snail turns the worm aside and ends its streak, but costs no heart', () => {
    const play = game({}, '...>.S.........')
    play.eat('solved')
    play.crawl(1)
    expect(play.happened).toContainEqual({ kind: 'met-snail' })
    expect(play.state).toMatchObject({ streak: 0, hearts: 3, ending: null })
  })
})
